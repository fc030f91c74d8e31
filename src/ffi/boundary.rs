//! The rules at the C boundary: pointers, struct sizes, switches and panics.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr::NonNull;
use std::{ptr, slice};

use super::status::{NF_OK, nf_status};
use crate::Error;

/// Runs one call's body. No panic gets past it.
pub(super) fn guard(body: impl FnOnce() -> Result<(), Error>) -> nf_status {
    match catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(())) => NF_OK,
        Ok(Err(error)) => error as nf_status,
        Err(_) => Error::Internal as nf_status,
    }
}

pub(super) fn checked<T>(pointer: *const T) -> Result<NonNull<T>, Error> {
    NonNull::new(pointer.cast_mut()).filter(|pointer| pointer.is_aligned()).ok_or(Error::NullPointer)
}

/// An empty array may be null.
pub(super) unsafe fn array<'a, T>(items: *const T, count: usize) -> Result<&'a [T], Error> {
    if count == 0 {
        return Ok(&[]);
    }
    // SAFETY: the caller vouches for `count` items.
    Ok(unsafe { slice::from_raw_parts(checked(items)?.as_ptr(), count) })
}

/// An empty array may be null.
#[cfg(feature = "world")]
pub(super) unsafe fn array_mut<'a, T>(items: *mut T, count: usize) -> Result<&'a mut [T], Error> {
    if count == 0 {
        return Ok(&mut []);
    }
    // SAFETY: the caller vouches for room for `count` items.
    Ok(unsafe { slice::from_raw_parts_mut(checked(items)?.as_ptr(), count) })
}

/// Writes at most `capacity` items, and returns how many it wrote.
pub(super) unsafe fn fill<T>(buffer: *mut T, capacity: usize, items: impl Iterator<Item = T>) -> Result<usize, Error> {
    if capacity > 0 {
        checked(buffer)?;
    }
    Ok(items.take(capacity).fold(0, |index, item| {
        // SAFETY: the caller vouches for room for `capacity` items.
        unsafe { buffer.add(index).write(item) };
        index + 1
    }))
}

pub(super) fn switch(value: u32) -> Result<bool, Error> {
    Error::UnknownValue.unless(value <= 1)?;
    Ok(value == 1)
}

/// A struct that starts with its size as a `u32`, and only ever gains fields at its end.
///
/// # Safety
/// It has no padding, and any bytes are a valid value.
pub(super) unsafe trait Growable: Copy {
    /// The bytes that every caller must have.
    const SMALLEST: usize;
}

/// Anything larger is a size that was never set.
const LARGEST_STRUCT: usize = 4096;

/// A caller's struct, which may be from an older or a newer header than ours.
pub(super) struct Foreign<T> {
    pointer: NonNull<T>,
    size: usize,
}

impl<T: Growable> Foreign<T> {
    /// `pointer` must be null or lead to as many bytes as its size field says.
    pub unsafe fn new(pointer: *const T) -> Result<Self, Error> {
        // SAFETY: the size field comes first, and the caller vouches for the rest.
        unsafe { Self::with_size(pointer, checked(pointer)?.cast::<u32>().read() as usize) }
    }

    /// `pointer` must be null or lead to `size` bytes.
    pub unsafe fn with_size(pointer: *const T, size: usize) -> Result<Self, Error> {
        let pointer = checked(pointer)?;
        Error::StructSize
            .unless((T::SMALLEST..=LARGEST_STRUCT).contains(&size) && size.is_multiple_of(align_of::<T>()))?;
        Ok(Self { pointer, size })
    }

    /// Whether the caller has every field before this offset.
    pub fn holds(&self, offset: usize) -> bool {
        self.size >= offset
    }

    /// Fields that the caller lacks come from `defaults`.
    pub fn read(&self, defaults: impl FnOnce() -> T) -> T {
        // SAFETY: no more than `size` bytes are read.
        unsafe {
            if self.size >= size_of::<T>() {
                return self.pointer.read();
            }
            let mut value = defaults();
            ptr::copy_nonoverlapping(self.pointer.cast::<u8>().as_ptr(), (&raw mut value).cast(), self.size);
            value
        }
    }

    /// Writes the fields that both sides know, and keeps the caller's size.
    pub fn write(&self, value: T) {
        // SAFETY: no more than `size` bytes are written.
        unsafe {
            if self.size >= size_of::<T>() {
                self.pointer.write(value);
            } else {
                ptr::copy_nonoverlapping((&raw const value).cast::<u8>(), self.pointer.cast().as_ptr(), self.size);
            }
            self.pointer.cast::<u32>().write(self.size as u32);
        }
    }

    /// Like `write`, and zeroes the fields that only the caller knows.
    pub fn initialise(&self, value: T) {
        // SAFETY: exactly `size` bytes are written.
        unsafe { self.pointer.cast::<u8>().write_bytes(0, self.size) };
        self.write(value);
    }
}
