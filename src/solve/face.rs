//! The near face's way from the target: to the shoulder, then out along the boom.

use glam::DVec3;

use super::span::Span;
use crate::boom::Boom;
use crate::geometry::{BoxCast, Ray};
use crate::probe::Probe;
use crate::sweep::{Detail, Stuck};

/// Sweeps the face the whole way from the target.
pub(crate) fn from_target(probe: &mut Probe, boom: &Boom, detail: Detail) -> Result<Span, Stuck> {
    match boom.start() {
        (start, true) if boom.shoulder == DVec3::ZERO => outward(probe, boom, start, detail),
        (start, holds_target) => by_the_shoulder(probe, boom, start, holds_target, detail),
    }
}

fn by_the_shoulder(
    probe: &mut Probe,
    boom: &Boom,
    start: f64,
    holds_target: bool,
    detail: Detail,
) -> Result<Span, Stuck> {
    let precision = probe.settings.precision;
    let at_target = boom.face(start).moved(-boom.shoulder);
    if !holds_target && let Some(link) = Ray::between(boom.target, at_target.center, precision / 1000.0) {
        probe.require_passage(&BoxCast::along(boom.speck(boom.target), &link))?;
    }
    let Some(offset) = Ray::between(DVec3::ZERO, boom.shoulder, precision / 1000.0) else {
        return outward(probe, boom, start, detail);
    };
    let reach = probe.sweep(&BoxCast::along(at_target, &offset), Detail::FULL)?;
    let shoulder = reach.blocker.map_or(boom.shoulder, |_| {
        // The boom may run along the wall that stops the shoulder, and must not start on it.
        let room = (reach.distance - precision / 2.0).max(0.0);
        // A contact is known only to the precision, and a still camera must not chase that noise.
        offset.at(boom.shoulder_rest.filter(|rest| (*rest..rest + 2.0 * precision).contains(&room)).unwrap_or(room))
    });
    let span = outward(probe, &Boom { shoulder, ..*boom }, start, detail)?;
    Ok(Span { shoulder_blocker: reach.blocker, ..span })
}

/// Sweeps the face outward from `from`. The caller answers for how it got there.
pub(crate) fn outward(probe: &mut Probe, boom: &Boom, from: f64, detail: Detail) -> Result<Span, Stuck> {
    let reach = probe.sweep(&boom.travel(from, boom.wanted), detail.after(from))?;
    let farthest = reach.blocker.map_or(boom.wanted, |_| from + reach.distance);
    let span = Span { blocker: reach.blocker, ..Span::clear(boom, from, farthest) };
    if probe.settings.keep_eye_clear { clear_the_eye(probe, span) } else { Ok(span) }
}

/// Sweeps the eye over the part of its way that the face has not covered.
fn clear_the_eye(probe: &mut Probe, mut span: Span) -> Result<Span, Stuck> {
    let boom = &span.boom;
    let from = boom.face_on_pivot().map_or(0.0, |lead| (span.farthest - lead).max(0.0));
    let cast = BoxCast { shape: boom.speck(boom.eye(from)), direction: boom.direction, length: span.farthest - from };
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
