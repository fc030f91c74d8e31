//! Keeps the boom's start on the side that the target came from, while the target is on or in a surface.

use glam::DVec3;

use super::tuning::TUNING;
use crate::boom::Boom;
use crate::geometry::{BoxCast, Ray};
use crate::probe::Probe;
use crate::solve::start;
use crate::sweep::{Detail, cover};

#[derive(Clone, Copy, Debug)]
pub(super) struct Anchor {
    /// The target at the last update, with or without time.
    target: DVec3,
    /// From the target to the boom's start.
    pub lift: DVec3,
    /// Whether the target has crossed a surface, and does not merely lie on it.
    has_sunk: bool,
}

impl Anchor {
    pub fn at(target: DVec3, lift: DVec3) -> Self {
        Self { target, lift, has_sunk: false }
    }

    pub fn shift(&mut self, offset: DVec3) {
        self.target += offset;
    }

    /// Follows the target, whose surroundings have moved by `carried`.
    pub fn follow(&mut self, probe: &mut Probe, boom: &Boom, carried: DVec3) {
        let settings = probe.settings;
        let back = self.target + carried - boom.target;
        self.target = boom.target;
        let outside = match self.lift.try_normalize() {
            None => back,
            Some(way) if self.has_sunk => self.lift + way * back.dot(way).max(0.0),
            Some(_) => self.lift,
        };
        let outside = outside.clamp_length_max(settings.metres(TUNING.deepest_sinking));
        let Some(way_in) = Ray::between(outside, DVec3::ZERO, settings.negligible()) else { return };
        let path = BoxCast::along(start::clearance(boom, settings).moved(outside), &way_in);
        match probe.overlap_box(&cover::bound(&path)) {
            Ok(None) => *self = Self::at(boom.target, DVec3::ZERO),
            Ok(Some(_)) => self.stay_outside(probe, boom, &path),
            Err(_) => {}
        }
    }

    /// Something is near `path`, which leads from a place that was free to the target.
    fn stay_outside(&mut self, probe: &mut Probe, boom: &Boom, path: &BoxCast) {
        let lies_on_it = self.lift != DVec3::ZERO && !self.has_sunk;
        if lies_on_it && probe.overlap_box(&path.shape) == Ok(None) {
            return;
        }
        if start::is_walled_off(probe, path.shape.center, boom.target)
            && let Ok(reach) = probe.sweep(path, Detail::ANYWHERE)
        {
            // Short of the contact, so that the same place tests as free on the next frame.
            let lift = path.at(reach.distance / 2.0).center - boom.target;
            self.lift = if self.has_sunk { path.shape.center - boom.target } else { lift };
            self.has_sunk = true;
        } else {
            let is_free = probe.overlap_box(&path.at(path.length)) == Ok(None);
            let lift = if is_free { None } else { start::lift(probe, boom) };
            *self = Self::at(boom.target, lift.unwrap_or_default());
        }
    }
}
