//! A quick, never too strict test of a moving box against a node of the tree.

use glam::{DVec3, Vec3A};
use parry3d::partitioning::BvhNode;

use crate::geometry::BoxCast;

/// The box's middle as a ray, against nodes grown by the box's bounds.
pub(super) struct Culling {
    high_corner: Vec3A,
    low_corner: Vec3A,
    pace: Vec3A,
    /// Covers all that single precision rounds away.
    slack: f64,
}

impl Culling {
    pub fn new(cast: &BoxCast) -> Self {
        let shape = &cast.shape;
        let reach = DVec3::from_array(DVec3::AXES.map(|axis| shape.reach_along(axis)));
        let slack = 1e-6 * ((shape.center.abs() + reach).max_element() + cast.length) + 1e-30;
        let never_zero = cast.direction.abs().max(DVec3::splat(1e-12)).copysign(cast.direction);
        Self {
            high_corner: (shape.center + reach + slack).as_vec3a(),
            low_corner: (shape.center - reach - slack).as_vec3a(),
            pace: never_zero.as_vec3a().recip(),
            slack,
        }
    }

    /// A cost above that of every node that the box reaches within `distance`.
    pub fn cost_of(&self, distance: f64) -> f32 {
        (distance + self.slack) as f32
    }

    /// How far the box moves before it can touch anything in `node`.
    #[inline(always)]
    pub fn entry(&self, node: &BvhNode) -> f32 {
        let to_low = (Vec3A::from(node.mins()) - self.high_corner) * self.pace;
        let to_high = (Vec3A::from(node.maxs()) - self.low_corner) * self.pace;
        let enters = to_low.min(to_high).max(Vec3A::ZERO).max_element();
        let leaves = to_low.max(to_high).min_element();
        if enters <= leaves { enters } else { f32::MAX }
    }
}
