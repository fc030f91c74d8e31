//! The built-in world's handle.

use std::alloc::Layout;
use std::ptr;

use super::boundary::{Foreign, array, array_mut, checked, guard};
use super::c_types::c_void;
use super::physics::{
    NF_HIT, NF_MISS, NF_PHYSICS_EXACT_CAST, NF_PHYSICS_EXACT_OVERLAP, NF_QUERY_FAILED, nf_answer, nf_box, nf_box_cast,
    nf_hit, nf_physics, nf_ray,
};
use super::status::nf_status;
use crate::world::room_for;
use crate::{Abilities, Answer, BoxCast, Error, Hit, Mesh, Physics, Ray, World};

/// Static triangle meshes that answer queries. It never changes, so threads may share one.
/// The nf_world_ functions exist only in builds with the "world" feature, which is the default.
pub struct nf_world(World);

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

/// Builds a world from a copy of the meshes: at most 16 million triangles in all. Meshes may share
/// a vertex buffer. Triangles with no area are left out. A triangle needs about 230 bytes during the call and
/// 124 afterwards; if the allocator refuses that much, the status is NF_ERROR_OUT_OF_MEMORY.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nf_world_create(
    world: *mut *mut nf_world,
    meshes: *const nf_mesh,
    mesh_count: usize,
) -> nf_status {
    unsafe { nf_world_create_with_see_through(world, meshes, mesh_count, ptr::null(), 0) }
}

/// Like nf_world_create, with a second set of meshes, such as foliage, that are faded and never push the
/// camera. An array may be null if its count is 0.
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
        out.write(Box::into_raw(Box::new(nf_world(World::with_see_through(&solid, &see_through)?))));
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
            // No array is this long: it is a count that was negative, or never set.
            Error::WorldTooLarge.unless(Layout::array::<[f32; 3]>(mesh.vertex_count).is_ok())?;
            let vertices = array(mesh.vertices.cast(), mesh.vertex_count)?;
            let triangles = array(mesh.indices.cast(), mesh.triangle_count)?;
            meshes.push(Mesh { vertices, triangles, collider: mesh.collider });
        }
        Ok(meshes)
    }
}

/// Initialises physics with callbacks that query the world, which must outlive their use.
/// Pass sizeof(nf_physics). Your own callbacks may call these, to add moving things.
/// overlap_see_through is null if the world has no see-through triangles.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nf_world_physics(world: *const nf_world, physics: *mut nf_physics, size: usize) -> nf_status {
    guard(|| {
        let (out, world) = (unsafe { Foreign::with_size(physics, size) }?, checked(world)?);
        let has_see_through = unsafe { world.as_ref() }.0.abilities().contains(Abilities::SEE_THROUGH);
        out.initialise(nf_physics {
            flags: NF_PHYSICS_EXACT_CAST | NF_PHYSICS_EXACT_OVERLAP,
            user: world.as_ptr().cast(),
            cast_ray: Some(cast_ray),
            cast_box: Some(cast_box),
            overlap_box: Some(overlap_box),
            overlap_see_through: has_see_through.then_some(overlap_see_through),
            ..nf_physics::default()
        });
        Ok(())
    })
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

unsafe fn reply<Query: Copy>(
    user: *mut c_void,
    query: *const Query,
    hit: *mut nf_hit,
    ask: impl FnOnce(&World, Query) -> Answer<Hit>,
) -> nf_answer {
    let mut answer = NF_QUERY_FAILED;
    // SAFETY: `user` is the world, and the caller vouches for the other two.
    guard(|| unsafe {
        let (world, hit) = (checked(user.cast::<nf_world>())?.as_ref(), checked(hit)?);
        answer = match ask(&world.0, checked(query)?.read()) {
            Ok(Some(Hit { distance, collider })) => {
                ptr::write(hit.as_ptr(), nf_hit { distance, collider });
                NF_HIT
            }
            Ok(None) => NF_MISS,
            Err(_) => NF_QUERY_FAILED,
        };
        Ok(())
    });
    answer
}

unsafe extern "C" fn cast_ray(user: *mut c_void, ray: *const nf_ray, hit: *mut nf_hit) -> nf_answer {
    unsafe {
        reply(user, ray, hit, |mut world, ray| {
            world.cast_ray(&Ray { origin: ray.origin.into(), direction: ray.direction.into(), length: ray.length })
        })
    }
}

unsafe extern "C" fn cast_box(user: *mut c_void, cast: *const nf_box_cast, hit: *mut nf_hit) -> nf_answer {
    unsafe {
        reply(user, cast, hit, |mut world, cast| {
            world.cast_box(&BoxCast { shape: cast.shape.into(), direction: cast.direction.into(), length: cast.length })
        })
    }
}

unsafe extern "C" fn overlap_box(user: *mut c_void, shape: *const nf_box, hit: *mut nf_hit) -> nf_answer {
    unsafe {
        reply(user, shape, hit, |mut world, shape| {
            Ok(world.overlap_box(&shape.into())?.map(|collider| Hit { distance: 0.0, collider }))
        })
    }
}

unsafe extern "C" fn overlap_see_through(
    user: *mut c_void,
    shape: *const nf_box,
    colliders: *mut u64,
    capacity: u32,
    count: *mut u32,
) -> nf_answer {
    let mut answer = NF_QUERY_FAILED;
    // SAFETY: `user` is the world, and the caller vouches for the others.
    guard(|| unsafe {
        let (mut world, count) = (&checked(user.cast::<nf_world>())?.as_ref().0, checked(count)?);
        let shape = checked(shape)?.read().into();
        if let Ok(found) = world.overlap_see_through(&shape, array_mut(colliders, capacity as usize)?) {
            count.write(found as u32);
            answer = if found > 0 { NF_HIT } else { NF_MISS };
        }
        Ok(())
    });
    answer
}
