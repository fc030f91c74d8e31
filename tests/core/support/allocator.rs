//! Counts each thread's allocations, and can refuse them.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

thread_local! {
    static ALLOCATIONS: Cell<u64> = const { Cell::new(0) };
    static BYTES_LEFT: Cell<isize> = const { Cell::new(isize::MAX) };
}

struct Counting;

// SAFETY: the system allocator does the work.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        if layout.size() as isize > BYTES_LEFT.get() {
            return std::ptr::null_mut();
        }
        BYTES_LEFT.set(BYTES_LEFT.get() - layout.size() as isize);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        BYTES_LEFT.set(BYTES_LEFT.get().saturating_add(layout.size() as isize));
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

pub fn allocations_in(work: impl FnOnce()) -> u64 {
    let before = ALLOCATIONS.get();
    work();
    ALLOCATIONS.get() - before
}

/// Lets `work` hold only `bytes` more than the thread does now.
pub fn with_allowance<T>(bytes: isize, work: impl FnOnce() -> T) -> T {
    BYTES_LEFT.set(bytes);
    let outcome = work();
    BYTES_LEFT.set(isize::MAX);
    outcome
}
