//! A camera update under each preset, beside release 1.0's.

use std::path::Path;

use anyhow::Result;
use nearface::{Preset, Request};
use playtest::Level;

use crate::c_library::{CLibrary, Layout};
use crate::timing::race;

pub fn compare(released: &Path, level: &Level, frames: &[(f64, Request)]) -> Result<()> {
    // Cargo leaves this checkout's shared library beside the benchmark. Loading both keeps the two builds alike.
    let current = std::env::current_exe()?.with_file_name(libloading::library_filename("nearface"));
    let mut theirs = CLibrary::load(released, Layout::RELEASE_1_0, level, frames)?;
    let mut ours = CLibrary::load(&current, Layout::CURRENT, level, frames)?;

    println!("an update     over 1.0's   ns, now / 1.0     queries: mean  most");
    println!("{:<43}{}", "release 1.0", queries(&mut theirs, frames.len()));
    for &preset in Preset::ALL {
        ours.use_preset(preset as u32)?;
        let [now, before] =
            race(frames.len(), [&mut |index| ours.update(index).into(), &mut |index| theirs.update(index).into()]);
        println!("{preset:<14}{:>8.2} x{now:>10.0} / {before:<6.0}{}", now / before, queries(&mut ours, frames.len()));
    }
    Ok(())
}

fn queries(library: &mut CLibrary, frames: usize) -> String {
    let counts = Vec::from_iter((0..frames).map(|index| library.update(index)));
    let mean = counts.iter().copied().map(f64::from).sum::<f64>() / frames as f64;
    format!("{mean:>15.1}{:>6}", counts.iter().max().unwrap_or(&0))
}
