//! The ray methods, against answers worked out on paper.

use nearface::{
    Abilities, Answer, BelowMinimum, DVec3, Error, Hit, Lens, Method, Physics, Ray, Request, Settings, Verdict, solve,
};

use crate::support::scene::{Scene, block, wall_behind, wall_beside};
use crate::support::*;

/// A face of 1 by 0.5, half a metre from the eye, and a minimum distance of 1.
fn classic(scene: &Scene, mut request: Request, padding: f64) -> f64 {
    let settings = with(|s| {
        (s.method, s.below_minimum) = (Method::FourRays, BelowMinimum::Hold);
        (s.skin, s.min_distance, s.ray_padding) = (0.0, 1.0, padding);
        (s.allow_smaller_near, s.allow_step_aside) = (false, false);
    });
    request.lens = Lens::horizontal_fov(90_f64.to_radians(), 2.0, 0.5).unwrap();
    let placement = solve(&settings, &request, &mut scene.exact()).unwrap();
    assert_eq!(placement.verdict, Verdict::Approximate);
    assert!(placement.queries <= 4);
    placement.distance
}

#[track_caller]
fn assert_exact(actual: f64, expected: f64) {
    assert!((actual - expected).abs() < 1e-9, "{actual} is not {expected}");
}

#[test]
fn four_rays_are_the_classic_algorithm() {
    // Each ray runs from z = 0.5 to 4.5, and hits at 3/8: 1 + 3/8 * (5 - 1).
    assert_exact(classic(&wall_behind(2.0, 3.0), behind(5.0), 0.0), 2.5);
    // At 30 degrees the outer corner has x = (d - 0.5) / 2 + 0.5 * cos 30, which is 2 at the wall.
    assert_exact(classic(&wall_beside(2.0, 3.0), orbit(HEAD, 30.0, 5.0), 0.0), 4.5 - 0.75_f64.sqrt());
    // The shortest ray wins, and padding moves the rays from x = 0.5 out to 0.625.
    let steps = Scene::of(&[block([-FAR, 0.0], [3.0, 4.0]), block([0.5625, FAR], [1.5, 2.0])]);
    assert_exact(classic(&steps, behind(5.0), 0.0), 3.5);
    assert_exact(classic(&steps, behind(5.0), 0.125), 2.0);
    // Nothing is in the way, or the camera is already nearer than the minimum.
    assert_exact(classic(&wall_behind(6.0, 7.0), behind(5.0), 0.0), 5.0);
    assert_exact(classic(&wall_behind(0.125, 1.0), behind(0.75), 0.0), 0.75);
}

#[test]
fn one_ray_puts_the_eye_at_the_hit() {
    let settings = with(|s| (s.method, s.skin) = (Method::OneRay, 0.0));
    let placement = solve(&settings, &orbit(HEAD, 30.0, 4.0), &mut wall_beside(1.0, 2.0).exact()).unwrap();
    assert_exact(placement.distance, 2.0);
    assert_eq!((placement.verdict, placement.blocker, placement.queries), (Verdict::Approximate, 1, 1));
}

#[test]
fn rays_stop_a_shoulder_offset_too() {
    let request = over_shoulder(behind(4.0), DVec3::X);
    let placement = solve(&with(|s| s.method = Method::FourRays), &request, &mut wall_beside(0.6, 1.6).exact());
    assert_close(placement.unwrap().eye.x, 0.272);
}

#[test]
fn the_best_method_that_the_host_allows_is_taken() {
    struct OnlyRays;
    impl Physics for OnlyRays {
        fn abilities(&self) -> Abilities {
            Abilities::RAY
        }
        fn cast_ray(&mut self, _: &Ray) -> Answer<Hit> {
            Ok(None)
        }
    }
    assert_eq!(solve(&Settings::default(), &behind(4.0), &mut OnlyRays).unwrap().verdict, Verdict::Approximate);
    assert_eq!(solve(&with(|s| s.method = Method::Sweep), &behind(4.0), &mut OnlyRays), Err(Error::MissingQuery));
}
