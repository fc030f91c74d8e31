//! Exact casts of a box against one shape, for adapters whose engines have none. The built-in world uses them too.
//!
//! A distance is how far the box travels, and 0 if it starts in contact. A cast may have no size and no length.

pub(crate) mod convex;
mod gap;
mod simplex;
pub(crate) mod triangle;

use glam::DVec3;

use crate::geometry::BoxCast;
pub use gap::close_gap;

/// When a moving box first touches a triangle, from either side.
pub fn cast_box_at_triangle(cast: &BoxCast, corners: [DVec3; 3]) -> Option<f64> {
    let shape = &cast.shape;
    let corners = corners.map(|corner| shape.local(corner - shape.center));
    triangle::first_contact(corners, shape.half_extents, shape.local(cast.direction), cast.length)
}

/// When a moving box first touches a convex solid. `farthest` gives its farthest point along a unit direction. The
/// answer can be early by rounding, but never late.
pub fn cast_box_at_convex(cast: &BoxCast, mut farthest: impl FnMut(DVec3) -> DVec3) -> Option<f64> {
    convex::first_contact(cast, &mut |toward| farthest(toward.normalize_or(cast.direction)) - cast.shape.center)
}
