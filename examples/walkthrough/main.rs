//! Walks a character through a level, and compares four ways to keep the camera out of walls.

mod canvas;
#[path = "../common/cuboid.rs"]
mod cuboid;
#[path = "../common/house.rs"]
mod house;
#[path = "../common/judge.rs"]
mod judge;
#[path = "../common/level.rs"]
mod level;
mod methods;
#[path = "../common/parry_mesh.rs"]
mod parry_mesh;
mod picture;
mod score;
#[cfg(test)]
mod tests;
mod view;
#[path = "../common/walk.rs"]
mod walk;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Parser;

use level::Level;
use score::Scores;

const WALKS: usize = 12;

#[derive(Parser)]
#[command(about = "Walks a character through a level, and compares ways to keep the camera out of walls")]
struct Arguments {
    /// An OBJ file in metres with Y up [default: a built-in house]
    level: Option<PathBuf>,
    /// Where to save the picture
    #[arg(long, value_name = "PICTURE.png", default_value = "walkthrough.png")]
    out: PathBuf,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    run(arguments.level.as_deref(), &arguments.out)?;
    println!("Saved {}", arguments.out.display());
    Ok(())
}

fn run(path: Option<&Path>, out: &Path) -> Result<Scores> {
    let level = path.map_or_else(|| Ok(house::build()), Level::read)?;
    let (world, mesh) = (level.world()?, parry_mesh::build(&level)?);
    let triangles: Vec<_> = level.corners().collect();
    let starts = if path.is_some() { walk::find_starts(&level, &world, WALKS)? } else { house::STARTS.to_vec() };

    let mut scores = Scores::default();
    for (number, &start) in (1..=WALKS).zip(starts.iter().cycle()) {
        eprint!("\r{} triangles: walk {number} of {WALKS}", triangles.len());
        scores.add(&walk::wander(&world, start, number as u64)?, &triangles, &world, &mesh)?;
    }
    eprintln!();
    scores.print();
    eprintln!("Drawing the picture");
    let picture = picture::draw(&scores, &triangles, &mesh);
    picture.save(out).with_context(|| format!("cannot save the picture {}", out.display()))?;
    Ok(scores)
}
