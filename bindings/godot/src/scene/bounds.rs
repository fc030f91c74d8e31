//! Axis-aligned boxes, for skipping what a query cannot touch.

use glam::{DAffine3, DMat3, DVec3};
use nearface::BoxCast;

#[derive(Clone, Copy)]
pub struct Bounds {
    pub low: DVec3,
    pub high: DVec3,
}

impl Bounds {
    /// Larger than any level, yet safe to multiply.
    const VAST: f64 = 1e30;
    pub const EVERYTHING: Self = Self { low: DVec3::splat(-Self::VAST), high: DVec3::splat(Self::VAST) };
    pub const NOTHING: Self = Self { low: Self::EVERYTHING.high, high: Self::EVERYTHING.low };

    pub fn around(center: DVec3, half: DVec3) -> Self {
        Self { low: center - half, high: center + half }
    }

    pub fn of_points(points: impl IntoIterator<Item = DVec3>) -> Self {
        points.into_iter().map(|point| Self { low: point, high: point }).fold(Self::NOTHING, Self::joined)
    }

    pub fn of_cast(cast: &BoxCast) -> Self {
        let [x, y, z] = cast.shape.axes;
        let half_path = cast.direction * (cast.length / 2.0);
        let half = DMat3::from_cols(x, y, z).abs() * cast.shape.half_extents + half_path.abs();
        Self::around(cast.shape.center + half_path, half)
    }

    pub fn joined(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    pub fn grown(self, by: f64) -> Self {
        Self { low: self.low - by, high: self.high + by }
    }

    pub fn transformed(self, by: &DAffine3) -> Self {
        Self::around(by.transform_point3(self.center()), by.matrix3.abs() * ((self.high - self.low) / 2.0))
    }

    pub fn center(&self) -> DVec3 {
        self.low.midpoint(self.high)
    }

    pub fn touches(&self, other: &Self) -> bool {
        (self.low.cmple(other.high) & self.high.cmpge(other.low)).all()
    }

    pub fn distance_to(&self, point: DVec3) -> f64 {
        (self.low - point).max(point - self.high).max(DVec3::ZERO).length()
    }
}
