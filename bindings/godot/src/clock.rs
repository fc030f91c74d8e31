//! The player's time, which goes on when the game slows or stops its own.

use godot::classes::{Engine, SceneTreeTimer};
use godot::prelude::*;

const TIMER_SECONDS: f64 = 10.0;

/// Godot shows a frame's unscaled length only to its timers. The wall clock would be wrong in Movie Maker mode.
#[derive(Default)]
pub struct Clock {
    /// A timer, and what it had left when it was last read.
    timer: Option<(Gd<SceneTreeTimer>, f64)>,
}

impl Clock {
    /// The real time that has passed, while the time scale is 0.
    pub fn while_stopped(&mut self, tree: &mut Gd<SceneTree>, engine: &Engine) -> f64 {
        if engine.is_in_physics_frame() {
            return 1.0 / f64::from(engine.get_physics_ticks_per_second());
        }
        let last = self.timer.take().map(|(timer, before)| (before, timer.get_time_left(), timer));
        let passed = last.as_ref().map_or(0.0, |(before, left, _)| before - left);
        self.timer = match last {
            Some((_, left, timer)) if left > 1.0 => Some((timer, left)),
            _ => tree.create_timer_ex(TIMER_SECONDS).ignore_time_scale(true).done().map(|timer| (timer, TIMER_SECONDS)),
        };
        passed
    }

    pub fn stop(&mut self) {
        self.timer = None;
    }
}
