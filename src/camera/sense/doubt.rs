//! A warning that has proved false is not heeded again until it comes closer than before, as in a dodge beside a wall.

use glam::DVec3;

use super::ahead::Sighting;
use crate::settings::Settings;

/// Seconds of calm after which a warning has proved false.
const DISPROOF: f64 = 0.15;
/// Seconds of calm after which it is forgotten.
const MEMORY: f64 = 1.5;
/// Metres within which two warnings are the same one.
const SAME_PLACE: f64 = 1.0;
/// It is closer than before when it is due in this share of the time.
const NEARER: f64 = 0.7;

/// A warning that the camera must come in, for as long as it has not come true.
#[derive(Clone, Copy, Debug)]
struct Warning {
    place: DVec3,
    /// It has come true when the boom has no more room than this.
    true_at: f64,
    seconds_calm: f64,
    /// The soonest that it has been due, and how soon it must be due to be heeded.
    soonest: f64,
    trusted: f64,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Doubt(Option<Warning>);

impl Doubt {
    pub fn shift(&mut self, offset: DVec3) {
        self.0.iter_mut().for_each(|warning| warning.place += offset);
    }

    pub fn is_waiting(&self) -> bool {
        self.0.is_some()
    }

    /// `seen` is well short of `room`, which is how long the boom can be now. Limits that are due later than the
    /// seconds that this gives are not trusted.
    pub fn update(&mut self, settings: &Settings, seen: Option<&Sighting>, room: f64, dt: f64) -> f64 {
        let standing = self.0.filter(|warning| room > warning.true_at && warning.seconds_calm < MEMORY);
        self.0 = match seen {
            None => standing.map(|warning| Warning { seconds_calm: warning.seconds_calm + dt, ..warning }),
            Some(&Sighting { place, limit }) => {
                let true_at = (room * limit.distance).sqrt();
                let new = Warning { place, true_at, seconds_calm: 0.0, soonest: limit.seconds, trusted: f64::INFINITY };
                let same = standing.filter(|old| old.place.distance(place) < settings.metres(SAME_PLACE));
                Some(same.map_or(new, |old| {
                    let trusted = if old.seconds_calm > DISPROOF { old.soonest * NEARER } else { old.trusted };
                    Warning { true_at: old.true_at, soonest: old.soonest.min(limit.seconds), trusted, ..new }
                }))
            }
        };
        self.0.filter(|warning| warning.soonest > warning.trusted).map_or(f64::INFINITY, |warning| warning.trusted)
    }
}
