//! Each kind of collider, built with rapier's defaults, beside the same solid as formulas.

use nearface::DVec3;
use rapier3d::parry::utils::Array2;
use rapier3d::prelude::*;

use crate::geometry::{Convex, behind, cuboid, frustum, rounded_cuboid};

pub struct Specimen {
    pub name: &'static str,
    pub collider: ColliderBuilder,
    pub parts: Vec<Convex>,
}

pub fn all() -> Vec<Specimen> {
    let specimen = |name, collider, parts| Specimen { name, collider, parts };
    let (middle, half, aside) = (DVec3::ZERO, DVec3::new(1.0, 0.7, 0.4), DVec3::X * 0.8);
    let (vertices, triangles) = Cuboid::new(half.as_vec3()).to_trimesh();
    let tips = [Vector::AXES, Vector::AXES.map(|axis| -axis)].concat();
    let sign = |bits: u8, bit: u8| if bits >> bit & 1 == 1 { 1.0 } else { -1.0 };
    let octahedron = (0..8).map(|bits| (DVec3::new(sign(bits, 0), sign(bits, 1), sign(bits, 2)), 1.0)).collect();
    let ball = |at: DVec3| (Pose::from_translation(at.as_vec3()), SharedShape::ball(0.6));
    let ridge = Array2::from_fn(41, 41, |_, column| -0.5 * (column as f32 - 20.0).abs());
    let ground = || behind(vec![(DVec3::Y, 0.0)]);
    vec![
        specimen("cuboid", ColliderBuilder::cuboid(1.0, 0.7, 0.4), vec![cuboid(middle, half)]),
        specimen(
            "round cuboid",
            ColliderBuilder::round_cuboid(1.0, 0.7, 0.4, 0.1),
            vec![rounded_cuboid(middle, half, 0.1)],
        ),
        specimen("ball", ColliderBuilder::ball(0.9), vec![rounded_cuboid(middle, DVec3::ZERO, 0.9)]),
        specimen("capsule", ColliderBuilder::capsule_y(0.8, 0.4), vec![rounded_cuboid(middle, DVec3::Y * 0.8, 0.4)]),
        specimen("cylinder", ColliderBuilder::cylinder(1.0, 0.6), vec![frustum(1.0, 0.6, 0.6)]),
        specimen("pole", ColliderBuilder::cylinder(10.0, 0.02), vec![frustum(10.0, 0.02, 0.02)]),
        specimen("tower", ColliderBuilder::cylinder(40.0, 50.0).translation(Vector::X * 50.0), {
            let tower = frustum(40.0, 50.0, 50.0);
            vec![Box::new(move |point| tower(point - DVec3::X * 50.0))]
        }),
        specimen("cone", ColliderBuilder::cone(1.0, 0.9), vec![frustum(1.0, 0.9, 0.0)]),
        specimen("hull", ColliderBuilder::convex_hull(&tips).unwrap(), vec![behind(octahedron)]),
        specimen("mesh", ColliderBuilder::trimesh(vertices, triangles).unwrap(), vec![cuboid(middle, half)]),
        specimen(
            "compound",
            ColliderBuilder::compound(vec![ball(aside), ball(-aside)]),
            vec![rounded_cuboid(aside, DVec3::ZERO, 0.6), rounded_cuboid(-aside, DVec3::ZERO, 0.6)],
        ),
        specimen(
            "voxels",
            ColliderBuilder::voxels(Vector::ONE, &[IVector::ZERO, IVector::NEG_X, IVector::NEG_Y]),
            [DVec3::ZERO, DVec3::NEG_X, DVec3::NEG_Y].map(|cell| cuboid(cell + 0.5, DVec3::splat(0.5))).into(),
        ),
        specimen(
            "height field",
            ColliderBuilder::heightfield(ridge, Vector::new(40.0, 1.0, 40.0)),
            vec![behind(vec![(DVec3::new(0.5, 1.0, 0.0), 0.0), (DVec3::new(-0.5, 1.0, 0.0), 0.0)])],
        ),
        specimen("half space", ColliderBuilder::new(SharedShape::halfspace(Vector::Y)), vec![ground()]),
        specimen("1 km cuboid", ColliderBuilder::cuboid(500.0, 1.0, 500.0).translation(Vector::NEG_Y), vec![ground()]),
        specimen("1 km mesh", wide_triangle(), vec![ground()]),
    ]
}

fn wide_triangle() -> ColliderBuilder {
    let corners = [[-500.0, 0.0, -400.0], [500.0, 0.0, -400.0], [0.0, 0.0, 600.0]];
    ColliderBuilder::trimesh(corners.map(Vector::from).into(), vec![[0, 1, 2]]).unwrap()
}
