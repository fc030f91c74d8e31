//! One camera, and the calls that a game can make on it.

use nearface::ffi::*;
use nearface::{DQuat, DVec3};

use crate::foreign::Foreign;
use crate::host::Host;
use crate::input::Input;
use crate::level::Level;
use crate::{change, check};

pub struct Game<'a> {
    input: &'a Input<'a>,
    pub camera: *mut nf_camera,
    pub settings: nf_settings,
    pub request: nf_request,
    pub level: Level,
}

// SAFETY, throughout: every pointer leads to as many bytes as it claims, and no handle outlives its owner.
impl<'a> Game<'a> {
    pub fn new(input: &'a Input<'a>) -> Self {
        let (mut camera, mut settings) = (std::ptr::null_mut(), nf_settings::default());
        assert_eq!(unsafe { nf_camera_create(&mut camera) }, NF_OK);
        assert_eq!(unsafe { nf_settings_preset(&mut settings, u32::from(input.byte() % 4)) }, NF_OK);
        Self { input, camera, settings, request: change::plain_request(), level: Level::everyday(input) }
    }

    /// One solve or update, with structs of any size.
    pub fn place(&self) -> nf_status {
        let (input, host) = (self.input, self.host());
        let (settings, physics) = (Foreign::new(input, self.settings), Foreign::new(input, host.physics()));
        let (request, mut result) = (Foreign::new(input, self.request), Foreign::new(input, nf_result::default()));
        let (before, out) = (result.bytes().to_vec(), result.get_mut());
        let update =
            |dt| unsafe { nf_camera_update(self.camera, settings.get(), request.get(), physics.get(), dt, out) };
        let status = match input.byte() % 4 {
            0 => unsafe { nf_solve(settings.get(), request.get(), physics.get(), out) },
            1 => update(input.number()),
            _ => update(0.02),
        };
        if status != NF_OK {
            assert_eq!(before, result.bytes());
        } else if result.bytes().len() >= size_of::<nf_result>() {
            self.judge(&host, &request.over(nf_request::default()), &result.over(nf_result::default()));
        }
        status
    }

    /// A stretch of walking and turning, since sliding, rising, swapping and fading all take time.
    pub fn play(&mut self) -> nf_status {
        let input = self.input;
        let (step, turn) =
            (input.within(0.25) * DVec3::new(1.0, 0.1, 1.0), input.within(0.15) * DVec3::new(0.2, 1.0, 0.0));
        let (dt, frames, turn) = (f64::from(input.byte()) / 2000.0, input.byte() % 32, DQuat::from_scaled_axis(turn));
        if input.byte() % 4 == 3 {
            let across = DVec3::from(self.request.forward).cross(self.request.up.into()).normalize_or_zero();
            let hinge = DVec3::from(self.request.eye) - DVec3::from(self.request.shoulder);
            [self.request.shoulder, self.request.eye] = [across * 0.6, hinge + across * 0.6].map(nf_vec3::from);
        }
        for _ in 0..frames {
            let request = &mut self.request;
            let (target, eye) = (DVec3::from(request.target), DVec3::from(request.eye));
            [request.target, request.eye] = [target + step, target + step + turn * (eye - target)].map(nf_vec3::from);
            for vector in [&mut request.forward, &mut request.shoulder] {
                *vector = (turn * DVec3::from(*vector)).into();
            }
            let (host, mut result) = (self.host(), nf_result::default());
            result.size = size_of::<nf_result>() as u32;
            match unsafe {
                nf_camera_update(self.camera, &self.settings, &self.request, &host.physics(), dt, &mut result)
            } {
                NF_OK => self.judge(&host, &self.request, &result),
                status => return status,
            }
        }
        NF_OK
    }

    pub fn draw(&self) -> nf_status {
        let (mut lines, mut count) = (vec![nf_line::default(); usize::from(self.input.byte()) * 4], 0);
        let status = unsafe { nf_camera_debug_lines(self.camera, lines.as_mut_ptr(), lines.len(), &mut count) };
        assert!(count <= NF_MAX_DEBUG_LINES as usize);
        assert!(lines[..count].iter().all(|line| (DVec3::from(line.from) + DVec3::from(line.to)).is_finite()));
        status
    }

    pub fn conform(&self) -> nf_status {
        let (host, mut text, mut faults) = (self.host(), vec![1; usize::from(self.input.byte())], 0);
        let units = self.input.number();
        let check = [nf_conformance_check, nf_conformance_check_with_triangle][usize::from(self.input.byte() % 2)];
        let status = unsafe { check(&host.physics(), units, &mut faults, text.as_mut_ptr(), text.len()) };
        assert!(status != NF_OK || text.is_empty() || text.contains(&0));
        status
    }

    fn host(&self) -> Host<'a> {
        Host::new(self.input, self.camera, &self.level)
    }

    fn judge(&self, host: &Host, request: &nf_request, result: &nf_result) {
        let describe =
            || format!("{result:?}\n{request:?}\n{:?}\n{:?}\n{:?}", self.settings, host.physics(), self.level.solid);
        assert!(
            result.queries == host.queries.get() && result.queries <= 64,
            "{} queries: {}",
            host.queries.get(),
            describe()
        );
        assert!(check::is_well_formed(result), "ill formed: {}", describe());
        assert!(check::turns_only_when_it_says_so(request, result), "turned with no note: {}", describe());
        if result.verdict == NF_CLEAR && !host.voided_the_promise.get() {
            assert!(!check::is_cut(request, result, &self.level.solid), "a clear face is cut: {}", describe());
        }
    }
}

impl Drop for Game<'_> {
    fn drop(&mut self) {
        assert_eq!(unsafe { nf_camera_destroy(self.camera) }, NF_OK);
    }
}
