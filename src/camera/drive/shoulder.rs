//! The shoulder offset: how much of it is in use, and on which side.

use super::follower::Follower;
use crate::camera::plan::Goal;
use crate::camera::pose::Pose;
use crate::camera::spring::Spring;
use crate::settings::Settings;

/// A share of the offset that is too small to see.
const UNSEEN: f64 = 1e-3;
/// How long a swap takes, over `shoulder_seconds`: it goes twice as far as the offset.
const SWAP_TIME: f64 = 1.7;

#[derive(Clone, Copy, Debug)]
pub(super) struct Shoulder {
    share: Follower,
    side: Spring,
}

impl Shoulder {
    pub fn at(pose: &Pose) -> Self {
        Self { share: Follower { spring: Spring::at(pose.share), waited: 0.0 }, side: Spring::at(pose.side) }
    }

    /// The share and the side, after the share that was `drawn`.
    pub fn follow(&mut self, drawn: f64, goal: &Goal, settings: &Settings, dt: f64) -> (f64, f64) {
        let (share, rest) = (&mut self.share, goal.share.rest);
        if drawn != share.spring.value {
            let waited = if drawn < share.spring.value { 0.0 } else { share.waited };
            *share = Follower { spring: Spring { value: drawn, speed: share.spring.speed.min(0.0) }, waited };
        }
        let (now, ease) =
            (share.spring, |spring: Spring, dt| spring.settle(rest, settings.shoulder_seconds, UNSEEN, dt));
        share.follow(&goal.share, settings.hold_seconds, dt, ease);
        // The camera may stay out beside a wall that leaves the offset no room, so the offset can leave calmly.
        if rest <= now.value && rest < 1.0 {
            let eased = ease(now, dt);
            let is_quicker = goal.share.deadlines[0].is_some() && share.spring.value < eased.value;
            *share = Follower { spring: if is_quicker { share.spring } else { eased }, waited: 0.0 };
        }
        if !(0.0..=1.0).contains(&share.spring.value) {
            share.spring = Spring::at(share.spring.value.clamp(0.0, 1.0));
        }
        self.side = self.side.settle(goal.side, settings.shoulder_seconds * SWAP_TIME, UNSEEN, dt);
        (share.spring.value, self.side.value)
    }
}
