//! The law of inside: the boom starts on the character's side of every wall, even while the target does not.
//!
//! The start is swept toward the target from a seed, a point that is known to be inside. The game may name one
//! (`body_offset`). Otherwise the seed lies away from the walls that were near on the last frame. It travels with
//! the target, so it is right in a moving room too.

use glam::DVec3;

use crate::boom::Boom;
use crate::geometry::{OrientedBox, Ray};
use crate::probe::Probe;
use crate::solve::start;

/// Metres by which a target may sink into a surface and keep its side. Deeper, it has gone through.
const DEEPEST: f64 = 0.2;
/// Metres within which a wall is noted: that depth, measured along an axis that meets the wall at a slant.
const NEAR: f64 = 0.35;

#[derive(Clone, Copy, Debug)]
pub(super) struct Inside {
    /// The target at the last update, with or without time. `None` before the first.
    target: Option<DVec3>,
    /// From the target to the boom's start.
    lift: DVec3,
    /// The sum of the axes that led away from a near wall.
    away: DVec3,
    /// The direction of the last step, if a near wall was behind it. Such a wall may be following.
    followed: DVec3,
}

impl Inside {
    pub const UNKNOWN: Self = Self { target: None, lift: DVec3::ZERO, away: DVec3::ZERO, followed: DVec3::ZERO };

    pub fn shift(&mut self, offset: DVec3) {
        self.target = self.target.map(|target| target + offset);
    }

    /// From the target to the boom's start. The host says that the surroundings have moved by `carried`.
    pub fn follow(&mut self, probe: &mut Probe, boom: &Boom, body_offset: DVec3, carried: DVec3) -> DVec3 {
        let step = self.target.replace(boom.target).map(|last| boom.target - last - carried);
        let has_moved = step.is_none_or(|step| step.length() > probe.settings.negligible());
        let step = step.unwrap_or_default();
        if body_offset != DVec3::ZERO {
            let lift = start::from_body(probe, boom, body_offset).unwrap_or(self.lift);
            *self = Self { target: self.target, lift, ..Self::UNKNOWN };
        } else if has_moved || self.away != DVec3::ZERO || self.lift != DVec3::ZERO {
            let settings = probe.settings;
            let reach = (settings.metres(DEEPEST) + step.length() / 2.0).min(settings.metres(NEAR));
            match probe.overlap_box(&cube(boom, reach)) {
                Ok(None) => *self = Self { target: self.target, ..Self::UNKNOWN },
                Ok(Some(_)) => self.near_a_wall(probe, boom, step, has_moved),
                Err(_) => {}
            }
        }
        self.lift
    }

    fn near_a_wall(&mut self, probe: &mut Probe, boom: &Boom, step: DVec3, has_moved: bool) {
        let lift = self.swept(probe, boom, step).unwrap_or(self.lift);
        self.lift = lift + start::off_a_surface(probe, &boom.lifted(lift)).unwrap_or_default();
        // A still target keeps its seed, so its start cannot waver.
        if has_moved && probe.left() > 6 {
            let (origin, length) = (boom.target + self.lift, probe.settings.metres(NEAR));
            let mut is_near = |direction| !probe.looks_free(&Ray { origin, direction, length });
            let ways = axes(boom).into_iter().flat_map(|axis| [axis, -axis]);
            self.away = -ways.filter(|way| is_near(*way)).sum::<DVec3>();
            self.followed = step.try_normalize().filter(|ahead| is_near(-*ahead)).unwrap_or_default();
        }
    }

    /// The lift from the best seed that there is. `None` if the host does not answer.
    fn swept(&self, probe: &mut Probe, boom: &Boom, step: DVec3) -> Option<DVec3> {
        let settings = probe.settings;
        let (near, margin) = (settings.metres(NEAR), start::margin(boom, settings));
        let sunk = axes(boom).map(|axis| axis.dot(self.lift).abs()).into_iter().fold(0.0, f64::max);
        let seed = |deeper: f64| self.away * ((sunk + deeper).min(near) + margin);
        let beyond = self.away.length() * margin;
        let last = self.lift - step;

        // In a still room, the last start vouches for a seed that it can see.
        let far = seed(step.length() + margin);
        let path = Ray::between(boom.target + last, boom.target + far, settings.negligible());
        if self.away != DVec3::ZERO && path.is_none_or(|path| probe.looks_free(&path)) {
            return start::from_seed(probe, boom, far, beyond);
        }
        // A wall between the last start and the target was crossed, unless it was behind the target already.
        if self.followed.dot(step) <= step.length() / 2.0 {
            let lift = start::from_seed(probe, boom, last, margin)?;
            let touches = |probe: &mut Probe| probe.overlap_box(&cube(boom, settings.metres(DEEPEST))) != Ok(None);
            if lift == DVec3::ZERO || (lift.length() <= near && touches(probe)) {
                return Some(lift);
            }
        }
        start::from_seed(probe, boom, seed(margin), beyond)
    }
}

/// Fixed in the world, so that turning the view changes nothing.
fn axes(boom: &Boom) -> [DVec3; 3] {
    let level = boom.vertical.any_orthonormal_vector();
    [level, boom.vertical.cross(level), boom.vertical]
}

fn cube(boom: &Boom, half: f64) -> OrientedBox {
    OrientedBox { center: boom.target, axes: axes(boom), half_extents: DVec3::splat(half) }
}
