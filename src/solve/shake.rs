//! The offset that is swept but never eased: shake, recoil and a rig's own lag.

use glam::DVec3;

use super::orthographic;
use super::span::Span;
use crate::geometry::{BoxCast, Ray};
use crate::placement::Verdict;
use crate::probe::Probe;
use crate::sweep::Detail;

/// The shares of the swept offset that are tried, until the target stays in sight.
const SHARES: [f64; 4] = [1.0, 0.75, 0.5, 0.25];

/// As much of `shake` as a camera at `distance` has room for.
pub(crate) fn sweep(probe: &mut Probe, span: &Span, distance: f64, shake: DVec3) -> DVec3 {
    let settings = probe.settings;
    let Some(line) = Ray::between(DVec3::ZERO, shake, settings.negligible()) else { return DVec3::ZERO };
    let (boom, face) = (&span.boom, span.boom.face(distance));
    let length = probe.optionally(probe.left(), |probe| match span.verdict {
        Verdict::NoClearPlace => None,
        Verdict::Approximate => {
            let reach = face.reach_along(line.direction);
            let hit = probe.cast_ray(&Ray { origin: face.center, length: line.length + reach, ..line }).ok()?;
            Some(hit.map_or(line.length, |hit| (hit.distance - reach).max(0.0)))
        }
        Verdict::Clear => {
            let mut room = probe.sweep(&BoxCast::along(face, &line), Detail::FULL).ok()?.distance;
            if settings.keep_eye_clear {
                let eye = BoxCast::along(boom.point(boom.eye(distance)), &Ray { length: room, ..line });
                room = probe.sweep(&eye, Detail::FULL).ok()?.distance;
            }
            if span.occluder.is_some() || orthographic::is_too_large_to_sweep(boom, settings) {
                return Some(room);
            }
            let mut lengths = SHARES.into_iter().map(|share| share * room);
            lengths.find(|length| {
                probe.view_of(boom, boom.viewpoint(distance) + line.at(*length)).is_ok_and(|view| view.is_none())
            })
        }
    });
    line.at(length.unwrap_or(0.0))
}
