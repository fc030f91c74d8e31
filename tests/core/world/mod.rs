//! The built-in world.

mod changing;
mod model;
mod refusals;
mod still;
mod truth;
