//! Easing, and stillness.

use nearface::DVec3;

use crate::support::host::Habit;
use crate::support::random::Random;
use crate::support::rig::Rig;
use crate::support::scene::{Scene, wall_behind, wall_beside};
use crate::support::*;

#[test]
fn safety_acts_at_once_and_release_waits_for_the_hold() {
    let (open, mut rig) = (Scene::default(), Rig::new(with(|s| (s.hold_seconds, s.release_seconds) = (0.5, 1.0))));
    rig.step(&open, &behind(4.0), DT);
    assert_close(rig.step(&wall_behind(2.0, 3.0), &behind(4.0), DT).distance, 2.28);
    assert_close(rig.hold(&open, &behind(4.0), 30).distance, 2.28);
    assert_close(rig.hold(&open, &behind(4.0), 60).distance, 2.28 + 0.9 * 1.72);
}

#[test]
fn a_camera_follows_a_wall_that_draws_back_without_steps() {
    for habit in Habit::RIGHT {
        let (scene, mut rig) = (wall_behind(1.0, 2.0), Rig { habit, ..Rig::new(settings()) });
        let walked = |frame: u32| HEAD - DVec3::Z * DT * f64::from(frame);
        let film: Vec<_> = (0..150).map(|frame| rig.step(&scene, &orbit(walked(frame), 0.0, 4.0), DT)).collect();
        // Once the hold is over and the release has caught up, it keeps the walk's own pace.
        for pair in film[60..].windows(2) {
            assert!((pair[1].distance - pair[0].distance - DT).abs() < DT / 2.0, "{habit:?}: {pair:?}");
            assert!(pair[1].eye.z > 1.1, "{habit:?}: {:?}", pair[1]);
        }
    }
}

#[test]
fn release_is_the_same_at_any_frame_rate() {
    for (wall, tolerance) in [(2.5, 0.001), (0.5, 0.1)] {
        let after_a_third = |hertz: u32| {
            let mut rig = Rig::new(settings());
            rig.step(&wall_behind(wall, 3.0), &behind(4.0), DT);
            let frames = (0..hertz / 3).map(|_| rig.step(&Scene::default(), &behind(4.0), 1.0 / f64::from(hertz)));
            frames.fold(0.0, |_, placement| placement.distance)
        };
        let distances = [30, 60, 144, 600].map(after_a_third);
        assert!(distances[0] > wall + 0.5 && distances[0] < 3.9, "{distances:?}");
        assert!(distances.iter().all(|distance| (distance - distances[0]).abs() < tolerance), "{distances:?}");
    }
}

#[test]
fn a_side_swap_eases_but_orbiting_does_not_lag() {
    let (open, mut rig) = (Scene::default(), Rig::new(settings()));
    let request = |yaw: f64, side: f64| {
        let request = orbit(HEAD, yaw, 4.0);
        over_shoulder(request, request.forward.cross(DVec3::Y) * side)
    };
    for yaw in [40.0, 20.0, 0.0] {
        assert_close(rig.step(&open, &request(yaw, 0.5), DT).eye.distance(request(yaw, 0.5).eye), 0.0);
    }
    assert!(rig.step(&open, &request(0.0, -0.5), DT).eye.x > 0.45);
    assert_close(rig.hold(&open, &request(0.0, -0.5), 17).eye.x, -0.4);
    assert_eq!(rig.hold(&open, &request(0.0, -0.5), 60).eye.x, -0.5);
}

#[test]
fn a_shoulder_eases_back_out_after_a_wall() {
    let (request, mut rig) = (over_shoulder(behind(4.0), DVec3::X), Rig::new(settings()));
    assert_close(rig.step(&wall_beside(0.6, 1.6), &request, DT).eye.x, 0.272);
    assert!(rig.step(&Scene::default(), &request, DT).eye.x < 0.3);
    assert_eq!(rig.hold(&Scene::default(), &request, 90).eye.x, 1.0);
}

#[test]
fn a_still_scene_gives_a_still_camera() {
    for seed in 0..150 {
        let mut random = Random::new(seed);
        let scene = random.scene();
        let walk = random.walk(&scene, 60.0, 30);
        for habit in [Habit::Exact, Habit::Modest, Habit::NoCasts, Habit::Rounds] {
            let (mut camera, mut host) = (nearface::Camera::new(), scene.host(habit));
            let mut step = |request| camera.update(&settings(), request, &mut host, DT).unwrap();
            walk.iter().for_each(|(_, request)| _ = step(request));
            let film: Vec<_> = (0..240).map(|_| step(&walk[29].1)).collect();
            for placement in &film[180..] {
                let moved = placement.eye.distance(film[180].eye);
                assert!(
                    moved < 1e-9 && placement.near == film[180].near,
                    "seed {seed}, {habit:?}: {placement:?} {:?}",
                    film[180]
                );
            }
        }
    }
}

#[test]
fn the_near_distance_does_not_flicker_at_the_edge_of_fitting() {
    let (scene, mut rig) = (wall_beside(0.328, 1.0), Rig::new(settings()));
    let sway = |frame: u32| orbit(HEAD + DVec3::X * 0.005 * f64::from(frame).sin(), 0.0, 4.0);
    let nears: Vec<_> = (0..300).map(|frame| rig.step(&scene, &sway(frame), DT).near).collect();
    assert_eq!(nears.windows(2).filter(|pair| pair[0] != pair[1]).count(), 1);
    assert_eq!(rig.hold(&scene, &orbit(HEAD - DVec3::X * 0.1, 0.0, 4.0), 30).near, 0.3);
}

#[test]
fn one_offset_is_split_into_a_shoulder_and_shake() {
    let mut camera = nearface::Camera::new();
    let mut split = |x: f64| camera.split_offset(&settings(), DVec3::X * x, DT).map(|shoulder| shoulder.x);
    assert_eq!([0.5, -0.5].map(&mut split), [Ok(0.5), Ok(-0.5)], "a swap is taken at once");
    assert_eq!(split(f64::NAN), Err(nearface::Error::Position));
    (0..30).for_each(|_| assert_eq!(split(-0.5), Ok(-0.5)));
    for frame in 0..60 {
        let shoulder = split(-0.5 + 0.1 * f64::from(frame).sin()).unwrap();
        assert!((shoulder + 0.5).abs() < 0.01, "shake stays out of the shoulder: {shoulder}");
    }
}
