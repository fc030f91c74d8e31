//! Foresees things that move toward the line of sight, such as a door, or the floors that an open lift passes.
//!
//! The line is swept sideways, to each side in turn. Where the gap has shrunk, the earlier sweep is made again:
//! if its answer has changed too, it was not the player who moved.

use glam::DVec3;

use crate::boom::Boom;
use crate::camera::feedback::Limit;
use crate::geometry::{BoxCast, OrientedBox, Ray};
use crate::physics::{Abilities, QueryFailed};
use crate::probe::Probe;
use crate::sweep::cover;

/// Seconds between two sweeps of a side that is closing, which needs time to show its speed.
const PERIOD: f64 = 0.045;
/// Seconds from one side to the next. A still camera has more queries to spare.
const STILL_SCAN: f64 = 0.016;
const MOVING_SCAN: f64 = 0.063;
/// Seconds past its time for which a limit stands, since the camera's own way in hides what is closing.
const OVERDUE: f64 = 0.4;
/// Metres to each side that are watched: not quite down to the floor.
const RANGE: f64 = 1.4;
/// The share of the line that is watched. A wall that the boom rests on would hide all else.
const WATCHED: f64 = 0.85;
/// Metres to which a gap is found. One that has shrunk by less is the same.
const ROUGHNESS: f64 = 0.01;
/// The share of the line to which the place of a crossing is found.
const DEPTH_ROUGHNESS: f64 = 1.0 / 32.0;
/// Something is heeded once it is due within this many look-ahead times. It is sure, so it can be met early.
const HORIZON: f64 = 2.0;

#[derive(Clone, Copy, Debug)]
struct Gap {
    sweep: BoxCast,
    width: f64,
    /// Seconds since it was measured.
    age: f64,
    is_closing: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Movers {
    /// Right, above, left and below.
    gaps: [Option<Gap>; 4],
    side: usize,
    seconds_to_sweep: f64,
    limit: Option<Limit>,
}

impl Movers {
    pub fn shift(&mut self, offset: DVec3) {
        self.gaps.iter_mut().flatten().for_each(|gap| gap.sweep.shape.center += offset);
    }

    /// The limit of a boom that has `room` now, and whose carrier has moved by `carried`.
    pub fn update(
        &mut self,
        probe: &mut Probe,
        boom: &Boom,
        room: f64,
        carried: DVec3,
        is_still: bool,
        dt: f64,
    ) -> Option<Limit> {
        self.gaps.iter_mut().flatten().for_each(|gap| gap.age += dt);
        self.limit = self
            .limit
            .map(|limit| Limit { seconds: limit.seconds - dt, ..limit })
            .filter(|limit| limit.seconds > -OVERDUE);
        self.seconds_to_sweep -= dt;
        if self.seconds_to_sweep <= 0.0 && probe.settings.look_ahead_seconds > 0.0 && probe.left() > 0 {
            // A side that is closing keeps the turn.
            let is_closing = self.gaps[self.side].is_some_and(|gap| gap.is_closing);
            self.side = (self.side + usize::from(!is_closing)) % 4;
            self.limit = self.sweep(probe, boom, room, carried.length() / dt).unwrap_or(None).or(self.limit);

            let scan = if is_still { STILL_SCAN } else { MOVING_SCAN };
            self.seconds_to_sweep = if self.gaps[self.side].is_some_and(|gap| gap.is_closing) { PERIOD } else { scan };
        }
        self.limit
    }

    fn sweep(&mut self, probe: &mut Probe, boom: &Boom, room: f64, speed: f64) -> Result<Option<Limit>, QueryFailed> {
        let settings = probe.settings;
        let (rough, horizon) = (settings.metres(ROUGHNESS), HORIZON * settings.look_ahead_seconds);
        let Some(sight) = Ray::between(boom.target, boom.viewpoint(room), rough) else { return Ok(None) };
        let across = boom.axes[self.side % 2].reject_from_normalized(sight.direction);
        let Some(across) = (across.length() > ROUGHNESS).then(|| across.normalize()) else { return Ok(None) };
        let half = sight.length * WATCHED / 2.0;
        let shape = OrientedBox {
            center: sight.at(half),
            axes: [across, sight.direction.cross(across), sight.direction],
            half_extents: DVec3::splat(settings.slack()).with_z(half),
        };
        let direction = if self.side < 2 { across } else { -across };
        let sweep = BoxCast { shape, direction, length: settings.metres(RANGE).max(speed * horizon) };

        let earlier = self.gaps[self.side];
        let width = measure(probe, &sweep, earlier.map(|gap| gap.width), rough)?;
        let mut gap = Gap { sweep, width, age: 0.0, is_closing: false };
        let mut limit = None;
        if let Some(earlier) = earlier.filter(|earlier| 0.0 < width && width < earlier.width.min(sweep.length) - rough)
        {
            let [then, now] = [earlier.sweep, sweep].map(|sweep| sweep.shape.corners());
            let is_same = then.iter().zip(now).all(|(then, now)| then.distance(now) < rough / 2.0);
            let again = if is_same { width } else { measure(probe, &earlier.sweep, Some(earlier.width), rough)? };
            let seconds = width * earlier.age / (earlier.width - width);
            gap.is_closing = again < earlier.width - rough && seconds < 2.0 * horizon;
            // Once may be something that has only just appeared.
            if gap.is_closing && earlier.is_closing && seconds < horizon {
                let lead = settings.look_ahead_seconds * width / seconds;
                limit = depth(probe, &sight, direction, width, lead)?.map(|depth| Limit::sure(depth, seconds));
            }
        }
        self.gaps[self.side] = Some(gap);
        Ok(limit)
    }
}

/// How far `sweep` gets. Without casts, two overlaps show that it is still `earlier`, where finding it takes ten.
fn measure(probe: &mut Probe, sweep: &BoxCast, earlier: Option<f64>, rough: f64) -> Result<f64, QueryFailed> {
    if !probe.has(Abilities::BOX_CAST)
        && let Some(width) = earlier.filter(|width| *width < sweep.length)
    {
        let mut is_free = |length: f64| Ok(probe.overlap_box(&cover::bound(&sweep.part(0.0, length)))?.is_none());
        if (width <= rough || is_free(width - rough)?) && !is_free(width + rough)? {
            return Ok(width);
        }
    }
    Ok(probe.estimate(sweep, rough)?.unwrap_or(sweep.length))
}

/// How far along `sight` something will cross it, that is now `gap` away in `direction`. It is met
/// where it will be once it has gone `lead` farther. `None` if it will pass.
fn depth(probe: &mut Probe, sight: &Ray, direction: DVec3, gap: f64, lead: f64) -> Result<Option<f64>, QueryFailed> {
    let (settings, width) = (probe.settings, probe.settings.occluder_width);
    let beside = |aside: f64| Ray { origin: sight.origin + direction * (gap + aside), ..*sight };
    let rough = sight.length * DEPTH_ROUGHNESS;
    let Some(depth) = probe.estimate_sight(&beside(settings.metres(4.0 * ROUGHNESS)), rough)? else { return Ok(None) };
    // Something narrow has free lines past its far side and behind it.
    let past = Ray { length: (depth + 2.0 * width).min(sight.length), ..beside(width) };
    let behind = Ray { origin: sight.at(past.length), direction, length: gap + width };
    let passes = settings.occlusion_grace_seconds > 0.0 && probe.looks_free(&past) && probe.looks_free(&behind);
    if passes {
        return Ok(None);
    }
    let later = probe
        .estimate_sight(&Ray { length: depth, ..beside(lead) }, rough)
        .unwrap_or(None)
        .filter(|later| *later > rough);
    Ok(Some(later.unwrap_or(depth).max(settings.min_distance)))
}
