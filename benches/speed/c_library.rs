//! A build of nearface, loaded as a shared library, with a camera and a built-in world of its own.

use std::ffi::c_void;
use std::path::Path;
use std::ptr::null_mut;

use anyhow::{Context, Result, ensure};
use libloading::Library;
use nearface::ffi::*;
use nearface::{Lens, Request};
use playtest::Level;

type Handle = *mut c_void;

/// The library, its camera and its world stay until the benchmark ends. An earlier release reads only the first
/// bytes of today's structs.
pub struct CLibrary {
    library: &'static Library,
    reset: unsafe extern "C" fn(Handle) -> nf_status,
    update: unsafe extern "C" fn(Handle, &nf_settings, &nf_request, &nf_physics, f64, &mut nf_result) -> nf_status,
    camera: Handle,
    settings: nf_settings,
    physics: nf_physics,
    frames: Vec<(f64, nf_request)>,
    result: nf_result,
}

impl CLibrary {
    pub fn load(path: &Path, level: &Level, frames: &[(f64, Request)]) -> Result<Self> {
        let mesh = nf_mesh {
            vertices: level.vertices.as_ptr().cast(),
            vertex_count: level.vertices.len(),
            indices: level.triangles.as_ptr().cast(),
            triangle_count: level.triangles.len(),
            collider: 1,
        };
        // SAFETY: the signatures are the header's, and all zeroes is a value of each C struct.
        unsafe {
            let library = Library::new(path).with_context(|| format!("cannot load {}", path.display()))?;
            let library = &*Box::leak(Box::new(library));
            let init: unsafe extern "C" fn(&mut nf_settings, usize, f64) -> nf_status =
                *library.get("nf_settings_init")?;
            let create_camera: unsafe extern "C" fn(&mut Handle) -> nf_status = *library.get("nf_camera_create")?;
            let create_world: unsafe extern "C" fn(&mut Handle, &nf_mesh, usize) -> nf_status =
                *library.get("nf_world_create")?;
            let connect: unsafe extern "C" fn(Handle, &mut nf_physics, usize) -> nf_status =
                *library.get("nf_world_physics")?;

            let (mut camera, mut world) = (null_mut(), null_mut());
            let (mut settings, mut physics, mut result): (_, _, nf_result) = std::mem::zeroed();
            let statuses = [
                init(&mut settings, size_of::<nf_settings>(), 1.0),
                create_camera(&mut camera),
                create_world(&mut world, &mesh, 1),
                connect(world, &mut physics, size_of::<nf_physics>()),
            ];
            ensure!(statuses == [NF_OK; 4], "{} refused its set-up: {statuses:?}", path.display());
            result.size = size_of::<nf_result>() as u32;
            let frames = frames.iter().map(|(dt, request)| (*dt, to_c(request))).collect();
            let (reset, update) = (*library.get("nf_camera_reset")?, *library.get("nf_camera_update")?);
            Ok(Self { library, reset, update, camera, settings, physics, frames, result })
        }
    }

    pub fn use_preset(&mut self, preset: u32) -> Result<()> {
        // SAFETY: the signature is the header's.
        let status = unsafe {
            let apply: unsafe extern "C" fn(&mut nf_settings, u32) -> nf_status =
                *self.library.get("nf_settings_preset")?;
            apply(&mut self.settings, preset)
        };
        ensure!(status == NF_OK, "preset {preset} was refused");
        Ok(())
    }

    /// Returns how many queries the frame took.
    pub fn update(&mut self, index: usize) -> u32 {
        let (dt, request) = &self.frames[index];
        // SAFETY: the camera and the world are alive, and each struct holds its size.
        let status = unsafe {
            if *dt == 0.0 || index == 0 {
                (self.reset)(self.camera);
            }
            (self.update)(self.camera, &self.settings, request, &self.physics, *dt, &mut self.result)
        };
        assert_eq!(status, NF_OK, "request {} was refused", index + 1);
        self.result.queries
    }
}

pub fn to_c(request: &Request) -> nf_request {
    let Lens { left, right, bottom, top, near, .. } = request.lens;
    // SAFETY: all zeroes is a request's default.
    let mut c: nf_request = unsafe { std::mem::zeroed() };
    c.size = size_of::<nf_request>() as u32;
    [c.target, c.eye, c.forward, c.up, c.shoulder] =
        [request.target, request.eye, request.forward, request.up, request.shoulder].map(Into::into);
    c.lens = nf_lens { left, right, bottom, top, near_distance: near, ..Default::default() };
    c
}
