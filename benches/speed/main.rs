//! nearface beside parry's own queries, as ratios from one run.

#[path = "../../examples/common/cuboid.rs"]
mod cuboid;
#[path = "../../examples/common/house.rs"]
mod house;
#[path = "../../examples/common/judge.rs"]
#[allow(dead_code, reason = "the walkthrough uses the rest")]
mod judge;
#[path = "../../examples/common/level.rs"]
mod level;
#[path = "../../examples/common/parry_mesh.rs"]
mod parry_mesh;
mod peers;
mod scaling;
#[path = "../../examples/common/shots.rs"]
mod shots;
mod timing;
#[path = "../../examples/common/walk.rs"]
mod walk;

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;

use level::Level;

#[derive(Parser)]
struct Arguments {
    /// An OBJ file [default: the walkthrough's house, and then the growth with level size]
    level: Option<PathBuf>,
    /// Requests as tools/replay takes them [default: walks through the level]
    shots: Option<PathBuf>,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let level = arguments.level.as_deref().map_or_else(|| Ok(house::build()), Level::read)?;
    let world = level.world()?;
    let requests = match (&arguments.level, &arguments.shots) {
        (_, Some(path)) => shots::read(path)?.into_iter().map(|shot| shot.1).collect(),
        (Some(_), None) => walks(&world, &walk::find_starts(&level, &world, 8)?)?,
        (None, None) => walks(&world, &house::STARTS)?,
    };
    println!("{} triangles, {} requests", level.triangles.len(), requests.len());
    peers::compare(&world, &parry_mesh::build(&level)?, &requests)?;
    if arguments.level.is_none() {
        scaling::compare()?;
    }
    Ok(())
}

fn walks(world: &nearface::World, starts: &[glam::DVec3]) -> Result<Vec<nearface::Request>> {
    let walks = starts.iter().zip(1..).map(|(start, seed)| walk::wander(world, *start, seed));
    Ok(walks.collect::<Result<Vec<_>>>()?.concat())
}
