//! The near face's way from the target: to the shoulder, then out along the boom.

use glam::DVec3;

use super::aim::Aim;
use super::span::Span;
use super::{face, shoulder};
use crate::boom::Boom;
use crate::geometry::{BoxCast, Ray};
use crate::physics::Abilities;
use crate::probe::Probe;
use crate::sweep::{Detail, Stuck, cover};

/// Sweeps the face the whole way from the target.
pub(crate) fn from_target(probe: &mut Probe, boom: &Boom, aim: Aim) -> Result<Span, Stuck> {
    let settings = probe.settings;
    let (start, holds_target) = boom.start();
    if holds_target && boom.shoulder == DVec3::ZERO {
        return face::outward(probe, boom, start, aim.detail);
    }
    let at_target = boom.face(start).moved(-boom.shoulder);
    if !holds_target && let Some(link) = Ray::between(boom.target, at_target.center, settings.negligible()) {
        probe.require_passage(&BoxCast::along(boom.point(boom.target), &link))?;
    }
    let Some(offset) = Ray::between(DVec3::ZERO, boom.shoulder, settings.negligible()) else {
        return face::outward(probe, boom, start, aim.detail);
    };
    let reach = probe.sweep(&BoxCast::along(at_target, &offset), Detail::FULL)?;
    // The boom may run along the wall that stops the shoulder, and must not start on it.
    let shoulder = reach.blocker.map_or(boom.shoulder, |_| offset.at((reach.distance - settings.slack()).max(0.0)));
    let span = shoulder::outward(probe, &Boom { shoulder, ..*boom }, aim)?;
    Ok(Span { shoulder_blocker: reach.blocker.or(span.shoulder_blocker), ..span })
}

/// The whole boom, if one overlap shows that nothing is near a shoulder's way or its view of the head.
pub(super) fn in_the_open(probe: &mut Probe, boom: &Boom) -> Option<Span> {
    let (start, holds_target) = boom.start();
    let is_worth_trying =
        probe.has(Abilities::EXACT_OVERLAP) && !probe.expects_contact && !probe.settings.keep_eye_clear;
    if !(is_worth_trying && holds_target) {
        return None;
    }
    let mut path = cover::bound(&boom.travel(start, boom.wanted));
    path.half_extents += DVec3::new(1.0, 1.0, 0.0) * (probe.head_radius() - boom.half_size().y).max(0.0);
    let all = path.stretched(path.local(-boom.shoulder));
    let is_free = probe.optionally(1, |probe| probe.overlap_box(&all)) == Ok(None);
    is_free.then(|| Span::clear(boom, start, boom.wanted))
}
