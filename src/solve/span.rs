//! A stretch of the boom that the camera may use, and the placement made from it.

use glam::DVec3;

use crate::boom::Boom;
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
}

impl Span {
    pub fn clear(boom: &Boom, nearest: f64, farthest: f64) -> Self {
        Self { boom: *boom, nearest, farthest, verdict: Verdict::Clear, blocker: None, shoulder_blocker: None }
    }

    /// With nothing proven, the least bad place has the face at the target.
    #[inline(never)]
    pub fn stuck(boom: &Boom, stuck: Stuck) -> Self {
        let distance = boom.start().0;
        Self {
            boom: Boom { shoulder: DVec3::ZERO, ..*boom },
            nearest: distance,
            farthest: distance,
            verdict: Verdict::NoClearPlace,
            blocker: match stuck {
                Stuck::Touching(collider) => Some(collider),
                Stuck::Unanswered => None,
            },
            shoulder_blocker: None,
        }
    }

    /// The result for a camera at `distance`, which the request `asked` for otherwise.
    pub fn place(&self, mut distance: f64, asked: &Boom, probe: &Probe) -> Placement {
        let minimum = probe.settings.min_distance;
        if probe.settings.below_minimum == BelowMinimum::Hold {
            distance = distance.max(minimum.min(asked.wanted));
        }
        let held = distance > self.farthest;
        let fade = if distance < minimum {
            let fully_faded = asked.lens.near.min(minimum * 0.75).max(0.0);
            ((minimum - distance) / (minimum - fully_faded)).min(1.0)
        } else {
            0.0
        };
        Placement {
            eye: self.boom.eye(distance),
            near: self.boom.lens.near,
            distance,
            shoulder: self.boom.shoulder,
            fade,
            verdict: if held { Verdict::NoClearPlace } else { self.verdict },
            notes: probe.notes
                | Notes::BLOCKED.when(self.blocker.is_some())
                | Notes::SHOULDER_BLOCKED.when(self.shoulder_blocker.is_some())
                | Notes::SMALLER_NEAR.when(self.boom.lens.near < asked.lens.near)
                | Notes::STEPPED_ASIDE.when(self.boom.aside != DVec3::ZERO)
                | Notes::BELOW_MINIMUM.when(distance < minimum)
                | Notes::HELD_AT_MINIMUM.when(held),
            blocker: self.blocker.or(self.shoulder_blocker).unwrap_or(0),
            occluder: 0,
            queries: probe.used,
            forward: -self.boom.axes[2],
            up: self.boom.axes[1],
            swapped: false,
            occluders: Default::default(),
        }
    }
}
