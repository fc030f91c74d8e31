//! Lets a [`nearface::Camera`] collide with a rapier3d scene.
//!
//! Make a [`RapierPhysics`] on each frame, after the physics step, and hand it to the camera's update.
//! `examples/follow.rs` is a whole program.

use nearface::contact::close_gap;
use nearface::{Abilities, Answer, BoxCast, ColliderId, Hit, OrientedBox, Physics, QueryFailed};
use rapier3d::parry::query::{ShapeCastOptions, Unsupported};
use rapier3d::prelude::{Collider, ColliderHandle, Cuboid, Pose, QueryFilter, QueryPipeline, Ray, Shape};

/// Answers nearface's queries from a rapier scene. It only borrows the scene, and costs nothing to make.
#[derive(Clone, Copy)]
pub struct RapierPhysics<'a> {
    pipeline: QueryPipeline<'a>,
    is_see_through: Option<&'a ColliderTest<'a>>,
}

type ColliderTest<'a> = dyn Fn(ColliderHandle, &Collider) -> bool + 'a;

impl<'a> RapierPhysics<'a> {
    /// The camera stops at every collider that passes the pipeline's filter, except sensors.
    /// The filter should leave out the followed character.
    pub fn new(pipeline: QueryPipeline<'a>) -> Self {
        Self { pipeline, is_see_through: None }
    }

    /// Colliders that pass both the pipeline's filter and `test` no longer stop the camera. It lists them as
    /// occluders while they are in the way, for you to fade. They may be sensors.
    #[must_use]
    pub fn see_through(self, test: &'a impl Fn(ColliderHandle, &Collider) -> bool) -> Self {
        Self { is_see_through: Some(test), ..self }
    }

    fn sees_through(&self, handle: ColliderHandle, collider: &Collider) -> bool {
        self.is_see_through.is_some_and(|test| test(handle, collider))
    }

    /// Runs `query` on the colliders that stop the camera.
    fn among_solids<T>(&self, query: impl FnOnce(QueryPipeline<'_>) -> T) -> T {
        let filter = self.pipeline.filter.exclude_sensors();
        let is_solid = |handle, collider: &Collider| {
            filter.predicate.is_none_or(|test| test(handle, collider)) && !self.sees_through(handle, collider)
        };
        query(self.pipeline.with_filter(QueryFilter { predicate: Some(&is_solid), ..filter }))
    }

    /// Whether a box touches a collider. Rapier's own `intersect_shape` is blind to height fields, because it takes
    /// a pair of shapes that it has no test for as a miss.
    fn touches(&self, pose: &Pose, cuboid: &Cuboid, collider: &Collider) -> Result<bool, QueryFailed> {
        let local = collider.position().inv_mul(pose);
        let test = |shape: &dyn Shape| match self.pipeline.dispatcher.intersection_test(&local, shape, cuboid) {
            Ok(result) => Ok(result.intersecting),
            Err(Unsupported) => Err(QueryFailed),
        };
        let Some(terrain) = collider.shape().as_heightfield() else { return test(collider.shape()) };
        let mut answer = Ok(false);
        terrain.map_elements_in_local_aabb(&cuboid.aabb(&local), &mut |_, triangle| {
            if answer == Ok(false) {
                answer = test(triangle);
            }
        });
        answer
    }
}

impl Physics for RapierPhysics<'_> {
    fn abilities(&self) -> Abilities {
        // Casts are iterative and in single precision, so they may be late, and overlaps have the last word.
        let solid = Abilities::RAY
            | Abilities::BOX_CAST
            | Abilities::BOX_OVERLAP
            | Abilities::FINE_CAST
            | Abilities::EXACT_OVERLAP;
        if self.is_see_through.is_some() { solid | Abilities::SEE_THROUGH } else { solid }
    }

    fn cast_ray(&mut self, ray: &nearface::Ray) -> Answer<Hit> {
        let line = Ray::new(ray.origin.as_vec3(), ray.direction.as_vec3());
        let found = self.among_solids(|solids| solids.cast_ray(&line, ray.length as f32, true));
        Ok(found.map(|(handle, distance)| hit(handle, distance)))
    }

    fn cast_box(&mut self, cast: &BoxCast) -> Answer<Hit> {
        let (pose, cuboid) = to_rapier(&cast.shape);
        let options = ShapeCastOptions {
            max_time_of_impact: cast.length as f32,
            target_distance: 0.0,
            stop_at_penetration: true,
            compute_impact_geometry_on_penetration: false,
        };
        let found = self.among_solids(|solids| solids.cast_shape(&pose, cast.direction.as_vec3(), &cuboid, options));
        let Some((handle, contact)) = found else { return Ok(None) };
        // Rapier's casts stop 10 cm early on a floor that is a kilometre wide, where its overlaps are still exact.
        close_gap(cast, hit(handle, contact.time_of_impact), |shape| self.overlap_box(shape))
    }

    fn overlap_box(&mut self, shape: &OrientedBox) -> Answer<ColliderId> {
        let (pose, cuboid) = to_rapier(shape);
        self.among_solids(|solids| {
            for (handle, collider) in solids.intersect_aabb_conservative(cuboid.aabb(&pose)) {
                if self.touches(&pose, &cuboid, collider)? {
                    return Ok(Some(collider_id(handle)));
                }
            }
            Ok(None)
        })
    }

    fn overlap_see_through(&mut self, shape: &OrientedBox, found: &mut [ColliderId]) -> Result<usize, QueryFailed> {
        let (pose, cuboid) = to_rapier(shape);
        let mut count = 0;
        for (handle, collider) in self.pipeline.intersect_aabb_conservative(cuboid.aabb(&pose)) {
            if count == found.len() {
                break;
            }
            if self.sees_through(handle, collider) && self.touches(&pose, &cuboid, collider)? {
                found[count] = collider_id(handle);
                count += 1;
            }
        }
        Ok(count)
    }
}

/// The name that placements give this collider, as a blocker or an occluder.
pub fn collider_id(handle: ColliderHandle) -> ColliderId {
    let (index, generation) = handle.into_raw_parts();
    // Rapier's first handle is all zeros, which to nearface means none.
    (u64::from(generation) << 32 | u64::from(index)).wrapping_add(1)
}

/// The collider that a placement names, or `None` for 0. It may have been removed since: an occluder stays listed
/// until it has faded back in.
pub fn collider_handle(id: ColliderId) -> Option<ColliderHandle> {
    let bits = id.checked_sub(1)?;
    Some(ColliderHandle::from_raw_parts(bits as u32, (bits >> 32) as u32))
}

fn to_rapier(shape: &OrientedBox) -> (Pose, Cuboid) {
    (Pose::from_parts(shape.center.as_vec3(), shape.rotation().as_quat()), Cuboid::new(shape.half_extents.as_vec3()))
}

fn hit(handle: ColliderHandle, distance: f32) -> Hit {
    Hit { distance: distance.into(), collider: collider_id(handle) }
}
