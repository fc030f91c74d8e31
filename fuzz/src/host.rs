//! Callbacks that check each query, and answer whatever the fuzzer says.

use std::cell::Cell;
use std::ffi::c_void;

use nearface::DVec3;
use nearface::ffi::*;

use crate::input::Input;

pub struct Host<'a> {
    pub input: Input<'a>,
    pub camera: *mut nf_camera,
    pub queries: Cell<u32>,
}

impl<'a> Host<'a> {
    pub fn new(input: Input<'a>) -> Self {
        let mut camera = std::ptr::null_mut();
        assert_eq!(unsafe { nf_camera_create(&mut camera) }, NF_OK);
        Self { input, camera, queries: Cell::new(0) }
    }

    pub fn physics(&self) -> nf_physics {
        let missing = self.input.byte();
        nf_physics {
            flags: u32::from(self.input.byte() % 9),
            user: std::ptr::from_ref(self).cast_mut().cast(),
            cast_ray: if missing & 1 == 0 { Some(cast_ray) } else { None },
            cast_box: if missing & 2 == 0 { Some(cast_box) } else { None },
            overlap_box: if missing & 12 != 12 { Some(overlap_box) } else { None },
            ..Default::default()
        }
    }
}

impl Drop for Host<'_> {
    fn drop(&mut self) {
        assert_eq!(unsafe { nf_camera_destroy(self.camera) }, NF_OK);
    }
}

unsafe fn answer(user: *mut c_void, length: f64, hit: *mut nf_hit) -> nf_answer {
    let (host, hit) = unsafe { (&*user.cast::<Host>(), &mut *hit) };
    host.queries.set(host.queries.get() + 1);
    match host.input.byte() % 8 {
        0..=2 => return NF_MISS,
        3 | 4 => hit.distance = length * f64::from(host.input.byte()) / 255.0,
        5 => hit.distance = host.input.number(),
        6 => return i32::from(host.input.byte() as i8),
        _ => assert!([NF_OK, NF_ERROR_BUSY].contains(&unsafe { nf_camera_reset(host.camera) })),
    }
    NF_HIT
}

/// Engines work in single precision, so every number must survive the conversion.
fn is_size(size: f64) -> bool {
    size as f32 > 0.0 && (size as f32).is_finite()
}

fn is_usable_move(origin: nf_vec3, direction: nf_vec3, length: f64) -> bool {
    DVec3::from(origin).as_vec3().is_finite() && DVec3::from(direction).is_normalized() && is_size(length)
}

fn is_usable_box(shape: &nf_box) -> bool {
    let (turn, half) = (shape.rotation, shape.half_extents);
    let sides = [(shape.axis_x, half.x), (shape.axis_y, half.y), (shape.axis_z, half.z)];
    sides.into_iter().all(|(axis, half)| is_usable_move(shape.center, axis, half))
        && nearface::DQuat::from_xyzw(turn.x, turn.y, turn.z, turn.w).is_normalized()
}

unsafe extern "C" fn cast_ray(user: *mut c_void, ray: *const nf_ray, hit: *mut nf_hit) -> nf_answer {
    let ray = unsafe { &*ray };
    assert!(is_usable_move(ray.origin, ray.direction, ray.length), "{ray:?}");
    unsafe { answer(user, ray.length, hit) }
}

unsafe extern "C" fn cast_box(user: *mut c_void, cast: *const nf_box_cast, hit: *mut nf_hit) -> nf_answer {
    let cast = unsafe { &*cast };
    assert!(is_usable_box(&cast.shape) && is_usable_move(cast.shape.center, cast.direction, cast.length), "{cast:?}");
    unsafe { answer(user, cast.length, hit) }
}

unsafe extern "C" fn overlap_box(user: *mut c_void, shape: *const nf_box, hit: *mut nf_hit) -> nf_answer {
    let shape = unsafe { &*shape };
    assert!(is_usable_box(shape), "{shape:?}");
    unsafe { answer(user, 0.0, hit) }
}
