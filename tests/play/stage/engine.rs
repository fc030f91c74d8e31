//! The hosts that a play runs on.

use std::fmt;

use glam::DMat3;
use nearface::{
    Abilities, Answer, BoxCast, ColliderId, DVec3, Hit, OrientedBox, Physics, Placement, Preset, QueryFailed, Ray,
    Request, Settings,
};

use crate::support::host::{Habit, Host};
use crate::support::scene::Scene;

/// See-through colliders are numbered from here.
pub const FIRST_SEE_THROUGH: ColliderId = 101;

/// The axes and units that the camera is given. Scenes and measures never see them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Space {
    AsWritten,
    /// Centimetres with Z up, and left for right. Requests hold the camera's own up, and name the vertical.
    MirroredCentimetresZUp,
}

impl Space {
    pub fn metre(self) -> f64 {
        if self == Self::AsWritten { 1.0 } else { 100.0 }
    }

    /// A reflection is its own inverse, so this goes both ways.
    fn direction(self, vector: DVec3) -> DVec3 {
        if self == Self::AsWritten { vector } else { DMat3::from_cols(DVec3::X, DVec3::Z, DVec3::Y) * vector }
    }

    fn to_scene(self, vector: DVec3) -> DVec3 {
        self.direction(vector) / self.metre()
    }

    fn box_to_scene(self, shape: &OrientedBox) -> OrientedBox {
        let mut axes = shape.axes.map(|axis| self.direction(axis));
        if self != Self::AsWritten {
            axes[0] = -axes[0];
        }
        OrientedBox { center: self.to_scene(shape.center), axes, half_extents: shape.half_extents / self.metre() }
    }

    pub fn request_to_camera(self, mut request: Request) -> Request {
        if self == Self::AsWritten {
            return request;
        }
        let Request { body_offset, focus, focus_radius, surface_point, surface_normal, .. } = &mut request;
        [body_offset, focus, surface_point, surface_normal].into_iter().for_each(|v| *v = self.direction(*v) * 100.0);
        *focus_radius *= self.metre();
        let Request { target, eye, shoulder, shake, carrier_velocity, forward, up, world_up, lens, .. } = &mut request;
        (*world_up, *up) = (*up, forward.cross(*up).cross(*forward));
        [target, eye, shoulder, shake, carrier_velocity].into_iter().for_each(|v| *v = self.direction(*v) * 100.0);
        [forward, up, world_up].into_iter().for_each(|vector| *vector = self.direction(*vector));
        for length in [&mut lens.left, &mut lens.right, &mut lens.bottom, &mut lens.top, &mut lens.near] {
            *length *= self.metre();
        }
        request.left_handed = !request.left_handed;
        request
    }

    pub fn placement_to_scene(self, mut placement: Placement) -> Placement {
        let Placement { eye, shoulder, aim_origin, forward, up, near, distance, .. } = &mut placement;
        [eye, shoulder, aim_origin].into_iter().for_each(|vector| *vector = self.to_scene(*vector));
        [forward, up].into_iter().for_each(|vector| *vector = self.direction(*vector));
        [near, distance].into_iter().for_each(|length| *length /= self.metre());
        placement
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Setup {
    pub habit: Habit,
    pub space: Space,
    pub preset: Preset,
}

impl Setup {
    /// Casts, rays and overlaps, overlaps alone, and casts that claim nothing in another engine's space.
    pub fn each_host(preset: Preset) -> [Self; 4] {
        let as_written = |habit| Self { habit, space: Space::AsWritten, preset };
        let foreign = Self { habit: Habit::Modest, space: Space::MirroredCentimetresZUp, preset };
        [as_written(Habit::Exact), as_written(Habit::NoCasts), as_written(Habit::OnlyOverlaps), foreign]
    }

    pub fn settings(&self) -> Settings {
        let mut settings = Settings::new(self.space.metre()).unwrap();
        settings.apply_preset(self.preset);
        settings
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let space = if self.space == Space::AsWritten { "" } else { " (mirrored, cm, Z up)" };
        write!(out, "{:?}{space}, {:?}", self.habit, self.preset)
    }
}

/// A host with a second set of colliders, seen through a [`Space`].
pub struct Engine<'a> {
    pub solids: Host<'a>,
    see_through: &'a Scene,
    space: Space,
    habit: Habit,
}

impl<'a> Engine<'a> {
    pub fn new(setup: Setup, solids: &'a Scene, see_through: &'a Scene) -> Self {
        Self { solids: solids.host(setup.habit), see_through, space: setup.space, habit: setup.habit }
    }

    fn hit_to_camera(&self, answer: Answer<Hit>) -> Answer<Hit> {
        Ok(answer?.map(|hit| Hit { distance: hit.distance * self.space.metre(), ..hit }))
    }
}

impl Physics for Engine<'_> {
    fn abilities(&self) -> Abilities {
        self.solids.abilities() | Abilities::SEE_THROUGH.when(!self.see_through.colliders.is_empty())
    }

    fn cast_ray(&mut self, ray: &Ray) -> Answer<Hit> {
        assert!(self.abilities().contains(Abilities::RAY));
        let (origin, direction) = (self.space.to_scene(ray.origin), self.space.direction(ray.direction));
        let answer = self.solids.cast_ray(&Ray { origin, direction, length: ray.length / self.space.metre() });
        self.hit_to_camera(answer)
    }

    fn cast_box(&mut self, cast: &BoxCast) -> Answer<Hit> {
        assert!(self.abilities().contains(Abilities::BOX_CAST));
        let (shape, direction) = (self.space.box_to_scene(&cast.shape), self.space.direction(cast.direction));
        let answer = self.solids.cast_box(&BoxCast { shape, direction, length: cast.length / self.space.metre() });
        self.hit_to_camera(answer)
    }

    fn overlap_box(&mut self, shape: &OrientedBox) -> Answer<ColliderId> {
        self.solids.overlap_box(&self.space.box_to_scene(shape))
    }

    fn overlap_see_through(&mut self, shape: &OrientedBox, found: &mut [ColliderId]) -> Result<usize, QueryFailed> {
        self.solids.queries += 1;
        let (shape, is_unlucky) = (self.space.box_to_scene(shape), self.solids.queries.is_multiple_of(7));
        let touching = self.see_through.colliders.iter().zip(FIRST_SEE_THROUGH..).filter(|(collider, _)| {
            collider.holds(shape.center) || (&collider.surface).overlap_box(&shape).unwrap().is_some()
        });
        let count = found.iter_mut().zip(touching).map(|(slot, (_, id))| *slot = id).count();
        match self.habit {
            Habit::Fails if is_unlucky => Err(QueryFailed),
            Habit::Babbles if is_unlucky => Ok(found.len() + 5),
            _ => Ok(count),
        }
    }
}
