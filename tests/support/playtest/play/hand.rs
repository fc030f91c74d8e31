//! A hand that turns the view in strokes.

use glam::{DVec2, DVec3};

use super::DT;

/// How long a thumb takes to push a stick over, and the stick to spring back.
const PUSH_SECONDS: f64 = 0.14;
const SPRING_SECONDS: f64 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Device {
    /// Turns at a steady rate, and stops almost at once.
    Stick,
    /// Turns in one quick swell of speed.
    Mouse,
}

/// Angles are yaw, to the left from -Z, and pitch, upward, in radians.
pub struct Hand {
    device: Device,
    from: DVec2,
    to: DVec2,
    seconds: f64,
    elapsed: f64,
}

impl Hand {
    pub fn resting(device: Device, angles: DVec2) -> Self {
        Self { device, from: angles, to: angles, seconds: 1.0, elapsed: 1.0 }
    }

    /// Starts a stroke, and returns how long it takes. A `vigour` of 1 is a brisk one.
    pub fn turn_to(&mut self, angles: DVec2, vigour: f64) -> f64 {
        let (from, size) = (self.angles(), self.angles().distance(angles));
        let seconds = match self.device {
            Device::Stick => PUSH_SECONDS + SPRING_SECONDS + size / (vigour * 200_f64.to_radians()),
            // Fitts's law: a stroke's time grows with the logarithm of its size.
            Device::Mouse => (0.1 + 0.08 * (1.0 + size / 0.1).log2()) / vigour,
        };
        *self = Self { from, to: angles, seconds, elapsed: 0.0, ..*self };
        seconds
    }

    pub fn step(&mut self) {
        self.elapsed = self.seconds.min(self.elapsed + DT);
    }

    pub fn angles(&self) -> DVec2 {
        self.from.lerp(self.to, self.progress())
    }

    pub fn forward(&self) -> DVec3 {
        let DVec2 { x: yaw, y: pitch } = self.angles();
        super::heading(yaw) * pitch.cos() + DVec3::Y * pitch.sin()
    }

    fn progress(&self) -> f64 {
        match self.device {
            Device::Stick => {
                let pushed = self.elapsed.min(PUSH_SECONDS);
                let sprung = (self.elapsed - self.seconds + SPRING_SECONDS).max(0.0);
                let lost = pushed - pushed.powi(2) / (2.0 * PUSH_SECONDS) + sprung.powi(2) / (2.0 * SPRING_SECONDS);
                (self.elapsed - lost) / (self.seconds - PUSH_SECONDS.midpoint(SPRING_SECONDS))
            }
            // The minimum-jerk curve, which reaching movements follow.
            Device::Mouse => {
                let time = self.elapsed / self.seconds;
                time.powi(3) * (10.0 - 15.0 * time + 6.0 * time * time)
            }
        }
    }
}
