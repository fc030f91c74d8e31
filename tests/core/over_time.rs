//! Small scenes with known answers, over many frames.

use nearface::{Camera, DVec3, LineKind, Notes, Placement, Request, Settings, Verdict};

use crate::support::host::Habit;
use crate::support::rig::Rig;
use crate::support::scene::{Scene, block, wall_behind};
use crate::support::*;

fn strafe(scene: &Scene, habit: Habit, settings: Settings, from: f64, frames: u32) -> Vec<Placement> {
    let mut rig = Rig { habit, ..Rig::new(settings) };
    let request = |frame| orbit(HEAD + DVec3::X * (from + 3.0 * DT * f64::from(frame)), 0.0, 4.0);
    (0..=frames).map(|frame| rig.step(scene, &request(frame), DT)).collect()
}

fn pillar() -> Scene {
    Scene::of(&[block([-0.15, 0.15], [1.85, 2.15])])
}

fn nearest(film: &[Placement]) -> f64 {
    film.iter().map(|placement| placement.distance).fold(f64::INFINITY, f64::min)
}

#[test]
fn zooming_in_takes_nothing_from_a_shortened_boom() {
    let (scene, mut rig) = (wall_behind(2.0, 3.0), Rig::new(settings()));
    for wanted in [10.0, 10.0, 3.0, 3.0, 10.0] {
        assert_close(rig.step(&scene, &behind(wanted), DT).distance, 2.28);
    }
    assert_close(rig.step(&scene, &behind(1.5), DT).distance, 1.5);
}

#[test]
fn zooming_out_applies_at_once_and_only_the_shortfall_eases() {
    let (open, mut rig) = (Scene::default(), Rig::new(settings()));
    rig.step(&wall_behind(2.0, 3.0), &behind(4.0), DT);
    let easing = rig.hold(&open, &behind(4.0), 14).distance;
    assert!((2.4..3.8).contains(&easing), "{easing}");
    assert_close(rig.step(&open, &behind(10.0), 0.0).distance, easing + 6.0);
    assert_eq!(rig.hold(&open, &behind(10.0), 90).distance, 10.0);
}

#[test]
fn a_reset_goes_straight_to_the_new_place() {
    let (scene, mut rig) = (wall_behind(0.72, 3.0), Rig::new(settings()));
    assert_close(rig.hold(&scene, &behind(4.0), 30).distance, 1.0);
    rig.camera.reset();
    assert_close(rig.step(&scene, &orbit(HEAD - DVec3::Z * 20.0, 0.0, 4.0), DT).distance, 4.0);
}

#[test]
fn a_shifted_origin_is_not_movement() {
    let mut rig = Rig::new(settings());
    let before = rig.hold(&wall_behind(0.72, 3.0), &behind(4.0), 30);
    rig.camera.shift_origin(DVec3::Z * 1000.0).unwrap();
    let after = rig.step(&wall_behind(1000.72, 1003.0), &orbit(HEAD + DVec3::Z * 1000.0, 0.0, 4.0), DT);
    assert_close(after.distance, 1.0);
    assert_eq!(after.queries, before.queries, "look-ahead makes queries only for a moving camera");
}

#[test]
fn a_pillar_passes_and_is_named() {
    for habit in Habit::RIGHT {
        let film = strafe(&pillar(), habit, settings(), -2.0, 80);
        assert_eq!(nearest(&film), 4.0, "{habit:?}");
        let hidden: Vec<_> = film.iter().filter(|placement| placement.notes.contains(Notes::OCCLUDED)).collect();
        assert!((6..=8).contains(&hidden.len()) && hidden.iter().all(|placement| placement.occluder == 1));
        assert_eq!(film.last().unwrap().occluder, 0);
    }
}

#[test]
fn a_pillar_pulls_in_with_no_grace_or_no_width() {
    for settings in [with(|s| s.occlusion_grace_seconds = 0.0), with(|s| s.occluder_width = 0.0)] {
        let film = strafe(&pillar(), Habit::Exact, settings, -2.0, 80);
        assert_close(film[40].distance - film[40].near, 1.83);
    }
}

#[test]
fn stopping_behind_a_pillar_ends_the_grace() {
    let (scene, mut rig) = (pillar(), Rig::new(settings()));
    let request = |frame: u32| orbit(HEAD + DVec3::X * (f64::from(frame) * 0.05 - 1.0).min(0.0), 0.0, 4.0);
    let film: Vec<_> = (0..90).map(|frame| rig.step(&scene, &request(frame), DT)).collect();
    let hidden = film.iter().filter(|placement| placement.occluder == 1).count();
    assert!((15..=24).contains(&hidden), "{hidden}");
    assert_close(film[89].distance, 2.13);
}

#[test]
fn a_wall_is_foreseen_and_never_hides_the_target() {
    for habit in Habit::RIGHT {
        let film = strafe(&Scene::of(&[block([1.0, 6.0], [1.5, 1.7])]), habit, settings(), -1.0, 110);
        let steps: Vec<_> = film.windows(2).map(|pair| pair[0].distance - pair[1].distance).collect();
        assert!(steps.iter().all(|step| *step < 0.25), "{habit:?} {steps:.2?}");
        assert!(steps.iter().filter(|step| **step > 0.01).count() >= 9);
        assert!(film.iter().all(|placement| !placement.notes.contains(Notes::OCCLUDED)));
        assert_close(film[110].distance, 1.78);
    }
}

#[test]
fn a_predicted_target_does_not_pass_through_a_wall() {
    // The player runs up to a thin wall. Only from beyond it would the boom meet the block.
    let scene = Scene::of(&[block([1.0, 1.05], [-FAR, 0.5]), block([1.1, 9.0], [1.0, 2.0])]);
    assert_eq!(nearest(&strafe(&scene, Habit::Exact, settings(), -1.0, 32)), 4.0);
    let unwalled = Scene::of(&[block([1.1, 9.0], [1.0, 2.0])]);
    assert!(nearest(&strafe(&unwalled, Habit::Exact, settings(), -1.0, 32)) < 3.9);
}

#[test]
fn debug_lines_show_the_boom_the_face_the_limit_and_each_query() {
    let request: Request = behind(4.0);
    let mut camera = Camera::new();
    assert_eq!(camera.debug_lines().count(), 0);
    let placement = camera.update(&settings(), &request, &mut wall_behind(2.0, 3.0).host(Habit::Modest), DT).unwrap();
    assert_eq!(placement.verdict, Verdict::Clear);
    let of = |kind| camera.debug_lines().filter(move |line| line.kind == kind);
    assert_eq!(of(LineKind::Boom).last().unwrap().to, request.eye);
    for kind in [LineKind::Face, LineKind::Limit] {
        assert_close(of(kind).map(|line| line.from.distance(line.to)).sum(), 4.0 * (0.308 + 0.173) + 0.001);
        of(kind).for_each(|line| assert_close(line.from.z, 1.98));
    }
    // An overlap round the start, two casts of a path and twelve edges each, then a ray and an overlap.
    assert_eq!((of(LineKind::QueryHit).count(), of(LineKind::QueryMiss).count()), (26, 25));
}
