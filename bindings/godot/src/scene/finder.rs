//! The only query that the engine is asked: which bodies, of those not yet known, touch a sphere.

use glam::DVec3;
use godot::classes::{PhysicsDirectSpaceState3D, PhysicsServer3D, PhysicsShapeQueryParameters3D, SphereShape3D};
use godot::prelude::*;

use super::body::Body;
use super::physics_has_own_thread;
use crate::convert::to_godot;

/// Jolt spends one result on each triangle that it meets, so many would be wasted.
const BATCH: usize = 16;

/// A sphere, because both engines then see a one-sided face exactly when its centre is in front of it.
pub struct Finder {
    sphere: Gd<SphereShape3D>,
    radius: f64,
    query: Gd<PhysicsShapeQueryParameters3D>,
    /// Set this when the bodies to leave out have changed.
    pub is_stale: bool,
    /// Whether the last search ran out of results before it was done.
    pub was_cut_short: bool,
}

impl Finder {
    pub fn new(mask: u32) -> Self {
        let sphere = SphereShape3D::new_gd();
        let mut query = PhysicsShapeQueryParameters3D::new_gd();
        query.set_shape(&sphere);
        query.set_collision_mask(mask);
        Self { sphere, radius: 0.0, query, is_stale: true, was_cut_short: false }
    }

    /// The sphere may be up to a metre larger than `radius`, since Jolt builds a new one for each size.
    pub fn place(&mut self, center: DVec3, radius: f64) {
        if !(radius..radius + 1.0).contains(&self.radius) {
            self.radius = radius + 0.25;
            self.sphere.set_radius(self.radius as f32);
            if physics_has_own_thread() {
                // The new size waits in the physics thread's queue until something is read back.
                PhysicsServer3D::singleton().shape_get_data(self.sphere.get_rid());
            }
        }
        self.query.set_transform(Transform3D::new(Basis::IDENTITY, to_godot(center)));
    }

    pub fn find(&mut self, space: &mut Gd<PhysicsDirectSpaceState3D>, known: impl Iterator<Item = Rid>) -> Vec<Body> {
        if std::mem::take(&mut self.is_stale) {
            self.query.set_exclude(&known.collect::<Array<Rid>>());
        }
        let hits = space.intersect_shape_ex(&self.query).max_results(BATCH as i32).done();
        let count = hits.len();
        self.was_cut_short = count == BATCH;
        let mut bodies: Vec<Body> = Vec::new();
        for hit in (0..count).map(|index| hits.at(index)) {
            let rid = hit.at("rid").to();
            if bodies.iter().all(|body| body.rid != rid) {
                bodies.push(Body::new(rid, hit.at("collider_id").to::<i64>() as u64));
            }
        }
        bodies
    }
}
