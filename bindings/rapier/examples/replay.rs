//! Answers a CSV file of camera requests on a level, through a camera and rapier. Run it as `tools/replay rapier`.

#[path = "../../../examples/replay/job.rs"]
mod job;
#[path = "../../../tests/support/playtest/options.rs"]
mod options;

use nearface_rapier::RapierPhysics;
use rapier3d::prelude::{ColliderBuilder, PhysicsWorld, Vector};

fn main() -> anyhow::Result<()> {
    let job = job::Job::read()?;
    let vertices = job.level.vertices.iter().copied().map(Vector::from).collect();
    let mut world = PhysicsWorld::new();
    world.insert_collider(ColliderBuilder::trimesh(vertices, job.level.triangles.clone())?, None);
    world.step();
    job.play(&mut RapierPhysics::new(world.query_pipeline()))
}
