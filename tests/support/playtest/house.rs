//! A small level: a hall with pillars, a corridor, a room with a stairwell, and a fenced yard.

use glam::DVec3;

use crate::{Level, cuboid};

/// Places for the feet, in each part of the house.
pub const STARTS: [DVec3; 6] = [
    DVec3::new(-2.0, 0.0, 0.5),
    DVec3::new(8.0, 0.0, 0.0),
    DVec3::new(13.0, 0.0, -2.0),
    DVec3::new(17.2, 1.26, 0.0),
    DVec3::new(0.5, 0.0, 7.0),
    DVec3::new(-3.0, 0.0, 10.4),
];

pub fn build() -> Level {
    build_with_woodwork().0
}

/// The level, and the triangle from which on pictures show it as wood.
pub(crate) fn build_with_woodwork() -> (Level, usize) {
    let mut level = Level::default();
    let mut block = |low, high| add_block(&mut level, low, high);
    block([-8.0, -0.3, -7.0], [20.0, 0.0, 13.0]);

    // The hall, with a doorway south to the yard and an opening east to the corridor.
    block([-5.2, 0.0, -5.2], [5.2, 5.0, -5.0]);
    block([-5.2, 0.0, -5.0], [-5.0, 5.0, 5.0]);
    block([-5.2, 0.0, 5.0], [-0.7, 5.0, 5.2]);
    block([0.7, 0.0, 5.0], [5.2, 5.0, 5.2]);
    block([-0.7, 2.3, 5.0], [0.7, 5.0, 5.2]);
    block([5.0, 0.0, -5.0], [5.2, 5.0, -0.8]);
    block([5.0, 0.0, 0.8], [5.2, 5.0, 5.0]);

    // The corridor, under a low roof.
    block([5.2, 0.0, -1.0], [11.0, 2.6, -0.8]);
    block([5.2, 0.0, 0.8], [11.0, 2.6, 1.0]);
    block([5.0, 2.6, -1.0], [11.2, 2.8, 1.0]);

    // The room, with stairs that climb between two walls to a landing.
    block([11.0, 0.0, -4.0], [11.2, 5.0, -0.8]);
    block([11.0, 0.0, 0.8], [11.2, 5.0, 4.0]);
    block([11.0, 0.0, -4.2], [18.2, 5.0, -4.0]);
    block([11.0, 0.0, 4.0], [18.2, 5.0, 4.2]);
    block([18.0, 0.0, -4.0], [18.2, 5.0, 4.0]);
    block([16.2, 0.0, -2.0], [16.4, 5.0, 4.0]);
    for step in 1..=12 {
        let z = -2.0 + 0.36 * f64::from(step - 1);
        block([16.4, 0.0, z], [18.0, 0.18 * f64::from(step), if step == 12 { 4.0 } else { z + 0.36 }]);
    }

    // The hall's pillars, and the yard's fence.
    let first_wooden = level.triangles.len();
    let mut block = |low, high| add_block(&mut level, low, high);
    for (x, z) in [(-2.5, -2.5), (2.5, -2.5), (-2.5, 2.5), (2.5, 2.5), (0.0, -2.5)] {
        block([x - 0.18, 0.0, z - 0.18], [x + 0.18, 3.6, z + 0.18]);
    }
    for post in 0..=20 {
        let x = -6.0 + 0.6 * f64::from(post);
        block([x - 0.04, 0.0, 11.0], [x + 0.04, 2.6, 11.08]);
    }
    for height in [0.8, 2.2] {
        block([-6.0, height, 11.08], [6.0, height + 0.08, 11.12]);
    }
    (level, first_wooden)
}

fn add_block(level: &mut Level, low: [f64; 3], high: [f64; 3]) {
    let corners = cuboid::between(low, high).corners().map(|corner| corner.as_vec3().to_array());
    level.add(&corners, &cuboid::TRIANGLES).expect("a box is a valid mesh");
}
