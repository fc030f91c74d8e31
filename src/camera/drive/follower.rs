//! One freedom that gives way in time for a deadline, waits, and then returns.

use crate::camera::plan::Bound;
use crate::camera::spring::Spring;

/// Seconds in which a move that has lost its reason comes to rest.
const COASTING: f64 = 0.03;
/// A follower that is no farther below every limit has arrived. One that is farther has a lost move to finish.
const AT_THE_FLOOR: f64 = 0.02;
/// A slower move, in its own units a second, has stopped.
const STOPPED: f64 = 1e-3;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Follower {
    pub spring: Spring,
    /// Seconds since it last gave way, or rested on a limit.
    pub waited: f64,
}

impl Follower {
    /// `release` gives the move toward the rest that takes a number of seconds.
    pub fn follow(&mut self, bound: &Bound, hold: f64, dt: f64, release: impl Fn(Spring, f64) -> Spring) {
        let now = self.spring;
        self.waited += dt;
        let deadlines = bound.deadlines.iter().flatten();
        let efforts = deadlines.map(|due| (now.acceleration_to(due.value, due.seconds), due));
        let next = match efforts.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, hardest)| hardest) {
            Some(due) if due.value < now.value => now.arrive(due.value, due.seconds, dt),
            ceiling => {
                let released = self.waited - hold;
                let (coasted, freed) =
                    (now.coast(COASTING, dt), (released >= 0.0).then(|| release(now, released.min(dt))));
                // A move in that has lost its reason brakes as hard as it may.
                let free = freed.filter(|freed| now.speed >= 0.0 || freed.value > coasted.value).unwrap_or(coasted);
                let under = ceiling.map(|due| now.arrive(due.value, due.seconds, dt));
                under.filter(|under| under.value < free.value).unwrap_or(free)
            }
        };
        let floor =
            if now.value >= bound.floor - AT_THE_FLOOR { bound.floor.min(now.value) } else { f64::NEG_INFINITY };
        let has_stopped = next.speed < 0.0 && next.speed > -STOPPED;
        self.spring = if next.value < floor || has_stopped { Spring::at(next.value.max(floor)) } else { next };
    }
}
