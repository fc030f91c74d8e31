//! Which slide and rise to head for. The choice in hand stands until another is clearly better.

use super::sense::Forecast;
use super::tuning::TUNING;
use super::turn::{Angles, Turn};
use crate::boom::Boom;
use crate::geometry::Ray;
use crate::physics::QueryFailed;
use crate::probe::Probe;

/// Choices lie on a grid, with this many steps to each limit. A still scene soon has no better one left.
const STEPS: i32 = 4;
const CELLS: i32 = (2 * STEPS + 1) * (STEPS + 1);
/// It shares no factor with the number of cells, so the search visits each, and in a scattered order.
const STRIDE: i32 = 19;
/// How many cells from all over the grid are tried on a frame, beside the neighbours of the choice.
const SCATTERED: usize = 5;
/// Distances are estimated to this share of the boom.
const ROUGHNESS: f64 = 1.0 / 16.0;

/// Steps of slide and of rise.
type Cell = (i32, i32);

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Choice {
    cell: Cell,
    /// Seconds for which a choice nearer the boom has been better.
    outbid_seconds: f64,
    cursor: i32,
}

impl Choice {
    pub fn angles(&self, most: Angles) -> Angles {
        angles(self.cell, most)
    }

    pub fn reconsider(&mut self, probe: &mut Probe, forecast: &Forecast, turn: &Turn, dt: f64) {
        let most = Angles::most(probe.settings);
        let booms = [forecast.seconds * TUNING.choice_lead, 0.0].map(|seconds| forecast.asked_in(seconds));
        let held = self.angles(most);
        let Ok(held_cost) = cost(probe, &booms, held, f64::INFINITY) else { return };
        let (mut best, mut best_cost) = (self.cell, held_cost);
        for cell in self.challengers() {
            let challenger = angles(cell, most);
            let is_return = size(cell) < size(self.cell);
            let margin = if is_return { 0.0 } else { TUNING.switch_cost };
            let margin = margin + TUNING.switch_cost_per_radian * challenger.distance(held);
            if challenger == held {
                continue;
            }
            let Ok(cost) = cost(probe, &booms, challenger, best_cost - margin) else { break };
            if cost + margin < best_cost && is_reachable(probe, &booms, turn.angles(), challenger, held_cost) {
                (best, best_cost) = (cell, cost + margin);
            }
        }
        let is_return = size(best) < size(self.cell);
        self.outbid_seconds = if is_return { self.outbid_seconds + dt } else { 0.0 };
        if !is_return || self.outbid_seconds >= TUNING.choice_dwell {
            self.cell = best;
        }
    }

    fn challengers(&mut self) -> impl Iterator<Item = Cell> + use<> {
        let (slide, rise) = self.cell;
        let near = [(0, 0), (slide - 1, rise), (slide + 1, rise), (slide, rise - 1), (slide, rise + 1)];
        let scattered = [(); SCATTERED].map(|()| {
            self.cursor = (self.cursor + STRIDE) % CELLS;
            (self.cursor % (2 * STEPS + 1) - STEPS, self.cursor / (2 * STEPS + 1))
        });
        near.into_iter().chain(scattered).filter(|(slide, rise)| slide.abs() <= STEPS && (0..=STEPS).contains(rise))
    }
}

fn size((slide, rise): Cell) -> i32 {
    slide.abs() + rise
}

fn angles((slide, rise): Cell, most: Angles) -> Angles {
    let steps = f64::from(STEPS);
    Angles { slide: most.slide * f64::from(slide) / steps, rise: most.rise * f64::from(rise) / steps }
}

fn turning_cost(angles: Angles) -> f64 {
    (TUNING.slide_cost * angles.slide).hypot(TUNING.rise_cost * angles.rise)
}

/// The cost of a choice on the future boom and the present one. It stops asking once that is past `enough`.
fn cost(probe: &mut Probe, booms: &[Boom; 2], angles: Angles, enough: f64) -> Result<f64, QueryFailed> {
    let mut cost = turning_cost(angles);
    for (boom, weight) in booms.iter().zip([TUNING.choice_future_weight, 1.0 - TUNING.choice_future_weight]) {
        if cost < enough {
            cost += weight * cost_of_zoom(probe, &angles.applied_to(boom))?;
        }
    }
    Ok(cost)
}

/// A better place on the far side of something is no use, since the camera would have to come in to get there.
fn is_reachable(probe: &mut Probe, booms: &[Boom; 2], from: Angles, to: Angles, cost_of_staying: f64) -> bool {
    let middle = Angles { slide: from.slide.midpoint(to.slide), rise: from.rise.midpoint(to.rise) };
    cost_of_zoom(probe, &middle.applied_to(&booms[1])).is_ok_and(|cost| cost <= cost_of_staying + TUNING.switch_cost)
}

fn cost_of_zoom(probe: &mut Probe, boom: &Boom) -> Result<f64, QueryFailed> {
    let settings = probe.settings;
    let (start, rough) = (boom.start().0, boom.wanted * ROUGHNESS);
    let room = match probe.estimate(&boom.travel(start, boom.wanted), rough)? {
        None => return Ok(0.0),
        Some(free) if free > 0.0 => start + free,
        // A smaller lens will take over, and reach about as far as one can see.
        Some(_) => {
            let line = Ray { origin: boom.target, direction: boom.direction, length: boom.wanted };
            probe.estimate_sight(&line, rough)?.unwrap_or(boom.wanted)
        }
    };
    let room = room.max(settings.min_distance / 2.0).max(settings.precision);
    let loss = |from: f64| (from / room).ln().max(0.0);
    Ok(loss(boom.wanted) + TUNING.crowded_cost * loss(settings.metres(TUNING.crowded).min(boom.wanted)))
}
