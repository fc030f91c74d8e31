//! nearface beside parry's own queries, or beside an earlier release, as ratios from one run.

mod c_library;
mod peers;
mod release;
mod timing;
mod world;

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;
use nearface::Request;
use playtest::options::read_requests;
use playtest::play::DT;
use playtest::{Level, Stage, house, mesh_of, world_of};

const PLAYS: usize = 12;

#[derive(Parser)]
struct Arguments {
    /// An OBJ, glTF or GLB file [default: the walkthrough's house, and then the built-in world as it grows]
    level: Option<PathBuf>,
    /// Requests as tools/replay takes them [default: the walkthrough's plays]
    shots: Option<PathBuf>,
    /// Time camera updates against this shared library of release 1.1 instead. benches/against-release builds it
    #[arg(long, value_name = "LIBRARY")]
    against: Option<PathBuf>,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let level = arguments.level.as_deref().map_or_else(|| Ok(house::build()), Level::read)?;
    let requests = |shoulder: f64| match (&arguments.level, &arguments.shots) {
        (_, Some(path)) => read_requests(path),
        (Some(_), None) => Ok(plays(&Stage::new(&level)?, shoulder)),
        (None, None) => Ok(plays(&Stage::house(), shoulder)),
    };
    let frames = requests(0.0)?;
    println!("{} triangles, {} requests", level.triangles.len(), frames.len());
    if let Some(library) = &arguments.against {
        release::compare(library, &level, &frames)?;
        if arguments.shots.is_none() {
            println!("\nOver a shoulder of 0.6 m");
            release::compare(library, &level, &requests(0.6)?)?;
        }
        return Ok(());
    }
    peers::compare(&world_of(&level)?, &mesh_of(&level)?, &Vec::from_iter(frames.iter().map(|frame| frame.1)))?;
    if arguments.level.is_none() {
        world::compare()?;
    }
    Ok(())
}

/// Time steps and requests, with a cut before each play.
fn plays(stage: &Stage, shoulder: f64) -> Vec<(f64, Request)> {
    let steps = || std::iter::once(0.0).chain(std::iter::repeat(DT));
    (0..PLAYS).flat_map(|seed| steps().zip(stage.play(seed, shoulder))).collect()
}
