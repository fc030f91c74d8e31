//! The node's properties, constants and signals. Doc comments here are the in-editor help.

mod methods;
mod timing;
mod update;
mod warnings;

use godot::prelude::*;
use nearface::{BelowMinimum, Camera, Method, Settings};

use crate::lens::LensKeeper;
use crate::line_mesh::LineMesh;
use crate::space::Queries;
use timing::Timing;
use update::Outcome;

/// A camera arm that never shows the inside of a wall.
///
/// A replacement for `SpringArm3D`. It moves its children along its Z axis, as far as the near face of its
/// `Camera3D` can go without touching anything, and eases them in and out. With no camera it casts one ray.
///
/// Where the near face does not fit, the camera's `near` is reduced, and later restored.
#[derive(GodotClass)]
#[class(init, tool, base = Node3D)]
pub struct NearfaceArm3D {
    /// The arm's length when nothing is in the way. A change applies at once, with no easing.
    #[export(range = (0.0, 20.0, 0.01, or_greater, or_less, suffix = "m"))]
    #[var(get = get_length, set = set_length)]
    #[init(val = 1.0)]
    spring_length: real,

    /// The physics layers that stop the camera. Areas never do.
    #[export(flags_3d_physics)]
    #[var(set)]
    #[init(val = 1)]
    collision_mask: u32,

    /// The clearance kept on every side of the camera's near face. Keep it well below the character's radius.
    #[export(range = (0.0, 0.1, 0.001, or_greater, suffix = "m"))]
    #[var(get, set)]
    margin: PhantomVar<f64>,

    /// Ignores the nearest `PhysicsBody3D` above the arm in the tree.
    #[export]
    #[var(set)]
    #[init(val = true)]
    exclude_parent: bool,

    /// Moves the start of the arm, in its own axes. Unlike the arm's position, the offset gives way to walls.
    #[export]
    #[var(hint = NONE, hint_string = "suffix:m")]
    shoulder_offset: Vector3,

    /// Places the children on every frame. Turn it off to call `place_camera` or `force_update` yourself.
    #[export]
    #[var(set)]
    #[init(val = true)]
    auto_update: bool,

    /// Draws the arm (white), the near face (cyan), its limit (yellow) and each query (green for a miss, red for a
    /// hit). The lines are best seen from a second camera.
    #[export]
    #[var(set)]
    debug_draw: bool,

    /// Nearer than this, the character is in the way, and `get_fade` rises above 0.
    #[export_group(name = "Tight Places")]
    #[export(range = (0.0, 3.0, 0.01, or_greater, suffix = "m"))]
    #[var(get, set)]
    min_distance: PhantomVar<f64>,

    /// What happens when a wall is nearer than `min_distance`. Holding the distance can show the wall's inside.
    #[export]
    #[var(get, set, hint = ENUM, hint_string = "Come Closer,Hold")]
    below_minimum: PhantomVar<i64>,

    /// Keeps the camera's position out of walls too, not only what it draws. This costs the near distance.
    #[export]
    #[var(get, set)]
    keep_eye_clear: PhantomVar<bool>,

    /// Reduces the camera's `near` where the near face does not fit.
    #[export]
    #[var(get, set)]
    allow_smaller_near: PhantomVar<bool>,

    /// The camera's `near` is never reduced below this.
    #[export(range = (0.001, 0.3, 0.001, or_greater, suffix = "m"))]
    #[var(get, set)]
    min_near: PhantomVar<f64>,

    /// Moves the camera sideways, by up to half of the near face, where no near distance fits.
    #[export]
    #[var(get, set)]
    allow_step_aside: PhantomVar<bool>,

    /// How long the camera waits before it moves back out.
    #[export_group(name = "Motion")]
    #[export(range = (0.0, 2.0, 0.01, or_greater, suffix = "s"))]
    #[var(get, set)]
    hold_seconds: PhantomVar<f64>,

    /// How long moving back out takes to cover nine tenths of the way, if `glide_speed` allows. 0 is at once.
    #[export(range = (0.0, 2.0, 0.01, or_greater, suffix = "s"))]
    #[var(get, set)]
    release_seconds: PhantomVar<f64>,

    /// How long `shoulder_offset`, and the camera's own offsets, take to cover nine tenths of a change. 0 is at once.
    #[export(range = (0.0, 2.0, 0.01, or_greater, suffix = "s"))]
    #[var(get, set)]
    shoulder_seconds: PhantomVar<f64>,

    /// How far ahead walls are foreseen, so that the camera glides in before they arrive. 0 turns that off.
    #[export(range = (0.0, 2.0, 0.01, or_greater, suffix = "s"))]
    #[var(get, set)]
    look_ahead_seconds: PhantomVar<f64>,

    /// The top speed of every move along the arm that safety does not force.
    #[export(range = (0.1, 50.0, 0.1, or_greater, suffix = "m/s"))]
    #[var(get, set)]
    glide_speed: PhantomVar<f64>,

    /// How long a thin thing may pass between the camera and the character. 0 turns that off.
    #[export_group(name = "Occlusion")]
    #[export(range = (0.0, 2.0, 0.01, or_greater, suffix = "s"))]
    #[var(get, set)]
    occlusion_grace_seconds: PhantomVar<f64>,

    /// The widest thing that counts as a pole rather than a wall.
    #[export(range = (0.0, 3.0, 0.01, or_greater, suffix = "m"))]
    #[var(get, set)]
    occluder_width: PhantomVar<f64>,

    /// How the scene is tested. Only the sweep is exact.
    #[export_group(name = "Queries")]
    #[export]
    #[var(get, set, hint = ENUM, hint_string = "Sweep,Four Rays,One Ray")]
    method: PhantomVar<i64>,

    /// How far the four rays stand outside the near face's corners, on top of `margin`.
    #[export(range = (0.0, 0.5, 0.001, or_greater, suffix = "m"))]
    #[var(get, set)]
    ray_padding: PhantomVar<f64>,

    /// How closely a contact is located. A larger value saves queries.
    #[export(range = (0.0001, 0.05, 0.0001, or_greater, suffix = "m"))]
    #[var(get, set)]
    precision: PhantomVar<f64>,

    /// The most queries spent on finding a clear place. An update may make twice as many in all.
    #[export(range = (8.0, 32.0, 1.0))]
    #[var(get, set)]
    max_queries: PhantomVar<i64>,

    /// Backs each `PhantomVar` above, so the core alone knows their defaults and limits.
    settings: Settings,
    solver: Camera,
    lens: LensKeeper,
    timing: Timing,
    excluded: Vec<Rid>,
    /// Made on first use, so the editor and scenes that are only loaded never touch physics.
    queries: Option<Queries>,
    filter_is_current: bool,
    outcome: Outcome,
    last_error: Option<String>,
    lines: Option<LineMesh>,
    base: Base<Node3D>,
}

impl NearfaceArm3D {
    /// A refused value changes nothing, so the camera goes on working.
    fn change(&mut self, property: &str, value: impl std::fmt::Display, edit: impl FnOnce(&mut Settings)) {
        let mut changed = self.settings;
        edit(&mut changed);
        match changed.check() {
            Ok(()) => self.settings = changed,
            Err(error) => refuse(property, value, error),
        }
        self.refresh_warnings();
    }
}

fn refuse(property: &str, value: impl std::fmt::Display, reason: impl std::fmt::Display) {
    godot_error!("NearfaceArm3D.{property} cannot be {value}: {reason}");
}

/// The godot crate wants every accessor in one block, beside the struct. This writes the uniform ones.
macro_rules! members {
    (settings { $($getter:ident, $setter:ident, $field:ident: $kind:ty;)* } $($others:tt)*) => {
        #[godot_api]
        impl NearfaceArm3D {
            $($others)*
            $(
                #[func]
                fn $getter(&self) -> $kind {
                    self.settings.$field
                }

                #[func]
                fn $setter(&mut self, value: $kind) {
                    let property = stringify!($setter).trim_start_matches("set_");
                    self.change(property, value, |settings| settings.$field = value);
                }
            )*
        }
    };
}

members! {
    settings {
        get_margin, set_margin, skin: f64;
        get_min_distance, set_min_distance, min_distance: f64;
        get_keep_eye_clear, set_keep_eye_clear, keep_eye_clear: bool;
        get_allow_smaller_near, set_allow_smaller_near, allow_smaller_near: bool;
        get_min_near, set_min_near, min_near: f64;
        get_allow_step_aside, set_allow_step_aside, allow_step_aside: bool;
        get_hold_seconds, set_hold_seconds, hold_seconds: f64;
        get_release_seconds, set_release_seconds, release_seconds: f64;
        get_shoulder_seconds, set_shoulder_seconds, shoulder_seconds: f64;
        get_look_ahead_seconds, set_look_ahead_seconds, look_ahead_seconds: f64;
        get_glide_speed, set_glide_speed, glide_speed: f64;
        get_occlusion_grace_seconds, set_occlusion_grace_seconds, occlusion_grace_seconds: f64;
        get_occluder_width, set_occluder_width, occluder_width: f64;
        get_ray_padding, set_ray_padding, ray_padding: f64;
        get_precision, set_precision, precision: f64;
    }

    /// The near face touches nothing, and got there without passing through anything.
    #[constant]
    const STATUS_CLEAR: i64 = 0;
    /// Rays found this place, and may have missed something. Also the status of an arm with no camera.
    #[constant]
    const STATUS_APPROXIMATE: i64 = 1;
    /// Nothing is promised: the arm starts inside something, `min_distance` is held, or it has not updated.
    #[constant]
    const STATUS_NO_CLEAR_PLACE: i64 = 2;

    /// Sweeps the near face. Exact.
    #[constant]
    const METHOD_SWEEP: i64 = 0;
    /// One ray from each corner of the near face. Misses what fits between them.
    #[constant]
    const METHOD_FOUR_RAYS: i64 = 1;
    /// One ray along the arm. Leaks at the corners.
    #[constant]
    const METHOD_ONE_RAY: i64 = 2;

    /// Stays clear by coming closer than `min_distance`.
    #[constant]
    const BELOW_MINIMUM_COME_CLOSER: i64 = 0;
    /// Holds `min_distance`, and reports `STATUS_NO_CLEAR_PLACE` if that is in a wall.
    #[constant]
    const BELOW_MINIMUM_HOLD: i64 = 1;

    /// Emitted when `get_status` changes.
    #[signal]
    fn status_changed(status: i64);
    /// Emitted when `get_fade` changes.
    #[signal]
    fn fade_changed(fade: f64);
    /// Emitted when `get_blocker` changes. `blocker` is null when the arm comes free.
    #[signal]
    fn blocker_changed(blocker: Option<Gd<Object>>);
    /// Emitted when `get_occluder` changes. `occluder` is null when it has passed.
    #[signal]
    fn occluder_changed(occluder: Option<Gd<Object>>);

    #[func]
    fn get_length(&self) -> real {
        self.spring_length
    }

    #[func]
    fn set_length(&mut self, length: real) {
        self.spring_length = length;
    }

    #[func]
    fn set_collision_mask(&mut self, mask: u32) {
        self.collision_mask = mask;
        self.filter_is_current = false;
        self.refresh_warnings();
    }

    #[func]
    fn set_exclude_parent(&mut self, exclude: bool) {
        self.exclude_parent = exclude;
        self.filter_is_current = false;
    }

    #[func]
    fn set_auto_update(&mut self, enabled: bool) {
        if self.auto_update != enabled {
            self.auto_update = enabled;
            self.reset();
            self.refresh_warnings();
        }
    }

    #[func]
    fn set_debug_draw(&mut self, enabled: bool) {
        self.debug_draw = enabled;
        self.lines = None;
    }

    #[func]
    fn get_max_queries(&self) -> i64 {
        self.settings.max_queries.into()
    }

    #[func]
    fn set_max_queries(&mut self, value: i64) {
        self.change("max_queries", value, |settings| settings.max_queries = value.try_into().unwrap_or(u32::MAX));
    }

    #[func]
    fn get_method(&self) -> i64 {
        match self.settings.method {
            Method::FourRays => Self::METHOD_FOUR_RAYS,
            Method::OneRay => Self::METHOD_ONE_RAY,
            _ => Self::METHOD_SWEEP,
        }
    }

    #[func]
    fn set_method(&mut self, value: i64) {
        self.settings.method = match value {
            Self::METHOD_SWEEP => Method::Sweep,
            Self::METHOD_FOUR_RAYS => Method::FourRays,
            Self::METHOD_ONE_RAY => Method::OneRay,
            _ => return refuse("method", value, "use a METHOD_ constant"),
        };
    }

    #[func]
    fn get_below_minimum(&self) -> i64 {
        match self.settings.below_minimum {
            BelowMinimum::Hold => Self::BELOW_MINIMUM_HOLD,
            _ => Self::BELOW_MINIMUM_COME_CLOSER,
        }
    }

    #[func]
    fn set_below_minimum(&mut self, value: i64) {
        self.settings.below_minimum = match value {
            Self::BELOW_MINIMUM_COME_CLOSER => BelowMinimum::ComeCloser,
            Self::BELOW_MINIMUM_HOLD => BelowMinimum::Hold,
            _ => return refuse("below_minimum", value, "use a BELOW_MINIMUM_ constant"),
        };
    }
}
