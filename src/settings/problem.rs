//! Why one setting is refused.

use std::ffi::CStr;

use crate::error::Error;

pub(crate) struct Problem {
    pub error: Error,
    /// Names the field and its range.
    pub text: &'static CStr,
}
