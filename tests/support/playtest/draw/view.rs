//! What a camera sees, traced pixel by pixel from its near face.

use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use glam::{DVec3, Vec3};
use nearface::Request;
use parry3d::query::{Ray, RayCast, RayIntersection};

use super::{Canvas, Figure};
use crate::judge::{Face, Triangle, stands_between};
use crate::{Shot, Stage};

pub const PINK: Rgb888 = Rgb888::new(255, 25, 115);
const SKY: Vec3 = Vec3::new(0.6, 0.79, 0.96);
const FLOOR: Vec3 = Vec3::new(0.56, 0.68, 0.6);
const WALL: Vec3 = Vec3::new(0.97, 0.88, 0.74);
const WOOD: Vec3 = Vec3::new(0.72, 0.5, 0.34);
const TO_THE_SUN: Vec3 = Vec3::new(0.48, 0.8, 0.36);
const FAR: f32 = 200.0;

/// How to draw the parts of a picture that see into a wall.
#[derive(Clone, Copy, PartialEq)]
pub enum Leaks {
    Pink,
    /// As a game does: surfaces have no back, so the player looks straight through.
    Unmarked,
}

/// Places on the screen run from -1 to 1, rightward and upward.
pub struct View<'a> {
    stage: &'a Stage,
    figure: &'a Figure,
    shot: &'a Shot,
    face: Face,
    nearby: Vec<Triangle>,
    leaks: Leaks,
}

impl<'a> View<'a> {
    pub fn new(stage: &'a Stage, figure: &'a Figure, request: &Request, shot: &'a Shot, leaks: Leaks) -> Self {
        let face = shot.face(request);
        let nearby = stage.around(face.middle, face.middle, (face.right + face.up).length());
        Self { stage, figure, shot, face, nearby, leaks }
    }

    /// Whether a surface cuts this pixel off from the middle of the face.
    pub fn sees_through(&self, x: f64, y: f64) -> bool {
        stands_between(self.face.middle, self.on_face(x, y), &self.nearby)
    }

    pub fn draw(&self, canvas: &mut Canvas, corner: Point, size: Point) {
        let sample = |x: f64, y: f64| self.colour(2.0 * x / f64::from(size.x) - 1.0, 1.0 - 2.0 * y / f64::from(size.y));
        let corners_at = |row: i32| Vec::from_iter((0..=size.x).map(|column| sample(column.into(), row.into())));
        let mut above = corners_at(0);
        for row in 0..size.y {
            let below = corners_at(row + 1);
            for (column, left) in (0..size.x).zip(0..) {
                let mut colour = above[left];
                // Only a pixel on an edge needs more samples.
                if [above[left + 1], below[left], below[left + 1]] != [colour; 3] {
                    let spots = [(0.375, 0.125), (0.875, 0.375), (0.625, 0.875), (0.125, 0.625)];
                    let samples = spots.map(|(x, y)| sample(f64::from(column) + x, f64::from(row) + y));
                    colour = samples.iter().sum::<Vec3>() / 4.0;
                }
                let [r, g, b] = (colour * 255.0).to_array().map(|channel| channel as u8);
                canvas.set(corner + Point::new(column, row), Rgb888::new(r, g, b));
            }
            above = below;
        }
    }

    fn on_face(&self, x: f64, y: f64) -> DVec3 {
        self.face.middle + self.face.right * x + self.face.up * y
    }

    fn colour(&self, x: f64, y: f64) -> Vec3 {
        let start = self.on_face(x, y);
        let ray = Ray::new(start.as_vec3(), (start - self.shot.eye).normalize().as_vec3());
        let wall = self.first_surface(&ray);
        let mut colour = wall.map_or(SKY, |hit| self.scenery(&ray, &hit));
        if let Some((hit, paint)) = self.figure.hit(&ray, wall.map_or(FAR, |hit| hit.time_of_impact)) {
            // A few flat bands of light, as in a cartoon.
            let light = 0.8 + 0.2 * (hit.normal.dot(TO_THE_SUN) * 1.5).round().min(1.0);
            colour = (paint * light).lerp(colour, self.shot.fade as f32);
        }
        if self.leaks == Leaks::Pink && self.sees_through(x, y) {
            colour = colour.lerp(Vec3::from([PINK.r(), PINK.g(), PINK.b()].map(f32::from)) / 255.0, 0.55);
        }
        colour
    }

    fn first_surface(&self, ray: &Ray) -> Option<RayIntersection> {
        let mut skipped = 0.0;
        loop {
            let hit =
                self.stage.mesh.cast_local_ray_and_get_normal(&Ray::new(ray.point_at(skipped), ray.dir), FAR, false)?;
            if self.leaks == Leaks::Pink || !self.stage.mesh.is_backface(hit.feature) {
                return Some(RayIntersection { time_of_impact: skipped + hit.time_of_impact, ..hit });
            }
            skipped += hit.time_of_impact + 0.002;
        }
    }

    fn scenery(&self, ray: &Ray, hit: &RayIntersection) -> Vec3 {
        let (point, normal) = (ray.point_at(hit.time_of_impact), hit.normal * -hit.normal.dot(ray.dir).signum());
        // Floor tiles and a band on the walls let the eye follow each move of the camera.
        let inside = point - normal * 0.013;
        let paint = if hit.subshape as usize >= self.stage.first_wooden {
            WOOD
        } else if normal.y > 0.7 {
            FLOOR * (1.0 - 0.07 * (inside / 2.0).floor().with_y(0.0).element_sum().rem_euclid(2.0))
        } else {
            WALL * if inside.y.rem_euclid(6.0) < 1.0 { 0.88 } else { 1.0 }
        };
        let to_the_sun = Ray::new(point + normal * 0.01, TO_THE_SUN);
        let is_lit = normal.dot(TO_THE_SUN) > 0.0
            && !self.stage.mesh.intersects_local_ray(&to_the_sun, FAR)
            && self.figure.hit(&to_the_sun, FAR).is_none();
        let from_the_sky = Vec3::new(0.66, 0.69, 0.8) * (1.0 + normal.dot(Vec3::new(0.05, 0.08, 0.13)));
        let from_the_sun = Vec3::new(0.34, 0.29, 0.15) * if is_lit { normal.dot(TO_THE_SUN).sqrt() } else { 0.0 };
        // Rounded, so that a flat surface has exactly one colour.
        (paint * (from_the_sky + from_the_sun) * 255.0).round() / 255.0
    }
}
