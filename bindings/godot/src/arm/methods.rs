//! The methods that scripts call. Doc comments here are the in-editor help.

use godot::classes::{Camera3D, CollisionObject3D};
use godot::prelude::*;
use nearface::Occluder;

use super::NearfaceArm3D;
use crate::convert::{to_core, to_object};

#[godot_api(secondary)]
impl NearfaceArm3D {
    /// Ignores the body with this RID. If the arm is not below its character, name the character this way.
    #[func]
    fn add_excluded_object(&mut self, rid: Rid) {
        if !self.excluded.contains(&rid) {
            self.excluded.push(rid);
            self.forget_scene();
        }
    }

    /// Stops ignoring the body with this RID. Returns whether it had been added.
    #[func]
    fn remove_excluded_object(&mut self, rid: Rid) -> bool {
        let count = self.excluded.len();
        self.excluded.retain(|excluded| *excluded != rid);
        self.forget_scene();
        self.excluded.len() < count
    }

    /// Stops ignoring every body added with `add_excluded_object`.
    #[func]
    fn clear_excluded_objects(&mut self) {
        self.excluded.clear();
        self.forget_scene();
    }

    /// The arm's present length, in the same units as `spring_length`.
    #[func]
    fn get_hit_length(&self) -> real {
        self.outcome.hit_length
    }

    /// What the last update promises: one of the `STATUS_` constants.
    #[func]
    fn get_status(&self) -> i64 {
        self.outcome.status
    }

    /// What else the last update has to say: any of the `NOTE_` constants, or'ed together.
    #[func]
    fn get_notes(&self) -> i64 {
        self.outcome.notes
    }

    /// Whether the camera is over the other shoulder.
    #[func]
    fn is_swapped(&self) -> bool {
        self.outcome.swapped
    }

    /// The see-through colliders that are in the way, at most eight, each with how much to fade it from 0 to 1.
    #[func]
    fn get_see_through(&self) -> VarDictionary {
        fades_of(self.outcome.see_through.iter())
    }

    /// As `get_see_through`, and also the thin solid collider that is passing, until its fade has eased out.
    #[func]
    fn get_occluder_fades(&self) -> VarDictionary {
        fades_of(self.outcome.see_through.iter().chain([&self.outcome.passing]))
    }

    /// Where a crosshair's ray starts, in world space: on the view's axis and level with the character, so that the
    /// ray never hits what is behind the character.
    #[func]
    fn get_aim_origin(&self) -> Vector3 {
        self.outcome.aim_origin
    }

    /// The way that a crosshair's ray goes, as a unit vector in world space.
    #[func]
    fn get_aim_direction(&self) -> Vector3 {
        self.outcome.aim_direction
    }

    /// The camera that the last update placed, or null.
    #[func]
    pub(super) fn get_camera_in_use(&self) -> Option<Gd<Camera3D>> {
        Gd::try_from_instance_id(self.camera_in_use?).ok()
    }

    /// The body that the arm takes for its character, or null. It is the first ignored `CharacterBody3D` or `RigidBody3D`.
    #[func]
    fn get_character(&self) -> Option<Gd<CollisionObject3D>> {
        Gd::try_from_instance_id(self.tracker.character?).ok()
    }

    /// How much to fade the character, from 0 to 1.
    #[func]
    fn get_fade(&self) -> f64 {
        self.outcome.fade
    }

    /// The collider that limits the arm, or null.
    #[func]
    fn get_blocker(&self) -> Option<Gd<Object>> {
        to_object(self.outcome.blocker)
    }

    /// The thin collider that is passing between the camera and the character, or null.
    #[func]
    fn get_occluder(&self) -> Option<Gd<Object>> {
        to_object(self.outcome.occluder)
    }

    /// How many casts and overlaps the last update made.
    #[func]
    fn get_query_count(&self) -> u32 {
        self.outcome.queries
    }

    /// Call this after a teleport or a cut. The next update goes straight to its place. Until then the camera has
    /// its own `near` and rotation back.
    #[func]
    pub(super) fn reset(&mut self) {
        self.tracker.reset();
        self.guard = None;
        self.turns.give_back(|_| false);
        self.children_turn = None;
        self.lens.give_back();
    }

    /// Call this after adding `offset` to every position in the world, so that it is not taken for movement.
    #[func]
    fn shift_origin(&mut self, offset: Vector3) {
        self.guard = None;
        if let Err(error) = self.tracker.shift_origin(to_core(offset)) {
            godot_error!("NearfaceArm3D.shift_origin: {error}");
        }
    }

    /// Places the children now. Easing moves on by `delta` seconds.
    #[func]
    pub(super) fn force_update(&mut self, #[opt(default = 0.0)] delta: f64) {
        let delta = self.timing.unless_stopped(delta);
        self.update(delta);
    }

    /// For your own rig: puts any `camera` as close to the global transform `wanted` as it can get from the global
    /// point `target`, and manages its `near`. Call it once a frame, with `auto_update` off. The arm's own
    /// transform and `spring_length` are not used.
    #[func]
    fn place_camera(&mut self, camera: Option<Gd<Camera3D>>, target: Vector3, wanted: Transform3D, delta: f64) {
        let delta = self.timing.unless_stopped(delta);
        let result = self.carry_camera(camera, target, wanted, delta);
        self.announce(result);
    }
}

fn fades_of<'a>(occluders: impl Iterator<Item = &'a Occluder>) -> VarDictionary {
    let mut fades = VarDictionary::new();
    for occluder in occluders {
        if let Some(collider) = to_object(occluder.collider) {
            fades.set(&collider.to_variant(), &occluder.fade.to_variant());
        }
    }
    fades
}
