//! The near face's sweep along the boom.

use super::span::Span;
use crate::boom::Boom;
use crate::geometry::BoxCast;
use crate::physics::Abilities;
use crate::probe::Probe;
use crate::sweep::{Detail, Stuck};

/// Sweeps the face outward from `from`. The caller answers for how it got there.
pub(crate) fn outward(probe: &mut Probe, boom: &Boom, from: f64, detail: Detail) -> Result<Span, Stuck> {
    let reach = probe.sweep(&boom.travel(from, boom.wanted), detail.after(from))?;
    let farthest = reach.blocker.map_or(boom.wanted, |_| from + reach.distance);
    let span = Span { blocker: reach.blocker, ..Span::clear(boom, from, farthest) };
    if probe.settings.keep_eye_clear { clear_the_eye(probe, span) } else { Ok(span) }
}

/// As [`outward`], from a place that may well be taken. One overlap rules that out, where a sweep takes several.
pub(crate) fn outward_if_free(probe: &mut Probe, boom: &Boom, from: f64, detail: Detail) -> Option<Span> {
    let may_be_free = probe.has(Abilities::EXACT_CAST) || probe.overlap_box(&boom.face(from)) == Ok(None);
    may_be_free.then(|| outward(probe, boom, from, detail).ok())?
}

/// Sweeps the eye over the part of its way that the face has not covered.
fn clear_the_eye(probe: &mut Probe, mut span: Span) -> Result<Span, Stuck> {
    let boom = &span.boom;
    let from = boom.face_on_pivot().map_or(0.0, |lead| (span.farthest - lead).max(0.0));
    let cast = BoxCast { shape: boom.point(boom.eye(from)), direction: boom.direction, length: span.farthest - from };
    let reach = probe.sweep(&cast, Detail::FULL)?;
    if reach.blocker.is_some() {
        (span.farthest, span.blocker) = (from + reach.distance, reach.blocker);
    }
    if span.farthest < span.nearest {
        probe.require_passage(&boom.travel(span.nearest, span.farthest))?;
        span.nearest = span.farthest;
    }
    Ok(span)
}
