//! The C interface. Rust programs need nothing from this module.
//!
//! [`current`] is the whole interface, from which `include/nearface.h` is generated. The names directly
//! in this module are those of release 1.0, and stay as they are. Every function takes the pointers that
//! the header describes; `boundary` holds the rules that they share.
#![allow(non_camel_case_types, clippy::missing_safety_doc)]

mod boundary;
mod camera;
mod conformance;
mod lens;
mod physics;
mod release_1_0;
mod request;
mod result;
mod settings;
#[rustfmt::skip]
mod settings_layout;
mod solve;
mod status;
#[cfg(feature = "world")]
mod world;

pub use release_1_0::*;

/// All that the header declares. A struct with a size may gain fields, so start from its init function.
pub mod current {
    pub use super::camera::*;
    pub use super::conformance::*;
    pub use super::lens::*;
    pub use super::physics::*;
    pub use super::request::*;
    pub use super::result::*;
    pub use super::settings::*;
    pub use super::settings_layout::*;
    pub use super::solve::*;
    pub use super::status::*;
    #[cfg(feature = "world")]
    pub use super::world::*;
}
