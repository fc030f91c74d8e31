//! Answers a CSV file of camera requests on a level, through a camera and rapier. Run it as `tools/replay rapier`.

use nearface_rapier::RapierPhysics;
use rapier3d::prelude::{ColliderBuilder, PhysicsWorld, Vector};

fn main() -> anyhow::Result<()> {
    let job = playtest_replay::Job::read(std::env::args_os().skip(1))?;
    let vertices = job.level.vertices.iter().copied().map(Vector::from).collect();
    let mut world = PhysicsWorld::new();
    world.insert_collider(ColliderBuilder::trimesh(vertices, job.level.triangles.clone())?, None);
    world.step();
    job.play(&mut RapierPhysics::new(world.query_pipeline()))
}
