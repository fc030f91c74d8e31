//! The grace: the head may be hidden for a moment, by something narrow, or from a shoulder that still has a view.

use glam::DVec3;

use super::spot::Spot;
use crate::camera::feedback::Limit;
use crate::geometry::Ray;
use crate::probe::Probe;
use crate::settings::Settings;

/// An occluder's edge is located to a 64th of the widest occluder.
const EDGE_HALVINGS: u32 = 6;
/// Where the line of sight ends is estimated to this share of its length.
const ROUGHNESS: f64 = 0.01;

#[derive(Clone, Copy, Debug)]
pub(super) struct Hiding {
    pub seconds: f64,
    /// How far along the line of sight the occluder stands. 0 if there is a crack to look through.
    depth: f64,
    /// From the line of sight to each edge of a narrow occluder when it came, while that edge is leaving in time.
    edges: Option<[Option<DVec3>; 2]>,
}

impl Hiding {
    /// After `dt` more with the line of sight `is_cut`, or else through a crack. `None` if the camera may not stay.
    pub fn extend(earlier: Option<Self>, probe: &mut Probe, spot: &Spot, is_cut: bool, dt: f64) -> Option<Self> {
        let (settings, boom) = (probe.settings, &spot.boom);
        let (before, edges) = earlier.map_or((0.0, None), |hiding| (hiding.seconds, hiding.edges));
        let seconds = Some(before + dt).filter(|seconds| *seconds <= settings.occlusion_grace_seconds)?;
        if !is_cut {
            return Some(Self { seconds, depth: 0.0, edges });
        }
        let line = Ray::between(boom.target, spot.viewpoint(), settings.precision)?;
        let rough = line.length * ROUGHNESS;
        // A ray may graze past what the checked line of sight, which has some width, has touched.
        let by_ray = probe.estimate_sight(&line, rough).ok()?;
        let depth = by_ray.or_else(|| probe.estimate(&line.as_box(settings.precision), rough).ok()?)?;

        let Some(across) = probe.narrow_across(boom, &line, depth).map(|axis| axis * settings.occluder_width) else {
            let legs = [(boom.target, boom.pivot()), (boom.pivot(), spot.viewpoint())];
            let is_round = boom.shoulder != DVec3::ZERO
                && legs.iter().all(|(from, to)| probe.obstacle_between(*from, *to) == Ok(None));
            return is_round.then_some(Self { seconds, depth, edges: Some([None; 2]) });
        };
        let mut sees_past = |aside: DVec3| probe.looks_free(&probe.line_past(&line, depth, aside));
        let left = 1.0 - before / settings.occlusion_grace_seconds;
        let edges = match edges {
            None => [across, -across].map(|side| Some(edge(side, &mut sees_past))),
            Some(edges) => edges.map(|edge| edge.filter(|edge| sees_past(*edge * left))),
        };
        Some(Self { seconds, depth, edges: Some(edges) })
    }

    /// If the occluder will not have passed in time, gliding up to it leaves only its own thickness to jump.
    pub fn limit(&self, solved: f64, settings: &Settings) -> Option<Limit> {
        let is_passing = self.edges.is_some_and(|edges| edges != [None; 2]);
        (!is_passing).then(|| Limit::sure(self.depth.max(solved), settings.occlusion_grace_seconds - self.seconds))
    }
}

/// The shortest part of `side` at which one sees past.
fn edge(side: DVec3, sees_past: &mut impl FnMut(DVec3) -> bool) -> DVec3 {
    let (mut hidden, mut seen) = (0.0, 1.0);
    for _ in 0..EDGE_HALVINGS {
        let middle = f64::midpoint(hidden, seen);
        *(if sees_past(side * middle) { &mut seen } else { &mut hidden }) = middle;
    }
    side * seen
}
