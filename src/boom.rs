//! The line that the camera moves on, and where the near face is along it.

use glam::{DQuat, DVec3};

use crate::error::Error;
use crate::geometry::{BoxCast, OrientedBox};
use crate::lens::Lens;
use crate::request::Request;
use crate::settings::Settings;

/// Distances along a boom are the eye's, from the pivot.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Boom {
    pub target: DVec3,
    pub shoulder: DVec3,
    /// How long the shoulder offset was when a wall last stopped it.
    pub shoulder_rest: Option<f64>,
    /// A step away from a wall, where the face does not fit at the target.
    pub aside: DVec3,
    pub direction: DVec3,
    pub wanted: f64,
    /// The camera's across, up and back.
    pub axes: [DVec3; 3],
    /// Left and right are along `axes[0]`, whatever the host's handedness.
    pub lens: Lens,
    pub skin: f64,
}

// The helpers marked `inline(never)` have many callers, and copies of them would swell the library.
impl Boom {
    pub fn new(request: &Request, settings: &Settings) -> Result<Self, Error> {
        settings.check()?;
        request.check_vectors()?;
        let axes = request.axes()?;
        let mut lens = request.lens.checked()?;
        if request.left_handed {
            (lens.left, lens.right) = (-lens.right, -lens.left);
        }
        let arm = request.eye - request.target - request.shoulder;
        let wanted = arm.length();
        Ok(Self {
            target: request.target,
            shoulder: request.shoulder,
            shoulder_rest: None,
            aside: DVec3::ZERO,
            direction: if wanted > settings.precision / 1000.0 { arm * wanted.recip() } else { axes[2] },
            wanted,
            axes,
            lens,
            skin: settings.box_skin(),
        })
    }

    #[inline(never)]
    pub fn with_near(&self, near: f64) -> Self {
        Self { lens: self.lens.with_near(near), ..*self }
    }

    pub fn moved_and_turned(&self, by: DVec3, turn: DQuat) -> Self {
        Self {
            target: self.target + by,
            direction: turn * self.direction,
            axes: self.axes.map(|axis| turn * axis),
            ..*self
        }
    }

    /// The smallest near distance allowed. A smaller one gains an orthographic lens nothing.
    pub fn smallest_near(&self, settings: &Settings) -> f64 {
        if settings.allow_smaller_near && !self.lens.orthographic {
            settings.min_near.min(self.lens.near)
        } else {
            self.lens.near
        }
    }

    pub fn pivot(&self) -> DVec3 {
        self.target + self.shoulder + self.aside
    }

    pub fn eye(&self, distance: f64) -> DVec3 {
        self.pivot() + self.direction * distance
    }

    /// Half of the face's width and height, without the skin.
    pub fn half_size(&self) -> DVec3 {
        DVec3::new(self.lens.right - self.lens.left, self.lens.top - self.lens.bottom, 0.0) / 2.0
    }

    /// The near face, grown by the skin.
    #[inline(never)]
    pub fn face(&self, distance: f64) -> OrientedBox {
        self.travel(distance, distance).shape
    }

    /// A point, grown by the skin.
    #[inline(never)]
    pub fn speck(&self, center: DVec3) -> OrientedBox {
        OrientedBox { center, axes: self.axes, half_extents: DVec3::splat(self.skin) }
    }

    /// The face's move between two distances, in either order.
    #[inline(never)]
    pub fn travel(&self, from: f64, to: f64) -> BoxCast {
        let direction = if to < from { -self.direction } else { self.direction };
        let center = self.eye(from) + self.eye_to_face();
        let shape = OrientedBox { center, axes: self.axes, half_extents: self.half_size() + self.skin };
        BoxCast { shape, direction, length: (to - from).abs() }
    }

    /// The distance at which the pivot lies on the face. `None` if the pivot is out of view.
    pub fn face_on_pivot(&self) -> Option<f64> {
        let [across, up, back] = self.axes.map(|axis| axis.dot(self.direction));
        let distance = self.lens.near / back;
        let in_view = (self.lens.left..=self.lens.right).contains(&(-across * distance))
            && (self.lens.bottom..=self.lens.top).contains(&(-up * distance));
        (back > 0.0 && distance >= 0.0 && in_view).then_some(distance)
    }

    /// Where a sweep begins, and whether the pivot is on the face there.
    pub fn start(&self) -> (f64, bool) {
        match self.face_on_pivot() {
            Some(distance) => (distance.min(self.wanted), distance <= self.wanted),
            None => ((-self.eye_to_face().dot(self.direction)).min(self.wanted).max(0.0), false),
        }
    }

    fn eye_to_face(&self) -> DVec3 {
        let Lens { left, right, bottom, top, near, .. } = self.lens;
        self.axes[0] * (0.5 * (left + right)) + self.axes[1] * (0.5 * (bottom + top)) - self.axes[2] * near
    }
}
