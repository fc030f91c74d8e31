//! The goal of a freedom whose smaller values are the safer ones: where to rest, and what to be under by when.

use crate::camera::sense::MOST_LIMITS;

/// Seconds by which the camera means to be early at a limit, since the last of a move is its slowest.
const EARLY: f64 = 0.04;
/// Seconds: the quickest move that is planned,
const QUICKEST: f64 = 0.06;
/// unless it is smaller than this, and may be quicker.
const SMALL_MOVE: f64 = 0.12;

/// Be at `value`, or short of it, in `seconds`.
#[derive(Clone, Copy, Debug)]
pub(in crate::camera) struct Deadline {
    pub value: f64,
    pub seconds: f64,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::camera) struct Bound {
    pub rest: f64,
    pub deadlines: [Option<Deadline>; MOST_LIMITS],
    /// Nothing that is known is lower, so no move need go past this.
    pub floor: f64,
}

impl Bound {
    /// For a freedom that is at `now`. Each limit is a value, its seconds and its confidence.
    ///
    /// A limit that may not come true is met part of the way, which costs least whichever way it turns out.
    pub(super) fn new(now: f64, rest: f64, limits: impl Iterator<Item = (f64, f64, f64)>, dt: f64) -> Self {
        let (top, mut bound) = (rest.max(now), Self { rest, deadlines: [None; MOST_LIMITS], floor: rest });
        let pressing = limits.filter(|(limit, _, confidence)| *limit < top && *confidence > 0.0);
        for (slot, (limit, seconds, confidence)) in bound.deadlines.iter_mut().zip(pressing) {
            let value = top - (top - limit) * confidence;
            let quickest = QUICKEST * ((now - value).abs() / SMALL_MOVE).sqrt().min(1.0);
            *slot = Some(Deadline { value, seconds: (seconds - EARLY).max(quickest).max(dt) + dt });
            bound.floor = bound.floor.min(limit);
        }
        bound
    }
}
