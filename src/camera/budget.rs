//! How an update's queries are shared out. The proof's are kept back, and work that only adds calm gets the rest.

use glam::DVec3;

use super::fades;
use crate::physics::Abilities;
use crate::probe::Probe;
use crate::request::Request;
use crate::settings::Settings;

pub(super) fn whole_update(settings: &Settings) -> u32 {
    2 * settings.max_queries
}

/// Always the same, so that a still scene has one answer. A host without casts needs more to trade its shoulder.
pub(super) fn solve(probe: &Probe) -> u32 {
    probe.settings.max_queries * if probe.has(Abilities::BOX_CAST) { 2 } else { 3 } / 2
}

/// For Sense and Plan together. The proof keeps at least what a bare solve has.
pub(super) fn foresight(probe: &Probe, last_proof: u32) -> u32 {
    let most = probe.settings.max_queries;
    probe.left().saturating_sub((last_proof + most / 2).clamp(most, most * 13 / 8))
}

/// For what is added to a proven place.
pub(super) fn after_the_proof(probe: &Probe, request: &Request) -> u32 {
    let offsets = [request.shake, request.surface_normal].into_iter().filter(|offset| *offset != DVec3::ZERO);
    see_through(probe) + offsets.count() as u32 * probe.settings.max_queries / 8
}

pub(super) fn see_through(probe: &Probe) -> u32 {
    if probe.has(Abilities::SEE_THROUGH) { fades::QUERIES } else { 0 }
}
