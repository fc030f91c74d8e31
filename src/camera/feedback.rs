//! The one value that flows backward, from a frame's proof to the next frame, and the limits that stages speak in.

use super::pose::Pose;

/// A change by under this share is too small to warn of or to search for.
const NOTABLE: f64 = 0.12;

/// In `seconds`, the boom can be no longer than `distance`, with no more than `share` of its shoulder offset.
#[derive(Clone, Copy, Debug)]
pub(super) struct Limit {
    pub distance: f64,
    pub share: f64,
    pub seconds: f64,
    /// From 0 to 1.
    pub confidence: f64,
}

impl Limit {
    /// A limit on the distance that is no guess.
    pub fn sure(distance: f64, seconds: f64) -> Self {
        Self { distance, share: 1.0, seconds, confidence: 1.0 }
    }

    /// Whether a camera at `distance` would have to give up enough for a player to see.
    pub fn is_notable(&self, distance: f64) -> bool {
        is_well_short(self.distance, distance) || is_well_short(self.share, 1.0)
    }
}

pub(super) fn is_well_short(length: f64, of: f64) -> bool {
    length < of * (1.0 - NOTABLE)
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Feedback {
    /// What was drawn.
    pub pose: Pose,
    /// How long the boom can be on the line that was drawn. Infinite if nothing is in its way.
    pub room: f64,
    /// The same for a solve. That is less while the camera stays out beside something.
    pub solved_room: f64,
    /// The share of the shoulder offset to come to rest with.
    pub solved_share: f64,
    /// What the proof will refuse, or has.
    pub limit: Option<Limit>,
    /// How many the proof took.
    pub queries: u32,
}
