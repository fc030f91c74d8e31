//! The short way to a level that does not change.

use super::geometry::Geometry;
use super::mesh::Triangles;
use super::shape::Vertices;
use super::{Instance, World};
use crate::error::Error;
use crate::physics::ColliderId;

/// Triangles for [`World::new`]. They block from both sides.
#[derive(Clone, Copy, Debug)]
pub struct Mesh<'a> {
    /// Positions in world space.
    pub vertices: &'a [[f32; 3]],
    /// Three indices into `vertices` for each triangle.
    pub triangles: &'a [[u32; 3]],
    /// Reported as the blocker or occluder.
    pub collider: ColliderId,
}

impl World {
    /// A world with a copy of the meshes on the layer [`World::SOLID`], and its trees built. Meshes may share one
    /// large buffer of vertices. Triangles with no area cannot be seen, and do not block.
    pub fn new(meshes: &[Mesh]) -> Result<Self, Error> {
        Self::with_see_through(meshes, &[])
    }

    /// Like [`World::new`], with a second set of meshes, such as foliage, on the layer [`World::SEE_THROUGH`].
    pub fn with_see_through(solid: &[Mesh], see_through: &[Mesh]) -> Result<Self, Error> {
        Self::check_size(solid.iter().chain(see_through).map(|mesh| mesh.triangles.len()))?;
        let mut world = Self::default();
        // A level's meshes often run through one another, so one tree over them all is the quickest.
        world.add_as_one(solid, Self::SOLID)?;
        for mesh in see_through.chunks(1) {
            world.add_as_one(mesh, Self::SEE_THROUGH)?;
        }
        Ok(world)
    }

    pub(crate) fn check_size(triangle_counts: impl Iterator<Item = usize>) -> Result<(), Error> {
        Error::WorldTooLarge.unless(triangle_counts.fold(0, usize::saturating_add) <= Self::MOST_TRIANGLES)
    }

    fn add_as_one(&mut self, meshes: &[Mesh], layers: u64) -> Result<(), Error> {
        let count = meshes.iter().map(|mesh| mesh.triangles.len()).sum();
        if count == 0 {
            return Ok(());
        }
        let mut triangles = Triangles::with_room(count, meshes.len())?;
        for mesh in meshes {
            triangles.add_part(&Vertices::packed(mesh.vertices), mesh.triangles, mesh.collider)?;
        }
        let mut tree = triangles.into_tree()?;
        tree.build_all()?;
        let shape = self.store(Geometry::Mesh(tree))?;
        self.add_instance(&Instance { layers, ..Instance::new(shape) }).map(drop)
    }
}
