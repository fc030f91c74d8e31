//! Checked lines of sight, for the promise that the target can be seen.

use glam::DVec3;

use super::cover;
use crate::boom::Boom;
use crate::geometry::Ray;
use crate::physics::{Abilities, Answer, ColliderId};
use crate::probe::Probe;

impl Probe<'_> {
    /// Anything that stands on a line.
    pub fn obstacle_to_sight(&mut self, line: &Ray) -> Answer<ColliderId> {
        let thin = line.as_box(self.settings.slack());
        if self.has(Abilities::BOX_CAST | Abilities::EXACT_CAST) {
            return Ok(self.cast_box(&thin)?.map(|hit| hit.collider));
        }
        // Rays and overlaps are each blind to some of what the other sees.
        if self.has(Abilities::RAY)
            && !self.has(Abilities::EXACT_OVERLAP)
            && let Some(hit) = self.cast_ray(line)?
        {
            return Ok(Some(hit.collider));
        }
        self.overlap_box(&cover::bound(&thin))
    }

    /// What hides `place` from the target, and from its shoulder too.
    pub fn view_of(&mut self, boom: &Boom, place: DVec3) -> Answer<ColliderId> {
        let direct = self.obstacle_between(boom.target, place)?;
        let sees_round = direct.is_some()
            && boom.shoulder != DVec3::ZERO
            && self.obstacle_between(boom.target + boom.shoulder, place)?.is_none()
            && self.obstacle_between(boom.target, boom.target + boom.shoulder)?.is_none();
        Ok(direct.filter(|_| !sees_round))
    }

    fn obstacle_between(&mut self, from: DVec3, to: DVec3) -> Answer<ColliderId> {
        Ray::between(from, to, self.settings.negligible()).map_or(Ok(None), |line| self.obstacle_to_sight(&line))
    }
}
