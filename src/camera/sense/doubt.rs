//! How far look-ahead is believed. A limit that keeps not arriving loses its weight, as in a dodge beside a wall.

use glam::DVec3;

use super::limits::Limit;
use crate::camera::spring::lag;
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
    /// How long it was up in earlier spells, and has been in this one.
    seconds_before: f64,
    seconds_raised: f64,
    /// How much longer this spell would have been, had the camera not turned away.
    seconds_averted: f64,
    seconds_calm: f64,
    /// How soon the limit was due when the alarm was last raised anew, and how soon it is now.
    due: [f64; 2],
}

impl Alarm {
    /// A spell is over after a calm of `patience`, and counts for no more. So one near miss never mutes the next.
    fn after_calm(self, patience: f64, dt: f64) -> Self {
        let calm = Self { seconds_calm: self.seconds_calm + dt, ..self };
        if calm.seconds_calm <= patience {
            return calm;
        }
        let spell = (self.seconds_raised + self.seconds_averted).min(patience);
        Self { seconds_before: self.seconds_before + spell, seconds_raised: 0.0, seconds_averted: 0.0, ..calm }
    }

    /// Time in which the limit has come duly nearer is not held against it.
    fn seconds_in_vain(&self) -> f64 {
        self.seconds_before + (self.seconds_raised - (self.due[0] - self.due[1]).max(0.0)).max(0.0)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Doubt {
    alarm: Option<Alarm>,
    /// From 0 to 1, as a warning lasts.
    pub conviction: f64,
}

impl Doubt {
    pub fn shift(&mut self, offset: DVec3) {
        self.alarm.iter_mut().for_each(|alarm| alarm.place += offset);
    }

    /// `warning` is a limit that is well short of `room`, which is how long the boom can be now.
    pub fn observe(&mut self, settings: &Settings, warning: Option<&Limit>, target: DVec3, room: f64, dt: f64) {
        self.conviction += (f64::from(warning.is_some()) - self.conviction) * lag(TUNING.conviction, dt);
        let standing = self.alarm.filter(|alarm| room > alarm.true_at && alarm.seconds_calm < TUNING.forgiveness);
        let Some(limit) = warning else {
            self.alarm = standing.map(|alarm| alarm.after_calm(settings.look_ahead_seconds * TUNING.patience[0], dt));
            return;
        };
        let (near, from_target) = (settings.metres(TUNING.same_alarm), limit.place - target);
        let same = standing
            .filter(|alarm| alarm.place.distance(limit.place).min(alarm.from_target.distance(from_target)) < near);
        let first_due = same.filter(|alarm| alarm.seconds_calm == 0.0).map_or(limit.seconds, |alarm| alarm.due[0]);
        self.alarm = Some(Alarm {
            place: limit.place,
            from_target,
            true_at: same.map_or((room * limit.distance).sqrt(), |alarm| alarm.true_at),
            seconds_raised: same.map_or(0.0, |alarm| alarm.seconds_raised) + dt * limit.belief,
            seconds_before: same.map_or(0.0, |alarm| alarm.seconds_before),
            seconds_averted: same.map_or(0.0, |alarm| alarm.seconds_averted),
            seconds_calm: 0.0,
            due: [first_due, limit.seconds],
        });
    }

    pub fn has_alarm(&self) -> bool {
        self.alarm.is_some()
    }

    /// The camera has turned away from a limit, which would have kept the alarm up for `seconds` more.
    pub fn avert(&mut self, seconds: f64) {
        self.alarm.iter_mut().for_each(|alarm| alarm.seconds_averted += seconds);
    }

    pub fn dispel(&mut self) {
        self.alarm = None;
    }

    /// How far look-ahead is to be trusted, from 0 to 1.
    pub fn trust(&self, look_ahead_seconds: f64) -> f64 {
        let [full, fading] = TUNING.patience.map(|times| times * look_ahead_seconds);
        let overdue = self.alarm.map_or(0.0, |alarm| alarm.seconds_in_vain() - full);
        if overdue > 0.0 { (1.0 - overdue / fading).max(0.0) } else { 1.0 }
    }
}
