//! The adapter on real rapier scenes, with colliders as games make them.

mod filters;
mod geometry;
mod shapes;
mod specimens;

use nearface::{DVec3, Lens, Request};
use rapier3d::prelude::{ColliderBuilder, ColliderHandle, PhysicsWorld};

fn scene<const N: usize>(colliders: [ColliderBuilder; N]) -> (PhysicsWorld, [ColliderHandle; N]) {
    let mut world = PhysicsWorld::new();
    let handles = colliders.map(|collider| world.insert_collider(collider, None));
    world.step();
    (world, handles)
}

fn request(target: DVec3, eye: DVec3, near: f64) -> Request {
    let lens = Lens::vertical_fov(60_f64.to_radians(), 16.0 / 9.0, near).unwrap();
    Request::new(target, eye, target - eye, DVec3::Y, lens)
}
