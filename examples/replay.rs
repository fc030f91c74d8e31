//! Answers a CSV file of camera requests on a level, through a camera and the built-in world.

fn main() -> anyhow::Result<()> {
    let job = playtest_replay::Job::read(std::env::args_os().skip(1))?;
    job.play(&mut playtest::world_of(&job.level)?)
}
