//! How an update's queries are shared out. The solve comes first, and work that only adds calm gets what is left.

use glam::DVec3;

use super::fades;
use crate::physics::Abilities;
use crate::probe::Probe;
use crate::settings::Settings;

pub(super) fn whole_update(settings: &Settings) -> u32 {
    2 * settings.max_queries
}

pub(super) fn anchor(settings: &Settings) -> u32 {
    settings.max_queries * 3 / 4
}

/// More than a bare solve has, so that a host without casts can trade its shoulder offset.
pub(super) fn solve(settings: &Settings) -> u32 {
    settings.max_queries * 5 / 4
}

pub(super) fn see_through(probe: &Probe) -> u32 {
    if probe.has(Abilities::SEE_THROUGH) { fades::QUERIES } else { 0 }
}

pub(super) fn shake(shake: DVec3, settings: &Settings) -> u32 {
    if shake == DVec3::ZERO { 0 } else { settings.max_queries / 4 }
}

/// A camera that is on the solve's span is proven already, so less is kept back for the proof.
pub(super) fn sense(probe: &Probe, is_on_the_solve: bool) -> u32 {
    if is_on_the_solve { probe.left() * 2 / 3 } else { probe.left() * 2 / 5 }
}

/// Of those for sensing.
pub(super) fn choice(probe: &Probe) -> u32 {
    probe.left() * 4 / 5
}

/// Of those for the proof. The rest are for a retreat, if no swerve is found.
pub(super) fn swerve(probe: &Probe) -> u32 {
    probe.left() * 2 / 3
}
