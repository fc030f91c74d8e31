//! C's own types. Bare WebAssembly has no C library, so there they are Rust's.

#[cfg(any(unix, windows))]
pub(super) use libc::{c_char, c_void};
#[cfg(not(any(unix, windows)))]
pub(super) use std::ffi::{c_char, c_void};
