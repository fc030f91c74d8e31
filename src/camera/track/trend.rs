//! Smoothed rates of change, from which motion is predicted.

use glam::DVec3;

use crate::camera::spring::{INSTANT, lag};

/// Seconds over which accelerations are smoothed.
const ACCELERATION_SMOOTHING: f64 = 0.025;
/// Seconds over which the view's rate of turn is smoothed, since a mouse moves in counts.
const SPIN_SMOOTHING: f64 = 0.01;
/// Seconds for which a mouse may report nothing in the middle of a stroke. Common ones report 125 times a second.
const REPORT_GAP: f64 = 0.012;
/// Seconds for which a hand is taken to go on speeding up or slowing down.
const STROKE_LEAD: f64 = 0.22;
/// Radians a second squared: more is a twitch, and says no more about the stroke.
const SHARPEST_STROKE: f64 = 30.0;
/// Seconds over which the camera learns how steadily this hand turns.
const HAND_MEMORY: f64 = 3.0;
/// Per second. A turn lasts this times the hand's mean square rate, over its mean square acceleration.
const STEADINESS: f64 = 30.0;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Trend {
    pub rate: DVec3,
    pub acceleration: DVec3,
}

impl Trend {
    pub fn observe(&mut self, step: DVec3, smoothing: f64, dt: f64) {
        let change = (step / dt - self.rate) * lag(smoothing, dt);
        self.rate += change;
        self.acceleration = self.acceleration.lerp(change / dt, lag(ACCELERATION_SMOOTHING, dt));
    }
}

/// The turning that the hand is heading for.
#[derive(Clone, Copy, Debug)]
pub(in crate::camera) struct Spin {
    /// An axis that is as long as its radians a second.
    pub rate: DVec3,
    /// Seconds in which it is expected to die away: long for a stick or a road, and short for a jerky wrist.
    pub seconds: f64,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct SpinTrend {
    trend: Trend,
    /// Seconds that have not been observed yet, since a frame with no report is not a stop.
    waited: f64,
    /// The mean squares of the rate and the acceleration.
    power: [f64; 2],
}

impl SpinTrend {
    pub fn observe(&mut self, rotation: DVec3, dt: f64) {
        self.waited += dt;
        if rotation == DVec3::ZERO && self.waited < REPORT_GAP {
            return;
        }
        let dt = std::mem::take(&mut self.waited);
        self.trend.observe(rotation, SPIN_SMOOTHING, dt);
        let share = lag(HAND_MEMORY, dt);
        for (mean, now) in self.power.iter_mut().zip([self.trend.rate, self.trend.acceleration]) {
            *mean += (now.length_squared() - *mean) * share;
        }
    }

    /// Hands move in strokes, so acceleration tells the rate early. Slowing down ends in a stop.
    pub fn intended(&self, is_turning: bool) -> Spin {
        let Trend { rate, acceleration } = self.trend;
        let led = rate + acceleration.clamp_length_max(SHARPEST_STROKE) * STROKE_LEAD;
        let [steady, jerky] = self.power.map(|power| power + f64::MIN_POSITIVE);
        Spin {
            rate: if is_turning && led.dot(rate) > 0.0 { led } else { DVec3::ZERO },
            seconds: (STEADINESS * steady / jerky).clamp(INSTANT, INSTANT.recip()),
        }
    }
}
