//! Bad frames must neither extend the boom nor spoil the frames after them.

use nearface::{Camera, DVec3, Error, Notes, Request, Verdict};

use crate::support::rig::Rig;
use crate::support::scene::{Scene, wall_behind};
use crate::support::*;

/// A camera that is half way through moving back out.
fn easing() -> Rig {
    let mut rig = Rig::new(settings());
    rig.step(&wall_behind(1.0, 2.0), &behind(4.0), DT);
    rig.hold(&Scene::default(), &behind(4.0), 14);
    rig
}

fn assert_unspoiled(mut rig: Rig) {
    let (open, mut untouched) = (Scene::default(), easing());
    for _ in 0..30 {
        assert_close(rig.step(&open, &behind(4.0), DT).distance, untouched.step(&open, &behind(4.0), DT).distance);
    }
}

#[test]
fn refused_frames_leave_no_mark() {
    let (open, mut rig) = (Scene::default(), easing());
    let mut update = |request, dt| rig.camera.update(&rig.settings, &request, &mut open.exact(), dt);
    assert_eq!(update(orbit(DVec3::NAN, 0.0, 4.0), DT), Err(Error::Position));
    assert_eq!(update(behind(f64::INFINITY), DT), Err(Error::Position));
    type Spoil = fn(&mut Request);
    let spoiled: [(Spoil, Error); 6] = [
        (|request| request.body_offset.x = f64::NAN, Error::BodyOffset),
        (|request| request.focus.y = f64::INFINITY, Error::Focus),
        (|request| request.focus_radius = -1.0, Error::Focus),
        (|request| request.focus_radius = f64::NAN, Error::Focus),
        (|request| request.surface_point.z = f64::NAN, Error::Surface),
        (|request| request.surface_normal.y = f64::NAN, Error::Surface),
    ];
    for (spoil, error) in spoiled {
        let mut request = behind(4.0);
        spoil(&mut request);
        assert_eq!(update(request, DT), Err(error));
    }
    for dt in [f64::NAN, -DT, f64::INFINITY] {
        assert_eq!(update(behind(4.0), dt), Err(Error::TimeStep));
    }
    assert_eq!(rig.camera.shift_origin(DVec3::NAN), Err(Error::Position));
    assert_unspoiled(rig);
}

#[test]
fn no_time_passes_in_a_frame_of_zero_but_safety_still_acts() {
    let (open, mut rig) = (Scene::default(), easing());
    let first = rig.step(&open, &behind(4.0), 0.0);
    assert_eq!(rig.step(&open, &behind(4.0), 0.0), first);
    assert_unspoiled(rig);
    assert_close(easing().step(&wall_behind(0.5, 1.0), &behind(4.0), 0.0).distance, 0.78);
}

#[test]
fn failed_queries_hold_the_distance() {
    let (open, mut rig) = (Scene::default(), easing());
    let before = rig.step(&open, &behind(4.0), 0.0).distance;
    let mut host = open.exact();
    host.is_down = true;
    for wanted in [4.0, 10.0, 4.0] {
        let placement = rig.camera.update(&rig.settings, &behind(wanted), &mut host, DT).unwrap();
        assert_eq!((placement.distance, placement.verdict), (before, Verdict::NoClearPlace));
        assert_eq!(placement.notes, Notes::QUERY_FAILED);
    }
    assert_unspoiled(rig);
}

#[test]
fn a_failed_first_frame_stays_at_the_target_and_the_next_goes_straight_out() {
    let (open, mut camera) = (Scene::default(), Camera::new());
    let mut host = open.exact();
    for (is_down, expected) in [(true, 0.3), (false, 4.0)] {
        host.is_down = is_down;
        assert_close(camera.update(&settings(), &behind(4.0), &mut host, DT).unwrap().distance, expected);
    }
}

#[test]
fn a_long_hitch_stops_at_the_wall() {
    let (scene, mut rig) = (wall_behind(3.0, 4.0), easing());
    assert_close(rig.step(&scene, &behind(4.0), 10.0).distance, 3.28);
    let moved = orbit(HEAD + DVec3::new(30.0, 0.0, 1.0), 0.0, 4.0);
    assert!(rig.step(&scene, &moved, 10.0).distance <= 2.28);
    assert_close(rig.hold(&scene, &moved, 90).distance, 2.28);
}
