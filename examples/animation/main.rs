//! Draws the README's animation: one stretch of play, through a spring arm and through nearface.

mod encode;
mod route;

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Parser;
use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use nearface::Preset;
use playtest::draw::{BLUE, Canvas, FAINT, Figure, INK, Leaks, ORANGE, View};
use playtest::play::{BOOM, DT};
use playtest::{Feel, Rival, Shot, Stage};

const TILE: Point = Point::new(400, 225);
const GAP: i32 = 8;
const TITLE: i32 = 26;
const PLOT: i32 = 48;

#[derive(Parser)]
#[command(about = "Draws one stretch of play through a spring arm and through nearface, side by side")]
struct Arguments {
    /// Where to save the animation
    #[arg(long, value_name = "ANIMATION.gif", default_value = "animation.gif")]
    out: PathBuf,
    /// Draw one frame in this many. The play has 60 a second, which is more than a GIF can show
    #[arg(long, value_name = "FRAMES", default_value_t = 2, value_parser = clap::value_parser!(u8).range(2..))]
    every: u8,
}

fn main() -> Result<()> {
    let Arguments { out, every } = Arguments::parse();
    let stage = Stage::house();
    let play = route::play(&stage.world);
    let figures = Figure::along(&play);
    let mut sides = Vec::new();
    for (rival, title, ink) in [
        (Rival::SpringArm, "Spring arm (sphere cast, eased out)", ORANGE),
        (Rival::Nearface(Preset::Adventure), "nearface (adventure preset)", BLUE),
    ] {
        let (film, mut feel) = (rival.film(&play, &stage)?, Feel::default());
        feel.add(&play, &film, &stage);
        println!("{title}: {} leaks, jolt {:.1}, crowded {:.0}%", feel.leaks, feel.jolt(), 100.0 * feel.crowded());
        sides.push((film, title, ink));
    }

    let pictures = (0..play.len()).step_by(every.into()).map(|frame| {
        let mut canvas =
            Canvas::new(Size::new(2 * TILE.x as u32 + GAP as u32, (TITLE + TILE.y + PLOT + 2 * GAP) as u32));
        for ((film, title, ink), left) in sides.iter().zip([0, TILE.x + GAP]) {
            canvas.write(title, Point::new(left + GAP, TITLE - GAP), *ink);
            let view = View::new(&stage, &figures[frame], &play[frame], &film[frame], Leaks::Unmarked);
            view.draw(&mut canvas, Point::new(left, TITLE), TILE);
            draw_distance(&mut canvas, film, frame, Point::new(left + GAP, TITLE + TILE.y + GAP + PLOT), *ink);
        }
        canvas
    });
    encode::save(&Vec::from_iter(pictures), DT * f64::from(every), &out)
        .with_context(|| format!("cannot save the animation {}", out.display()))?;
    println!("Saved {}", out.display());
    Ok(())
}

/// The camera's distance from the character so far, in a plot whose bottom left corner is `origin`.
fn draw_distance(canvas: &mut Canvas, film: &[Shot], now: usize, origin: Point, ink: Rgb888) {
    let left = canvas.write("Distance ", origin - Point::new(0, PLOT / 2 - 4), INK).x;
    let width = origin.x + TILE.x - 2 * GAP - left;
    let at = |frame: usize, distance: f64| {
        Point::new(
            left + frame as i32 * width / film.len() as i32,
            origin.y - (distance / BOOM * f64::from(PLOT)).round() as i32,
        )
    };
    for distance in [0.0, BOOM] {
        canvas.line(&[at(0, distance), at(film.len(), distance)], FAINT, 1);
    }
    canvas.line(&Vec::from_iter((0..=now).map(|frame| at(frame, film[frame].distance))), ink, 2);
}
