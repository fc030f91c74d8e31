//! A stretch of the boom that the camera may use, and the placement made from it.

use glam::DVec3;

use super::shake;
use crate::body;
use crate::boom::Boom;
use crate::occluders::{Occluder, Occluders};
use crate::physics::ColliderId;
use crate::placement::{Notes, Placement, Verdict};
use crate::probe::Probe;
use crate::settings::BelowMinimum;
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

    /// The result for a camera at `distance`, with as much of `shake` as fits, where the request `asked` otherwise.
    pub fn place(&self, probe: &mut Probe, mut distance: f64, asked: &Boom, shake: DVec3) -> Placement {
        let settings = probe.settings;
        if settings.below_minimum == BelowMinimum::Hold {
            distance = distance.max(settings.min_distance.min(self.boom.wanted));
        }
        let held = distance > self.farthest;
        let shake = if held || shake == DVec3::ZERO { DVec3::ZERO } else { shake::sweep(probe, self, distance, shake) };
        let eye = self.boom.eye(distance) + shake;
        Placement {
            eye,
            near: self.boom.lens.near,
            distance: if self.boom.lift == DVec3::ZERO {
                distance
            } else {
                distance * asked.wanted / self.boom.wanted.max(settings.negligible())
            },
            shoulder: self.boom.shoulder,
            fade: body::fade(settings, asked, distance, eye, eye - self.boom.axes[2] * self.boom.lens.near),
            verdict: if held { Verdict::NoClearPlace } else { self.verdict },
            notes: probe.notes
                | Notes::BLOCKED.when(self.blocker.is_some())
                | Notes::SHOULDER_BLOCKED.when(self.shoulder_blocker.is_some())
                | Notes::SMALLER_NEAR.when(self.boom.lens.near < asked.lens.near)
                | Notes::STEPPED_ASIDE.when(self.boom.aside != DVec3::ZERO)
                | Notes::BELOW_MINIMUM.when(distance < settings.min_distance)
                | Notes::HELD_AT_MINIMUM.when(held)
                | Notes::OCCLUDED.when(self.occluder.is_some())
                | Notes::START_MOVED.when(self.boom.lift != DVec3::ZERO),
            blocker: self.blocker.or(self.shoulder_blocker).unwrap_or(0),
            occluder: self.occluder.unwrap_or(0),
            queries: probe.used,
            forward: -self.boom.axes[2],
            up: self.boom.axes[1],
            swapped: false,
            occluders: Occluders::default(),
            aim_origin: eye - self.boom.axes[2] * (eye - self.boom.target).dot(self.boom.axes[2]).max(0.0),
            passing: Occluder::default(),
        }
    }
}
