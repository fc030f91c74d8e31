//! A limit that keeps not arriving loses its weight, as when a player dodges to and fro beside a wall.

use glam::DVec3;

use super::limits::Limit;
use crate::camera::tuning::TUNING;
use crate::settings::Settings;

/// A warning that the camera must come in, for as long as it has not come true.
#[derive(Clone, Copy, Debug)]
struct Alarm {
    /// Where it was last raised, in the world and from the target. Either may be what stays the same.
    place: DVec3,
    from_target: DVec3,
    /// It has come true when the boom has no more room than this.
    true_at: f64,
    seconds_raised: f64,
    seconds_calm: f64,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Doubt(Option<Alarm>);

impl Doubt {
    pub fn shift(&mut self, offset: DVec3) {
        self.0.iter_mut().for_each(|alarm| alarm.place += offset);
    }

    /// `warning` is a limit that is well short of `room`, which is how long the boom can be now.
    pub fn observe(&mut self, settings: &Settings, warning: Option<&Limit>, target: DVec3, room: f64, dt: f64) {
        let near = settings.metres(TUNING.same_alarm);
        let is_same = |alarm: &Alarm, limit: &Limit| {
            alarm.place.distance(limit.place) < near || alarm.from_target.distance(limit.place - target) < near
        };
        let standing = self.0.filter(|alarm| room > alarm.true_at && alarm.seconds_calm < TUNING.forgiveness);
        self.0 = match warning {
            None => standing.map(|alarm| Alarm { seconds_calm: alarm.seconds_calm + dt, ..alarm }),
            Some(limit) => {
                let earlier = standing.filter(|alarm| is_same(alarm, limit));
                Some(Alarm {
                    place: limit.place,
                    from_target: limit.place - target,
                    true_at: earlier.map_or((room * limit.distance).sqrt(), |alarm| alarm.true_at),
                    seconds_raised: earlier.map_or(0.0, |alarm| alarm.seconds_raised) + dt * limit.belief,
                    seconds_calm: 0.0,
                })
            }
        };
    }

    /// How far look-ahead is to be trusted, from 0 to 1.
    pub fn trust(&self, look_ahead_seconds: f64) -> f64 {
        let [full, fading] = TUNING.patience.map(|times| times * look_ahead_seconds);
        self.0.map_or(1.0, |alarm| (1.0 - (alarm.seconds_raised - full) / fading).clamp(0.0, 1.0))
    }
}
