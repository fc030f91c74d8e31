//! The node's properties. Doc comments here are the in-editor help.
//!
//! A script that extends the node cannot reuse a property's name, so new ones avoid the likes of `camera` and `shake`.

#[macro_use]
#[rustfmt::skip]
mod accessors;
mod editor;
mod methods;
mod outcome;
mod timing;
mod update;
mod warnings;

use godot::classes::{Camera3D, Shape3D};
use godot::prelude::*;
use nearface::Settings;

use crate::follower::Follower;
use crate::lens::LensKeeper;
use crate::line_mesh::LineMesh;
use crate::tracker::Tracker;
use crate::turns::Turns;
use editor::Displaced;
use outcome::Outcome;
use timing::Timing;

/// A camera arm that never shows the inside of a wall.
///
/// A replacement for `SpringArm3D`. It moves its children along its Z axis, as far as the near face of its
/// `Camera3D` can go without touching anything, and eases them in and out.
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

    /// Moves the start of the arm, in its own axes. Unlike the arm's position, the offset gives way to walls.
    #[export]
    #[var(hint = NONE, hint_string = "suffix:m")]
    shoulder_offset: Vector3,

    /// The physics layers that stop the camera. Areas never do.
    #[export(flags_3d_physics)]
    #[var(set)]
    #[init(val = 1)]
    collision_mask: u32,

    /// The physics layers of bodies that never push the camera, such as foliage and other characters, even if
    /// they are in `collision_mask` too. Those in the way are reported, so that you or a `NearfaceFader` can fade them.
    #[export(flags_3d_physics)]
    #[var(set)]
    see_through_mask: u32,

    /// Ignores the nearest `PhysicsBody3D` above the arm in the tree.
    #[export]
    #[var(set)]
    #[init(val = true)]
    exclude_parent: bool,

    /// The camera to place, wherever it is in the tree. Without one, the arm uses the camera below it, or else the
    /// viewport's camera if a script keeps that at the arm's end.
    #[export]
    #[var(get, set)]
    placed_camera: PhantomVar<Option<Gd<Camera3D>>>,

    /// Places the children on every frame. Turn it off to call `place_camera` or `force_update` yourself.
    #[export]
    #[var(set)]
    #[init(val = true)]
    auto_update: bool,

    /// Draws the arm (white), the near face (cyan), its limit (yellow), where the camera is heading (orange) and each
    /// query (green for a miss, red for a hit). The lines are best seen from a second camera.
    #[export]
    #[var(set)]
    debug_draw: bool,

    /// The vertical for sliding, rising and the character's body, in world space.
    #[export]
    #[init(val = Vector3::UP)]
    world_up: Vector3,

    /// Which shoulder the camera must use: one of the `SIDE_LOCK_` constants.
    #[export]
    #[var(set, hint = ENUM, hint_string = "None,In Use,Own,Other")]
    side_lock: i64,

    /// A second thing to keep in the picture, such as a locked-on enemy. While your rig's view shows it, no slide,
    /// rise, dip or change of shoulder loses it. Turning the view toward it is left to you.
    #[export]
    #[var(get, set)]
    focus_node: PhantomVar<Option<Gd<Node3D>>>,

    /// How much to keep in the picture, round the origin of `focus_node`.
    #[export(range = (0.0, 5.0, 0.01, or_greater, suffix = "m"))]
    #[var(set)]
    #[init(val = 0.5)]
    focus_radius: f64,

    /// A node whose XZ plane is the surface of water. The camera stays above it and keeps its length. The plane has no
    /// edge, so set this only near the water if the player can be lower elsewhere.
    #[export]
    #[var(get, set)]
    water_surface: PhantomVar<Option<Gd<Node3D>>>,

    /// Keeps the camera below `water_surface` instead, for diving.
    #[export]
    stay_under_water: bool,

    /// An offset for shake or recoil, in the camera's axes. It is drawn whole and at once, as far as walls allow.
    #[var]
    view_shake: Vector3,

    /// Unused: the arm casts the camera's near face. It is kept so that what was made for `SpringArm3D` still loads.
    #[var(get, set, usage_flags = [STORAGE])]
    shape: Option<Gd<Shape3D>>,

    // BEGIN GENERATED from settings.toml by tools/refresh-generated
    /// Fills in the settings below for a kind of game. A scene stores those settings, and this reads as Custom once
    /// one of them has been changed.
    #[export]
    #[var(get, set, usage_flags = [EDITOR], hint = ENUM, hint_string = "Custom:-1,Classic:0,Adventure:1,Shooter:2,Vehicle:3")]
    preset: PhantomVar<i64>,

    /// What happens when a wall is nearer than the minimum distance.
    #[export_group(name = "Collision")]
    #[export]
    #[var(get, set, hint = ENUM, hint_string = "Come Closer,Hold")]
    below_minimum: PhantomVar<i64>,

    /// Keeps the eye itself out of walls too, at the price of the near distance.
    #[export]
    #[var(get, set)]
    keep_eye_clear: PhantomVar<bool>,

    /// Allows a smaller near distance where the near face does not fit. Turn it off if you do not draw with the
    /// near distance that is returned.
    #[export]
    #[var(get, set)]
    allow_smaller_near: PhantomVar<bool>,

    /// Lets the camera move sideways, by up to half of the near face, where no near distance fits.
    #[export]
    #[var(get, set)]
    allow_step_aside: PhantomVar<bool>,

    /// Clearance kept on every side of the near face. Where the target is too near a wall for it, it shrinks to 20
    /// times the precision.
    #[export(range = (0.0, 0.5, 0.001, or_greater, suffix = "m"))]
    #[var(get, set)]
    margin: PhantomVar<f64>,

    /// The distance along the boom below which the character is in the way.
    #[export(range = (0.0, 5.0, 0.001, or_greater, suffix = "m"))]
    #[var(get, set)]
    min_distance: PhantomVar<f64>,

    /// The smallest near distance that may be returned.
    #[export(range = (0.001, 0.5, 0.001, or_greater, suffix = "m"))]
    #[var(get, set)]
    min_near: PhantomVar<f64>,

    /// The character's size, against a person's. Every length and speed in these settings is multiplied by it. It
    /// may change during play.
    #[export(range = (0.001, 10.0, 0.001, or_greater, suffix = "×"))]
    #[var(get, set)]
    character_scale: PhantomVar<f64>,

    /// How long the camera waits before it moves back out.
    #[export_group(name = "Motion")]
    #[export(range = (0.0, 2.0, 0.01, or_greater, suffix = "s"))]
    #[var(get, set)]
    hold_seconds: PhantomVar<f64>,

    /// How long moving back out takes to cover nine tenths of the way, if the glide speed allows. A very long way
    /// takes a little more, so that it starts gently. 0 is at once.
    #[export(range = (0.0, 2.0, 0.01, or_greater, suffix = "s"))]
    #[var(get, set)]
    release_seconds: PhantomVar<f64>,

    /// How far ahead walls are foreseen. 0 turns look-ahead off.
    #[export(range = (0.0, 2.0, 0.01, or_greater, suffix = "s"))]
    #[var(get, set)]
    look_ahead_seconds: PhantomVar<f64>,

    /// The top speed of every move along the boom that safety does not force. A move of over 4 m goes faster, so
    /// that it takes no longer.
    #[export(range = (0.1, 50.0, 0.1, or_greater, suffix = "m/s"))]
    #[var(get, set)]
    glide_speed: PhantomVar<f64>,

    /// How long something thin may pass in front of the target before the camera moves in. 0 turns that off.
    #[export_group(name = "Occlusion")]
    #[export(range = (0.0, 2.0, 0.01, or_greater, suffix = "s"))]
    #[var(get, set)]
    occlusion_grace_seconds: PhantomVar<f64>,

    /// The widest thing that counts as a pole rather than a wall.
    #[export(range = (0.0, 5.0, 0.001, or_greater, suffix = "m"))]
    #[var(get, set)]
    occluder_width: PhantomVar<f64>,

    /// How far the camera may move round the target, along a wall, to stay farther out. 0 turns sliding off.
    #[export_group(name = "Slide And Rise")]
    #[export(range = (0.0, 90.0, 0.1, suffix = "°"))]
    #[var(get, set)]
    max_slide_degrees: PhantomVar<f64>,

    /// How far the camera may rise round the target, over a low wall or the character's head, to stay farther out.
    /// 0 turns rising off.
    #[export(range = (0.0, 80.0, 0.1, suffix = "°"))]
    #[var(get, set)]
    max_rise_degrees: PhantomVar<f64>,

    /// How long a slide, a rise or a dip takes to cover nine tenths of its way.
    #[export(range = (0.0, 2.0, 0.01, or_greater, suffix = "s"))]
    #[var(get, set)]
    turn_seconds: PhantomVar<f64>,

    /// The fastest that slide, rise and dip together may turn the view. Too low, and the camera must zoom in
    /// instead. Too high, and the view whips round.
    #[export(range = (1.0, 360.0, 0.1, or_greater, suffix = "°/s"))]
    #[var(get, set)]
    max_turn_rate: PhantomVar<f64>,

    /// How far the camera may sink round the target, under a ceiling or in a tunnel, to stay farther out. It never
    /// goes below level. 0 turns dipping off.
    #[export(range = (0.0, 80.0, 0.1, suffix = "°"))]
    #[var(get, set)]
    max_dip_degrees: PhantomVar<f64>,

    /// How long the shoulder offset takes to cover nine tenths of a change. 0 is at once.
    #[export_group(name = "Shoulder")]
    #[export(range = (0.0, 2.0, 0.01, or_greater, suffix = "s"))]
    #[var(get, set)]
    shoulder_seconds: PhantomVar<f64>,

    /// Lets the camera change to the other shoulder when its own side is cramped and the other is open.
    #[export]
    #[var(get, set)]
    swap_shoulders: PhantomVar<bool>,

    /// How long its own side must be open before the camera returns to it.
    #[export(range = (0.0, 5.0, 0.01, or_greater, suffix = "s"))]
    #[var(get, set)]
    swap_back_seconds: PhantomVar<f64>,

    /// The character's height, so that its fade follows its whole body. With 0, the fade follows only the distance
    /// along the boom.
    #[export_group(name = "Fade")]
    #[export(range = (0.0, 5.0, 0.001, or_greater, suffix = "m"))]
    #[var(get, set)]
    body_height: PhantomVar<f64>,

    /// The radius of the character's body.
    #[export(range = (0.0, 2.0, 0.001, or_greater, suffix = "m"))]
    #[var(get, set)]
    body_radius: PhantomVar<f64>,

    /// How far the target is above the character's feet.
    #[export(range = (0.0, 5.0, 0.001, or_greater, suffix = "m"))]
    #[var(get, set)]
    target_height: PhantomVar<f64>,

    /// How far from the body the character's fade begins.
    #[export(range = (0.0, 3.0, 0.001, or_greater, suffix = "m"))]
    #[var(get, set)]
    body_fade_distance: PhantomVar<f64>,

    /// How long the fade of an occluder or of the body takes. 0 is at once.
    #[export(range = (0.0, 2.0, 0.01, or_greater, suffix = "s"))]
    #[var(get, set)]
    fade_seconds: PhantomVar<f64>,

    /// How the scene is tested.
    #[export_group(name = "Queries")]
    #[export]
    #[var(get, set, hint = ENUM, hint_string = "Sweep,Four Rays,One Ray")]
    method: PhantomVar<i64>,

    /// The most queries in a solve. A camera update may make twice as many.
    #[export(range = (8.0, 32.0, 1.0))]
    #[var(get, set)]
    max_queries: PhantomVar<i64>,

    /// How far the four rays stand outside the near face's corners, on top of the margin.
    #[export(range = (0.0, 0.5, 0.001, or_greater, suffix = "m"))]
    #[var(get, set)]
    ray_padding: PhantomVar<f64>,

    /// How closely a contact is located.
    #[export(range = (0.0001, 0.05, 0.0001, or_greater, suffix = "m"))]
    #[var(get, set)]
    precision: PhantomVar<f64>,

    // END GENERATED
    /// Backs the generated properties, so the core alone knows their defaults and limits.
    settings: Settings,
    /// The settings that choosing a preset replaced, so that the editor can undo it.
    custom_settings: Option<Settings>,
    camera_id: Option<InstanceId>,
    excluded: Vec<Rid>,
    camera_in_use: Option<InstanceId>,
    focus_id: Option<InstanceId>,
    water_id: Option<InstanceId>,
    tracker: Tracker,
    /// For a following camera while it is away from the arm's end.
    guard: Option<Box<Tracker>>,
    follower: Option<Follower>,
    updates_without_camera: u32,
    lens: LensKeeper,
    turns: Turns,
    /// The slide and rise that the children have now, in the arm's axes.
    children_turn: Option<Basis>,
    timing: Timing,
    outcome: Outcome,
    last_error: Option<String>,
    lines: Option<LineMesh>,
    displaced: Vec<Displaced>,
    base: Base<Node3D>,
}

// After the struct, because it uses a macro that the struct defines.
mod members;
