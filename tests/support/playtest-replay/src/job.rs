//! A replay's arguments, input and output.

use std::ffi::OsString;
use std::io::{BufWriter, Write};
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result, bail};
use clap::{Parser, ValueEnum};
use nearface::{Camera, Method, Physics, Placement, Preset, Request, Settings, Verdict};
use playtest_files::Level;
use playtest_files::shots::{self, Shot};

use crate::options::{preset_parser, requests_of};

#[derive(Clone, Copy, ValueEnum)]
enum MethodName {
    Sweep,
    FourRays,
    Ray,
}

#[derive(Parser)]
#[command(no_binary_name = true, bin_name = "tools/replay BACKEND")]
struct Arguments {
    /// The level, as an OBJ, glTF or GLB file
    level: PathBuf,
    /// The requests, as a CSV file
    shots: PathBuf,
    #[arg(long, value_parser = preset_parser(), default_value = "classic")]
    preset: Preset,
    #[arg(long, value_enum, default_value = "sweep")]
    method: MethodName,
    /// Clearance around the near face, in metres [default: the preset's]
    #[arg(long, allow_negative_numbers = true)]
    skin: Option<f64>,
}

pub struct Job {
    pub level: Level,
    pub(crate) preset: Preset,
    pub(crate) settings: Settings,
    pub(crate) shots: Vec<Shot>,
    requests: Vec<(f64, Request)>,
}

impl Job {
    /// Reads the words of the command line, and the files that they name.
    pub fn read(words: impl Iterator<Item = OsString>) -> Result<Self> {
        let arguments = Arguments::parse_from(words);
        let mut settings = Settings::default();
        settings.apply_preset(arguments.preset);
        settings.skin = arguments.skin.unwrap_or(settings.skin);
        settings.method = match arguments.method {
            MethodName::Sweep => Method::Sweep,
            MethodName::FourRays => Method::FourRays,
            MethodName::Ray => Method::OneRay,
        };
        if let Some(problem) = settings.problem() {
            bail!("{problem}");
        }
        let (level, shots) = (Level::read(&arguments.level)?, shots::read(&arguments.shots)?);
        Ok(Self { level, preset: arguments.preset, settings, requests: requests_of(&shots)?, shots })
    }

    /// Answers every request, and writes the results to standard output.
    pub fn play(&self, physics: &mut impl Physics) -> Result<()> {
        let mut camera = Camera::new();
        let mut placements = Vec::with_capacity(self.requests.len());
        let started = Instant::now();
        for ((dt, request), number) in self.requests.iter().zip(1..) {
            if *dt == 0.0 {
                camera.reset();
            }
            placements
                .push(camera.update(&self.settings, request, physics, *dt).with_context(|| format!("shot {number}"))?);
        }
        let nanoseconds = started.elapsed().as_nanos() / placements.len() as u128;

        let mut out = BufWriter::new(std::io::stdout().lock());
        writeln!(out, "x,y,z,near,clear,queries,forward_x,forward_y,forward_z,fade")?;
        for Placement { eye, near, verdict, queries, forward, fade, .. } in placements {
            write!(
                out,
                "{:.7},{:.7},{:.7},{near:?},{},{queries},",
                eye.x,
                eye.y,
                eye.z,
                u8::from(verdict == Verdict::Clear)
            )?;
            writeln!(out, "{:.9},{:.9},{:.9},{fade:.4}", forward.x, forward.y, forward.z)?;
        }
        out.flush()?;
        eprintln!("ns_per_shot={nanoseconds}");
        Ok(())
    }
}
