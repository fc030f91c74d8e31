//! The conformance check for adapters.

use super::boundary::{checked, fill, guard};
use super::c_types::c_char;
use super::physics::{Callbacks, nf_box, nf_physics, nf_vec3};
use super::status::nf_status;
use crate::Error;
use crate::conformance::{self, Report};

/// How many boxes nf_conformance_boxes writes.
pub const NF_CONFORMANCE_BOX_COUNT: u32 = 3;

/// A query failed, or gave a hit with no finite distance.
pub const NF_FAULT_FAILED: u32 = 1;
/// A query missed a box.
pub const NF_FAULT_MISSED: u32 = 2;
/// A query hit where there is nothing.
pub const NF_FAULT_FALSE_HIT: u32 = 4;
/// A fraction was given for a distance.
pub const NF_FAULT_FRACTION: u32 = 8;
/// Full and half extents, or diameter and radius, were mixed up.
pub const NF_FAULT_EXTENTS: u32 = 16;
/// The query box's rotation was ignored or misread.
pub const NF_FAULT_ROTATION: u32 = 32;
/// The contact point's distance was given for the distance travelled.
pub const NF_FAULT_CONTACT_POINT: u32 = 64;
/// A box or a sphere that starts in contact was not reported.
pub const NF_FAULT_START_OVERLAP: u32 = 128;
/// A farther hit was given for the nearest.
pub const NF_FAULT_NOT_NEAREST: u32 = 256;
/// A distance is wrong in some other way.
pub const NF_FAULT_DISTANCE: u32 = 512;
/// The corners of colliders, or of the query box, are rounded off.
pub const NF_FAULT_ROUNDED: u32 = 1024;
/// A mesh is seen from one side only.
pub const NF_FAULT_ONE_SIDED: u32 = 2048;

/// Writes NF_CONFORMANCE_BOX_COUNT unrotated boxes. Add them to an empty scene as solid colliders,
/// then call nf_conformance_check.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nf_conformance_boxes(boxes: *mut nf_box, units_per_metre: f64) -> nf_status {
    guard(|| {
        let scene: [nf_box; NF_CONFORMANCE_BOX_COUNT as usize] = conformance::boxes(units_per_metre)?.map(nf_box::from);
        unsafe { checked(boxes)?.cast().write(scene) };
        Ok(())
    })
}

/// Tries your callbacks against those boxes. NF_OK means that the check ran: they pass if it sets
/// faults, a set of NF_FAULT_ flags, to 0. It also writes a line of advice for each fault to text,
/// cut to capacity and zero-terminated. text may be null if capacity is 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nf_conformance_check(
    physics: *const nf_physics,
    units_per_metre: f64,
    faults: *mut u32,
    text: *mut c_char,
    capacity: usize,
) -> nf_status {
    unsafe { run(conformance::check, physics, units_per_metre, faults, text, capacity) }
}

/// Writes the three corners of a triangle. Add it to the scene that holds the boxes, as a mesh
/// collider made in the way that your levels are. Its winding does not matter.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nf_conformance_triangle(corners: *mut nf_vec3, units_per_metre: f64) -> nf_status {
    guard(|| {
        let triangle = conformance::triangle(units_per_metre)?.map(nf_vec3::from);
        unsafe { checked(corners)?.cast().write(triangle) };
        Ok(())
    })
}

/// Does all that nf_conformance_check does, and tries your callbacks against both sides of that
/// triangle. Use this one if your game has mesh colliders.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nf_conformance_check_with_triangle(
    physics: *const nf_physics,
    units_per_metre: f64,
    faults: *mut u32,
    text: *mut c_char,
    capacity: usize,
) -> nf_status {
    unsafe { run(conformance::check_with_triangle, physics, units_per_metre, faults, text, capacity) }
}

unsafe fn run(
    check: fn(&mut Callbacks, f64) -> Result<Report, Error>,
    physics: *const nf_physics,
    units_per_metre: f64,
    faults: *mut u32,
    text: *mut c_char,
    capacity: usize,
) -> nf_status {
    guard(|| unsafe {
        let faults = checked(faults)?;
        let report = check(&mut Callbacks::new(physics)?, units_per_metre)?;
        let advice = report.to_string();
        fill(text.cast::<u8>(), capacity, advice.bytes().take(capacity.saturating_sub(1)).chain([0]))?;
        faults.write(report.faults().bits());
        Ok(())
    })
}
