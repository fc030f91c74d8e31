//! What the examples, the benchmarks and the tests of feel share.
//!
//! A [`Stage`] is a level. [`play`] makes a player's requests on it, a [`Rival`] films them, and [`Feel`] measures
//! the film.

pub mod cuboid;
pub mod draw;
mod feel;
pub mod house;
pub mod judge;
pub mod play;
mod rival;
mod stage;
mod starts;

pub use feel::Feel;
pub use playtest_files::Level;
pub use playtest_replay::options;
pub use rival::{Rival, Shot};
pub use stage::{Stage, cast_shape, mesh_of, world_of};
