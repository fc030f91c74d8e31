//! Lenses and their helpers.

use super::boundary::{checked, guard, switch};
use super::status::nf_status;
use crate::{Error, Lens};

/// The near face: its edges as signed offsets from the view axis, in units. Use an nf_lens_ helper.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct nf_lens {
    /// The left edge. Negative unless the lens is far off axis.
    pub left: f64,
    /// The right edge. Above left.
    pub right: f64,
    /// The bottom edge. Negative unless the lens is far off axis.
    pub bottom: f64,
    /// The top edge. Above bottom.
    pub top: f64,
    /// From the eye to the face, along forward. Above 0 in perspective.
    pub near_distance: f64,
    /// 1 if the face keeps its size when the near distance changes, else 0.
    pub orthographic: u32,
    /// 0.
    pub reserved: u32,
}

impl nf_lens {
    pub(super) fn to_core(self) -> Result<Lens, Error> {
        let Self { left, right, bottom, top, near_distance: near, orthographic, reserved } = self;
        Error::UnknownValue.unless(reserved == 0)?;
        Ok(Lens { left, right, bottom, top, near, orthographic: switch(orthographic)? })
    }
}

impl From<Lens> for nf_lens {
    fn from(Lens { left, right, bottom, top, near, orthographic }: Lens) -> Self {
        Self { left, right, bottom, top, near_distance: near, orthographic: orthographic.into(), reserved: 0 }
    }
}

pub(super) unsafe fn store(lens: *mut nf_lens, make: impl FnOnce() -> Result<Lens, Error>) -> nf_status {
    guard(|| {
        // SAFETY: the caller vouches for the pointer.
        unsafe { checked(lens)?.write(make()?.into()) };
        Ok(())
    })
}

/// A lens from the full vertical angle in radians, and width over height.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nf_lens_vertical_fov(
    lens: *mut nf_lens,
    radians: f64,
    aspect: f64,
    near_distance: f64,
) -> nf_status {
    unsafe { store(lens, || Lens::vertical_fov(radians, aspect, near_distance)) }
}

/// A lens from the full horizontal angle in radians, and width over height.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nf_lens_horizontal_fov(
    lens: *mut nf_lens,
    radians: f64,
    aspect: f64,
    near_distance: f64,
) -> nf_status {
    unsafe { store(lens, || Lens::horizontal_fov(radians, aspect, near_distance)) }
}

/// A lens from the full height of an orthographic view, and width over height.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nf_lens_orthographic(
    lens: *mut nf_lens,
    height: f64,
    aspect: f64,
    near_distance: f64,
) -> nf_status {
    unsafe { store(lens, || Lens::orthographic(height, aspect, near_distance)) }
}

/// A perspective lens from its edges on the near plane.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nf_lens_off_axis(
    lens: *mut nf_lens,
    left: f64,
    right: f64,
    bottom: f64,
    top: f64,
    near_distance: f64,
) -> nf_status {
    unsafe { store(lens, || Lens::off_axis(left, right, bottom, top, near_distance)) }
}
