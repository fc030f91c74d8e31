//! Scenes from real play. Each runs on several hosts and under each preset, and every frame is judged for a leak.
//!
//! A failing test lists every run that fails, with its figures. Two variables print more, for each run whose label
//! holds all of their comma-separated words:
//!
//! ```sh
//! NEARFACE_FRAMES='1.5 m/s,Exact,Classic' cargo test --test play door -- --nocapture   # every frame
//! NEARFACE_FIGURES=Classic cargo test --test play -- --nocapture                       # passing figures too
//! ```

mod aiming;
mod body_fade;
mod dip;
mod laws;
mod look_ahead;
mod movers;
mod occlusion;
mod properties;
mod scale;
mod see_through;
mod shake_and_lens;
mod shoulder;
mod shoulder_swap;
mod slide_and_rise;
mod stage;
mod stillness;
#[allow(dead_code, reason = "the core's tests use the rest")]
#[path = "../core/support/mod.rs"]
mod support;
mod surfaces;
mod timing;
mod water;
