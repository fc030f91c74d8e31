//! The same bad moments as each camera sees them, above a plot of distance over time.

use embedded_graphics::prelude::*;
use playtest::draw::{BLUE, Canvas, FAINT, Figure, INK, Leaks, ORANGE, PINK, View};
use playtest::play::{BOOM, DT, SECONDS};
use playtest::{Feel, Rival, Stage};

use crate::score::Scores;

const OTHERS: [Rival; 3] = [Rival::OneRay, Rival::FourRays, Rival::SpringArm];
const TILE: Point = Point::new(288, 162);
const GAP: i32 = 8;
const TEXT: i32 = 26;
const PLOT_HEIGHT: i32 = 130;
const WIDTH: i32 = 4 * (TILE.x + GAP) + GAP;

#[derive(Clone, Copy, Default)]
struct Moment {
    play: usize,
    frame: usize,
}

pub fn draw(scores: &Scores, stage: &Stage) -> Canvas {
    let moments = bad_moments(scores, stage);
    let tiles_end = TEXT + moments.len() as i32 * (TILE.y + GAP);
    let mut canvas = Canvas::new(Size::new(WIDTH as u32, (tiles_end + 3 * TEXT + PLOT_HEIGHT) as u32));
    for (rival, column) in OTHERS.into_iter().chain([Rival::Nearface(scores.preset)]).zip(0..) {
        let (left, entry) = (GAP + column * (TILE.x + GAP), scores.of(rival));
        canvas.write(&format!("{}: {} leaks", rival.name(), entry.feel.leaks), Point::new(left, TEXT - GAP), INK);
        for (&Moment { play, frame }, row) in moments.iter().zip(0..) {
            let (requests, shot) = (&scores.plays[play], &entry.films[play][frame]);
            let figures = Figure::along(requests);
            let view = View::new(stage, &figures[frame], &requests[frame], shot, Leaks::Pink);
            view.draw(&mut canvas, Point::new(left, TEXT + row * (TILE.y + GAP)), TILE);
        }
    }
    canvas.write("Pink: the player is seeing through a surface.", Point::new(GAP, tiles_end + GAP), PINK);
    draw_plot(&mut canvas, scores, stage, tiles_end + 2 * TEXT);
    canvas
}

/// For each other camera, a leak that is easy to read: part of the screen, from not too close.
fn bad_moments(scores: &Scores, stage: &Stage) -> Vec<Moment> {
    let request = |moment: &Moment| &scores.plays[moment.play][moment.frame];
    let any_figure = &Figure::along(&scores.plays[0][..1])[0];
    let mut moments: Vec<Moment> = Vec::new();
    for entry in OTHERS.map(|rival| scores.of(rival)) {
        let all = entry
            .leaks
            .iter()
            .enumerate()
            .flat_map(|(play, leaks)| (0..leaks.len()).map(move |frame| Moment { play, frame }));
        let is_new = |new: &Moment| moments.iter().all(|seen| request(seen).target.distance(request(new).target) > 2.0);
        let leaks = Vec::from_iter(all.filter(|moment| entry.leaks[moment.play][moment.frame]).filter(is_new));
        let best = leaks.iter().step_by(leaks.len() / 1000 + 1).min_by_key(|moment| {
            let shot = &entry.films[moment.play][moment.frame];
            let view = View::new(stage, any_figure, request(moment), shot, Leaks::Pink);
            let spot = |index: i32| f64::from(index) / 5.0 - 0.9;
            let percent = (0..100).filter(|cell| view.sees_through(spot(cell % 10), spot(cell / 10))).count();
            let too_close = (2.0 - scores.of(Rival::Solve).films[moment.play][moment.frame].distance).max(0.0);
            percent.abs_diff(30) + (too_close * 25.0) as usize
        });
        moments.extend(best);
    }
    if moments.is_empty() {
        moments.push(Moment::default());
    }
    moments
}

/// Of the play in which the spring arm's jolt is the median, so that it is a typical one.
fn draw_plot(canvas: &mut Canvas, scores: &Scores, stage: &Stage, top: i32) {
    let jolt = |rival: Rival, play: usize| {
        let mut feel = Feel::default();
        feel.add(&scores.plays[play], &scores.of(rival).films[play], stage);
        feel.jolt()
    };
    let mut jolts = Vec::from_iter((0..scores.plays.len()).map(|play| (jolt(Rival::SpringArm, play), play)));
    jolts.sort_by(|a, b| a.0.total_cmp(&b.0));
    let play = jolts[jolts.len() / 2].1;

    let (left, right, bottom) = (48, WIDTH - 4 * GAP, top + PLOT_HEIGHT);
    let at = |time: f64, distance: f64| {
        let x = left + (time / SECONDS * f64::from(right - left)) as i32;
        Point::new(x, bottom - (distance / BOOM * f64::from(PLOT_HEIGHT)).round() as i32)
    };
    for metre in (0..=BOOM as i32).map(f64::from) {
        canvas.line(&[at(0.0, metre), at(SECONDS, metre)], FAINT, 1);
        canvas.write(&format!("{metre} m"), at(0.0, metre) + Point::new(GAP - left, 4), INK);
    }
    for second in (0..=SECONDS as i32).step_by(3).map(f64::from) {
        canvas.write(&format!("{second} s"), at(second, 0.0) + Point::new(-12, 18), INK);
    }
    let mut pen = canvas.write("Distance over a typical play:", Point::new(GAP, top - 14), INK);
    for (rival, ink) in [(Rival::SpringArm, ORANGE), (Rival::Nearface(scores.preset), BLUE)] {
        pen = canvas.write(&format!("   {}, jolt {:.1}", rival.name(), jolt(rival, play)), pen, ink);
        let points =
            scores.of(rival).films[play].iter().zip(0..).map(|(shot, frame)| at(f64::from(frame) * DT, shot.distance));
        canvas.line(&points.collect::<Vec<_>>(), ink, 2);
    }
}
