//! The eased distance along the boom, and the eased shoulder offset.

use std::ops::{Add, Mul, Sub};

use glam::{DMat3, DVec3};

use crate::boom::Boom;
use crate::settings::Settings;

/// Lets a gap close like a critically damped spring, nine tenths of it in `seconds`.
///
/// This is the exact solution, so any cutting of time into frames gives the same curve.
fn settle<T>(gap: T, speed: T, seconds: f64, dt: f64) -> (T, T)
where
    T: Copy + Add<Output = T> + Sub<Output = T> + Mul<f64, Output = T>,
{
    if seconds < 1e-6 {
        return (gap * 0.0, speed * 0.0);
    }
    let rate = 3.89 / seconds;
    let (decay, drift) = ((-rate * dt).exp(), speed + gap * rate);
    ((gap + drift * dt) * decay, (speed - drift * (rate * dt)) * decay)
}

/// The distance along the boom, as it is over time.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reel {
    pub distance: f64,
    wanted: f64,
    speed: f64,
    /// Where an obstacle last put the camera.
    pinned_at: f64,
    since_pinned: f64,
}

impl Reel {
    #[inline(never)]
    pub fn at_rest(distance: f64, wanted: f64) -> Self {
        Self { distance, wanted, speed: 0.0, pinned_at: distance, since_pinned: 0.0 }
    }

    /// The player's zoom applies at once, but takes nothing more from a boom that a wall has shortened.
    pub fn zoom(&mut self, wanted: f64) {
        let shortfall = self.wanted - self.distance;
        self.distance = (wanted - shortfall).max(self.distance.min(self.pinned_at)).min(wanted);
        self.wanted = wanted;
    }

    /// Comes in to `distance` at once, and restarts the hold.
    pub fn pin(&mut self, distance: f64) {
        *self = Self::at_rest(distance, self.wanted);
    }

    /// Stays on a wall that draws back slowly. Waiting and easing would only turn its slope into steps.
    pub fn keep_up(&mut self, wall: f64, settings: &Settings, dt: f64) {
        if (settings.precision..settings.glide_speed / 2.0 * dt).contains(&(wall - self.distance)) {
            self.pin(wall);
        } else {
            self.release(wall, settings, dt);
        }
    }

    /// Moves out toward `goal` once the hold is over.
    #[inline(never)]
    pub fn release(&mut self, goal: f64, settings: &Settings, dt: f64) {
        self.since_pinned += dt;
        let dt = dt.min(self.since_pinned - settings.hold_seconds);
        // A limit is known only to the precision, and a still camera must not chase that noise.
        let is_noise = self.speed == 0.0 && goal < self.wanted && goal - self.distance < settings.precision;
        if dt < 0.0 || is_noise {
            return;
        }
        let (gap, speed) = settle(self.distance - goal, self.speed, settings.release_seconds, dt);
        let fastest = if settings.release_seconds > 0.0 { settings.glide_speed * dt } else { f64::INFINITY };
        // The last hair is taken in one step, so that the camera comes fully to rest.
        let arrives = gap > -settings.precision / 10.0;
        let eased = if arrives { goal } else { goal + gap };
        self.distance = eased.min(self.distance + fastest);
        self.speed = if arrives { 0.0 } else { speed.min(settings.glide_speed) };
    }
}

/// The shoulder offset, as it is over time. Its lag is kept in the view's axes, so orbiting has none.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shoulder {
    wanted_in_world: DVec3,
    wanted_in_view: DVec3,
    lag: DVec3,
    speed: DVec3,
    /// The offset's length, while a wall holds it.
    rest: Option<f64>,
}

fn view(boom: &Boom) -> DMat3 {
    DMat3::from_cols(boom.axes[0], boom.axes[1], boom.axes[2])
}

impl Shoulder {
    #[inline(never)]
    pub fn at_rest(asked: &Boom) -> Self {
        let wanted_in_view = view(asked).transpose() * asked.shoulder;
        Self { wanted_in_world: asked.shoulder, wanted_in_view, lag: DVec3::ZERO, speed: DVec3::ZERO, rest: None }
    }

    /// The boom with the offset to try on this frame.
    pub fn ease(&mut self, asked: &Boom, settings: &Settings, dt: f64) -> Boom {
        let now = Self::at_rest(asked);
        // An offset may turn with the view or stay fixed in the world. Neither is a change.
        let in_view = self.wanted_in_view - now.wanted_in_view;
        let in_world = view(asked).transpose() * (self.wanted_in_world - now.wanted_in_world);
        let change = if in_view.length_squared() < in_world.length_squared() { in_view } else { in_world };
        let (mut lag, speed) = settle(self.lag + change, self.speed, settings.shoulder_seconds, dt);
        let shoulder_rest = self.rest;
        if shoulder_rest.is_some() && dt > 0.0 {
            // Far enough to meet the wall again if it is still there, however short the frame.
            lag = lag.move_towards(DVec3::ZERO, 4.0 * settings.precision);
        }
        *self = if lag.length() < settings.precision / 10.0 { now } else { Self { lag, speed, ..now } };
        Boom { shoulder: asked.shoulder + view(asked) * self.lag, shoulder_rest, ..*asked }
    }

    /// A wall has cut the offset down to that of `placed`.
    pub fn pin(&mut self, placed: &Boom) {
        self.lag = view(placed).transpose() * placed.shoulder - self.wanted_in_view;
        (self.speed, self.rest) = (DVec3::ZERO, Some(placed.shoulder.length()));
    }
}
