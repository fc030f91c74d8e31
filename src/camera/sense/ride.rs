//! Finds out whether the surroundings travel with the target, as in a lift or a train.
//!
//! A line that hit something is tried again after the target has moved: once where it was, and once carried
//! along. Whichever gives the old answer shows what that thing is fixed to.

use glam::DVec3;

use super::reading::Obstacle;
use crate::camera::track::Motion;
use crate::geometry::Ray;
use crate::probe::Probe;

/// The target must have moved by this share of the line, so that a rough answer can tell the two apart.
const TELLING_MOVE: f64 = 0.02;
/// A ride is checked again after this many such moves.
const RECHECK: f64 = 5.0;
/// Seconds from finding the surroundings still to the next try.
const RETRY: f64 = 0.15;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Ride {
    /// What is being tried, and how far the target has moved against the host's carrier since it was seen.
    suspect: Option<(Obstacle, DVec3)>,
    seconds_to_retry: f64,
    is_riding: bool,
}

impl Ride {
    pub fn shift(&mut self, offset: DVec3) {
        self.suspect.iter_mut().for_each(|(obstacle, _)| obstacle.line.origin += offset);
    }

    /// Offers something that is about to pull the camera in, or to stop the target.
    pub fn suspect(&mut self, obstacle: Option<Obstacle>) {
        if self.suspect.is_none() && self.seconds_to_retry <= 0.0 {
            self.suspect = obstacle.filter(|found| found.seen < found.line.length).map(|found| (found, DVec3::ZERO));
        }
    }

    /// Whether the target is riding.
    pub fn update(&mut self, probe: &mut Probe, motion: &Motion) -> bool {
        self.seconds_to_retry -= motion.dt;
        self.shift(motion.carried);
        let Some((Obstacle { line, seen }, moved)) = &mut self.suspect else { return false };
        *moved += motion.step - motion.carried;
        if moved.length() < line.length * TELLING_MOVE * if self.is_riding { RECHECK } else { 1.0 } {
            return self.is_riding;
        }
        let rough = line.length * TELLING_MOVE / 4.0;
        let mut look = |line: &Ray| probe.estimate_sight(line, rough).ok().flatten();
        let error = |again: Option<f64>| again.map_or(f64::INFINITY, |again| (again - *seen).abs());
        let (if_still, along) = (error(look(line)), Ray { origin: line.origin + *moved, ..*line });
        let kept_pace = (if_still > rough).then(|| look(&along)).flatten();
        self.suspect = kept_pace
            .filter(|again| error(Some(*again)) < (if_still / 2.0).min(moved.length()))
            .map(|seen| (Obstacle { line: along, seen }, DVec3::ZERO));
        // A ride that seems to end is looked into again at once.
        self.seconds_to_retry = if self.is_riding { 0.0 } else { RETRY };
        self.is_riding = self.suspect.is_some();
        self.is_riding
    }
}
