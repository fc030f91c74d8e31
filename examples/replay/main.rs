//! Answers a CSV file of camera requests on a level, through a camera and the built-in world.

mod job;

use playtest::options;

fn main() -> anyhow::Result<()> {
    let job = job::Job::read()?;
    job.play(&mut playtest::world_of(&job.level)?)
}
