//! Seeded scenes, lenses, settings and walks.

use fastrand::Rng;
use nearface::{DQuat, DVec3, Lens, OrientedBox, Physics, Request, Settings};

use super::scene::Scene;

pub struct Random(pub Rng);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Rng::with_seed(seed))
    }

    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * self.0.f64()
    }

    pub fn one_in(&mut self, count: u32) -> bool {
        self.0.u32(..count) == 0
    }

    pub fn vector(&mut self, reach: f64) -> DVec3 {
        DVec3::from([(); 3].map(|()| self.between(-reach, reach)))
    }

    pub fn turn(&mut self, radians: f64) -> DQuat {
        DQuat::from_scaled_axis(self.vector(radians))
    }

    /// Slabs, poles, crates and loose triangles, around the origin.
    pub fn scene(&mut self) -> Scene {
        let mut boxes = Vec::new();
        for _ in 0..self.0.u32(3..9) {
            let shapes = [DVec3::new(4.0, 4.0, 0.1), DVec3::new(0.1, 4.0, 0.1), DVec3::ONE];
            let half_extents = self.0.choice(shapes).unwrap() * (self.vector(0.45) + 0.55);
            let turn = if self.one_in(3) { DQuat::IDENTITY } else { self.turn(3.0) };
            boxes.push(OrientedBox {
                center: self.vector(3.0),
                axes: DVec3::AXES.map(|axis| turn * axis),
                half_extents,
            });
        }
        let mut scene = Scene::of(&boxes);
        for _ in 0..self.0.u32(..4) {
            let (middle, size) = (self.vector(3.0), self.between(0.02, 3.0));
            scene.add(&[(); 3].map(|()| middle + self.vector(size)), &[[0, 1, 2]], None);
        }
        scene
    }

    pub fn lens(&mut self) -> Lens {
        let (near, aspect) = (self.between(0.03, 0.5), self.between(0.5, 2.4));
        let (radians, size, shift) = (self.between(0.3, 1.8), self.between(0.05, 1.0), self.vector(0.3));
        match self.0.u32(..8) {
            0 => Lens::orthographic(size, aspect, near),
            1 => Lens::off_axis(shift.x - size, shift.x + size, shift.y - 0.1, shift.y + 0.2, near),
            2 => Lens::horizontal_fov(radians, aspect, near),
            _ => Lens::vertical_fov(radians, aspect, near),
        }
        .unwrap()
    }

    pub fn settings(&mut self) -> Settings {
        let mut settings = Settings::default();
        settings.skin = self.0.choice([0.0, 0.01, 0.01, 0.1]).unwrap();
        settings.keep_eye_clear = self.one_in(5);
        settings.allow_smaller_near = !self.one_in(4);
        settings.allow_step_aside = !self.one_in(4);
        settings.max_queries = if self.one_in(8) { self.0.u32(8..32) } else { 32 };
        settings
    }

    /// Rolled, sometimes over a shoulder, and sometimes looking away from its target.
    pub fn request(&mut self, target: DVec3) -> Request {
        let view = self.turn(3.0);
        let boom = if self.one_in(5) { self.turn(1.0) * view } else { view } * DVec3::Z * self.between(0.0, 8.0);
        let mut request = Request::new(target, target + boom, view * DVec3::NEG_Z, view * DVec3::Y, self.lens());
        request.left_handed = self.0.bool();
        if self.one_in(4) { super::over_shoulder(request, self.vector(0.7)) } else { request }
    }

    /// A place with `room` on every side.
    pub fn open_place(&mut self, scene: &Scene, room: f64) -> DVec3 {
        std::iter::repeat_with(|| self.vector(3.0)).find(|place| is_open(scene, *place, room)).unwrap()
    }

    /// Time steps and requests, for a target that bounces about while the view swings, flicks and zooms.
    pub fn walk(&mut self, scene: &Scene, hertz: f64, frames: usize) -> Vec<(f64, Request)> {
        let (mut target, mut velocity) = (self.open_place(scene, 0.1), self.vector(4.0));
        let (mut view, mut spin) = (self.turn(3.0), self.vector(2.0));
        let (mut distance, mut shoulder, lens) = (self.between(2.0, 6.0), 0.0, self.lens());
        let is_uneven = self.0.bool();
        let frame = |_| {
            let dt = if is_uneven { self.between(0.2, 2.5) } else { 1.0 } / hertz;
            let step = (velocity * dt).clamp_length_max(0.15);
            if is_open(scene, target + step, 0.1) && (target + step).length() < 5.0 {
                target += step;
            } else {
                velocity = self.vector(4.0);
            }
            view = (DQuat::from_scaled_axis(spin * dt) * view).normalize();
            match self.0.u32(..150) {
                0 => view = self.turn(3.0),
                1 => spin = self.vector(2.0),
                2 => distance = self.between(0.5, 8.0),
                3 => shoulder = self.0.choice([-0.5, 0.0, 0.5]).unwrap(),
                _ => {}
            }
            let eye = target + view * DVec3::Z * distance;
            let request = Request::new(target, eye, view * DVec3::NEG_Z, view * DVec3::Y, lens);
            (dt, super::over_shoulder(request, view * DVec3::X * shoulder))
        };
        (0..frames).map(frame).collect()
    }
}

fn is_open(scene: &Scene, center: DVec3, room: f64) -> bool {
    scene.exact().overlap_box(&OrientedBox { center, axes: DVec3::AXES, half_extents: DVec3::splat(room) }) == Ok(None)
}
