//! An instance's transform, checked and inverted.

use glam::{DAffine3, DMat3, DVec3};

use super::bounds::Bounds;
use crate::error::Error;
use crate::geometry::in_range;

const SCALES: std::ops::RangeInclusive<f64> = 1e-12..=1e12;
/// Three unit axes that span less volume than this lie in one plane.
const FLAT: f64 = 1e-6;

pub(super) struct Pose {
    pub to_world: DAffine3,
    /// For vectors: the translation is taken off first, which keeps precision far from the origin.
    pub to_local: DMat3,
    pub is_identity: bool,
}

impl Pose {
    pub fn new(transform: &DAffine3) -> Result<Self, Error> {
        let matrix = transform.matrix3;
        let scales = [matrix.x_axis, matrix.y_axis, matrix.z_axis].map(DVec3::length);
        Error::Transform.unless(
            in_range(transform.translation.to_array())
                && scales.iter().all(|scale| SCALES.contains(scale))
                && matrix.determinant().abs() >= FLAT * scales.iter().product::<f64>(),
        )?;
        Ok(Self { to_world: *transform, to_local: matrix.inverse(), is_identity: *transform == DAffine3::IDENTITY })
    }

    pub fn world_bounds(&self, local: &Bounds) -> Bounds {
        if local.is_empty() {
            return Bounds::around(self.to_world.translation, DVec3::ZERO);
        }
        let (low, high) = (local.low.as_dvec3(), local.high.as_dvec3());
        let center = self.to_world.transform_point3((low + high) / 2.0);
        let Bounds { low, high } = Bounds::around(center, self.to_world.matrix3.abs() * (high - low) / 2.0);
        let Bounds { low: least, high: most } = Bounds::EVERYTHING;
        Bounds { low: low.clamp(least, most), high: high.clamp(least, most) }
    }

    /// The bounds of a ball, in the shape's own space.
    pub fn local_bounds(&self, center: DVec3, radius: f64) -> Bounds {
        let stretch = DVec3::from_array([0, 1, 2].map(|axis| self.to_local.row(axis).length()));
        Bounds::around(self.to_local * (center - self.to_world.translation), stretch * radius)
    }
}
