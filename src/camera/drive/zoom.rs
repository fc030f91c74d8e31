//! The distance along the boom.

use super::follower::Follower;
use crate::camera::plan::Goal;
use crate::camera::pose::{zoom, zoom_offset};
use crate::camera::spring::{INSTANT, NINE_TENTHS, Spring};
use crate::settings::Settings;

/// The most that a release speeds up, in logarithms of the distance a second squared, times `release_seconds`.
const RELEASE_ACCELERATION: f64 = 4.5;
/// Seconds: a longer release is gentle enough by itself, so its bound on speeding up is no lower.
const LONG_RELEASE: f64 = 0.5;
/// Metres: `glide_speed` is for a move of up to this length. A longer one goes faster, and takes no longer.
const LONG_MOVE: f64 = 4.0;

/// A wall is bumpy if it draws back by under this many metres,
const BUMP: f64 = 0.6;
/// and is met again within this many seconds.
const SLOWEST_BUMPS: f64 = 0.6;
/// The hold is then this many times as long as the time between them.
const RHYTHM_HOLD: f64 = 1.5;

#[derive(Clone, Copy, Debug)]
pub(super) struct Zoom {
    follower: Follower,
    /// Where it put the camera on the last frame, and where that frame began.
    distance: f64,
    before: f64,
    wanted: f64,
    /// Where the camera was when it last gave way.
    nearest: f64,
    /// Seconds from one bump to the next, while they keep coming, as stairs do.
    rhythm: f64,
}

impl Zoom {
    pub fn at(distance: f64, wanted: f64) -> Self {
        Self { follower: Follower::default(), distance, before: distance, wanted, nearest: distance, rhythm: 0.0 }
    }

    /// Goes on from where the camera was `drawn`, and gives the distance after the player's own zoom.
    pub fn take_over(&mut self, drawn: f64, wanted: f64, settings: &Settings) -> f64 {
        if drawn != self.distance {
            self.follower.spring.speed = self.follower.spring.speed.min(0.0);
            // A release that has caught up with a wall goes on as the wall draws back.
            if drawn <= self.before + settings.precision {
                self.meet_wall(drawn, settings);
            }
        }
        // The player's zoom applies at once, but takes nothing more from a boom that a wall has shortened.
        let shortfall = self.wanted - drawn;
        let distance =
            if wanted == self.wanted { drawn } else { (wanted - shortfall).max(drawn.min(self.nearest)).min(wanted) };
        (self.distance, self.before, self.wanted) = (distance, distance, wanted);
        distance
    }

    /// The hold begins. After a release that was for nothing, it lasts until the next bump is due.
    fn meet_wall(&mut self, distance: f64, settings: &Settings) {
        let waited = self.follower.waited;
        if waited > settings.hold_seconds {
            self.rhythm = if waited < SLOWEST_BUMPS { waited } else { 0.0 };
        }
        (self.follower.waited, self.nearest) = (0.0, distance);
    }

    pub fn follow(&mut self, Goal { room, zoom: bound, .. }: &Goal, settings: &Settings, dt: f64) -> f64 {
        let (is_blocked, offset) = (*room < self.wanted, zoom_offset(settings));
        self.follower.spring.value = zoom(self.distance, settings);
        let before = self.follower.spring;
        // A limit is known only to the precision, and a still camera must not chase that noise.
        let is_at_rest =
            before.speed == 0.0 && room - self.distance <= if is_blocked { settings.precision } else { 0.0 };
        // The last centimetres to a wall are no release, so they are not held, and the hold has not begun.
        let is_on_wall = is_blocked && room - self.distance < settings.thin_skin();
        if is_on_wall {
            self.meet_wall(self.distance, settings);
        }
        if self.follower.waited > self.rhythm * RHYTHM_HOLD || room - self.nearest > settings.metres(BUMP) {
            self.rhythm = 0.0;
        }
        let hold = if is_on_wall { 0.0 } else { settings.hold_seconds.max(self.rhythm * RHYTHM_HOLD) };
        let (rest, nearest) = (bound.rest.max(before.value), self.nearest);
        self.follower.follow(bound, hold, dt, |spring, dt| {
            if is_at_rest { spring } else { release(spring, rest, nearest, *room, settings, dt) }
        });

        let spring = &mut self.follower.spring;
        if spring.value != before.value {
            let gives_way = spring.value < before.value;
            let lowest = || bound.deadlines.iter().flatten().fold(before.value, |lowest, due| due.value.min(lowest));
            let length = if gives_way { self.distance + offset - lowest().exp() } else { room - nearest };
            let is_instant = settings.release_seconds < INSTANT && !gives_way;
            let speed = if is_instant {
                f64::INFINITY
            } else {
                settings.glide_speed * (2.0 * length / settings.metres(LONG_MOVE) - 1.0).max(1.0)
            };
            let free =
                if spring.value == bound.rest { *room } else { (spring.value.exp() - offset).clamp(0.0, self.wanted) };
            self.distance = free.clamp(self.distance - speed * dt, self.distance + speed * dt);
            let fastest = if self.distance == free { f64::INFINITY } else { speed / (self.distance + offset) };
            spring.speed = spring.speed.clamp(-fastest, fastest);
            // The hold is for obstacles that came. After a false alarm the camera goes straight back.
            if gives_way {
                (self.follower.waited, self.nearest) =
                    (if is_blocked { 0.0 } else { self.follower.waited }, self.distance);
            }
        }
        self.distance
    }
}

/// A step of the move back out, from `nearest` to `room`.
fn release(spring: Spring, rest: f64, nearest: f64, room: f64, settings: &Settings, dt: f64) -> Spring {
    let from = zoom(nearest, settings);
    let seconds = settings.release_seconds * stretch((from - zoom(room, settings)).exp());
    let way_to = |distance: f64| zoom(distance, settings) - from;
    let longer = (way_to(room) / way_to(nearest + settings.metres(LONG_MOVE))).max(1.0);
    let most = RELEASE_ACCELERATION * longer * longer / settings.release_seconds.min(LONG_RELEASE);
    let next = spring.settle_gently(rest, seconds, most, settings.standoff() / rest.exp(), dt);
    // Rounding must not bring it in, which would count as giving way and begin the hold again.
    let value = if spring.speed < 0.0 { next.value } else { next.value.max(spring.value) };
    if value > rest { Spring::at(rest) } else { Spring { value, ..next } }
}

/// `release_seconds` is for nine tenths of the distance, which is more than nine tenths of its logarithm.
/// The move begins at `start`, as a share of its end.
fn stretch(start: f64) -> f64 {
    let start = start.clamp(1e-6, 0.999);
    let left = (1.0 - (1.0 - start) / 10.0).ln() / start.ln();
    // Newton's method on (1 + t) exp(-t) = left.
    let time =
        (0..2).fold(NINE_TENTHS, |time: f64, _| time + ((1.0 + time).ln() - time - left.ln()) * (1.0 + time) / time);
    NINE_TENTHS / time
}
