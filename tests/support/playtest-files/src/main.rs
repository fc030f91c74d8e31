//! Rewrites a level and its shots in the plainest form, so that each back end's replay needs only a trivial reader.

use std::fs::File;
use std::io::BufWriter;
use std::path::PathBuf;

use anyhow::{Result, bail};
use playtest_files::{Level, shots};

fn main() -> Result<()> {
    let [level, shots, folder] = &Vec::from_iter(std::env::args_os().skip(1).map(PathBuf::from))[..] else {
        bail!("usage: clean-files LEVEL SHOTS.csv FOLDER, which writes FOLDER/level.obj and FOLDER/shots.csv");
    };
    let (level, shots) = (Level::read(level)?, shots::read(shots)?);
    level.write(BufWriter::new(File::create(folder.join("level.obj"))?))?;
    Ok(shots::write(&shots, BufWriter::new(File::create(folder.join("shots.csv"))?))?)
}
