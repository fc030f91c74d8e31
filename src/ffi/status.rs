//! Status codes and the version.

use super::c_types::c_char;
use crate::Error;

/// NF_OK or an NF_ERROR_ code. After an error, outputs and the camera are as they were.
/// When settings are refused, nf_settings_problem names the field.
pub type nf_status = i32;

/// The call worked.
pub const NF_OK: nf_status = 0;
/// A pointer is null or misaligned.
pub const NF_ERROR_NULL_POINTER: nf_status = 1;
/// A struct's size is too small, over 4096, or not a multiple of its alignment.
pub const NF_ERROR_STRUCT_SIZE: nf_status = 2;
/// An enumeration, switch, flag or reserved field holds an unknown value.
pub const NF_ERROR_UNKNOWN_VALUE: nf_status = 3;
/// The camera is in the middle of an update: this call came from a callback or a second thread.
pub const NF_ERROR_BUSY: nf_status = 4;
/// A fault in nearface itself was caught.
pub const NF_ERROR_INTERNAL: nf_status = 5;
/// A position, offset or velocity is not finite, or is beyond 1e15.
pub const NF_ERROR_POSITION: nf_status = 10;
/// Forward or up is zero or not finite, or they are parallel.
pub const NF_ERROR_ORIENTATION: nf_status = 11;
/// The lens has no area, or no usable near distance.
pub const NF_ERROR_LENS: nf_status = 12;
/// A field of view or an aspect ratio is out of range.
pub const NF_ERROR_FIELD_OF_VIEW: nf_status = 13;
/// Four corners do not lie in one plane square to forward.
pub const NF_ERROR_CORNERS: nf_status = 14;
/// The time step is negative or not finite.
pub const NF_ERROR_TIME_STEP: nf_status = 15;
/// The physics lacks a callback that the method needs.
pub const NF_ERROR_MISSING_QUERY: nf_status = 16;
/// The request's world_up is neither zero nor a usable direction.
pub const NF_ERROR_WORLD_UP: nf_status = 17;
/// The units in a metre are out of range.
pub const NF_ERROR_UNITS: nf_status = 20;
/// A length setting is negative or not finite.
pub const NF_ERROR_LENGTH_SETTING: nf_status = 21;
/// A setting that must be above 0 is not.
pub const NF_ERROR_POSITIVE_SETTING: nf_status = 22;
/// A setting in seconds is out of range.
pub const NF_ERROR_TIME_SETTING: nf_status = 23;
/// The query cap is out of range.
pub const NF_ERROR_QUERY_CAP: nf_status = 24;
/// A setting in degrees is out of range.
pub const NF_ERROR_ANGLE_SETTING: nf_status = 25;
/// No preset has this number.
pub const NF_ERROR_UNKNOWN_PRESET: nf_status = 26;
/// The request's body_offset is not finite, or is beyond 1e15.
pub const NF_ERROR_BODY_OFFSET: nf_status = 50;
/// The request's focus is not finite, or its focus_radius is negative or not finite.
pub const NF_ERROR_FOCUS: nf_status = 51;
/// The request's surface_point is not finite, or its surface_normal is neither zero nor a usable direction.
pub const NF_ERROR_SURFACE: nf_status = 52;
/// A triangle's index is past the end of its mesh's vertices.
pub const NF_ERROR_MESH_INDEX: nf_status = 30;
/// A mesh vertex is not finite, or is beyond 1e15.
pub const NF_ERROR_MESH_VERTEX: nf_status = 31;
/// The built-in world is past its size limit.
pub const NF_ERROR_WORLD_TOO_LARGE: nf_status = 32;
/// There is not enough memory to build the world.
pub const NF_ERROR_OUT_OF_MEMORY: nf_status = 33;
/// A shape or an instance has been removed, or never was.
pub const NF_ERROR_STALE_HANDLE: nf_status = 34;
/// An instance's transform is not finite, or is flat.
pub const NF_ERROR_TRANSFORM: nf_status = 35;
/// A shape's size is negative or not finite.
pub const NF_ERROR_SHAPE_SIZE: nf_status = 36;
/// A shape's counts, stride or index size do not fit together.
pub const NF_ERROR_SHAPE_LAYOUT: nf_status = 37;

/// This header's version: major * 1000000 + minor * 1000 + patch.
pub const NF_VERSION: u32 = 1_002_000;

/// The library's version, in the form of NF_VERSION. Never 0.
#[unsafe(no_mangle)]
pub extern "C" fn nf_version() -> u32 {
    NF_VERSION
}

/// A status in words. The text is static, and never null.
#[unsafe(no_mangle)]
pub extern "C" fn nf_status_message(status: nf_status) -> *const c_char {
    match Error::from_code(status) {
        Some(error) => error.message(),
        None if status == NF_OK => c"ok",
        None => c"unknown status",
    }
    .as_ptr()
}
