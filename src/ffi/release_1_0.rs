//! The Rust names of the 1.0 C interface. Rust programs build these structs field by field, so they can
//! never grow. To the library they are the structs of an older header.

use std::ffi::{c_char, c_void};
use std::ptr;

use super::current;
pub use super::current::{
    NF_APPROXIMATE, NF_BELOW_MINIMUM_COME_CLOSER, NF_BELOW_MINIMUM_HOLD, NF_CLEAR, NF_CONFORMANCE_BOX_COUNT,
    NF_ERROR_BUSY, NF_ERROR_CORNERS, NF_ERROR_FIELD_OF_VIEW, NF_ERROR_INTERNAL, NF_ERROR_LENGTH_SETTING, NF_ERROR_LENS,
    NF_ERROR_MESH_INDEX, NF_ERROR_MESH_VERTEX, NF_ERROR_MISSING_QUERY, NF_ERROR_NULL_POINTER, NF_ERROR_ORIENTATION,
    NF_ERROR_POSITION, NF_ERROR_POSITIVE_SETTING, NF_ERROR_QUERY_CAP, NF_ERROR_STRUCT_SIZE, NF_ERROR_TIME_SETTING,
    NF_ERROR_TIME_STEP, NF_ERROR_UNITS, NF_ERROR_UNKNOWN_VALUE, NF_ERROR_WORLD_TOO_LARGE, NF_FAULT_CONTACT_POINT,
    NF_FAULT_DISTANCE, NF_FAULT_EXTENTS, NF_FAULT_FAILED, NF_FAULT_FALSE_HIT, NF_FAULT_FRACTION, NF_FAULT_MISSED,
    NF_FAULT_NOT_NEAREST, NF_FAULT_ROTATION, NF_FAULT_START_OVERLAP, NF_HIT, NF_LINE_BOOM, NF_LINE_FACE, NF_LINE_LIMIT,
    NF_LINE_QUERY_FAILED, NF_LINE_QUERY_HIT, NF_LINE_QUERY_MISS, NF_MAX_DEBUG_LINES, NF_METHOD_AUTO,
    NF_METHOD_FOUR_RAYS, NF_METHOD_ONE_RAY, NF_METHOD_SWEEP, NF_MISS, NF_NO_CLEAR_PLACE, NF_NOTE_BELOW_MINIMUM,
    NF_NOTE_BLOCKED, NF_NOTE_HELD_AT_MINIMUM, NF_NOTE_OCCLUDED, NF_NOTE_OUT_OF_QUERIES, NF_NOTE_QUERY_FAILED,
    NF_NOTE_SHOULDER_BLOCKED, NF_NOTE_SMALLER_NEAR, NF_NOTE_STEPPED_ASIDE, NF_NOTE_TIGHT_START, NF_OK,
    NF_PHYSICS_EXACT_CAST, NF_PHYSICS_EXACT_OVERLAP, NF_PHYSICS_FINE_CAST, NF_QUERY_FAILED, NF_VERSION, nf_answer,
    nf_below_minimum, nf_box, nf_box_cast, nf_camera, nf_camera_create, nf_camera_debug_lines, nf_camera_destroy,
    nf_camera_reset, nf_camera_shift_origin, nf_cast_box_fn, nf_cast_ray_fn, nf_conformance_boxes, nf_hit, nf_lens,
    nf_lens_horizontal_fov, nf_lens_off_axis, nf_lens_orthographic, nf_lens_vertical_fov, nf_line, nf_line_kind,
    nf_method, nf_overlap_box_fn, nf_quat, nf_ray, nf_status, nf_status_message, nf_vec3, nf_verdict, nf_version,
};
#[cfg(feature = "world")]
pub use super::current::{nf_mesh, nf_world, nf_world_create, nf_world_destroy};
use crate::Placement;

/// The 1.0 part of [`current::nf_settings`].
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub struct nf_settings {
    pub size: u32,
    pub method: nf_method,
    pub units_per_metre: f64,
    pub below_minimum: nf_below_minimum,
    pub keep_eye_clear: u32,
    pub allow_smaller_near: u32,
    pub allow_step_aside: u32,
    pub max_queries: u32,
    pub reserved: u32,
    pub skin: f64,
    pub min_distance: f64,
    pub min_near: f64,
    pub ray_padding: f64,
    pub precision: f64,
    pub hold_seconds: f64,
    pub release_seconds: f64,
    pub shoulder_seconds: f64,
    pub look_ahead_seconds: f64,
    pub occlusion_grace_seconds: f64,
    pub occluder_width: f64,
    pub glide_speed: f64,
}

/// The 1.0 part of [`current::nf_request`].
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[allow(missing_docs)]
pub struct nf_request {
    pub size: u32,
    pub left_handed: u32,
    pub target: nf_vec3,
    pub eye: nf_vec3,
    pub forward: nf_vec3,
    pub up: nf_vec3,
    pub lens: nf_lens,
    pub shoulder: nf_vec3,
}

/// The 1.0 part of [`current::nf_result`].
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[allow(missing_docs)]
pub struct nf_result {
    pub size: u32,
    pub verdict: nf_verdict,
    pub eye: nf_vec3,
    pub near_distance: f64,
    pub distance: f64,
    pub shoulder: nf_vec3,
    pub fade: f64,
    pub blocker: u64,
    pub occluder: u64,
    pub notes: u32,
    pub queries: u32,
}

impl From<Placement> for nf_result {
    fn from(placement: Placement) -> Self {
        let whole = current::nf_result::from(placement);
        // SAFETY: the current struct begins with the fields of this one.
        Self { size: size_of::<Self>() as u32, ..unsafe { (&raw const whole).cast::<Self>().read() } }
    }
}

/// The 1.0 part of [`current::nf_physics`].
#[repr(C)]
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct nf_physics {
    pub size: u32,
    pub flags: u32,
    pub user: *mut c_void,
    pub cast_ray: nf_cast_ray_fn,
    pub cast_box: nf_cast_box_fn,
    pub overlap_box: nf_overlap_box_fn,
}

impl Default for nf_physics {
    fn default() -> Self {
        Self {
            size: size_of::<Self>() as u32,
            flags: 0,
            user: ptr::null_mut(),
            cast_ray: None,
            cast_box: None,
            overlap_box: None,
        }
    }
}

macro_rules! forward {
    ($($(#[$condition:meta])* $name:ident($($argument:ident: $type:ty),*);)*) => {$(
        $(#[$condition])*
        #[doc = concat!("[`current::", stringify!($name), "`] with the 1.0 structs.")]
        pub unsafe extern "C" fn $name($($argument: $type),*) -> nf_status {
            unsafe { current::$name($($argument as _),*) }
        }
    )*};
}

forward! {
    nf_camera_update(camera: *mut nf_camera, settings: *const nf_settings, request: *const nf_request, physics: *const nf_physics, dt: f64, result: *mut nf_result);
    nf_conformance_check(physics: *const nf_physics, units_per_metre: f64, faults: *mut u32, text: *mut c_char, capacity: usize);
    nf_lens_from_corners(lens: *mut nf_lens, request: *const nf_request, corners: *const nf_vec3, orthographic: u32);
    nf_physics_init(physics: *mut nf_physics, size: usize);
    nf_settings_init(settings: *mut nf_settings, size: usize, units_per_metre: f64);
    nf_request_init(request: *mut nf_request, size: usize);
    nf_result_init(result: *mut nf_result, size: usize);
    nf_solve(settings: *const nf_settings, request: *const nf_request, physics: *const nf_physics, result: *mut nf_result);
    #[cfg(feature = "world")]
    nf_world_physics(world: *const nf_world, physics: *mut nf_physics, size: usize);
}
