//! Where the camera may turn, a small turn that keeps the target in sight is calmer than a jump.

use crate::boom::Boom;
use crate::camera::drive::turn::{Angles, Turn};
use crate::camera::prove::{Pose, Prover};
use crate::camera::track::Track;
use crate::camera::tuning::TUNING;
use crate::probe::Probe;
use crate::solve::span::Span;

/// The shares of the largest swerve that are tried along each axis, before the diagonals.
const SIZES: [f64; 3] = [0.1, 0.35, 1.0];
const AXES: [(f64, f64); 4] = [(1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0)];
const DIAGONALS: [(f64, f64); 4] = [(1.0, 1.0), (-1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)];

pub(in crate::camera) struct Swerve<'a> {
    pub turn: &'a Turn,
    pub track: &'a Track,
    pub prover: &'a Prover,
    /// The boom before any slide or rise, with the shoulder offset that is in use.
    pub unturned: Boom,
}

impl Swerve<'_> {
    /// The smallest turn from the last frame's that lets a camera keep `distance`, and is smaller than `jump`.
    pub fn find(&self, probe: &mut Probe, distance: f64, jump: f64, dt: f64) -> Option<(Angles, Span)> {
        let (settings, now) = (probe.settings, self.turn.angles());
        let largest = (TUNING.fastest_swerve * dt).max(self.track.turned.length());
        let along_axes = SIZES.into_iter().flat_map(|size| AXES.map(|(slide, rise)| (slide * size, rise * size)));
        let mut tried = [now; 2 + SIZES.len() * AXES.len() + DIAGONALS.len()];
        let steps =
            along_axes.chain(DIAGONALS).map(|(slide, rise)| Angles { slide: slide * largest, rise: rise * largest });
        // Undoing all of the hand's turn is sure to work for a target that stands still.
        let last_resort = Angles::of(-self.track.turned, &self.unturned);
        for (index, step) in [Angles::NONE].into_iter().chain(steps).chain([last_resort]).enumerate() {
            // The limits and the player's hand make many of them the same.
            let angles = self.turn.after_step(step, &self.unturned, self.track, settings, dt);
            if tried.contains(&angles) || angles.distance(now) > jump {
                continue;
            }
            tried[index] = angles;
            if let Some(span) = self.prover.stand(probe, &Pose { boom: angles.applied_to(&self.unturned), distance }) {
                return Some((angles, span));
            }
        }
        None
    }
}
