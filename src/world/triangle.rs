//! When a moving box first touches a triangle, in closed form.
//!
//! Two convex shapes touch exactly when their shadows overlap on every separating axis. Each of
//! the thirteen axes allows one interval of the move, and contact begins where they all agree.

use glam::DVec3;

/// The part of the move that no axis has ruled out yet.
struct Window {
    opens: f64,
    closes: f64,
}

impl Window {
    /// The triangle's shadow runs from `low` to `high`. The box's has `radius` and moves at `speed`.
    #[inline(always)]
    fn narrow(&mut self, low: f64, high: f64, radius: f64, speed: f64) -> Option<()> {
        let (low, high) = (low - radius, high + radius);
        if speed.abs() < 1e-100 {
            return (low <= 0.0 && high >= 0.0).then_some(());
        }
        let (enters, leaves) = if speed > 0.0 { (low, high) } else { (high, low) };
        let pace = speed.recip();
        self.opens = larger(self.opens, enters * pace);
        self.closes = smaller(self.closes, leaves * pace);
        (self.opens <= self.closes).then_some(())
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
pub(super) fn first_contact(corners: [DVec3; 3], half: DVec3, direction: DVec3, length: f64) -> Option<f64> {
    let [a, b, c] = corners;
    let mut window = Window { opens: 0.0, closes: length };
    let (low, high) = (a.min(b).min(c), a.max(b).max(c));
    for axis in 0..3 {
        window.narrow(low[axis], high[axis], half[axis], direction[axis])?;
    }
    let mut test = |axis: DVec3, on_edge: DVec3, opposite: DVec3| {
        let (p, q) = (axis.dot(on_edge), axis.dot(opposite));
        window.narrow(smaller(p, q), larger(p, q), axis.abs().dot(half), axis.dot(direction))
    };
    let edges = [(b - a, a, c), (c - b, b, a), (a - c, c, b)];
    for (edge, on_edge, opposite) in edges {
        test(DVec3::new(edge.y, -edge.x, 0.0), on_edge, opposite)?;
    }
    // A sliver's normal is mostly rounding, so its three corners may cast different shadows.
    let normal = (b - a).cross(c - a);
    let shadows = DVec3::new(normal.dot(a), normal.dot(b), normal.dot(c));
    for (edge, on_edge, opposite) in edges {
        test(DVec3::new(0.0, edge.z, -edge.y), on_edge, opposite)?;
        test(DVec3::new(-edge.z, 0.0, edge.x), on_edge, opposite)?;
    }
    window.narrow(shadows.min_element(), shadows.max_element(), normal.abs().dot(half), normal.dot(direction))?;
    Some(window.opens)
}
