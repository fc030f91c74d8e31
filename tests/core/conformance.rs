//! The conformance check, on adapters that are broken in one way each.

use nearface::conformance::{Faults, boxes, check};
use nearface::{Abilities, Answer, BoxCast, ColliderId, DVec3, Hit, OrientedBox, Physics, QueryFailed, Ray};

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
            _ => *shape,
        }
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
        let Some(hit) = self.host.cast_box(&BoxCast { shape, ..*cast })? else { return Ok(None) };
        let distance = match self.fault {
            Faults::FAILED => return Err(QueryFailed),
            Faults::MISSED => return Ok(None),
            Faults::START_OVERLAP if hit.distance == 0.0 => return Ok(None),
            _ if hit.distance == 0.0 => 0.0,
            Faults::FRACTION => hit.distance / cast.length,
            Faults::CONTACT_POINT => hit.distance + shape.half_extents.z,
            Faults::NOT_NEAREST => hit.distance * (8.0 / 3.0),
            Faults::DISTANCE => hit.distance * 0.4,
            _ => hit.distance,
        };
        Ok(Some(Hit { distance, ..hit }))
    }

    fn overlap_box(&mut self, shape: &OrientedBox) -> Answer<ColliderId> {
        self.host.overlap_box(&self.misread(shape))
    }
}

#[test]
fn right_adapters_pass() {
    for metre in [1.0, 100.0] {
        let scene = Scene::of(&boxes(metre).unwrap());
        for habit in Habit::RIGHT.into_iter().chain([Habit::SkipsStart, Habit::Rounds]) {
            assert_eq!(check(&mut scene.host(habit), metre).unwrap().to_string(), "", "{habit:?}");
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
