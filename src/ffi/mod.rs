//! The C interface, from which `include/nearface.h` is generated. Rust programs need nothing from this module.
//!
//! A struct with a size may gain fields, so start from its init function. Every function takes the pointers that
//! the header describes; `boundary` holds the rules that they share.
#![allow(non_camel_case_types, clippy::missing_safety_doc)]

mod boundary;
mod camera;
mod conformance;
mod lens;
mod physics;
mod request;
mod result;
mod settings;
#[rustfmt::skip]
mod settings_layout;
mod solve;
mod status;
#[cfg(feature = "world")]
mod world;

pub use camera::*;
pub use conformance::*;
pub use lens::*;
pub use physics::*;
pub use request::*;
pub use result::*;
pub use settings::*;
pub use settings_layout::*;
pub use solve::*;
pub use status::*;
#[cfg(feature = "world")]
pub use world::*;
