//! The box round the arm that has been searched for meshes that face away from the target.
//!
//! No query of Jolt's sees a one-sided face from behind. But a plane that cuts a box has one of the box's
//! corners in front of it, so a search from each corner finds every face.

use glam::{DMat3, DVec3};

use super::bounds::Bounds;

/// How far the arm can move, as a share of its length, before a new zone is needed.
const SLACK: f64 = 0.3;
const LEAST_SLACK: f64 = 1.0;

/// What the camera's path lies within.
pub struct Course {
    pub target: DVec3,
    /// Where the eye is wanted, and where it would be with its present slide and rise.
    pub eyes: [DVec3; 2],
    /// How far the near face reaches from the eye.
    pub face_reach: f64,
    /// The camera's axes, which a box round the path fits closely.
    pub axes: DMat3,
}

impl Course {
    pub fn reach(&self) -> f64 {
        self.eyes.iter().map(|eye| eye.distance(self.target)).fold(0.0, f64::max) + self.face_reach
    }

    pub fn is_searchable(&self) -> bool {
        self.eyes[0].is_finite() && self.axes.is_finite() && self.reach() < 1e15
    }

    fn bounds_in(&self, axes: DMat3) -> Bounds {
        let points = [self.target, self.eyes[0], self.eyes[1]];
        Bounds::of_points(points.map(|point| axes.transpose() * point)).grown(self.face_reach)
    }
}

pub struct Zone {
    axes: DMat3,
    bounds: Bounds,
}

impl Zone {
    pub const CORNERS: u64 = 8;

    pub fn around(course: &Course) -> Self {
        let slack = LEAST_SLACK.max(SLACK * course.reach());
        Self { axes: course.axes, bounds: course.bounds_in(course.axes).grown(slack) }
    }

    pub fn holds(&self, course: &Course) -> bool {
        let needed = course.bounds_in(self.axes);
        (needed.low.cmpge(self.bounds.low) & needed.high.cmple(self.bounds.high)).all()
    }

    /// Corners come in opposite pairs, so a new face is seen within a few of them.
    pub fn corner(&self, turn: u64) -> DVec3 {
        let flipped = turn & 1 == 1;
        let high = glam::BVec3::new(flipped ^ (turn & 2 == 2), flipped ^ (turn & 4 == 4), flipped);
        self.axes * DVec3::select(high, self.bounds.high, self.bounds.low)
    }

    pub fn diagonal(&self) -> f64 {
        self.bounds.low.distance(self.bounds.high)
    }
}
