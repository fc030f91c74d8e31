//! Cheap, unchecked distances, for decisions that safety does not rest on.

use super::cover;
use crate::boom::Boom;
use crate::geometry::{BoxCast, Ray};
use crate::physics::{Abilities, Answer, QueryFailed};
use crate::probe::Probe;

/// The most times that a host with no casts halves the stretch that holds a contact.
const MOST_HALVINGS: u32 = 8;
/// A boom's room is estimated to this share of it.
const ROOM_ROUGHNESS: f64 = 1.0 / 16.0;
/// A face meets a slanted wall within this last share of the line of sight, which tells nothing new.
const NEAR_THE_WALL: f64 = 0.3;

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

    /// Roughly how long a boom can be. It may be too long, if a length that large `is_useless` anyway.
    pub fn estimate_room(&mut self, boom: &Boom, is_useless: impl Fn(f64) -> bool) -> Result<f64, QueryFailed> {
        let (start, rough) = (boom.start().0, boom.wanted * ROOM_ROUGHNESS);
        let line = Ray { origin: boom.pivot(), direction: boom.direction, length: boom.wanted };
        let by_sight =
            |probe: &mut Self| Ok(probe.estimate_sight(&line, rough)?.map_or(boom.wanted, |seen| seen + start));
        if self.has(Abilities::RAY) && !self.has(Abilities::BOX_CAST) {
            // A face takes many queries here, so it is only tried where a ray leaves the question open.
            let seen = by_sight(self)?;
            let sure = if seen < boom.wanted { seen * (1.0 - NEAR_THE_WALL) } else { seen };
            if is_useless(seen) || sure <= start || !self.has(Abilities::BOX_OVERLAP) {
                return Ok(seen);
            }
            let free = self.estimate_by_overlaps(&boom.travel(start, sure), 2.0 * rough)?;
            return Ok(free.filter(|free| *free > 0.0).map_or(sure.midpoint(seen), |free| start + free));
        }
        match self.estimate(&boom.travel(start, boom.wanted), rough)? {
            None => Ok(boom.wanted),
            Some(free) if free > 0.0 => Ok(start + free),
            // A smaller lens will take over, and reach about as far as one can see.
            Some(_) => by_sight(self),
        }
    }

    /// How far past the truth an estimate to `tolerance` may be, with room for a face that is to stand there.
    pub fn error_of_estimate(&self, tolerance: f64) -> f64 {
        self.settings.noise() + if self.has(Abilities::BOX_CAST) { 0.0 } else { tolerance / 2.0 }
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
