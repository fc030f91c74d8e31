//! Finds out whether the surroundings travel with the target, as in a lift or a train.
//!
//! A line that hit something is tried again after the target has moved: once where it was, and once carried
//! along. Whichever gives the old answer shows what that thing is fixed to.

use glam::DVec3;

use crate::geometry::Ray;
use crate::probe::Probe;

/// The target must have moved by this share of the line, so that a rough answer can tell the two apart.
const TELLING_MOVE: f64 = 0.02;
/// Seconds from finding the surroundings still to the next try.
const REST_SECONDS: f64 = 0.15;

#[derive(Clone, Copy, Debug)]
struct Witness {
    line: Ray,
    seen: f64,
    /// How far the target has moved against the host's carrier since then.
    moved: DVec3,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Ride {
    witness: Option<Witness>,
    seconds_to_rest: f64,
    pub is_riding: bool,
}

impl Ride {
    pub fn shift(&mut self, offset: DVec3) {
        self.witness.iter_mut().for_each(|witness| witness.line.origin += offset);
    }

    /// Offers a line that ends after `seen`, at something that is about to pull the camera in.
    pub fn suspect(&mut self, (line, seen): (Ray, f64)) {
        if self.witness.is_none() && self.seconds_to_rest <= 0.0 && seen < line.length {
            self.witness = Some(Witness { line, seen, moved: DVec3::ZERO });
        }
    }

    /// The target has moved by `step`, and the host says that its carrier has by `carried`.
    pub fn observe(&mut self, probe: &mut Probe, step: DVec3, carried: DVec3, dt: f64) {
        self.seconds_to_rest -= dt;
        self.shift(carried);
        let Some(Witness { line, seen, moved }) = &mut self.witness else { return };
        *moved += step - carried;
        let rough = line.length * TELLING_MOVE / 4.0;
        if moved.length() < line.length * TELLING_MOVE {
            return;
        }
        let mut look = |line: &Ray| probe.estimate_sight(line, rough).ok().flatten();
        let error = |again: Option<f64>| again.map_or(f64::INFINITY, |again| (again - *seen).abs());
        let (if_still, along) = (error(look(line)), Ray { origin: line.origin + *moved, ..*line });
        let kept_pace = (if_still > rough).then(|| look(&along)).flatten();
        self.witness = kept_pace
            .filter(|again| error(Some(*again)) < (if_still / 2.0).min(moved.length()))
            .map(|seen| Witness { line: along, seen, moved: DVec3::ZERO });
        // A ride that seems to end is looked into again at once.
        self.seconds_to_rest = if self.is_riding { 0.0 } else { REST_SECONDS };
        self.is_riding = self.witness.is_some();
    }
}
