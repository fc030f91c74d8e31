//! How far out the camera can be on one future boom.

use glam::DVec3;

use crate::boom::Boom;
use crate::geometry::Ray;
use crate::physics::{Abilities, Answer};
use crate::probe::Probe;
use crate::solve::shoulder::{EXCHANGE, share_worth_giving};

/// Distances are estimated to this share of the boom.
pub(super) const ROUGHNESS: f64 = 0.01;

/// A line that hit something, and how far it got.
#[derive(Clone, Copy, Debug)]
pub(super) struct Obstacle {
    pub line: Ray,
    pub seen: f64,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Reading {
    pub distance: f64,
    /// The share of the shoulder offset that there is room for.
    pub share: f64,
    pub obstacle: Obstacle,
}

/// What limits `boom` short of `reach`, for a camera that is now at `distance`.
///
/// A camera stays out while it sees the target and some face fits, so the line of sight is what counts.
pub(super) fn read(
    probe: &mut Probe,
    boom: &Boom,
    distance: f64,
    reach: f64,
    is_known: impl Fn(DVec3) -> bool,
) -> Answer<Reading> {
    let settings = probe.settings;
    let rough = reach * ROUGHNESS;
    let Some(line) = Ray::between(boom.target, boom.eye(reach), settings.precision) else { return Ok(None) };
    let seen = probe.estimate_sight(&line, rough)?;
    let may_stay = settings.occlusion_grace_seconds > 0.0 && probe.has(Abilities::BOX_OVERLAP);
    if seen.is_none() && may_stay && settings.allow_smaller_near {
        return Ok(None);
    }
    let seen = seen.unwrap_or(line.length);
    let mut depth = reach * seen / line.length;
    let is_passing = may_stay && distance - depth > settings.occluder_width + boom.lens.near;
    // What stands right beside a known limit is part of the same wall.
    if is_passing && !is_known(boom.eye(depth)) && probe.narrow_across(boom, &line, seen).is_some() {
        return Ok(None);
    }

    let (mut share, offset) = (1.0, boom.shoulder.length());
    if offset > settings.noise() && seen < line.length {
        let middle = Ray { origin: boom.target, direction: boom.direction, length: reach + offset * EXCHANGE[1] };
        let centred = probe.estimate_sight(&middle, rough)?.unwrap_or(middle.length);
        // The obstacle stands as far to the side as the line had got.
        let room = (seen / line.length - boom.half_size().x / offset).max(0.0);
        let given = share_worth_giving(centred - depth, offset * (1.0 - room));
        (share, depth) = (1.0 - given * (1.0 - room), (depth + given * (centred - depth)).min(boom.wanted));
    }
    let limit = face_limit(probe, &boom.with_share(share), depth, may_stay, rough)?.unwrap_or(boom.wanted);
    Ok((limit < reach || share < 1.0).then_some(Reading { distance: limit, share, obstacle: Obstacle { line, seen } }))
}

/// Where the eye ends, if the line of sight ends at `depth`. A large face gains on a square wall, and loses on others.
fn face_limit(probe: &mut Probe, boom: &Boom, depth: f64, may_stay: bool, rough: f64) -> Answer<f64> {
    let settings = probe.settings;
    let start = boom.start().0;
    let lead = if settings.keep_eye_clear { 0.0 } else { start };
    let smallest = depth + lead.min(boom.smallest_near(settings)) - boom.skin;
    let can_shrink = may_stay && settings.allow_smaller_near;
    if depth >= boom.wanted && can_shrink {
        return Ok(None);
    }
    if can_shrink && boom.lens.near < 2.0 * rough {
        return Ok(Some(smallest));
    }
    let from = if may_stay { (depth - boom.half_size().length()).max(0.0) } else { 0.0 };
    let full = match probe.estimate(&boom.travel(start + from, start + depth), rough)? {
        Some(free) if free <= 0.0 && !can_shrink => depth - boom.half_size().length(),
        Some(free) => from + free + lead,
        None => depth + lead,
    };
    let fits = full > from + lead;
    Ok(Some(match can_shrink {
        true if fits => full.max(smallest),
        true => smallest,
        false => full,
    }))
}
