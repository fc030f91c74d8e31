//! Sense: which limits lie ahead of the boom, and when they are due. Safety never rests on it.

mod doubt;
mod forecast;
mod limits;
mod reading;
mod ride;

use glam::DVec3;

use super::track::Track;
use super::tuning::TUNING;
use super::turn::Turn;
use crate::boom::Boom;
use crate::probe::Probe;
use doubt::Doubt;
pub(super) use forecast::Forecast;
pub(super) use limits::Limit;
use limits::Limits;
use ride::Ride;

/// Steps by this share spread evenly over a range, however many there are.
const GOLDEN: f64 = 0.618_033_988_749_895;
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
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Sense {
    limits: Limits,
    doubt: Doubt,
    ride: Ride,
    /// Which moment of the forecast is tried next, from 0 to 1.
    phase: f64,
}

impl Sense {
    pub fn shift(&mut self, offset: DVec3) {
        self.limits.shift(offset);
        self.doubt.shift(offset);
        self.ride.shift(offset);
    }

    /// How far the surroundings have moved in this update.
    pub fn carried(&self, track: &Track) -> DVec3 {
        if self.ride.is_riding { track.step } else { track.carried }
    }

    /// The limits, each believed no more than look-ahead has lately deserved.
    pub fn limits(&self, look_ahead_seconds: f64) -> impl Iterator<Item = Limit> + Clone {
        let trust = self.doubt.trust(look_ahead_seconds);
        self.limits.all().iter().map(move |limit| Limit { belief: limit.belief * trust, ..*limit })
    }

    pub fn forecast(&mut self, probe: &mut Probe, boom: &Boom, turn: &Turn, track: &Track, dt: f64) -> Forecast {
        let was_riding = self.ride.is_riding;
        self.ride.observe(probe, track.step, track.carried, dt);
        if self.ride.is_riding && !was_riding {
            self.limits.clear();
        }
        self.limits.shift(self.carried(track));
        Forecast::new(probe, boom, turn, track, self.ride.is_riding)
    }

    pub fn look_ahead(&mut self, probe: &mut Probe, forecast: &Forecast, target: DVec3, from: Standpoint, dt: f64) {
        let settings = probe.settings;
        self.limits.retime(forecast, settings, dt);
        if forecast.moves_by(settings.thin_skin()) {
            self.search(probe, forecast, from);
        }
        let warning = self.limits.most_urgent(from.room).filter(|limit| is_notable(limit, from.room));
        self.doubt.observe(settings, warning.as_ref(), target, from.room, dt);
    }

    /// Tries the end of the forecast, one moment before it, and the time just before the most urgent limit.
    fn search(&mut self, probe: &mut Probe, forecast: &Forecast, from: Standpoint) {
        self.phase = (self.phase + GOLDEN).fract();
        let known = self.limits.most_urgent(from.distance).filter(|limit| is_notable(limit, from.distance));
        let found = [1.0, self.phase].map(|share| self.try_moment(probe, forecast, share * forecast.seconds, from));
        let is_news =
            |limit: &Limit| known.is_none_or(|known| limit.urgency(from.distance) > known.urgency(from.distance));
        if let Some(new) = found.into_iter().rev().flatten().find(is_news) {
            let (mut free, mut due) = (0.0, new.seconds);
            for _ in 0..HALVINGS {
                let middle = f64::midpoint(free, due);
                let is_due = self.try_moment(probe, forecast, middle, from).is_some();
                *(if is_due { &mut due } else { &mut free }) = middle;
            }
        } else if let Some(known) = known {
            self.try_moment(probe, forecast, known.seconds * (1.0 - EARLIER * self.phase), from);
        }
    }

    /// Remembers the limit at one moment, and gives it back if the camera must come in for it.
    fn try_moment(&mut self, probe: &mut Probe, forecast: &Forecast, seconds: f64, from: Standpoint) -> Option<Limit> {
        let boom = forecast.boom_in(seconds);
        let reach = (from.room * OVERREACH + boom.lens.near).min(boom.wanted);
        let reading = reading::read(probe, &boom, from.distance, reach).ok()??;
        // A guess is no reason to come into the character's head.
        let distance = reading.distance.max(probe.settings.min_distance.min(from.distance));
        let limit = Limit { place: boom.eye(distance), distance, share: reading.share, seconds, belief: 1.0 };
        self.limits.add(limit, from.distance);
        if distance < from.room - probe.settings.thin_skin() {
            self.ride.suspect(&reading);
        }
        is_notable(&limit, from.distance).then_some(limit)
    }
}

fn is_notable(limit: &Limit, distance: f64) -> bool {
    limit.distance < distance * (1.0 - TUNING.notable_zoom) || limit.share < 1.0 - TUNING.notable_zoom
}
