//! The node's constants, signals and accessors. Doc comments here are the in-editor help.

use nearface::{Notes, Preset, SideLock};

// The godot crate puts a hidden type beside the struct, and the accessors need it.
use super::*;

impl NearfaceArm3D {
    /// A refused value changes nothing, so the camera goes on working.
    fn change(&mut self, property: &str, value: impl std::fmt::Display, edit: impl FnOnce(&mut Settings)) {
        let mut changed = self.settings;
        edit(&mut changed);
        match changed.problem() {
            None => self.settings = changed,
            Some(problem) => refuse(property, value, problem.replace("skin", "margin")),
        }
        self.refresh_warnings();
    }

    /// The core numbers its members `skipped` higher than Godot does.
    fn choose<T: TryFrom<u32>>(&mut self, property: &str, value: i64, skipped: u32, set: fn(&mut Settings, T)) {
        match u32::try_from(value).ok().and_then(|value| T::try_from(value.checked_add(skipped)?).ok()) {
            Some(choice) => self.change(property, value, |settings| set(settings, choice)),
            None => refuse(property, value, format!("use a {}_ constant", property.to_uppercase())),
        }
    }
}

fn refuse(property: &str, value: impl std::fmt::Display, reason: impl std::fmt::Display) {
    godot_error!("NearfaceArm3D.{property} cannot be {value}: {reason}");
}

with_settings! {
    /// The near face touches nothing, and got there without passing through anything.
    #[constant]
    pub(super) const STATUS_CLEAR: i64 = 0;
    /// Something may have been missed: rays found this place, the arm has no camera, or a collider near it
    /// could not be read.
    #[constant]
    pub(super) const STATUS_APPROXIMATE: i64 = 1;
    /// Nothing is promised: the arm starts inside something, `min_distance` is held, or it has not updated.
    #[constant]
    pub(super) const STATUS_NO_CLEAR_PLACE: i64 = 2;

    /// No preset has the present settings.
    #[constant]
    const PRESET_CUSTOM: i64 = -1;

    /// The camera chooses its shoulder, if `swap_shoulders` is on.
    #[constant]
    const SIDE_LOCK_NONE: i64 = SideLock::None as i64;
    /// The camera stays on its present side, as it should while the player aims.
    #[constant]
    const SIDE_LOCK_IN_USE: i64 = SideLock::InUse as i64;
    /// The camera uses the side that its offset gives.
    #[constant]
    const SIDE_LOCK_OWN: i64 = SideLock::Own as i64;
    /// The camera uses the opposite side.
    #[constant]
    const SIDE_LOCK_OTHER: i64 = SideLock::Other as i64;

    /// Something limits the arm. `get_blocker` names it.
    #[constant]
    const NOTE_BLOCKED: i64 = Notes::BLOCKED.bits() as i64;
    /// Something limits the shoulder offset.
    #[constant]
    const NOTE_SHOULDER_BLOCKED: i64 = Notes::SHOULDER_BLOCKED.bits() as i64;
    /// The near face did not fit at the arm's origin.
    #[constant]
    const NOTE_TIGHT_START: i64 = Notes::TIGHT_START.bits() as i64;
    /// The camera's `near` has been reduced.
    #[constant]
    const NOTE_SMALLER_NEAR: i64 = Notes::SMALLER_NEAR.bits() as i64;
    /// The camera left the arm to get away from a wall.
    #[constant]
    const NOTE_STEPPED_ASIDE: i64 = Notes::STEPPED_ASIDE.bits() as i64;
    /// The camera is nearer than `min_distance`.
    #[constant]
    const NOTE_BELOW_MINIMUM: i64 = Notes::BELOW_MINIMUM.bits() as i64;
    /// `min_distance` was held although a wall is nearer.
    #[constant]
    const NOTE_HELD_AT_MINIMUM: i64 = Notes::HELD_AT_MINIMUM.bits() as i64;
    /// Something stands between the camera and the character. `get_occluder` names it.
    #[constant]
    const NOTE_OCCLUDED: i64 = Notes::OCCLUDED.bits() as i64;
    /// A collider could not be read, such as a mesh with absurd coordinates.
    #[constant]
    const NOTE_QUERY_FAILED: i64 = Notes::QUERY_FAILED.bits() as i64;
    /// `max_queries` was reached, so the camera may be nearer than it must be.
    #[constant]
    const NOTE_OUT_OF_QUERIES: i64 = Notes::OUT_OF_QUERIES.bits() as i64;
    /// The arm's origin is on or in a surface, so it starts from the nearest free place.
    #[constant]
    const NOTE_START_MOVED: i64 = Notes::START_MOVED.bits() as i64;
    /// The camera has slid, risen or dipped, so it does not look the way that you turned it.
    #[constant]
    const NOTE_TURNED: i64 = Notes::TURNED.bits() as i64;
    /// The camera has moved to stay on its side of `water_surface`.
    #[constant]
    const NOTE_AT_SURFACE: i64 = Notes::AT_SURFACE.bits() as i64;

    /// Emitted when `get_status` changes.
    #[signal]
    pub(super) fn status_changed(status: i64);
    /// Emitted when `get_notes` changes.
    #[signal]
    pub(super) fn notes_changed(notes: i64);
    /// Emitted when `is_swapped` changes.
    #[signal]
    pub(super) fn shoulder_swapped(swapped: bool);
    /// Emitted whenever a see-through collider's fade changes. The last one for a collider has a fade of 0.
    #[signal]
    pub(super) fn see_through_changed(collider: Gd<Object>, fade: f64);
    /// Emitted when `get_fade` changes.
    #[signal]
    pub(super) fn fade_changed(fade: f64);
    /// Emitted when `get_blocker` changes. `blocker` is null when the arm comes free.
    #[signal]
    pub(super) fn blocker_changed(blocker: Option<Gd<Object>>);
    /// Emitted when `get_occluder` changes. `occluder` is null when it has passed.
    #[signal]
    pub(super) fn occluder_changed(occluder: Option<Gd<Object>>);

    #[func]
    pub(super) fn get_length(&self) -> real {
        self.spring_length
    }

    #[func]
    pub(super) fn set_length(&mut self, length: real) {
        self.spring_length = length;
    }

    #[func]
    pub(super) fn set_collision_mask(&mut self, mask: u32) {
        self.collision_mask = mask;
        self.forget_scene();
        self.refresh_warnings();
    }

    #[func]
    pub(super) fn set_exclude_parent(&mut self, exclude: bool) {
        self.exclude_parent = exclude;
        self.forget_scene();
    }

    #[func]
    pub(super) fn set_auto_update(&mut self, enabled: bool) {
        if self.auto_update != enabled {
            self.auto_update = enabled;
            self.reset();
            self.refresh_warnings();
        }
    }

    #[func]
    pub(super) fn set_debug_draw(&mut self, enabled: bool) {
        self.debug_draw = enabled;
        self.lines = None;
    }

    #[func]
    pub(super) fn set_see_through_mask(&mut self, mask: u32) {
        self.see_through_mask = mask;
        self.forget_scene();
    }

    #[func]
    pub(super) fn get_placed_camera(&self) -> Option<Gd<Camera3D>> {
        Gd::try_from_instance_id(self.camera_id?).ok()
    }

    #[func]
    pub(super) fn set_placed_camera(&mut self, camera: Option<Gd<Camera3D>>) {
        self.camera_id = camera.map(|camera| camera.instance_id());
        self.refresh_warnings();
    }

    #[func]
    pub(super) fn get_focus_node(&self) -> Option<Gd<Node3D>> {
        Gd::try_from_instance_id(self.focus_id?).ok()
    }

    #[func]
    pub(super) fn set_focus_node(&mut self, node: Option<Gd<Node3D>>) {
        self.focus_id = node.map(|node| node.instance_id());
    }

    #[func]
    pub(super) fn set_focus_radius(&mut self, radius: f64) {
        if radius.is_finite() && radius >= 0.0 {
            self.focus_radius = radius;
        } else {
            refuse("focus_radius", radius, "it must be finite and not negative");
        }
    }

    #[func]
    pub(super) fn get_water_surface(&self) -> Option<Gd<Node3D>> {
        Gd::try_from_instance_id(self.water_id?).ok()
    }

    #[func]
    pub(super) fn set_water_surface(&mut self, node: Option<Gd<Node3D>>) {
        self.water_id = node.map(|node| node.instance_id());
    }

    #[func]
    pub(super) fn get_shape(&self) -> Option<Gd<Shape3D>> {
        self.shape.clone()
    }

    #[func]
    pub(super) fn set_shape(&mut self, shape: Option<Gd<Shape3D>>) {
        self.shape = shape;
    }

    #[func]
    pub(super) fn set_side_lock(&mut self, value: i64) {
        match u32::try_from(value).map(SideLock::try_from) {
            Ok(Ok(_)) => self.side_lock = value,
            _ => refuse("side_lock", value, "use a SIDE_LOCK_ constant"),
        }
    }

    #[func]
    pub(super) fn get_preset(&self) -> i64 {
        let is_in_use = |preset: &&Preset| {
            let mut applied = self.settings;
            applied.apply_preset(**preset);
            applied == self.settings
        };
        Preset::ALL.iter().find(is_in_use).map_or(Self::PRESET_CUSTOM, |preset| *preset as i64)
    }

    #[func]
    pub(super) fn set_preset(&mut self, value: i64) {
        let is_custom = self.get_preset() == Self::PRESET_CUSTOM;
        match u32::try_from(value).map(Preset::try_from) {
            Ok(Ok(preset)) => {
                self.custom_settings = is_custom.then_some(self.settings).or(self.custom_settings);
                self.settings.apply_preset(preset);
            }
            _ if value != Self::PRESET_CUSTOM => refuse("preset", value, "use a PRESET_ constant"),
            _ if is_custom => {}
            _ => self.settings = self.custom_settings.take().unwrap_or(self.settings),
        }
    }
}
