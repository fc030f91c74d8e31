//! The world as a camera's physics.

use std::cell::RefCell;
use std::sync::atomic::Ordering;

use glam::DVec3;

use super::bounds::Bounds;
use super::culling::Culling;
use super::{InstanceId, World};
use crate::geometry::{BoxCast, OrientedBox, Ray};
use crate::physics::{Abilities, Answer, ColliderId, Hit, Physics, QueryFailed};

/// Some layers of a [`World`], as exact [`Physics`].
#[derive(Clone, Copy)]
pub struct WorldPhysics<'a> {
    world: &'a World,
    solid: u64,
    see_through: u64,
    counts: Option<&'a dyn Fn(ColliderId) -> bool>,
}

impl World {
    /// Physics in which the `solid` layers stop the camera, and the `see_through` ones are faded. An instance that is
    /// on both is see-through.
    pub fn physics(&self, solid: u64, see_through: u64) -> WorldPhysics<'_> {
        WorldPhysics { world: self, solid, see_through, counts: None }
    }

    /// Gives `found` the collider of each instance on `layers` that touches a box, until it returns false.
    pub fn touching(&self, shape: &OrientedBox, layers: u64, found: &mut dyn FnMut(ColliderId) -> bool) {
        self.physics(0, layers).each_hit(standing(shape), layers, 0, |hit| found(hit.collider));
    }

    /// Gives `found` each instance whose bounds touch a box along the world's axes, on any layer and enabled or not.
    /// Those that reach beyond 1e10 are always given.
    pub fn near(&self, center: DVec3, half_extents: DVec3, found: &mut dyn FnMut(InstanceId)) {
        let region = Bounds::around(center, half_extents);
        for place in self.tree.find(|bounds| bounds.touches(&region)) {
            found(InstanceId(self.instances.handle_at(place)));
        }
    }
}

impl<'a> WorldPhysics<'a> {
    /// Leaves out the instances for whose collider `counts` returns false.
    pub fn only(self, counts: &'a dyn Fn(ColliderId) -> bool) -> Self {
        Self { counts: Some(counts), ..self }
    }

    /// A ray and an overlap are casts with no size or no length.
    fn first_hit(&self, cast: BoxCast) -> Option<Hit> {
        let mut nearest = None;
        self.each_hit(cast, self.solid, self.see_through, |hit| nearest.insert(hit).distance > 0.0);
        nearest
    }

    /// Gives `found` hits that are each no farther than the last, until it returns false.
    fn each_hit(&self, mut cast: BoxCast, layers: u64, except: u64, mut found: impl FnMut(Hit) -> bool) {
        let World { shapes, instances, tree, .. } = self.world;
        // A still level is one instance, which has a tree of its own.
        let culling = tree.has_several().then(|| RefCell::new(Culling::in_world(&cast)));
        let mut brute_force = 0;
        for place in tree.find(|bounds| culling.as_ref().is_none_or(|culling| culling.borrow().reaches(bounds))) {
            let placed = &instances[place];
            let geometry = &shapes[placed.shape_place()].geometry;
            if placed.enabled
                && placed.layers & layers != 0
                && placed.layers & except == 0
                && self.counts.is_none_or(|counts| counts(placed.collider))
                && let Some(hit) = geometry.first_hit(&placed.pose, &cast, placed.collider, &mut brute_force)
            {
                if !found(hit) {
                    break;
                }
                if hit.distance < cast.length {
                    cast.length = hit.distance;
                    culling.iter().for_each(|culling| culling.borrow_mut().stop_at(hit.distance));
                }
            }
        }
        if brute_force > 0 {
            self.world.brute_force.fetch_add(brute_force, Ordering::Relaxed);
        }
    }
}

fn standing(shape: &OrientedBox) -> BoxCast {
    BoxCast { shape: *shape, direction: shape.axes[2], length: 0.0 }
}

impl Physics for WorldPhysics<'_> {
    fn abilities(&self) -> Abilities {
        let queries = Abilities::RAY | Abilities::BOX_CAST | Abilities::BOX_OVERLAP;
        let has_see_through = self.world.layers_used & self.see_through != 0;
        queries | Abilities::EXACT_CAST | Abilities::EXACT_OVERLAP | Abilities::SEE_THROUGH.when(has_see_through)
    }

    fn cast_ray(&mut self, ray: &Ray) -> Answer<Hit> {
        // Just wide enough not to slip between two triangles.
        Ok(self.first_hit(ray.as_box(ray.length * 1e-12)))
    }

    fn cast_box(&mut self, cast: &BoxCast) -> Answer<Hit> {
        Ok(self.first_hit(*cast))
    }

    fn overlap_box(&mut self, shape: &OrientedBox) -> Answer<ColliderId> {
        Ok(self.first_hit(standing(shape)).map(|hit| hit.collider))
    }

    fn overlap_see_through(&mut self, shape: &OrientedBox, found: &mut [ColliderId]) -> Result<usize, QueryFailed> {
        let mut count = 0;
        self.each_hit(standing(shape), self.see_through, 0, |Hit { collider, .. }| {
            if count < found.len() && !found[..count].contains(&collider) {
                found[count] = collider;
                count += 1;
            }
            count < found.len()
        });
        Ok(count)
    }
}

macro_rules! physics_of_the_usual_layers {
    ($($world:ty),*) => {$(
        impl Physics for $world {
            fn abilities(&self) -> Abilities {
                self.physics(World::SOLID, World::SEE_THROUGH).abilities()
            }

            fn cast_ray(&mut self, ray: &Ray) -> Answer<Hit> {
                self.physics(World::SOLID, World::SEE_THROUGH).cast_ray(ray)
            }

            fn cast_box(&mut self, cast: &BoxCast) -> Answer<Hit> {
                self.physics(World::SOLID, World::SEE_THROUGH).cast_box(cast)
            }

            fn overlap_box(&mut self, shape: &OrientedBox) -> Answer<ColliderId> {
                self.physics(World::SOLID, World::SEE_THROUGH).overlap_box(shape)
            }

            fn overlap_see_through(&mut self, shape: &OrientedBox, found: &mut [ColliderId]) -> Result<usize, QueryFailed> {
                self.physics(World::SOLID, World::SEE_THROUGH).overlap_see_through(shape, found)
            }
        }
    )*};
}

physics_of_the_usual_layers!(World, &World);
