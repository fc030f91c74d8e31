//! The law of the hand. This is the only place that turns the view, so it alone bounds what the camera adds.

use crate::camera::pose::{self, Pose, Turn};
use crate::camera::spring::Spring;
use crate::camera::track::Motion;
use crate::settings::Settings;

/// Radians that are too few to see.
const UNSEEN: f64 = 1e-4;
/// Degrees a second: a slower hand does not keep the view from coming back.
const SLOW_HAND: f64 = 20.0;
/// The steps in which a turn is given up, when the hand leaves no room for it.
const RELIEFS: u32 = 8;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Turning {
    /// Whether the character has moved since the camera chose to come all the way back.
    has_left: bool,
}

impl Turning {
    pub fn follow(&mut self, drawn: &Pose, goal: Turn, motion: &Motion, settings: &Settings) -> Spring<Turn> {
        let (turn, hand, dt) = (drawn.turn, &motion.hand, motion.dt);
        if (turn, drawn.turn_speed, goal) == Default::default() {
            self.has_left = false;
            return Spring::default();
        }
        // A more level view sweeps more scenery for the same yaw, and that counts as turning too.
        let (pitch, max_rate) = (pose::pitch(&motion.boom), settings.max_turn_rate.to_radians());
        let swept = |by: Turn, pitch: f64| by.with_x(by.x * pitch.cos()).length();
        let added = |hand: Turn, step: Turn| swept(hand + step, pitch + turn.y + step.y / 2.0) - swept(hand, pitch);
        let is_too_level = added(pose::as_turn(motion.spin.rate, &motion.boom), Turn::ZERO) > max_rate / 2.0;
        let goal = if is_too_level { goal.with_y(0.0) } else { goal };
        let free = Spring { value: turn, speed: drawn.turn_speed }.settle(goal, settings.turn_seconds, UNSEEN, dt);
        self.has_left = goal == Turn::ZERO && turn != Turn::ZERO && (self.has_left || motion.is_moving);
        if free.value == turn && turn.y == 0.0 {
            return free;
        }
        let [least, greatest] = pose::turn_range(settings);
        let is_called_back = self.has_left || turn != turn.clamp(least, greatest);
        let is_free = is_called_back && hand.rate.length() < SLOW_HAND.to_radians();
        let most = max_rate * dt;
        let lawful = |step: Turn| {
            // It may be outside a range that has just changed, but never goes farther out.
            let step = (turn + step).clamp(least.min(turn), greatest.max(turn)) - turn;
            if is_free { step } else { hand.allows(step, dt) }.clamp_length_max(most)
        };

        let turned = hand.rate * dt;
        let (wanted, relief) = (lawful(free.value - turn), lawful(Turn::new(-turned.x, -turn.y.clamp(-most, most))));
        let mut steps = (0..RELIEFS).map(|part| wanted.lerp(relief, f64::from(part) / f64::from(RELIEFS)));
        let step = steps.find(|step| added(turned, *step) <= most).unwrap_or(relief);
        if step.abs_diff_eq(free.value - turn, f64::EPSILON) {
            free
        } else {
            Spring { value: turn + step, speed: step / dt }
        }
    }
}
