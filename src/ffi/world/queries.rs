//! The built-in world's queries.

use std::ptr;

use super::handle::{Layers, nf_world};
use crate::ffi::boundary::{Foreign, array_mut, checked, guard};
use crate::ffi::c_types::c_void;
use crate::ffi::physics::{
    NF_HIT, NF_MISS, NF_PHYSICS_EXACT_CAST, NF_PHYSICS_EXACT_OVERLAP, NF_QUERY_FAILED, nf_answer, nf_box, nf_box_cast,
    nf_hit, nf_physics, nf_ray,
};
use crate::ffi::status::nf_status;
use crate::world::room_for;
use crate::{Abilities, Answer, Error, Hit, Physics, Ray, WorldPhysics};

/// Initialises physics with callbacks that query a still level. The world must outlive their use.
/// Pass sizeof(nf_physics). Your own callbacks may call these.
/// overlap_see_through is null if nothing has been on NF_LAYER_SEE_THROUGH yet.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nf_world_physics(world: *const nf_world, physics: *mut nf_physics, size: usize) -> nf_status {
    guard(|| unsafe {
        let (out, world) = (Foreign::with_size(physics, size)?, checked(world)?.as_ptr());
        out.initialise(callbacks(
            &raw const (*world).usual,
            (*world).world.abilities().contains(Abilities::SEE_THROUGH),
        ));
        Ok(())
    })
}

/// Initialises physics in which the solid layers stop the camera, and the see_through ones are faded. An instance that
/// is on both is see-through. The physics sees every later change, and lasts as long as the world. This call counts
/// as a change. Pass sizeof(nf_physics). overlap_see_through is null if see_through is 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nf_world_layer_physics(
    world: *mut nf_world,
    solid: u64,
    see_through: u64,
    physics: *mut nf_physics,
    size: usize,
) -> nf_status {
    guard(|| unsafe {
        let (out, others) = (Foreign::with_size(physics, size)?, &mut (*checked(world)?.as_ptr()).others);
        let known = others.iter().position(|layers| (layers[0].solid, layers[0].see_through) == (solid, see_through));
        if known.is_none() {
            let mut layers = room_for(1)?;
            layers.push(Layers { owner: world, solid, see_through });
            others.try_reserve(1).or(Err(Error::OutOfMemory))?;
            others.push(layers);
        }
        out.initialise(callbacks(others[known.unwrap_or(others.len() - 1)].as_ptr(), see_through != 0));
        Ok(())
    })
}

/// Lists the collider of each instance on the layers that touches a box, whose rotation field is not read. It writes up
/// to capacity of them, and sets count to how many there are. colliders may be null if capacity is 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nf_world_touching(
    world: *const nf_world,
    shape: *const nf_box,
    layers: u64,
    colliders: *mut u64,
    capacity: usize,
    count: *mut usize,
) -> nf_status {
    guard(|| unsafe {
        let (world, shape, count) = (&checked(world)?.as_ref().world, checked(shape)?.read(), checked(count)?);
        let (colliders, mut found) = (array_mut(colliders, capacity)?, 0);
        world.touching(&shape.into(), layers, &mut |collider| {
            if let Some(place) = colliders.get_mut(found) {
                *place = collider;
            }
            found += 1;
            true
        });
        count.write(found);
        Ok(())
    })
}

fn callbacks(layers: *const Layers, has_see_through: bool) -> nf_physics {
    nf_physics {
        flags: NF_PHYSICS_EXACT_CAST | NF_PHYSICS_EXACT_OVERLAP,
        user: layers.cast_mut().cast(),
        cast_ray: Some(cast_ray),
        cast_box: Some(cast_box),
        overlap_box: Some(overlap_box),
        overlap_see_through: has_see_through.then_some(overlap_see_through),
        ..nf_physics::default()
    }
}

unsafe fn physics_at<'a>(user: *mut c_void) -> Result<WorldPhysics<'a>, Error> {
    // SAFETY: the caller vouches that the world is still there.
    unsafe {
        let layers = checked(user.cast::<Layers>())?.as_ref();
        Ok((*layers.owner).world.physics(layers.solid, layers.see_through))
    }
}

unsafe fn reply<Query>(
    user: *mut c_void,
    query: *const Query,
    hit: *mut nf_hit,
    ask: impl FnOnce(WorldPhysics, &Query) -> Answer<Hit>,
) -> nf_answer {
    let mut answer = NF_QUERY_FAILED;
    // SAFETY: `user` is a world's, and the caller vouches for the other two.
    guard(|| unsafe {
        let (world, hit) = (physics_at(user)?, checked(hit)?);
        answer = match ask(world, checked(query)?.as_ref()) {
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
    unsafe { reply(user, cast, hit, |mut world, cast| world.cast_box(&(*cast).into())) }
}

unsafe extern "C" fn overlap_box(user: *mut c_void, shape: *const nf_box, hit: *mut nf_hit) -> nf_answer {
    unsafe {
        reply(user, shape, hit, |mut world, shape| {
            Ok(world.overlap_box(&(*shape).into())?.map(|collider| Hit { distance: 0.0, collider }))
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
    // SAFETY: `user` is a world's, and the caller vouches for the others.
    guard(|| unsafe {
        let (mut world, count) = (physics_at(user)?, checked(count)?);
        let shape = checked(shape)?.read().into();
        if let Ok(found) = world.overlap_see_through(&shape, array_mut(colliders, capacity as usize)?) {
            count.write(found as u32);
            answer = if found > 0 { NF_HIT } else { NF_MISS };
        }
        Ok(())
    });
    answer
}
