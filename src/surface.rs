//! A plane that the whole face stays on one side of, such as water.

use glam::DVec3;

use crate::boom::Boom;
use crate::geometry::OrientedBox;
use crate::request::Request;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Surface {
    pub point: DVec3,
    /// A unit vector, or zero if there is no surface.
    pub normal: DVec3,
}

impl Surface {
    pub fn of(request: &Request) -> Self {
        Self { point: request.surface_point, normal: request.surface_normal.normalize_or_zero() }
    }

    /// How far a box is on the right side. Negative if it is cut, or on the wrong one.
    pub fn clearance(&self, shape: &OrientedBox) -> f64 {
        (shape.center - self.point).dot(self.normal) - shape.reach_along(self.normal)
    }

    /// The move that brings the face of a camera at `distance` to the right side.
    pub fn raise(&self, boom: &Boom, distance: f64) -> DVec3 {
        if self.normal == DVec3::ZERO {
            DVec3::ZERO
        } else {
            self.normal * (-self.clearance(&boom.face(distance))).max(0.0)
        }
    }
}
