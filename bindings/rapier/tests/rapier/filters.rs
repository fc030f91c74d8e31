//! Which colliders stop the camera, which are faded, and what they are called.

use nearface::{Camera, DVec3, Physics, Placement, Settings};
use nearface_rapier::{RapierPhysics, collider_handle, collider_id};
use rapier3d::prelude::*;

use crate::{request, scene, specimens};

/// A wide slab across the boom, whose near side is at `z`.
fn wall(z: f32) -> ColliderBuilder {
    ColliderBuilder::cuboid(9.0, 9.0, 0.1).translation(Vector::Z * (z + 0.1))
}

/// Where a camera that wants to be 4 m along z is after a second.
fn settle(mut physics: impl Physics) -> Placement {
    let (mut camera, request) = (Camera::new(), request(DVec3::ZERO, DVec3::Z * 4.0, 0.3));
    let mut update = || camera.update(&Settings::default(), &request, &mut physics, 1.0 / 60.0).unwrap();
    (0..60).map(|_| update()).reduce(|_, later| later).unwrap()
}

#[track_caller]
fn assert_stops_at(placement: &Placement, wall: ColliderHandle, z: f64) {
    assert_eq!(collider_handle(placement.blocker), Some(wall));
    assert!((z - 0.03..z).contains(&(placement.eye.z - placement.near)), "{placement:?}");
}

fn faded(placement: &Placement) -> Vec<ColliderHandle> {
    let whole = placement.occluders.iter().filter(|occluder| occluder.fade > 0.9);
    let mut handles: Vec<_> = whole.filter_map(|occluder| collider_handle(occluder.collider)).collect();
    handles.sort_by_key(|handle| handle.into_raw_parts());
    handles
}

#[test]
fn each_of_rapiers_filters_hides_a_collider() {
    let (mut world, [far]) = scene([wall(2.0)]);
    let debris = InteractionGroups::all().with_memberships(Group::GROUP_2);
    let (body, near) = world.insert(RigidBodyBuilder::kinematic_position_based(), wall(1.0).collision_groups(debris));
    world.step();
    let place = |filter| settle(RapierPhysics::new(world.query_pipeline_with_filter(filter)));
    let is_far = |handle, _: &Collider| handle == far;

    assert_stops_at(&place(QueryFilter::new()), near, 1.0);
    for filter in [
        QueryFilter::new().exclude_rigid_body(body),
        QueryFilter::new().exclude_collider(near),
        QueryFilter::exclude_kinematic(),
        QueryFilter::new().groups(InteractionGroups::all().with_filter(Group::GROUP_1)),
        QueryFilter::new().predicate(&is_far),
    ] {
        assert_stops_at(&place(filter), far, 2.0);
    }
}

#[test]
fn sensors_and_disabled_colliders_never_stop_the_camera() {
    let (world, [_, _, solid]) = scene([wall(-0.1).sensor(true), wall(1.0).enabled(false), wall(2.0)]);
    assert_stops_at(&settle(RapierPhysics::new(world.query_pipeline())), solid, 2.0);
}

#[test]
fn see_through_colliders_are_listed_and_the_wall_behind_them_still_stops_the_camera() {
    let (world, [tree, bush, ignored, _, _, solid]) =
        scene([wall(1.0), wall(1.5).sensor(true), wall(2.0), wall(-3.0), wall(6.0), wall(3.0)]);
    let is_foliage = |handle, _: &Collider| handle != solid;
    let pipeline = world.query_pipeline_with_filter(QueryFilter::new().exclude_collider(ignored));
    let placement = settle(RapierPhysics::new(pipeline).see_through(&is_foliage));
    assert_stops_at(&placement, solid, 3.0);
    assert_eq!(faded(&placement), [tree, bush]);
}

#[test]
fn more_see_through_colliders_than_can_be_listed_do_not_hide_the_wall() {
    let (world, [solid, ..]) = scene(std::array::from_fn::<_, 40, _>(|index| wall(if index == 0 { 3.0 } else { 1.0 })));
    let placement = settle(RapierPhysics::new(world.query_pipeline()).see_through(&|handle, _| handle != solid));
    assert_stops_at(&placement, solid, 3.0);
    assert_eq!(faded(&placement).len(), 8);
}

#[test]
fn every_kind_of_collider_can_be_seen_through() {
    for specimen in specimens::all() {
        // Turned so that the flat ones lie across the boom.
        let pose = Pose::from_parts(Vector::Z * 2.0, Rotation::from_rotation_x(-1.5) * Rotation::from_rotation_z(1.0));
        let (world, [handle]) = scene([specimen.collider.clone().position(pose * specimen.collider.position)]);
        let placement = settle(RapierPhysics::new(world.query_pipeline()).see_through(&|_, _| true));
        assert_eq!(faded(&placement), [handle], "{}", specimen.name);
        assert!((placement.eye.z - 4.0).abs() < 1e-6, "{}: {placement:?}", specimen.name);
    }
}

#[test]
fn a_moved_or_replaced_collider_counts_from_the_next_step() {
    let (mut world, [first]) = scene([wall(1.0)]);
    world.colliders[first].set_translation(Vector::Z * 3.1);
    world.step();
    assert_stops_at(&settle(RapierPhysics::new(world.query_pipeline())), first, 3.0);

    world.remove_collider(first);
    let second = world.insert_collider(wall(2.0), None);
    world.step();
    assert_stops_at(&settle(RapierPhysics::new(world.query_pipeline())), second, 2.0);
    assert_ne!(collider_id(first), collider_id(second));
    assert_eq!(collider_handle(0), None);
}
