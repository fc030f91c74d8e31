//! What the game does: a request and the scenery for every update.

use std::f64::consts::TAU;
use std::rc::Rc;

use nearface::{DQuat, DVec3, Lens, OrientedBox, Request, Settings, SideLock};

use super::scenery::{add_strip, floor};
use crate::support::random::Random;
use crate::support::scene::Scene;
use crate::support::{HEAD, lens, over_shoulder};

/// A request in a player's terms.
#[derive(Clone, Copy)]
pub struct Pose {
    pub target: DVec3,
    /// Degrees. Positive swings the camera toward +X.
    pub yaw: f64,
    /// Degrees. Positive raises the camera.
    pub pitch: f64,
    /// Degrees by which the view looks to the left of the target.
    pub framing: f64,
    pub boom: f64,
    /// To the right.
    pub shoulder: f64,
    pub lens: Lens,
    pub shake: DVec3,
    pub carrier_velocity: DVec3,
    pub side_lock: SideLock,
    pub body_offset: DVec3,
    /// A place and a radius.
    pub focus: Option<(DVec3, f64)>,
    /// The height of a surface that the face stays above.
    pub water: Option<f64>,
}

impl Pose {
    pub fn of(target: DVec3) -> Self {
        Self {
            target,
            yaw: 0.0,
            pitch: 0.0,
            framing: 0.0,
            boom: 4.0,
            shoulder: 0.0,
            lens: lens(),
            shake: DVec3::ZERO,
            carrier_velocity: DVec3::ZERO,
            side_lock: SideLock::None,
            body_offset: DVec3::ZERO,
            focus: None,
            water: None,
        }
    }

    /// Standing on the floor.
    pub fn at(x: f64, z: f64) -> Self {
        Self::of(HEAD + DVec3::new(x, 0.0, z))
    }

    fn request(&self) -> Request {
        let pitch = DQuat::from_rotation_x(-self.pitch.to_radians());
        let [boom, view] = [0.0, self.framing].map(|by| DQuat::from_rotation_y((self.yaw + by).to_radians()) * pitch);
        let eye = self.target + boom * DVec3::Z * self.boom;
        let mut request = Request::new(self.target, eye, view * DVec3::NEG_Z, DVec3::Y, self.lens);
        (request.shake, request.carrier_velocity) = (self.shake, self.carrier_velocity);
        (request.side_lock, request.body_offset) = (self.side_lock, self.body_offset);
        (request.focus, request.focus_radius) = self.focus.unwrap_or_default();
        (request.surface_point, request.surface_normal) =
            self.water.map(|y| (DVec3::Y * y, DVec3::Y)).unwrap_or_default();
        over_shoulder(request, boom * DVec3::X * self.shoulder)
    }
}

/// From 0 to 1 at an even pace, over `seconds` from `start`.
pub fn ramp(time: f64, start: f64, seconds: f64) -> f64 {
    ((time - start) / seconds).clamp(0.0, 1.0)
}

pub fn wave(time: f64, hertz: f64) -> f64 {
    (TAU * hertz * time).sin()
}

#[derive(Clone, Copy, Debug)]
pub enum Clock {
    Hertz(f64),
    /// Seeded frames of 4 to 33 ms.
    Uneven(u64),
    /// Two updates a frame at this rate: the old pose with the time step, then the new pose with none.
    Twice(f64),
    /// At this rate, but about once a second a frame takes this many seconds.
    Stutter(f64, f64),
}

impl Clock {
    /// Each update's time step, and the time of the pose that it is given.
    fn ticks(self, seconds: f64) -> Vec<(f64, f64)> {
        let even = |hertz: f64| {
            (1..=(seconds * hertz).round() as u32).map(move |frame| (1.0 / hertz, f64::from(frame) / hertz))
        };
        let mut ticks = vec![(0.0, 0.0)];
        match self {
            Self::Hertz(hertz) => ticks.extend(even(hertz)),
            Self::Twice(hertz) => ticks.extend(even(hertz).flat_map(|(dt, time)| [(dt, time - dt), (0.0, time)])),
            Self::Stutter(hertz, slow) => {
                let mut time = 0.0;
                while time < seconds {
                    let dt = if ticks.len().is_multiple_of(hertz as usize + 7) { slow } else { 1.0 / hertz };
                    time += dt;
                    ticks.push((dt, time));
                }
            }
            Self::Uneven(seed) => {
                let (mut random, mut time) = (Random::new(seed), 0.0);
                while time < seconds {
                    let dt = random.between(0.004, 0.033);
                    time += dt;
                    ticks.push((dt, time));
                }
            }
        }
        ticks
    }
}

/// One update.
#[derive(Clone)]
pub struct Cue {
    pub time: f64,
    pub dt: f64,
    pub request: Request,
    pub solids: Rc<Scene>,
    pub see_through: Rc<Scene>,
}

type Change = Rc<dyn Fn(&mut Settings)>;

pub struct Play {
    pub name: String,
    pub cues: Vec<Cue>,
    /// Changes settings after the preset has. It is given the length of a metre.
    pub tune: fn(&mut Settings, f64),
    /// Changes them again, at a time.
    pub retune: Option<(f64, Change)>,
    /// Whether the target itself goes into a wall, and so cannot be seen.
    pub sinks: bool,
}

impl Play {
    /// At 60 Hz, on an open floor.
    pub fn new(name: impl Into<String>, seconds: f64, pose: impl Fn(f64) -> Pose) -> Self {
        Self::clocked(name, Clock::Hertz(60.0), seconds, pose)
    }

    pub fn clocked(name: impl Into<String>, clock: Clock, seconds: f64, pose: impl Fn(f64) -> Pose) -> Self {
        let updates = clock.ticks(seconds).into_iter().map(|(dt, time)| (dt, pose(time).request()));
        Self::of_updates(name, updates, Scene::of(&[floor()]))
    }

    pub fn of_updates(name: impl Into<String>, updates: impl Iterator<Item = (f64, Request)>, solids: Scene) -> Self {
        let (solids, see_through, mut time) = (Rc::new(solids), Rc::new(Scene::default()), 0.0);
        let cue = |(dt, request)| {
            time += dt;
            Cue { time, dt, request, solids: solids.clone(), see_through: see_through.clone() }
        };
        Self { name: name.into(), cues: updates.map(cue).collect(), tune: |_, _| {}, retune: None, sinks: false }
    }

    /// Sets the scenery to these boxes, numbered from 1, and the floor.
    pub fn among(self, boxes: &[OrientedBox]) -> Self {
        self.in_scene(Scene::of(&[boxes, &[floor()]].concat()))
    }

    /// As [`Self::among`], with boxes that depend on the time.
    pub fn among_moving(mut self, boxes: impl Fn(f64) -> Vec<OrientedBox>) -> Self {
        for cue in &mut self.cues {
            cue.solids = Rc::new(Scene::of(&[boxes(cue.time), vec![floor()]].concat()));
        }
        self
    }

    /// Sets the scenery to these meshes, each a strip of rungs, with no floor.
    pub fn among_strips(self, strips: &[Vec<[DVec3; 2]>]) -> Self {
        let mut scene = Scene::default();
        strips.iter().for_each(|rungs| add_strip(&mut scene, rungs));
        self.in_scene(scene)
    }

    pub fn in_scene(mut self, solids: Scene) -> Self {
        let solids = Rc::new(solids);
        self.cues.iter_mut().for_each(|cue| cue.solids = solids.clone());
        self
    }

    pub fn with_see_through(mut self, boxes: impl Fn(f64) -> Vec<OrientedBox>) -> Self {
        self.cues.iter_mut().for_each(|cue| cue.see_through = Rc::new(Scene::of(&boxes(cue.time))));
        self
    }

    pub fn in_moving_scene(mut self, solids: impl Fn(f64) -> Scene) -> Self {
        self.cues.iter_mut().for_each(|cue| cue.solids = Rc::new(solids(cue.time)));
        self
    }

    pub fn retuned(self, time: f64, change: impl Fn(&mut Settings) + 'static) -> Self {
        Self { retune: Some((time, Rc::new(change))), ..self }
    }

    pub fn tuned(self, tune: fn(&mut Settings, f64)) -> Self {
        Self { tune, ..self }
    }
}
