//! Plan: a goal for each freedom, from the limits. It makes no queries.

use super::sense::Limit;
use super::spring::Spring;
use super::tuning::TUNING;

/// Be at `value`, or short of it, in `seconds`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Deadline {
    pub value: f64,
    pub seconds: f64,
}

/// For a freedom whose smaller values are the safer ones.
#[derive(Clone, Copy, Debug)]
pub(super) struct Goal {
    /// Where to come to rest.
    pub rest: f64,
    pub deadline: Option<Deadline>,
    /// No limit is lower, so no move need go past this.
    pub floor: f64,
}

/// The goal of a freedom that is at `now`, has room up to `rest`, and is bounded by each limit's `bound`.
///
/// A limit that may not come true is met part of the way, which costs least whichever way it turns out.
pub(super) fn goal(
    now: Spring,
    rest: f64,
    limits: impl Iterator<Item = Limit>,
    bound: impl Fn(&Limit) -> f64,
    look_ahead_seconds: f64,
) -> Goal {
    let (top, mut hardest) = (rest.max(now.value), f64::INFINITY);
    let mut goal = Goal { rest, deadline: None, floor: f64::INFINITY };
    for limit in limits {
        let bound = bound(&limit);
        let remoteness = (limit.seconds / (look_ahead_seconds * TUNING.horizon)).min(1.0);
        let weight = limit.belief * (1.0 - (1.0 - TUNING.far_weight) * remoteness);
        if bound >= top || weight <= 0.0 {
            continue;
        }
        let seconds = (limit.seconds * TUNING.punctuality).max(TUNING.quickest_move);
        let deadline = Deadline { value: top - (top - bound) * weight, seconds };
        let acceleration = now.acceleration_to(deadline.value, seconds);
        if acceleration < hardest {
            (hardest, goal.deadline) = (acceleration, Some(deadline));
        }
        goal.floor = goal.floor.min(bound);
    }
    goal
}
