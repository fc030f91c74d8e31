//! The one-frame solve.

use std::mem::offset_of;

use super::boundary::{Foreign, guard};
use super::physics::{Callbacks, nf_physics};
use super::request::nf_request;
use super::result::nf_result;
use super::settings::read_settings;
use super::settings_layout::nf_settings;
use super::status::nf_status;
use crate::{Error, Placement, Request, Settings};

/// Copies the inputs before `place` runs any callback, and writes the result only on success.
pub(super) unsafe fn answer(
    settings: *const nf_settings,
    request: *const nf_request,
    physics: *const nf_physics,
    result: *mut nf_result,
    place: impl FnOnce(&Settings, &Request, &mut Callbacks) -> Result<Placement, Error>,
) -> Result<(), Error> {
    // SAFETY: the caller vouches for the pointers.
    let (mut settings, request, mut physics, result) =
        unsafe { (read_settings(settings)?, Foreign::new(request)?, Callbacks::new(physics)?, Foreign::new(result)?) };
    let request = request.read(nf_request::default).to_core()?;
    if !result.holds(offset_of!(nf_result, swapped)) {
        // This caller cannot read forward and up, so it would draw a face that was never proved.
        settings.check()?;
        (settings.max_slide_degrees, settings.max_rise_degrees, settings.max_dip_degrees) = (0.0, 0.0, 0.0);
    }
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
