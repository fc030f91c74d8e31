//! What touches a shape, by brute force. Triangles are clipped, and solids are searched for their deepest point.

use nearface::{BoxCast, DAffine3, DVec3, OrientedBox};

use crate::support::judge::{Face, Triangle};

pub enum Truth {
    Surface(Vec<Triangle>),
    /// `outside` is convex, and at most 0 inside. Nothing is farther than `reach` from the origin.
    Solid {
        outside: Box<dyn Fn(DVec3) -> f64>,
        reach: f64,
    },
}

/// A face, and the step that sweeps it.
#[derive(Clone, Copy)]
pub struct Prism(Face, DVec3);

impl Prism {
    pub fn of(shape: &OrientedBox, grown_by: f64) -> Self {
        let [right, up, deep] = [0, 1, 2].map(|axis| shape.axes[axis] * (shape.half_extents[axis] + grown_by));
        Self(Face { middle: shape.center - deep, right, up }, 2.0 * deep)
    }

    /// All that a box passes through: itself, and the paths of its three leading faces.
    pub fn along(cast: &BoxCast, grown_by: f64) -> [Self; 4] {
        let half = |axis: usize| cast.shape.axes[axis % 3] * (cast.shape.half_extents[axis % 3] + grown_by);
        let [x, y, z] = [0, 1, 2].map(|axis| {
            let middle = cast.shape.center + half(axis) * half(axis).dot(cast.direction).signum();
            Self(Face { middle, right: half(axis + 1), up: half(axis + 2) }, cast.direction * cast.length)
        });
        [Self::of(&cast.shape, grown_by), x, y, z]
    }
}

impl Truth {
    pub fn solid(reach: f64, outside: impl Fn(DVec3) -> f64 + 'static) -> Self {
        Self::Solid { outside: Box::new(outside), reach }
    }

    /// Each plane through three of the points, with all the others behind it.
    pub fn hull(points: &[DVec3]) -> Self {
        let mut planes = Vec::new();
        for (a, b) in points.iter().flat_map(|a| points.iter().map(move |b| (a, b))) {
            let normals = points.iter().filter_map(|c| (b - a).cross(c - a).try_normalize());
            let faces = normals.filter(|normal| points.iter().all(|point| normal.dot(point - a) < 1e-9));
            planes.extend(faces.map(|normal| (normal, normal.dot(*a))));
        }
        planes.sort_by(|one, other| one.0.x.total_cmp(&other.0.x));
        planes.dedup_by(|one, other| one.0.abs_diff_eq(other.0, 1e-9));
        Self::solid(points.iter().map(|point| point.length()).fold(0.0, f64::max), move |point| {
            planes.iter().map(|(normal, offset)| normal.dot(point) - offset).fold(f64::MIN, f64::max)
        })
    }

    pub fn touches(&self, transform: &DAffine3, Prism(face, step): Prism) -> bool {
        let to_local = transform.matrix3.inverse();
        let [middle, right, up, step] =
            [face.middle - transform.translation, face.right, face.up, step].map(|vector| to_local * vector);
        match self {
            Self::Surface(triangles) => Face { middle, right, up }.meets_on_the_way(step, triangles),
            Self::Solid { outside, reach } => {
                let nearest = middle + step * (-middle.dot(step) / step.length_squared()).clamp(0.0, 1.0);
                let at = |x, y, along: f64| outside(middle + right * x + up * y + step * (along + 1.0) / 2.0);
                nearest.length() <= reach + right.length() + up.length()
                    && least(|x| least(|y| least(|along| at(x, y, along)))) <= 0.0
            }
        }
    }
}

/// A golden-section search of a convex function, from -1 to 1. It stops at any value that is not above 0.
fn least(function: impl Fn(f64) -> f64) -> f64 {
    const GOLDEN: f64 = 0.381_966_011_250_105;
    let (mut near, mut far) = (-1.0, 1.0);
    let mut best = (near + 2.0 * GOLDEN, function(near + 2.0 * GOLDEN));
    for _ in 0..22 {
        if best.1 <= 0.0 {
            break;
        }
        let place = best.0 + (far - best.0) * GOLDEN;
        match function(place) {
            value if value < best.1 => (near, best) = (best.0, (place, value)),
            _ => (near, far) = (place, near),
        }
    }
    best.1
}
