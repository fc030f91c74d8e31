//! What a camera sees, traced pixel by pixel from its near face.

use glam::{DVec3, Vec3};
use nearface::Request;
use parry3d::math::Pose;
use parry3d::query::{Ray, RayCast};
use parry3d::shape::{Capsule, TriMesh};

use crate::judge::{Face, Triangle, stands_between};
use crate::methods::Shot;
use crate::score;
use crate::walk::HEAD_HEIGHT;

pub const MARK: Vec3 = Vec3::new(1.0, 0.1, 0.45);
const SKY: Vec3 = Vec3::new(0.62, 0.76, 0.9);

/// Places on the screen run from -1 to 1, rightward and upward.
pub struct View {
    eye: DVec3,
    target: DVec3,
    face: Face,
    nearby: Vec<Triangle>,
    behind_a_wall: bool,
}

impl View {
    pub fn new(request: &Request, shot: &Shot, triangles: &[Triangle]) -> Self {
        let (face, nearby) = (Face::new(request, shot.eye, shot.near), score::near(request, triangles));
        let behind_a_wall = stands_between(request.target, face.middle, &nearby);
        Self { eye: shot.eye, target: request.target, face, nearby, behind_a_wall }
    }

    fn on_face(&self, x: f64, y: f64) -> DVec3 {
        self.face.middle + self.face.right * x + self.face.up * y
    }

    /// Whether this pixel starts on the far side of a surface.
    pub fn sees_through(&self, x: f64, y: f64) -> bool {
        self.behind_a_wall || stands_between(self.face.middle, self.on_face(x, y), &self.nearby)
    }

    pub fn colour(&self, x: f64, y: f64, mesh: &TriMesh) -> Vec3 {
        let start = self.on_face(x, y);
        let seen = self.trace(&Ray::new(start.as_vec3(), (start - self.eye).normalize().as_vec3()), mesh);
        if self.sees_through(x, y) { seen.lerp(MARK, 0.55) } else { seen }
    }

    fn trace(&self, ray: &Ray, mesh: &TriMesh) -> Vec3 {
        let head = self.target.as_vec3();
        let below = |drop: f32| head - Vec3::Y * drop;
        let character =
            [Capsule::new(head, below(0.02), 0.12), Capsule::new(below(0.36), below(HEAD_HEIGHT as f32 - 0.2), 0.2)];
        let on_character = character.iter().filter_map(|part| part.cast_local_ray_and_get_normal(ray, 200.0, false));
        let on_level = mesh.cast_ray_and_get_normal(&Pose::IDENTITY, ray, 200.0, false);
        let hits = on_character.map(|hit| (hit, true)).chain(on_level.map(|hit| (hit, false)));
        let Some((hit, is_character)) = hits.min_by(|a, b| a.0.time_of_impact.total_cmp(&b.0.time_of_impact)) else {
            return SKY;
        };
        let normal = hit.normal * -hit.normal.dot(ray.dir).signum();
        let paint = if is_character {
            Vec3::new(0.15, 0.5, 0.95)
        } else {
            // Tiles show where one surface ends and the next begins.
            let cell = ((ray.point_at(hit.time_of_impact) - normal * 0.013) * 2.0).floor().element_sum();
            let base = if normal.y > 0.7 { Vec3::new(0.6, 0.66, 0.56) } else { Vec3::new(0.9, 0.84, 0.74) };
            base * (1.0 - 0.06 * cell.rem_euclid(2.0))
        };
        let light = 0.66 + 0.34 * normal.dot(Vec3::new(0.62, 0.7, 0.35));
        (paint * light).lerp(SKY, 1.0 - (-hit.time_of_impact / 70.0).exp())
    }
}
