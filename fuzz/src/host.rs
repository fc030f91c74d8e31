//! Callbacks that check each query, and answer truly or with whatever the fuzzer says.

use std::cell::Cell;
use std::ffi::c_void;

use nearface::ffi::*;
use nearface::{DVec3, Ray, SphereCast};

use crate::input::Input;
use crate::judge::Triangle;
use crate::level::Level;
use crate::sphere;

/// What is behind the callbacks during one call.
pub struct Host<'a> {
    input: &'a Input<'a>,
    camera: *mut nf_camera,
    truth: nf_physics,
    triangles: Vec<Triangle>,
    /// Each bit lets one callback lie: rays, box casts, overlaps, see-through overlaps and sphere casts.
    liars: u8,
    flags: u32,
    missing: u8,
    pub queries: Cell<u32>,
    /// Whether it told a lie that nothing could catch: a false miss by an overlap, any lie by a cast that stands in
    /// for one, or a broken claim.
    pub voided_the_promise: Cell<bool>,
}

impl<'a> Host<'a> {
    pub fn new(input: &'a Input<'a>, camera: *mut nf_camera, level: &Level) -> Self {
        let (liars, missing) = (input.byte() & input.byte(), input.byte() & input.byte());
        let flags = u32::from(input.byte() % 33 / 4);
        let (queries, voided_the_promise) = Default::default();
        Self {
            input,
            camera,
            truth: level.physics(),
            triangles: level.solid.clone(),
            liars,
            flags,
            missing,
            queries,
            voided_the_promise,
        }
    }

    pub fn physics(&self) -> nf_physics {
        let mut physics = nf_physics::default();
        physics.flags = self.flags;
        physics.user = std::ptr::from_ref(self).cast_mut().cast();
        physics.cast_ray = (self.missing & 1 == 0).then_some(cast_ray);
        physics.cast_box = (self.missing & 2 == 0).then_some(cast_box);
        physics.overlap_box = self.has_overlaps().then_some(overlap_box);
        physics.cast_sphere = (self.missing & 32 == 0).then_some(cast_sphere);
        physics.overlap_see_through = (self.missing & 16 == 0).then_some(overlap_see_through);
        physics
    }

    fn has_overlaps(&self) -> bool {
        self.missing & 4 == 0
    }

    /// Counts a query, and decides whether to lie about it.
    fn lies(&self, callback: u8) -> bool {
        self.queries.set(self.queries.get() + 1);
        self.liars & callback != 0 && self.input.byte() % 4 == 3
    }

    fn invent(&self, length: f64, hit: &mut nf_hit) -> nf_answer {
        match self.input.byte() % 8 {
            0..=2 => return NF_MISS,
            3 | 4 => hit.distance = length * f64::from(self.input.byte()) / 255.0,
            5 => hit.distance = self.input.number(),
            6 => return i32::from(self.input.byte() as i8),
            _ => assert!([NF_OK, NF_ERROR_BUSY].contains(&unsafe { nf_camera_reset(self.camera) })),
        }
        NF_HIT
    }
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
    let (host, ray, hit) = unsafe { (&*user.cast::<Host>(), &*ray, &mut *hit) };
    assert!(is_usable_move(ray.origin, ray.direction, ray.length), "{ray:?}");
    if host.lies(1) {
        return host.invent(ray.length, hit);
    }
    unsafe { host.truth.cast_ray.unwrap()(host.truth.user, ray, hit) }
}

unsafe extern "C" fn cast_box(user: *mut c_void, cast: *const nf_box_cast, hit: *mut nf_hit) -> nf_answer {
    let (host, cast, hit) = unsafe { (&*user.cast::<Host>(), &*cast, &mut *hit) };
    assert!(is_usable_box(&cast.shape) && is_usable_move(cast.shape.center, cast.direction, cast.length), "{cast:?}");
    if host.lies(2) {
        let is_trusted = host.flags & NF_PHYSICS_EXACT_CAST != 0 || !host.has_overlaps();
        host.voided_the_promise.update(|voided| voided || is_trusted);
        return host.invent(cast.length, hit);
    }
    unsafe { host.truth.cast_box.unwrap()(host.truth.user, cast, hit) }
}

unsafe extern "C" fn cast_sphere(user: *mut c_void, cast: *const nf_sphere_cast, hit: *mut nf_hit) -> nf_answer {
    let (host, cast, hit) = unsafe { (&*user.cast::<Host>(), &*cast, &mut *hit) };
    assert!(is_size(cast.radius) && is_usable_move(cast.center, cast.direction, cast.length), "{cast:?}");
    if host.lies(16) {
        host.voided_the_promise.update(|voided| voided || !host.has_overlaps());
        return host.invent(cast.length, hit);
    }
    let path = Ray { origin: cast.center.into(), direction: cast.direction.into(), length: cast.length };
    let Some(distance) = sphere::nearest(&SphereCast { path, radius: cast.radius }, &host.triangles) else {
        return NF_MISS;
    };
    hit.distance = distance;
    NF_HIT
}

unsafe extern "C" fn overlap_box(user: *mut c_void, shape: *const nf_box, hit: *mut nf_hit) -> nf_answer {
    let (host, shape, hit) = unsafe { (&*user.cast::<Host>(), &*shape, &mut *hit) };
    assert!(is_usable_box(shape), "{shape:?}");
    let truth = unsafe { host.truth.overlap_box.unwrap()(host.truth.user, shape, hit) };
    let answer = if host.lies(4) { host.invent(0.0, hit) } else { truth };
    host.voided_the_promise.update(|voided| voided || (answer, truth) == (NF_MISS, NF_HIT));
    answer
}

unsafe extern "C" fn overlap_see_through(
    user: *mut c_void,
    shape: *const nf_box,
    colliders: *mut u64,
    capacity: u32,
    count: *mut u32,
) -> nf_answer {
    let (host, shape) = unsafe { (&*user.cast::<Host>(), &*shape) };
    assert!(is_usable_box(shape) && capacity > 0, "{shape:?} for {capacity}");
    if host.lies(8) {
        // Names repeat or are 0, and the count need not be the number written.
        for index in 0..capacity.min(host.input.byte().into()) as usize {
            unsafe { colliders.add(index).write(u64::from(host.input.byte() % 32)) };
        }
        unsafe { count.write(host.input.byte() as i8 as u32) };
        return if host.input.byte() % 2 == 0 { NF_HIT } else { host.invent(0.0, &mut nf_hit::default()) };
    }
    let truth = host.truth.overlap_see_through;
    truth.map_or(NF_MISS, |truth| unsafe { truth(host.truth.user, shape, colliders, capacity, count) })
}
