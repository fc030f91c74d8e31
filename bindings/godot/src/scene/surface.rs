//! Triangle meshes and height maps, which block from both sides.
//!
//! A surface is cut into patches, and each gets its tree when a query first comes near. That spreads the cost
//! of a large level, and spends no memory on parts that the camera never visits.

use std::cell::OnceCell;
use std::ops::Range;

use glam::{DMat3, DVec3};
use godot::prelude::*;
use nearface::{Answer, BoxCast, Mesh, Physics, QueryFailed, World};

use super::bounds::Bounds;
use crate::convert::to_core;

const FACES_IN_PATCH: usize = 16_384;
const CELLS_ALONG_PATCH: usize = 32;
const PATCHES_IN_GROUP: usize = 32;

/// Godot's own arrays, which it copies only if one side changes them.
#[derive(Clone)]
pub enum Triangles {
    Faces(PackedVector3Array),
    /// Rows of `width` points a metre apart, centred on the origin.
    Heights {
        heights: PackedFloat32Array,
        width: usize,
    },
}

impl Triangles {
    pub fn same_as(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Faces(ours), Self::Faces(theirs)) => {
                std::ptr::eq(ours.as_slice(), theirs.as_slice()) || ours == theirs
            }
            (Self::Heights { heights: ours, width }, Self::Heights { heights: theirs, width: their_width }) => {
                width == their_width && std::ptr::eq(ours.as_slice(), theirs.as_slice())
            }
            _ => false,
        }
    }

    fn patch_count(&self) -> usize {
        match self {
            Self::Faces(corners) => corners.len().div_ceil(3 * FACES_IN_PATCH),
            Self::Heights { heights, width } => patches_along(*width) * patches_along(heights.len() / width),
        }
    }

    /// The patch's points, and for a height map how many are in a row.
    fn points(&self, patch: usize) -> (Vec<DVec3>, Option<usize>) {
        match self {
            Self::Faces(corners) => {
                let ours = corners.as_slice().iter().skip(patch * 3 * FACES_IN_PATCH).take(3 * FACES_IN_PATCH);
                (ours.copied().map(to_core).collect(), None)
            }
            Self::Heights { heights, width } => {
                let (heights, depth) = (heights.as_slice(), heights.len() / width);
                let columns = points_of_patch(patch % patches_along(*width), *width);
                let rows = points_of_patch(patch / patches_along(*width), depth);
                let middle = DVec3::new((width - 1) as f64, 0.0, (depth - 1) as f64) / 2.0;
                let point = |x: usize, z: usize| DVec3::new(x as f64, heights[z * width + x].into(), z as f64) - middle;
                (rows.flat_map(|z| columns.clone().map(move |x| point(x, z))).collect(), Some(columns.len()))
            }
        }
    }
}

fn patches_along(points: usize) -> usize {
    points.saturating_sub(1).div_ceil(CELLS_ALONG_PATCH)
}

fn points_of_patch(patch: usize, points: usize) -> Range<usize> {
    patch * CELLS_ALONG_PATCH..points.min((patch + 1) * CELLS_ALONG_PATCH + 1)
}

/// A height map marks a hole with NaN, or with the largest number.
fn exists(point: &DVec3) -> bool {
    point.abs().cmplt(DVec3::splat(1e14)).all()
}

struct Patch {
    bounds: Bounds,
    world: OnceCell<Option<Box<World>>>,
}

pub struct Surface {
    pub triangles: Triangles,
    /// Scale, shear and mirroring are applied to the triangles, so that a box stays a box.
    stretch: DMat3,
    patches: Vec<Patch>,
    groups: Vec<Bounds>,
    pub bounds: Bounds,
}

impl Surface {
    pub fn new(triangles: Triangles, stretch: DMat3) -> Self {
        let patch = |index| {
            let points = triangles.points(index).0.into_iter().filter(exists);
            Patch { bounds: Bounds::of_points(points.map(|point| stretch * point)), world: OnceCell::new() }
        };
        let patches: Vec<Patch> = (0..triangles.patch_count()).map(patch).collect();
        let join = |group: &[Patch]| group.iter().map(|patch| patch.bounds).fold(Bounds::NOTHING, Bounds::joined);
        let groups = patches.chunks(PATCHES_IN_GROUP).map(join).collect();
        Self { triangles, stretch, bounds: join(&patches), patches, groups }
    }

    /// Whether `stretch` would move no corner by over a tenth of a millimetre, give or take rounding.
    pub fn has_stretch(&self, stretch: DMat3) -> bool {
        let size = self.bounds.low.abs().max(self.bounds.high.abs());
        let change = stretch * self.stretch.inverse() - DMat3::IDENTITY;
        (change.abs() * size).max_element() <= 1e-4_f64.max(size.max_element() * f64::from(f32::EPSILON))
    }

    /// `cast` is in the surface's own space.
    pub fn first_contact(&self, mut cast: BoxCast) -> Answer<f64> {
        let path = Bounds::of_cast(&cast);
        let mut nearest = None;
        for (group, _) in self.groups.iter().enumerate().filter(|(_, bounds)| bounds.touches(&path)) {
            let patches = self.patches.iter().enumerate().skip(group * PATCHES_IN_GROUP).take(PATCHES_IN_GROUP);
            for (index, patch) in patches.filter(|(_, patch)| patch.bounds.touches(&path)) {
                let mut world = patch.world.get_or_init(|| self.build(index)).as_deref().ok_or(QueryFailed)?;
                if let Some(hit) = world.cast_box(&cast)? {
                    cast.length = hit.distance;
                    nearest = Some(hit.distance);
                }
            }
        }
        Ok(nearest)
    }

    fn build(&self, patch: usize) -> Option<Box<World>> {
        let (points, row) = self.triangles.points(patch);
        let count = points.len() as u32;
        let mut triangles: Vec<[u32; 3]> = match row.map(|row| row as u32) {
            None => (0..count / 3).map(|face| [3 * face, 3 * face + 1, 3 * face + 2]).collect(),
            // Both physics engines split a cell along this diagonal.
            Some(row) => (0..count - row)
                .filter(|corner| corner % row != row - 1)
                .flat_map(|at| [[at, at + 1, at + row], [at + 1, at + row + 1, at + row]])
                .collect(),
        };
        triangles.retain(|corners| corners.iter().all(|&corner| exists(&points[corner as usize])));
        let stretched = |point: &DVec3| if exists(point) { self.stretch * *point } else { DVec3::ZERO };
        let vertices: Vec<[f32; 3]> = points.iter().map(|point| stretched(point).as_vec3().to_array()).collect();
        World::new(&[Mesh { vertices: &vertices, triangles: &triangles, collider: 0 }]).ok().map(Box::new)
    }
}
