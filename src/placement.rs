//! Where the camera goes, and why.

use glam::DVec3;

use crate::occluders::{Occluder, Occluders};
use crate::physics::ColliderId;

/// What a placement promises.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// No promise. The notes say why: `TIGHT_START`, `HELD_AT_MINIMUM`, `QUERY_FAILED` or
    /// `OUT_OF_QUERIES`.
    NoClearPlace = 0,
    /// The near face touches nothing, and got there from the target without passing through anything.
    Clear = 1,
    /// A ray method found this place, and may have missed something.
    Approximate = 2,
}

bitflags::bitflags! {
    /// What was met and what was adapted.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Notes: u32 {
        /// Something limits the boom. The blocker names it.
        const BLOCKED = 1 << 0;
        /// Something limits the shoulder offset.
        const SHOULDER_BLOCKED = 1 << 1;
        /// The face did not fit at the target.
        const TIGHT_START = 1 << 2;
        /// The near distance is smaller than was asked for.
        const SMALLER_NEAR = 1 << 3;
        /// The camera left the boom to get away from a wall.
        const STEPPED_ASIDE = 1 << 4;
        /// The camera is nearer than the minimum distance.
        const BELOW_MINIMUM = 1 << 5;
        /// The minimum distance was held although a wall is nearer.
        const HELD_AT_MINIMUM = 1 << 6;
        /// Something stands between the camera and the target. The occluder names it.
        const OCCLUDED = 1 << 7;
        /// A query failed or gave an unusable answer.
        const QUERY_FAILED = 1 << 8;
        /// The query cap was reached, so the camera may be nearer than it must be.
        const OUT_OF_QUERIES = 1 << 9;
        /// The target is on or in a surface, so the boom starts from the nearest free place.
        const START_MOVED = 1 << 10;
        /// The camera has slid or risen, so its forward and up are not the request's.
        const TURNED = 1 << 11;
        /// The camera has moved along the surface's normal, to stay on its side.
        const AT_SURFACE = 1 << 12;
    }
}

impl Notes {
    /// The empty set.
    pub const NONE: Self = Self::empty();

    /// This set if `condition` holds, else the empty one.
    pub const fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::NONE }
    }
}

/// Where the camera goes.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Placement {
    /// Where to put the eye.
    pub eye: DVec3,
    /// The near distance to draw with. The promise holds only if it is used.
    pub near: f64,
    /// The eye's distance along the boom.
    pub distance: f64,
    /// The shoulder offset that was used.
    pub shoulder: DVec3,
    /// How much to fade the character: 0 at the minimum distance, 1 with the face at the target.
    pub fade: f64,
    /// What is promised.
    pub verdict: Verdict,
    /// What was met and what was adapted.
    pub notes: Notes,
    /// What limits the boom, or else the shoulder, or 0.
    pub blocker: ColliderId,
    /// The solid thing that is passing between the camera and the target, or 0. Only a camera sets it.
    pub occluder: ColliderId,
    /// How many queries were made.
    pub queries: u32,
    /// The way to look, as a unit vector. It is the request's unless the note `TURNED` is set.
    pub forward: DVec3,
    /// The top of the screen, as a unit vector square to `forward`.
    pub up: DVec3,
    /// Whether the other shoulder is in use.
    pub swapped: bool,
    /// The see-through colliders to fade. Only a camera lists them.
    pub occluders: Occluders,
    /// Where a crosshair's ray starts: on the view's axis, level with the character. Cast it along
    /// `forward`, and it never hits what is behind the character.
    pub aim_origin: DVec3,
    /// The last solid `occluder`, with an eased fade, for games that fade it too. It is named until its
    /// fade is back at 0. Only a camera sets it.
    pub passing: Occluder,
}
