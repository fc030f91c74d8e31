//! A quick, never too strict test of a moving box against the bounds in a tree.

use glam::{DMat3, DVec3, Vec3, Vec3A};

use super::bounds::Bounds;
use crate::geometry::BoxCast;

/// Keeps a pace finite along an axis that the box does not move on.
const LEAST_SPEED: f64 = 1e-20;

/// The box's middle as a ray, against bounds that are grown by the box's own.
pub(super) struct Culling {
    high_corner: Vec3A,
    low_corner: Vec3A,
    velocity: Vec3A,
    pace: Vec3A,
    /// How far the box still has to be followed. Below 0, nothing more can matter.
    limit: f32,
}

impl Culling {
    /// For a tree whose own space starts at `origin`, and is reached by `to_local`.
    #[inline(always)]
    pub fn new(cast: &BoxCast, origin: DVec3, to_local: &DMat3) -> Self {
        let (shape, offset) = (&cast.shape, cast.shape.center - origin);
        let (center, velocity) = (*to_local * offset, *to_local * cast.direction);
        let reach =
            (*to_local * DMat3::from_cols(shape.axes[0], shape.axes[1], shape.axes[2])).abs() * shape.half_extents;
        // Single precision rounds each axis by its own size, and the change of space by the size of them all.
        let slack = 1e-6 * (center.abs() + reach + velocity.abs() * cast.length)
            + 1e-9 * (to_local.abs() * DVec3::splat(offset.abs().max_element() + cast.length))
            + (2.0 * LEAST_SPEED * cast.length + 1e-30);
        Self {
            high_corner: (center + reach + slack).as_vec3a(),
            low_corner: (center - reach - slack).as_vec3a(),
            velocity: velocity.as_vec3a(),
            pace: velocity.abs().max(DVec3::splat(LEAST_SPEED)).copysign(velocity).as_vec3a().recip(),
            limit: cast.length as f32,
        }
    }

    /// Only what is nearer than a hit at `distance` matters from now on.
    pub fn stop_at(&mut self, distance: f64) {
        self.limit = if distance > 0.0 { distance as f32 } else { -1.0 };
    }

    /// How far the box moves before it can touch anything in `bounds`, which must not be empty.
    #[inline(always)]
    pub fn entry(&self, bounds: &Bounds) -> f32 {
        let to_low = (Vec3A::from(bounds.low) - self.high_corner) * self.pace;
        let to_high = (Vec3A::from(bounds.high) - self.low_corner) * self.pace;
        let enters = to_low.min(to_high).max(Vec3A::ZERO).max_element();
        let leaves = to_low.max(to_high).min_element();
        if enters <= leaves { enters } else { f32::INFINITY }
    }

    #[inline(always)]
    pub fn gets_to(&self, entry: f32) -> bool {
        entry <= self.limit
    }

    #[inline(always)]
    pub fn reaches(&self, bounds: &Bounds) -> bool {
        self.gets_to(self.entry(bounds))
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
