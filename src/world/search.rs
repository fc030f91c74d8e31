//! One cast against the triangles of one instance.

use glam::{DAffine3, DMat3, DVec3, Vec3};

use super::bounds::Bounds;
use super::culling::Culling;
use super::pose::Pose;
use crate::contact::triangle;
use crate::geometry::BoxCast;

/// Trees are walked in the shape's space. Triangles are tested in the box's, where it is still a box.
pub(super) struct Search {
    pub culling: Culling,
    to_box: DAffine3,
    half_extents: DVec3,
    direction: DVec3,
    distance: f64,
    part: Option<u32>,
    /// How many triangles were looked at only because their tree is not built.
    pub brute_force: usize,
}

impl Search {
    #[inline(always)]
    pub fn new(cast: &BoxCast, pose: &Pose) -> Self {
        let (shape, DAffine3 { matrix3, translation }) = (&cast.shape, pose.to_world);
        let (x, y, z) = (shape.local(matrix3.x_axis), shape.local(matrix3.y_axis), shape.local(matrix3.z_axis));
        Self {
            culling: Culling::in_shape(cast, pose),
            to_box: DAffine3 {
                matrix3: DMat3::from_cols(x, y, z),
                translation: shape.local(translation - shape.center),
            },
            half_extents: shape.half_extents,
            direction: shape.local(cast.direction),
            distance: cast.length,
            part: None,
            brute_force: 0,
        }
    }

    #[inline(always)]
    pub fn try_triangle(&mut self, corners: &[Vec3; 3], part: u32) {
        if self.culling.reaches(&Bounds::of(*corners)) {
            self.try_exactly(corners, part);
        }
    }

    pub fn try_exactly(&mut self, corners: &[Vec3; 3], part: u32) {
        let to_box = |corner: Vec3| self.to_box.transform_point3(corner.as_dvec3());
        let in_box = [to_box(corners[0]), to_box(corners[1]), to_box(corners[2])];
        if let Some(distance) = triangle::first_contact(in_box, self.half_extents, self.direction, self.distance)
            && has_area(corners)
        {
            (self.distance, self.part) = (distance, Some(part));
            self.culling.stop_at(distance);
        }
    }

    /// The distance to the nearest triangle, and the part of the mesh that it is in.
    pub fn nearest(&self) -> Option<(f64, u32)> {
        Some((self.distance, self.part?))
    }
}

/// A triangle with none cannot be seen, so it does not block.
fn has_area(corners: &[Vec3; 3]) -> bool {
    let [a, b, c] = corners.map(Vec3::as_dvec3);
    (b - a).cross(c - a) != DVec3::ZERO
}
