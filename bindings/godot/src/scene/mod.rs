//! One arm's view of the scene, which is mirrored into the core's world.
//!
//! The engines' own answers cannot keep the promise: Jolt rounds boxes and hulls, both miss one-sided faces, and
//! their casts are slow bisections. So the shapes are copied, and the core makes the casts.

mod body;
mod finder;
mod inbox;
mod library;
mod mirror;
mod moment;
mod nearby;
mod shape;
mod source;
mod survey;
mod zone;

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use godot::prelude::*;
use nearface::{BoxCast, DVec3, OrientedBox, Physics, Request, Settings, World};

use crate::character::{Character, moves_by_itself};
use crate::convert::to_object;
use mirror::Mirror;
pub use moment::physics_has_own_thread;
use nearby::Nearby;
use source::{Kind, SEE_THROUGH_MESHES, SOLID_MESHES};
use survey::Survey;
pub use zone::Course;

/// Trees are built for this many times the distance that is searched, so that they are ready in time.
const BUILD_AHEAD: f64 = 2.0;
const BUILD_BUDGET: usize = World::FRAME_BUDGET / 4;
/// In metres. A pivot with this much room on every side is free.
const PIVOT_ROOM: f64 = 0.1;

/// Which bodies count, and how.
pub struct Filter {
    pub solid: u32,
    /// A body on one of these layers is see-through, whatever other layers it is on.
    pub see_through: u32,
    pub ignored: Vec<Rid>,
}

/// When an update takes place.
#[derive(Clone, Copy)]
pub struct When {
    /// False between the ticks of physics that has its own thread.
    pub can_query: bool,
    /// Whether nodes are drawn between two physics ticks.
    pub between_ticks: bool,
}

/// What the copy may lack near the camera.
#[derive(Clone, Copy, Default)]
pub struct Doubts {
    pub unreadable: bool,
    pub unsearched: bool,
}

pub struct Scene {
    mirror: Rc<RefCell<Mirror>>,
    filter: Filter,
    nearby: Nearby,
    survey: Survey,
    /// What the last search found that could not be read.
    found_unreadable: bool,
    is_cut: bool,
}

impl Scene {
    pub fn new(tree: Gd<SceneTree>, space: Rid, filter: Filter) -> Self {
        let survey = Survey::new(filter.solid | filter.see_through);
        Self {
            mirror: Mirror::shared(tree, space),
            filter,
            nearby: Nearby::default(),
            survey,
            found_unreadable: false,
            is_cut: true,
        }
    }

    /// For a cut, when anything may have changed.
    pub fn distrust(&mut self) {
        self.survey.distrust();
        self.nearby = Nearby::default();
        self.mirror.borrow_mut().patrol_all();
        self.is_cut = true;
    }

    /// Starts an update.
    pub fn catch_up(&mut self, when: When) {
        self.mirror.borrow_mut().catch_up(&self.filter.ignored, when.can_query, when.between_ticks);
    }

    /// Brings the copy up to date round this course.
    pub fn look(&mut self, course: &Course) -> Doubts {
        // The core refuses such a request by name.
        if !course.is_searchable() {
            return Doubts::default();
        }
        let (solid, mirror) = (self.masks().0, &mut *self.mirror.borrow_mut());
        let close = self.nearby.refresh(course, &self.filter.ignored, mirror);
        let (radius, known) = (self.nearby.radius, &mut self.nearby.bodies);
        let is_surveyed = mirror.moment.is_synced && self.survey.run(course, radius, &close, known, mirror).is_some();
        let gaps = known[self.filter.ignored.len()..].iter().filter(|&&rid| mirror.report_gap(rid, solid)).count();
        if is_surveyed {
            self.found_unreadable = gaps > 0;
            mirror.has_unlisted_bodies.get_or_insert(false);
        }
        let budget = if std::mem::take(&mut self.is_cut) { usize::MAX } else { BUILD_BUDGET };
        mirror.store.world.build_near(course.target, radius * BUILD_AHEAD, budget);
        let unsearched = mirror.has_unlisted_bodies != Some(false) && !self.survey.covers(course);
        Doubts { unreadable: gaps > 0 || self.found_unreadable, unsearched }
    }

    pub fn world(&self) -> Ref<'_, World> {
        Ref::map(self.mirror.borrow(), |mirror| &mirror.store.world)
    }

    /// Whether a free pivot is parted from the body only by what is no wall to the character: loose bodies, and layers
    /// that it passes through. The core cannot tell those from walls, and would start the arm below them.
    pub fn is_pivot_past_clutter(&self, request: &Request, character: &Character, settings: &Settings) -> bool {
        let (world, (solid, see_through)) = (self.world(), self.masks());
        let (direction, length) = request.body_offset.normalize_and_length();
        let half_extents = DVec3::splat(PIVOT_ROOM * settings.character_scale);
        let shape = OrientedBox { center: request.target, axes: DVec3::AXES, half_extents };
        let to_body = BoxCast { shape, direction, length };
        let walls = solid & u64::from(character.body.get_collision_mask());
        let is_fixed =
            |collider| !to_object(collider).and_then(|object| object.try_cast().ok()).is_some_and(moves_by_itself);
        matches!(world.physics(solid, see_through).cast_box(&to_body), Ok(Some(hit)) if hit.distance > 0.0)
            && matches!(world.physics(walls, see_through).only(&is_fixed).cast_box(&to_body), Ok(None))
    }

    /// The layers that are solid, and those that are see-through.
    pub fn masks(&self) -> (u64, u64) {
        let see_through = self.mirror.borrow().group_layers & SEE_THROUGH_MESHES;
        (u64::from(self.filter.solid) | SOLID_MESHES, u64::from(self.filter.see_through) | see_through)
    }

    /// The first ignored body that is in the tree and moves by itself.
    pub fn character(&self) -> Option<Character> {
        let mirror = self.mirror.borrow();
        let kinds = self.filter.ignored.iter().filter_map(|rid| Some(&mirror.bodies.get(rid)?.source.kind));
        let nodes = kinds.filter_map(|kind| if let Kind::Body(node) = kind { Some(node) } else { None });
        Character::among(nodes.filter(|node| node.is_instance_valid() && node.is_inside_tree()).cloned())
    }
}
