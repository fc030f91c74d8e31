//! The two approximate methods, for hosts that only have rays.

use glam::DVec3;

use super::span::Span;
use crate::boom::Boom;
use crate::geometry::Ray;
use crate::physics::QueryFailed;
use crate::placement::{Notes, Verdict};
use crate::probe::Probe;
use crate::settings::BelowMinimum;

/// The eye goes where a ray along the boom hits.
pub(crate) fn one(probe: &mut Probe, boom: &Boom) -> Result<Span, QueryFailed> {
    let mut span = to_shoulder(probe, boom, probe.settings.skin)?;
    shorten(probe, &mut span, DVec3::ZERO, 0.0)?;
    Ok(span)
}

/// One ray from each corner of the face, parallel to the boom. The shortest wins.
pub(crate) fn four(probe: &mut Probe, boom: &Boom) -> Result<Span, QueryFailed> {
    let settings = probe.settings;
    let clearance = boom.shoulder.try_normalize().map_or(0.0, |side| boom.face(0.0).reach_along(side));
    let mut span = to_shoulder(probe, boom, clearance + settings.ray_padding + settings.slack())?;
    let start = |boom: &Boom| match settings.below_minimum {
        BelowMinimum::Hold => settings.min_distance.min(boom.wanted),
        BelowMinimum::ComeCloser => boom.start().0,
    };
    // Fitting the lens takes four rays of its own, and the eye may take one more.
    if boom.smallest_near(settings) < boom.lens.near && probe.used + 9 <= probe.cap {
        span.boom = fit_lens(probe, &span.boom, start(boom))?;
    }
    let from = start(&span.boom);
    span.nearest = from;
    for corner in corners(&span.boom, settings.skin + settings.ray_padding) {
        shorten(probe, &mut span, corner, from)?;
    }
    if settings.keep_eye_clear {
        shorten(probe, &mut span, DVec3::ZERO, 0.0)?;
        span.nearest = span.nearest.min(span.farthest);
    }
    Ok(span)
}

/// The face's corners as offsets from the eye.
fn corners(boom: &Boom, padding: f64) -> [DVec3; 4] {
    let middle = boom.face(0.0).center - boom.eye(0.0);
    let half = boom.half_size() + padding;
    let (across, up) = (boom.axes[0] * half.x, boom.axes[1] * half.y);
    [middle + across + up, middle - across + up, middle - across - up, middle + across - up]
}

fn to_shoulder(probe: &mut Probe, boom: &Boom, clearance: f64) -> Result<Span, QueryFailed> {
    let mut span = Span { verdict: Verdict::Approximate, ..Span::clear(boom, 0.0, boom.wanted) };
    if let Some(offset) = Ray::between(DVec3::ZERO, boom.shoulder, probe.settings.precision)
        && let Some(hit) = probe.cast_ray(&Ray { origin: boom.target, length: offset.length + clearance, ..offset })?
    {
        span.boom.shoulder = offset.at((hit.distance - clearance).max(0.0));
        span.shoulder_blocker = Some(hit.collider);
    }
    Ok(span)
}

/// Limits the span by the path of a point at `offset` from the eye.
fn shorten(probe: &mut Probe, span: &mut Span, offset: DVec3, from: f64) -> Result<(), QueryFailed> {
    let (boom, skin) = (&span.boom, probe.settings.skin);
    if from >= boom.wanted {
        return Ok(());
    }
    let ray = Ray { origin: boom.eye(from) + offset, direction: boom.direction, length: boom.wanted - from + skin };
    if let Some(hit) = probe.cast_ray(&ray)? {
        let distance = from + (hit.distance - skin).max(0.0);
        if distance < span.farthest {
            (span.farthest, span.blocker) = (distance, Some(hit.collider));
        }
    }
    Ok(())
}

/// A ray that starts behind a wall never sees it, so the corners are first reached from the middle.
fn fit_lens(probe: &mut Probe, boom: &Boom, start: f64) -> Result<Boom, QueryFailed> {
    let settings = probe.settings;
    let hub = boom.face(start).center;
    for corner in corners(boom, settings.skin + settings.ray_padding) {
        if let Some(spoke) = Ray::between(hub, boom.eye(start) + corner, settings.precision)
            && probe.cast_ray(&spoke)?.is_some()
        {
            probe.notes |= Notes::TIGHT_START;
            return Ok(boom.with_near(boom.smallest_near(settings)));
        }
    }
    Ok(*boom)
}
