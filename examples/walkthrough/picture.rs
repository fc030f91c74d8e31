//! The same bad moments as each method sees them, above a plot of distance over time.

use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use glam::Vec3;
use parry3d::shape::TriMesh;

use crate::canvas::{Canvas, INK};
use crate::judge::Triangle;
use crate::methods::Rival;
use crate::score::{Frame, Scores, pops};
use crate::view::{MARK, View};
use crate::walk::DT;

const COLUMNS: [Rival; 4] = [Rival::OneRay, Rival::Sphere, Rival::FourRays, Rival::Sweep];
const TILE: Point = Point::new(288, 162);
const GAP: i32 = 8;
const TEXT: i32 = 26;
const PLOT_HEIGHT: i32 = 130;
const WIDTH: i32 = 4 * (TILE.x + GAP) + GAP;

pub fn draw(scores: &Scores, triangles: &[Triangle], mesh: &TriMesh) -> Canvas {
    let moments = bad_moments(scores, triangles);
    let tiles_end = TEXT + moments.len() as i32 * (TILE.y + GAP);
    let mut canvas = Canvas::new(Size::new(WIDTH as u32, (tiles_end + 3 * TEXT + PLOT_HEIGHT) as u32));
    for (rival, column) in COLUMNS.into_iter().zip(0..) {
        let left = GAP + column * (TILE.x + GAP);
        canvas.write(&format!("{}: {} leaks", rival.name(), scores.leaks(rival)), Point::new(left, TEXT - GAP), INK);
        for (frame, row) in moments.iter().zip(0..) {
            let view = View::new(&frame.request, &frame.shots[rival as usize], triangles);
            draw_tile(&mut canvas, &view, mesh, Point::new(left, TEXT + row * (TILE.y + GAP)));
        }
    }
    let key = "Pink: the player is seeing through a surface.";
    canvas.write(key, Point::new(GAP, tiles_end + GAP), colour(MARK));
    if let Some(walk) = scores.walks.iter().max_by_key(|walk| pops(walk, Rival::Sphere)) {
        draw_plot(&mut canvas, walk, tiles_end + 2 * TEXT);
    }
    canvas
}

/// For each rival, a leak that is easy to read: part of the screen, from not too close.
fn bad_moments<'a>(scores: &'a Scores, triangles: &[Triangle]) -> Vec<&'a Frame> {
    let mut moments: Vec<&Frame> = Vec::new();
    for rival in [Rival::OneRay, Rival::Sphere, Rival::FourRays] {
        let is_new =
            |frame: &&Frame| moments.iter().all(|seen| seen.request.target.distance(frame.request.target) > 2.0);
        let leaks: Vec<_> = scores.frames().filter(|frame| frame.leaks[rival as usize]).filter(is_new).collect();
        let best = leaks.iter().step_by(leaks.len() / 200 + 1).min_by_key(|frame| {
            let view = View::new(&frame.request, &frame.shots[rival as usize], triangles);
            let spot = |index: i32| f64::from(index) / 5.0 - 0.9;
            let percent = (0..100).filter(|cell| view.sees_through(spot(cell % 10), spot(cell / 10))).count();
            let too_close = (2.0 - frame.shots[Rival::Sweep as usize].distance).max(0.0);
            percent.abs_diff(35) + (too_close * 25.0) as usize
        });
        moments.extend(best);
    }
    if moments.is_empty() {
        moments.extend(scores.frames().next());
    }
    moments
}

fn colour(linear: Vec3) -> Rgb888 {
    let [r, g, b] = (linear * 255.0).to_array().map(|channel| channel as u8);
    Rgb888::new(r, g, b)
}

fn draw_tile(canvas: &mut Canvas, view: &View, mesh: &TriMesh, corner: Point) {
    for (column, row) in (0..TILE.y).flat_map(|row| (0..TILE.x).map(move |column| (column, row))) {
        let samples = [(0.25, 0.25), (0.75, 0.25), (0.25, 0.75), (0.75, 0.75)].map(|(dx, dy)| {
            let (x, y) = ((f64::from(column) + dx) / f64::from(TILE.x), (f64::from(row) + dy) / f64::from(TILE.y));
            view.colour(2.0 * x - 1.0, 1.0 - 2.0 * y, mesh)
        });
        canvas.set(corner + Point::new(column, row), colour(samples.iter().sum::<Vec3>() / 4.0));
    }
}

fn draw_plot(canvas: &mut Canvas, walk: &[Frame], top: i32) {
    let (left, right, bottom) = (48, WIDTH - 4 * GAP, top + PLOT_HEIGHT);
    let (seconds, metres) = (walk.len() as f64 * DT, walk[0].request.eye.distance(walk[0].request.target).round());
    let at = |time: f64, distance: f64| {
        let x = left + (time / seconds * f64::from(right - left)) as i32;
        Point::new(x, bottom - (distance / metres * f64::from(PLOT_HEIGHT)).round() as i32)
    };
    for metre in (0..=metres as i32).map(f64::from) {
        canvas.line(&[at(0.0, metre), at(seconds, metre)], Rgb888::new(225, 228, 232), 1);
        canvas.write(&format!("{metre} m"), at(0.0, metre) + Point::new(GAP - left, 4), INK);
    }
    for second in (0..=seconds as i32).step_by(2).map(f64::from) {
        canvas.write(&format!("{second} s"), at(second, 0.0) + Point::new(-12, 18), INK);
    }
    let mut pen = canvas.write("Distance over one walk:", Point::new(GAP, top - 14), INK);
    let lines = [
        (Rival::Sphere, "spring arm", Rgb888::new(225, 125, 30)),
        (Rival::Gliding, "nearface", Rgb888::new(25, 100, 215)),
    ];
    for (rival, name, ink) in lines {
        pen = canvas.write(&format!("   {name}, {} pops", pops(walk, rival)), pen, ink);
        let points =
            walk.iter().zip(0..).map(|(frame, index)| at(f64::from(index) * DT, frame.shots[rival as usize].distance));
        canvas.line(&points.collect::<Vec<_>>(), ink, 2);
    }
}
