//! A level, in each form that a playtest needs.

use std::path::Path;

use anyhow::{Context, Result};
use glam::DVec3;
use nearface::{Mesh, Request, World};
use parry3d::bounding_volume::Aabb;
use parry3d::math::{Pose, Vector};
use parry3d::query::{ShapeCastOptions, cast_shapes};
use parry3d::shape::{Shape, TriMesh};

use crate::judge::Triangle;
use crate::play::{self, Device};
use crate::{Level, house, starts};

pub struct Stage {
    pub world: World,
    /// For the rivals, the judge and the pictures, which must not rely on nearface's own queries.
    pub mesh: TriMesh,
    /// Places for a character's feet.
    starts: Vec<DVec3>,
    /// Pictures show this triangle and those after it as wood, so that they stand out from the walls.
    pub(crate) first_wooden: usize,
}

impl Stage {
    /// The level in a file, or else the built-in house.
    pub fn open(path: Option<&Path>) -> Result<Self> {
        let Some(path) = path else { return Ok(Self::house()) };
        Self::new(&Level::read(path)?)
    }

    pub fn house() -> Self {
        let (level, first_wooden) = house::build_with_woodwork();
        Self { starts: house::STARTS.to_vec(), first_wooden, ..Self::new(&level).expect("the house has floors") }
    }

    pub fn new(level: &Level) -> Result<Self> {
        let world = world_of(level)?;
        Ok(Self {
            starts: starts::find(level, &world)?,
            world,
            mesh: mesh_of(level)?,
            first_wooden: level.triangles.len(),
        })
    }

    /// Every seed has its own start and moves. Even seeds use a stick, and odd ones a mouse.
    pub fn play(&self, seed: usize, shoulder: f64) -> Vec<Request> {
        let device = [Device::Stick, Device::Mouse][seed % 2];
        play::improvise(&self.world, self.starts[seed / 2 % self.starts.len()], device, shoulder, seed as u64)
    }

    /// The triangles that may be within `reach` of the line between two points.
    pub fn around(&self, from: DVec3, to: DVec3, reach: f64) -> Vec<Triangle> {
        let bounds = Aabb::new((from.min(to) - reach).as_vec3(), (from.max(to) + reach).as_vec3());
        let triangles = self.mesh.bvh().intersect_aabb(&bounds).map(|index| self.mesh.triangle(index));
        triangles.map(|found| [found.a, found.b, found.c].map(|corner| corner.as_dvec3())).collect()
    }
}

pub fn world_of(level: &Level) -> Result<World> {
    let mesh = Mesh { vertices: &level.vertices, triangles: &level.triangles, collider: 1 };
    World::new(&[mesh]).context("the level cannot be used")
}

pub fn mesh_of(level: &Level) -> Result<TriMesh> {
    Ok(TriMesh::new(level.vertices.iter().copied().map(Vector::from).collect(), level.triangles.clone())?)
}

/// How far `shape` gets from `pose`, by parry's general convex cast.
pub fn cast_shape(mesh: &TriMesh, shape: &dyn Shape, pose: &Pose, direction: DVec3, length: f64) -> f64 {
    let options = ShapeCastOptions::with_max_time_of_impact(length as f32);
    let hit = cast_shapes(&Pose::IDENTITY, Vector::ZERO, mesh, pose, direction.as_vec3(), shape, options);
    hit.expect("parry casts any convex shape at a mesh").map_or(length, |hit| f64::from(hit.time_of_impact))
}
