//! The placement that is made from a proven span.

use glam::DVec3;

use super::offset;
use super::span::Span;
use crate::body;
use crate::boom::Boom;
use crate::occluders::{Occluder, Occluders};
use crate::placement::{Notes, Placement, Verdict};
use crate::probe::Probe;
use crate::request::Request;
use crate::settings::BelowMinimum;
use crate::surface::Surface;

/// The result for a camera at `distance` on `span`, clear of the surface and with as much shake as fits.
pub(crate) fn place(probe: &mut Probe, span: &Span, mut distance: f64, asked: &Boom, request: &Request) -> Placement {
    let (settings, surface) = (probe.settings, Surface::of(request));
    if settings.below_minimum == BelowMinimum::Hold {
        distance = distance.max(settings.min_distance.min(span.boom.wanted));
    }
    let held = distance > span.farthest;
    let raised = offset::to_surface(probe, span, distance, &surface);
    let drawn = raised.as_ref().unwrap_or(span);
    let is_shaken = !held && request.shake != DVec3::ZERO;
    let shake = if is_shaken { offset::shake(probe, drawn, distance, request.shake, &surface) } else { DVec3::ZERO };
    let Boom { target, shoulder, lift, wanted, axes: [_, up, back], lens, .. } = drawn.boom;
    let eye = drawn.boom.eye(distance) + shake;
    let is_at_surface = raised.is_some() || surface.raise(asked, asked.wanted) != DVec3::ZERO;
    Placement {
        eye,
        near: lens.near,
        // A boom whose start or end has moved is measured as a share of the one that was asked for.
        distance: if wanted == asked.wanted {
            distance
        } else {
            distance / wanted.max(settings.negligible()) * asked.wanted
        },
        shoulder,
        fade: body::fade(settings, asked, distance, eye, eye - back * lens.near),
        verdict: if held { Verdict::NoClearPlace } else { drawn.verdict },
        notes: probe.notes
            | Notes::BLOCKED.when(span.blocker.is_some())
            | Notes::SHOULDER_BLOCKED.when(span.shoulder_blocker.is_some())
            | Notes::SMALLER_NEAR.when(lens.near < asked.lens.near)
            | Notes::STEPPED_ASIDE.when(span.boom.aside != DVec3::ZERO)
            | Notes::BELOW_MINIMUM.when(distance < settings.min_distance)
            | Notes::HELD_AT_MINIMUM.when(held)
            | Notes::OCCLUDED.when(span.occluder.is_some())
            | Notes::START_MOVED.when(lift != DVec3::ZERO)
            | Notes::AT_SURFACE.when(is_at_surface),
        blocker: span.blocker.or(span.shoulder_blocker).unwrap_or(0),
        occluder: span.occluder.unwrap_or(0),
        queries: probe.used,
        forward: -back,
        up,
        swapped: false,
        occluders: Occluders::default(),
        aim_origin: eye - back * (eye - target).dot(back).max(0.0),
        passing: Occluder::default(),
    }
}
