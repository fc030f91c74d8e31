//! What the editor's scene dock warns of.

use godot::classes::Engine;
use godot::prelude::*;
use nearface::Method;

use super::NearfaceArm3D;

/// In metres. Values above this are usually left over from a `SpringArm3D`.
const LARGE_MARGIN: f64 = 0.1;

impl NearfaceArm3D {
    pub(super) fn warnings(&self) -> impl Iterator<Item = &'static str> {
        let cameras = self.base().find_children_ex("*").type_("Camera3D").owned(false).done();
        let checks = [
            (
                self.auto_update
                    && cameras.is_empty()
                    && self.camera_id.is_none()
                    && self.settings.method != Method::OneRay,
                "This arm has no Camera3D below it. Unless a script keeps the viewport's camera at its end, it will \
                 cast only one ray.\nAdd a Camera3D child, set Placed Camera, or turn Auto Update off and call place_camera().",
            ),
            (self.collision_mask == 0, "The collision mask is empty, so nothing stops the camera."),
            (
                self.settings.skin > LARGE_MARGIN,
                "The margin is kept on every side of the camera, so one this large costs much distance near walls.\n\
                 SpringArm3D ignores it when it has a camera. Reset it to its default.",
            ),
        ];
        checks.into_iter().filter_map(|(applies, warning)| applies.then_some(warning))
    }

    pub(super) fn refresh_warnings(&mut self) {
        if Engine::singleton().is_editor_hint() {
            self.base_mut().update_configuration_warnings();
        }
    }
}
