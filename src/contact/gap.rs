//! The repair of a cast that has stopped short.

use crate::geometry::{BoxCast, OrientedBox};
use crate::physics::{Answer, ColliderId, Hit};

/// A contact is found to this share of the cast's length.
const TOLERANCE: f64 = 1.0 / 4096.0;
/// Bounds the work for a box that skims along a surface. Giving up leaves the hit early, which is safe.
const MOST_STEPS: u32 = 48;

/// Carries a hit that may be early on to the real contact, or to a miss, by overlaps that are exact. A hit that was
/// right takes one overlap.
pub fn close_gap(
    cast: &BoxCast,
    mut hit: Hit,
    mut overlap: impl FnMut(&OrientedBox) -> Answer<ColliderId>,
) -> Answer<Hit> {
    let (tolerance, growth) = (cast.length * TOLERANCE, cast.shape.local(cast.direction).abs());
    let mut step = tolerance;
    for _ in 0..MOST_STEPS {
        // This box holds all that the moving one passes through in the step.
        let mut stretch = cast.at(hit.distance + step / 2.0);
        stretch.half_extents += growth * (step / 2.0);
        match overlap(&stretch)? {
            Some(collider) if step <= tolerance => return Ok(Some(Hit { collider, ..hit })),
            Some(_) => step = tolerance.max(step / 4.0),
            None if hit.distance + step >= cast.length => return Ok(None),
            None => (hit.distance, step) = (hit.distance + step, step * 2.0),
        }
    }
    Ok(Some(hit))
}
