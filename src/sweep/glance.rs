//! Cheap, unchecked distances, for decisions that safety does not rest on.

use glam::DVec3;

use super::cover;
use crate::geometry::{BoxCast, OrientedBox};
use crate::physics::{Abilities, Answer};
use crate::probe::Probe;

/// How often a host with only overlaps halves the stretch that holds a contact.
const HALVINGS: u32 = 4;

impl Probe<'_> {
    /// Roughly how far a box gets: 0 only if it starts in contact, and `None` if nothing is seen.
    pub fn glance(&mut self, cast: &BoxCast) -> Option<f64> {
        let precision = self.settings.precision;
        if cast.length < precision {
            None
        } else if self.has(Abilities::BOX_CAST) {
            Some(self.cast_box(cast).ok()??.distance)
        } else if self.has(Abilities::RAY) {
            Some((self.cast_ray(&cast.center_line()).ok()??.distance - self.glance_margin(cast)).max(precision))
        } else {
            self.glance_by_overlaps(cast).ok()?
        }
    }

    /// How far short of the truth a glance may fall, on a host with no box casts.
    pub fn glance_margin(&self, cast: &BoxCast) -> f64 {
        if self.has(Abilities::BOX_CAST) {
            0.0
        } else if self.has(Abilities::RAY) {
            // A corner meets a slanted wall before the middle does.
            cast.shape.half_extents.length()
        } else {
            cast.length / f64::from(1 << HALVINGS)
        }
    }

    fn glance_by_overlaps(&mut self, cast: &BoxCast) -> Answer<f64> {
        if self.overlap_box(&cover::bound(cast))?.is_none() {
            return Ok(None);
        }
        let (mut free, mut step) = (0.0, cast.length);
        for _ in 0..HALVINGS {
            step /= 2.0;
            if self.overlap_box(&cover::bound(&cast.part(free, free + step)))?.is_none() {
                free += step;
            }
        }
        let starts_in_contact = free == 0.0 && self.overlap_box(&cast.shape)?.is_some();
        Ok(Some(if starts_in_contact { 0.0 } else { free.max(self.settings.precision) }))
    }

    /// Whether nothing is in the way of a speck. A failed query says that something is.
    pub fn sees_all_of(&mut self, cast: &BoxCast) -> bool {
        if self.has(Abilities::RAY) {
            self.cast_ray(&cast.center_line()) == Ok(None)
        } else {
            self.overlap_box(&cover::bound(cast)) == Ok(None)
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
