//! The character, as a few capsules that turn and stride as the target moves.

use std::f32::consts::{PI, TAU};

use glam::{Quat, Vec3};
use nearface::Request;
use parry3d::bounding_volume::Aabb;
use parry3d::query::{Ray, RayCast, RayIntersection};
use parry3d::shape::Capsule;

use crate::play::DT;

const SKIN: Vec3 = Vec3::new(1.0, 0.8, 0.64);
const HAIR: Vec3 = Vec3::new(0.33, 0.2, 0.14);
const JACKET: Vec3 = Vec3::new(0.9, 0.24, 0.2);
const PACK: Vec3 = Vec3::new(1.0, 0.76, 0.22);
const TROUSERS: Vec3 = Vec3::new(0.18, 0.25, 0.42);
const METRES_A_STRIDE: f32 = 2.4;

pub struct Figure {
    parts: Vec<(Capsule, Vec3)>,
    bounds: Aabb,
}

impl Figure {
    /// The character on each frame of a play.
    pub fn along(play: &[Request]) -> Vec<Self> {
        let yaw_of = |direction: Vec3| (-direction.x).atan2(-direction.z);
        let (mut last, mut yaw, mut phase, mut swing) = (play[0].target, yaw_of(play[0].forward.as_vec3()), 0.0, 0.0);
        let figures = play.iter().map(|request| {
            let step = (request.target - std::mem::replace(&mut last, request.target)).as_vec3().with_y(0.0);
            let effort = (step.length() / DT as f32 / 4.0).min(1.0);
            // It faces the way that it goes, unless it is backing up.
            let facing = if step.dot(request.forward.as_vec3()) < -0.8 * step.length() { -step } else { step };
            yaw += ((yaw_of(facing) - yaw + PI).rem_euclid(TAU) - PI) * 0.2 * effort;
            phase += step.length() / METRES_A_STRIDE * TAU;
            swing += (0.7 * effort - swing) * 0.2;
            Self::new(request.target.as_vec3(), Quat::from_rotation_y(yaw), swing * f32::sin(phase))
        });
        figures.collect()
    }

    /// Built round the target at its chin, facing -Z. `stride` is the legs' angle.
    fn new(target: Vec3, facing: Quat, stride: f32) -> Self {
        let mut parts = Vec::new();
        let mut add = |from: Vec3, offset: Vec3, radius: f32, paint: Vec3| {
            parts.push((Capsule::new(target + facing * from, target + facing * (from + offset), radius), paint));
            from + offset
        };
        add(Vec3::new(0.0, 0.05, -0.01), Vec3::Y * 0.03, 0.125, SKIN);
        add(Vec3::new(0.0, 0.1, 0.015), Vec3::Y * 0.01, 0.135, HAIR);
        add(Vec3::new(0.0, -0.25, 0.0), Vec3::Y * -0.3, 0.175, JACKET);
        add(Vec3::new(0.0, -0.28, 0.14), Vec3::Y * -0.16, 0.125, PACK);
        for side in [-1.0, 1.0] {
            let hanging = |angle: f32, length: f32| Quat::from_rotation_x(angle) * Vec3::NEG_Y * length;
            let forward = stride * side;
            let knee = add(Vec3::new(0.09 * side, -0.68, 0.0), hanging(forward, 0.38), 0.085, TROUSERS);
            add(knee, hanging(forward - stride.abs(), 0.37), 0.07, TROUSERS);
            let elbow = add(Vec3::new(0.21 * side, -0.2, 0.0), hanging(-forward, 0.26), 0.06, JACKET);
            add(elbow, hanging(0.3 + stride.abs() - forward, 0.24), 0.048, SKIN);
        }
        Self { parts, bounds: Aabb::new(target - Vec3::new(0.9, 1.55, 0.9), target + Vec3::new(0.9, 0.3, 0.9)) }
    }

    /// The first surface along a ray, and its paint.
    pub(super) fn hit(&self, ray: &Ray, length: f32) -> Option<(RayIntersection, Vec3)> {
        self.bounds.cast_local_ray(ray, length, true)?;
        let near_parts = self.parts.iter().filter(|part| part.0.local_aabb().intersects_local_ray(ray, length));
        let hits = near_parts
            .filter_map(|(part, paint)| Some((part.cast_local_ray_and_get_normal(ray, length, false)?, *paint)));
        hits.min_by(|a, b| a.0.time_of_impact.total_cmp(&b.0.time_of_impact))
    }
}
