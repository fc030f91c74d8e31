//! Static triangle meshes that answer queries, for hosts that have none of their own.

mod culling;
mod triangle;

use std::cell::Cell;

use glam::{DVec3, Vec3};
use parry3d::bounding_volume::Aabb;
use parry3d::partitioning::{Bvh, BvhBuildStrategy};

use crate::error::Error;
use crate::geometry::{BoxCast, OrientedBox, Ray, in_range};
use crate::physics::{Abilities, Answer, ColliderId, Hit, Physics};
use culling::Culling;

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
    tree: Bvh,
    triangles: Vec<[Vec3; 3]>,
    /// For each mesh, where its triangles end and what it is called.
    meshes: Vec<(usize, ColliderId)>,
}

impl World {
    /// The most triangles in a world. It may have three times as many vertices.
    pub const MOST_TRIANGLES: usize = 16_000_000;

    /// Copies the meshes. Triangles with no area cannot be seen, and are left out.
    pub fn new(meshes: &[Mesh]) -> Result<Self, Error> {
        let count = Self::check_size(meshes.iter().map(|mesh| (mesh.vertices.len(), mesh.triangles.len())))?;
        let mut triangles = Vec::with_capacity(count);
        let mut ends = Vec::with_capacity(meshes.len());
        for mesh in meshes {
            Error::MeshVertex.unless(mesh.vertices.iter().all(|vertex| in_range(vertex.map(f64::from))))?;
            Error::MeshIndex
                .unless(mesh.triangles.as_flattened().iter().all(|&i| (i as usize) < mesh.vertices.len()))?;
            let corners = mesh.triangles.iter().map(|indices| indices.map(|i| Vec3::from(mesh.vertices[i as usize])));
            triangles.extend(corners.filter(has_area));
            ends.push((triangles.len(), mesh.collider));
        }
        let bounds = triangles.iter().map(|&[a, b, c]| Aabb::new(a.min(b).min(c), a.max(b).max(c)));
        Ok(Self { tree: Bvh::from_iter(BvhBuildStrategy::Binned, bounds.enumerate()), triangles, meshes: ends })
    }

    /// The number of triangles, from each mesh's counts of vertices and triangles.
    pub(crate) fn check_size(counts: impl Iterator<Item = (usize, usize)>) -> Result<usize, Error> {
        let (vertices, triangles) =
            counts.fold((0_usize, 0_usize), |sum, mesh| (sum.0.saturating_add(mesh.0), sum.1.saturating_add(mesh.1)));
        Error::WorldTooLarge.unless(triangles <= Self::MOST_TRIANGLES && vertices <= 3 * Self::MOST_TRIANGLES)?;
        Ok(triangles)
    }

    /// Walks the tree nearest first. A ray and an overlap are casts with no size or no length.
    fn first_hit(&self, cast: &BoxCast) -> Option<Hit> {
        let shape = &cast.shape;
        let culling = Culling::new(cast);
        let direction = shape.local(cast.direction);
        // The tree works in single precision, so the exact best is kept beside it.
        let nearest = Cell::new((cast.length, None));
        self.tree.find_best(
            culling.cost_of(cast.length),
            |node, _| culling.entry(node),
            |index, _| {
                let corners =
                    self.triangles[index as usize].map(|corner| shape.local(corner.as_dvec3() - shape.center));
                let distance = triangle::first_contact(corners, shape.half_extents, direction, nearest.get().0)?;
                nearest.set((distance, Some(index as usize)));
                Some(if distance > 0.0 { culling.cost_of(distance) } else { 0.0 })
            },
        );
        let (distance, index) = nearest.get();
        let index = index?;
        Some(Hit { distance, collider: self.meshes[self.meshes.partition_point(|mesh| mesh.0 <= index)].1 })
    }
}

fn has_area(corners: &[Vec3; 3]) -> bool {
    let [a, b, c] = corners.map(Vec3::as_dvec3);
    (b - a).cross(c - a) != DVec3::ZERO
}

impl Physics for &World {
    fn abilities(&self) -> Abilities {
        Abilities::RAY | Abilities::BOX_CAST | Abilities::BOX_OVERLAP | Abilities::EXACT_CAST | Abilities::EXACT_OVERLAP
    }

    fn cast_ray(&mut self, ray: &Ray) -> Answer<Hit> {
        let (x, y) = ray.direction.any_orthonormal_pair();
        // Just wide enough not to slip between two triangles.
        let half_extents = DVec3::splat(ray.length * 1e-12);
        let shape = OrientedBox { center: ray.origin, axes: [x, y, ray.direction], half_extents };
        Ok(self.first_hit(&BoxCast::along(shape, ray)))
    }

    fn cast_box(&mut self, cast: &BoxCast) -> Answer<Hit> {
        Ok(self.first_hit(cast))
    }

    fn overlap_box(&mut self, shape: &OrientedBox) -> Answer<ColliderId> {
        Ok(self.first_hit(&BoxCast { shape: *shape, direction: shape.axes[2], length: 0.0 }).map(|hit| hit.collider))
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
}
