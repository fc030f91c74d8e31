//! What scenes are written with: a `Play` is run on each `Setup`, and `check` measures the resulting `Film`.
//!
//! Scenes are in metres with Y up. The head is at 1.5 m, the boom is 4 m along +Z, and there is a floor at y = 0.

mod engine;
mod film;
mod play;
mod referee;
mod report;
mod scenery;

pub use engine::{Engine, FIRST_SEE_THROUGH, Setup};
pub use film::{Film, Frame, Series};
pub use nearface::{DVec3, Notes, Preset};
pub use play::{Clock, Cue, Play, Pose, ramp, wave};
pub use referee::{drawn_face, is_blocked, is_cut};
pub use report::{Figure, at_least, at_most, check, check_runs, holds, is_smooth};
pub use scenery::{ALL, add_strip, floor, ground, sloped, solid, wall};

pub const EVERY_PRESET: &[Preset] = &[Preset::Classic, Preset::Adventure, Preset::Shooter, Preset::Vehicle];
/// The presets that never leave the boom.
pub const ZOOMING: &[Preset] = &[Preset::Classic, Preset::Shooter];
/// The presets that slide or rise.
pub const TURNING: &[Preset] = &[Preset::Adventure, Preset::Vehicle];

/// A larger change of distance in one frame is seen as a cut.
pub const POP: f64 = 0.25;
