//! One camera's state over time, and the translation between Godot's poses and the core's request and placement.

use godot::prelude::*;
use nearface::{Camera, DVec3, Lens, Notes, Placement, Request, Settings, SideLock, Verdict};

use crate::convert::{to_core, to_godot, to_matrix};
use crate::scene::{Course, Scene, When};

/// A pivot is looking at something else if it is farther from the character than this many metres, and the arm's length.
const FARTHEST_PIVOT: f64 = 3.0;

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
    pub side_lock: SideLock,
    /// A centre and a radius.
    pub focus: Option<(Vector3, f64)>,
    /// A point and a normal.
    pub surface: Option<(Vector3, Vector3)>,
    /// How much slower than `delta` the game's time runs.
    pub slowdown: f64,
    pub when: When,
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
    /// The last slide and rise, in the camera's axes.
    last_turn: Option<Basis>,
    last_course: Option<Course>,
    pub character: Option<InstanceId>,
}

impl Tracker {
    /// The old scene goes last, so that the shapes which it has read are kept.
    pub fn use_scene(&mut self, scene: Scene) {
        self.scene = Some(scene);
        self.scene_is_current = true;
    }

    pub fn reset(&mut self) {
        self.camera.reset();
        self.last_turn = None;
        if let Some(scene) = &mut self.scene {
            scene.distrust();
        }
    }

    pub fn shift_origin(&mut self, offset: DVec3) -> Result<(), nearface::Error> {
        self.camera.shift_origin(offset)?;
        self.last_course = self.last_course.map(|course| course.moved_to(course.target + offset));
        if let Some(scene) = &mut self.scene {
            scene.distrust();
        }
        Ok(())
    }

    /// Asks the engine what is near, for updates that come when it cannot be asked. `target` is where the arm is now.
    pub fn scout(&mut self, target: Option<Vector3>) {
        if let Some((scene, course)) = self.scene.as_mut().zip(self.last_course).filter(|_| self.scene_is_current) {
            scene.catch_up(When { can_query: true, between_ticks: false });
            scene.look(&target.map_or(course, |target| course.moved_to(to_core(target))));
        }
    }

    pub fn solve(&mut self, wish: &Wish, conditions: &Conditions) -> Attempt<Solved> {
        let basis = wish.basis;
        let steady =
            to_godot(self.camera.split_offset(&conditions.settings, to_core(wish.eye_offset), conditions.delta)?);
        let (target, shoulder) = (to_core(wish.target), to_core(wish.shoulder + basis * steady));
        let eye = target + shoulder + to_core(wish.boom);
        let mut request = Request::new(target, eye, -to_core(basis.col_c()), to_core(basis.col_b()), wish.lens);
        request.shoulder = shoulder;
        request.left_handed = basis.determinant() < 0.0;
        request.shake = to_core(basis * (wish.eye_offset - steady + conditions.shake) + wish.lag);
        request.world_up = to_core(conditions.world_up);
        request.side_lock = conditions.side_lock;
        if let Some((center, radius)) = conditions.focus {
            (request.focus, request.focus_radius) = (to_core(center), radius);
        }
        if let Some((point, normal)) = conditions.surface {
            (request.surface_point, request.surface_normal) = (to_core(point), to_core(normal));
        }
        let placement = self.place(request, basis, conditions)?;

        let drawn = placement.notes.contains(Notes::TURNED).then(|| {
            let (up, back) = (to_godot(placement.up), -to_godot(placement.forward));
            Basis::from_cols(up.cross(back) * basis.determinant().signum(), up, back)
        });
        self.last_turn = drawn.map(|drawn| basis.transposed() * drawn);
        let to_eye = drawn.unwrap_or(basis) * wish.eye_offset + wish.lag;
        let turn = drawn.map(|drawn| drawn * basis.transposed());
        Ok(Solved {
            length: wish.boom.length().min(placement.distance as real),
            end: to_godot(placement.eye - to_core(to_eye)),
            turn,
            placement,
        })
    }

    fn place(&mut self, mut request: Request, basis: Basis, conditions: &Conditions) -> Attempt<Placement> {
        let scene = self.scene.as_mut().ok_or("the arm is in no 3D world")?;
        scene.catch_up(conditions.when);
        let character = scene.character();
        self.character = character.as_ref().map(|character| character.body.instance_id());
        if let Some(character) = &character {
            request.carrier_velocity = to_core(character.platform_velocity()) * conditions.slowdown;
            let farthest =
                request.eye.distance(request.target).max(FARTHEST_PIVOT * conditions.settings.character_scale);
            let offset = character.inside(conditions.when.between_ticks).map(|point| to_core(point) - request.target);
            request.body_offset = offset.filter(|offset| offset.length() <= farthest).unwrap_or_default();
        }

        let course = course_of(&request, basis, self.last_turn, self.last_course, conditions);
        let doubts = scene.look(&course);
        if request.body_offset != DVec3::ZERO
            && course.is_searchable()
            && character
                .is_some_and(|character| scene.is_pivot_past_clutter(&request, &character, &conditions.settings))
        {
            request.body_offset = DVec3::ZERO;
        }
        let (world, (solid, see_through)) = (scene.world(), scene.masks());
        let physics = &mut world.physics(solid, see_through);
        let mut placement = self.camera.update(&conditions.settings, &request, physics, conditions.delta)?;
        self.last_course = Some(course);
        if (doubts.unreadable || doubts.unsearched) && placement.verdict == Verdict::Clear {
            placement.verdict = Verdict::Approximate;
        }
        placement.notes |= Notes::QUERY_FAILED.when(doubts.unreadable);
        Ok(placement)
    }
}

/// `turn` is the last slide and rise, in the camera's axes.
fn course_of(
    request: &Request,
    basis: Basis,
    turn: Option<Basis>,
    last: Option<Course>,
    conditions: &Conditions,
) -> Course {
    let (axes, lens, settings, target) = (to_matrix(basis), &request.lens, &conditions.settings, request.target);
    let boom = request.eye - target;
    let turned = turn.map_or(boom, |turn| axes * (to_matrix(turn) * (axes.transpose() * boom)));
    let corner = DVec3::new(lens.right.max(-lens.left), lens.top.max(-lens.bottom), lens.near);
    let face_reach = corner.length() + 2.0 * settings.skin * settings.character_scale + request.shake.length();
    let normal = request.surface_normal.normalize_or_zero();
    let surfaced = request.eye + normal * (request.surface_point - request.eye).dot(normal).max(0.0);
    let lead = last.map_or(0.0, |last| match conditions.delta {
        0.0 => last.lead,
        delta => (last.target.distance(target) / delta * settings.look_ahead_seconds).min(boom.length()),
    });
    let points = [request.eye, target + turned, target + request.body_offset, surfaced];
    Course { target, points, face_reach, lead, axes }
}
