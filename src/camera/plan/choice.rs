//! Which slide and rise to head for. The choice in hand stands until another is clearly better.

use crate::boom::Boom;
use crate::camera::drive::turn::{Angles, Turn};
use crate::camera::sense::Forecast;
use crate::camera::tuning::TUNING;
use crate::geometry::Ray;
use crate::physics::QueryFailed;
use crate::probe::Probe;

/// Choices lie on a grid, with this many steps to each limit. A still scene soon has no better one left.
const STEPS: i32 = 4;
const CELLS: i32 = (2 * STEPS + 1) * (STEPS + 1);
/// It shares no factor with the number of cells, so the search visits each, and in a scattered order.
const STRIDE: i32 = 19;
/// The most challengers on a frame. Every other one is a neighbour of the choice, or the boom itself.
const CHALLENGERS: usize = 40;
/// The shares of the look-ahead at which a choice is judged.
const MOMENTS: [f64; 3] = [0.5, 1.0, 0.0];

/// Steps of slide and of rise.
type Cell = (i32, i32);

#[derive(Clone, Copy, Debug, Default)]
pub(in crate::camera) struct Choice {
    cell: Cell,
    /// Seconds since the camera was last cramped, or left for a new choice.
    calm_seconds: f64,
    /// Counts the challengers, so that a frame that runs out of queries leaves the rest to the next.
    cursor: i32,
}

impl Choice {
    pub fn angles(&self, most: Angles) -> Angles {
        angles(self.cell, most)
    }

    /// A camera that is not cramped, and does not expect to be, only ever goes back toward its boom.
    pub fn reconsider(
        &mut self,
        probe: &mut Probe,
        forecast: &Forecast,
        turn: &Turn,
        is_cramped: bool,
        distance: f64,
        dt: f64,
    ) {
        self.calm_seconds += dt;
        if !is_cramped && self.cell == (0, 0) {
            return;
        }
        let most = Angles::most(probe.settings);
        let ahead = forecast.seconds * TUNING.choice_lead;
        let booms = MOMENTS.map(|share| forecast.asked_in(ahead * share).with_share(0.0));
        let booms = &booms[if forecast.moves_by(probe.settings.thin_skin()) { 0 } else { MOMENTS.len() - 1 }..];
        let held = self.angles(most);
        let Ok(held_cost) = cost(probe, booms, held, f64::INFINITY) else { return };
        let (mut best, mut best_cost) = (self.cell, held_cost);
        for _ in 0..CHALLENGERS {
            let cell = self.next_challenger();
            let challenger = angles(cell, most);
            let is_return = turning_cost(challenger) < turning_cost(held);
            if challenger == held || !(if is_return { self.calm_seconds >= TUNING.choice_dwell } else { is_cramped }) {
                continue;
            }
            let margin = TUNING.switch_cost_per_radian * challenger.distance(held);
            let margin = margin + if is_return { 0.0 } else { TUNING.switch_cost };
            let Ok(cost) = cost(probe, booms, challenger, best_cost - margin) else { break };
            if cost + margin < best_cost && is_reachable(probe, booms, turn.angles(), challenger, distance) {
                (best, best_cost) = (cell, cost + margin);
            }
        }
        if turning_cost(angles(best, most)) > turning_cost(held) {
            self.calm_seconds = 0.0;
        }
        self.cell = best;
    }

    fn next_challenger(&mut self) -> Cell {
        let (slide, rise) = self.cell;
        let near = [(0, 0), (slide, rise + 1), (slide - 1, rise), (slide + 1, rise), (slide, rise - 1)];
        self.cursor = (self.cursor + 1) % (2 * CELLS);
        let (turn, scattered) = (self.cursor / 2, self.cursor / 2 * STRIDE % CELLS);
        let (slide, rise) = match self.cursor % 2 {
            0 => near[turn as usize % near.len()],
            _ => (scattered % (2 * STEPS + 1) - STEPS, scattered / (2 * STEPS + 1)),
        };
        (slide.clamp(-STEPS, STEPS), rise.clamp(0, STEPS))
    }
}

fn angles((slide, rise): Cell, most: Angles) -> Angles {
    let steps = f64::from(STEPS);
    Angles { slide: most.slide * f64::from(slide) / steps, rise: most.rise * f64::from(rise) / steps }
}

fn turning_cost(angles: Angles) -> f64 {
    let cost = (TUNING.slide_cost * angles.slide).hypot(TUNING.rise_cost * angles.rise);
    cost * (1.0 + TUNING.steepening * cost)
}

/// The cost of a choice over the booms of the next moments. It stops asking once that is past `enough`.
fn cost(probe: &mut Probe, booms: &[Boom], angles: Angles, enough: f64) -> Result<f64, QueryFailed> {
    let (mut cost, mut worst) = (turning_cost(angles), 0.0);
    let each = (1.0 - TUNING.worst_moment) / booms.len() as f64;
    for boom in booms {
        if cost < enough {
            let zoom = cost_of_zoom(probe, &angles.applied_to(boom), (enough - cost) / each)?;
            cost += each * zoom + TUNING.worst_moment * (zoom - worst).max(0.0);
            worst = zoom.max(worst);
        }
    }
    Ok(cost)
}

/// Whether a camera at `distance` keeps the target in sight on its way. Until it does, it must come in first.
fn is_reachable(probe: &mut Probe, booms: &[Boom], from: Angles, to: Angles, distance: f64) -> bool {
    let (soon, now) = (&booms[0], &booms[booms.len() - 1]);
    let length = (distance - now.lens.near) * (1.0 - TUNING.notable_zoom);
    [(1.0, soon), (0.67, soon), (0.33, now)].into_iter().all(|(share, boom)| {
        let direction = from.toward(to, share).applied_to(boom).direction;
        length <= 0.0 || probe.looks_free(&Ray { origin: boom.target, direction, length })
    })
}

fn cost_of_zoom(probe: &mut Probe, boom: &Boom, enough: f64) -> Result<f64, QueryFailed> {
    let settings = probe.settings;
    let cost = |room: f64| {
        let room = room.max(settings.min_distance / 2.0).max(settings.precision);
        let loss = |from: f64| (from / room).ln().max(0.0);
        loss(boom.wanted) + TUNING.crowded_cost * loss(settings.metres(TUNING.crowded).min(boom.wanted))
    };
    Ok(cost(probe.estimate_room(boom, |room| cost(room) > enough)?))
}
