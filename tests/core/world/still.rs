//! A level that is made in one call.

use nearface::{BoxCast, Camera, DVec3, Error, Mesh, OrientedBox, Physics, Placement, Ray, World, solve};

use crate::support::allocator::allocations_in;
use crate::support::judge::{Face, Triangle};
use crate::support::random::Random;
use crate::support::*;

const SHEET: [[f32; 3]; 4] = [[-9.0, -9.0, 2.0], [9.0, -9.0, 2.0], [9.0, 9.0, 2.0], [-9.0, 9.0, 2.0]];
const QUAD: [[u32; 3]; 2] = [[0, 1, 2], [0, 2, 3]];

fn build(vertices: &[[f32; 3]], triangles: &[[u32; 3]]) -> Result<World, Error> {
    World::new(&[Mesh { vertices, triangles, collider: 7 }])
}

fn from_triangles(triangles: &[Triangle]) -> World {
    let vertices: Vec<_> = triangles.as_flattened().iter().map(|corner| corner.as_vec3().to_array()).collect();
    let indices: Vec<u32> = (0..vertices.len() as u32).collect();
    build(&vertices, indices.as_chunks().0).unwrap()
}

fn place(mut world: &World) -> Placement {
    solve(&settings(), &behind(4.0), &mut world).unwrap()
}

#[test]
fn bad_meshes_are_refused() {
    assert_eq!(build(&SHEET, &[[0, 1, 4]]).err(), Some(Error::MeshIndex));
    for bad in [f32::NAN, f32::INFINITY, 1e20] {
        assert_eq!(build(&[[0.0, bad, 0.0]], &[[0, 0, 0]]).err(), Some(Error::MeshVertex));
    }
    let many = Mesh { vertices: &SHEET, triangles: &vec![QUAD[0]; 100_000], collider: 0 };
    let too_many = vec![many; World::MOST_TRIANGLES / 100_000 + 1];
    assert_eq!(allocations_in(|| assert_eq!(World::new(&too_many).err(), Some(Error::WorldTooLarge))), 0);
}

#[test]
fn meshes_that_share_a_vertex_buffer_count_only_what_they_use() {
    // Read in full for each mesh, this would be ten thousand million vertices, and most are unusable.
    let mut buffer = vec![[f32::NAN; 3]; 1_000_000];
    buffer[..4].copy_from_slice(&SHEET);
    let meshes = vec![Mesh { vertices: &buffer, triangles: &QUAD, collider: 7 }; 10_000];
    assert_close(place(&World::new(&meshes).unwrap()).distance, 2.28);
}

#[test]
fn empty_and_degenerate_meshes_are_harmless() {
    assert_eq!(place(&World::new(&[]).unwrap()).distance, 4.0);
    let on_the_boom = [[0.0, 1.5, 1.0], [0.0, 1.5, 1.5], [0.0, 1.5, 3.0]];
    assert_eq!(place(&build(&on_the_boom, &[[0, 0, 0], [0, 1, 1], [0, 1, 2]]).unwrap()).distance, 4.0);
}

#[test]
fn piled_up_triangles_give_the_same_answer_and_allocate_nothing() {
    let halving = (0..60)
        .map(|step| [DVec3::X, DVec3::Y, DVec3::NEG_X].map(|side| side * 1e9 / 2_f64.powi(step) + DVec3::Z * 2.0));
    let piles = [build(&SHEET, &QUAD.repeat(20_000)).unwrap(), from_triangles(&halving.collect::<Vec<_>>())];
    for pile in &piles {
        assert_eq!(allocations_in(|| assert_close(place(pile).distance, 2.28)), 0);
    }
}

#[test]
fn each_mesh_is_named_and_blocks_from_both_sides() {
    let other = SHEET.map(|[x, y, _]| [x, y, -1.0]);
    let mesh = |vertices, triangles, collider| Mesh { vertices, triangles, collider };
    let mut world = World::new(&[mesh(&SHEET, &QUAD, 5), mesh(&SHEET, &[], 6), mesh(&other, &QUAD, 7)]).unwrap();
    for (yaw, distance, blocker) in [(0.0, 2.28, 5), (180.0, 1.28, 7)] {
        let placement = solve(&settings(), &orbit(HEAD, yaw, 4.0), &mut world).unwrap();
        assert_close(placement.distance, distance);
        assert_eq!(placement.blocker, blocker);
    }
}

#[test]
fn a_ray_cannot_slip_along_a_shared_edge() {
    let (mut world, mut random) = (build(&SHEET, &QUAD).unwrap(), Random::new(1));
    for _ in 0..1000 {
        let (origin, along) = (random.vector(1.5), random.between(-8.0, 8.0));
        let (direction, distance) = (DVec3::new(along, along, 2.0) - origin).normalize_and_length();
        assert_close(world.cast_ray(&Ray { origin, direction, length: 30.0 }).unwrap().unwrap().distance, distance);
    }
}

#[test]
fn a_cast_ends_where_the_judge_finds_the_first_contact() {
    let mut hits = 0;
    for seed in 0..200 {
        let mut random = Random::new(seed);
        let triangles = random.scene().triangles;
        let mut world = from_triangles(&triangles);
        for _ in 0..20 {
            let (turn, half_extents) = (random.turn(3.0), (random.vector(0.2) + 0.21).with_z(1e-9));
            let shape =
                OrientedBox { center: random.vector(3.0), axes: DVec3::AXES.map(|axis| turn * axis), half_extents };
            let cast = BoxCast { shape, direction: random.vector(1.0).normalize(), length: 6.0 };
            let face = Face {
                middle: shape.center,
                right: shape.axes[0] * half_extents.x,
                up: shape.axes[1] * half_extents.y,
            };
            let meets_within = |distance: f64| face.meets_on_the_way(cast.direction * distance, &triangles);
            let hit = world.cast_box(&cast).unwrap().map(|hit| hit.distance);
            assert_eq!(world.overlap_box(&shape).unwrap().is_some(), hit == Some(0.0));
            assert!(hit == Some(0.0) || !meets_within(hit.unwrap_or(6.0) - 1e-5), "late on seed {seed}");
            assert!(hit.is_none_or(|distance| meets_within(distance + 1e-5)), "early on seed {seed}");
            hits += u32::from(hit.is_some());
        }
    }
    assert!(hits > 1000);
}

#[test]
fn cameras_on_several_threads_agree_with_one() {
    let scene = Random::new(3).scene();
    let world = from_triangles(&scene.triangles);
    let film = |seed: u64| {
        let (mut camera, walk) = (Camera::new(), Random::new(seed).walk(&scene, 60.0, 2000));
        walk.iter().map(|(dt, request)| camera.update(&settings(), request, &mut &world, *dt).unwrap()).collect()
    };
    let alone: [Vec<Placement>; 4] = [1, 2, 3, 4].map(film);
    let together = std::thread::scope(|scope| {
        [1, 2, 3, 4].map(|seed| scope.spawn(move || film(seed))).map(|thread| thread.join().unwrap())
    });
    assert!(alone == together && alone[0] != alone[1]);
}
