//! Static triangle meshes that answer queries, for hosts that have none of their own.

mod culling;
mod mesh_set;
mod triangle;

use glam::DVec3;

use crate::error::Error;
use crate::geometry::{BoxCast, OrientedBox, Ray};
use crate::physics::{Abilities, Answer, ColliderId, Hit, Physics, QueryFailed};
use mesh_set::{MeshSet, standing};

/// Triangles to build a [`World`] from. They block from both sides.
#[derive(Clone, Copy, Debug)]
pub struct Mesh<'a> {
    /// Positions in world space.
    pub vertices: &'a [[f32; 3]],
    /// Three indices into `vertices` for each triangle.
    pub triangles: &'a [[u32; 3]],
    /// Reported as the blocker or occluder.
    pub collider: ColliderId,
}

/// A scene that never changes. `&World` implements [`Physics`] too, so threads can share one.
pub struct World {
    solid: MeshSet,
    see_through: MeshSet,
}

impl World {
    /// The most triangles in a world. Vertices are not counted, so meshes may share one large buffer.
    pub const MOST_TRIANGLES: usize = 16_000_000;

    /// Copies the meshes. Triangles with no area cannot be seen, and are left out.
    ///
    /// A triangle needs about 230 bytes while the world is built, and 124 afterwards. If the allocator refuses
    /// that much, the error is [`Error::OutOfMemory`].
    pub fn new(meshes: &[Mesh]) -> Result<Self, Error> {
        Self::with_see_through(meshes, &[])
    }

    /// A world with a second set of meshes, such as foliage, that are faded and never push the camera.
    pub fn with_see_through(solid: &[Mesh], see_through: &[Mesh]) -> Result<Self, Error> {
        Self::check_size(solid.iter().chain(see_through).map(|mesh| mesh.triangles.len()))?;
        Ok(Self { solid: MeshSet::new(solid)?, see_through: MeshSet::new(see_through)? })
    }

    pub(crate) fn check_size(triangle_counts: impl Iterator<Item = usize>) -> Result<(), Error> {
        Error::WorldTooLarge.unless(triangle_counts.fold(0, usize::saturating_add) <= Self::MOST_TRIANGLES)
    }
}

/// An empty vector with room for `count` items, or an error where `with_capacity` would abort.
pub(crate) fn room_for<T>(count: usize) -> Result<Vec<T>, Error> {
    let mut items = Vec::new();
    items.try_reserve_exact(count).or(Err(Error::OutOfMemory))?;
    Ok(items)
}

impl Physics for &World {
    fn abilities(&self) -> Abilities {
        Abilities::RAY
            | Abilities::BOX_CAST
            | Abilities::BOX_OVERLAP
            | Abilities::EXACT_CAST
            | Abilities::EXACT_OVERLAP
            | Abilities::SEE_THROUGH.when(!self.see_through.is_empty())
    }

    fn cast_ray(&mut self, ray: &Ray) -> Answer<Hit> {
        let (x, y) = ray.direction.any_orthonormal_pair();
        // Just wide enough not to slip between two triangles.
        let half_extents = DVec3::splat(ray.length * 1e-12);
        let shape = OrientedBox { center: ray.origin, axes: [x, y, ray.direction], half_extents };
        Ok(self.solid.first_hit(&BoxCast::along(shape, ray)))
    }

    fn cast_box(&mut self, cast: &BoxCast) -> Answer<Hit> {
        Ok(self.solid.first_hit(cast))
    }

    fn overlap_box(&mut self, shape: &OrientedBox) -> Answer<ColliderId> {
        Ok(self.solid.first_hit(&standing(shape)).map(|hit| hit.collider))
    }

    fn overlap_see_through(&mut self, shape: &OrientedBox, found: &mut [ColliderId]) -> Result<usize, QueryFailed> {
        Ok(self.see_through.all_touching(shape, found))
    }
}

impl Physics for World {
    fn abilities(&self) -> Abilities {
        <&Self>::abilities(&self)
    }

    fn cast_ray(&mut self, ray: &Ray) -> Answer<Hit> {
        (&*self).cast_ray(ray)
    }

    fn cast_box(&mut self, cast: &BoxCast) -> Answer<Hit> {
        (&*self).cast_box(cast)
    }

    fn overlap_box(&mut self, shape: &OrientedBox) -> Answer<ColliderId> {
        (&*self).overlap_box(shape)
    }

    fn overlap_see_through(&mut self, shape: &OrientedBox, found: &mut [ColliderId]) -> Result<usize, QueryFailed> {
        (&*self).overlap_see_through(shape, found)
    }
}
