//! Settings as C sees them.

use std::mem::offset_of;

use super::boundary::{Foreign, Growable, guard, switch};
use super::status::nf_status;
use crate::{BelowMinimum, Error, Method, Settings};

/// How the scene is tested.
pub type nf_method = u32;
/// The sweep if there is an overlap callback, else four rays.
pub const NF_METHOD_AUTO: nf_method = 0;
/// Sweeps the near face. Exact.
pub const NF_METHOD_SWEEP: nf_method = 1;
/// One ray from each corner of the near face. Misses what fits between them.
pub const NF_METHOD_FOUR_RAYS: nf_method = 2;
/// One ray along the boom, with the eye at the hit. Leaks at the corners.
pub const NF_METHOD_ONE_RAY: nf_method = 3;

/// What happens when a wall is nearer than the minimum distance.
pub type nf_below_minimum = u32;
/// Stay clear, come closer, and report a fade value for the character.
pub const NF_BELOW_MINIMUM_COME_CLOSER: nf_below_minimum = 0;
/// Hold the minimum distance, and report that the place is not clear.
pub const NF_BELOW_MINIMUM_HOLD: nf_below_minimum = 1;

/// How the camera behaves. Start from nf_settings_init. Any field may change between frames.
///
/// Lengths are in your units; their defaults are given here in metres. nf_solve checks the fields
/// from hold_seconds on, but only a camera uses them.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct nf_settings {
    /// sizeof(nf_settings).
    pub size: u32,
    /// Default NF_METHOD_AUTO.
    pub method: nf_method,
    /// As given to nf_settings_init, from 1e-6 to 1e6. It scales the defaults of fields that the
    /// library has and your header lacks. Changing it later rescales nothing else.
    pub units_per_metre: f64,
    /// Default NF_BELOW_MINIMUM_COME_CLOSER.
    pub below_minimum: nf_below_minimum,
    /// 1 keeps the eye itself out of walls too, at the price of the near distance. Default 0.
    pub keep_eye_clear: u32,
    /// 1 allows a smaller near distance where the face does not fit. Set it to 0 if you do not draw
    /// with the result's near_distance. Default 1.
    pub allow_smaller_near: u32,
    /// 1 lets the sweep move the camera sideways, by up to half of the face, where no near distance
    /// fits. Default 1.
    pub allow_step_aside: u32,
    /// The most queries in a solve, from 8 to 32. A camera update may make twice as many. Default 32.
    pub max_queries: u32,
    /// 0.
    pub reserved: u32,
    /// Clearance kept on every side of the face. 0 or more. Default 0.01.
    /// Where the target is too near a wall for it, it shrinks to 20 times the precision.
    pub skin: f64,
    /// The distance along the boom below which the character is in the way. 0 or more. Default 0.5.
    pub min_distance: f64,
    /// The smallest near distance that may be returned. Above 0. Default 0.02.
    pub min_near: f64,
    /// How far the four rays stand outside the face's corners, on top of the skin. 0 or more. Default 0.
    pub ray_padding: f64,
    /// How closely a contact is located. Above 0. Default 0.001.
    pub precision: f64,
    /// How long the camera waits before it moves back out. 0 to 60. Default 0.15.
    pub hold_seconds: f64,
    /// How long moving back out takes to cover nine tenths of the way, if glide_speed allows.
    /// 0 (at once) to 60. Default 0.25.
    pub release_seconds: f64,
    /// How long the shoulder offset takes to cover nine tenths of a change. 0 (at once) to 60. Default 0.3.
    pub shoulder_seconds: f64,
    /// How far ahead walls are foreseen. 0 (off) to 60. Default 0.3.
    pub look_ahead_seconds: f64,
    /// How long something may pass in front of the target. 0 (off) to 60. Default 0.38.
    pub occlusion_grace_seconds: f64,
    /// The widest thing that counts as a pole rather than a wall. 0 or more. Default 0.6.
    pub occluder_width: f64,
    /// The top speed, in units a second, of every move along the boom that safety does not force.
    /// Above 0. Default 14.
    pub glide_speed: f64,
}

// SAFETY: plain numbers, with the `u32` fields in pairs.
unsafe impl Growable for nf_settings {
    const SMALLEST: usize = offset_of!(Self, below_minimum);
}

/// Converts between the two structs. The numbers listed have one name and type in both.
macro_rules! conversions {
    ($($number:ident),*) => {
        impl nf_settings {
            fn from_core(core: &Settings, units_per_metre: f64) -> Self {
                Self {
                    size: size_of::<Self>() as u32,
                    method: core.method as nf_method,
                    units_per_metre,
                    below_minimum: core.below_minimum as nf_below_minimum,
                    keep_eye_clear: core.keep_eye_clear.into(),
                    allow_smaller_near: core.allow_smaller_near.into(),
                    allow_step_aside: core.allow_step_aside.into(),
                    reserved: 0,
                    $($number: core.$number,)*
                }
            }

            fn to_core(self) -> Result<Settings, Error> {
                Error::UnknownValue.unless(self.reserved == 0)?;
                Ok(Settings {
                    method: match self.method {
                        NF_METHOD_AUTO => Method::Auto,
                        NF_METHOD_SWEEP => Method::Sweep,
                        NF_METHOD_FOUR_RAYS => Method::FourRays,
                        NF_METHOD_ONE_RAY => Method::OneRay,
                        _ => return Err(Error::UnknownValue),
                    },
                    below_minimum: match self.below_minimum {
                        NF_BELOW_MINIMUM_COME_CLOSER => BelowMinimum::ComeCloser,
                        NF_BELOW_MINIMUM_HOLD => BelowMinimum::Hold,
                        _ => return Err(Error::UnknownValue),
                    },
                    keep_eye_clear: switch(self.keep_eye_clear)?,
                    allow_smaller_near: switch(self.allow_smaller_near)?,
                    allow_step_aside: switch(self.allow_step_aside)?,
                    $($number: self.$number,)*
                })
            }
        }
    };
}

conversions!(
    max_queries,
    skin,
    min_distance,
    min_near,
    ray_padding,
    precision,
    hold_seconds,
    release_seconds,
    shoulder_seconds,
    look_ahead_seconds,
    occlusion_grace_seconds,
    occluder_width,
    glide_speed
);

pub(super) unsafe fn read_settings(settings: *const nf_settings) -> Result<Settings, Error> {
    // SAFETY: the caller vouches for the pointer, and the smallest size holds the units.
    let (foreign, units) = unsafe { (Foreign::new(settings)?, (&raw const (*settings).units_per_metre).read()) };
    let defaults = Settings::new(units)?;
    foreign.read(|| nf_settings::from_core(&defaults, units)).to_core()
}

/// Fills in the defaults. Pass sizeof(nf_settings), and 1 for metres or 100 for centimetres.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nf_settings_init(settings: *mut nf_settings, size: usize, units_per_metre: f64) -> nf_status {
    guard(|| {
        let out = unsafe { Foreign::with_size(settings, size) }?;
        out.initialise(nf_settings::from_core(&Settings::new(units_per_metre)?, units_per_metre));
        Ok(())
    })
}
