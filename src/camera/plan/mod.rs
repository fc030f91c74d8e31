//! Plan: a goal for each freedom, from the limits. It makes no queries.

pub(super) mod choice;
pub(super) mod side;

use crate::camera::sense::Limit;
use crate::camera::spring::Spring;
use crate::camera::tuning::TUNING;

/// Be at `value`, or short of it, in `seconds`.
#[derive(Clone, Copy, Debug)]
pub(in crate::camera) struct Deadline {
    pub value: f64,
    pub seconds: f64,
}

/// For a freedom whose smaller values are the safer ones.
#[derive(Clone, Copy, Debug)]
pub(in crate::camera) struct Goal {
    /// Where to come to rest.
    pub rest: f64,
    pub deadline: Option<Deadline>,
    /// Nothing that is known is lower, so no move need go past this.
    pub floor: f64,
}

/// The goal of a freedom that is at `now`, has room up to `rest`, and is bounded by each limit's `bound`.
///
/// A limit that may not come true is met part of the way, which costs least whichever way it turns out.
/// The farther off it is, the less likely it is.
pub(in crate::camera) fn goal(
    now: Spring,
    rest: f64,
    limits: impl Iterator<Item = Limit>,
    bound: impl Fn(&Limit) -> f64,
    look_ahead_seconds: f64,
    dt: f64,
) -> Goal {
    let (top, mut hardest) = (rest.max(now.value), f64::INFINITY);
    let mut goal = Goal { rest, deadline: None, floor: rest };
    for limit in limits {
        let bound = bound(&limit);
        let weight = if bound < top { limit.belief * likelihood(limit.seconds, look_ahead_seconds) } else { 0.0 };
        if weight <= 0.0 {
            continue;
        }
        let value = top - (top - bound) * weight;
        let quickest = TUNING.quickest_move * ((now.value - value).abs() / TUNING.notable_zoom).sqrt().min(1.0);
        let seconds = (limit.seconds - TUNING.early).max(quickest).max(dt) + dt;
        let deadline = Deadline { value, seconds };
        let acceleration = now.acceleration_to(deadline.value, seconds);
        if acceleration < hardest {
            (hardest, goal.deadline) = (acceleration, Some(deadline));
        }
        goal.floor = goal.floor.min(bound);
    }
    goal
}

fn likelihood(seconds: f64, look_ahead_seconds: f64) -> f64 {
    if seconds <= look_ahead_seconds * TUNING.sure_within {
        return 1.0;
    }
    ((1.0 - seconds / look_ahead_seconds).max(0.0) / (1.0 - TUNING.sure_within)).powf(TUNING.remoteness_power)
}
