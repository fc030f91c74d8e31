//! How the target moves and the boom turns.

use glam::{DQuat, DVec3};

use crate::boom::Boom;

/// Long enough to even out a target that moves on physics ticks, and short enough to follow a turn.
const SMOOTHING_SECONDS: f64 = 0.03;
/// A flick of the view says nothing about where it will end.
const LARGEST_TURN_RADIANS: f64 = 1.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Motion {
    pub target: DVec3,
    view: DQuat,
    direction: DVec3,
    pub velocity: DVec3,
    /// The axis of the turn, as long as its radians a second.
    pub spin: DVec3,
}

impl Motion {
    pub fn at_rest(boom: &Boom) -> Self {
        let view = boom.face(0.0).rotation();
        Self { target: boom.target, view, direction: boom.direction, velocity: DVec3::ZERO, spin: DVec3::ZERO }
    }

    pub fn observe(&mut self, boom: &Boom, dt: f64) {
        let mut now = Self { velocity: self.velocity, spin: self.spin, ..Self::at_rest(boom) };
        if dt > 1e-6 {
            // The boom mostly turns with the view, and may swing on its own as well.
            let view_turn = now.view * self.view.inverse();
            let turn = DQuat::from_rotation_arc((view_turn * self.direction).normalize(), now.direction) * view_turn;
            let shortest = if turn.w < 0.0 { -turn } else { turn };
            let weight = 1.0 - (-dt / SMOOTHING_SECONDS).exp();
            now.velocity = self.velocity.lerp((now.target - self.target) / dt, weight);
            now.spin = self.spin.lerp(shortest.to_scaled_axis() / dt, weight);
        }
        *self = now;
    }

    pub fn turn_in(&self, seconds: f64) -> DQuat {
        DQuat::from_scaled_axis((self.spin * seconds).clamp_length_max(LARGEST_TURN_RADIANS))
    }
}
