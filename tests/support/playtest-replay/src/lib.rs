//! Reads a replay's command line and files. A back end in Rust plays the [`Job`], and the others get it packed.

mod job;
pub mod options;
mod pack;

pub use job::Job;
