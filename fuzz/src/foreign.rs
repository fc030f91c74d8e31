//! Structs from older and newer headers.

use std::marker::PhantomData;

use crate::input::Input;

/// On the heap, so that the sanitizer sees any access past its end.
pub struct Foreign<T> {
    words: Vec<u64>,
    size: usize,
    kind: PhantomData<T>,
}

impl<T: Copy> Foreign<T> {
    /// `value` as a caller with another header would have it.
    pub fn new(input: &Input, value: T) -> Self {
        let size = if input.byte() % 32 == 31 { 4 + 2 * usize::from(input.byte()) } else { size_of::<T>() };
        let mut foreign = Self { words: vec![0; size.div_ceil(8)], size, kind: PhantomData };
        unsafe {
            std::ptr::copy_nonoverlapping(
                (&raw const value).cast::<u8>(),
                foreign.get_mut().cast(),
                size.min(size_of::<T>()),
            );
            foreign.get_mut().cast::<u32>().write(size as u32);
        }
        foreign
    }

    pub fn get(&self) -> *const T {
        self.words.as_ptr().cast()
    }

    pub fn get_mut(&mut self) -> *mut T {
        self.words.as_mut_ptr().cast()
    }

    pub fn bytes(&self) -> &[u8] {
        unsafe { std::slice::from_raw_parts(self.get().cast(), self.size) }
    }

    /// The fields that it has, and the rest from `whole`.
    pub fn over(&self, mut whole: T) -> T {
        unsafe {
            std::ptr::copy_nonoverlapping(
                self.get().cast::<u8>(),
                (&raw mut whole).cast(),
                self.size.min(size_of::<T>()),
            )
        };
        whole
    }
}
