//! Answers a CSV file of camera requests on a level, through a camera and the built-in world.

#[path = "common/level.rs"]
mod level;
#[path = "common/shots.rs"]
mod shots;

use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use clap::{Parser, ValueEnum};
use nearface::{Camera, Method, Settings, Verdict};

#[derive(Clone, Copy, ValueEnum)]
enum MethodName {
    Sweep,
    FourRays,
    Ray,
}

#[derive(Parser)]
struct Arguments {
    /// The level, as an OBJ file
    level: PathBuf,
    /// The requests, as a CSV file
    shots: PathBuf,
    #[arg(long, value_enum, default_value = "sweep")]
    method: MethodName,
    /// Clearance around the near face, in metres
    #[arg(long, default_value_t = Settings::default().skin, allow_negative_numbers = true)]
    skin: f64,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let mut settings = Settings::default();
    settings.skin = arguments.skin;
    settings.method = match arguments.method {
        MethodName::Sweep => Method::Sweep,
        MethodName::FourRays => Method::FourRays,
        MethodName::Ray => Method::OneRay,
    };
    settings.check()?;
    let mut world = level::Level::read(&arguments.level)?.world()?;
    let shots = shots::read(&arguments.shots)?;
    ensure!(!shots.is_empty(), "{} has no shots", arguments.shots.display());

    let mut camera = Camera::new();
    let mut placements = Vec::with_capacity(shots.len());
    let started = Instant::now();
    for ((dt, request), number) in shots.iter().zip(1..) {
        if *dt == 0.0 {
            camera.reset();
        }
        placements.push(camera.update(&settings, request, &mut world, *dt).with_context(|| format!("shot {number}"))?);
    }
    let nanoseconds = started.elapsed().as_nanos() / shots.len() as u128;

    let mut out = csv::Writer::from_writer(std::io::stdout().lock());
    out.write_record(["x", "y", "z", "near", "clear", "queries"])?;
    for placement in placements {
        let [x, y, z] = placement.eye.to_array().map(|value| format!("{value:.7}"));
        let clear = u8::from(placement.verdict == Verdict::Clear);
        out.serialize((x, y, z, placement.near, clear, placement.queries))?;
    }
    out.flush()?;
    eprintln!("ns_per_shot={nanoseconds}");
    Ok(())
}
