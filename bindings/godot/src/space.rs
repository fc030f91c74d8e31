//! The core's queries, answered by a Godot physics space.

use godot::classes::{
    BoxShape3D, PhysicsDirectSpaceState3D, PhysicsRayQueryParameters3D, PhysicsServer3D, PhysicsShapeQueryParameters3D,
    ProjectSettings,
};
use godot::prelude::*;
use nearface::{Abilities, Answer, ColliderId, Hit, OrientedBox, Physics, QueryFailed, Ray};

use crate::convert::{to_core, to_godot};

/// Then a space can be queried only during a physics tick.
pub fn physics_has_own_thread() -> bool {
    ProjectSettings::singleton().get_setting_with_override("physics/3d/run_on_separate_thread").booleanize()
}

/// What is reused from one update to the next. The space itself never is: kept, it can give false misses.
pub struct Queries {
    shape_rid: Rid,
    shape_query: Gd<PhysicsShapeQueryParameters3D>,
    ray_query: Gd<PhysicsRayQueryParameters3D>,
    server: Gd<PhysicsServer3D>,
    threaded: bool,
    position_key: Variant,
    collider_key: Variant,
}

impl Queries {
    pub fn new() -> Self {
        let mut shape = BoxShape3D::new_gd();
        // Jolt would round the box's corners by this.
        shape.set_margin(0.0);
        let mut shape_query = PhysicsShapeQueryParameters3D::new_gd();
        // The query keeps the shape alive.
        shape_query.set_shape(&shape);
        let mut ray_query = PhysicsRayQueryParameters3D::new_gd();
        ray_query.set_hit_from_inside(true);

        Self {
            shape_rid: shape.get_rid(),
            shape_query,
            ray_query,
            server: PhysicsServer3D::singleton(),
            threaded: physics_has_own_thread(),
            position_key: "position".to_variant(),
            collider_key: "collider_id".to_variant(),
        }
    }

    pub fn set_filter(&mut self, mask: u32, excluded: &Array<Rid>) {
        self.shape_query.set_collision_mask(mask);
        self.shape_query.set_exclude(excluded);
        self.ray_query.set_collision_mask(mask);
        self.ray_query.set_exclude(excluded);
    }

    fn set_box(&mut self, shape: &OrientedBox) {
        self.server.shape_set_data(self.shape_rid, &to_godot(shape.half_extents).to_variant());
        if self.threaded {
            // The new size waits in the physics thread's queue until something is read back.
            self.server.shape_get_data(self.shape_rid);
        }
        let [x, y, z] = shape.axes.map(to_godot);
        self.shape_query.set_transform(Transform3D::from_cols(x, y, z, to_godot(shape.center)));
    }

    fn collider_of(&self, hit: &VarDictionary) -> ColliderId {
        hit.get_or_nil(&self.collider_key).try_to::<i64>().unwrap_or(0) as ColliderId
    }
}

/// A space, for the length of one update.
pub struct Space<'a> {
    pub state: Gd<PhysicsDirectSpaceState3D>,
    pub queries: &'a mut Queries,
}

impl Physics for Space<'_> {
    /// No box casts: on both engines `cast_motion` is itself a bisection, costs more than the core's, names no
    /// collider and skips any that it starts in. Overlaps are not exact: they miss some one-sided faces that rays see.
    fn abilities(&self) -> Abilities {
        Abilities::RAY | Abilities::BOX_OVERLAP
    }

    fn cast_ray(&mut self, ray: &Ray) -> Answer<Hit> {
        let queries = &mut *self.queries;
        let from = to_godot(ray.origin);
        queries.ray_query.set_from(from);
        queries.ray_query.set_to(to_godot(ray.at(ray.length)));
        let hit = self.state.intersect_ray(&queries.ray_query);
        if hit.is_empty() {
            return Ok(None);
        }
        let position = hit.get_or_nil(&queries.position_key).try_to::<Vector3>().map_err(|_| QueryFailed)?;
        // Far from the origin, rounding can put the point past the ray's end.
        let distance = to_core(position - from).length().min(ray.length);
        Ok(Some(Hit { distance, collider: queries.collider_of(&hit) }))
    }

    fn overlap_box(&mut self, shape: &OrientedBox) -> Answer<ColliderId> {
        self.queries.set_box(shape);
        let hits = self.state.intersect_shape_ex(&self.queries.shape_query).max_results(1).done();
        Ok(hits.front().map(|hit| self.queries.collider_of(&hit)))
    }
}
