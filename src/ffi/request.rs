//! Where the game wants its camera.

use std::mem::offset_of;

use super::boundary::{Foreign, Growable, array, guard, switch};
use super::lens::{nf_lens, store};
use super::physics::nf_vec3;
use super::status::nf_status;
use crate::{Error, Request};

/// Which shoulder the camera must use.
pub type nf_side_lock = u32;
/// The camera chooses, if swap_shoulders is on.
pub const NF_SIDE_LOCK_NONE: nf_side_lock = 0;
/// Stay on the present side, as while aiming.
pub const NF_SIDE_LOCK_IN_USE: nf_side_lock = 1;
/// Use the side that the request gives.
pub const NF_SIDE_LOCK_OWN: nf_side_lock = 2;
/// Use the opposite side.
pub const NF_SIDE_LOCK_OTHER: nf_side_lock = 3;

/// Where the game wants its camera on one frame. All vectors are in world space.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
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
    /// An offset for shake, recoil or a rig's own lag. It is not part of eye, but added on top. It is
    /// swept, and never eased. Default 0, 0, 0. This field and those below are here since 1.1.
    pub shake: nf_vec3,
    /// The velocity, in units a second, of the lift or train that the target rides. It is optional help
    /// for look-ahead. Default 0, 0, 0.
    pub carrier_velocity: nf_vec3,
    /// The vertical for slide, rise and the body, of any length. The default, 0, 0, 0, means up: set it
    /// if up tilts with the camera.
    pub world_up: nf_vec3,
    /// Default NF_SIDE_LOCK_NONE.
    pub side_lock: nf_side_lock,
    /// 0.
    pub reserved: u32,
    /// From the target to a point inside the character's own collider. The boom starts from there, as far
    /// toward the target as is free, so a head that leans into a wall never takes the camera through it.
    /// Default 0, 0, 0. This field and those below are here since 1.2.
    pub body_offset: nf_vec3,
    /// A second thing to keep in the picture, such as a locked-on enemy. While the wanted view shows it,
    /// slide, rise, dip and swap keep it in view. There is none if this and its radius are both zero.
    pub focus: nf_vec3,
    /// The size of the focus, in units. Default 0.
    pub focus_radius: f64,
    /// A point on a plane, such as water, that the face never cuts.
    pub surface_point: nf_vec3,
    /// The side of that plane on which the face stays, of any length. The camera meets the plane by moving
    /// along this, and keeps its distance. The default, 0, 0, 0, means that there is no plane.
    pub surface_normal: nf_vec3,
}

// SAFETY: plain numbers, with the `u32` fields in pairs.
unsafe impl Growable for nf_request {
    const SMALLEST: usize = offset_of!(Self, shoulder);
}

impl nf_request {
    pub(super) fn to_core(self) -> Result<Request, Error> {
        Error::UnknownValue.unless(self.reserved == 0)?;
        Ok(Request {
            target: self.target.into(),
            eye: self.eye.into(),
            forward: self.forward.into(),
            up: self.up.into(),
            shoulder: self.shoulder.into(),
            lens: self.lens.to_core()?,
            left_handed: switch(self.left_handed)?,
            shake: self.shake.into(),
            carrier_velocity: self.carrier_velocity.into(),
            world_up: self.world_up.into(),
            side_lock: self.side_lock.try_into()?,
            body_offset: self.body_offset.into(),
            focus: self.focus.into(),
            focus_radius: self.focus_radius,
            surface_point: self.surface_point.into(),
            surface_normal: self.surface_normal.into(),
        })
    }
}

/// Sets the size, and zeroes the rest. Pass sizeof(nf_request).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nf_request_init(request: *mut nf_request, size: usize) -> nf_status {
    guard(|| unsafe { Foreign::with_size(request, size) }.map(|out| out.initialise(nf_request::default())))
}

/// A lens from the four world-space corners of the near face, in any order, as they are at the
/// request's wanted eye. Only the request's eye, forward, up and left_handed are used, and lens may
/// be the request's own. orthographic is 0 or 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nf_lens_from_corners(
    lens: *mut nf_lens,
    request: *const nf_request,
    corners: *const nf_vec3,
    orthographic: u32,
) -> nf_status {
    unsafe {
        store(lens, || {
            let nf_request { eye, forward, up, left_handed, .. } = Foreign::new(request)?.read(nf_request::default);
            let pose = nf_request { eye, forward, up, left_handed, ..nf_request::default() };
            let corners = array(corners, 4)?;
            pose.to_core()?.lens_from_corners(std::array::from_fn(|i| corners[i].into()), switch(orthographic)?)
        })
    }
}
