//! Where the camera goes, and why.

use std::array;
use std::mem::offset_of;

use super::boundary::{Foreign, Growable, guard};
use super::physics::nf_vec3;
use super::status::nf_status;
use crate::{Occluder, Occluders, Placement};

/// What a result promises.
pub type nf_verdict = u32;
/// No promise. The notes say why: TIGHT_START, HELD_AT_MINIMUM, QUERY_FAILED or OUT_OF_QUERIES.
/// The eye is still finite, and the least bad place known.
pub const NF_NO_CLEAR_PLACE: nf_verdict = 0;
/// The near face touches nothing, and got there from the target without passing through anything.
pub const NF_CLEAR: nf_verdict = 1;
/// A ray method found this place, and may have missed something.
pub const NF_APPROXIMATE: nf_verdict = 2;

/// Something limits the boom. The blocker names it.
pub const NF_NOTE_BLOCKED: u32 = 1;
/// Something limits the shoulder offset.
pub const NF_NOTE_SHOULDER_BLOCKED: u32 = 2;
/// The face did not fit at the target.
pub const NF_NOTE_TIGHT_START: u32 = 4;
/// The near distance is smaller than was asked for.
pub const NF_NOTE_SMALLER_NEAR: u32 = 8;
/// The camera left the boom to get away from a wall.
pub const NF_NOTE_STEPPED_ASIDE: u32 = 16;
/// The camera is nearer than the minimum distance.
pub const NF_NOTE_BELOW_MINIMUM: u32 = 32;
/// The minimum distance was held although a wall is nearer.
pub const NF_NOTE_HELD_AT_MINIMUM: u32 = 64;
/// Something stands between the camera and the target. The occluder names it.
pub const NF_NOTE_OCCLUDED: u32 = 128;
/// A query failed or gave an unusable answer.
pub const NF_NOTE_QUERY_FAILED: u32 = 256;
/// The query cap was reached, so the camera may be nearer than it must be.
pub const NF_NOTE_OUT_OF_QUERIES: u32 = 512;
/// The target is on or in a surface, so the boom starts from the nearest free place.
pub const NF_NOTE_START_MOVED: u32 = 1024;
/// The camera has slid or risen, so its forward and up are not the request's.
pub const NF_NOTE_TURNED: u32 = 2048;
/// The camera has moved along the surface's normal, to stay on its side.
pub const NF_NOTE_AT_SURFACE: u32 = 4096;

/// The most see-through colliders that a result lists.
pub const NF_MAX_OCCLUDERS: usize = 8;
const _: () = assert!(NF_MAX_OCCLUDERS == Occluders::CAPACITY);

/// A see-through collider that hides the character or cuts the near face, or did a moment ago.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct nf_occluder {
    /// Your name for it.
    pub collider: u64,
    /// How much to fade it. It eases from 0 (solid) to 1, and is listed until it is back at 0.
    pub fade: f64,
}

impl From<Occluder> for nf_occluder {
    fn from(Occluder { collider, fade }: Occluder) -> Self {
        Self { collider, fade }
    }
}

/// Where the camera goes. Set size before the call.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct nf_result {
    /// sizeof(nf_result).
    pub size: u32,
    /// What is promised.
    pub verdict: nf_verdict,
    /// Where to put the eye.
    pub eye: nf_vec3,
    /// The near distance to draw with, at most the request's. The promise holds only if it is used.
    /// The field of view stays the same, so scale an off-axis lens's edges with it.
    pub near_distance: f64,
    /// The eye's distance along the boom, in units.
    pub distance: f64,
    /// The shoulder offset that was used.
    pub shoulder: nf_vec3,
    /// How much to fade the character: 0 at the minimum distance, 1 with the face at the target.
    pub fade: f64,
    /// What limits the boom, or else the shoulder, or 0.
    pub blocker: u64,
    /// The solid thing that is passing between the camera and the target, or 0. Only a camera sets it.
    pub occluder: u64,
    /// NF_NOTE_ flags: what was met and what was adapted. Later versions may add flags.
    pub notes: u32,
    /// How many queries were made.
    pub queries: u32,
    /// The way to look, as a unit vector. It is the request's unless NF_NOTE_TURNED is set.
    /// This field and those below are here since 1.1.
    pub forward: nf_vec3,
    /// The top of the screen, as a unit vector square to forward.
    pub up: nf_vec3,
    /// 1 if the other shoulder is in use, else 0.
    pub swapped: u32,
    /// How many of the occluders are in use. Only a camera lists any.
    pub occluder_count: u32,
    /// The see-through colliders to fade. Those past the count are zero.
    pub occluders: [nf_occluder; NF_MAX_OCCLUDERS],
    /// Where a crosshair's ray starts: on the view's axis, level with the character. Cast it along
    /// forward, and it never hits what is behind the character. Since 1.2.
    pub aim_origin: nf_vec3,
    /// The last solid occluder, with an eased fade, for games that fade it too. It is named until its
    /// fade is back at 0. Only a camera sets it. Since 1.2.
    pub passing: nf_occluder,
}

// SAFETY: plain numbers, with the `u32` fields in pairs.
unsafe impl Growable for nf_result {
    const SMALLEST: usize = offset_of!(Self, distance);
}

impl From<Placement> for nf_result {
    fn from(placement: Placement) -> Self {
        Self {
            size: size_of::<Self>() as u32,
            verdict: placement.verdict as nf_verdict,
            eye: placement.eye.into(),
            near_distance: placement.near,
            distance: placement.distance,
            shoulder: placement.shoulder.into(),
            fade: placement.fade,
            blocker: placement.blocker,
            occluder: placement.occluder,
            notes: placement.notes.bits(),
            queries: placement.queries,
            forward: placement.forward.into(),
            up: placement.up.into(),
            swapped: placement.swapped.into(),
            occluder_count: placement.occluders.len() as u32,
            occluders: array::from_fn(|index| placement.occluders.get(index).copied().unwrap_or_default().into()),
            aim_origin: placement.aim_origin.into(),
            passing: placement.passing.into(),
        }
    }
}

/// Sets the size, and zeroes the rest. Pass sizeof(nf_result).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nf_result_init(result: *mut nf_result, size: usize) -> nf_status {
    guard(|| unsafe { Foreign::with_size(result, size) }.map(|out| out.initialise(nf_result::default())))
}
