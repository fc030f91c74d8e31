//! Sense: which limits lie ahead of the boom, when they are due, and how sure each is. Safety never rests on it.

mod ahead;
mod doubt;
mod forecast;
mod movers;
mod reading;
mod ride;

use glam::DVec3;

use super::feedback::{Feedback, Limit};
use super::pose::Turn;
use super::track::Motion;
use crate::geometry::Ray;
use crate::physics::Abilities;
use crate::probe::Probe;
use ahead::{Ahead, MOST_SIGHTINGS};
use doubt::Doubt;
pub(super) use forecast::Forecast;
use movers::Movers;
use ride::Ride;

/// Those of look-ahead, one of something that moves, and the proof's.
pub(super) const MOST_LIMITS: usize = MOST_SIGHTINGS + 2;
/// A limit that is due within this share of the look-ahead is sure to come. Confidence falls off evenly after that.
const SURE_WITHIN: f64 = 0.2;

pub(super) struct Outlook {
    pub forecast: Forecast,
    /// Whether something is closing in on the line of sight.
    pub has_mover: bool,
    /// Seconds until the most urgent of what lies ahead.
    pub warning: Option<f64>,
    pub limits: [Option<Limit>; MOST_LIMITS],
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Sense {
    ahead: Ahead,
    doubt: Doubt,
    movers: Movers,
    ride: Ride,
}

impl Sense {
    pub fn shift(&mut self, offset: DVec3) {
        self.carry(offset);
        self.doubt.shift(offset);
        self.ride.shift(offset);
    }

    fn carry(&mut self, offset: DVec3) {
        self.ahead.shift(offset);
        self.movers.shift(offset);
    }

    pub fn update(&mut self, probe: &mut Probe, motion: &Motion, last: &Feedback, may_search: bool) -> Outlook {
        let (settings, boom, dt) = (probe.settings, &motion.boom, motion.dt);
        let room = last.room.max(last.pose.distance).min(boom.wanted);
        let rides = self.ride.update(probe, motion);
        let carried = if rides { motion.step } else { motion.carried };
        self.carry(carried);
        let forecast = Forecast::new(probe, motion, &last.pose, rides);
        let drawn = last.pose.applied_to(boom).with_share(last.pose.share);
        let (obstacle, mover) = probe.optionally(if may_search { probe.left() } else { 0 }, |probe| {
            let obstacle = self.ahead.update(probe, &forecast, last.pose.distance, room);
            // Without casts a sweep is dear, and what lies ahead comes first.
            let is_busy = !probe.has(Abilities::BOX_CAST)
                && forecast.is_moving
                && !rides
                && (obstacle.is_some() || last.pose.heading != Turn::ZERO);
            let queries = if is_busy { 0 } else { probe.left() };
            (
                obstacle,
                probe.optionally(queries, |probe| {
                    self.movers.update(probe, &drawn, room, carried, !forecast.is_moving, dt)
                }),
            )
        });
        // What stands in the target's own way tells most, since the target is moving straight at it.
        self.ride.suspect(obstacle.map(|found| forecast.obstacle.unwrap_or(found)).or(forecast.floor));

        // A limit that a turn has avoided came true, although the room does not show it.
        let asked = Ray { origin: boom.target, direction: boom.direction, length: boom.wanted };
        if last.pose.heading != Turn::ZERO && self.doubt.is_waiting() && !probe.looks_free(&asked) {
            self.doubt = Doubt::default();
        }
        let warning = self.ahead.most_urgent(room).filter(|sighting| sighting.limit.is_notable(room));
        let trusted = self.doubt.update(settings, warning.as_ref(), room, dt);

        let mut limits = [None; MOST_LIMITS];
        (limits[0], limits[1]) = (last.limit, mover);
        for (slot, Limit { distance, share, seconds, confidence }) in limits[2..].iter_mut().zip(self.ahead.limits()) {
            let nearness = (1.0 - seconds / forecast.seconds) / (1.0 - SURE_WITHIN);
            let confidence = confidence * nearness.clamp(0.0, 1.0);
            *slot = (seconds < trusted).then_some(Limit { distance, share, seconds, confidence });
        }
        Outlook {
            forecast,
            has_mover: mover.is_some(),
            warning: warning.map(|sighting| sighting.limit.seconds),
            limits,
        }
    }
}
