//! Shapes to build scenes from.

use nearface::{DQuat, DVec3, OrientedBox};

use crate::support::cuboid;
use crate::support::scene::Scene;

/// An extent with no end in sight, even after a drive.
pub const ALL: [f64; 2] = [-500.0, 500.0];

pub fn solid(x: [f64; 2], y: [f64; 2], z: [f64; 2]) -> OrientedBox {
    cuboid::between([x[0], y[0], z[0]], [x[1], y[1], z[1]])
}

pub fn wall(x: [f64; 2], z: [f64; 2]) -> OrientedBox {
    solid(x, ALL, z)
}

pub fn floor() -> OrientedBox {
    solid(ALL, [-1.0, 0.0], ALL)
}

/// The shape tipped about the X axis, so that a level line through the origin climbs by `grade` along +Z.
pub fn sloped(shape: OrientedBox, grade: f64) -> OrientedBox {
    let turn = DQuat::from_rotation_x(-grade.atan());
    OrientedBox { center: turn * shape.center, axes: shape.axes.map(|axis| turn * axis), ..shape }
}

/// A sheet of ground that passes through these points, given as z and height, and is level along X.
pub fn ground(profile: impl Iterator<Item = (f64, f64)>) -> Vec<[DVec3; 2]> {
    profile.map(|(z, y)| [-30.0, 30.0].map(|x| DVec3::new(x, y, z))).collect()
}

/// Adds one mesh that joins each rung to the next.
pub fn add_strip(scene: &mut Scene, rungs: &[[DVec3; 2]]) {
    let quads = (0..rungs.len() as u32 - 1).map(|rung| 2 * rung);
    let triangles: Vec<_> = quads.flat_map(|at| [[at, at + 1, at + 2], [at + 1, at + 3, at + 2]]).collect();
    scene.add(rungs.as_flattened(), &triangles, None);
}
