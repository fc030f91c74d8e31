//! Cheap, unchecked distances, for decisions that safety does not rest on.

use super::cover;
use crate::geometry::{BoxCast, Ray};
use crate::physics::{Abilities, Answer};
use crate::probe::Probe;

/// The most times that a host with no casts halves the stretch that holds a contact.
const MOST_HALVINGS: u32 = 8;

impl Probe<'_> {
    /// Roughly how far a box gets: 0 only if it starts in contact, and `None` if nothing is in its way.
    pub fn estimate(&mut self, cast: &BoxCast, tolerance: f64) -> Answer<f64> {
        let settings = self.settings;
        if cast.length < settings.precision {
            return Ok(None);
        }
        if self.has(Abilities::BOX_CAST) {
            return Ok(self.cast_box(cast)?.map(|hit| hit.distance));
        }
        let mut by_ray = None;
        if self.has(Abilities::RAY) {
            let lead = if self.has(Abilities::BOX_OVERLAP) {
                cast.shape.reach_along(cast.direction) + settings.slack()
            } else {
                // A corner meets a slanted wall before the middle does.
                cast.shape.half_extents.length()
            };
            let hit = self.cast_ray(&cast.part(0.0, cast.length + lead).center_line())?;
            by_ray = hit.map(|hit| (hit.distance - lead).max(settings.precision));
        }
        if !self.has(Abilities::BOX_OVERLAP) {
            return Ok(by_ray);
        }
        Ok(self.estimate_by_overlaps(&cast.part(0.0, by_ray.unwrap_or(cast.length)), tolerance)?.or(by_ray))
    }

    /// Roughly how far one can see along a line. `None` if nothing is in the way.
    pub fn estimate_sight(&mut self, line: &Ray, tolerance: f64) -> Answer<f64> {
        if self.has(Abilities::RAY) {
            Ok(self.cast_ray(line)?.map(|hit| hit.distance))
        } else {
            self.estimate(&line.as_box(self.settings.slack()), tolerance)
        }
    }

    /// Whether one query finds nothing on a line. A failed one finds something.
    pub fn looks_free(&mut self, line: &Ray) -> bool {
        if self.has(Abilities::RAY) {
            self.cast_ray(line) == Ok(None)
        } else {
            self.overlap_box(&cover::bound(&line.as_box(self.settings.slack()))) == Ok(None)
        }
    }

    fn estimate_by_overlaps(&mut self, cast: &BoxCast, tolerance: f64) -> Answer<f64> {
        if self.overlap_box(&cover::bound(cast))?.is_none() {
            return Ok(None);
        }
        let (mut free, mut step) = (0.0, cast.length);
        for _ in 0..MOST_HALVINGS {
            if step <= tolerance {
                break;
            }
            step /= 2.0;
            if self.overlap_box(&cover::bound(&cast.part(free, free + step)))?.is_none() {
                free += step;
            }
        }
        let starts_in_contact = free == 0.0 && self.overlap_box(&cast.shape)?.is_some();
        Ok(Some(if starts_in_contact { 0.0 } else { free + step / 2.0 }))
    }
}
