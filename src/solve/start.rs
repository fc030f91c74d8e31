//! A free place to start from, for a target that lies on a surface.

use glam::DVec3;

use crate::boom::Boom;
use crate::geometry::{OrientedBox, Ray};
use crate::probe::Probe;
use crate::settings::Settings;

/// How far the start moves, in clearances: past the corner of that cube, on a slope too.
const LIFT_IN_CLEARANCES: f64 = 2.5;

/// The room that a start needs: a cube round the target that holds the smallest face.
pub(crate) fn clearance(boom: &Boom, settings: &Settings) -> OrientedBox {
    let near = settings.min_near.min(boom.lens.near.abs());
    let face = if boom.lens.orthographic { near } else { boom.with_near(near).half_size().max_element() };
    let half = face.min(2.0 * near) + boom.skin.min(settings.thin_skin());
    OrientedBox { half_extents: DVec3::splat(half), ..boom.point(boom.target) }
}

/// From the target to a free place beside it, on its own side of whatever it touches.
pub(crate) fn lift(probe: &mut Probe, boom: &Boom) -> Option<DVec3> {
    let settings = probe.settings;
    let room = clearance(boom, settings);
    let ways = [boom.vertical, boom.direction, boom.axes[0]];
    let mut out_of_a_solid = None;
    for way in ways.into_iter().chain(ways.map(|way| -way)) {
        let lift = way * room.half_extents.x * LIFT_IN_CLEARANCES;
        if probe.overlap_box(&room.moved(lift)).ok()?.is_none() {
            if !is_walled_off(probe, boom.target + lift, boom.target) {
                return Some(lift);
            }
            out_of_a_solid.get_or_insert(lift);
        }
    }
    // A target that has sunk into a solid sees no place at all.
    let target = OrientedBox { half_extents: DVec3::splat(settings.slack()), ..room };
    out_of_a_solid.filter(|_| matches!(probe.overlap_box(&target), Ok(Some(_))))
}

/// Whether a surface lies between a place and the target. One that the target lies on does not count.
pub(crate) fn is_walled_off(probe: &mut Probe, place: DVec3, target: DVec3) -> bool {
    let margin = probe.settings.noise();
    let line = Ray::between(place, target, 2.0 * margin);
    line.is_some_and(|line| !probe.looks_free(&Ray { length: line.length - margin, ..line }))
}
