//! What the player's hand is doing to the view, in yaw and in pitch.

use crate::camera::pose::Turn;

/// Degrees: a hand that goes to and fro by less is trembling, and not turning.
const TREMOR: f64 = 0.5;
/// Seconds after its last move at which a hand has stopped,
const STOPPED: f64 = 0.03;
/// and for which the camera still does not turn against it, since a slow mouse reports seldom.
const LINGER: f64 = 0.15;
/// The share of the hand's own turn that the camera may hold back.
const HELD_BACK: f64 = 0.55;
/// Radians that are rounding, and no move.
const ROUNDING: f64 = 1e-7;

#[derive(Clone, Copy, Debug)]
pub(in crate::camera) struct Hand {
    /// Radians a second. An axis that is still or trembling has 0.
    pub rate: Turn,
    /// Whether it has only just moved.
    pub is_turning: bool,
}

impl Hand {
    /// As much of the camera's own `step` in `seconds` as leaves the view with the hand.
    pub fn allows(&self, step: Turn, seconds: f64) -> Turn {
        let most = self.rate.abs() * HELD_BACK * seconds;
        Turn::select((step * self.rate).cmplt(Turn::ZERO), step.clamp(-most, most), step)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Strokes([Stroke; 2]);

impl Strokes {
    pub fn observe(&mut self, turned: Turn, dt: f64) {
        self.0.iter_mut().zip(turned.to_array()).for_each(|(stroke, turned)| stroke.observe(turned, dt));
    }

    pub fn hand(&self) -> Hand {
        Hand {
            rate: Turn::from_array(self.0.map(|stroke| stroke.rate())),
            is_turning: self.0.iter().any(|stroke| stroke.rate() != 0.0 && stroke.idle < STOPPED),
        }
    }
}

/// A move one way about one axis.
#[derive(Clone, Copy, Debug, Default)]
struct Stroke {
    /// Its radians so far, and those of the stroke that it followed at once, if there was one.
    length: f64,
    earlier: Option<f64>,
    /// The last move, the seconds that it took, and the seconds since.
    report: f64,
    interval: f64,
    idle: f64,
}

impl Stroke {
    fn observe(&mut self, turned: f64, dt: f64) {
        if turned.abs() > ROUNDING {
            let is_reversed = turned * self.length < 0.0;
            let (length, earlier) = if is_reversed { (0.0, Some(self.length)) } else { (self.length, self.earlier) };
            *self = Self { length: length + turned, earlier, report: turned, interval: self.idle + dt, idle: 0.0 };
        } else if self.length != 0.0 {
            *self = if self.idle + dt < LINGER { Self { idle: self.idle + dt, ..*self } } else { Self::default() };
        }
    }

    fn rate(&self) -> f64 {
        let is_tremor = self.earlier.is_some_and(|earlier| earlier.abs().max(self.length.abs()) < TREMOR.to_radians());
        if self.length == 0.0 || is_tremor { 0.0 } else { self.report / self.interval.max(self.idle) }
    }
}
