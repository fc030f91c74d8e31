//! A character backs toward a wall, past a bush. The wall stops the camera, and the bush is only faded.

use nearface::{Camera, DVec3, Lens, Request, Settings};
use nearface_rapier::{RapierPhysics, collider_handle};
use rapier3d::prelude::*;

fn main() -> Result<(), nearface::Error> {
    let mut world = PhysicsWorld::new();
    world.insert_collider(ColliderBuilder::cuboid(9.0, 9.0, 0.5).translation(Vector::new(0.0, 0.0, 6.5)), None);
    let bush = world.insert_collider(ColliderBuilder::ball(0.6).translation(Vector::new(0.0, 1.5, 3.0)), None);
    let (player, _) = world.insert(RigidBodyBuilder::kinematic_position_based(), ColliderBuilder::capsule_y(1.4, 0.3));

    let settings = Settings::default();
    let lens = Lens::vertical_fov(60_f64.to_radians(), 16.0 / 9.0, 0.1)?;
    let mut camera = Camera::new();
    let dt = f64::from(world.integration_parameters.dt);

    for frame in 0..=300 {
        world.bodies[player].set_next_kinematic_translation(Vector::Z * frame as f32 / 60.0);
        world.step();

        let head = world.bodies[player].translation().as_dvec3() + DVec3::Y * 1.5;
        let request = Request::new(head, head + DVec3::Z * 4.0, DVec3::NEG_Z, DVec3::Y, lens);
        let filter = QueryFilter::new().exclude_rigid_body(player);
        let is_foliage = |handle, _: &Collider| handle == bush;
        let mut physics = RapierPhysics::new(world.query_pipeline_with_filter(filter)).see_through(&is_foliage);
        let placement = camera.update(&settings, &request, &mut physics, dt)?;

        // A game would draw from placement.eye, along placement.forward, with placement.near.
        if frame % 60 == 0 {
            let occluder = placement.occluders.iter().find(|occluder| collider_handle(occluder.collider) == Some(bush));
            let fade = occluder.map_or(0.0, |occluder| occluder.fade);
            println!("head at {:.2}, eye at {:.2}, bush faded by {fade:.2}", head.z, placement.eye.z);
        }
    }
    Ok(())
}
