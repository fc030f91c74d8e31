//! Shapes as a host describes them.

use glam::{DVec3, Vec3};

use crate::error::Error;
use crate::geometry::LARGEST;

/// Geometry for [`World::add_shape`](super::World::add_shape), which copies it.
///
/// Meshes and height fields are surfaces that block from both sides. The others are solid, and are centred on the
/// origin. A size may be 0.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Shape<'a> {
    /// Three indices for each triangle. Only the vertices that they name are read.
    Mesh {
        vertices: Vertices<'a>,
        indices: Indices<'a>,
    },
    /// Whole rows of `columns` heights. Each is the point `(column, height, row)`, and a cell is cut from its
    /// `(1, 0)` corner to its `(0, 1)`. A height that is NaN or beyond 1e15 leaves out the triangles that meet there.
    HeightField {
        heights: &'a [f32],
        columns: usize,
    },
    Box {
        half_extents: DVec3,
    },
    Sphere {
        radius: f64,
    },
    /// It stands along y. `half_height` leaves out the round ends.
    Capsule {
        half_height: f64,
        radius: f64,
    },
    /// It stands along y.
    Cylinder {
        half_height: f64,
        radius: f64,
    },
    /// The convex hull of the vertices. A query reads them all, so keep to a few hundred.
    Hull {
        vertices: Vertices<'a>,
    },
    /// Everything with y at or below 0.
    HalfSpace,
}

/// Which vertices make each triangle.
#[derive(Clone, Copy, Debug)]
pub enum Indices<'a> {
    /// Every three vertices are a triangle.
    None,
    /// 16-bit indices.
    U16(&'a [u16]),
    /// 32-bit indices.
    U32(&'a [u32]),
}

/// Positions, wherever the host keeps them.
#[derive(Clone, Copy)]
pub struct Vertices<'a> {
    count: usize,
    source: Source<'a>,
}

#[derive(Clone, Copy)]
enum Source<'a> {
    Floats { floats: &'a [f32], stride: usize },
    Function(&'a dyn Fn(usize) -> [f32; 3]),
}

impl<'a> Vertices<'a> {
    /// Positions with nothing between them.
    pub fn packed(positions: &'a [[f32; 3]]) -> Self {
        Self::strided(positions.as_flattened(), 3)
    }

    /// Positions that start `stride` floats apart, the first at the start of `floats`. The stride must be at least 3.
    pub fn strided(floats: &'a [f32], stride: usize) -> Self {
        let count = floats.len().checked_sub(3).map_or(0, |last| last / stride.max(1) + 1);
        Self { count, source: Source::Floats { floats, stride } }
    }

    /// Positions of any other type. `position` is given numbers below `count`.
    pub fn from_fn(count: usize, position: &'a dyn Fn(usize) -> [f32; 3]) -> Self {
        Self { count, source: Source::Function(position) }
    }

    pub(super) fn count(&self) -> Result<usize, Error> {
        Error::ShapeLayout.unless(!matches!(self.source, Source::Floats { stride: ..3, .. }))?;
        Ok(self.count)
    }

    #[inline(always)]
    pub(super) fn get(&self, index: usize) -> Result<Vec3, Error> {
        Error::MeshIndex.unless(index < self.count)?;
        let vertex = match self.source {
            Source::Floats { floats, stride } => Vec3::from_slice(&floats[index * stride..]),
            Source::Function(position) => position(index).into(),
        };
        Error::MeshVertex.unless(vertex.abs().cmple(Vec3::splat(LARGEST as f32)).all())?;
        Ok(vertex)
    }
}

impl std::fmt::Debug for Vertices<'_> {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{} vertices", self.count)
    }
}
