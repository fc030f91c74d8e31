//! The C interface, from which `include/nearface.h` is generated. Rust programs need nothing from this module.
//!
//! A struct with a size may gain fields, so start from its init function. Every function takes the pointers that
//! the header describes; `boundary` holds the rules that they share.
#![allow(non_camel_case_types, clippy::missing_safety_doc)]

mod boundary;
mod c_types;

// The header has its declarations in this order.
mod status;
pub use status::*;
mod physics;
pub use physics::*;
mod lens;
pub use lens::*;
#[rustfmt::skip]
mod settings_layout;
pub use settings_layout::*;
mod settings;
pub use settings::*;
mod request;
pub use request::*;
mod result;
pub use result::*;
mod solve;
pub use solve::*;
mod camera;
pub use camera::*;
#[cfg(feature = "world")]
mod world;
#[cfg(feature = "world")]
pub use world::*;
mod conformance;
pub use conformance::*;
mod contact;
pub use contact::*;
