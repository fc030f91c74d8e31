//! What a world refuses, and that it is then as it was.

use glam::DMat3;
use nearface::{DAffine3, DVec3, Error, Indices, Instance, InstanceId, Shape, ShapeId, Vertices, World, solve};

use crate::support::{assert_close, behind, settings};

const WALL: Shape = Shape::Box { half_extents: DVec3::new(9.0, 9.0, 1.0) };

fn with_a_wall() -> (World, ShapeId, InstanceId) {
    let mut world = World::default();
    let shape = world.add_shape(&WALL).unwrap();
    let wall = world.add_instance(&Instance::new(shape)).unwrap();
    world.move_instance(wall, &DAffine3::from_translation(DVec3::Z * 3.0)).unwrap();
    (world, shape, wall)
}

#[track_caller]
fn assert_the_wall_stands(mut world: &World) {
    assert_close(solve(&settings(), &behind(4.0), &mut world).unwrap().distance, 2.28);
}

#[test]
fn a_handle_stays_stale_when_its_place_is_used_again() {
    let (mut world, shape, wall) = with_a_wall();
    let (gone_shape, gone) = (world.add_shape(&WALL).unwrap(), world.add_instance(&Instance::new(shape)).unwrap());
    world.remove_instance(gone).and(world.remove_shape(gone_shape)).unwrap();
    let mut heir = Instance::new(world.add_shape(&WALL).unwrap());
    heir.enabled = false;
    world.add_instance(&heir).unwrap();
    let answers = [
        world.remove_instance(gone),
        world.enable_instance(gone, true),
        world.move_instance(gone, &DAffine3::IDENTITY),
        world.set_instance(gone, &Instance::new(shape)),
        world.remove_shape(gone_shape),
        world.set_instance(wall, &Instance::new(gone_shape)),
        world.add_instance(&Instance::new(gone_shape)).map(drop),
    ];
    assert_eq!(answers, [Err(Error::StaleHandle); 7]);
    assert_the_wall_stands(&world);
}

#[test]
fn a_removed_shape_lives_on_in_its_instances_alone() {
    let (mut world, shape, wall) = with_a_wall();
    world.remove_shape(shape).unwrap();
    assert_eq!(world.add_instance(&Instance::new(shape)), Err(Error::StaleHandle));
    assert_eq!(world.remove_shape(shape), Err(Error::StaleHandle));
    assert_eq!(world.enable_instance(wall, true), Ok(()));
    assert_the_wall_stands(&world);
}

#[test]
fn a_transform_that_is_flat_or_not_finite_is_refused() {
    let (mut world, shape, wall) = with_a_wall();
    let mut bad = vec![DAffine3::from_mat3(DMat3::from_cols(DVec3::X, DVec3::Y, DVec3::X + DVec3::Y))];
    for place in 0..12 {
        for number in [f64::NAN, f64::INFINITY, -1e20].into_iter().chain((place % 4 == 0).then_some(0.0)) {
            let mut numbers = DAffine3::IDENTITY.to_cols_array();
            numbers[place] = number;
            bad.push(DAffine3::from_cols_array(&numbers));
        }
    }
    for transform in bad {
        let mut instance = Instance::new(shape);
        instance.transform = transform;
        assert_eq!(world.add_instance(&instance), Err(Error::Transform));
        assert_eq!(world.move_instance(wall, &transform), Err(Error::Transform));
    }
    assert_the_wall_stands(&world);
}

#[test]
fn a_bad_shape_is_refused_by_its_cause() {
    let (mut world, ..) = with_a_wall();
    let (vertices, lost) = (Vertices::packed(&[[0.0; 3]; 4]), Vertices::packed(&[[f32::NAN; 3]; 3]));
    let cases = [
        (Shape::Mesh { vertices, indices: Indices::U16(&[0, 1, 4]) }, Error::MeshIndex),
        (Shape::Mesh { vertices, indices: Indices::U32(&[0, 1, u32::MAX]) }, Error::MeshIndex),
        (Shape::Mesh { vertices, indices: Indices::U32(&[0, 1]) }, Error::ShapeLayout),
        (Shape::Mesh { vertices, indices: Indices::None }, Error::ShapeLayout),
        (Shape::Mesh { vertices: Vertices::strided(&[0.0; 7], 2), indices: Indices::None }, Error::ShapeLayout),
        (Shape::Mesh { vertices: lost, indices: Indices::None }, Error::MeshVertex),
        (Shape::Hull { vertices: lost }, Error::MeshVertex),
        (Shape::Hull { vertices: Vertices::packed(&[]) }, Error::ShapeLayout),
        (Shape::HeightField { heights: &[0.0; 5], columns: 2 }, Error::ShapeLayout),
        (Shape::HeightField { heights: &[0.0; 5], columns: 0 }, Error::ShapeLayout),
        (Shape::Box { half_extents: DVec3::NEG_X }, Error::ShapeSize),
        (Shape::Sphere { radius: f64::NAN }, Error::ShapeSize),
        (Shape::Capsule { half_height: -1.0, radius: 1.0 }, Error::ShapeSize),
        (Shape::Cylinder { half_height: 1.0, radius: f64::INFINITY }, Error::ShapeSize),
    ];
    for (shape, error) in cases {
        assert_eq!(world.add_shape(&shape), Err(error), "{shape:?}");
    }
    assert_the_wall_stands(&world);
}
