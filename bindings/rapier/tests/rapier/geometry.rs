//! Solids as formulas in double precision, which share nothing with rapier or nearface.

use nearface::DVec3;

/// A convex solid: below 0 inside it, and outside it never more than the distance to it.
pub type Convex = Box<dyn Fn(DVec3) -> f64>;

pub fn cuboid(center: DVec3, half: DVec3) -> Convex {
    rounded_cuboid(center, half, 0.0)
}

/// Also a ball or a capsule, when some of `half` is 0.
pub fn rounded_cuboid(center: DVec3, half: DVec3, radius: f64) -> Convex {
    Box::new(move |point| {
        let beyond = (point - center).abs() - half;
        beyond.max(DVec3::ZERO).length() + beyond.max_element().min(0.0) - radius
    })
}

/// A cylinder along y, or a cone when `top` is 0.
pub fn frustum(half_height: f64, bottom: f64, top: f64) -> Convex {
    let slope = (top - bottom) / (2.0 * half_height);
    Box::new(move |point| {
        let side = (point.x.hypot(point.z) - bottom - slope * (point.y + half_height)) / slope.hypot(1.0);
        side.max(point.y.abs() - half_height)
    })
}

/// The points for which `normal.dot(point) <= offset` holds for each plane.
pub fn behind(planes: Vec<(DVec3, f64)>) -> Convex {
    Box::new(move |point| {
        planes.iter().map(|(normal, offset)| (normal.dot(point) - offset) / normal.length()).fold(f64::MIN, f64::max)
    })
}

/// The least value of a solid's formula over `origin + Σ t·edge`, for each t from 0 to 1. It is convex in each t.
pub fn least(solid: &Convex, origin: DVec3, edges: &[DVec3]) -> f64 {
    const GOLDEN: f64 = 0.618_033_988_749_895;
    let Some((edge, others)) = edges.split_first() else { return solid(origin) };
    let at = |t: f64| (t, least(solid, origin + *edge * t, others));
    let (mut low, mut high, mut left, mut right) = (0.0, 1.0, at(1.0 - GOLDEN), at(GOLDEN));
    while (high - low) * edge.length() > 2e-4 {
        if left.1 < right.1 {
            (high, right) = (right.0, left);
            left = at(high - GOLDEN * (high - low));
        } else {
            (low, left) = (left.0, right);
            right = at(low + GOLDEN * (high - low));
        }
    }
    left.1.min(right.1)
}
