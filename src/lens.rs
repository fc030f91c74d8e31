//! The near face, as seen from the eye.

use std::f64::consts::PI;

use crate::error::Error;
use crate::geometry::in_range;

/// The near face: its edges as signed offsets from the view axis, and its distance from the eye.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    /// The left edge. Negative unless the lens is far off axis.
    pub left: f64,
    /// The right edge.
    pub right: f64,
    /// The bottom edge. Negative unless the lens is far off axis.
    pub bottom: f64,
    /// The top edge.
    pub top: f64,
    /// From the eye to the face, along forward. Above zero in perspective.
    pub near: f64,
    /// An orthographic face keeps its size when the near distance changes.
    pub orthographic: bool,
}

impl Lens {
    /// From the full vertical angle in radians, and width over height.
    pub fn vertical_fov(radians: f64, aspect: f64, near: f64) -> Result<Self, Error> {
        let half_height = half_size(radians, aspect, near)?;
        Self::centered(half_height * aspect, half_height, near, false)
    }

    /// From the full horizontal angle in radians, and width over height.
    pub fn horizontal_fov(radians: f64, aspect: f64, near: f64) -> Result<Self, Error> {
        let half_width = half_size(radians, aspect, near)?;
        Self::centered(half_width, half_width / aspect, near, false)
    }

    /// From the full height of an orthographic view, and width over height.
    pub fn orthographic(height: f64, aspect: f64, near: f64) -> Result<Self, Error> {
        Self::centered(height * aspect / 2.0, height / 2.0, near, true)
    }

    /// A perspective lens from its edges on the near plane.
    pub fn off_axis(left: f64, right: f64, bottom: f64, top: f64, near: f64) -> Result<Self, Error> {
        Self { left, right, bottom, top, near, orthographic: false }.checked()
    }

    /// The same view with another near distance, such as [`crate::Placement::near`].
    pub fn with_near(&self, near: f64) -> Self {
        let scale = if self.orthographic { 1.0 } else { near / self.near };
        Self {
            left: self.left * scale,
            right: self.right * scale,
            bottom: self.bottom * scale,
            top: self.top * scale,
            near,
            orthographic: self.orthographic,
        }
    }

    fn centered(half_width: f64, half_height: f64, near: f64, orthographic: bool) -> Result<Self, Error> {
        Self { left: -half_width, right: half_width, bottom: -half_height, top: half_height, near, orthographic }
            .checked()
    }

    pub(crate) fn checked(self) -> Result<Self, Error> {
        let finite = in_range([self.left, self.right, self.bottom, self.top, self.near]);
        let has_area = self.left < self.right && self.bottom < self.top;
        Error::Lens.unless(finite && has_area && (self.orthographic || self.near > 0.0))?;
        Ok(self)
    }
}

fn half_size(radians: f64, aspect: f64, near: f64) -> Result<f64, Error> {
    Error::FieldOfView.unless(radians > 0.0 && radians < PI && aspect > 0.0 && aspect.is_finite())?;
    Ok(near * (radians / 2.0).tan())
}
