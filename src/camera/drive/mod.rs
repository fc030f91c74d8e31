//! Drive: the follower that moves the distance and the shoulder's share toward their goals. It makes no queries.

pub(super) mod turn;

use crate::camera::plan::Goal;
use crate::camera::spring::{INSTANT, NINE_TENTHS, Spring};
use crate::camera::tuning::TUNING;
use crate::settings::Settings;

/// A share of the shoulder offset that is too small to see.
const UNSEEN_SHARE: f64 = 1e-3;
/// Seconds: a longer release is gentle enough by itself, so its bound on speeding up is no lower.
const LONG_RELEASE: f64 = 0.5;
/// A follower that is no farther below every limit has arrived. One that is farther has a lost move to finish.
const AT_THE_FLOOR: f64 = 0.02;
/// A slower move, in its own units a second, has stopped.
const STOPPED: f64 = 1e-3;

/// One freedom: it gives way in time for a deadline, waits, and then returns.
#[derive(Clone, Copy, Debug)]
struct Follower {
    spring: Spring,
    /// Seconds since it last gave way, or rested on a limit.
    waited: f64,
}

impl Follower {
    fn at(value: f64) -> Self {
        Self { spring: Spring::at(value), waited: 0.0 }
    }

    /// `release` gives the move toward the goal's rest that takes a number of seconds.
    fn follow(&mut self, goal: &Goal, hold: f64, dt: f64, release: impl Fn(Spring, f64) -> Spring) {
        let now = self.spring;
        self.waited += dt;
        let next = match goal.deadline {
            Some(deadline) if deadline.value < now.value => now.arrive(deadline.value, deadline.seconds, dt),
            ceiling => {
                let free = match self.waited - hold {
                    seconds if seconds >= 0.0 => release(now, seconds.min(dt)),
                    _ => now.coast(TUNING.coasting, dt),
                };
                let under = ceiling.map(|deadline| now.arrive(deadline.value, deadline.seconds, dt));
                under.filter(|under| under.value < free.value).unwrap_or(free)
            }
        };
        let floor = if now.value >= goal.floor - AT_THE_FLOOR { goal.floor.min(now.value) } else { f64::NEG_INFINITY };
        let has_stopped = next.speed < 0.0 && next.speed > -STOPPED;
        self.spring = if next.value < floor || has_stopped { Spring::at(next.value.max(floor)) } else { next };
    }

    /// Safety has put it at `value`.
    fn push(&mut self, value: f64) {
        let gave_way = value <= self.spring.value;
        self.spring = Spring { value, speed: self.spring.speed.min(0.0) };
        self.waited = if gave_way { 0.0 } else { self.waited };
    }
}

/// The distance along the boom. Players see zoom as a ratio, so it is the logarithm that is driven.
#[derive(Clone, Copy, Debug)]
pub(in crate::camera) struct Zoom {
    pub distance: f64,
    follower: Follower,
    wanted: f64,
    /// Where the camera was when it last gave way.
    nearest: f64,
}

impl Zoom {
    pub fn at(distance: f64, wanted: f64, settings: &Settings) -> Self {
        Self { distance, follower: Follower::at(Self::log(distance, settings)), wanted, nearest: distance }
    }

    pub fn log(distance: f64, settings: &Settings) -> f64 {
        (distance + Self::offset(settings)).ln()
    }

    fn offset(settings: &Settings) -> f64 {
        (settings.min_distance * TUNING.zoom_offset).max(settings.precision)
    }

    pub fn spring(&self) -> Spring {
        self.follower.spring
    }

    /// The player's zoom applies at once, but takes nothing more from a boom that a wall has shortened.
    pub fn want(&mut self, wanted: f64, settings: &Settings) {
        if wanted != self.wanted {
            let shortfall = self.wanted - self.distance;
            self.distance = (wanted - shortfall).max(self.distance.min(self.nearest)).min(wanted);
            (self.follower.spring.value, self.wanted) = (Self::log(self.distance, settings), wanted);
        }
    }

    /// Moves toward `goal`, whose rest is the logarithm of `room`.
    pub fn follow(&mut self, goal: &Goal, room: f64, settings: &Settings, dt: f64) {
        let (before, nearest, offset) = (self.follower.spring, self.nearest, Self::offset(settings));
        // A limit is known only to the precision, and a still camera must not chase that noise.
        let noise = if room < self.wanted { settings.precision } else { 0.0 };
        let is_at_rest = before.speed == 0.0 && room - self.distance <= noise;
        // The last centimetres to a wall are no release, so they are not held, and the hold has not begun.
        let is_on_wall = room < self.wanted && room - self.distance < settings.thin_skin();
        self.follower.follow(goal, if is_on_wall { 0.0 } else { settings.hold_seconds }, dt, |spring, dt| {
            if is_at_rest {
                spring
            } else {
                release(spring, goal.rest.max(spring.value), (nearest + offset) / (room + offset), settings, dt)
            }
        });
        // The hold is for obstacles that came. After a false alarm the camera goes straight back.
        let gave_way = self.follower.spring.value < before.value;

        if room < self.wanted && (is_on_wall || gave_way) {
            self.follower.waited = 0.0;
        }
        let spring = &mut self.follower.spring;
        if spring.value != before.value {
            let is_instant = settings.release_seconds < INSTANT && spring.value > before.value;
            let farthest = if is_instant { f64::INFINITY } else { settings.glide_speed * dt };
            let free =
                if spring.value == goal.rest { room } else { (spring.value.exp() - offset).clamp(0.0, self.wanted) };
            self.distance = free.clamp(self.distance - farthest, self.distance + farthest);
            if self.distance != free {
                let fastest = settings.glide_speed / (self.distance + offset);
                *spring =
                    Spring { value: Self::log(self.distance, settings), speed: spring.speed.clamp(-fastest, fastest) };
            }
        }
        if gave_way || self.follower.waited == 0.0 {
            self.nearest = self.distance;
        }
    }

    /// Safety has put the camera at `distance`, on a frame that began with it at `before`.
    pub fn push(&mut self, distance: f64, before: f64, settings: &Settings) {
        let waited = self.follower.waited;
        self.follower.push(Self::log(distance, settings));
        // A release that has caught up with a wall goes on as the wall draws back.
        if distance > before + settings.precision {
            self.follower.waited = waited;
        } else {
            self.nearest = distance;
        }
        self.distance = distance;
    }
}

/// A step of the move back out, which began at `start`, as a share of the room.
fn release(spring: Spring, rest: f64, start: f64, settings: &Settings, dt: f64) -> Spring {
    let seconds = settings.release_seconds * stretch(start);
    let most = TUNING.release_acceleration / settings.release_seconds.min(LONG_RELEASE);
    let next = spring.settle_gently(rest, seconds, most, dt).snapped(rest, settings.standoff() / rest.exp());
    if next.value > rest { Spring::at(rest) } else { next }
}

/// `release_seconds` is for nine tenths of the distance, which is more than nine tenths of its logarithm.
fn stretch(start: f64) -> f64 {
    if !(0.001..0.999).contains(&start) {
        return 1.0;
    }
    let left = (1.0 - (1.0 - start) / 10.0).ln() / start.ln();
    // Newton's method on (1 + t) exp(-t) = left.
    let time =
        (0..2).fold(NINE_TENTHS, |time: f64, _| time + ((1.0 + time).ln() - time - left.ln()) * (1.0 + time) / time);
    NINE_TENTHS / time
}

/// The share of the shoulder offset that is in use.
#[derive(Clone, Copy, Debug)]
pub(in crate::camera) struct Share(Follower);

impl Share {
    pub fn at(share: f64) -> Self {
        Self(Follower::at(share))
    }

    pub fn spring(&self) -> Spring {
        self.0.spring
    }

    pub fn follow(&mut self, goal: &Goal, settings: &Settings, dt: f64) {
        let now = self.0.spring;
        let ease = |spring: Spring, dt| {
            spring.settle(goal.rest, settings.shoulder_seconds, dt).snapped(goal.rest, UNSEEN_SHARE)
        };
        self.0.follow(goal, settings.hold_seconds, dt, ease);
        // The camera may stay out beside a wall that leaves the offset no room, so the offset can leave calmly.
        if goal.rest <= now.value && goal.rest < 1.0 {
            let eased = ease(now, dt);
            let is_quicker = goal.deadline.is_some() && self.0.spring.value < eased.value;
            self.0 = Follower { spring: if is_quicker { self.0.spring } else { eased }, waited: 0.0 };
        }
        if !(0.0..=1.0).contains(&self.0.spring.value) {
            self.0.spring = Spring::at(self.0.spring.value.clamp(0.0, 1.0));
        }
    }

    pub fn push(&mut self, share: f64) {
        self.0.push(share);
    }
}
