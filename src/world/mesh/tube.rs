//! Bounds for long, thin triangles that lie side by side. Boxes along the axes cannot tell those apart.

use glam::Vec3;

use super::triangle::Triangle;
use crate::world::bounds::Bounds;

/// All that lies between a box at one end and a box at the other.
#[derive(Clone, Copy)]
pub(super) struct Tube([Bounds; 2]);

impl Tube {
    pub const NOTHING: Self = Self([Bounds::NOTHING; 2]);

    /// From the triangle's shortest edge to its far corner, or the other way, so that neighbours agree.
    pub fn of(triangle: &Triangle) -> Self {
        let [mut a, mut b, mut tip] = triangle.corners;
        for _ in 0..2 {
            if a.distance_squared(b) > b.distance_squared(tip).min(tip.distance_squared(a)) {
                (a, b, tip) = (b, tip, a);
            }
        }
        let (base, way) = (Bounds::of([a, b]), tip - a);
        Self(if way[way.abs().max_position()] > 0.0 { [base, Bounds::of([tip])] } else { [Bounds::of([tip]), base] })
    }

    pub fn joined(self, other: Self) -> Self {
        Self([0, 1].map(|end| self.0[end].joined(other.0[end])))
    }

    pub fn ends(&self) -> [Vec3; 2] {
        self.0.map(|end| end.center())
    }

    /// Each of the six sides of `bounds` rules out a stretch at one end of the tube.
    pub fn touches(&self, bounds: &Bounds) -> bool {
        let above = self.0.map(|end| end.low.as_dvec3() - bounds.high.as_dvec3());
        let below = self.0.map(|end| bounds.low.as_dvec3() - end.high.as_dvec3());
        let (mut from, mut to) = (0.0_f64, 1.0_f64);
        for [start, end] in [above, below] {
            for (start, end) in start.to_array().into_iter().zip(end.to_array()) {
                match (start > 0.0, end > 0.0) {
                    (true, true) => return false,
                    (true, false) => from = from.max(start / (start - end)),
                    (false, true) => to = to.min(start / (start - end)),
                    (false, false) => {}
                }
            }
        }
        from <= to
    }
}
