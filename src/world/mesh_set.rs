//! The triangles of some meshes, in a tree.

use std::cell::Cell;
use std::hint::black_box;

use glam::{DVec3, Vec3};
use parry3d::bounding_volume::Aabb;
use parry3d::partitioning::{Bvh, BvhBuildStrategy};

use super::culling::Culling;
use super::{Mesh, room_for, triangle};
use crate::error::Error;
use crate::geometry::{BoxCast, OrientedBox, in_range};
use crate::physics::{ColliderId, Hit};

/// For each triangle, the tree's builder holds 184 bytes at its peak. The rest is for the allocator's rounding.
const TREE_BUILD_BYTES: usize = 194;

pub(super) struct MeshSet {
    tree: Bvh,
    triangles: Vec<[Vec3; 3]>,
    /// For each mesh, where its triangles end and what it is called.
    meshes: Vec<(usize, ColliderId)>,
}

impl MeshSet {
    pub fn new(meshes: &[Mesh]) -> Result<Self, Error> {
        let count = meshes.iter().map(|mesh| mesh.triangles.len()).sum();
        let (mut triangles, mut ends) = (room_for(count)?, room_for(meshes.len())?);
        for mesh in meshes {
            for &[a, b, c] in mesh.triangles {
                let corners = [vertex(mesh, a)?, vertex(mesh, b)?, vertex(mesh, c)?];
                if has_area(&corners) {
                    triangles.push(corners);
                }
            }
            ends.push((triangles.len(), mesh.collider));
        }
        // The tree's builder aborts when memory runs out, so first find out whether there is enough.
        drop(black_box(room_for::<[u8; TREE_BUILD_BYTES]>(triangles.len())?));
        let bounds = triangles.iter().map(|&[a, b, c]| Aabb::new(a.min(b).min(c), a.max(b).max(c)));
        Ok(Self { tree: Bvh::from_iter(BvhBuildStrategy::Binned, bounds.enumerate()), triangles, meshes: ends })
    }

    pub fn is_empty(&self) -> bool {
        self.triangles.is_empty()
    }

    /// Walks the tree nearest first. A ray and an overlap are casts with no size or no length.
    pub fn first_hit(&self, cast: &BoxCast) -> Option<Hit> {
        let shape = &cast.shape;
        let culling = Culling::new(cast);
        let direction = shape.local(cast.direction);
        // The tree works in single precision, so the exact best is kept beside it.
        let nearest = Cell::new((cast.length, None));
        self.tree.find_best(
            culling.cost_of(cast.length),
            |node, _| culling.entry(node),
            |index, _| {
                let corners = self.corners_seen_from(shape, index);
                let distance = triangle::first_contact(corners, shape.half_extents, direction, nearest.get().0)?;
                nearest.set((distance, Some(index)));
                Some(if distance > 0.0 { culling.cost_of(distance) } else { 0.0 })
            },
        );
        let (distance, index) = nearest.get();
        Some(Hit { distance, collider: self.collider_of(index?) })
    }

    /// Lists each collider that touches `shape` once, until `found` is full. Returns how many it listed.
    pub fn all_touching(&self, shape: &OrientedBox, found: &mut [ColliderId]) -> usize {
        let culling = Culling::new(&standing(shape));
        let mut count = 0;
        for index in self.tree.leaves(|node| culling.entry(node) < culling.cost_of(0.0)) {
            if count == found.len() {
                break;
            }
            let collider = self.collider_of(index);
            let contact =
                || triangle::first_contact(self.corners_seen_from(shape, index), shape.half_extents, DVec3::Z, 0.0);
            if !found[..count].contains(&collider) && contact().is_some() {
                found[count] = collider;
                count += 1;
            }
        }
        count
    }

    fn corners_seen_from(&self, shape: &OrientedBox, index: u32) -> [DVec3; 3] {
        self.triangles[index as usize].map(|corner| shape.local(corner.as_dvec3() - shape.center))
    }

    fn collider_of(&self, index: u32) -> ColliderId {
        self.meshes[self.meshes.partition_point(|mesh| mesh.0 <= index as usize)].1
    }
}

/// An overlap as a cast that goes nowhere.
pub(super) fn standing(shape: &OrientedBox) -> BoxCast {
    BoxCast { shape: *shape, direction: shape.axes[2], length: 0.0 }
}

/// Only vertices that are used are checked, since many meshes may share one buffer.
fn vertex(mesh: &Mesh, index: u32) -> Result<Vec3, Error> {
    let vertex = *mesh.vertices.get(index as usize).ok_or(Error::MeshIndex)?;
    Error::MeshVertex.unless(in_range(vertex.map(f64::from)))?;
    Ok(vertex.into())
}

fn has_area(corners: &[Vec3; 3]) -> bool {
    let [a, b, c] = corners.map(Vec3::as_dvec3);
    (b - a).cross(c - a) != DVec3::ZERO
}
