//! The C interface. `include/nearface.h` is generated from here, and is its reference.
//!
//! Every function takes the pointers that the header describes; `boundary` holds the rules that
//! they share. Rust programs need nothing from this module.
#![allow(non_camel_case_types, clippy::missing_safety_doc)]

mod boundary;
mod camera;
mod conformance;
mod lens;
mod physics;
mod settings;
mod solve;
mod status;
#[cfg(feature = "world")]
mod world;

pub use camera::*;
pub use conformance::*;
pub use lens::*;
pub use physics::*;
pub use settings::*;
pub use solve::*;
pub use status::*;
#[cfg(feature = "world")]
pub use world::*;
