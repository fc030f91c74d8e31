//! Requests, results, and the one-frame solve.

use std::mem::offset_of;

use super::boundary::{Foreign, Growable, guard, switch};
use super::lens::nf_lens;
use super::physics::{Callbacks, nf_physics, nf_vec3};
use super::settings::{nf_settings, read_settings};
use super::status::nf_status;
use crate::{Error, Placement, Request, Settings};

/// Where the game wants its camera on one frame. All vectors are in world space.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct nf_request {
    /// sizeof(nf_request).
    pub size: u32,
    /// 1 if right is up cross forward (Unity, Unreal), 0 if it is forward cross up. Only off-axis
    /// lenses care. Default 0.
    pub left_handed: u32,
    /// The point followed, such as the character's head. It should be in open space.
    pub target: nf_vec3,
    /// Where the eye would be with nothing in the way, shoulder offset included.
    pub eye: nf_vec3,
    /// The way the camera looks, of any length. It need not point at the target.
    pub forward: nf_vec3,
    /// Roughly the top of the screen, of any length, not parallel to forward.
    pub up: nf_vec3,
    /// The near face. It may change on every frame.
    pub lens: nf_lens,
    /// From the target to where the boom is hinged, in units. It is swept too. Default 0, 0, 0.
    pub shoulder: nf_vec3,
}

// SAFETY: plain numbers, with the `u32` fields in pairs.
unsafe impl Growable for nf_request {
    const SMALLEST: usize = offset_of!(Self, shoulder);
}

impl nf_request {
    pub(super) fn to_core(self) -> Result<Request, Error> {
        Ok(Request {
            target: self.target.into(),
            eye: self.eye.into(),
            forward: self.forward.into(),
            up: self.up.into(),
            shoulder: self.shoulder.into(),
            lens: self.lens.to_core()?,
            left_handed: switch(self.left_handed)?,
        })
    }
}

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

/// Where the camera goes. Its orientation is never changed. Set size before the call.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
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
    /// What is passing between the camera and the target, or 0. Only a camera sets it.
    pub occluder: u64,
    /// NF_NOTE_ flags: what was met and what was adapted. Later versions may add flags.
    pub notes: u32,
    /// How many queries were made.
    pub queries: u32,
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
        }
    }
}

/// Sets the size, and zeroes the rest. Pass sizeof(nf_request).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nf_request_init(request: *mut nf_request, size: usize) -> nf_status {
    guard(|| unsafe { Foreign::with_size(request, size) }.map(|out| out.initialise(nf_request::default())))
}

/// Sets the size, and zeroes the rest. Pass sizeof(nf_result).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nf_result_init(result: *mut nf_result, size: usize) -> nf_status {
    guard(|| unsafe { Foreign::with_size(result, size) }.map(|out| out.initialise(nf_result::default())))
}

/// Copies the inputs before `place` runs any callback, and writes the result only on success.
pub(super) unsafe fn answer(
    settings: *const nf_settings,
    request: *const nf_request,
    physics: *const nf_physics,
    result: *mut nf_result,
    place: impl FnOnce(&Settings, &Request, &mut Callbacks) -> Result<Placement, Error>,
) -> Result<(), Error> {
    // SAFETY: the caller vouches for the pointers.
    let (settings, request, mut physics, result) =
        unsafe { (read_settings(settings)?, Foreign::new(request)?, Callbacks::new(physics)?, Foreign::new(result)?) };
    let request = request.read(nf_request::default).to_core()?;
    result.write(place(&settings, &request, &mut physics)?.into());
    Ok(())
}

/// Places the camera for one frame, as far out as the promise allows. It remembers nothing, so the
/// result jumps when obstacles do: for a camera that the player sees, use nf_camera_update.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nf_solve(
    settings: *const nf_settings,
    request: *const nf_request,
    physics: *const nf_physics,
    result: *mut nf_result,
) -> nf_status {
    guard(|| unsafe {
        answer(settings, request, physics, result, |settings, request, physics| {
            crate::solve::solve_in(settings, request, physics)
        })
    })
}
