//! A camera update under each preset, beside release 1.1's.

use std::path::Path;

use anyhow::Result;
use nearface::{Preset, Request};
use playtest::Level;

use crate::c_library::CLibrary;
use crate::timing::race;

pub fn compare(released: &Path, level: &Level, frames: &[(f64, Request)]) -> Result<()> {
    // Cargo leaves this checkout's shared library beside the benchmark. Loading both keeps the two builds alike.
    let current = std::env::current_exe()?.with_file_name(libloading::library_filename("nearface"));
    let mut theirs = CLibrary::load(released, level, frames)?;
    let mut ours = CLibrary::load(&current, level, frames)?;

    println!("an update     over 1.1's   ns, now / 1.1     queries: mean  most      1.1's: mean  most");
    for &preset in Preset::ALL {
        ours.use_preset(preset as u32)?;
        theirs.use_preset(preset as u32)?;
        let [now, before] =
            race(frames.len(), [&mut |index| ours.update(index).into(), &mut |index| theirs.update(index).into()]);
        let counts = [&mut ours, &mut theirs].map(|library| queries(library, frames.len())).join("  ");
        println!("{preset:<14}{:>8.2} x{now:>10.0} / {before:<6.0}{counts}", now / before);
    }
    Ok(())
}

fn queries(library: &mut CLibrary, frames: usize) -> String {
    let counts = Vec::from_iter((0..frames).map(|index| library.update(index)));
    let mean = counts.iter().copied().map(f64::from).sum::<f64>() / frames as f64;
    format!("{mean:>15.1}{:>6}", counts.iter().max().unwrap_or(&0))
}
