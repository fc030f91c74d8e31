//! Bounds for long, thin triangles that lie side by side. Boxes along the axes cannot tell those apart.

use glam::{Vec3, Vec3A};

use super::triangle::Triangle;
use crate::world::bounds::Bounds;

/// What single precision can round away in making and testing a tube, as a share of its largest coordinate.
const ROUNDING: f32 = 4e-6;

/// All that lies between a box at one end and a box at the other.
#[derive(Clone, Copy)]
pub(super) struct Tube([Bounds; 2]);

impl Tube {
    pub const NOTHING: Self = Self([Bounds::NOTHING; 2]);

    /// It runs along the triangle, from one side of `within` to the other. Triangles on one line then have the same
    /// tube, wherever on it they lie. That loosens the tubes of an ordinary level, so with `None` it ends at the triangle.
    #[inline]
    pub fn of(triangle: &Triangle, within: &Option<Bounds>) -> Self {
        let (bounds, [a, b, c]) = (triangle.bounds(), triangle.corners);
        let within = within.unwrap_or(bounds);
        let axis = (bounds.high - bounds.low).max_position();
        let span = |(from, to, _): &(Vec3, Vec3, Vec3)| (to[axis] - from[axis]).abs();
        let longer = |one, other| if span(&other) > span(&one) { other } else { one };
        let (from, to, third) = longer(longer((a, b, c), (b, c, a)), (c, a, b));
        let slope = ((to - from) / (to[axis] - from[axis])).map(|part| if part.is_nan() { 0.0 } else { part });
        Self(
            [within.low[axis], within.high[axis]]
                .map(|end| Bounds::of([from, third].map(|at| at + slope * (end - at[axis])))),
        )
    }

    pub fn joined(self, other: Self) -> Self {
        Self([0, 1].map(|end| self.0[end].joined(other.0[end])))
    }

    /// A finished tube, which is safe to test.
    pub fn padded(self) -> Self {
        let all = self.0[0].joined(self.0[1]);
        let room = ROUNDING * all.low.abs().max(all.high.abs()).max_element();
        Self(self.0.map(|end| Bounds { low: end.low - room, high: end.high + room }))
    }

    pub fn ends(&self) -> [Vec3; 2] {
        self.0.map(|end| end.center())
    }

    /// Each of the six sides of `bounds` rules out a stretch at one end of the tube.
    #[inline]
    pub fn touches(&self, bounds: &Bounds) -> bool {
        let above = self.0.map(|end| Vec3A::from(end.low) - Vec3A::from(bounds.high));
        let below = self.0.map(|end| Vec3A::from(bounds.low) - Vec3A::from(end.high));
        let (mut from, mut to) = (Vec3A::ZERO, Vec3A::ONE);
        for [start, end] in [above, below] {
            let crossing = start / (start - end);
            from = from.max(Vec3A::select(start.cmpgt(Vec3A::ZERO), crossing, Vec3A::ZERO));
            to = to.min(Vec3A::select(end.cmpgt(Vec3A::ZERO), crossing, Vec3A::ONE));
        }
        from.max_element() <= to.min_element()
    }
}
