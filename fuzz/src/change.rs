//! Changes to the arguments. Each starts from a valid call, so most get past the checks.

use nearface::DVec3;
use nearface::ffi::*;

use crate::input::Input;

/// Any field, including those added later: after its size, the struct is pairs of `u32` and numbers.
pub fn settings(input: &Input, settings: &mut nf_settings) -> nf_status {
    const SIZE: usize = size_of::<nf_settings>();
    let before = *settings;
    let fields = std::ptr::from_mut(settings);
    // SAFETY: the fields are in range, and any bytes are valid settings.
    unsafe {
        match input.byte() % 8 {
            0 => return nf_settings_init(fields, SIZE, input.number()),
            1 => return nf_settings_preset(fields, u32::from(input.byte() % 5)),
            2 => (*fields).max_queries = u32::from(input.byte() % 34),
            3 | 4 => {
                *fields.cast::<u32>().add(1 + usize::from(input.byte()) % (SIZE / 4 - 1)) = u32::from(input.byte() % 5)
            }
            5 => *fields.cast::<f64>().add(1 + usize::from(input.byte()) % (SIZE / 8 - 1)) = input.byte().into(),
            _ => *fields.cast::<f64>().add(1 + usize::from(input.byte()) % (SIZE / 8 - 1)) = input.number(),
        }
        // One bad field would otherwise end the use of the rest of the input.
        if !nf_settings_problem(fields).is_null() && input.byte() % 8 != 7 {
            *fields = before;
        }
    }
    NF_OK
}

pub fn request(input: &Input, r: &mut nf_request) -> nf_status {
    let vector = input.pick([
        &mut r.target,
        &mut r.eye,
        &mut r.forward,
        &mut r.up,
        &mut r.shoulder,
        &mut r.shake,
        &mut r.carrier_velocity,
        &mut r.world_up,
        &mut r.body_offset,
        &mut r.focus,
        &mut r.surface_point,
        &mut r.surface_normal,
    ]);
    *input.pick([&mut vector.x, &mut vector.y, &mut vector.z]) = input.number();
    match input.byte() % 8 {
        0..=2 => r.forward = (DVec3::from(r.target) + DVec3::from(r.shoulder) - DVec3::from(r.eye)).into(),
        3 => r.left_handed = u32::from(input.byte() % 3),
        4 => r.side_lock = u32::from(input.byte() % 5),
        5 => r.focus_radius = input.number(),
        _ => {}
    }
    NF_OK
}

/// An everyday body, focus or surface, which changes of one number at a time would seldom reach.
pub fn surroundings(input: &Input, r: &mut nf_request) -> nf_status {
    let near = |reach| nf_vec3::from(DVec3::from(r.target) + input.within(reach));
    match input.byte() % 3 {
        0 => r.body_offset = input.within(1.5).into(),
        1 => (r.focus, r.focus_radius) = (near(10.0), f64::from(input.byte()) / 64.0),
        _ => (r.surface_point, r.surface_normal) = (near(2.0), (input.within(1.5) + DVec3::Y).into()),
    }
    NF_OK
}

pub fn lens(input: &Input, request: &mut nf_request) -> nf_status {
    let (whole, lens, number) = (*request, &mut request.lens, || input.number());
    unsafe {
        match input.byte() % 6 {
            0 => nf_lens_vertical_fov(lens, number(), number(), number()),
            1 => nf_lens_horizontal_fov(lens, number(), number(), number()),
            2 => nf_lens_orthographic(lens, number(), number(), number()),
            3 => nf_lens_off_axis(lens, number(), number(), number(), number(), number()),
            4 => nf_lens_from_corners(
                lens,
                &whole,
                [(); 4].map(|()| input.vector()).as_ptr(),
                u32::from(input.byte() % 3),
            ),
            _ => {
                *input.pick([
                    &mut lens.left,
                    &mut lens.right,
                    &mut lens.bottom,
                    &mut lens.top,
                    &mut lens.near_distance,
                ]) = number();
                NF_OK
            }
        }
    }
}

pub fn plain_request() -> nf_request {
    let mut request = nf_request::default();
    request.size = size_of::<nf_request>() as u32;
    request.lens = nf_lens { left: -0.3, right: 0.3, bottom: -0.2, top: 0.2, near_distance: 0.3, ..Default::default() };
    [request.eye, request.forward, request.up] = [DVec3::Z * 4.0, DVec3::NEG_Z, DVec3::Y].map(nf_vec3::from);
    request
}
