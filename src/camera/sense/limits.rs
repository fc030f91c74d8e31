//! The limits that look-ahead has found, and when each is due.

use glam::DVec3;

use super::forecast::Forecast;
use crate::camera::spring::lag;
use crate::camera::tuning::TUNING;
use crate::settings::Settings;

const MOST_LIMITS: usize = 8;
/// The forecast is followed as this many straight pieces.
const PIECES: usize = 3;
/// A limit that is believed less is dropped.
const LEAST_BELIEF: f64 = 0.05;

/// When the boom passes through `place`, it can be no longer than `distance`.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::camera) struct Limit {
    pub place: DVec3,
    pub distance: f64,
    /// The share of the shoulder offset that there is room for.
    pub share: f64,
    pub seconds: f64,
    /// 1 while the camera is heading there, and fading when it is not.
    pub belief: f64,
}

impl Limit {
    /// A limit on the distance that is no guess.
    pub fn sure(distance: f64, seconds: f64) -> Self {
        Self { place: DVec3::ZERO, distance, share: 1.0, seconds, belief: 1.0 }
    }

    /// How hard it presses on a camera at `distance`.
    pub fn urgency(&self, distance: f64) -> f64 {
        let loss = (distance - self.distance) / (distance + self.distance) + (1.0 - self.share) / 4.0;
        loss * self.belief / (self.seconds + TUNING.quickest_move).powi(2)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(in crate::camera) struct Limits {
    items: [Limit; MOST_LIMITS],
    count: usize,
}

impl Limits {
    pub fn all(&self) -> &[Limit] {
        &self.items[..self.count]
    }

    pub fn most_urgent(&self, distance: f64) -> Option<Limit> {
        self.all().iter().copied().max_by(|a, b| a.urgency(distance).total_cmp(&b.urgency(distance)))
    }

    pub fn shift(&mut self, offset: DVec3) {
        self.items[..self.count].iter_mut().for_each(|limit| limit.place += offset);
    }

    pub fn clear(&mut self) {
        self.count = 0;
    }

    /// Takes the place of the least urgent limit, if there is no room.
    pub fn add(&mut self, limit: Limit, distance: f64) {
        if self.count < MOST_LIMITS {
            self.items[self.count] = limit;
            self.count += 1;
        } else if let Some(least) =
            self.items.iter_mut().min_by(|a, b| a.urgency(distance).total_cmp(&b.urgency(distance)))
            && least.urgency(distance) < limit.urgency(distance)
        {
            *least = limit;
        }
    }

    /// Times each limit anew. One that the camera is no longer heading for fades, so a jerk does not erase it.
    pub fn retime(&mut self, forecast: &Forecast, settings: &Settings, dt: f64) {
        if self.count == 0 {
            return;
        }
        let path: [_; PIECES + 1] = std::array::from_fn(|knot| {
            let boom = forecast.boom_in(forecast.seconds * knot as f64 / PIECES as f64);
            (boom.pivot(), boom.direction)
        });
        let fading = 1.0 - lag(TUNING.limit_memory, dt);
        for index in (0..self.count).rev() {
            let limit = &mut self.items[index];
            let path = path.map(|(pivot, direction)| pivot + direction * limit.distance - limit.place);
            let (share, miss) = closest_approach(&path);
            let width = TUNING.course_width * path[0].length() + settings.metres(TUNING.course_margin);
            if share > 0.0 && miss < width {
                limit.seconds = share * forecast.seconds;
                limit.belief = (limit.belief * fading).max(1.0 - (miss / width).powi(2));
            } else {
                limit.belief *= fading;
            }
            if limit.belief < LEAST_BELIEF {
                self.count -= 1;
                self.items[index] = self.items[self.count];
            }
        }
    }
}

/// The share of a path at which it comes nearest to the origin, and how near that is.
fn closest_approach(path: &[DVec3; PIECES + 1]) -> (f64, f64) {
    let mut best = (0.0, path[0].length_squared());
    for piece in 0..PIECES {
        let (from, along) = (path[piece], path[piece + 1] - path[piece]);
        let share = (-from.dot(along) / along.length_squared().max(f64::MIN_POSITIVE)).clamp(0.0, 1.0);
        let miss = (from + along * share).length_squared();
        if miss < best.1 {
            best = ((piece as f64 + share) / PIECES as f64, miss);
        }
    }
    (best.0, best.1.sqrt())
}
