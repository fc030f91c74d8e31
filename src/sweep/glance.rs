//! Cheap, unchecked distances, for decisions that safety does not rest on.

use glam::DVec3;

use super::{Detail, Stuck};
use crate::geometry::{BoxCast, OrientedBox};
use crate::physics::{Abilities, Physics};
use crate::probe::Probe;

impl<P: Physics + ?Sized> Probe<'_, P> {
    /// Roughly how far a box gets: 0 only if it starts in contact, and `None` if nothing is seen.
    pub fn glance(&mut self, cast: &BoxCast) -> Option<f64> {
        if cast.length < self.settings.precision {
            None
        } else if self.has(Abilities::BOX_CAST) {
            Some(self.cast_box(cast).ok()??.distance)
        } else if self.has(Abilities::RAY) {
            let radius = cast.shape.half_extents.length();
            Some((self.cast_ray(&cast.center_line()).ok()??.distance - radius).max(self.settings.precision))
        } else {
            match self.sweep(cast, Detail { precise_until: -cast.length / 4.0 }) {
                Ok(reach) => reach.blocker.map(|_| reach.distance.max(self.settings.precision)),
                Err(Stuck::Touching(_)) => Some(0.0),
                Err(Stuck::Unanswered) => None,
            }
        }
    }

    /// Roughly how far one can see from a speck. `None` if nothing is in the way.
    pub fn sight(&mut self, speck: OrientedBox, direction: DVec3, length: f64) -> Option<f64> {
        let cast = BoxCast { shape: speck, direction, length };
        if self.has(Abilities::RAY) {
            Some(self.cast_ray(&cast.center_line()).ok()??.distance)
        } else {
            self.glance(&cast)
        }
    }
}
