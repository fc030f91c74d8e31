//! The camera handle.

use std::cell::UnsafeCell;
use std::sync::atomic::{AtomicBool, Ordering};

use super::boundary::{checked, fill, guard};
use super::physics::{nf_physics, nf_vec3};
use super::request::nf_request;
use super::result::nf_result;
use super::settings::read_settings;
use super::settings_layout::nf_settings;
use super::solve::answer;
use super::status::nf_status;
use crate::{Camera, Error};

/// Adds time to nf_solve: easing, look-ahead, and letting thin things pass.
/// Use each camera from one thread at a time. Separate cameras share nothing.
pub struct nf_camera {
    busy: AtomicBool,
    camera: UnsafeCell<Camera>,
}

/// Frees a camera for the next call, on a panic too.
struct Turn<'a>(&'a AtomicBool);

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        self.0.store(false, Ordering::Release);
    }
}

unsafe fn exclusively(
    camera: *const nf_camera,
    work: impl FnOnce(&mut Camera) -> Result<(), Error>,
) -> Result<(), Error> {
    // SAFETY: the caller vouches for the handle.
    let handle = unsafe { checked(camera)?.as_ref() };
    Error::Busy.unless(!handle.busy.swap(true, Ordering::Acquire))?;
    let _turn = Turn(&handle.busy);
    // SAFETY: the busy flag keeps every other call out.
    work(unsafe { &mut *handle.camera.get() })
}

/// What a debug line shows. Later versions may add kinds.
pub type nf_line_kind = u32;
/// From the target to the shoulder, and on to the wanted eye.
pub const NF_LINE_BOOM: nf_line_kind = 0;
/// The near face where the camera was put.
pub const NF_LINE_FACE: nf_line_kind = 1;
/// The near face at the farthest place known to be clear.
pub const NF_LINE_LIMIT: nf_line_kind = 2;
/// A query that hit nothing.
pub const NF_LINE_QUERY_MISS: nf_line_kind = 3;
/// A query that hit. A cast is drawn up to its hit.
pub const NF_LINE_QUERY_HIT: nf_line_kind = 4;
/// A query that failed.
pub const NF_LINE_QUERY_FAILED: nf_line_kind = 5;
/// Where the camera is heading.
pub const NF_LINE_CHOICE: nf_line_kind = 6;

/// A buffer of this many lines holds all that an update draws.
pub const NF_MAX_DEBUG_LINES: u32 = 842;
const _: () = assert!(NF_MAX_DEBUG_LINES as usize == Camera::MOST_DEBUG_LINES);

/// A debug line in world space.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct nf_line {
    /// One end.
    pub from: nf_vec3,
    /// The other end.
    pub to: nf_vec3,
    /// What it shows.
    pub kind: nf_line_kind,
    /// 0.
    pub reserved: u32,
}

/// Makes a camera, whose first update goes straight to its place. No later call on it allocates.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nf_camera_create(camera: *mut *mut nf_camera) -> nf_status {
    guard(|| {
        let out = checked(camera)?;
        let handle = nf_camera { busy: AtomicBool::new(false), camera: UnsafeCell::new(Camera::new()) };
        unsafe { out.write(Box::into_raw(Box::new(handle))) };
        Ok(())
    })
}

/// Places the camera for a frame that comes dt seconds (0 or more) after the last. Call it once for
/// each frame drawn, with the pose that will be drawn. Never feed the result back into the request.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nf_camera_update(
    camera: *mut nf_camera,
    settings: *const nf_settings,
    request: *const nf_request,
    physics: *const nf_physics,
    dt: f64,
    result: *mut nf_result,
) -> nf_status {
    guard(|| unsafe {
        exclusively(camera, |camera| {
            answer(settings, request, physics, result, |settings, request, physics| {
                camera.update(settings, request, physics, dt)
            })
        })
    })
}

/// For a game that puts both a shoulder and shake into one offset, in the view's axes. Gives the part
/// that is the shoulder, and the rest is shake. Call it once a frame. Since 1.2.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nf_camera_split_offset(
    camera: *mut nf_camera,
    settings: *const nf_settings,
    offset: *const nf_vec3,
    dt: f64,
    shoulder: *mut nf_vec3,
) -> nf_status {
    guard(|| unsafe {
        exclusively(camera, |camera| {
            let (offset, shoulder) = (checked(offset)?.read().into(), checked(shoulder)?);
            shoulder.write(camera.split_offset(&read_settings(settings)?, offset, dt)?.into());
            Ok(())
        })
    })
}

/// Forgets the past, for a teleport or a cut. The next update goes straight to its place.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nf_camera_reset(camera: *mut nf_camera) -> nf_status {
    guard(|| unsafe {
        exclusively(camera, |camera| {
            camera.reset();
            Ok(())
        })
    })
}

/// Tells the camera that offset has been added to every position in the world.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nf_camera_shift_origin(camera: *mut nf_camera, offset: *const nf_vec3) -> nf_status {
    guard(|| unsafe { exclusively(camera, |camera| camera.shift_origin(checked(offset)?.read().into())) })
}

/// Draws the last update: the boom, the face, the limit and then each query. Writes at most capacity
/// lines, and sets count to how many it wrote.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nf_camera_debug_lines(
    camera: *const nf_camera,
    lines: *mut nf_line,
    capacity: usize,
    count: *mut usize,
) -> nf_status {
    guard(|| unsafe {
        exclusively(camera, |camera| {
            let count = checked(count)?;
            let drawn = camera.debug_lines().map(|line| nf_line {
                from: line.from.into(),
                to: line.to.into(),
                kind: line.kind as nf_line_kind,
                reserved: 0,
            });
            count.write(fill(lines, capacity, drawn)?);
            Ok(())
        })
    })
}

/// Frees a camera. Like free, it accepts null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nf_camera_destroy(camera: *mut nf_camera) -> nf_status {
    guard(|| {
        if !camera.is_null() {
            unsafe {
                exclusively(camera, |_| Ok(()))?;
                drop(Box::from_raw(camera));
            }
        }
        Ok(())
    })
}
