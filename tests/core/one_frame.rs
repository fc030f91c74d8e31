//! Small scenes with known answers, each solved on hosts with every set of queries.

use nearface::{BelowMinimum, DVec3, Error, Method, Notes, Placement, Request, Settings, Verdict, solve};

use crate::support::host::Habit;
use crate::support::judge::Face;
use crate::support::scene::{Scene, block, wall_behind, wall_beside};
use crate::support::*;

fn placements(scene: &Scene, settings: &Settings, request: &Request) -> [Placement; 4] {
    Habit::RIGHT.map(|habit| solve(settings, request, &mut scene.host(habit)).unwrap())
}

#[track_caller]
fn assert_distance(scene: &Scene, settings: &Settings, expected: f64) {
    for placement in placements(scene, settings, &behind(4.0)) {
        assert_close(placement.distance, expected);
        assert_close(placement.eye.z, expected);
        assert_eq!(placement.verdict, Verdict::Clear);
    }
}

fn by_four_rays(scene: &Scene, mut settings: Settings) -> Placement {
    settings.method = Method::FourRays;
    solve(&settings, &behind(4.0), &mut scene.exact()).unwrap()
}

fn reach_in_x(request: &Request, placement: &Placement) -> f64 {
    let face = Face::new(request, placement.eye, placement.near);
    face.middle.x + face.right.x.abs() + face.up.x.abs()
}

#[test]
fn the_face_stops_a_skin_short_of_a_wall() {
    let scene = wall_behind(2.0, 3.0);
    for (settings, expected) in
        [(settings(), 2.28), (with(|s| s.skin = 0.2), 2.10), (with(|s| s.keep_eye_clear = true), 1.98)]
    {
        assert_distance(&scene, &settings, expected);
        assert_close(by_four_rays(&scene, settings).distance, expected);
    }
    for placement in placements(&scene, &settings(), &behind(4.0)) {
        assert_eq!((placement.blocker, placement.notes, placement.near), (1, Notes::BLOCKED, 0.3));
    }
}

#[test]
fn the_skin_holds_at_every_angle() {
    for yaw in 10..=80 {
        let request = orbit(HEAD, f64::from(yaw), 4.0);
        for placement in placements(&wall_beside(1.0, 2.0), &settings(), &request) {
            let gap = 1.0 - reach_in_x(&request, &placement);
            assert!(gap >= 0.02 && (gap < 0.031 || placement.blocker == 0), "{gap} at {yaw} degrees");
        }
    }
}

#[test]
fn the_face_does_not_slip_through_a_slit() {
    let scene = Scene::of(&[block([-FAR, -0.05], [2.0, 6.0]), block([0.05, FAR], [2.0, 6.0])]);
    assert_distance(&scene, &settings(), 2.28);
}

#[test]
fn the_sweep_finds_a_pole_that_four_rays_miss() {
    let scene = Scene::of(&[block([-0.05, 0.05], [3.65, 3.75])]);
    assert_distance(&scene, &settings(), 3.93);
    let rays = by_four_rays(&scene, settings());
    assert_eq!((rays.distance, rays.verdict), (4.0, Verdict::Approximate));
}

#[test]
fn a_tight_start_takes_a_smaller_near_or_else_a_step_aside() {
    let (scene, request) = (wall_beside(0.25, 1.25), orbit(HEAD, 5.0, 4.0));
    for (allow_smaller_near, remedy) in [(true, Notes::SMALLER_NEAR), (false, Notes::STEPPED_ASIDE)] {
        for placement in placements(&scene, &with(|s| s.allow_smaller_near = allow_smaller_near), &request) {
            assert_eq!(placement.verdict, Verdict::Clear);
            assert!(placement.notes.contains(Notes::TIGHT_START | remedy), "{placement:?}");
            assert_eq!(placement.near < 0.3, allow_smaller_near);
            assert!(reach_in_x(&request, &placement) <= 0.23);
        }
    }
    let no_remedy = with(|s| (s.allow_smaller_near, s.allow_step_aside) = (false, false));
    for placement in placements(&scene, &no_remedy, &request) {
        assert_eq!((placement.verdict, placement.blocker), (Verdict::NoClearPlace, 1));
    }
}

#[test]
fn the_full_lens_returns_where_the_boom_leaves_the_wall() {
    for placement in placements(&wall_beside(0.25, 1.25), &settings(), &orbit(HEAD, -20.0, 4.0)) {
        assert_eq!((placement.verdict, placement.near, placement.notes), (Verdict::Clear, 0.3, Notes::TIGHT_START));
        assert_close(placement.distance, 4.0);
    }
}

#[test]
fn a_target_inside_a_solid_has_no_clear_place() {
    for size in [0.5, FAR] {
        let scene = Scene::of(&[block([-size, size], [-size, size])]);
        for habit in Habit::all() {
            let placement = solve(&settings(), &behind(4.0), &mut scene.host(habit)).unwrap();
            assert_eq!(placement.verdict, Verdict::NoClearPlace, "{habit:?}");
            assert!(placement.distance <= 0.3);
        }
    }
}

#[test]
fn the_minimum_distance_is_given_up_or_held() {
    let (scene, mut settings) = (wall_behind(0.3, 1.0), with(|s| s.min_distance = 1.0));
    for placement in placements(&scene, &settings, &behind(4.0)) {
        assert_close(placement.distance, 0.58);
        assert_close(placement.fade, 0.6);
        assert_eq!((placement.verdict, placement.notes), (Verdict::Clear, Notes::BLOCKED | Notes::BELOW_MINIMUM));
    }
    settings.below_minimum = BelowMinimum::Hold;
    for placement in placements(&scene, &settings, &behind(4.0)) {
        assert_eq!((placement.distance, placement.fade, placement.verdict), (1.0, 0.0, Verdict::NoClearPlace));
        assert!(placement.notes.contains(Notes::HELD_AT_MINIMUM));
    }
}

#[test]
fn the_shoulder_offset_is_swept() {
    for (scene, wanted, expected) in [(wall_beside(0.6, 1.6), 1.0, 0.272), (wall_beside(0.4, 0.5), 0.75, 0.072)] {
        for placement in placements(&scene, &settings(), &over_shoulder(behind(4.0), DVec3::X * wanted)) {
            assert_close(placement.shoulder.x, expected);
            assert!(placement.eye.abs_diff_eq(DVec3::new(placement.shoulder.x, 1.5, 4.0), 1e-9));
            assert_eq!((placement.verdict, placement.notes), (Verdict::Clear, Notes::SHOULDER_BLOCKED));
        }
    }
}

#[test]
fn a_boom_of_no_length_and_a_vertical_boom_have_answers() {
    let floor = Scene::of(&[cuboid::between([-FAR, -1.0, -FAR], [FAR, 0.0, FAR])]);
    for placement in placements(&floor, &settings(), &behind(0.0)) {
        assert_eq!((placement.eye, placement.verdict), (HEAD, Verdict::Clear));
    }
    for (back, expected) in [(DVec3::Y, 4.0), (DVec3::NEG_Y, 1.78)] {
        let mut request = Request::new(HEAD, HEAD + back * 4.0, -back, DVec3::Z, lens());
        placements(&floor, &settings(), &request).iter().for_each(|found| assert_close(found.distance, expected));
        request.up = DVec3::Y;
        assert_eq!(solve(&settings(), &request, &mut floor.exact()), Err(Error::Orientation));
    }
}

#[test]
fn a_cast_that_rounds_does_not_make_the_eye_wobble() {
    let scene = wall_behind(2.0, 3.0);
    let eyes = (0..600).map(|frame| {
        let target = HEAD + DVec3::Z * 0.05 * DT * f64::from(frame);
        solve(&settings(), &orbit(target, 0.0, 10.0), &mut scene.host(Habit::Rounds)).unwrap().eye.z
    });
    eyes.for_each(|z| assert!((2.278..=2.28).contains(&z), "{z}"));
}

#[test]
fn the_open_costs_at_most_three_queries() {
    for (habit, most) in [(Habit::Exact, 1), (Habit::Modest, 3), (Habit::OnlyOverlaps, 1), (Habit::NoCasts, 2)] {
        let scene = wall_behind(9.0, 10.0);
        let mut host = scene.host(habit);
        let placement = solve(&settings(), &behind(4.0), &mut host).unwrap();
        assert_eq!((placement.distance, placement.queries, host.queries), (4.0, most, most));
    }
}

#[test]
fn running_out_of_queries_is_reported_and_stays_clear() {
    let scene = wall_behind(2.0, 3.0);
    let placement = solve(&with(|s| s.max_queries = 8), &behind(4.0), &mut scene.host(Habit::OnlyOverlaps)).unwrap();
    assert_eq!((placement.verdict, placement.queries), (Verdict::Clear, 8));
    assert!(placement.notes.contains(Notes::OUT_OF_QUERIES) && (2.2..2.28).contains(&placement.distance));
}
