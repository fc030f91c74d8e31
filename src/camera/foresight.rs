//! Look-ahead: where the boom will be soon, and how far out the camera can be there.

use glam::DVec3;

use super::motion::Motion;
use super::occlusion::is_narrow;
use crate::boom::Boom;
use crate::geometry::Ray;
use crate::physics::Physics;
use crate::probe::Probe;

// Chosen by measuring pops against distance kept, on recorded walks through real levels.
/// The moments that are tried, as shares of the look-ahead time.
const MOMENTS: [f64; 3] = [0.25, 0.5, 1.0];
/// When an obstacle is taken to arrive, between the moment that lacks it and the one that has it.
const ARRIVAL: f64 = 0.75;
/// The share of the glide speed at which a far obstacle is acted on. Many never arrive.
const URGENT: f64 = 0.5;

/// What lies ahead asks of the camera now.
#[derive(Clone, Copy, Debug)]
pub(super) struct Outlook {
    /// Where to be on this frame, at most.
    pub distance: f64,
    /// How far out it is worth releasing.
    pub ceiling: f64,
}

pub(super) fn look_ahead<P: Physics + ?Sized>(
    probe: &mut Probe<P>,
    motion: &Motion,
    boom: &Boom,
    distance: f64,
    dt: f64,
) -> Outlook {
    let settings = probe.settings;
    let horizon = settings.look_ahead_seconds;
    let mut outlook = Outlook { distance, ceiling: boom.wanted };
    let sway = (motion.velocity.length() + motion.spin.length() * boom.wanted) * horizon;
    if sway < 10.0 * settings.precision {
        return outlook;
    }
    let drift = motion.velocity * horizon + motion.turn_in(horizon) * boom.shoulder - boom.shoulder;
    let drift = drift.clamp_length_max(4.0 * boom.wanted);
    let room = room_to_drift(probe, boom, drift);
    let mut earlier = 0.0;
    for share in MOMENTS {
        let turn = motion.turn_in(horizon * share);
        let future = Boom {
            target: boom.target + drift * share.min(room),
            direction: turn * boom.direction,
            axes: boom.axes.map(|axis| turn * axis),
            ..*boom
        };
        // A guess is no reason to come into the character's head.
        let limit = future_limit(probe, &future, distance).max(settings.min_distance.min(distance));
        let deadline = horizon * (earlier + (share - earlier) * ARRIVAL);
        let speed = (distance - limit) / deadline.max(dt);
        if speed > settings.glide_speed * URGENT || earlier == 0.0 {
            outlook.distance = outlook.distance.min(distance - speed.min(settings.glide_speed) * dt);
        }
        outlook.ceiling = outlook.ceiling.min(limit + settings.glide_speed * URGENT * deadline);
        earlier = share;
    }
    outlook
}

/// The share of `drift` that the pivot can move before a wall stops it.
fn room_to_drift<P: Physics + ?Sized>(probe: &mut Probe<P>, boom: &Boom, drift: DVec3) -> f64 {
    let Some(path) = Ray::between(DVec3::ZERO, drift, probe.settings.precision) else { return 1.0 };
    // The minimum distance is the only hint at how large the character is.
    let body = probe.settings.min_distance * 0.6 + boom.skin;
    let wall = probe.sight(boom.speck(boom.pivot()), path.direction, path.length + body);
    wall.map_or(1.0, |wall| (wall - body).max(0.0) / path.length)
}

/// How far out a camera that is now at `distance` can be on a future boom.
fn future_limit<P: Physics + ?Sized>(probe: &mut Probe<P>, boom: &Boom, distance: f64) -> f64 {
    let settings = probe.settings;
    let start = boom.start().0;
    let eye_beyond_face = if settings.keep_eye_clear { 0.0 } else { start };
    let Some(free) = probe.glance(&boom.travel(start, boom.wanted)) else { return boom.wanted };
    let (swept, tight) = (free + eye_beyond_face, free <= 0.0);
    let may_stay = settings.occlusion_grace_seconds > 0.0;
    if swept >= distance || !(may_stay || tight) {
        return swept;
    }

    let depth = distance - start;
    let wall = probe
        .sight(boom.speck(boom.pivot()), boom.direction, depth)
        .filter(|&at| !(may_stay && depth - at > settings.occluder_width / 2.0 && is_narrow(probe, boom, at, depth)));
    if tight {
        // A smaller lens will take over, and reach about as far as one can see.
        return wall.unwrap_or(boom.wanted);
    }
    let from = wall.unwrap_or(depth) - boom.half_size().length() * 1.5 - boom.skin;
    if from <= free {
        return swept;
    }
    match probe.glance(&boom.travel(start + from, boom.wanted)) {
        None => boom.wanted,
        Some(farther) if farther > 0.0 => from + farther + eye_beyond_face,
        Some(_) => swept,
    }
}
