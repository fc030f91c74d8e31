//! Boxes along the axes, as the trees store them.

use glam::{DVec3, Vec3};

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Bounds {
    pub low: Vec3,
    pub high: Vec3,
}

impl Bounds {
    pub const NOTHING: Self = Self { low: Vec3::MAX, high: Vec3::MIN };
    pub const EVERYTHING: Self = Self { low: Vec3::splat(-1e18), high: Vec3::splat(1e18) };

    #[inline(always)]
    pub fn of<const N: usize>(points: [Vec3; N]) -> Self {
        points.into_iter().map(|point| Self { low: point, high: point }).reduce(Self::joined).unwrap_or(Self::NOTHING)
    }

    /// A little larger than asked, to cover what single precision rounds away.
    pub fn around(center: DVec3, reach: DVec3) -> Self {
        let reach = reach + 1e-6 * (center.abs() + reach) + 1e-30;
        Self { low: (center - reach).as_vec3(), high: (center + reach).as_vec3() }
    }

    #[inline(always)]
    pub fn joined(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    pub fn is_empty(&self) -> bool {
        self.low.x > self.high.x
    }

    pub fn touches(&self, other: &Self) -> bool {
        (self.low.cmple(other.high) & other.low.cmple(self.high)).all()
    }

    #[inline(always)]
    pub fn center(&self) -> Vec3 {
        (self.low + self.high) * 0.5
    }

    /// Half of its surface, which is in proportion to how often a cast meets it.
    #[inline(always)]
    pub fn area(&self) -> f32 {
        let size = (self.high - self.low).max(Vec3::ZERO);
        size.x * size.y + size.y * size.z + size.z * size.x
    }
}
