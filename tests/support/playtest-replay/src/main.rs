//! Takes a folder, then the arguments of `tools/replay`, and packs the job into that folder.

use anyhow::{Context, Result};

fn main() -> Result<()> {
    let folder = std::env::args_os().nth(1).context("usage: pack-replay FOLDER LEVEL SHOTS.csv [OPTION...]")?;
    playtest_replay::Job::read(std::env::args_os().skip(2))?.pack(folder.as_ref())
}
