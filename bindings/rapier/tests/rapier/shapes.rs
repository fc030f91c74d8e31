//! The promise, on every kind of collider.

use nearface::{Camera, DQuat, DVec3, Notes, Placement, Request, Settings, Verdict, conformance};
use nearface_rapier::{RapierPhysics, collider_id};
use rapier3d::prelude::{ColliderBuilder, PhysicsWorld, Pose};

use crate::geometry::least;
use crate::specimens::{self, Specimen};
use crate::{request, scene};

/// A specimen, turned and moved away from the origin as things in a level are.
struct Placed {
    specimen: Specimen,
    rotation: DQuat,
    world: PhysicsWorld,
    id: u64,
}

const PLACE: DVec3 = DVec3::new(310.0, 12.0, -240.0);

impl Placed {
    fn new(specimen: Specimen) -> Self {
        let rotation = DQuat::from_scaled_axis(DVec3::new(0.2, 0.9, -0.3));
        let pose = Pose::from_parts(PLACE.as_vec3(), rotation.as_quat()) * specimen.collider.position;
        let (world, [handle]) = scene([specimen.collider.clone().position(pose)]);
        Self { specimen, rotation, world, id: collider_id(handle) }
    }

    /// The room round a point, a segment or a rectangle. Below 0 if it is cut.
    fn room(&self, origin: DVec3, edges: &[DVec3]) -> f64 {
        let back = self.rotation.inverse();
        let edges: Vec<_> = edges.iter().map(|edge| back * *edge).collect();
        self.specimen.parts.iter().map(|part| least(part, back * (origin - PLACE), &edges)).fold(f64::MAX, f64::min)
    }

    fn room_round_face(&self, request: &Request, placement: &Placement) -> f64 {
        let lens = request.lens.with_near(placement.near);
        let (right, up) = (placement.forward.cross(placement.up), placement.up);
        let corner = placement.eye + placement.forward * lens.near + right * lens.left + up * lens.bottom;
        self.room(corner, &[right * (lens.right - lens.left), up * (lens.top - lens.bottom)])
    }
}

#[test]
fn the_adapter_passes_the_conformance_check() {
    let [first, second, third] = conformance::boxes(1.0).unwrap().map(|wall| {
        let half = wall.half_extents.as_vec3();
        ColliderBuilder::cuboid(half.x, half.y, half.z).translation(wall.center.as_vec3())
    });
    let corners = conformance::triangle(1.0).unwrap().map(|corner| corner.as_vec3());
    let (world, _) = scene([first, second, third, ColliderBuilder::trimesh(corners.into(), vec![[0, 1, 2]]).unwrap()]);
    let report = conformance::check_with_triangle(&mut RapierPhysics::new(world.query_pipeline()), 1.0).unwrap();
    assert_eq!(report.to_string(), "");
}

#[test]
fn the_face_stops_just_short_of_every_kind_of_collider() {
    let mut faults = Vec::new();
    for placed in specimens::all().into_iter().map(Placed::new) {
        let mut random = fastrand::Rng::with_seed(1);
        let mut point = |reach: f64| PLACE + (DVec3::new(random.f64(), random.f64(), random.f64()) - 0.5) * 2.0 * reach;
        let (mut blocked, name) = (0, placed.specimen.name);
        for shot in 0..1500 {
            let (target, toward) = (point(2.5), point(0.8));
            if placed.room(target, &[]) < 0.05 {
                continue;
            }
            let request = request(target, target + (toward - target).normalize() * 4.0, [0.05, 0.3][shot % 2]);
            let mut physics = RapierPhysics::new(placed.world.query_pipeline());
            let placement = nearface::solve(&Settings::default(), &request, &mut physics).unwrap();
            let room = placed.room_round_face(&request, &placement);
            let sight = placed.room(target, &[placement.eye + placement.forward * placement.near - target]);
            let stopped = placement.distance < 3.99 && !placement.notes.contains(Notes::TIGHT_START);
            blocked += u32::from(stopped);
            let too_near = stopped && (room > 0.03 || placement.blocker != placed.id);
            if placement.verdict != Verdict::Clear || room < 0.0 || sight < 0.0 || too_near {
                faults.push(format!("{name} {shot}: room {room:.4}, sight {sight:.4}, {:?}", placement.notes));
            }
        }
        assert!(blocked > 50, "{name} stopped only {blocked} shots");
    }
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
}

#[test]
fn an_orbit_never_cuts_any_kind_of_collider() {
    for placed in specimens::all().into_iter().map(Placed::new) {
        let (target, name) = (PLACE + placed.rotation * DVec3::new(-1.2, 1.2, 1.2), placed.specimen.name);
        let (mut camera, mut met) = (Camera::new(), false);
        for frame in 0..360 {
            let back = DQuat::from_rotation_y(f64::from(frame * 2).to_radians()) * DVec3::new(0.0, -2.3, 3.3);
            let request = request(target, target + placed.rotation * back, 0.3);
            let mut physics = RapierPhysics::new(placed.world.query_pipeline());
            let placement = camera.update(&Settings::default(), &request, &mut physics, 1.0 / 60.0).unwrap();
            assert_eq!(placement.verdict, Verdict::Clear, "{name}, frame {frame}");
            assert!(placed.room_round_face(&request, &placement) > 0.0, "{name}, frame {frame}: {placement:?}");
            met |= placed.room(target, &[request.eye - target]) < 0.1;
        }
        assert!(met, "the orbit never came near the {name}");
    }
}
