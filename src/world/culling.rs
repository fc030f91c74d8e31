//! A quick, never too strict test of a moving box against the bounds in a tree.

use glam::{DMat3, DVec3, Vec3, Vec3A, Vec4};

use super::bounds::{Bounds, FourBounds, Lanes};
use super::pose::Pose;
use crate::geometry::{BoxCast, OrientedBox};

/// Keeps a pace finite along an axis that the box does not move on.
const LEAST_SPEED: f32 = 1e-20;

/// The box's middle as a ray, against bounds that are grown by the box's own.
pub(super) struct Culling {
    high_corner: Vec3A,
    low_corner: Vec3A,
    velocity: Vec3A,
    pace: Vec3A,
    ways: [Way; 3],
    /// How far the box still has to be followed. Below 0, nothing more can matter.
    limit: f32,
}

/// The same along one axis, in every lane.
struct Way {
    front: Vec4,
    back: Vec4,
    pace: Vec4,
    is_backward: bool,
}

impl Culling {
    #[inline(always)]
    pub fn in_world(cast: &BoxCast) -> Self {
        let OrientedBox { center, axes: [x, y, z], half_extents } = cast.shape;
        Self::new(center, DMat3::from_cols(x, y, z).abs() * half_extents, cast.direction, cast.length, DVec3::ZERO)
    }

    /// For a tree in a shape's own space.
    #[inline(always)]
    pub fn in_shape(cast: &BoxCast, pose: &Pose) -> Self {
        if pose.is_identity {
            return Self::in_world(cast);
        }
        let (OrientedBox { center, axes: [x, y, z], half_extents }, to_local) = (cast.shape, pose.to_local);
        let offset = center - pose.to_world.translation;
        let reach = (to_local * DMat3::from_cols(x, y, z)).abs() * half_extents;
        // The change of space rounds each axis by the size of them all.
        let error = 1e-9 * (to_local.abs() * DVec3::splat(offset.abs().max_element() + cast.length));
        Self::new(to_local * offset, reach, to_local * cast.direction, cast.length, error)
    }

    #[inline(always)]
    fn new(center: DVec3, reach: DVec3, velocity: DVec3, length: f64, error: DVec3) -> Self {
        let (center, reach, velocity) = (center.as_vec3a(), (reach + error).as_vec3a(), velocity.as_vec3a());
        let limit = length as f32;
        // Single precision rounds each axis by its own size.
        let reach =
            reach + 1e-6 * (center.abs() + reach + velocity.abs() * limit) + (2.0 * LEAST_SPEED * limit + 1e-30);
        let (high_corner, low_corner) = (center + reach, center - reach);
        let pace = velocity.abs().max(Vec3A::splat(LEAST_SPEED)).copysign(velocity).recip();
        let is_backward = pace.cmplt(Vec3A::ZERO);
        let front = Vec3A::select(is_backward, low_corner, high_corner);
        let back = Vec3A::select(is_backward, high_corner, low_corner);
        let way = |axis: usize| Way {
            front: Vec4::splat(front[axis]),
            back: Vec4::splat(back[axis]),
            pace: Vec4::splat(pace[axis]),
            is_backward: is_backward.test(axis),
        };
        Self { high_corner, low_corner, velocity, pace, ways: [way(0), way(1), way(2)], limit }
    }

    /// Only what is nearer than a hit at `distance` matters from now on.
    pub fn stop_at(&mut self, distance: f64) {
        self.limit = if distance > 0.0 { distance as f32 } else { -1.0 };
    }

    /// Whether the box can touch anything in `bounds`, which must not be empty.
    #[inline(always)]
    pub fn reaches(&self, bounds: &Bounds) -> bool {
        let to_low = (Vec3A::from(bounds.low) - self.high_corner) * self.pace;
        let to_high = (Vec3A::from(bounds.high) - self.low_corner) * self.pace;
        let enters = to_low.min(to_high).max(Vec3A::ZERO).max_element();
        enters <= to_low.max(to_high).min_element() && enters <= self.limit
    }

    /// Those of `bounds` that the box reaches, and how far it moves before it does.
    #[inline(always)]
    pub fn entries(&self, bounds: &FourBounds) -> (Lanes, Vec4) {
        let (mut enters, mut leaves) = (Vec4::ZERO, Vec4::splat(self.limit));
        for (axis, way) in self.ways.iter().enumerate() {
            let side = usize::from(way.is_backward);
            enters = enters.max((bounds.0[side][axis] - way.front) * way.pace);
            leaves = leaves.min((bounds.0[1 - side][axis] - way.back) * way.pace);
        }
        (Lanes(enters.cmple(leaves).bitmask()), enters)
    }

    #[inline(always)]
    pub fn gets_to(&self, entry: f32) -> bool {
        entry <= self.limit
    }

    /// Whether the box's line passes a long, thin triangle by, which its bounds cannot tell.
    #[inline]
    pub fn passes_by(&self, corners: &[Vec3; 3]) -> bool {
        let center = self.low_corner.midpoint(self.high_corner);
        let [a, b, c] = corners.map(|corner| Vec3A::from(corner) - center);
        let across = if a.distance_squared(b) > a.distance_squared(c) { b - a } else { c - a }.cross(self.velocity);
        let rounding = 1e-6 * (a.abs() + b.abs() + c.abs() + self.velocity.abs() * self.limit);
        let reach =
            across.abs().dot(self.high_corner - center + rounding) + across.dot(self.velocity).abs() * self.limit;
        let shadows = Vec3A::new(across.dot(a), across.dot(b), across.dot(c));
        shadows.cmpgt(Vec3A::splat(reach)).all() || shadows.cmplt(Vec3A::splat(-reach)).all()
    }

    /// All that the box still passes through.
    pub fn path(&self) -> Bounds {
        let travel = self.velocity * self.limit;
        let (back, ahead) = (travel.min(Vec3A::ZERO), travel.max(Vec3A::ZERO));
        Bounds { low: (self.low_corner + back).into(), high: (self.high_corner + ahead).into() }
    }
}
