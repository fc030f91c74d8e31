//! The shapes that queries are made of.

use glam::{DMat3, DQuat, DVec3};

/// No length or coordinate may be larger, so sums and squares stay finite even in a host's `f32`.
pub(crate) const LARGEST: f64 = 1e15;

/// Whether every number is finite and of a usable size.
pub(crate) fn in_range<const N: usize>(numbers: [f64; N]) -> bool {
    numbers.iter().fold(true, |ok, number| ok & (number.abs() <= LARGEST))
}

/// A line segment to test against the scene.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ray {
    /// Where it starts.
    pub origin: DVec3,
    /// A unit vector.
    pub direction: DVec3,
    /// How far it goes. Above zero.
    pub length: f64,
}

impl Ray {
    /// The point `distance` from the origin.
    pub fn at(&self, distance: f64) -> DVec3 {
        self.origin + self.direction * distance
    }

    /// `None` if the points are less than `shortest` apart.
    pub(crate) fn between(origin: DVec3, end: DVec3, shortest: f64) -> Option<Self> {
        let length = origin.distance(end);
        (length >= shortest).then(|| Self { origin, direction: (end - origin) / length, length })
    }

    /// The line as the path of a small cube, for hosts and checks that need a box.
    pub(crate) fn as_box(&self, half_size: f64) -> BoxCast {
        let (x, y) = self.direction.any_orthonormal_pair();
        let (axes, half_extents) = ([x, y, self.direction], DVec3::splat(half_size));
        BoxCast::along(OrientedBox { center: self.origin, axes, half_extents }, self)
    }
}

/// A sphere that moves in a straight line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SphereCast {
    /// The way of its middle.
    pub path: Ray,
    /// Above zero.
    pub radius: f64,
}

/// A box in any orientation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OrientedBox {
    /// Its middle.
    pub center: DVec3,
    /// Its own x, y and z in world space: unit length, square to each other, and `x × y = z`.
    pub axes: [DVec3; 3],
    /// Half of its size along each of its axes. Above zero.
    pub half_extents: DVec3,
}

impl OrientedBox {
    /// The rotation that takes the world's axes to the box's.
    pub fn rotation(&self) -> DQuat {
        DQuat::from_mat3(&self.basis())
    }

    /// The eight corners. Bits 0, 1 and 2 of an index choose the positive side of x, y and z.
    pub fn corners(&self) -> [DVec3; 8] {
        std::array::from_fn(|corner| {
            let side = |axis: usize| if corner >> axis & 1 == 1 { 1.0 } else { -1.0 };
            self.center + self.basis() * (DVec3::new(side(0), side(1), side(2)) * self.half_extents)
        })
    }

    fn basis(&self) -> DMat3 {
        DMat3::from_cols(self.axes[0], self.axes[1], self.axes[2])
    }

    /// A world vector in the box's own axes.
    pub(crate) fn local(&self, vector: DVec3) -> DVec3 {
        DVec3::new(self.axes[0].dot(vector), self.axes[1].dot(vector), self.axes[2].dot(vector))
    }

    /// How far the box reaches from its middle along a unit direction.
    pub(crate) fn reach_along(&self, direction: DVec3) -> f64 {
        self.local(direction).abs().dot(self.half_extents)
    }

    /// From its middle to the corner that lies farthest in a direction.
    pub(crate) fn corner_toward(&self, direction: DVec3) -> DVec3 {
        self.basis() * self.half_extents.copysign(self.local(direction))
    }

    pub(crate) fn moved(&self, by: DVec3) -> Self {
        Self { center: self.center + by, ..*self }
    }

    /// Longer on one side of each axis, by a vector in the box's own axes.
    pub(crate) fn stretched(&self, by: DVec3) -> Self {
        Self {
            center: self.center + self.basis() * by * 0.5,
            axes: self.axes,
            half_extents: self.half_extents + by.abs() * 0.5,
        }
    }
}

/// A box that moves in a straight line without turning.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoxCast {
    /// The box where it starts.
    pub shape: OrientedBox,
    /// A unit vector.
    pub direction: DVec3,
    /// How far it goes. Above zero.
    pub length: f64,
}

impl BoxCast {
    /// The box after it has moved `distance`.
    pub fn at(&self, distance: f64) -> OrientedBox {
        self.shape.moved(self.direction * distance)
    }

    /// Whether its numbers are all finite, and no size is negative.
    pub(crate) fn is_in_range(&self) -> bool {
        let OrientedBox { center, axes: [x, y, z], half_extents } = self.shape;
        let sizes = half_extents.extend(self.length);
        let size = center.abs() + x.abs() + y.abs() + z.abs() + self.direction.abs();
        in_range(size.to_array()) && in_range(sizes.to_array()) && sizes.min_element() >= 0.0
    }

    /// The same move from `from` to `to` only.
    pub(crate) fn part(&self, from: f64, to: f64) -> Self {
        Self { shape: self.at(from), direction: self.direction, length: to - from }
    }

    /// The path of the box's middle.
    pub(crate) fn center_line(&self) -> Ray {
        Ray { origin: self.shape.center, direction: self.direction, length: self.length }
    }

    /// `shape` carried along `line`, whatever the line's own origin.
    pub(crate) fn along(shape: OrientedBox, line: &Ray) -> Self {
        Self { shape, direction: line.direction, length: line.length }
    }
}
