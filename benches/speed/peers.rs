//! The solve, the sweep and the C boundary, each beside what people use instead.

use std::ffi::c_void;
use std::hint::black_box;

use anyhow::{Result, ensure};
use glam::DVec3;
use nearface::ffi::*;
use nearface::{BoxCast, OrientedBox, Physics, Request, Settings, World, solve};
use parry3d::math::Pose;
use parry3d::query::{Ray, RayCast};
use parry3d::shape::{Cuboid, TriMesh};
use playtest::cast_shape;
use playtest::judge::Face;

use crate::c_library::to_c;
use crate::timing::{race, report};

pub fn compare(world: &World, mesh: &TriMesh, requests: &[Request]) -> Result<()> {
    let (settings, count) = (Settings::default(), requests.len());
    let mut exact =
        |index: usize| solve(&settings, &requests[index], &mut { world }).map_or(0.0, |found| found.distance);
    let mut rays = |index: usize| four_rays(mesh, &requests[index]);
    report("exact solve / four of parry's rays", race(count, [&mut exact, &mut rays]), "ns");

    let casts: Vec<_> = requests.iter().map(face_cast).collect();
    let mut ours = |index: usize| sweep(world, &casts[index]);
    let mut general = |index: usize| parry_sweep(mesh, &casts[index]);
    report("parry's cast_shapes / the sweep", race(count, [&mut general, &mut ours]), "ns");
    let apart: Vec<_> = (0..count).filter(|&index| (ours(index) - general(index)).abs() > 0.001).collect();
    let upheld = apart.iter().filter(|&&index| is_first_contact(&casts[index], ours(index), mesh)).count();
    println!("  they differ by over 1 mm on {} casts, and the judge sides with the sweep on {upheld}", apart.len());
    ensure!(upheld == apart.len(), "the sweep gave a wrong answer");

    let (settings, physics, c_requests) = (c_settings()?, idle_physics(), Vec::from_iter(requests.iter().map(to_c)));
    let mut result = nf_result::default();
    result.size = size_of::<nf_result>() as u32;
    // Called through a pointer, so that nothing is inlined across the boundary.
    let opaque_solve: unsafe extern "C" fn(_, _, _, _) -> _ = black_box(nf_solve);
    let mut through_c = |index: usize| {
        // SAFETY: each pointer is to a whole struct.
        let status = unsafe { opaque_solve(&settings, &c_requests[index], &physics, &mut result) };
        assert_eq!(status, NF_OK);
        result.distance
    };
    let mut one_ray = |index: usize| ray(mesh, &casts[index], DVec3::ZERO);
    report("nf_solve with idle callbacks / one of parry's rays", race(count, [&mut through_c, &mut one_ray]), "ns");
    Ok(())
}

/// The near face on its way from the target, with the default skin.
fn face_cast(request: &Request) -> BoxCast {
    let (back, wanted) = (request.eye - request.target).normalize_and_length();
    let across = request.up.cross(back).normalize();
    let half_extents = DVec3::new(request.lens.right, request.lens.top, 0.0) + 0.01;
    let shape = OrientedBox { center: request.target, axes: [across, back.cross(across), back], half_extents };
    BoxCast { shape, direction: back, length: wanted - request.lens.near }
}

fn ray(mesh: &TriMesh, cast: &BoxCast, offset: DVec3) -> f64 {
    let ray = Ray::new((cast.shape.center + offset).as_vec3(), cast.direction.as_vec3());
    mesh.cast_local_ray(&ray, cast.length as f32, false).map_or(cast.length, f64::from)
}

/// The bare method, with no checks of its input.
fn four_rays(mesh: &TriMesh, request: &Request) -> f64 {
    let cast = face_cast(request);
    let (across, up) = (cast.shape.axes[0] * cast.shape.half_extents.x, cast.shape.axes[1] * cast.shape.half_extents.y);
    [across + up, across - up, up - across, -across - up]
        .into_iter()
        .map(|corner| ray(mesh, &cast, corner))
        .fold(cast.length, f64::min)
}

fn sweep(mut world: &World, cast: &BoxCast) -> f64 {
    world.cast_box(cast).ok().flatten().map_or(cast.length, |hit| hit.distance)
}

fn parry_sweep(mesh: &TriMesh, cast: &BoxCast) -> f64 {
    let pose = Pose::from_parts(cast.shape.center.as_vec3(), cast.shape.rotation().as_quat());
    cast_shape(mesh, &Cuboid::new(cast.shape.half_extents.as_vec3()), &pose, cast.direction, cast.length)
}

fn is_first_contact(cast: &BoxCast, distance: f64, mesh: &TriMesh) -> bool {
    let triangles: Vec<_> = mesh.triangles().map(|t| [t.a, t.b, t.c].map(|corner| corner.as_dvec3())).collect();
    let OrientedBox { center, axes, half_extents: half } = cast.shape;
    let rear = Face { middle: center - axes[2] * half.z, right: axes[0] * half.x, up: axes[1] * half.y };
    let meets_within = |distance: f64| rear.meets_on_the_way(axes[2] * (distance + 2.0 * half.z), &triangles);
    (distance == 0.0 || !meets_within(distance - 1e-6)) && (distance == cast.length || meets_within(distance + 1e-6))
}

fn c_settings() -> Result<nf_settings> {
    let mut settings = std::mem::MaybeUninit::uninit();
    // SAFETY: on success, the whole struct has been written.
    unsafe {
        ensure!(nf_settings_init(settings.as_mut_ptr(), size_of::<nf_settings>(), 1.0) == NF_OK);
        Ok(settings.assume_init())
    }
}

/// With no flags, so that a solve makes all three kinds of query.
fn idle_physics() -> nf_physics {
    extern "C" fn miss<Query>(_: *mut c_void, _: *const Query, _: *mut nf_hit) -> nf_answer {
        NF_MISS
    }
    let mut physics = nf_physics::default();
    physics.cast_ray = Some(miss);
    physics.cast_box = Some(miss);
    physics.overlap_box = Some(miss);
    physics
}
