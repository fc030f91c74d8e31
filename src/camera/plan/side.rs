//! The shoulder offset that is wanted: which side it is on, and how a change of it is eased.

use glam::{DMat3, DVec3};

use crate::boom::Boom;
use crate::camera::spring::Spring;
use crate::camera::tuning::TUNING;
use crate::geometry::Ray;
use crate::physics::QueryFailed;
use crate::probe::Probe;
use crate::request::SideLock;
use crate::settings::Settings;

/// Offsets are estimated to this share of their length.
const ROUGHNESS: f64 = 1.0 / 16.0;
/// A side that is worth this much less than the other is as good.
const AS_GOOD: f64 = 0.05;
/// Too little of a swap to see.
const UNSEEN: f64 = 1e-3;

#[derive(Clone, Copy, Debug)]
pub(in crate::camera) struct Side {
    asked_in_world: DVec3,
    asked_in_view: DVec3,
    /// How far the offset trails a change. It is kept in the view's axes, so orbiting has no lag.
    trail: [Spring; 3],
    pub is_swapped: bool,
    /// 1 on the request's own side, and -1 on the other.
    sign: Spring,
    /// How long the side that is not in use has been much better, and how long the own side has been as good.
    better_seconds: f64,
    open_seconds: f64,
}

fn view(boom: &Boom) -> DMat3 {
    DMat3::from_cols(boom.axes[0], boom.axes[1], boom.axes[2])
}

impl Side {
    pub fn at_rest(asked: &Boom, lock: SideLock) -> Self {
        let is_swapped = lock == SideLock::Other;
        Self {
            asked_in_world: asked.shoulder,
            asked_in_view: view(asked).transpose() * asked.shoulder,
            trail: Default::default(),
            is_swapped,
            sign: Spring::at(if is_swapped { -1.0 } else { 1.0 }),
            better_seconds: 0.0,
            open_seconds: 0.0,
        }
    }

    /// Takes in the request's offset and lock, and moves on by `dt`.
    pub fn follow(&mut self, asked: &Boom, lock: SideLock, settings: &Settings, dt: f64) {
        let in_view = view(asked).transpose() * asked.shoulder;
        // An offset may turn with the view or stay fixed in the world. Neither is a change.
        let changes = [self.asked_in_view - in_view, view(asked).transpose() * (self.asked_in_world - asked.shoulder)];
        let change = changes[usize::from(changes[1].length_squared() < changes[0].length_squared())];
        (self.asked_in_view, self.asked_in_world) = (in_view, asked.shoulder);
        for (trail, change) in self.trail.iter_mut().zip(change.to_array()) {
            let behind = Spring { value: trail.value + change, ..*trail }.snapped(0.0, settings.standoff());
            *trail = behind.settle(0.0, settings.shoulder_seconds, dt);
        }
        self.is_swapped = match lock {
            SideLock::None => self.is_swapped && settings.swap_shoulders,
            SideLock::InUse => self.is_swapped,
            SideLock::Own => false,
            SideLock::Other => true,
        };
        let (sign, seconds) = (self.chosen_sign(), settings.shoulder_seconds * TUNING.swap_time);
        self.sign = self.sign.settle(sign, seconds, dt).snapped(sign, UNSEEN);
    }

    /// The boom with the offset that is wanted on this frame.
    pub fn applied_to(&self, asked: &Boom) -> Boom {
        let trail = view(asked) * DVec3::from_array(self.trail.map(|trail| trail.value));
        mirrored(&Boom { shoulder: asked.shoulder + trail, ..*asked }, self.sign.value)
    }

    /// The boom once a swap is over.
    pub fn chosen_for(&self, asked: &Boom) -> Boom {
        mirrored(asked, self.chosen_sign())
    }

    fn chosen_sign(&self) -> f64 {
        if self.is_swapped { -1.0 } else { 1.0 }
    }

    /// Swaps when the other side is much better, and comes back when the own one has long been as good.
    pub fn reconsider(&mut self, probe: &mut Probe, asked: &Boom, dt: f64) {
        let Ok(own) = worth(probe, asked) else { return };
        let is_open = !self.is_swapped && own > -TUNING.swap_margin;
        let Ok(other) = (if is_open { Ok(own) } else { worth(probe, &mirrored(asked, -1.0)) }) else { return };
        let gain = (other - own) * self.chosen_sign();
        self.better_seconds = if gain > TUNING.swap_margin { self.better_seconds + dt } else { 0.0 };
        self.open_seconds = if self.is_swapped && gain > -AS_GOOD { self.open_seconds + dt } else { 0.0 };
        let has_arrived = (self.sign.value - self.chosen_sign()).abs() < 0.5;
        let is_due = self.better_seconds > TUNING.swap_delay || self.open_seconds > probe.settings.swap_back_seconds;
        if has_arrived && is_due {
            (self.is_swapped, self.better_seconds, self.open_seconds) = (!self.is_swapped, 0.0, 0.0);
        }
    }
}

/// Only the part of the offset that is across the view changes sides.
fn mirrored(boom: &Boom, sign: f64) -> Boom {
    let across = boom.shoulder.project_onto_normalized(boom.axes[0]);
    Boom { shoulder: boom.shoulder + across * (sign - 1.0), ..*boom }
}

/// 0 for a side with room for all of the offset and the boom, and less for a cramped one.
fn worth(probe: &mut Probe, boom: &Boom) -> Result<f64, QueryFailed> {
    let settings = probe.settings;
    let Some(offset) = Ray::between(boom.target, boom.pivot(), settings.noise()) else { return Ok(0.0) };
    let width = boom.face(0.0).reach_along(offset.direction);
    let rough = offset.length * ROUGHNESS;
    let wall = probe.estimate_sight(&Ray { length: offset.length + width, ..offset }, rough)?;
    let share = wall.map_or(1.0, |wall| ((wall - width - rough) / offset.length).max(0.0));
    let room = probe.estimate_room(&boom.with_share(share), |_| false)?.min(boom.wanted);
    let least = settings.min_distance.min(boom.wanted).max(settings.precision);
    Ok(TUNING.offset_worth * (share - 1.0) + (room.max(least) / boom.wanted.max(least)).ln())
}
