//! Collision is not occlusion: while the face itself is free, the camera may stay where it is.

use glam::DVec3;

use crate::boom::Boom;
use crate::geometry::{BoxCast, Ray};
use crate::physics::ColliderId;
use crate::probe::Probe;
use crate::solve::span::Span;
use crate::solve::{Aim, face, recovery};
use crate::sweep::Detail;

/// What staying behind something rests on.
#[derive(Clone, Copy, Debug)]
pub(super) struct Grace {
    /// The middle of the face on the last clear frame.
    pub last_face: DVec3,
    /// What would be left after this frame. Negative once it has run out.
    pub seconds_left: f64,
}

/// A place near `aim` for a camera that `swept`, the sweep from the target, no longer reaches.
/// With it comes the occluder, if the target cannot be seen from there.
#[cold]
pub(super) fn stay(probe: &mut Probe, swept: &Span, aim: Aim, grace: Grace) -> Option<(Span, Option<ColliderId>)> {
    let boom = &swept.boom;
    // After a step aside, the boom is no longer the line of sight.
    let lead = boom.face_on_pivot().filter(|_| boom.aside == DVec3::ZERO)?;
    let line = BoxCast { shape: boom.speck(boom.pivot()), direction: boom.direction, length: aim.distance };
    let sight = probe.sweep(&line, Detail::FULL).ok()?;
    let (span, occluder) = match in_sight(probe, boom, aim, sight.distance) {
        Some(span) => (span, None),
        None => (behind_occluder(probe, boom, aim, sight.distance + lead, grace)?, Some(sight.blocker?)),
    };
    Some((Span { shoulder_blocker: swept.shoulder_blocker, ..span }, occluder))
}

/// Something is beside the line of sight, which is free for `sight`. The largest face that fits wins.
fn in_sight(probe: &mut Probe, boom: &Boom, aim: Aim, sight: f64) -> Option<Span> {
    let smallest = boom.smallest_near(probe.settings);
    recovery::nears_above(smallest, boom.lens.near).chain([smallest]).find_map(|near| {
        let boom = boom.with_near(near);
        let lead = boom.face_on_pivot()?;
        [aim.distance - aim.spare, aim.distance]
            .into_iter()
            .filter(|from| (lead..=lead + sight).contains(from))
            .find_map(|from| face::outward(probe, &boom, from, aim.detail()).ok())
    })
}

/// The target is hidden from every distance past `visible`.
fn behind_occluder(probe: &mut Probe, boom: &Boom, aim: Aim, visible: f64, grace: Grace) -> Option<Span> {
    let settings = probe.settings;
    let lead = boom.face_on_pivot()?;
    if grace.seconds_left < 0.0
        || aim.distance <= visible
        || !is_narrow(probe, boom, visible - lead, aim.distance - lead)
    {
        return None;
    }
    // Gliding up to the occluder as time runs out leaves only its own thickness to jump.
    let must_glide = aim.distance - visible > settings.glide_speed * grace.seconds_left;
    let distances = [(!must_glide).then_some(aim.distance), Some(aim.distance - aim.spare)];
    distances.into_iter().flatten().filter(|&distance| distance > visible).find_map(|distance| {
        let shape = boom.face(distance);
        let moved = Ray::between(shape.center, grace.last_face, settings.precision / 1000.0);
        probe
            .require_passage(&moved.map_or(boom.travel(distance, distance), |line| BoxCast::along(shape, &line)))
            .ok()?;
        if settings.keep_eye_clear {
            let shape = boom.speck(boom.eye(distance - lead));
            probe.require_passage(&BoxCast { shape, direction: boom.direction, length: lead }).ok()?;
        }
        Some(Span::clear(boom, distance, distance))
    })
}

/// Whether one can see past both sides of what stands `at` along the boom, with the face at `depth`.
pub(super) fn is_narrow(probe: &mut Probe, boom: &Boom, at: f64, depth: f64) -> bool {
    let width = probe.settings.occluder_width;
    // `at` may fall short of the surface by a skin, and by several where the boom grazes it.
    let beyond = (2.0 * width).max(20.0 * (boom.skin + probe.settings.precision)).min(depth - at);
    let mut sees_past = |side: DVec3| {
        let direction = (boom.direction * at + side * width).normalize_or(boom.direction);
        probe.sees_all_of(&BoxCast { shape: boom.speck(boom.pivot()), direction, length: at.hypot(width) + beyond })
    };
    // Left and right for a pole, above and below for a railing.
    boom.axes[..2].iter().any(|&axis| sees_past(axis) && sees_past(-axis))
}
