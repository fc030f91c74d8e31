//! Offsets that are swept but never eased: shake, and the move to a surface's side.

use glam::DVec3;

use super::orthographic;
use super::span::Span;
use crate::boom::Boom;
use crate::geometry::{BoxCast, Ray};
use crate::placement::Verdict;
use crate::probe::Probe;
use crate::surface::Surface;
use crate::sweep::Detail;

/// The shares of the swept shake that are tried, until the target stays in sight.
const SHARES: [f64; 4] = [1.0, 0.75, 0.5, 0.25];

/// As much of `shake` as a camera at `distance` has room for.
pub(super) fn shake(probe: &mut Probe, span: &Span, distance: f64, shake: DVec3, surface: &Surface) -> DVec3 {
    let (settings, boom) = (probe.settings, &span.boom);
    let into_surface = -shake.dot(surface.normal) - surface.clearance(&boom.face(distance)).max(0.0);
    let shake = shake + surface.normal * into_surface.max(0.0);
    let Some(line) = Ray::between(DVec3::ZERO, shake, settings.negligible()) else { return DVec3::ZERO };
    let length = probe.optionally(probe.left(), |probe| {
        let room = room(probe, span, distance, &line)?;
        let is_swept = span.verdict == Verdict::Clear && !orthographic::is_too_large_to_sweep(boom, settings);
        if !is_swept || span.occluder.is_some() {
            return Some(room);
        }
        let mut lengths = SHARES.into_iter().map(|share| share * room);
        lengths.find(|length| probe.view_of(boom, boom.viewpoint(distance) + line.at(*length)) == Ok(None))
    });
    line.at(length.unwrap_or(0.0))
}

/// The span moved along the surface's normal, so that the face at `distance` is on its side. `None` if it is already.
pub(super) fn to_surface(probe: &mut Probe, span: &Span, distance: f64, surface: &Surface) -> Option<Span> {
    let (settings, boom) = (probe.settings, &span.boom);
    Ray::between(DVec3::ZERO, surface.raise(boom, distance), settings.negligible())?;
    // Under a low roof, the middle of the face may fit where the whole does not.
    let small = boom.with_near(boom.smallest_near(settings));
    let small = Boom { aside: boom.aside + boom.face(0.0).center - small.face(0.0).center, ..small };
    let mut moved = *span;
    for boom in [boom, &small] {
        let (raise, from) = (surface.raise(boom, distance), Span { boom: *boom, ..*span });
        let Some(line) = Ray::between(DVec3::ZERO, raise, settings.negligible()) else { return Some(from) };
        let room = room(probe, &from, distance, &line).unwrap_or(0.0);
        moved.boom = Boom { aside: boom.aside + line.at(room), ..*boom };
        if room >= line.length {
            return Some(moved);
        }
    }
    Some(Span { verdict: Verdict::NoClearPlace, ..moved })
}

/// How far the face at `distance` can move by `line`.
fn room(probe: &mut Probe, span: &Span, distance: f64, line: &Ray) -> Option<f64> {
    let (boom, face) = (&span.boom, span.boom.face(distance));
    match span.verdict {
        Verdict::NoClearPlace => None,
        Verdict::Approximate => {
            let reach = face.reach_along(line.direction);
            let hit = probe.cast_ray(&Ray { origin: face.center, length: line.length + reach, ..*line }).ok()?;
            Some(hit.map_or(line.length, |hit| (hit.distance - reach).max(0.0)))
        }
        Verdict::Clear => {
            let room = probe.sweep(&BoxCast::along(face, line), Detail::FULL).ok()?.distance;
            if !probe.settings.keep_eye_clear {
                return Some(room);
            }
            let eye = BoxCast::along(boom.point(boom.eye(distance)), &Ray { length: room, ..*line });
            Some(probe.sweep(&eye, Detail::FULL).ok()?.distance)
        }
    }
}
