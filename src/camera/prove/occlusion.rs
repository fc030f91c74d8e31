//! Something narrow may hide the target for a moment, while the camera stays where it is.

use glam::DVec3;

use crate::boom::Boom;
use crate::camera::sense::Limit;
use crate::camera::tuning::TUNING;
use crate::geometry::Ray;
use crate::probe::Probe;

/// An occluder's edge is located to a 64th of the widest occluder.
const EDGE_HALVINGS: u32 = 6;

/// The axis across which one can see past both sides of what stands `at` along `line`.
pub(in crate::camera) fn narrow_across(probe: &mut Probe, boom: &Boom, line: &Ray, at: f64) -> Option<DVec3> {
    let width = probe.settings.occluder_width;
    // Left and right for a pole, above and below for a railing.
    let mut axes = boom.axes[..2].iter().copied();
    axes.find(|axis| width > 0.0 && [width, -width].iter().all(|side| sees_past(probe, line, at, *axis * *side)))
}

fn sees_past(probe: &mut Probe, line: &Ray, at: f64, aside: DVec3) -> bool {
    let beside = line.direction * at + aside;
    let beyond = (2.0 * probe.settings.occluder_width).min(line.length - at);
    probe.looks_free(&Ray { direction: beside.normalize_or(line.direction), length: beside.length() + beyond, ..*line })
}

/// A spell for which the target is hidden.
#[derive(Clone, Copy, Debug)]
pub(in crate::camera) struct Hiding {
    pub seconds: f64,
    /// How far along the line of sight the occluder stands.
    depth: f64,
    /// The widest that it can be, across the line of sight.
    across: DVec3,
    /// From the line of sight to each of its edges when it came, while that edge is leaving fast enough.
    edges: Option<[Option<DVec3>; 2]>,
}

impl Hiding {
    /// The spell after `dt` more behind what stands `at` along `line`. `None` if the camera may not stay.
    pub fn extend(earlier: Option<Self>, probe: &mut Probe, boom: &Boom, line: &Ray, at: f64, dt: f64) -> Option<Self> {
        let seconds = earlier.map_or(0.0, |hiding| hiding.seconds) + dt;
        if seconds > probe.settings.occlusion_grace_seconds {
            return None;
        }
        let across = narrow_across(probe, boom, line, at)? * probe.settings.occluder_width;
        Some(Self { seconds, depth: at, across, edges: earlier.and_then(|hiding| hiding.edges) })
    }

    /// Finds out whether the occluder is passing fast enough.
    pub fn watch_edges(&mut self, probe: &mut Probe, line: &Ray, dt: f64) {
        let left = 1.0 - (self.seconds - dt) / (probe.settings.occlusion_grace_seconds * TUNING.benefit_of_doubt);
        self.edges = Some(match self.edges {
            None => [self.across, -self.across].map(|side| Some(edge(probe, line, self.depth, side))),
            Some(edges) => edges.map(|edge| edge.filter(|edge| sees_past(probe, line, self.depth, *edge * left))),
        });
    }

    /// If the occluder will not have passed in time, gliding up to it leaves only its own thickness to jump.
    pub fn limit(&self, grace_seconds: f64) -> Option<Limit> {
        (self.edges == Some([None, None])).then_some(Limit::sure(self.depth, grace_seconds - self.seconds))
    }
}

/// The shortest part of `side` at which one sees past.
fn edge(probe: &mut Probe, line: &Ray, at: f64, side: DVec3) -> DVec3 {
    let (mut hidden, mut seen) = (0.0, 1.0);
    for _ in 0..EDGE_HALVINGS {
        let middle = f64::midpoint(hidden, seen);
        *(if sees_past(probe, line, at, side * middle) { &mut seen } else { &mut hidden }) = middle;
    }
    side * seen
}
