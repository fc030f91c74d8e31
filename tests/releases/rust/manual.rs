//! What the manual's Rust examples take for granted: a rapier game, with a wall at z = 2.

use nearface::{Camera, DVec3, Error, Lens, Preset, Request, Settings};
use nearface_rapier::RapierPhysics;
use rapier3d::prelude::*;

fn main() -> Result<(), Error> {
    let mut world = PhysicsWorld::new();
    world.insert_collider(ColliderBuilder::cuboid(9.0, 9.0, 0.5).translation(Vector::Z * 2.5), None);
    let (player, _) = world.insert(RigidBodyBuilder::fixed(), ColliderBuilder::ball(0.5));
    world.step();
    let lens = Lens::vertical_fov(1.0, 1.5, 0.3)?;
    let request = Request::new(DVec3::ZERO, DVec3::Z * 4.0, DVec3::NEG_Z, DVec3::Y, lens);
    let (mut camera, dt) = (Camera::new(), 1.0 / 60.0);

    // EXAMPLE 1.1/docs/settings.md:13
    (settings.max_slide_degrees, settings.max_rise_degrees) = (0.0, 0.0);

    // EXAMPLE 1.1/docs/rust.md:50
    assert!((placement.eye.z - 2.29).abs() < 0.01);

    let query_pipeline = world.query_pipeline_with_filter(filter);
    // EXAMPLE 1.1/README.md:76
    assert!((placement.eye.z - 2.29).abs() < 0.01);
    Ok(())
}
