//! Which slide, rise or dip to head for. The choice in hand stands until another is clearly better.
//!
//! Costs are in logarithms of the distance: 0.69 is as bad as half of it. None depends on where the camera is, so
//! in a still scene each new choice costs less than the last, and choosing comes to an end.

use super::focus::Focus;
use crate::boom::Boom;
use crate::camera::pose::{self, Pose, Turn};
use crate::camera::sense::Outlook;
use crate::camera::track::Motion;
use crate::geometry::Ray;
use crate::physics::QueryFailed;
use crate::probe::Probe;

/// Choices lie on a grid, with this many steps to each limit.
const STEPS: u32 = 4;
/// It shares no factor with the number of cells, so the search visits each, and in a scattered order.
const STRIDE: u32 = 19;
/// The most challengers on a frame. Every other one is a neighbour of the choice, or the boom itself.
const CHALLENGERS: usize = 40;
/// The shares of the look-ahead at which a choice is judged.
const MOMENTS: [f64; 3] = [0.45, 1.15, 0.0];
/// The cost of a radian of each. Height is given up before distance, so a dip is cheap.
const SLIDE_COST: f64 = 1.1;
const RISE_COST: f64 = 1.2;
const DIP_COST: f64 = 0.4;

/// Metres from the target within which the character fills the picture,
const CROWDED: f64 = 1.3;
/// and how many more times a loss of distance counts in there.
const CROWDED_COST: f64 = 3.0;
/// The weight of the worst moment ahead, against the mean of them all: one zoom takes long to undo.
const WORST_MOMENT: f64 = 0.3;
/// What a new choice must save for each radian from the old one, so that two equal ones do not take turns.
const SWITCH_COST: f64 = 0.3;
/// A boom that costs less is as good as free.
const FREE: f64 = 0.15;
/// Seconds after the player has stopped for which a better choice is still taken.
const SETTLING: f64 = 0.5;
/// A rise ends this many degrees above the horizon, and a dip at the horizon.
const STEEPEST: f64 = 80.0;
/// The share of its distance from which the camera must see the target all through a turn.
const REACHABLE: f64 = 0.88;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Choice {
    turn: Turn,
    /// Seconds for which it has been turned with nothing moving.
    still_seconds: f64,
    /// Whether the hand or the scenery has moved since the character did, and whether the hand has then let go.
    is_placed: bool,
    is_left: bool,
    /// Counts the challengers, so that a frame that runs out of queries leaves the rest to the next.
    cursor: u32,
}

impl Choice {
    /// A camera that is not cramped, and does not expect to be, only ever goes back toward its boom.
    pub fn update(
        &mut self,
        probe: &mut Probe,
        motion: &Motion,
        outlook: &Outlook,
        focus: Option<Focus>,
        drawn: &Pose,
        is_cramped: bool,
    ) -> Turn {
        let (pitch, range) = (pose::pitch(&motion.boom), pose::turn_range(probe.settings));
        let least = range[0].max(Turn::new(f64::NEG_INFINITY, (-pitch).min(0.0)));
        let greatest = range[1].min(Turn::new(f64::INFINITY, (STEEPEST.to_radians() - pitch).max(0.0)));

        // A player who stands still has not asked for a new view, whatever they have aimed at or has moved nearby.
        let (was_left, is_aiming) = (self.is_left, motion.hand.is_turning);
        self.is_placed = !motion.is_moving && (self.is_placed || is_aiming || outlook.has_mover);
        self.is_left = self.is_placed && !is_aiming;
        if self.is_left && !was_left {
            self.turn = drawn.turn;
        }
        self.turn = self.turn.clamp(least, greatest);
        let is_still = !motion.is_moving && !is_aiming && self.turn != Turn::ZERO;
        self.still_seconds = if is_still { self.still_seconds + motion.dt } else { 0.0 };
        if least == greatest || ((!is_cramped || self.is_left) && self.turn == Turn::ZERO) {
            return self.turn;
        }

        let forecast = &outlook.forecast;
        let mut moments = MOMENTS.map(|share| forecast.seconds * share);
        // A turn is not given up for something that lies between them.
        moments[0] = outlook.warning.filter(|_| self.turn != Turn::ZERO).unwrap_or(moments[0]);
        let booms = moments.map(|seconds| forecast.asked_in(seconds));
        let judge = Judge { booms: &booms[if forecast.is_moving { 0 } else { MOMENTS.len() - 1 }..], focus };
        let held = self.turn;
        let Ok(mut best) = judge.cost(probe, held, f64::INFINITY) else { return held };
        if self.is_left || self.still_seconds > SETTLING {
            // Only a free boom calls it back.
            let is_free = judge.cost(probe, Turn::ZERO, FREE).is_ok_and(|cost| cost < FREE);
            self.turn = if is_free || best.is_infinite() { Turn::ZERO } else { held };
            return self.turn;
        }
        let (mut tried, queries) = ([held; CHALLENGERS], probe.left());
        for index in 0..CHALLENGERS {
            let cursor = self.cursor;
            let challenger = self.next_challenger(held, range).clamp(least, greatest);

            let is_return = turning_cost(challenger) < turning_cost(held);
            // The limits make many of them the same.
            if tried.contains(&challenger) || !(is_return || is_cramped) {
                continue;
            }
            tried[index] = challenger;
            let (margin, is_first) = (SWITCH_COST * challenger.distance(held), probe.left() == queries);
            let Ok(cost) = judge.cost(probe, challenger, best - margin) else {
                // It is the first on the next frame, unless it was on this one.
                self.cursor = if is_first { self.cursor } else { cursor };
                break;
            };
            if cost + margin < best && (best.is_infinite() || judge.is_reachable(probe, drawn, challenger)) {
                (self.turn, best) = (challenger, cost + margin);
            }
        }
        self.turn
    }

    fn next_challenger(&mut self, held: Turn, [least, greatest]: [Turn; 2]) -> Turn {
        const SIDE: u32 = 2 * STEPS + 1;
        self.cursor = (self.cursor + 1) % (2 * SIDE * SIDE * 5);
        let (count, step) = (self.cursor / 2, greatest.max(-least) / f64::from(STEPS));
        if self.cursor.is_multiple_of(2) {
            let neighbour = [Turn::Y, Turn::NEG_X, Turn::X, Turn::NEG_Y].get(count as usize % 5);
            return neighbour.map_or(Turn::ZERO, |way| held + *way * step);
        }
        let cell = count * STRIDE % (SIDE * SIDE);
        (Turn::new(f64::from(cell % SIDE), f64::from(cell / SIDE)) - f64::from(STEPS)) * step
    }
}

fn turning_cost(turn: Turn) -> f64 {
    (turn * Turn::new(SLIDE_COST, if turn.y > 0.0 { RISE_COST } else { DIP_COST })).length()
}

struct Judge<'a> {
    /// At each of the moments, or only now for a camera that is still.
    booms: &'a [Boom],
    focus: Option<Focus>,
}

impl Judge<'_> {
    /// It stops asking once the cost is past `enough`.
    fn cost(&self, probe: &mut Probe, turn: Turn, enough: f64) -> Result<f64, QueryFailed> {
        let (mut cost, mut worst, mut room) = (turning_cost(turn), 0.0, 0.0);
        let now = || pose::turned(&self.booms[self.booms.len() - 1], turn);
        if cost >= enough || (turn != Turn::ZERO && self.focus.is_some_and(|focus| focus.is_lost_by(&now()))) {
            return Ok(f64::INFINITY);
        }
        let each = (1.0 - WORST_MOMENT) / self.booms.len() as f64;
        for boom in self.booms {
            if cost < enough {
                let zoom;
                (room, zoom) = cost_of_zoom(probe, &pose::turned(boom, turn), (enough - cost) / each)?;
                cost += each * zoom + WORST_MOMENT * (zoom - worst).max(0.0);
                worst = zoom.max(worst);
            }
        }
        Ok(cost + self.focus.filter(|_| cost < enough).map_or(0.0, |focus| focus.cost(probe, &now(), room)))
    }

    /// Whether the camera keeps the target in sight on its way to `turn`. Until it does, it must come in first.
    fn is_reachable(&self, probe: &mut Probe, drawn: &Pose, turn: Turn) -> bool {
        let (soon, now) = (&self.booms[0], &self.booms[self.booms.len() - 1]);
        let length = (drawn.distance - now.lens.near) * REACHABLE;
        [(1.0, soon), (0.67, soon), (0.33, now)].into_iter().all(|(share, boom)| {
            let direction = pose::turned(boom, drawn.turn.lerp(turn, share)).direction;
            length <= 0.0 || probe.looks_free(&Ray { origin: boom.target, direction, length })
        })
    }
}

/// The room that a boom has, and what its shortfall costs. A solve uses the shoulder or the middle, if that is better.
fn cost_of_zoom(probe: &mut Probe, boom: &Boom, enough: f64) -> Result<(f64, f64), QueryFailed> {
    let settings = probe.settings;
    let cost = |room: f64| {
        let room = room.max(settings.min_distance).max(settings.precision);
        let loss = |from: f64| (from / room).ln().max(0.0);
        loss(boom.wanted) + CROWDED_COST * loss(settings.metres(CROWDED).min(boom.wanted))
    };
    let mut room = probe.estimate_room(&boom.with_share(0.0), |room| cost(room) > enough)?;
    if room < boom.wanted && boom.shoulder.length() > settings.noise() {
        let sight = Ray::between(boom.target, boom.viewpoint(boom.wanted), settings.precision);
        if sight.is_some_and(|sight| probe.looks_free(&sight)) {
            room = room.max(probe.estimate_room(boom, |room| cost(room) > enough)?);
        }
    }
    Ok((room, cost(room)))
}
