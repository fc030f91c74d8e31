//! Look-ahead: tries a few moments of the forecast on each frame, and keeps what it finds while it is on course.

use glam::DVec3;

use super::forecast::Forecast;
use super::reading::{self, Obstacle};
use crate::camera::feedback::Limit;
use crate::camera::pose::Turn;
use crate::camera::spring::INSTANT;
use crate::probe::Probe;
use crate::settings::Settings;

pub(super) const MOST_SIGHTINGS: usize = 8;
/// The forecast is followed as this many straight pieces.
const PIECES: usize = 3;
/// A limit is on the camera's course if the forecast misses it by under this share of the way to it,
const COURSE_WIDTH: f64 = 0.25;
/// plus this many metres.
const COURSE_MARGIN: f64 = 0.1;
/// Steps by this share spread evenly over a range, however many there are.
const GOLDEN: f64 = 0.618_033_988_749_895;
/// On a longer frame, both the end of the forecast and a moment before it are tried. Shorter ones take turns.
const LONG_FRAME: f64 = 0.022;
/// How often the time to a newly found limit is halved, in search of where it begins.
const HALVINGS: u32 = 3;
/// A known limit is searched for up to this share of its time earlier.
const EARLIER: f64 = 0.25;

/// A limit that holds when the boom passes through `place`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sighting {
    pub place: DVec3,
    pub limit: Limit,
}

impl Sighting {
    /// How hard it presses on a camera at `distance`.
    fn urgency(&self, distance: f64) -> f64 {
        let Limit { distance: left, share, seconds, confidence } = self.limit;
        ((distance - left) / (distance + left) + (1.0 - share) / 4.0) * confidence / seconds.max(INSTANT).powi(2)
    }

    /// Timed anew on a `path` of pivots and directions. `None` if the camera is no longer heading for it.
    fn on(mut self, path: &[(DVec3, DVec3); PIECES + 1], seconds: f64, settings: &Settings) -> Option<Self> {
        let path = path.map(|(pivot, direction)| pivot + direction * self.limit.distance - self.place);
        let (mut share, mut miss_squared) = (0.0, path[0].length_squared());
        for piece in 0..PIECES {
            let (from, along) = (path[piece], path[piece + 1] - path[piece]);
            let part = (-from.dot(along) / along.length_squared().max(f64::MIN_POSITIVE)).clamp(0.0, 1.0);
            let nearest = (from + along * part).length_squared();
            if nearest < miss_squared {
                (share, miss_squared) = ((piece as f64 + part) / PIECES as f64, nearest);
            }
        }
        let width = COURSE_WIDTH * path[0].length() + settings.metres(COURSE_MARGIN);
        (self.limit.seconds, self.limit.confidence) = (share * seconds, 1.0 - miss_squared / (width * width));
        (share > 0.0 && self.limit.confidence > 0.0).then_some(self)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Ahead {
    sightings: [Option<Sighting>; MOST_SIGHTINGS],
    /// Counts the searches, so that each tries other moments.
    searches: u32,
    /// The turn that the camera was heading for.
    heading: Turn,
}

impl Ahead {
    pub fn shift(&mut self, offset: DVec3) {
        self.sightings.iter_mut().flatten().for_each(|sighting| sighting.place += offset);
    }

    pub fn limits(&self) -> impl Iterator<Item = Limit> {
        self.sightings.iter().flatten().map(|sighting| sighting.limit)
    }

    pub fn most_urgent(&self, distance: f64) -> Option<Sighting> {
        self.sightings.iter().flatten().copied().max_by(|a, b| a.urgency(distance).total_cmp(&b.urgency(distance)))
    }

    /// For a camera at `distance` that has `room` now. Gives an obstacle that will shorten that, if it saw one.
    pub fn update(&mut self, probe: &mut Probe, forecast: &Forecast, distance: f64, room: f64) -> Option<Obstacle> {
        let (settings, mut obstacle) = (probe.settings, None);
        if !forecast.is_moving {
            self.sightings = Default::default();
            return None;
        }
        // If a new turn avoids the most urgent limit, the others are not on its course either.
        if std::mem::replace(&mut self.heading, forecast.pose.heading) != self.heading
            && let Some(urgent) = self.most_urgent(distance)
            && let Ok(None) =
                reading::read(probe, &forecast.boom_in(urgent.limit.seconds), distance, distance, |_| true)
        {
            self.sightings = Default::default();
        }
        if self.sightings.iter().any(Option::is_some) {
            let path = std::array::from_fn(|knot| {
                let boom = forecast.boom_in(forecast.seconds * knot as f64 / PIECES as f64);
                (boom.pivot(), boom.direction)
            });
            for slot in &mut self.sightings {
                *slot = slot.and_then(|sighting| sighting.on(&path, forecast.seconds, settings));
            }
        }
        self.searches = self.searches.wrapping_add(1);
        let (phase, is_even) = ((f64::from(self.searches) * GOLDEN).fract(), self.searches.is_multiple_of(2));
        let known = self.most_urgent(distance).filter(|known| known.limit.is_notable(distance));

        // Remembers the limit at one moment, and gives it back if the camera must come in for it.
        let mut look = |seconds: f64| {
            let boom = forecast.boom_in(seconds);
            let reach = (room + boom.lens.near).min(boom.wanted);
            let is_known = |place: DVec3| {
                self.sightings.iter().flatten().any(|known| known.place.distance(place) < settings.occluder_width)
            };
            let reading = reading::read(probe, &boom, distance, reach, is_known).ok()??;
            // A rough reading that agrees with the exact room has seen nothing new.
            let is_room = (reading.distance - room).abs() < reach * reading::ROUGHNESS / 2.0;
            // A guess is no reason to come into the character's head.
            let left = if is_room { room } else { reading.distance }.max(settings.min_distance.min(distance));
            let found =
                Sighting { place: boom.eye(left), limit: Limit { share: reading.share, ..Limit::sure(left, seconds) } };
            obstacle = obstacle.or((left < room - settings.thin_skin()).then_some(reading.obstacle));
            self.add(found, distance);
            found.limit.is_notable(distance).then_some(found)
        };
        let moments = [(1.0, is_even), (phase, !is_even)];
        let found = moments
            .map(|(share, is_due)| (is_due || forecast.dt > LONG_FRAME).then(|| look(share * forecast.seconds))?);
        let is_news = |new: &Sighting| known.is_none_or(|known| new.urgency(distance) > known.urgency(distance));
        if let Some(new) = found.into_iter().rev().flatten().find(is_news) {
            let (mut free, mut due) = (0.0, new.limit.seconds);
            for _ in 0..HALVINGS {
                let middle = f64::midpoint(free, due);
                *(if look(middle).is_some() { &mut due } else { &mut free }) = middle;
            }
        } else if let Some(known) = known {
            look(known.limit.seconds * (1.0 - EARLIER * phase));
        }
        obstacle
    }

    /// It takes the place of the least urgent one, if there is no room.
    fn add(&mut self, new: Sighting, distance: f64) {
        let urgency = |slot: &Option<Sighting>| slot.map_or(f64::NEG_INFINITY, |sighting| sighting.urgency(distance));
        let least = self.sightings.iter_mut().min_by(|a, b| urgency(a).total_cmp(&urgency(b)));
        if let Some(least) = least.filter(|least| urgency(least) < new.urgency(distance)) {
            *least = Some(new);
        }
    }
}
