//! The fuzzer's bytes as arguments. Each change starts from a valid call, so most get past the checks.

use std::cell::Cell;
use std::marker::PhantomData;

use nearface::DVec3;
use nearface::ffi::*;

const EDGES: [f64; 12] = [0.0, 1e-300, 1e-30, 1e-15, 1e-9, 1e-6, 1e-3, 60.0, 1e6, 1e15, f64::INFINITY, f64::NAN];

pub struct Input<'a>(Cell<&'a [u8]>);

impl<'a> Input<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self(Cell::new(bytes))
    }

    pub fn next_call(&self) -> Option<u8> {
        let (first, rest) = self.0.get().split_first()?;
        self.0.set(rest);
        Some(*first)
    }

    pub fn byte(&self) -> u8 {
        self.next_call().unwrap_or(0)
    }

    pub fn number(&self) -> f64 {
        match self.byte() % 8 {
            0..=4 => f64::from(self.byte() as i8) / 16.0,
            5 => EDGES[usize::from(self.byte()) % EDGES.len()],
            6 => -EDGES[usize::from(self.byte()) % EDGES.len()],
            _ => f64::from_le_bytes([(); 8].map(|()| self.byte())),
        }
    }

    pub fn vector(&self) -> nf_vec3 {
        DVec3::from([(); 3].map(|()| self.number())).into()
    }

    fn pick<'b, T, const N: usize>(&self, fields: [&'b mut T; N]) -> &'b mut T {
        fields.into_iter().nth(usize::from(self.byte()) % N).unwrap()
    }

    pub fn change_settings(&self, s: &mut nf_settings) -> nf_status {
        match self.byte() % 8 {
            0 => return unsafe { nf_settings_init(s, size_of::<nf_settings>(), self.number()) },
            1 => s.max_queries = self.byte().into(),
            2 | 3 => {
                let choices = [
                    &mut s.method,
                    &mut s.below_minimum,
                    &mut s.keep_eye_clear,
                    &mut s.allow_smaller_near,
                    &mut s.allow_step_aside,
                ];
                *self.pick(choices) = u32::from(self.byte() % 5);
            }
            4 | 5 => {
                let lengths = [
                    &mut s.skin,
                    &mut s.min_distance,
                    &mut s.min_near,
                    &mut s.ray_padding,
                    &mut s.precision,
                    &mut s.occluder_width,
                ];
                *self.pick(lengths) = self.number();
            }
            _ => {
                let timing = [
                    &mut s.hold_seconds,
                    &mut s.release_seconds,
                    &mut s.shoulder_seconds,
                    &mut s.look_ahead_seconds,
                    &mut s.occlusion_grace_seconds,
                    &mut s.glide_speed,
                ];
                *self.pick(timing) = self.number();
            }
        }
        NF_OK
    }

    pub fn change_request(&self, r: &mut nf_request) -> nf_status {
        let vector = self.pick([&mut r.target, &mut r.eye, &mut r.forward, &mut r.up, &mut r.shoulder]);
        *self.pick([&mut vector.x, &mut vector.y, &mut vector.z]) = self.number();
        match self.byte() % 8 {
            0 | 1 => r.forward = (DVec3::from(r.target) + DVec3::from(r.shoulder) - DVec3::from(r.eye)).into(),
            2 => r.left_handed = u32::from(self.byte() % 3),
            _ => {}
        }
        NF_OK
    }

    pub fn change_lens(&self, request: &mut nf_request) -> nf_status {
        let (whole, lens, number) = (*request, &mut request.lens, || self.number());
        unsafe {
            match self.byte() % 6 {
                0 => nf_lens_vertical_fov(lens, number(), number(), number()),
                1 => nf_lens_horizontal_fov(lens, number(), number(), number()),
                2 => nf_lens_orthographic(lens, number(), number(), number()),
                3 => nf_lens_off_axis(lens, number(), number(), number(), number(), number()),
                4 => nf_lens_from_corners(
                    lens,
                    &whole,
                    [(); 4].map(|()| self.vector()).as_ptr(),
                    u32::from(self.byte() % 3),
                ),
                _ => {
                    *self.pick([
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

    /// `value` as a caller with another header would have it.
    pub fn resize<T: Copy>(&self, value: T) -> Foreign<T> {
        let size = if self.byte() % 8 == 7 { 4 + 2 * usize::from(self.byte()) } else { size_of::<T>() };
        let mut foreign = Foreign::<T> { words: vec![0; size.div_ceil(8)], size, kind: PhantomData };
        unsafe {
            std::ptr::copy_nonoverlapping(
                (&raw const value).cast::<u8>(),
                foreign.get_mut().cast(),
                size.min(size_of::<T>()),
            );
            foreign.get_mut().cast::<u32>().write(size as u32);
        }
        foreign
    }
}

/// On the heap, so that the sanitizer sees any access past its end.
pub struct Foreign<T> {
    words: Vec<u64>,
    size: usize,
    kind: PhantomData<T>,
}

impl<T: Copy> Foreign<T> {
    pub fn get(&self) -> *const T {
        self.words.as_ptr().cast()
    }

    pub fn get_mut(&mut self) -> *mut T {
        self.words.as_mut_ptr().cast()
    }

    pub fn bytes(&self) -> &[u8] {
        unsafe { std::slice::from_raw_parts(self.get().cast(), self.size) }
    }

    /// The fields that it has, and the rest from `whole`.
    pub fn over(&self, mut whole: T) -> T {
        unsafe {
            std::ptr::copy_nonoverlapping(
                self.get().cast::<u8>(),
                (&raw mut whole).cast(),
                self.size.min(size_of::<T>()),
            )
        };
        whole
    }
}

pub fn plain_settings() -> nf_settings {
    let mut settings = std::mem::MaybeUninit::uninit();
    unsafe {
        assert_eq!(nf_settings_init(settings.as_mut_ptr(), size_of::<nf_settings>(), 1.0), NF_OK);
        settings.assume_init()
    }
}

pub fn plain_request() -> nf_request {
    let lens = nf_lens { left: -0.3, right: 0.3, bottom: -0.2, top: 0.2, near_distance: 0.3, ..Default::default() };
    let [eye, forward, up] = [DVec3::Z * 4.0, DVec3::NEG_Z, DVec3::Y].map(nf_vec3::from);
    nf_request { size: size_of::<nf_request>() as u32, eye, forward, up, lens, ..Default::default() }
}
