//! Calls the C interface in any order, with any values, sizes and answers.
#![no_main]

mod host;
mod input;

use std::ptr::null_mut;

use host::Host;
use input::{Foreign, Input};
use nearface::DVec3;
use nearface::ffi::*;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let host = Host::new(Input::new(bytes));
    let (mut settings, mut request) = (input::plain_settings(), input::plain_request());
    let mut world = null_mut();
    // SAFETY: every pointer leads to as many bytes as it claims, and no handle is used after it is freed.
    unsafe {
        while let Some(call) = host.input.next_call() {
            let input = &host.input;
            let status = match call % 16 {
                0 | 1 => input.change_settings(&mut settings),
                2..=4 => input.change_request(&mut request),
                5..=9 => place(&host, &settings, &request, world),
                10 => nf_camera_reset(host.camera),
                11 => nf_camera_shift_origin(host.camera, &input.vector()),
                12 => draw(&host),
                13 => rebuild(input, &mut world),
                14 => conform(&host),
                _ => input.change_lens(&mut request),
            };
            assert_ne!(status, NF_ERROR_INTERNAL);
        }
        assert_eq!(nf_world_destroy(world), NF_OK);
    }
});

unsafe fn place(host: &Host, settings: &nf_settings, request: &nf_request, world: *mut nf_world) -> nf_status {
    let (input, mut physics) = (&host.input, host.physics());
    if !world.is_null() && input.byte() % 2 == 0 {
        assert_eq!(unsafe { nf_world_physics(world, &mut physics, size_of::<nf_physics>()) }, NF_OK);
        physics.flags = u32::from(input.byte() % 8);
    }
    let (settings, request, physics) = (input.resize(*settings), input.resize(*request), input.resize(physics));
    let mut result = input.resize(nf_result::default());
    let before = result.bytes().to_vec();
    host.queries.set(0);
    let status = unsafe {
        match input.byte() % 4 {
            0 => nf_solve(settings.get(), request.get(), physics.get(), result.get_mut()),
            1 => nf_camera_update(
                host.camera,
                settings.get(),
                request.get(),
                physics.get(),
                input.number(),
                result.get_mut(),
            ),
            _ => nf_camera_update(host.camera, settings.get(), request.get(), physics.get(), 0.02, result.get_mut()),
        }
    };
    assert!(host.queries.get() <= 64);
    if status == NF_OK {
        check_result(&result);
    } else {
        assert_eq!(before, result.bytes());
    }
    status
}

fn check_result(result: &Foreign<nf_result>) {
    let result = result.over(nf_result::default());
    let vectors = [result.eye, result.shoulder].map(DVec3::from);
    let in_range = result.distance >= 0.0 && (0.0..=1.0).contains(&result.fade) && result.verdict <= NF_APPROXIMATE;
    let finite =
        vectors.iter().all(|vector| vector.is_finite()) && (result.near_distance + result.distance).is_finite();
    assert!(in_range && finite, "{result:?}");
}

unsafe fn draw(host: &Host) -> nf_status {
    let (mut lines, mut count) = (vec![nf_line::default(); usize::from(host.input.byte()) * 4], 0);
    let status = unsafe { nf_camera_debug_lines(host.camera, lines.as_mut_ptr(), lines.len(), &mut count) };
    assert!(lines[..count].iter().all(|line| (DVec3::from(line.from) + DVec3::from(line.to)).is_finite()));
    status
}

unsafe fn rebuild(input: &Input, world: &mut *mut nf_world) -> nf_status {
    let vertices: Vec<_> = (0..3 * (input.byte() % 12)).map(|_| input.number() as f32).collect();
    let indices: Vec<_> = (0..3 * (input.byte() % 12)).map(|_| u32::from(input.byte() % 12)).collect();
    let (vertex_count, triangle_count) = (vertices.len() / 3, indices.len() / 3);
    let mesh =
        nf_mesh { vertices: vertices.as_ptr(), vertex_count, indices: indices.as_ptr(), triangle_count, collider: 1 };
    unsafe {
        assert_eq!(nf_world_destroy(std::mem::take(world)), NF_OK);
        nf_world_create(world, &mesh, 1)
    }
}

unsafe fn conform(host: &Host) -> nf_status {
    let (mut text, mut faults) = (vec![1; usize::from(host.input.byte())], 0);
    let status = unsafe {
        nf_conformance_check(&host.physics(), host.input.number(), &mut faults, text.as_mut_ptr(), text.len())
    };
    assert!(status != NF_OK || text.is_empty() || text.contains(&0));
    status
}
