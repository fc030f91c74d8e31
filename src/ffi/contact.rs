//! Exact casts against one shape, for adapters.

use glam::DVec3;

use super::boundary::{checked, guard};
use super::c_types::c_void;
use super::physics::{
    Callbacks, NF_HIT, NF_MISS, NF_QUERY_FAILED, nf_answer, nf_box_cast, nf_hit, nf_physics, nf_vec3,
};
use crate::geometry::in_range;
use crate::{BoxCast, Error, Hit, Physics, contact};

/// Sets point to a convex shape's farthest point along a unit direction. Both are in world space.
pub type nf_farthest_fn =
    Option<unsafe extern "C" fn(user: *mut c_void, direction: *const nf_vec3, point: *mut nf_vec3)>;

/// For an engine that can list the triangles near a query, but has no exact cast. Tests a moving box against three
/// corners, from both sides. The box and the length may be 0. NF_HIT sets the hit's distance, and leaves its collider.
/// A null pointer or a number that is not finite gives NF_QUERY_FAILED.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nf_cast_box_at_triangle(
    cast: *const nf_box_cast,
    corners: *const nf_vec3,
    hit: *mut nf_hit,
) -> nf_answer {
    unsafe {
        answer(cast, hit, |cast, hit| {
            let corners = checked(corners.cast::<[nf_vec3; 3]>())?.read().map(DVec3::from);
            Error::Position.unless(corners.iter().all(|corner| in_range(corner.to_array())))?;
            Ok(contact::cast_box_at_triangle(cast, corners).map(|distance| Hit { distance, ..hit }))
        })
    }
}

/// Like nf_cast_box_at_triangle, for a convex solid. The answer can be early by rounding, but never late.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nf_cast_box_at_convex(
    cast: *const nf_box_cast,
    farthest: nf_farthest_fn,
    user: *mut c_void,
    hit: *mut nf_hit,
) -> nf_answer {
    unsafe {
        answer(cast, hit, |cast, hit| {
            let (farthest, mut is_usable) = (farthest.ok_or(Error::NullPointer)?, true);
            let distance = contact::cast_box_at_convex(cast, |direction| {
                let mut point = DVec3::NAN.into();
                farthest(user, &direction.into(), &mut point);
                is_usable &= in_range([point.x, point.y, point.z]);
                point.into()
            });
            Error::Position.unless(is_usable)?;
            Ok(distance.map(|distance| Hit { distance, ..hit }))
        })
    }
}

/// For an engine whose casts can stop short, where its overlaps are exact. Call it from cast_box with the engine's hit,
/// and return its answer. It moves the hit on to the real contact, or finds a miss, by the physics' overlap_box alone.
/// A hit that was right takes one overlap, and none takes more than 48.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nf_close_gap(
    cast: *const nf_box_cast,
    physics: *const nf_physics,
    hit: *mut nf_hit,
) -> nf_answer {
    unsafe {
        answer(cast, hit, |cast, hit| {
            let mut physics = Callbacks::new(physics)?;
            Error::Position.unless(in_range([hit.distance]))?;
            contact::close_gap(cast, hit, |shape| physics.overlap_box(shape)).or(Err(Error::MissingQuery))
        })
    }
}

/// Any error is a failed query, since the caller is a callback that has no other way to report it.
unsafe fn answer(
    cast: *const nf_box_cast,
    hit: *mut nf_hit,
    find: impl FnOnce(&BoxCast, Hit) -> Result<Option<Hit>, Error>,
) -> nf_answer {
    let mut answer = NF_QUERY_FAILED;
    // SAFETY: the caller vouches for both pointers.
    guard(|| unsafe {
        let (cast, out) = (BoxCast::from(checked(cast)?.read()), checked(hit)?);
        Error::Position.unless(cast.is_in_range())?;
        let nf_hit { distance, collider } = out.read();
        answer = find(&cast, Hit { distance, collider })?.map_or(NF_MISS, |Hit { distance, collider }| {
            out.write(nf_hit { distance, collider });
            NF_HIT
        });
        Ok(())
    });
    answer
}
