//! The line that the camera moves on, and where the near face is along it.

use glam::{DMat3, DQuat, DVec3};

use crate::error::Error;
use crate::geometry::{BoxCast, OrientedBox};
use crate::lens::Lens;
use crate::request::Request;
use crate::settings::Settings;

/// Distances along a boom are the eye's, from the pivot.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Boom {
    /// Where the face starts: the request's target, moved by `lift`.
    pub target: DVec3,
    /// From a target that is on or in a surface, to a free place.
    pub lift: DVec3,
    pub shoulder: DVec3,
    /// A step away from a wall, where the face does not fit at the target.
    pub aside: DVec3,
    pub direction: DVec3,
    pub wanted: f64,
    /// The camera's across, up and back.
    pub axes: [DVec3; 3],
    /// The world's up, as a unit vector.
    pub vertical: DVec3,
    /// Left and right are along `axes[0]`, whatever the host's handedness.
    pub lens: Lens,
    pub skin: f64,
}

impl Boom {
    pub fn new(request: &Request, settings: &Settings) -> Result<Self, Error> {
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
            lift: DVec3::ZERO,
            shoulder: request.shoulder,
            aside: DVec3::ZERO,
            direction: if wanted > settings.negligible() { arm * wanted.recip() } else { axes[2] },
            wanted,
            axes,
            vertical: if request.world_up == DVec3::ZERO { request.up } else { request.world_up }.normalize(),
            lens,
            skin: settings.box_skin(),
        })
    }

    pub fn with_near(&self, near: f64) -> Self {
        Self { lens: self.lens.with_near(near), ..*self }
    }

    pub fn moved_and_turned(&self, by: DVec3, turn: DQuat) -> Self {
        let turn = DMat3::from_quat(turn);
        Self {
            target: self.target + by,
            shoulder: turn * self.shoulder,
            direction: turn * self.direction,
            axes: self.axes.map(|axis| turn * axis),
            ..*self
        }
    }

    /// The boom from a start that is `lift` away.
    pub fn lifted(&self, lift: DVec3) -> Self {
        if lift == DVec3::ZERO {
            return *self;
        }
        Self { target: self.target + lift, lift: self.lift + lift, ..self.bent(self.eye_lift(lift) - lift) }
    }

    /// How far the wanted eye goes with a start that is lifted. It stays put if the boom leads well away from the
    /// surface. Otherwise it follows, or the boom would be tilted into that surface.
    pub fn eye_lift(&self, lift: DVec3) -> DVec3 {
        let (way, length) = lift.normalize_and_length();
        way * (length - self.wanted * self.direction.dot(way).max(0.0) / 2.0).max(0.0)
    }

    /// The boom from the same start, to a wanted eye that has moved `by`. The view keeps its direction.
    pub fn bent(&self, by: DVec3) -> Self {
        if by == DVec3::ZERO {
            return *self;
        }
        let arm = self.direction * self.wanted + by;
        Self { direction: arm.normalize_or(self.direction), wanted: arm.length(), ..*self }
    }

    /// The boom with a share of its shoulder offset.
    pub fn with_share(&self, share: f64) -> Self {
        Self { shoulder: self.shoulder * share, ..*self }
    }

    /// The share of this boom's shoulder offset that `other` has.
    pub fn share_in(&self, other: &Self) -> f64 {
        if other.shoulder == self.shoulder { 1.0 } else { (other.shoulder.length() / self.shoulder.length()).min(1.0) }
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
    pub fn face(&self, distance: f64) -> OrientedBox {
        self.travel(distance, distance).shape
    }

    /// A point, grown by the skin.
    pub fn point(&self, center: DVec3) -> OrientedBox {
        OrientedBox { center, axes: self.axes, half_extents: DVec3::splat(self.skin) }
    }

    /// The face's move between two distances, in either order.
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

    /// Where the boom passes through the face, for a camera at `distance`. The character is seen from there.
    pub fn viewpoint(&self, distance: f64) -> DVec3 {
        self.face_on_pivot().map_or_else(|| self.face(distance).center, |lead| self.eye(distance - lead))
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
