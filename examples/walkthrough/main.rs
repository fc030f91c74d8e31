//! Plays through a level as a person would, and compares ways to keep the camera out of walls.

mod picture;
mod score;
#[cfg(test)]
mod tests;

use std::io::{IsTerminal, stderr};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use nearface::Preset;
use playtest::Stage;
use playtest::options::preset_parser;

use score::Scores;

#[derive(Parser)]
#[command(about = "Plays through a level as a person would, and compares ways to keep the camera out of walls")]
struct Arguments {
    /// An OBJ, glTF or GLB file in metres with Y up [default: a built-in house]
    level: Option<PathBuf>,
    /// Where to save the picture
    #[arg(long, value_name = "PICTURE.png", default_value = "walkthrough.png")]
    out: PathBuf,
    /// The preset to show, beside nearface's default
    #[arg(long, value_parser = preset_parser(), default_value = "classic")]
    preset: Preset,
    /// How far the camera is moved to its right
    #[arg(long, value_name = "METRES", default_value_t = 0.0, allow_negative_numbers = true)]
    shoulder: f64,
    /// How many plays of 15 seconds to measure
    #[arg(long, default_value_t = 24, value_parser = clap::value_parser!(u16).range(1..))]
    plays: u16,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    run(&arguments)?;
    println!("Saved {}", arguments.out.display());
    Ok(())
}

fn run(arguments: &Arguments) -> Result<Scores> {
    ensure!(arguments.shoulder.is_finite(), "--shoulder must be a finite number of metres");
    let stage = Stage::open(arguments.level.as_deref())?;
    let mut scores = Scores::new(arguments.preset);
    for number in 1..=arguments.plays {
        if stderr().is_terminal() {
            eprint!("Play {number} of {}\r", arguments.plays);
        }
        scores.add(stage.play(usize::from(number - 1), arguments.shoulder), &stage)?;
    }
    scores.print(&stage);
    eprintln!("Drawing the picture");
    let out = &arguments.out;
    picture::draw(&scores, &stage).save(out).with_context(|| format!("cannot save the picture {}", out.display()))?;
    Ok(scores)
}
