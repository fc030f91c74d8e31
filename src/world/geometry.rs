//! Shapes as the world keeps them.

use glam::DVec3;

use super::bounds::Bounds;
use super::height_field::HeightField;
use super::mesh::{MeshTree, Triangles};
use super::pose::Pose;
use super::search::Search;
use super::shape::Shape;
use super::solid::{Solid, first_contact_with_half_space};
use crate::error::Error;
use crate::geometry::BoxCast;
use crate::physics::{ColliderId, Hit};

#[expect(clippy::large_enum_variant, reason = "making a Box aborts when memory runs out")]
pub(super) enum Geometry {
    Mesh(MeshTree),
    HeightField(HeightField),
    Solid(Solid, Bounds),
    HalfSpace,
}

impl Geometry {
    pub fn new(shape: &Shape) -> Result<Self, Error> {
        let solid = match *shape {
            Shape::Mesh { vertices, indices } => return Triangles::of(&vertices, indices)?.into_tree().map(Self::Mesh),
            Shape::HeightField { heights, columns } => {
                return HeightField::new(heights, columns).map(Self::HeightField);
            }
            Shape::HalfSpace => return Ok(Self::HalfSpace),
            Shape::Box { half_extents } => Solid::rounded(half_extents, 0.0, 0.0),
            Shape::Sphere { radius } => Solid::rounded(DVec3::ZERO, radius, 0.0),
            Shape::Capsule { half_height, radius } => Solid::rounded(DVec3::Y * half_height, radius, 0.0),
            Shape::Cylinder { half_height, radius } => Solid::rounded(DVec3::Y * half_height, 0.0, radius),
            Shape::Hull { vertices } => Solid::hull(&vertices),
        }?;
        let bounds = solid.bounds();
        Ok(Self::Solid(solid, bounds))
    }

    pub fn world_bounds(&self, pose: &Pose) -> Bounds {
        match self {
            Self::Mesh(mesh) => pose.world_bounds(&mesh.bounds()),
            Self::HeightField(field) => pose.world_bounds(&field.bounds()),
            Self::Solid(_, bounds) => pose.world_bounds(bounds),
            Self::HalfSpace => Bounds::EVERYTHING,
        }
    }

    pub fn is_unbuilt(&self) -> bool {
        matches!(self, Self::Mesh(mesh) if !mesh.is_built())
    }

    /// Adds to `brute_force` the triangles that a built tree would have spared it.
    pub fn first_hit(&self, pose: &Pose, cast: &BoxCast, collider: ColliderId, brute_force: &mut usize) -> Option<Hit> {
        let distance = match self {
            Self::Mesh(mesh) => {
                let mut search = Search::new(cast, pose);
                mesh.search(&mut search);
                *brute_force += search.brute_force;
                let (distance, part) = search.nearest()?;
                return Some(Hit { distance, collider: mesh.name_of(part).unwrap_or(collider) });
            }
            Self::HeightField(field) => {
                let mut search = Search::new(cast, pose);
                field.search(&mut search);
                search.nearest()?.0
            }
            Self::Solid(solid, _) => solid.first_contact(pose, cast)?,
            Self::HalfSpace => first_contact_with_half_space(pose, cast)?,
        };
        Some(Hit { distance, collider })
    }
}
