//! A free place for the boom to start from, for a target that is on a surface or has gone into one.

use glam::DVec3;

use crate::boom::Boom;
use crate::geometry::{OrientedBox, Ray};
use crate::probe::Probe;
use crate::settings::Settings;
use crate::sweep::{Detail, Stuck};

/// How far the start moves, in clearances: past the corner of that cube, on a slope too.
const LIFT_IN_CLEARANCES: f64 = 2.5;

/// The room that a start needs: a cube round the target that holds the smallest face.
fn clearance(boom: &Boom, settings: &Settings) -> OrientedBox {
    let near = settings.min_near.min(boom.lens.near.abs());
    let face = if boom.lens.orthographic { near } else { boom.with_near(near).half_size().max_element() };
    let half = face.min(2.0 * near) + boom.skin.min(settings.thin_skin());
    OrientedBox { half_extents: DVec3::splat(half), ..boom.point(boom.target) }
}

/// How far a moved start stays from the surface.
pub(crate) fn margin(boom: &Boom, settings: &Settings) -> f64 {
    clearance(boom, settings).half_extents.x * LIFT_IN_CLEARANCES
}

/// From the target to the nearest place that can be reached from the body. `None` if the host does not answer.
pub(crate) fn from_body(probe: &mut Probe, boom: &Boom, body_offset: DVec3) -> Option<DVec3> {
    let lift = from_seed(probe, boom, body_offset, margin(boom, probe.settings))?;
    let is_moved = lift != DVec3::ZERO;
    Some(lift + is_moved.then(|| off_a_surface(probe, &boom.lifted(lift))).flatten().unwrap_or_default())
}

/// Sweeps a point from the offset `seed` to the target, and stops `margin` before anything. Gives its offset then.
pub(crate) fn from_seed(probe: &mut Probe, boom: &Boom, seed: DVec3, margin: f64) -> Option<DVec3> {
    let settings = probe.settings;
    let Some(way) = Ray::between(boom.target + seed, boom.target, settings.negligible()) else {
        return Some(DVec3::ZERO);
    };
    match probe.sweep(&Ray { length: way.length + margin, ..way }.as_box(settings.slack()), Detail::FULL) {
        Ok(reach) if reach.blocker.is_some() => Some(seed + way.direction * (reach.distance - margin).max(0.0)),
        // A seed that is in a wall itself says nothing.
        Ok(_) | Err(Stuck::Touching(_)) => Some(DVec3::ZERO),
        Err(Stuck::Unanswered) => None,
    }
}

/// From a target with no clearance to a free place beside it, on its own side of whatever it touches.
pub(crate) fn off_a_surface(probe: &mut Probe, boom: &Boom) -> Option<DVec3> {
    let settings = probe.settings;
    let room = clearance(boom, settings);
    probe.overlap_box(&room).ok()??;
    let ways = [boom.vertical, boom.direction, boom.axes[0]];
    let mut out_of_a_solid = None;
    for way in ways.into_iter().chain(ways.map(|way| -way)) {
        let lift = way * margin(boom, settings);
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
fn is_walled_off(probe: &mut Probe, place: DVec3, target: DVec3) -> bool {
    let margin = probe.settings.noise();
    let line = Ray::between(place, target, 2.0 * margin);
    line.is_some_and(|line| !probe.looks_free(&Ray { length: line.length - margin, ..line }))
}
