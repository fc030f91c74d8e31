//! The built-in world's handle.

use std::alloc::Layout;
use std::ptr;

use crate::ffi::boundary::{array, checked, guard};
use crate::ffi::physics::nf_vec3;
use crate::ffi::status::nf_status;
use crate::geometry::in_range;
use crate::world::room_for;
use crate::{DVec3, Error, Mesh, World};

/// Shapes, and instances of them, that answer queries exactly. Threads may query one together, while none changes it.
/// After an error, it is as it was. The nf_world_ functions exist only in builds with the "world" feature, which is
/// the default.
pub struct nf_world {
    pub(super) world: World,
    pub(super) usual: Layers,
    /// Each is alone in its vector, so that it stays where callbacks point.
    pub(super) others: Vec<Vec<Layers>>,
}

/// What the user pointer of a world's physics leads to.
pub(super) struct Layers {
    pub owner: *const nf_world,
    pub solid: u64,
    pub see_through: u64,
}

/// The layer that nf_world_physics takes as solid.
pub const NF_LAYER_SOLID: u64 = 1;
/// The layer that nf_world_physics takes as see-through.
pub const NF_LAYER_SEE_THROUGH: u64 = 2;
/// A budget for nf_world_build_near that takes under half a millisecond on a desktop.
pub const NF_FRAME_BUDGET: usize = 16000;

const _: () = assert!(
    NF_LAYER_SOLID == World::SOLID
        && NF_LAYER_SEE_THROUGH == World::SEE_THROUGH
        && NF_FRAME_BUDGET == World::FRAME_BUDGET
);

/// Triangles to build a world from. They block from both sides.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct nf_mesh {
    /// x, y and z in world space for each vertex, tightly packed.
    pub vertices: *const f32,
    /// The number of vertices, not of floats.
    pub vertex_count: usize,
    /// Three indices into vertices for each triangle, from 0.
    pub indices: *const u32,
    /// The number of triangles, not of indices.
    pub triangle_count: usize,
    /// Reported as the blocker or occluder.
    pub collider: u64,
}

/// Makes a world with a copy of the meshes on NF_LAYER_SOLID, and builds its trees. With no meshes, it is empty.
/// They hold at most 16 million triangles in all, and may share a vertex buffer. Triangles with no area do not
/// block. A triangle needs 62 bytes; if the allocator refuses that much, the status is NF_ERROR_OUT_OF_MEMORY.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nf_world_create(
    world: *mut *mut nf_world,
    meshes: *const nf_mesh,
    mesh_count: usize,
) -> nf_status {
    unsafe { nf_world_create_with_see_through(world, meshes, mesh_count, ptr::null(), 0) }
}

/// Like nf_world_create, with a second set of meshes, such as foliage, on NF_LAYER_SEE_THROUGH.
/// An array may be null if its count is 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nf_world_create_with_see_through(
    world: *mut *mut nf_world,
    solid: *const nf_mesh,
    solid_count: usize,
    see_through: *const nf_mesh,
    see_through_count: usize,
) -> nf_status {
    guard(|| unsafe {
        let out = checked(world)?;
        let (solid, see_through) = (read_meshes(solid, solid_count)?, read_meshes(see_through, see_through_count)?);
        let world = World::with_see_through(&solid, &see_through)?;
        let usual = Layers { owner: ptr::null(), solid: World::SOLID, see_through: World::SEE_THROUGH };
        let made = Box::into_raw(Box::new(nf_world { world, usual, others: Vec::new() }));
        (*made).usual.owner = made;
        out.write(made);
        Ok(())
    })
}

unsafe fn read_meshes<'a>(meshes: *const nf_mesh, count: usize) -> Result<Vec<Mesh<'a>>, Error> {
    Error::WorldTooLarge.unless(count <= World::MOST_TRIANGLES)?;
    // SAFETY: the caller vouches for the meshes and their arrays.
    unsafe {
        let given = array(meshes, count)?;
        World::check_size(given.iter().map(|mesh| mesh.triangle_count))?;
        let mut meshes = room_for(count)?;
        for mesh in given {
            let vertices = counted(mesh.vertices.cast(), mesh.vertex_count)?;
            let triangles = array(mesh.indices.cast(), mesh.triangle_count)?;
            meshes.push(Mesh { vertices, triangles, collider: mesh.collider });
        }
        Ok(meshes)
    }
}

/// Builds the trees of meshes within radius of center, nearest first. Call it before each camera update, with a radius
/// of a few booms and a second of travel. Queries are exact without it, but slower. The budget counts triangles
/// sorted, and is exceeded only by as much time as queries since the last call have lost for want of a tree.
/// done may be null. It is set to 1 if nothing is left to build there, and otherwise to 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nf_world_build_near(
    world: *mut nf_world,
    center: *const nf_vec3,
    radius: f64,
    budget: usize,
    done: *mut u32,
) -> nf_status {
    unsafe {
        change(world, |world| {
            let center = DVec3::from(checked(center)?.read());
            Error::Position.unless(in_range(center.to_array()) && radius >= 0.0)?;
            let done = if done.is_null() { None } else { Some(checked(done)?) };
            let is_done = world.build_near(center, radius, budget);
            done.inspect(|done| done.write(is_done.into()));
            Ok(())
        })
    }
}

/// Builds the tree of every mesh, as for a loading screen. If memory runs out, queries are still exact.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nf_world_build_all(world: *mut nf_world) -> nf_status {
    unsafe { change(world, |world| Error::OutOfMemory.unless(world.build_all())) }
}

/// Frees a world. Like free, it accepts null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nf_world_destroy(world: *mut nf_world) -> nf_status {
    guard(|| {
        if !world.is_null() {
            drop(unsafe { Box::from_raw(checked(world)?.as_ptr()) });
        }
        Ok(())
    })
}

pub(super) unsafe fn change(world: *mut nf_world, work: impl FnOnce(&mut World) -> Result<(), Error>) -> nf_status {
    // SAFETY: the caller vouches for the world, and that nothing else is using it.
    guard(|| work(unsafe { &mut (*checked(world)?.as_ptr()).world }))
}

/// Refuses a count that no array can have: it was negative, or never set.
pub(super) unsafe fn counted<'a, T>(items: *const T, count: usize) -> Result<&'a [T], Error> {
    Error::WorldTooLarge.unless(Layout::array::<T>(count).is_ok())?;
    unsafe { array(items, count) }
}
