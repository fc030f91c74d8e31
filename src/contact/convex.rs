//! When a moving box first touches a convex shape.
//!
//! This is van den Bergen's ray cast with GJK. The box only ever advances to a plane that is proven to
//! separate it from the shape, so an answer can be early but never late.

use glam::DVec3;

use super::simplex::Simplex;
use crate::geometry::BoxCast;

/// A gap counts as contact when it is this share of the cast's size.
const CONTACT: f64 = 1e-7;
/// Against a vast shape, rounding allows no less than this share of the way to its corners.
const ROUNDING: f64 = 1e-13;
/// Flat shapes take a few steps, and curved ones a few dozen at worst.
const MOST_STEPS: usize = 100;

/// The distance to first contact, 0 if they start in contact. `farthest` gives the shape's farthest point in a
/// direction, measured from the box's middle.
pub(crate) fn first_contact(cast: &BoxCast, farthest: &mut dyn FnMut(DVec3) -> DVec3) -> Option<f64> {
    // The places where the box's middle would put it in contact are a convex set too.
    let mut farthest_contact = |toward: DVec3| farthest(toward) + cast.shape.corner_toward(toward);
    let mut simplex = Simplex::default();
    let mut gap = -farthest_contact(-cast.direction);
    let contact = CONTACT * (cast.length + cast.shape.half_extents.max_element()) + ROUNDING * gap.length();
    let mut travelled = 0.0;
    for _ in 0..MOST_STEPS {
        if gap.length_squared() <= contact * contact {
            break;
        }
        let point = farthest_contact(gap);
        let clearance = gap.dot(cast.direction * travelled - point);
        if clearance > 0.0 {
            let closing_speed = -gap.dot(cast.direction);
            if clearance > closing_speed * (cast.length - travelled) {
                return None;
            }
            travelled += clearance / closing_speed;
        }
        gap = simplex.add(point, cast.direction * travelled);
    }
    Some(travelled.min(cast.length))
}
