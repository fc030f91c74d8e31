//! Sense: which limits lie ahead of the boom, and when they are due. Safety never rests on it.

mod doubt;
mod forecast;
mod limits;
mod reading;
mod ride;

use glam::DVec3;

use super::drive::turn::{Angles, Turn};
use super::track::Track;
use super::tuning::TUNING;
use crate::boom::Boom;
use crate::geometry::Ray;
use crate::probe::Probe;
use doubt::Doubt;
pub(super) use forecast::Forecast;
pub(super) use limits::Limit;
use limits::Limits;
use ride::Ride;

/// Steps by this share spread evenly over a range, however many there are.
const GOLDEN: f64 = 0.618_033_988_749_895;
/// A frame that is longer has time for both tries.
const LONG_FRAME_SECONDS: f64 = 0.022;
/// How often the time to a newly found limit is halved, in search of where it begins.
const HALVINGS: u32 = 3;
/// A known limit is searched for up to this share of its time earlier.
const EARLIER: f64 = 0.25;
/// Limits are sought this far past the camera's room, so that they also stop a release in time.
const OVERREACH: f64 = 1.25;

/// Where the camera stands as it looks ahead.
#[derive(Clone, Copy, Debug)]
pub(super) struct Standpoint {
    pub distance: f64,
    /// How long the boom can be now.
    pub room: f64,
    /// How long a solve makes it. That is less while the camera stays out beside something.
    pub solved: f64,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Sense {
    limits: Limits,
    doubt: Doubt,
    ride: Ride,
    /// Which moment of the forecast is tried next, from 0 to 1.
    phase: f64,
    is_far_turn: bool,
}

impl Sense {
    pub fn shift(&mut self, offset: DVec3) {
        self.limits.shift(offset);
        self.doubt.shift(offset);
        self.ride.shift(offset);
    }

    /// A limit has come true, although the room does not show it.
    pub fn confirm(&mut self) {
        self.doubt.dispel();
    }

    /// How far the surroundings have moved in this update.
    pub fn carried(&self, track: &Track) -> DVec3 {
        if self.ride.is_riding { track.step } else { track.carried }
    }

    /// The limits, each believed no more than look-ahead has lately deserved.
    pub fn limits(&self, look_ahead_seconds: f64, room: f64) -> impl Iterator<Item = Limit> + Clone {
        let (trust, conviction) = (self.doubt.trust(look_ahead_seconds), self.doubt.conviction);
        self.limits.all().iter().map(move |limit| Limit {
            belief: limit.belief * trust * if is_notable(limit, room) { conviction } else { 1.0 },
            ..*limit
        })
    }

    /// Whether the boom is well short of `wanted`, or is expected to be.
    pub fn is_cramped(&self, probe: &Probe, forecast: &Forecast, wanted: f64, from: Standpoint) -> bool {
        let is_short = |distance: f64, of: f64| distance < of * (1.0 - TUNING.notable_zoom);
        // Something that is just beside the line of sight matters only to a camera that is moving.
        let room = if forecast.moves_by(probe.settings.thin_skin()) { from.solved } else { from.room };
        let is_warned = self.limits.all().iter().any(|limit| is_short(limit.distance, from.room));
        is_short(room, wanted) || (is_warned && self.doubt.trust(forecast.seconds) > 0.0)
    }

    /// The camera heads for another slide or rise. If that avoids the most urgent limit, the old ones are dropped.
    pub fn change_course(&mut self, probe: &mut Probe, forecast: &mut Forecast, turn: &Turn, from: Standpoint) {
        forecast.turn = *turn;
        if let Some(urgent) = self.limits.most_urgent(from.distance)
            && let Ok(None) =
                reading::read(probe, &forecast.boom_in(urgent.seconds), from.distance, from.distance, self.limits.all())
        {
            self.limits.clear();
            self.doubt.avert(urgent.seconds);
        }
    }

    pub fn forecast(&mut self, probe: &mut Probe, boom: &Boom, turn: &Turn, track: &Track, dt: f64) -> Forecast {
        let was_riding = self.ride.is_riding;
        self.ride.observe(probe, track.step, track.carried, dt);
        if self.ride.is_riding && !was_riding {
            self.limits.clear();
        }
        self.limits.shift(self.carried(track));
        // A limit that a slide or a rise has avoided would never show in the room.
        let asked = Ray { origin: boom.target, direction: boom.direction, length: boom.wanted };
        if turn.goal != Angles::NONE && self.doubt.has_alarm() && !probe.looks_free(&asked) {
            self.doubt.dispel();
        }
        Forecast::new(probe, boom, turn, track, self.ride.is_riding)
    }

    pub fn look_ahead(&mut self, probe: &mut Probe, forecast: &Forecast, target: DVec3, from: Standpoint, dt: f64) {
        let settings = probe.settings;
        self.limits.retime(forecast, settings, dt);
        if forecast.moves_by(settings.thin_skin()) {
            self.search(probe, forecast, from, dt);
        }
        let warning = self.limits.most_urgent(from.room).filter(|limit| is_notable(limit, from.room));
        self.doubt.observe(settings, warning.as_ref(), target, from.room, dt);
    }

    /// Tries the end of the forecast and a moment before it in turn, and the time just before the most urgent limit.
    fn search(&mut self, probe: &mut Probe, forecast: &Forecast, from: Standpoint, dt: f64) {
        self.phase = (self.phase + GOLDEN).fract();
        let known = self.limits.most_urgent(from.distance).filter(|limit| is_notable(limit, from.distance));
        self.is_far_turn = !self.is_far_turn;
        let is_due = |is_far: bool| is_far == self.is_far_turn || dt > LONG_FRAME_SECONDS;
        let moments = [is_due(true).then_some(1.0), is_due(false).then_some(self.phase)];
        let found = moments.map(|share| self.try_moment(probe, forecast, share? * forecast.seconds, from));
        let is_news =
            |limit: &Limit| known.is_none_or(|known| limit.urgency(from.distance) > known.urgency(from.distance));
        if let Some(new) = found.into_iter().rev().flatten().find(is_news) {
            let (mut free, mut due) = (0.0, new.seconds);
            for _ in 0..HALVINGS {
                let middle = f64::midpoint(free, due);
                let is_there = self.try_moment(probe, forecast, middle, from).is_some();
                *(if is_there { &mut due } else { &mut free }) = middle;
            }
        } else if let Some(known) = known {
            self.try_moment(probe, forecast, known.seconds * (1.0 - EARLIER * self.phase), from);
        }
    }

    /// Remembers the limit at one moment, and gives it back if the camera must come in for it.
    fn try_moment(&mut self, probe: &mut Probe, forecast: &Forecast, seconds: f64, from: Standpoint) -> Option<Limit> {
        let boom = forecast.boom_in(seconds);
        let reach = (from.room * OVERREACH + boom.lens.near).min(boom.wanted);
        let reading = reading::read(probe, &boom, from.distance, reach, self.limits.all()).ok()??;
        // A rough reading that agrees with the exact room has seen nothing new.
        let is_room = (reading.distance - from.room).abs() < reach * reading::ROUGHNESS / 2.0;
        // A guess is no reason to come into the character's head.
        let distance =
            if is_room { from.room } else { reading.distance }.max(probe.settings.min_distance.min(from.distance));
        let limit = Limit { place: boom.eye(distance), distance, share: reading.share, seconds, belief: 1.0 };
        self.limits.add(limit, from.distance);
        if distance < from.room - probe.settings.thin_skin() {
            // What stands in the target's own way tells most, since the target is moving straight at it.
            self.ride.suspect(forecast.obstacle.unwrap_or((reading.line, reading.seen)));
        }
        is_notable(&limit, from.distance).then_some(limit)
    }
}

fn is_notable(limit: &Limit, distance: f64) -> bool {
    limit.distance < distance * (1.0 - TUNING.notable_zoom) || limit.share < 1.0 - TUNING.notable_zoom
}
