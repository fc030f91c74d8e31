//! A value with a speed. Each move is solved exactly, so any cutting of time into frames gives the same curve.

use std::ops::{Add, Mul, Sub};

use glam::{DVec2, DVec3};

/// A critically damped spring covers nine tenths of its way in this many time constants.
pub(super) const NINE_TENTHS: f64 = 3.89;
/// A time below this is "at once".
pub(super) const INSTANT: f64 = 1e-6;

/// A number or a vector.
pub(super) trait Value:
    Copy + Default + PartialEq + Add<Output = Self> + Sub<Output = Self> + Mul<f64, Output = Self>
{
    fn size(self) -> f64;
}

impl Value for f64 {
    fn size(self) -> f64 {
        self.abs()
    }
}

impl Value for DVec2 {
    fn size(self) -> f64 {
        self.length()
    }
}

impl Value for DVec3 {
    fn size(self) -> f64 {
        self.length()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Spring<T = f64> {
    pub value: T,
    pub speed: T,
}

impl<T: Value> Spring<T> {
    pub fn at(value: T) -> Self {
        Self { value, speed: T::default() }
    }

    /// Closes in on `goal`, nine tenths of the way in `seconds`. The last `hair` is one step, so that the move ends.
    pub fn settle(self, goal: T, seconds: f64, hair: f64, dt: f64) -> Self {
        if seconds < INSTANT || self == Self::at(goal) {
            return Self::at(goal);
        }
        let (rate, gap) = (NINE_TENTHS / seconds, self.value - goal);
        let (decay, drift) = ((-rate * dt).exp(), self.speed + gap * rate);
        let (gap, speed) = ((gap + drift * dt) * decay, (self.speed - drift * (rate * dt)) * decay);
        if gap.size() < hair && speed.size() < 2.0 * hair * rate {
            Self::at(goal)
        } else {
            Self { value: goal + gap, speed }
        }
    }
}

impl Spring {
    /// As [`Self::settle`] to a goal above, but speeding up by no more than `most`.
    pub fn settle_gently(self, goal: f64, seconds: f64, most: f64, hair: f64, dt: f64) -> Self {
        let rate = NINE_TENTHS / seconds;
        let excess = rate * (rate * (goal - self.value) - 2.0 * self.speed) - most;
        if seconds < INSTANT || excess <= 0.0 {
            return self.settle(goal, seconds, hair, dt);
        }
        // It speeds up evenly until the spring itself asks for no more than that.
        let (a, b) = (rate * rate * most / 2.0, rate * (rate * self.speed + 2.0 * most));
        let even = (((b * b + 4.0 * a * excess).sqrt() - b) / (2.0 * a)).min(dt);
        let sped =
            Self { value: self.value + (self.speed + most * even / 2.0) * even, speed: self.speed + most * even };
        sped.settle(goal, seconds, hair, dt - even)
    }

    /// Follows the curve of least acceleration that comes to rest at `goal` in `seconds`.
    pub fn arrive(self, goal: f64, seconds: f64, dt: f64) -> Self {
        if dt >= seconds {
            return Self::at(goal);
        }
        let square = self.acceleration_to(goal, seconds) / 2.0;
        let cube = (self.speed - 2.0 * (goal - self.value) / seconds) / (seconds * seconds);
        Self {
            value: self.value + dt * (self.speed + dt * (square + dt * cube)),
            speed: self.speed + dt * (2.0 * square + dt * 3.0 * cube),
        }
    }

    /// The acceleration with which [`Self::arrive`] begins.
    pub fn acceleration_to(self, goal: f64, seconds: f64) -> f64 {
        (6.0 * (goal - self.value) / seconds - 4.0 * self.speed) / seconds
    }

    /// Lets the speed die away, with a time constant of `seconds`.
    pub fn coast(self, seconds: f64, dt: f64) -> Self {
        let speed = self.speed * (1.0 - lag(seconds, dt));
        Self { value: self.value + (self.speed - speed) * seconds, speed }
    }
}

/// The share of the way that a first-order lag of `seconds` covers in `dt`.
pub(super) fn lag(seconds: f64, dt: f64) -> f64 {
    1.0 - (-dt / seconds).exp()
}
