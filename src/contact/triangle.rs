//! When a moving box first touches a triangle, in closed form.
//!
//! Two convex shapes touch exactly when their shadows overlap on every separating axis. Each of
//! the thirteen axes allows one interval of the move, and contact begins where they all agree.

use glam::{DVec3, Vec3Swizzles};

// With these, a shadow that stands still, or an axis of no length, needs no branch of its own: it
// allows all of the move or none. Mispredicted branches would cost more than the arithmetic.
const LEAST_SPEED: f64 = 1e-150;
const LEAST_RADIUS: f64 = 1e-100;

/// The part of the move that no axis has ruled out yet.
struct Window {
    opens: f64,
    closes: f64,
}

impl Window {
    /// The triangle's shadow runs from `low` to `high`. The box's has `radius` and moves at `speed`.
    #[inline(always)]
    fn narrow(&mut self, low: f64, high: f64, radius: f64, speed: f64) {
        let (pace, radius) = ((speed + LEAST_SPEED.copysign(speed)).recip(), radius + LEAST_RADIUS);
        let (one_end, other_end) = ((low - radius) * pace, (high + radius) * pace);
        self.opens = larger(self.opens, smaller(one_end, other_end));
        self.closes = smaller(self.closes, larger(one_end, other_end));
    }

    #[inline(always)]
    fn narrow_to_corners(&mut self, [a, b, c]: [f64; 3], radius: f64, speed: f64) {
        self.narrow(smaller(smaller(a, b), c), larger(larger(a, b), c), radius, speed);
    }

    fn still_open(&self) -> Option<f64> {
        (self.opens <= self.closes).then_some(self.opens)
    }
}

// Nothing here is NaN, and these compile to one instruction where `f64::min` takes several.
fn smaller(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}

fn larger(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}

/// The distance to first contact, 0 if they start in contact. All is in the box's own frame.
#[inline]
pub(crate) fn first_contact(corners: [DVec3; 3], half: DVec3, direction: DVec3, length: f64) -> Option<f64> {
    let [a, b, c] = corners;
    let mut window = Window { opens: 0.0, closes: length };
    for axis in 0..3 {
        window.narrow_to_corners([a[axis], b[axis], c[axis]], half[axis], direction[axis]);
    }
    window.still_open()?;
    // A sliver's normal is mostly rounding, so its three corners may cast different shadows.
    let normal = (b - a).cross(c - a);
    window.narrow_to_corners(
        [normal.dot(a), normal.dot(b), normal.dot(c)],
        normal.abs().dot(half),
        normal.dot(direction),
    );
    window.still_open()?;

    // The axes square to one of the box's edges and one of the triangle's, a plane at a time.
    let mut narrow_in = |plane: fn(DVec3) -> glam::DVec2| {
        for (from, to, opposite) in [(a, b, c), (b, c, a), (c, a, b)] {
            let axis = plane(to - from).perp();
            let (p, q) = (axis.dot(plane(from)), axis.dot(plane(opposite)));
            window.narrow(smaller(p, q), larger(p, q), axis.abs().dot(plane(half)), axis.dot(plane(direction)));
        }
        window.still_open()
    };
    narrow_in(DVec3::xy)?;
    narrow_in(DVec3::yz)?;
    narrow_in(DVec3::zx)
}
