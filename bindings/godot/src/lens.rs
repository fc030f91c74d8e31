//! Reads a `Camera3D`'s lens, and borrows its near plane while a smaller one is needed.

use godot::classes::Camera3D;
use godot::classes::camera_3d::{KeepAspect, ProjectionType};
use godot::prelude::*;
use nearface::{Error, Lens};

/// The properties that a smaller near distance changes. Only a frustum's size and offset scale with it.
#[derive(Clone, Copy, PartialEq)]
struct NearPlane {
    near: real,
    size: real,
    offset: Vector2,
}

impl NearPlane {
    fn of(camera: &Gd<Camera3D>) -> Self {
        Self { near: camera.get_near(), size: camera.get_size(), offset: camera.get_frustum_offset() }
    }

    fn apply(self, camera: &mut Gd<Camera3D>) {
        if Self::of(camera) != self {
            camera.set_near(self.near);
            camera.set_size(self.size);
            camera.set_frustum_offset(self.offset);
        }
    }
}

struct Loan {
    camera: Gd<Camera3D>,
    own: NearPlane,
    applied: NearPlane,
}

impl Loan {
    /// Whatever is no longer as the arm left it, the game has set.
    fn own_now(&self) -> NearPlane {
        let (now, own, applied) = (NearPlane::of(&self.camera), self.own, self.applied);
        NearPlane {
            near: if now.near == applied.near { own.near } else { now.near },
            size: if now.size == applied.size { own.size } else { now.size },
            offset: if now.offset == applied.offset { own.offset } else { now.offset },
        }
    }
}

/// Remembers the game's own near plane for as long as a smaller one stands in for it.
#[derive(Default)]
pub struct LensKeeper {
    loan: Option<Loan>,
}

impl LensKeeper {
    /// The lens that the game asked for.
    pub fn read(&mut self, camera: &Gd<Camera3D>, screen: Vector2) -> Result<Lens, Error> {
        let own = self.own_plane(camera);
        let aspect = f64::from(screen.x) / f64::from(screen.y);
        let keeps_width = camera.get_keep_aspect_mode() == KeepAspect::WIDTH;
        let near = f64::from(own.near);
        let height = f64::from(own.size) / if keeps_width { aspect } else { 1.0 };
        // Not get_camera_projection(): for a frustum it ignores keep_aspect, which the renderer obeys.
        match camera.get_projection() {
            ProjectionType::ORTHOGONAL => Lens::orthographic(height, aspect, near),
            ProjectionType::FRUSTUM => {
                let (x, y) = (f64::from(own.offset.x), f64::from(own.offset.y));
                let (across, up) = (height * aspect / 2.0, height / 2.0);
                Lens::off_axis(x - across, x + across, y - up, y + up, near)
            }
            _ if keeps_width => Lens::horizontal_fov(f64::from(camera.get_fov()).to_radians(), aspect, near),
            _ => Lens::vertical_fov(f64::from(camera.get_fov()).to_radians(), aspect, near),
        }
    }

    /// Draws the same picture with this near distance.
    pub fn draw_with(&mut self, camera: &mut Gd<Camera3D>, near: real) {
        if self.loan.is_none() && camera.get_near() == near {
            return;
        }
        let own = self.own_plane(camera);
        let scale = if camera.get_projection() == ProjectionType::FRUSTUM { near / own.near } else { 1.0 };
        let applied = NearPlane { near, size: own.size * scale, offset: own.offset * scale };
        applied.apply(camera);
        self.loan = (applied != own).then(|| Loan { camera: camera.clone(), own, applied });
    }

    pub fn give_back(&mut self) {
        if let Some(mut loan) = self.loan.take()
            && loan.camera.is_instance_valid()
        {
            loan.own_now().apply(&mut loan.camera);
        }
    }

    fn own_plane(&mut self, camera: &Gd<Camera3D>) -> NearPlane {
        match &self.loan {
            Some(loan) if loan.camera.instance_id_unchecked() == camera.instance_id_unchecked() => loan.own_now(),
            _ => {
                self.give_back();
                NearPlane::of(camera)
            }
        }
    }
}
