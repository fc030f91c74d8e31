//! A value with a speed. Each move is solved exactly, so any cutting of time into frames gives the same curve.

/// A critically damped spring covers nine tenths of its way in this many time constants.
pub(super) const NINE_TENTHS: f64 = 3.89;
/// A time below this is "at once".
pub(super) const INSTANT: f64 = 1e-6;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Spring {
    pub value: f64,
    pub speed: f64,
}

impl Spring {
    pub fn at(value: f64) -> Self {
        Self { value, speed: 0.0 }
    }

    /// Closes in on `goal`, nine tenths of the way in `seconds`.
    pub fn settle(self, goal: f64, seconds: f64, dt: f64) -> Self {
        if seconds < INSTANT || self == Self::at(goal) {
            return Self::at(goal);
        }
        let (rate, gap) = (NINE_TENTHS / seconds, self.value - goal);
        let (decay, drift) = ((-rate * dt).exp(), self.speed + gap * rate);
        Self { value: goal + (gap + drift * dt) * decay, speed: (self.speed - drift * rate * dt) * decay }
    }

    /// As [`Self::settle`] to a goal above, but speeding up by no more than `most`.
    pub fn settle_gently(self, goal: f64, seconds: f64, most: f64, dt: f64) -> Self {
        let rate = NINE_TENTHS / seconds;
        let excess = rate * (rate * (goal - self.value) - 2.0 * self.speed) - most;
        if seconds < INSTANT || excess <= 0.0 {
            return self.settle(goal, seconds, dt);
        }
        // It speeds up evenly until the spring itself asks for no more than that.
        let (a, b) = (rate * rate * most / 2.0, rate * (rate * self.speed + 2.0 * most));
        let even = (((b * b + 4.0 * a * excess).sqrt() - b) / (2.0 * a)).min(dt);
        let sped =
            Self { value: self.value + (self.speed + most * even / 2.0) * even, speed: self.speed + most * even };
        sped.settle(goal, seconds, dt - even)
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
        if self.speed == 0.0 {
            return self;
        }
        let speed = self.speed * (-dt / seconds).exp();
        Self { value: self.value + (self.speed - speed) * seconds, speed }
    }

    /// Takes the last `hair` of the way in one step, so that a move comes fully to an end.
    pub fn snapped(self, goal: f64, hair: f64) -> Self {
        let is_there = (self.value - goal).abs() < hair && self.speed.abs() < hair * 60.0;
        if is_there { Self::at(goal) } else { self }
    }
}

/// The share of the way that a first-order lag of `seconds` covers in `dt`.
pub(super) fn lag(seconds: f64, dt: f64) -> f64 {
    1.0 - (-dt / seconds).exp()
}
