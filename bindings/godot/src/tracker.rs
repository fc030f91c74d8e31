//! One camera's state over time, and the translation between Godot's poses and the core's request and placement.

use godot::prelude::*;
use nearface::{Camera, DVec3, Lens, Notes, Placement, Request, Settings, SideLock};

use crate::character::Inside;
use crate::convert::{to_core, to_godot, to_matrix};
use crate::offsets::Offsets;
use crate::scene::{Course, Scene};

/// In metres. It lifts a pivot at the feet over pebbles, and is still well within a character's radius.
const PIVOT_CLEARANCE: f64 = 0.1;

pub type Attempt<T> = Result<T, Box<dyn std::error::Error>>;

/// The arm with nothing in the way. All is in world space, unless it says otherwise.
#[derive(Clone, Copy)]
pub struct Wish {
    pub target: Vector3,
    /// From the target, without any offset.
    pub boom: Vector3,
    pub shoulder: Vector3,
    /// The camera's, without scale.
    pub basis: Basis,
    /// From the end of the arm to the eye, in the camera's axes.
    pub eye_offset: Vector3,
    /// From the end of the arm to a camera that a script moves after it.
    pub lag: Vector3,
    pub lens: Lens,
}

/// What the node adds to a wish.
pub struct Conditions {
    pub settings: Settings,
    pub delta: f64,
    /// In the camera's axes.
    pub shake: Vector3,
    pub world_up: Vector3,
    pub carrier_velocity: Vector3,
    pub inside: Option<Inside>,
    pub side_lock: SideLock,
    pub between_ticks: bool,
}

pub struct Solved {
    /// Where the end of the arm goes.
    pub end: Vector3,
    /// How much of the wished boom is in use, in metres.
    pub length: real,
    /// The slide and rise, as a rotation in world space.
    pub turn: Option<Basis>,
    pub placement: Placement,
}

#[derive(Default)]
pub struct Tracker {
    pub camera: Camera,
    /// Made on first use, so the editor and scenes that are only loaded never touch physics.
    scene: Option<Scene>,
    pub scene_is_current: bool,
    offsets: Offsets,
    /// The last slide and rise, in the camera's axes.
    last_turn: Option<Basis>,
}

impl Tracker {
    /// The old scene goes last, so that the shapes which it has read are kept.
    pub fn use_scene(&mut self, scene: Scene) {
        self.scene = Some(scene);
        self.scene_is_current = true;
    }

    pub fn reset(&mut self) {
        self.camera.reset();
        self.offsets = Offsets::default();
        self.last_turn = None;
        if let Some(scene) = &mut self.scene {
            scene.distrust();
        }
    }

    pub fn solve(&mut self, wish: &Wish, conditions: &Conditions) -> Attempt<Solved> {
        let basis = wish.basis;
        let steady = self.offsets.steady_part(wish.eye_offset, conditions.delta);
        let (target, shoulder) = (to_core(wish.target), to_core(wish.shoulder + basis * steady));
        let eye = target + shoulder + to_core(wish.boom);
        let mut request = Request::new(target, eye, -to_core(basis.col_c()), to_core(basis.col_b()), wish.lens);
        request.shoulder = shoulder;
        request.left_handed = basis.determinant() < 0.0;
        request.shake = to_core(basis * (wish.eye_offset - steady + conditions.shake) + wish.lag);
        request.world_up = to_core(conditions.world_up);
        request.carrier_velocity = to_core(conditions.carrier_velocity);
        request.side_lock = conditions.side_lock;

        let course = self.course(&request, basis, &conditions.settings);
        let inside = conditions.inside.filter(|_| course.is_searchable());
        let view = self.scene.as_mut().and_then(|scene| scene.view(course, conditions.between_ticks));
        let mut view = view.ok_or("the physics space cannot be queried now")?;
        // A pivot at the feet, high overhead or lagging behind can be beyond a surface that the character never crossed.
        if let Some(inside) = inside {
            request.target = view.short_of_surface(to_core(inside.point), target, inside.layers, PIVOT_CLEARANCE);
        }
        let placement = self.camera.update(&conditions.settings, &request, &mut view, conditions.delta)?;

        let drawn = placement.notes.contains(Notes::TURNED).then(|| {
            let (up, back) = (to_godot(placement.up), -to_godot(placement.forward));
            Basis::from_cols(up.cross(back) * basis.determinant().signum(), up, back)
        });
        self.last_turn = drawn.map(|drawn| basis.transposed() * drawn);
        let to_eye = drawn.unwrap_or(basis) * wish.eye_offset + wish.lag;
        let turn = drawn.map(|drawn| drawn * basis.transposed());
        let solved_boom = (eye - shoulder - request.target).length();
        let share = if solved_boom > 0.0 { placement.distance / solved_boom } else { 0.0 };
        Ok(Solved {
            length: wish.boom.length() * share as real,
            end: to_godot(placement.eye - to_core(to_eye)),
            turn,
            placement,
        })
    }

    fn course(&self, request: &Request, basis: Basis, settings: &Settings) -> Course {
        let (axes, lens) = (to_matrix(basis), &request.lens);
        let boom = request.eye - request.target;
        let turned = self.last_turn.map_or(boom, |turn| axes * (to_matrix(turn) * (axes.transpose() * boom)));
        let corner = DVec3::new(lens.right.max(-lens.left), lens.top.max(-lens.bottom), lens.near);
        let face_reach = corner.length() + 2.0 * settings.skin + request.shake.length();
        Course { target: request.target, eyes: [request.eye, request.target + turned], face_reach, axes }
    }
}
