//! A place where the camera would like to be, and how it compares with a proven span.

use glam::DVec3;

use crate::boom::Boom;
use crate::placement::Verdict;
use crate::probe::Probe;
use crate::settings::Settings;
use crate::solve::span::Span;

/// Logarithms of the distance a second: a wall that comes no faster is simply followed.
const GENTLE_PUSH: f64 = 1.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Spot {
    /// With the full lens, and the share of the shoulder offset that is in use.
    pub boom: Boom,
    pub distance: f64,
}

impl Spot {
    /// Where on `span` the camera would be.
    pub fn on(&self, span: &Span) -> f64 {
        self.distance.min(span.farthest).max(span.nearest)
    }

    /// How far the picture would jump if the camera had to take `span`, past what goes unseen in `dt`.
    pub fn jump_to(&self, span: &Span, settings: &Settings, dt: f64) -> f64 {
        let size = |distance: f64| distance.max(settings.min_distance).max(settings.precision);
        let (from, to) = (size(self.distance), size(self.on(span)));
        // Close to the logarithm of their ratio.
        let zoom = ((from - to).abs() - settings.noise()).max(0.0) / (from * to).sqrt();
        let aside = self.boom.pivot().distance(span.boom.pivot()) / to.max(2.0 * settings.min_distance);
        zoom.hypot(aside) - GENTLE_PUSH * dt
    }

    pub fn is_in_line_with(&self, span: &Span, settings: &Settings) -> bool {
        self.boom.pivot().distance(span.boom.pivot()) <= settings.noise() && self.distance >= span.nearest
    }

    /// Whether the camera may stand where `solve`, the sweep from the target, does not reach.
    pub fn may_leave(&self, solve: &Span, settings: &Settings) -> bool {
        solve.verdict == Verdict::Clear && settings.occlusion_grace_seconds > 0.0 && self.boom.face_on_pivot().is_some()
    }

    pub fn viewpoint(&self) -> DVec3 {
        self.boom.viewpoint(self.distance)
    }
}

/// Whether a camera at `distance` sees the head directly, and more than a sliver of it.
pub(super) fn sees_head(probe: &mut Probe, boom: &Boom, distance: f64) -> bool {
    let place = boom.viewpoint(distance);
    probe.view_of(boom, place) == Ok(None) && probe.sees_width(boom, place)
}

/// The same for a place on a span that was swept from the target. The middle and the end are in sight already.
pub(super) fn is_seen_on(probe: &mut Probe, span: &Span, distance: f64) -> bool {
    let is_known = span.boom.shoulder == DVec3::ZERO || distance >= span.farthest || span.verdict != Verdict::Clear;
    is_known || !matches!(probe.view_of(&span.boom, span.boom.viewpoint(distance)), Ok(Some(_)))
}
