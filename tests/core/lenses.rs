//! Every lens, axis convention and unit.

use nearface::{DQuat, DVec3, Error, Lens, OrientedBox, Request, Settings, Verdict, solve};

use crate::support::judge::Face;
use crate::support::random::Random;
use crate::support::scene::{Scene, block, wall_behind};
use crate::support::*;

fn edges(lens: Result<Lens, Error>) -> [f64; 5] {
    let Lens { left, right, bottom, top, near, .. } = lens.unwrap();
    [left, right, bottom, top, near].map(|value| (value * 1e9).round() / 1e9)
}

/// The distance reached past a post whose nearest edge is at `x`.
fn past_post(x: f64, request: &Request) -> f64 {
    let scene = Scene::of(&[block([x.min(x * 9.0), x.max(x * 9.0)], [2.0, 3.0])]);
    solve(&settings(), request, &mut scene.exact()).unwrap().distance
}

#[test]
fn helpers_give_the_edges_of_the_face() {
    let right_angle = 90_f64.to_radians();
    assert_eq!(edges(Lens::vertical_fov(right_angle, 2.0, 0.5)), [-1.0, 1.0, -0.5, 0.5, 0.5]);
    assert_eq!(edges(Lens::horizontal_fov(right_angle, 2.0, 0.5)), [-0.5, 0.5, -0.25, 0.25, 0.5]);
    assert_eq!(edges(Lens::orthographic(3.0, 2.0, -1.0)), [-3.0, 3.0, -1.5, 1.5, -1.0]);
    assert_eq!(edges(Lens::off_axis(0.1, 0.2, -0.3, 0.4, 0.5)), [0.1, 0.2, -0.3, 0.4, 0.5]);
}

#[test]
fn bad_lenses_are_refused() {
    assert_eq!(Lens::vertical_fov(60.0, 1.0, 0.3), Err(Error::FieldOfView));
    assert_eq!(Lens::horizontal_fov(1.0, 0.0, 0.3), Err(Error::FieldOfView));
    assert_eq!(Lens::vertical_fov(1.0, 1.0, 0.0), Err(Error::Lens));
    assert_eq!(Lens::orthographic(f64::NAN, 1.0, 0.3), Err(Error::Lens));
    assert_eq!(Lens::off_axis(0.2, 0.1, -1.0, 1.0, 0.3), Err(Error::Lens));
    let scattered = [DVec3::X, DVec3::Y, DVec3::Z, DVec3::ZERO];
    assert_eq!(behind(4.0).lens_from_corners(scattered, false), Err(Error::Corners));
}

#[test]
fn four_corners_give_back_the_lens() {
    let mut random = Random::new(1);
    for _ in 0..200 {
        let request = random.request(HEAD);
        let face = Face::new(&request, request.eye, request.lens.near);
        let mut corners = [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)]
            .map(|(x, y)| face.middle + face.right * x + face.up * y);
        random.0.shuffle(&mut corners);
        assert_eq!(edges(request.lens_from_corners(corners, request.lens.orthographic)), edges(Ok(request.lens)));
    }
}

#[test]
fn an_off_axis_lens_reaches_to_the_hosts_own_right() {
    let mut request = behind(4.0);
    request.lens = Lens::off_axis(-0.1, 0.8, -0.1, 0.1, 0.3).unwrap();
    for (left_handed, right) in [(false, 0.7), (true, -0.7)] {
        request.left_handed = left_handed;
        assert_close(past_post(right, &request), 2.28);
        assert_close(past_post(-right, &request), 4.0);
    }
}

#[test]
fn a_rolled_camera_passes_where_an_upright_one_cannot() {
    let mut request = behind(4.0);
    assert_close(past_post(0.25, &request), 2.28);
    request.up = DVec3::X;
    assert_close(past_post(0.25, &request), 4.0);
}

#[test]
fn a_camera_may_look_away_from_its_target() {
    // Looking along +X the face leads with its side, and looking along +Z it is beyond the eye.
    for (forward, expected) in [(DVec3::X, 2.0 - 0.308 - 0.02), (DVec3::Z, 2.0 - 0.3 - 0.02)] {
        let mut request = behind(4.0);
        request.forward = forward;
        let placement = solve(&settings(), &request, &mut wall_behind(2.0, 3.0).exact()).unwrap();
        assert_close(placement.distance, expected);
        assert_eq!(placement.verdict, Verdict::Clear);
    }
}

#[test]
fn the_answer_is_the_same_in_any_axes_and_unit() {
    let (mut random, wall) = (Random::new(2), block([1.0, 2.0], [-9.0, 9.0]));
    let solve_in = |turn: DQuat, metre: f64| {
        let (center, half_extents) = (turn * wall.center * metre, wall.half_extents * metre);
        let scene = Scene::of(&[OrientedBox { center, axes: wall.axes.map(|axis| turn * axis), half_extents }]);
        let plain = orbit(HEAD, 40.0, 4.0);
        let [target, eye, forward, up] = [plain.target, plain.eye, plain.forward, plain.up].map(|v| turn * v * metre);
        let request = Request::new(target, eye, forward, up, lens().with_near(0.3 * metre));
        solve(&Settings::new(metre).unwrap(), &request, &mut scene.exact()).unwrap().distance / metre
    };
    // The outer corner, with its skin of 0.01, is at x = (d - 0.29) sin 40 + 0.318 cos 40.
    for metre in [0.001, 1.0, 39.37, 100.0, 1000.0] {
        assert_close(solve_in(random.turn(3.0), metre), 1.4668);
    }
}
