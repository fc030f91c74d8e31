//! Which shoulder to use: the other one when it is much better, and the own one once that has long been open.

use super::focus::Focus;
use crate::boom::Boom;
use crate::camera::feedback::Feedback;
use crate::camera::pose;
use crate::geometry::Ray;
use crate::physics::QueryFailed;
use crate::probe::Probe;
use crate::request::SideLock;

/// Offsets are estimated to this share of their length.
const ROUGHNESS: f64 = 1.0 / 16.0;
/// A side costs the logarithm of the distance that it loses, and this much more for losing all of its offset.
const OFFSET_COST: f64 = 0.6;
/// How much less the other side must cost.
const MARGIN: f64 = 0.25;
/// A side that costs this much more than the other is as good.
const AS_GOOD: f64 = 0.05;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Swap {
    is_swapped: bool,
    /// How long the own side has been open.
    open_seconds: f64,
}

impl Swap {
    pub fn at_rest(lock: SideLock) -> Self {
        Self { is_swapped: lock == SideLock::Other, ..Self::default() }
    }

    pub fn side(&self) -> f64 {
        if self.is_swapped { -1.0 } else { 1.0 }
    }

    pub fn update(
        &mut self,
        probe: &mut Probe,
        lock: SideLock,
        own: &Boom,
        focus: Option<Focus>,
        last: &Feedback,
        dt: f64,
    ) {
        let settings = probe.settings;
        let has_all = !self.is_swapped && last.solved_share == 1.0 && last.solved_room.is_infinite();
        if lock != SideLock::None || !settings.swap_shoulders || has_all {
            let is_swapped = lock == SideLock::Other || (lock == SideLock::InUse && self.is_swapped);
            *self = Self { is_swapped, ..Self::default() };
            return;
        }
        let (Ok(own), Ok(other)) = (cost(probe, own, focus), cost(probe, &pose::on_side(own, -1.0), focus)) else {
            return;
        };
        let gain = (own - other) * self.side();
        self.open_seconds =
            if self.is_swapped && own < MARGIN && gain > -AS_GOOD { self.open_seconds + dt } else { 0.0 };
        let has_arrived = (last.pose.side - self.side()).abs() < 0.5;
        if has_arrived && (gain > MARGIN || self.open_seconds > settings.swap_back_seconds) {
            *self = Self { is_swapped: !self.is_swapped, ..Self::default() };
        }
    }
}

/// 0 for a side with room for all of the offset and the boom.
fn cost(probe: &mut Probe, boom: &Boom, focus: Option<Focus>) -> Result<f64, QueryFailed> {
    let settings = probe.settings;
    let Some(offset) = Ray::between(boom.target, boom.pivot(), settings.noise()) else { return Ok(0.0) };
    if focus.is_some_and(|focus| focus.is_lost_by(boom)) {
        return Ok(f64::MAX);
    }
    let width = boom.face(0.0).reach_along(offset.direction);
    let rough = offset.length * ROUGHNESS;
    let wall = probe.estimate_sight(&Ray { length: offset.length + width, ..offset }, rough)?;
    let share = wall.map_or(1.0, |wall| ((wall - width - rough) / offset.length).max(0.0));
    let boom = boom.with_share(share);
    let room = probe.estimate_room(&boom, |_| false)?.min(boom.wanted);
    let least = settings.min_distance.min(boom.wanted).max(settings.precision);
    let hidden = focus.map_or(0.0, |focus| focus.cost(probe, &boom, room));
    Ok(OFFSET_COST * (1.0 - share) + (boom.wanted.max(least) / room.max(least)).ln() + hidden)
}
