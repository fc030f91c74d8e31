//! Draws a scene's numbers and shapes, and writes them down.

use std::f64::consts::TAU;
use std::fmt::Debug;

use nearface::{DQuat, Lens, OrientedBox, Settings};

use crate::stage::*;
use crate::support::cuboid;
use crate::support::random::Random;
use crate::support::scene::Scene;

pub struct Dice {
    pub random: Random,
    pub scene: String,
}

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self { random: Random::new(seed), scene: format!("seed {seed}.") }
    }

    pub fn between(&mut self, name: &str, low: f64, high: f64) -> f64 {
        let value = self.random.between(low, high);
        self.scene += &format!(" {name} {value:.2},");
        value
    }

    pub fn one_of<T: Copy + Debug>(&mut self, name: &str, choices: &[T]) -> T {
        let choice = self.quietly_one_of(choices);
        self.scene += &format!(" {name} {choice:?},");
        choice
    }

    pub fn quietly_one_of<T: Copy>(&mut self, choices: &[T]) -> T {
        *self.random.0.choice(choices).unwrap()
    }

    /// A rig at the origin.
    pub fn pose(&mut self, [lowest, highest]: [f64; 2]) -> Pose {
        let lens = Lens::vertical_fov(
            self.between("fov", 50.0, 75.0).to_radians(),
            16.0 / 9.0,
            self.one_of("near", &[0.05, 0.1, 0.3]),
        );
        Pose {
            pitch: self.between("pitch", lowest, highest),
            boom: self.between("boom", 2.5, 6.0),
            shoulder: self.one_of("shoulder", &[0.0, 0.0, 0.6, -0.4]),
            lens: lens.unwrap(),
            ..Pose::at(0.0, 0.0)
        }
    }

    /// At some frame rate, and sometimes with the slide and rise that release 1.1 saved in scenes.
    pub fn play(&mut self, seconds: f64, pose: impl Fn(f64) -> Pose) -> Play {
        let clocks =
            [Clock::Hertz(30.0), Clock::Hertz(60.0), Clock::Hertz(144.0), Clock::Uneven(7), Clock::Stutter(60.0, 0.1)];
        let play = Play::clocked("", self.one_of("clock", &clocks), seconds, pose);
        let as_saved = |settings: &mut Settings, _| {
            if settings.max_slide_degrees > 0.0 {
                (settings.max_slide_degrees, settings.max_rise_degrees) = (90.0, 40.0);
            }
        };
        if self.one_of("saved by 1.1", &[false, true]) { play.tuned(as_saved) } else { play }
    }

    /// Ground with a few crates, leaning slabs, sheets and round pillars, none within 0.3 m of `path`.
    pub fn props(&mut self, path: &[DVec3]) -> Scene {
        let mut scene = Scene::of(&[sloped(floor(), self.one_of("grade", &[0.0, 0.0, 0.3, -0.2]))]);
        let wanted = self.one_of("props", &[1, 2, 3, 4]);
        while scene.colliders.len() <= wanted {
            let kind = self.quietly_one_of(&["crate", "crate", "slab", "sheet", "pillar"]);
            let center = DVec3::new(0.0, 1.8, 1.6) + self.random.vector(1.0) * DVec3::new(2.0, 1.2, 1.8);
            let size = self.random.vector(0.7) + 0.75;
            let (half_extents, turn) = match kind {
                "crate" => (size, DQuat::from_rotation_y(self.quietly_one_of(&[0.0, 0.5]))),
                "pillar" => (DVec3::new(size.x / 2.0, 4.0, size.x / 2.0), DQuat::IDENTITY),
                _ => (size.with_z(if kind == "slab" { 0.05 } else { 0.0 }), self.random.turn(2.0)),
            };
            let shape = OrientedBox { center, axes: DVec3::AXES.map(|axis| turn * axis), half_extents };
            if path.iter().any(|place| ((turn.inverse() * (*place - center)).abs() - half_extents).max_element() < 0.3)
            {
                continue;
            }
            self.scene += &format!(" {kind} at {center:.1} of {:.1},", half_extents * 2.0);
            match kind {
                "pillar" => add_pillar(&mut scene, center, half_extents.x),
                _ => scene.add(&shape.corners(), &cuboid::TRIANGLES, (kind != "sheet").then_some(shape)),
            }
        }
        scene
    }

    /// A wall behind the player: flat or leaning, a sheet or a solid.
    pub fn wall_behind(&mut self) -> Scene {
        let gap = self.between("wall behind", 0.4, 1.5);
        let (thickness, lean) = (self.one_of("thickness", &[0.0, 1.0]), self.one_of("lean", &[0.0, 0.0, 0.3, -0.15]));
        let upright = sloped(solid([-60.0, 60.0], [-30.0, 30.0], [gap, gap + thickness]), -lean);
        let (wall, mut scene) =
            (OrientedBox { center: upright.center + DVec3::Y * 1.5, ..upright }, Scene::of(&[floor()]));
        scene.add(&wall.corners(), &cuboid::TRIANGLES, Some(wall));
        scene
    }
}

fn add_pillar(scene: &mut Scene, center: DVec3, radius: f64) {
    let round = (0..=16).map(|side| center + DQuat::from_rotation_y(TAU * f64::from(side) / 16.0) * DVec3::X * radius);
    add_strip(scene, &Vec::from_iter(round.map(|place| [place - DVec3::Y * 4.0, place + DVec3::Y * 4.0])));
}
