//! The box round the arm that has been searched for bodies with no node that face away from the target.
//!
//! No query of Jolt's sees a one-sided face from behind. But a plane that cuts a box has one of the box's
//! corners in front of it, so a search from each corner finds every face.

use glam::{BVec3, DMat3, DVec3};
use godot::prelude::*;

use crate::convert::to_godot;

/// How far the arm can move, as a share of its length, before a new zone is needed.
const SLACK: f64 = 0.3;
const LEAST_SLACK: f64 = 1.0;

/// What the camera's path lies within.
#[derive(Clone, Copy)]
pub struct Course {
    pub target: DVec3,
    /// The eye as it is wanted, with its present slide and rise, and out of the water; and the character's body.
    pub points: [DVec3; 4],
    /// How far the near face reaches from the eye.
    pub face_reach: f64,
    /// How far the target travels in the time that is foreseen.
    pub lead: f64,
    /// The camera's axes, which a box round the path fits closely.
    pub axes: DMat3,
}

impl Course {
    pub fn reach(&self) -> f64 {
        self.points.iter().map(|point| point.distance(self.target)).fold(0.0, f64::max) + self.face_reach
    }

    pub fn moved_to(self, target: DVec3) -> Self {
        Self { target, points: self.points.map(|point| point + target - self.target), ..self }
    }

    pub fn is_searchable(&self) -> bool {
        let has_axes = (self.axes.determinant().abs() - 1.0).abs() < 0.01;
        has_axes
            && self.points.iter().all(|point| point.is_finite())
            && self.target.length() + self.reach() + self.lead < 1e14
    }

    /// The pose of a cube with sides of 1 that holds the path.
    pub fn as_box(&self) -> Transform3D {
        let (low, high) = self.bounds_in(self.axes);
        let (size, [x, y, _]) = (high - low, [0, 1, 2].map(|axis| self.axes.col(axis)));
        let basis = Basis::from_cols(to_godot(x * size.x), to_godot(y * size.y), to_godot(x.cross(y) * size.z));
        Transform3D::new(basis, to_godot(self.axes * low.midpoint(high)))
    }

    /// The centre and half extents of a box along the world's axes that holds the path.
    pub fn bounds(&self) -> (DVec3, DVec3) {
        let (low, high) = self.bounds_in(DMat3::IDENTITY);
        (low.midpoint(high), (high - low) / 2.0)
    }

    fn bounds_in(&self, axes: DMat3) -> (DVec3, DVec3) {
        let (target, points) = (axes.transpose() * self.target, self.points.map(|point| axes.transpose() * point));
        let (low, high) = (points.into_iter().fold(target, DVec3::min), points.into_iter().fold(target, DVec3::max));
        (low - self.face_reach, high + self.face_reach)
    }
}

pub struct Zone {
    axes: DMat3,
    low: DVec3,
    high: DVec3,
}

impl Zone {
    pub const CORNERS: u64 = 8;

    pub fn around(course: &Course) -> Self {
        let (slack, (low, high)) = (LEAST_SLACK.max(SLACK * course.reach()), course.bounds_in(course.axes));
        Self { axes: course.axes, low: low - slack, high: high + slack }
    }

    pub fn holds(&self, course: &Course) -> bool {
        let (low, high) = course.bounds_in(self.axes);
        (low.cmpge(self.low) & high.cmple(self.high)).all()
    }

    /// Corners come in opposite pairs, so a new face is seen within a few of them.
    pub fn corner(&self, turn: u64) -> DVec3 {
        let flipped = turn & 1 == 1;
        let high = BVec3::new(flipped ^ (turn & 2 == 2), flipped ^ (turn & 4 == 4), flipped);
        self.axes * DVec3::select(high, self.high, self.low)
    }

    pub fn diagonal(&self) -> f64 {
        self.low.distance(self.high)
    }
}
