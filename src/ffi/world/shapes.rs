//! The built-in world's shapes.

use super::handle::{change, counted, nf_world};
use crate::ffi::boundary::{Foreign, Growable, checked, guard};
use crate::ffi::c_types::c_void;
use crate::ffi::physics::nf_vec3;
use crate::ffi::status::nf_status;
use crate::{Error, Indices, Shape, ShapeId, Vertices};

/// Names a shape in the world that made it. It is never 0, and never used again once the shape is removed.
pub type nf_shape_id = u64;

/// Triangles that block from both sides: vertices, and optionally indices. Only the vertices in use are read.
pub const NF_SHAPE_MESH: u32 = 0;
/// A grid that blocks from both sides: heights, columns and rows. Each height is the point (column, height, row), and
/// a cell is cut from its (1, 0) corner to its (0, 1). A height that is NaN or beyond 1e15 makes a hole.
pub const NF_SHAPE_HEIGHT_FIELD: u32 = 1;
/// A solid box round the origin: half_extents.
pub const NF_SHAPE_BOX: u32 = 2;
/// A solid sphere round the origin: radius.
pub const NF_SHAPE_SPHERE: u32 = 3;
/// A solid capsule along y, round the origin: radius, and a half_height that leaves out the round ends.
pub const NF_SHAPE_CAPSULE: u32 = 4;
/// A solid cylinder along y, round the origin: radius and half_height.
pub const NF_SHAPE_CYLINDER: u32 = 5;
/// The solid convex hull of the vertices. A query reads them all, so keep to a few hundred.
pub const NF_SHAPE_HULL: u32 = 6;
/// Everything with y at or below 0.
pub const NF_SHAPE_HALF_SPACE: u32 = 7;

/// Geometry for nf_world_add_shape. Each kind reads only the fields that it names. All default to 0.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct nf_shape {
    /// sizeof(nf_shape).
    pub size: u32,
    /// An NF_SHAPE_ value.
    pub kind: u32,
    /// Half of the size along each axis. 0 or more.
    pub half_extents: nf_vec3,
    /// 0 or more.
    pub radius: f64,
    /// 0 or more.
    pub half_height: f64,
    /// The x of the first vertex, which its y and z follow.
    pub vertices: *const f32,
    /// The number of vertices, not of floats.
    pub vertex_count: usize,
    /// The bytes from one vertex to the next: a multiple of 4, from 12. 0 means 12.
    pub vertex_stride: usize,
    /// Three for each triangle, from 0.
    pub indices: *const c_void,
    /// The number of indices, not of triangles.
    pub index_count: usize,
    /// The bytes in an index: 2 or 4. With 0 and no indices, every three vertices are a triangle.
    pub index_size: usize,
    /// One row after another.
    pub heights: *const f32,
    /// The heights in a row.
    pub columns: usize,
    /// The number of rows.
    pub rows: usize,
    /// Leave it 0.
    pub reserved: usize,
}

// SAFETY: two `u32`, then `f64`s, then an even number of pointer-sized fields.
unsafe impl Growable for nf_shape {
    const SMALLEST: usize = size_of::<Self>();
}

impl Default for nf_shape {
    fn default() -> Self {
        // SAFETY: any bytes are a valid value.
        Self { size: size_of::<Self>() as u32, ..unsafe { std::mem::zeroed() } }
    }
}

/// Sets the size, and makes an empty mesh. Pass sizeof(nf_shape).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nf_shape_init(shape: *mut nf_shape, size: usize) -> nf_status {
    guard(|| unsafe { Foreign::with_size(shape, size) }.map(|out| out.initialise(nf_shape::default())))
}

/// Copies a shape into the world. A mesh holds at most 16 million triangles. Each takes 41 bytes at once, and 62 once
/// nf_world_build_near has come to the mesh.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nf_world_add_shape(
    world: *mut nf_world,
    shape: *const nf_shape,
    id: *mut nf_shape_id,
) -> nf_status {
    unsafe {
        change(world, |world| {
            let (shape, id) = (Foreign::new(shape)?.read(nf_shape::default), checked(id)?);
            id.write(world.add_shape(&shape.borrowed()?)?.0);
            Ok(())
        })
    }
}

/// Ends a shape's handle. Its instances stay, and its memory is freed with the last of them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nf_world_remove_shape(world: *mut nf_world, id: nf_shape_id) -> nf_status {
    unsafe { change(world, |world| world.remove_shape(ShapeId(id))) }
}

/// The caller vouches for the arrays.
impl nf_shape {
    unsafe fn borrowed(&self) -> Result<Shape<'_>, Error> {
        let Self { radius, half_height, columns, .. } = *self;
        Error::UnknownValue.unless(self.reserved == 0)?;
        Ok(unsafe {
            match self.kind {
                NF_SHAPE_MESH => Shape::Mesh { vertices: self.vertices()?, indices: self.indices()? },
                NF_SHAPE_HEIGHT_FIELD => {
                    Shape::HeightField { heights: counted(self.heights, columns.saturating_mul(self.rows))?, columns }
                }
                NF_SHAPE_BOX => Shape::Box { half_extents: self.half_extents.into() },
                NF_SHAPE_SPHERE => Shape::Sphere { radius },
                NF_SHAPE_CAPSULE => Shape::Capsule { half_height, radius },
                NF_SHAPE_CYLINDER => Shape::Cylinder { half_height, radius },
                NF_SHAPE_HULL => Shape::Hull { vertices: self.vertices()? },
                NF_SHAPE_HALF_SPACE => Shape::HalfSpace,
                _ => return Err(Error::UnknownValue),
            }
        })
    }

    unsafe fn vertices(&self) -> Result<Vertices<'_>, Error> {
        Error::ShapeLayout.unless(self.vertex_stride.is_multiple_of(size_of::<f32>()))?;
        let stride = if self.vertex_stride == 0 { 3 } else { self.vertex_stride / size_of::<f32>() };
        let floats = self.vertex_count.checked_sub(1).map_or(0, |last| last.saturating_mul(stride).saturating_add(3));
        Ok(Vertices::strided(unsafe { counted(self.vertices, floats) }?, stride))
    }

    unsafe fn indices(&self) -> Result<Indices<'_>, Error> {
        match self.index_size {
            0 if self.indices.is_null() && self.index_count == 0 => Ok(Indices::None),
            2 => unsafe { counted(self.indices.cast(), self.index_count) }.map(Indices::U16),
            4 => unsafe { counted(self.indices.cast(), self.index_count) }.map(Indices::U32),
            _ => Err(Error::ShapeLayout),
        }
    }
}
