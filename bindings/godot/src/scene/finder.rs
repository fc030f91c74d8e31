//! The only query that the engine is asked: which shapes touch a sphere or a box.

use glam::DVec3;
use godot::classes::{
    BoxShape3D, PhysicsDirectSpaceState3D, PhysicsServer3D, PhysicsShapeQueryParameters3D, SphereShape3D,
};
use godot::prelude::*;

use super::moment::physics_has_own_thread;
use crate::convert::to_godot;

/// Jolt spends one result on each triangle that it meets, so many would be wasted.
pub const BATCH: usize = 16;

#[derive(Clone, Copy, PartialEq)]
pub struct Found {
    pub body: Rid,
    pub collider: u64,
    pub shape: usize,
}

pub struct Finder {
    pub mask: u32,
    query: Gd<PhysicsShapeQueryParameters3D>,
    sphere: Option<Gd<SphereShape3D>>,
    radius: f64,
    left_out: Vec<Rid>,
}

impl Finder {
    /// A sphere may be this many times as large as was asked, since Jolt builds a new one for each size.
    pub const MOST_GROWTH: f64 = 1.2;

    pub fn new(mask: u32) -> Self {
        let mut query = PhysicsShapeQueryParameters3D::new_gd();
        query.set_collision_mask(mask);
        Self { mask, query, sphere: None, radius: 0.0, left_out: Vec::new() }
    }

    /// Both engines see a one-sided face exactly when a sphere's centre is in front of it.
    pub fn place_sphere(&mut self, center: DVec3, radius: f64) {
        if !(radius..radius * Self::MOST_GROWTH).contains(&self.radius) {
            self.radius = radius * 1.1;
            let sphere = self.sphere.get_or_insert_with(SphereShape3D::new_gd);
            sphere.set_radius(self.radius as f32);
            self.query.set_shape(&*sphere);
            self.wait_for_shape();
        }
        self.query.set_transform(Transform3D::new(Basis::IDENTITY, to_godot(center)));
    }

    /// `pose` is that of a cube with sides of 1.
    pub fn place_box(&mut self, pose: Transform3D) {
        if self.query.get_shape_rid().is_invalid() {
            self.query.set_shape(&BoxShape3D::new_gd());
            self.wait_for_shape();
        }
        self.query.set_transform(pose);
    }

    pub fn leave_out(&mut self, bodies: &[Rid]) {
        if self.left_out != bodies {
            bodies.clone_into(&mut self.left_out);
            self.query.set_exclude(&bodies.iter().copied().collect::<Array<Rid>>());
        }
    }

    /// At most `BATCH`.
    pub fn find(&self, space: &mut Gd<PhysicsDirectSpaceState3D>) -> Vec<Found> {
        let hits = space.intersect_shape_ex(&self.query).max_results(BATCH as i32).done();
        let hits = (0..hits.len()).map(|index| hits.at(index));
        hits.map(|hit| Found {
            body: hit.at("rid").to(),
            collider: hit.at("collider_id").to::<i64>() as u64,
            shape: hit.at("shape").to::<i64>() as usize,
        })
        .collect()
    }

    /// A new size waits in the physics thread's queue until something is read back.
    fn wait_for_shape(&self) {
        if physics_has_own_thread() {
            PhysicsServer3D::singleton().shape_get_data(self.query.get_shape_rid());
        }
    }
}
