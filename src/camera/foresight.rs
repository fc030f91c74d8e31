//! Look-ahead: where the boom will be soon, and how far out the camera can be there.

use glam::DVec3;

use super::motion::Motion;
use super::occlusion::is_narrow;
use crate::boom::Boom;
use crate::geometry::Ray;
use crate::probe::Probe;

// Chosen by measuring pops against distance kept, on recorded walks through real levels.
/// The moments that are tried, as shares of the look-ahead time.
const MOMENTS: [f64; 3] = [0.25, 0.5, 1.0];
/// The share of the look-ahead time in which a limit that is already due is reached.
const OVERDUE: f64 = 0.0625;
/// A step that takes a glide this long is left to safety, so a wall that comes slowly costs no distance.
const UNNOTICED_SECONDS: f64 = 0.004;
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

/// A limit on the distance, and the time left until it applies.
#[derive(Clone, Copy, Debug)]
struct Deadline {
    limit: f64,
    seconds: f64,
}

/// The most pressing limit that each moment has shown. Counting down to it makes the glide steady.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Foresight([Option<Deadline>; MOMENTS.len()]);

impl Foresight {
    pub fn look_ahead(
        &mut self,
        probe: &mut Probe,
        motion: &Motion,
        boom: &Boom,
        distance: f64,
        present_limit: Option<f64>,
        dt: f64,
    ) -> Outlook {
        let settings = probe.settings;
        let horizon = settings.look_ahead_seconds;
        let mut outlook = Outlook { distance, ceiling: boom.wanted };
        let sway = (motion.velocity.length() + motion.spin.length() * boom.wanted) * horizon;
        if sway < 10.0 * settings.precision {
            *self = Self::default();
            return outlook;
        }
        let drift = motion.velocity * horizon + motion.turn_in(horizon) * boom.shoulder - boom.shoulder;
        let drift = drift.clamp_length_max(4.0 * boom.wanted);
        let room = room_to_drift(probe, boom, drift);
        let urgent_speed = settings.glide_speed * URGENT;
        let ceiling_under = |deadline: &Deadline| deadline.limit + urgent_speed * deadline.seconds;
        let margin = probe.glance_margin(&boom.travel(0.0, boom.wanted)) + 2.0 * settings.precision;
        // The face's edge meets an obstacle before a rough glance sees it.
        let haste = 1.0 - (margin / sway).min(0.5);
        let mut later_limit = f64::INFINITY;
        for (index, known) in self.0.iter_mut().enumerate().rev() {
            let (share, earlier) = (MOMENTS[index], index.checked_sub(1).map_or(0.0, |index| MOMENTS[index]));
            let future = boom.moved_and_turned(drift * share.min(room), motion.turn_in(horizon * share));
            // A guess is no reason to come into the character's head.
            let limit = future_limit(probe, &future, distance, later_limit).max(settings.min_distance.min(distance));
            // A rough glance that agrees with the exact limit has seen nothing new.
            let limit = present_limit.filter(|present| (limit..limit + margin).contains(present)).unwrap_or(limit);
            let slack = if earlier == 0.0 { settings.glide_speed * UNNOTICED_SECONDS } else { 0.0 };
            let fresh = Deadline { limit: limit + slack, seconds: horizon * share * haste };
            // Any sooner, and the earlier moment would have shown it.
            let soonest = horizon * haste * earlier.max(OVERDUE);
            let older = known
                .map(|old| Deadline { limit: old.limit.max(fresh.limit), seconds: (old.seconds - dt).max(soonest) });
            let deadline = older.filter(|older| ceiling_under(older) < ceiling_under(&fresh)).unwrap_or(fresh);
            *known = (deadline.limit < boom.wanted).then_some(deadline);

            let speed = (distance - deadline.limit) / deadline.seconds.max(dt);
            if speed > urgent_speed || earlier == 0.0 {
                outlook.distance = outlook.distance.min(distance - speed.min(settings.glide_speed) * dt);
            }
            outlook.ceiling = outlook.ceiling.min(ceiling_under(&deadline));
            later_limit = later_limit.min(limit);
        }
        outlook
    }
}

/// The share of `drift` that the pivot can move before a wall stops it.
fn room_to_drift(probe: &mut Probe, boom: &Boom, drift: DVec3) -> f64 {
    let Some(path) = Ray::between(DVec3::ZERO, drift, probe.settings.precision) else { return 1.0 };
    // The minimum distance is the only hint at how large the character is.
    let body = probe.settings.min_distance * 0.6 + boom.skin;
    let wall = probe.sight(boom.speck(boom.pivot()), path.direction, path.length + body);
    wall.map_or(1.0, |wall| (wall - body).max(0.0) / path.length)
}

/// How far out a camera that is now at `distance` can be on a future boom, given the booms after it.
fn future_limit(probe: &mut Probe, boom: &Boom, distance: f64, later_limit: f64) -> f64 {
    let settings = probe.settings;
    let start = boom.start().0;
    let eye_beyond_face = if settings.keep_eye_clear { 0.0 } else { start };
    let Some(free) = probe.glance(&boom.travel(start, boom.wanted)) else { return boom.wanted };
    let (swept, tight) = (free + eye_beyond_face, free <= 0.0);
    let may_stay = settings.occlusion_grace_seconds > 0.0;
    // Staying beside a wall that is about to hide the target would only shut the way in.
    let worth_staying = may_stay && later_limit > swept + settings.occluder_width / 2.0;
    if swept >= distance || !(worth_staying || tight) {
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
