//! Plan: a goal for each freedom, from the limits and the settings.
//!
//! There are too many turns to sense them all, so Plan asks about one only when it could beat the best so far.

mod bound;
mod choice;
mod focus;
mod swap;

use super::feedback::{Feedback, is_well_short};
use super::pose::{self, Turn};
use super::sense::Outlook;
use super::track::Motion;
use crate::probe::Probe;
use crate::request::{Request, SideLock};

pub(super) use bound::Bound;
use choice::Choice;
use focus::Focus;
use swap::Swap;

pub(super) struct Goal {
    /// The distance to come to rest at.
    pub room: f64,
    pub zoom: Bound,
    pub share: Bound,
    pub side: f64,
    pub turn: Turn,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Plan {
    choice: Choice,
    swap: Swap,
}

impl Plan {
    pub fn at_rest(lock: SideLock) -> Self {
        Self { choice: Choice::default(), swap: Swap::at_rest(lock) }
    }

    pub fn side(&self) -> f64 {
        self.swap.side()
    }

    pub fn update(
        &mut self,
        probe: &mut Probe,
        request: &Request,
        motion: &Motion,
        outlook: &Outlook,
        last: &Feedback,
    ) -> Goal {
        let (settings, wanted, dt) = (probe.settings, motion.boom.wanted, motion.dt);
        let (limits, room) = (outlook.limits.iter().flatten(), last.room.min(wanted));
        let focus = Focus::of(request, &motion.boom);
        self.swap.update(probe, request.side_lock, &pose::turned(&motion.boom, last.pose.turn), focus, last, dt);

        // Something that is just beside the line of sight matters only to a camera that is moving.
        let is_short = is_well_short(if outlook.forecast.is_moving { last.solved_room } else { room }, wanted);
        let is_cramped = is_short || limits.clone().any(|limit| is_well_short(limit.distance, room));
        let turn = self.choice.update(probe, motion, outlook, focus, &last.pose, is_cramped);

        let zoom = |distance| pose::zoom(distance, settings);
        let zooms = limits.clone().map(|limit| (zoom(limit.distance), limit.seconds, limit.confidence));
        let shares = limits.map(|limit| (limit.share, limit.seconds, limit.confidence));
        Goal {
            room,
            zoom: Bound::new(zoom(last.pose.distance), zoom(room), zooms, dt),
            share: Bound::new(last.pose.share, last.solved_share, shares, dt),
            side: self.side(),
            turn,
        }
    }
}
