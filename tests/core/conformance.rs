//! The conformance check, on adapters that are broken in one way each.

use nearface::conformance::{Faults, boxes, check, check_with_triangle, triangle};
use nearface::{
    Abilities, Answer, BoxCast, ColliderId, DVec3, Hit, OrientedBox, Physics, QueryFailed, Ray, SphereCast,
};

use crate::support::cuboid;
use crate::support::host::{Habit, Host};
use crate::support::scene::Scene;

struct Broken<'a> {
    host: Host<'a>,
    fault: Faults,
}

impl Broken<'_> {
    fn misread(&self, shape: &OrientedBox) -> OrientedBox {
        match self.fault {
            Faults::EXTENTS => OrientedBox { half_extents: shape.half_extents / 2.0, ..*shape },
            Faults::ROTATION => OrientedBox { axes: DVec3::AXES, ..*shape },
            // What a rounded corner leaves out, taken from the whole box.
            Faults::ROUNDED => OrientedBox { half_extents: shape.half_extents * 0.96, ..*shape },
            _ => *shape,
        }
    }

    fn misreport(&self, hit: Option<Hit>, length: f64, depth: f64) -> Answer<Hit> {
        let Some(hit) = hit else { return Ok(None) };
        let distance = match self.fault {
            Faults::FAILED => return Err(QueryFailed),
            Faults::MISSED => return Ok(None),
            Faults::START_OVERLAP if hit.distance == 0.0 => return Ok(None),
            _ if hit.distance == 0.0 => 0.0,
            Faults::FRACTION => hit.distance / length,
            Faults::CONTACT_POINT => hit.distance + depth,
            Faults::NOT_NEAREST => hit.distance * (8.0 / 3.0),
            Faults::DISTANCE => hit.distance * 0.4,
            _ => hit.distance,
        };
        Ok(Some(Hit { distance, ..hit }))
    }
}

impl Physics for Broken<'_> {
    fn abilities(&self) -> Abilities {
        self.host.abilities()
    }

    fn cast_ray(&mut self, ray: &Ray) -> Answer<Hit> {
        let length = if self.fault == Faults::FALSE_HIT { 1e6 } else { ray.length };
        self.host.cast_ray(&Ray { length, ..*ray })
    }

    fn cast_box(&mut self, cast: &BoxCast) -> Answer<Hit> {
        let shape = self.misread(&cast.shape);
        let hit = self.host.cast_box(&BoxCast { shape, ..*cast })?;
        self.misreport(hit, cast.length, shape.half_extents.z)
    }

    fn cast_sphere(&mut self, cast: &SphereCast) -> Answer<Hit> {
        let cube = OrientedBox { center: DVec3::ZERO, axes: DVec3::AXES, half_extents: DVec3::splat(cast.radius) };
        let radius = self.misread(&cube).half_extents.x;
        let hit = self.host.cast_sphere(&SphereCast { radius, ..*cast })?;
        self.misreport(hit, cast.path.length, radius)
    }

    fn overlap_box(&mut self, shape: &OrientedBox) -> Answer<ColliderId> {
        self.host.overlap_box(&self.misread(shape))
    }
}

/// Skips each triangle that faces away from where the query starts.
struct OneSided(Vec<[DVec3; 3]>, Habit);

impl OneSided {
    fn seen_from(&self, point: DVec3) -> Scene {
        let mut scene = Scene::default();
        for corners @ [a, b, c] in &self.0 {
            if (b - a).cross(c - a).dot(point - a) >= 0.0 {
                scene.add(corners, &[[0, 1, 2]], None);
            }
        }
        scene
    }
}

impl Physics for OneSided {
    fn abilities(&self) -> Abilities {
        self.1.abilities()
    }

    fn cast_ray(&mut self, ray: &Ray) -> Answer<Hit> {
        self.seen_from(ray.origin).exact().cast_ray(ray)
    }

    fn cast_box(&mut self, cast: &BoxCast) -> Answer<Hit> {
        self.seen_from(cast.shape.center).exact().cast_box(cast)
    }

    fn cast_sphere(&mut self, cast: &SphereCast) -> Answer<Hit> {
        self.seen_from(cast.path.origin).host(Habit::OnlySpheres).cast_sphere(cast)
    }

    fn overlap_box(&mut self, shape: &OrientedBox) -> Answer<ColliderId> {
        self.seen_from(shape.center).exact().overlap_box(shape)
    }
}

fn whole_scene(metre: f64) -> Scene {
    let mut scene = Scene::of(&boxes(metre).unwrap());
    scene.add(&triangle(metre).unwrap(), &[[0, 1, 2]], None);
    scene
}

#[test]
fn colliders_with_blunt_corners_are_found() {
    for metre in [1.0, 100.0] {
        // Three slabs that cross keep every face of a box where it was, and lose 1 cm of each edge.
        let slabs = boxes(metre).unwrap().map(|solid| {
            DVec3::AXES
                .map(|kept| OrientedBox { half_extents: solid.half_extents - (1.0 - kept) * 0.01 * metre, ..solid })
        });
        let scene = Scene::of(slabs.as_flattened());
        let report = check(&mut scene.exact(), metre).unwrap();
        assert_eq!((report.cast_box, report.overlap_box), (Faults::ROUNDED, Faults::ROUNDED));
        // A cast that claims nothing is checked by an overlap, so it may be late.
        let report = check(&mut scene.host(Habit::Modest), metre).unwrap();
        assert_eq!((report.cast_box, report.overlap_box), (Faults::NONE, Faults::ROUNDED));
    }
}

#[test]
fn a_one_sided_triangle_is_found_in_either_winding() {
    for metre in [1.0, 100.0] {
        let [a, b, c] = triangle(metre).unwrap();
        let walls = Scene::of(&boxes(metre).unwrap()).triangles;
        let two_sided_walls: Vec<_> = walls.iter().flat_map(|&[a, b, c]| [[a, b, c], [a, c, b]]).collect();
        for sheet in [[a, b, c], [a, c, b]] {
            let mut host = OneSided([&two_sided_walls[..], &[sheet]].concat(), Habit::Exact);
            assert_eq!(check(&mut host, metre).unwrap().to_string(), "");
            let report = check_with_triangle(&mut host, metre).unwrap();
            assert_eq!([report.cast_ray, report.cast_box, report.overlap_box], [Faults::ONE_SIDED; 3]);
            assert!(report.to_string().contains("cast_ray saw a mesh from one side only"), "{report}");
            for habit in Habit::LESSER {
                host.1 = habit;
                assert_eq!(check_with_triangle(&mut host, metre).unwrap().faults(), Faults::ONE_SIDED, "{habit:?}");
            }
        }
    }
}

#[test]
fn boxes_built_as_meshes_pass_only_if_both_sides_are_seen() {
    let mut hollow = Scene::default();
    boxes(1.0).unwrap().iter().for_each(|solid| hollow.add(&solid.corners(), &cuboid::TRIANGLES, None));
    assert_eq!(check(&mut hollow.exact(), 1.0).unwrap().to_string(), "");
    let report = check(&mut OneSided(hollow.triangles, Habit::Exact), 1.0).unwrap();
    assert_eq!((report.cast_box, report.overlap_box), (Faults::ONE_SIDED, Faults::ONE_SIDED));
}

#[test]
fn a_forgotten_triangle_is_a_fault() {
    let scene = Scene::of(&boxes(1.0).unwrap());
    assert_eq!(check_with_triangle(&mut scene.exact(), 1.0).unwrap().faults(), Faults::MISSED);
}

#[test]
fn right_adapters_pass() {
    for metre in [1.0, 100.0] {
        let (scene, whole) = (Scene::of(&boxes(metre).unwrap()), whole_scene(metre));
        for habit in Habit::RIGHT.into_iter().chain(Habit::LESSER).chain([Habit::SkipsStart, Habit::Rounds]) {
            assert_eq!(check(&mut scene.host(habit), metre).unwrap().to_string(), "", "{habit:?}");
            assert_eq!(check_with_triangle(&mut whole.host(habit), metre).unwrap().to_string(), "", "{habit:?}");
        }
    }
}

#[test]
fn each_fault_is_named_in_words() {
    let cases = [
        (Faults::FAILED, "cast_box failed"),
        (Faults::MISSED | Faults::START_OVERLAP, "cast_box missed a box"),
        (Faults::FALSE_HIT, "cast_ray hit where nothing is"),
        (Faults::FRACTION, "cast_box gave a fraction"),
        (Faults::EXTENTS, "overlap_box mixed up full and half extents"),
        (Faults::ROTATION, "overlap_box ignored or misread the box's rotation"),
        (Faults::CONTACT_POINT, "cast_box gave the contact point's distance"),
        (Faults::START_OVERLAP, "cast_box missed a start overlap"),
        (Faults::NOT_NEAREST, "cast_box gave a farther hit"),
        (Faults::DISTANCE, "cast_box gave a wrong distance"),
        (Faults::ROUNDED, "overlap_box missed a corner"),
    ];
    for metre in [1.0, 100.0] {
        let scene = Scene::of(&boxes(metre).unwrap());
        for (faults, words) in cases {
            let fault = if faults.contains(Faults::MISSED) { Faults::MISSED } else { faults };
            let report = check(&mut Broken { host: scene.exact(), fault }, metre).unwrap();
            assert_eq!(report.faults(), faults);
            assert!(report.to_string().contains(words), "{report}");
        }
    }
}

#[test]
fn a_cast_that_stands_alone_is_held_to_all_that_an_overlap_would_catch() {
    let faults = Faults::all() - Faults::FALSE_HIT - Faults::ROTATION - Faults::ONE_SIDED;
    for metre in [1.0, 100.0] {
        let scene = whole_scene(metre);
        for (habit, query) in [(Habit::OnlyBoxCasts, "cast_box "), (Habit::OnlySpheres, "cast_sphere ")] {
            for fault in faults {
                let report = check_with_triangle(&mut Broken { host: scene.host(habit), fault }, metre).unwrap();
                assert!(
                    report.faults().contains(fault) && report.to_string().starts_with(query),
                    "{fault:?}: {report}"
                );
            }
        }
    }
}
