//! The convex shapes.

use glam::{DVec3, Vec3};

use super::bounds::Bounds;
use super::pose::Pose;
use super::shape::Vertices;
use super::slots::room_for;
use crate::contact::convex;
use crate::error::Error;
use crate::geometry::BoxCast;

pub(super) enum Solid {
    /// A box grown by a ball and by a disc that lies flat, which makes spheres, capsules and cylinders too.
    Rounded { half_extents: DVec3, ball: f64, disc: f64 },
    /// At least one point.
    Hull(Vec<Vec3>),
}

impl Solid {
    pub fn rounded(half_extents: DVec3, ball: f64, disc: f64) -> Result<Self, Error> {
        let sizes = [half_extents.x, half_extents.y, half_extents.z, ball, disc];
        Error::ShapeSize.unless(crate::geometry::in_range(sizes) && sizes.iter().all(|size| *size >= 0.0))?;
        Ok(Self::Rounded { half_extents, ball, disc })
    }

    pub fn hull(vertices: &Vertices) -> Result<Self, Error> {
        let count = vertices.count()?;
        Error::ShapeLayout.unless(count > 0)?;
        let mut points = room_for(count)?;
        for index in 0..count {
            points.push(vertices.get(index)?);
        }
        Ok(Self::Hull(points))
    }

    pub fn bounds(&self) -> Bounds {
        let along = |sign: f64| DVec3::from_array([0, 1, 2].map(|axis| self.farthest(DVec3::AXES[axis] * sign)[axis]));
        let (low, high) = (along(-1.0), along(1.0));
        Bounds::around((low + high) / 2.0, (high - low) / 2.0)
    }

    pub fn first_contact(&self, pose: &Pose, cast: &BoxCast) -> Option<f64> {
        let (matrix, offset) = (pose.to_world.matrix3, pose.to_world.translation - cast.shape.center);
        convex::first_contact(cast, &mut |toward| offset + matrix * self.farthest(matrix.transpose() * toward))
    }

    fn farthest(&self, toward: DVec3) -> DVec3 {
        match *self {
            Self::Rounded { half_extents, ball, disc } => {
                let round = |toward: DVec3, radius| {
                    if radius > 0.0 { toward.normalize_or_zero() * radius } else { DVec3::ZERO }
                };
                half_extents.copysign(toward) + round(toward, ball) + round(toward.with_y(0.0), disc)
            }
            Self::Hull(ref points) => (points.iter().map(|point| point.as_dvec3()))
                .reduce(|best, point| if (point - best).dot(toward) > 0.0 { point } else { best })
                .unwrap_or_default(),
        }
    }
}

/// When a moving box first touches all that lies at or below y = 0 in a pose's own space.
pub(super) fn first_contact_with_half_space(pose: &Pose, cast: &BoxCast) -> Option<f64> {
    let normal = pose.to_local.row(1);
    let clearance = normal.dot(cast.shape.center - pose.to_world.translation) - cast.shape.reach_along(normal);
    if clearance <= 0.0 {
        return Some(0.0);
    }
    let closing_speed = -normal.dot(cast.direction);
    (clearance <= closing_speed * cast.length).then(|| (clearance / closing_speed).min(cast.length))
}
