//! A stretch of the boom that the camera may use.

use crate::boom::Boom;
use crate::physics::ColliderId;
use crate::placement::Verdict;
use crate::sweep::Stuck;

/// Every distance from `nearest` to `farthest` deserves the verdict.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Span {
    /// The boom as adapted: its shoulder, step aside and lens.
    pub boom: Boom,
    pub nearest: f64,
    pub farthest: f64,
    pub verdict: Verdict,
    pub blocker: Option<ColliderId>,
    pub shoulder_blocker: Option<ColliderId>,
    /// What hides the target.
    pub occluder: Option<ColliderId>,
    /// After a tight start: the near distance of the small face that led the way here, and how far that got.
    pub small_face: Option<(f64, f64)>,
}

impl Span {
    pub fn clear(boom: &Boom, nearest: f64, farthest: f64) -> Self {
        Self {
            boom: *boom,
            nearest,
            farthest,
            verdict: Verdict::Clear,
            blocker: None,
            shoulder_blocker: None,
            occluder: None,
            small_face: None,
        }
    }

    /// The span of the small face that led the way to this one.
    pub fn with_smallest_lens(&self) -> Option<Self> {
        let (near, farthest) = self.small_face?;
        let boom = self.boom.with_near(near);
        Some(Self { boom, nearest: boom.start().0.min(farthest), farthest, small_face: None, ..*self })
    }

    /// With nothing proven, the least bad place has the face at the target.
    pub fn stuck(boom: &Boom, stuck: Stuck) -> Self {
        Self::stuck_at(&boom.with_share(0.0), boom.start().0, stuck)
    }

    pub fn stuck_at(boom: &Boom, distance: f64, stuck: Stuck) -> Self {
        let blocker = match stuck {
            Stuck::Touching(collider) => Some(collider),
            Stuck::Unanswered => None,
        };
        Self { verdict: Verdict::NoClearPlace, blocker, ..Self::clear(boom, distance, distance) }
    }
}
