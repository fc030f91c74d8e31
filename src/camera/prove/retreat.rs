//! For a camera that cannot stay: the proven place in sight that changes the picture least.

use super::spot::{Spot, is_seen_on, sees_head};
use crate::geometry::Ray;
use crate::probe::Probe;
use crate::settings::Method;
use crate::solve::aim::Aim;
use crate::solve::span::Span;
use crate::solve::{face, find_span, path};
use crate::sweep::Detail;

/// A face is opened this many of its own radii before the wall that ends the line of sight.
const RUN_UP: f64 = 1.5;
/// Where the line of sight ends is estimated to this share of its length.
const ROUGHNESS: f64 = 0.01;

/// Kept back from each search, since a place is of no use until it is known to see the head.
const SIGHT_QUERIES: u32 = 4;

pub(super) fn nearest(probe: &mut Probe, method: Method, solve: &Span, spot: &Spot, dt: f64) -> Span {
    let settings = probe.settings;
    let aim = Aim {
        distance: spot.distance,
        spare: settings.noise(),
        detail: Detail::around(spot.distance, settings),
        checks_width: true,
    };
    let mut best =
        if is_seen_on(probe, solve, spot.on(solve)) { *solve } else { Span { nearest: solve.farthest, ..*solve } };
    // Keeps the best so far, and says whether that is good enough.
    let mut offer = |probe: &mut Probe, span: Option<Span>| {
        let jump = |span: &Span| spot.jump_to(span, settings, dt);
        // The shoulder only ever moves toward the solve's, so it cannot go to and fro.
        let way = |span: &Span| span.boom.shoulder.distance(solve.boom.shoulder);
        let is_on_the_way = |span: &Span| {
            way(span) + span.boom.shoulder.distance(spot.boom.shoulder)
                <= solve.boom.shoulder.distance(spot.boom.shoulder) + settings.noise()
        };
        let better = span.filter(|span| jump(span) < jump(&best) && is_on_the_way(span));
        best = better
            .filter(|span| method != Method::Sweep || sees_head(probe, &span.boom, spot.on(span)))
            .unwrap_or(best);
        jump(&best) <= 0.0
    };
    let may_leave = spot.may_leave(solve, settings);
    let smallest = spot.boom.with_near(spot.boom.smallest_near(settings));
    let can_shrink = may_leave && smallest.lens.near < spot.boom.lens.near;
    // In order of what they cost to find.
    for way in 0..5 {
        let span = probe.optionally(probe.left().saturating_sub(SIGHT_QUERIES), |probe| match way {
            0 => solve.with_smallest_lens(),
            1 if can_shrink => before_the_wall(probe, &Spot { boom: smallest, ..*spot }, aim),
            2 if may_leave => before_the_wall(probe, spot, aim),
            3 if !spot.is_in_line_with(solve, settings) => find_span(probe, method, &spot.boom, aim).ok(),
            4 if can_shrink && smallest.lens.near < solve.boom.lens.near => {
                path::from_target(probe, &smallest, aim).ok()
            }
            _ => None,
        });
        if offer(probe, span) {
            break;
        }
    }
    best
}

/// The stretch just before where the boom's own line ends. It counts as reached only where it sees the head.
fn before_the_wall(probe: &mut Probe, Spot { boom, distance }: &Spot, aim: Aim) -> Option<Span> {
    let line = Ray { origin: boom.pivot(), direction: boom.direction, length: *distance };
    let (rough, start) = (distance * ROUGHNESS, boom.start().0);
    let end = probe.estimate_sight(&line, rough).ok()?.map_or(*distance, |seen| (seen + start).min(*distance));
    let from = (end - RUN_UP * (boom.half_size().length() + boom.skin) - rough).max(start);
    face::outward(probe, boom, from, aim.detail).ok()
}
