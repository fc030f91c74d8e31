//! A level as parry's own mesh, for the methods that nearface is compared with.

use anyhow::Result;
use glam::DVec3;
use parry3d::math::{Pose, Vector};
use parry3d::query::{ShapeCastOptions, cast_shapes};
use parry3d::shape::{Shape, TriMesh};

use crate::level::Level;

pub fn build(level: &Level) -> Result<TriMesh> {
    Ok(TriMesh::new(level.vertices.iter().copied().map(Vector::from).collect(), level.triangles.clone())?)
}

/// How far `shape` gets from `pose`, by parry's general convex cast.
pub fn cast(mesh: &TriMesh, shape: &dyn Shape, pose: &Pose, direction: DVec3, length: f64) -> f64 {
    let options = ShapeCastOptions::with_max_time_of_impact(length as f32);
    let hit = cast_shapes(&Pose::IDENTITY, Vector::ZERO, mesh, pose, direction.as_vec3(), shape, options);
    hit.expect("parry casts any convex shape at a mesh").map_or(length, |hit| f64::from(hit.time_of_impact))
}
