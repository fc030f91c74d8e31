//! Checked lines of sight, for the promise that the target can be seen.

use glam::DVec3;

use super::cover;
use crate::boom::Boom;
use crate::geometry::Ray;
use crate::physics::{Abilities, Answer, ColliderId};
use crate::probe::Probe;

/// Metres from the middle of a head to just outside it.
const HEAD_RADIUS: f64 = 0.15;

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

    /// What stands between the middle of the head and `place`.
    pub fn view_of(&mut self, boom: &Boom, place: DVec3) -> Answer<ColliderId> {
        self.obstacle_between(boom.target, place)
    }

    /// Whether `place` sees the head's edge on one side, and above or below. Through a crack, it does not.
    pub fn sees_width(&mut self, boom: &Boom, place: DVec3) -> bool {
        let across = boom.axes[0] * boom.axes[0].dot(boom.shoulder).signum();
        [across, boom.axes[1]].into_iter().all(|axis| {
            [axis, -axis].into_iter().any(|edge| {
                let line = Ray::between(place, boom.target + edge * self.head_radius(), self.settings.precision);
                line.is_none_or(|line| self.left() == 0 || self.looks_free(&line))
            })
        })
    }

    pub fn head_radius(&self) -> f64 {
        self.settings.metres(HEAD_RADIUS)
    }

    /// The axis across which what stands `at` along `line` is narrow: three free lines go round it.
    pub fn narrow_across(&mut self, boom: &Boom, line: &Ray, at: f64) -> Option<DVec3> {
        let width = self.settings.occluder_width;
        // Left and right for a pole, above and below for a railing.
        boom.axes[..2].iter().copied().find(|axis| {
            let sides = [width, -width].map(|side| self.line_past(line, at, *axis * side));
            let [left, right] = sides.map(|side| side.at(side.length));
            let behind = Ray::between(left, right, self.settings.precision);
            behind.is_some_and(|behind| sides.iter().chain([&behind]).all(|line| self.looks_free(line)))
        })
    }

    /// From the start of `line` past a place that is `at` along it, and `aside` from it.
    pub fn line_past(&self, line: &Ray, at: f64, aside: DVec3) -> Ray {
        let beside = line.direction * at + aside;
        let beyond = (2.0 * self.settings.occluder_width).min(line.length - at);
        Ray { direction: beside.normalize_or(line.direction), length: beside.length() + beyond, ..*line }
    }

    pub fn obstacle_between(&mut self, from: DVec3, to: DVec3) -> Answer<ColliderId> {
        Ray::between(from, to, self.settings.negligible()).map_or(Ok(None), |line| self.obstacle_to_sight(&line))
    }
}
