//! Track: how the target and the view are moving. It makes no queries.

pub(super) mod inside;

use glam::{DQuat, DVec3};

use crate::boom::Boom;
use crate::camera::spring::{INSTANT, lag};
use crate::camera::tuning::TUNING;

/// A rate of change, and how that is changing.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::camera) struct Trend {
    pub rate: DVec3,
    pub acceleration: DVec3,
}

impl Trend {
    fn observe(&mut self, step: DVec3, smoothing: f64, dt: f64) {
        let change = (step / dt - self.rate) * lag(smoothing, dt);
        self.rate += change;
        self.acceleration = self.acceleration.lerp(change / dt, lag(TUNING.acceleration_smoothing, dt));
    }
}

#[derive(Clone, Copy, Debug)]
pub(in crate::camera) struct Track {
    /// The pose at the last update in which time passed. A move with no time belongs to the next interval.
    target: DVec3,
    view: DQuat,
    direction: DVec3,
    carrier_velocity: DVec3,
    /// The target's motion against its carrier.
    pub travel: Trend,
    /// The boom's turning, as an axis that is as long as its radians.
    pub turn: Trend,
    /// The recent turns added up. A tremor adds up to nothing.
    net_turn: DVec3,
    /// The mean squares of the turn's rate and acceleration, over the last seconds.
    turn_power: [f64; 2],
    /// In this update's interval: how far the target moved, the carrier moved and the view turned.
    pub step: DVec3,
    pub carried: DVec3,
    pub turned: DVec3,
    /// The seconds of the last update in which time passed.
    pub interval: f64,
}

impl Track {
    pub fn at_rest(boom: &Boom, carrier_velocity: DVec3) -> Self {
        Self {
            target: boom.target,
            view: boom.point(boom.target).rotation(),
            direction: boom.direction,
            carrier_velocity,
            travel: Trend::default(),
            turn: Trend::default(),
            net_turn: DVec3::ZERO,
            turn_power: [0.0; 2],
            step: DVec3::ZERO,
            carried: DVec3::ZERO,
            turned: DVec3::ZERO,
            interval: 0.0,
        }
    }

    pub fn shift(&mut self, offset: DVec3) {
        self.target += offset;
    }

    pub fn observe(&mut self, boom: &Boom, carrier_velocity: DVec3, dt: f64) {
        let view = boom.point(boom.target).rotation();
        // The boom mostly turns with the view, and may swing on its own as well.
        let view_turn = view * self.view.inverse();
        let turn = DQuat::from_rotation_arc((view_turn * self.direction).normalize(), boom.direction) * view_turn;
        self.turned = if turn.w < 0.0 { -turn } else { turn }.to_scaled_axis();
        if dt < INSTANT {
            (self.step, self.carried) = (DVec3::ZERO, DVec3::ZERO);
            return;
        }
        (self.step, self.interval) = (boom.target - self.target, dt);
        self.carried = self.carrier_velocity.midpoint(carrier_velocity) * dt;
        self.travel.observe(self.step - self.carried, TUNING.travel_smoothing, dt);
        self.turn.observe(self.turned, TUNING.turn_smoothing, dt);
        self.net_turn = self.net_turn * (1.0 - lag(TUNING.tremor_window, dt)) + self.turned;
        for (mean, now) in self.turn_power.iter_mut().zip([self.turn.rate, self.turn.acceleration]) {
            *mean += (now.length_squared() - *mean) * lag(TUNING.hand_memory, dt);
        }
        (self.target, self.view, self.direction) = (boom.target, view, boom.direction);
        self.carrier_velocity = carrier_velocity;
    }

    /// Seconds in which a turn is expected to die away: long for a stick or a road, and short for a jerky wrist.
    pub fn stroke_seconds(&self) -> f64 {
        let [rate, acceleration] = self.turn_power.map(|power| power + f64::MIN_POSITIVE);
        (TUNING.steadiness * rate / acceleration).clamp(INSTANT, INSTANT.recip())
    }

    /// The rate of turn that the hand is heading for. Hands move in strokes, so acceleration tells it early.
    pub fn intended_turn(&self) -> DVec3 {
        let is_meant = (self.net_turn.length() / TUNING.tremor.to_radians() - 1.0).clamp(0.0, 1.0);
        let Trend { rate, acceleration } = self.turn;
        let lead = if rate.dot(acceleration) > 0.0 { TUNING.stroke_lead } else { TUNING.stop_lead };
        without_reversal(rate, acceleration.clamp_length_max(TUNING.sharpest_stroke) * lead) * is_meant
    }
}

/// `rate` plus `change`, where slowing down ends in a stop.
pub(in crate::camera) fn without_reversal(rate: DVec3, change: DVec3) -> DVec3 {
    let sum = rate + change;
    if sum.dot(rate) > 0.0 { sum } else { DVec3::ZERO }
}
