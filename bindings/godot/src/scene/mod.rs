//! The core's queries, answered from the shapes in a Godot physics space.
//!
//! The engines' own answers cannot keep the promise: Jolt rounds boxes and hulls, both miss one-sided faces, and
//! their casts are slow bisections. So the engine only says which bodies are near, and the casts are made here.

mod body;
mod bounds;
mod convex;
mod finder;
mod library;
mod nearby;
mod part;
mod shape;
mod surface;
mod zone;

use std::rc::Rc;

use glam::DVec3;
use godot::classes::{PhysicsDirectSpaceState3D, PhysicsServer3D, ProjectSettings};
use godot::prelude::*;
use nearface::{Abilities, Answer, BoxCast, ColliderId, Hit, OrientedBox, Physics, QueryFailed, Ray};

use body::Reader;
use bounds::Bounds;
use library::Library;
use nearby::Nearby;
use part::Part;
pub use zone::Course;

/// Look-ahead reaches farther on some frames than on others. This much of the reach is kept for the next update.
const REACH_KEPT: f64 = 0.99;

/// Then a space can be queried only during a physics tick.
pub fn physics_has_own_thread() -> bool {
    ProjectSettings::singleton().get_setting_with_override("physics/3d/run_on_separate_thread").booleanize()
}

/// Which bodies count, and how.
pub struct Filter {
    pub solid: u32,
    /// A body on one of these layers is see-through, whatever other layers it is on.
    pub see_through: u32,
    pub ignored: Vec<Rid>,
}

struct Obstacle {
    part: Rc<Part>,
    collider: ColliderId,
    layers: u32,
    is_scenery: bool,
}

/// What is kept from one update to the next. The space's state never is: kept, it can give false misses.
pub struct Scene {
    reader: Reader,
    nearby: Nearby,
    see_through_layers: u32,
    center: DVec3,
    /// `solid` and `see_through` hold everything within this distance of `center`.
    reach: f64,
    solid: Vec<Obstacle>,
    see_through: Vec<Obstacle>,
}

impl Scene {
    pub fn new(space: Rid, filter: Filter) -> Self {
        let (server, mask) = (PhysicsServer3D::singleton(), filter.solid | filter.see_through);
        Self {
            reader: Reader { server, library: Library::shared(), space, mask, update: 0, interpolates: false },
            nearby: Nearby::new(mask, filter.ignored),
            see_through_layers: filter.see_through,
            center: DVec3::ZERO,
            reach: 0.0,
            solid: Vec::new(),
            see_through: Vec::new(),
        }
    }

    /// For a cut, when anything may have changed.
    pub fn distrust(&mut self) {
        self.nearby.distrust();
        self.reach = 0.0;
    }

    /// The scene as it is drawn now, for one update. `interpolates`: it is drawn between two physics ticks.
    pub fn view(&mut self, course: Course, interpolates: bool) -> Option<View<'_>> {
        let space = self.reader.server.space_get_direct_state(self.reader.space)?;
        self.reader.update = self.reader.library.next_update();
        self.reader.interpolates = interpolates;
        Some(View { scene: self, space, unsearched: Some(course) })
    }
}

pub struct View<'a> {
    scene: &'a mut Scene,
    space: Gd<PhysicsDirectSpaceState3D>,
    /// The search waits for the first query, by when the core has refused a request that is not finite.
    unsearched: Option<Course>,
}

impl View<'_> {
    /// How far toward `to` a point gets while it keeps `clearance` from the scenery on these layers, and from
    /// any other body on them that is at `to`. One that starts without that much room goes all the way.
    pub fn short_of_surface(&mut self, from: DVec3, to: DVec3, layers: u32, clearance: f64) -> DVec3 {
        let (direction, length) = (to - from).normalize_and_length();
        let at_end = cube_along(&Ray { origin: to, direction, length: 0.0 }, clearance);
        let is_at_end = |obstacle: &Obstacle| matches!(obstacle.part.first_contact(&at_end), Ok(Some(_)));
        let counts =
            |obstacle: &Obstacle| obstacle.layers & layers != 0 && (obstacle.is_scenery || is_at_end(obstacle));
        match self.first_hit(&cube_along(&Ray { origin: from, direction, length }, clearance), counts) {
            Ok(Some(hit)) if hit.distance > 0.0 => from + direction * hit.distance,
            _ => to,
        }
    }

    fn first_hit(&mut self, cast: &BoxCast, counts: impl Fn(&Obstacle) -> bool) -> Answer<Hit> {
        self.cover(cast);
        let (mut cast, mut path, mut nearest) = (*cast, Bounds::of_cast(cast), None);
        for obstacle in &self.scene.solid {
            if obstacle.part.bounds.touches(&path)
                && counts(obstacle)
                && let Some(distance) = obstacle.part.first_contact(&cast)?
            {
                nearest = Some(Hit { distance, collider: obstacle.collider });
                if distance == 0.0 {
                    break;
                }
                cast.length = distance;
                path = Bounds::of_cast(&cast);
            }
        }
        Ok(nearest)
    }

    fn cover(&mut self, cast: &BoxCast) {
        let scene = &mut *self.scene;
        let course = self.unsearched.take();
        if let Some(course) = &course {
            scene.center = course.target;
            scene.reach = course.reach().max(scene.reach * REACH_KEPT);
            scene.nearby.refresh(course, scene.reach, &mut self.space, &mut scene.reader);
        }
        let start = cast.shape.center - scene.center;
        let farthest = start.length_squared().max((start + cast.direction * cast.length).length_squared());
        let needed = farthest.sqrt() + cast.shape.half_extents.length();
        if needed > scene.reach {
            // With room to spare, or a growing reach would search twice on every update.
            scene.reach = needed * 1.15;
        } else if course.is_none() {
            return;
        }
        scene.nearby.search(scene.center, scene.reach, &mut self.space, &mut scene.reader);
        scene.solid.clear();
        scene.see_through.clear();
        for body in &scene.nearby.near {
            let is_solid = body.layers & scene.see_through_layers == 0;
            let list = if is_solid { &mut scene.solid } else { &mut scene.see_through };
            let parts = body.parts_near(scene.center, scene.reach);
            list.extend(parts.map(|part| Obstacle {
                part: part.clone(),
                collider: body.collider,
                layers: body.layers,
                is_scenery: body.is_scenery,
            }));
        }
    }
}

fn cube_along(ray: &Ray, half: f64) -> BoxCast {
    let shape = OrientedBox { center: ray.origin, axes: DVec3::AXES, half_extents: DVec3::splat(half) };
    BoxCast { shape, direction: ray.direction, length: ray.length }
}

fn standing(shape: &OrientedBox) -> BoxCast {
    BoxCast { shape: *shape, direction: shape.axes[2], length: 0.0 }
}

impl Physics for View<'_> {
    fn abilities(&self) -> Abilities {
        let queries = Abilities::RAY | Abilities::BOX_CAST | Abilities::BOX_OVERLAP;
        let exact = queries | Abilities::EXACT_CAST | Abilities::EXACT_OVERLAP;
        if self.scene.see_through_layers == 0 { exact } else { exact | Abilities::SEE_THROUGH }
    }

    fn cast_ray(&mut self, ray: &Ray) -> Answer<Hit> {
        self.cast_box(&cube_along(ray, 1e-9))
    }

    fn cast_box(&mut self, cast: &BoxCast) -> Answer<Hit> {
        self.first_hit(cast, |_| true)
    }

    fn overlap_box(&mut self, shape: &OrientedBox) -> Answer<ColliderId> {
        Ok(self.cast_box(&standing(shape))?.map(|hit| hit.collider))
    }

    fn overlap_see_through(&mut self, shape: &OrientedBox, found: &mut [ColliderId]) -> Result<usize, QueryFailed> {
        let cast = standing(shape);
        self.cover(&cast);
        let (place, mut count) = (Bounds::of_cast(&cast), 0);
        for obstacle in &self.scene.see_through {
            if count < found.len()
                && obstacle.part.bounds.touches(&place)
                && !found[..count].contains(&obstacle.collider)
                && obstacle.part.first_contact(&cast)?.is_some()
            {
                found[count] = obstacle.collider;
                count += 1;
            }
        }
        Ok(count)
    }
}
