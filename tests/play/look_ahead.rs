//! Look-ahead follows motion against the surroundings, and does not pull in for what never arrives.

use nearface::OrientedBox;

use crate::stage::*;
use crate::support::HEAD;

/// A ride begins with this long at rest.
const DEPARTURE: f64 = 3.0;

/// 4 wide, 2.6 high and 5 long inside.
fn cabin() -> Vec<OrientedBox> {
    let (x, y, z) = ([-2.2, 2.2], [-0.2, 2.8], [-2.7, 2.7]);
    let sides = [[-2.2, -2.0], [2.0, 2.2]].map(|x| solid(x, y, z));
    let decks = [[-0.2, 0.0], [2.6, 2.8]].map(|y| solid(x, y, z));
    let ends = [[-2.7, -2.5], [2.5, 2.7]].map(|z| solid(x, y, z));
    [sides, decks, ends].concat()
}

/// The target and the boxes reach `velocity` together in 1 s. A ride down starts high up.
fn ride(what: &str, boxes: &[OrientedBox], velocity: DVec3, is_told: bool) -> Play {
    let start = DVec3::Y * (-4.0 * velocity.y).max(0.0);
    let pace = |time| ramp(time, DEPARTURE, 1.0);
    let moved = |time: f64| start + velocity * (pace(time).powi(2) / 2.0 + (time - DEPARTURE - 1.0).max(0.0));
    let told = |time| if is_told { velocity * pace(time) } else { DVec3::ZERO };
    let pose = |time| Pose { pitch: 10.0, carrier_velocity: told(time), ..Pose::of(HEAD + moved(time)) };
    let carried = |time| boxes.iter().map(|part| OrientedBox { center: part.center + moved(time), ..*part }).collect();
    Play::new(format!("{what} at {velocity}"), DEPARTURE + 4.0, pose).among_moving(carried)
}

fn is_as_at_rest_after(film: &Film, seconds: f64) -> [Figure; 1] {
    let at_rest = film.at(DEPARTURE).distance;
    let off = film.series(|frame| (frame.distance - at_rest).abs()).since(DEPARTURE + seconds);
    [at_most("off the distance at rest by", off.most(), 0.05)]
}

#[test]
fn a_cabin_that_carries_the_target_does_not_pull_in() {
    let plays = [DVec3::Y * 5.0, DVec3::Z * 10.0, DVec3::Z * 30.0].map(|speed| ride("cabin", &cabin(), speed, false));
    check(&plays, EVERY_PRESET, |film| is_as_at_rest_after(film, 2.0));
}

#[test]
fn other_cabins_do_not_pull_in() {
    let velocities = [DVec3::X * 15.0, DVec3::Y * -8.0, DVec3::Z * -20.0, DVec3::new(-2.0, 1.0, 2.0)];
    let plays = velocities.map(|velocity| ride("cabin", &cabin(), velocity, false));
    check(&plays, EVERY_PRESET, |film| is_as_at_rest_after(film, 2.0));
}

#[test]
fn a_given_carrier_velocity_helps_from_the_start() {
    let plays = [DVec3::Y * 5.0, DVec3::Z * 30.0, DVec3::X * 15.0].map(|speed| ride("cabin", &cabin(), speed, true));
    check(&plays, EVERY_PRESET, |film| is_as_at_rest_after(film, 0.0));
}

#[test]
fn a_vehicle_that_keeps_pace_does_not_pull_in() {
    let lorry = |x: f64, z: f64| [solid([x, x + 2.5], [0.0, 3.5], [z, z + 6.0])];
    let plays = [
        ride("lorry behind the camera", &lorry(-1.25, 4.5), DVec3::Z * 12.0, false),
        ride("lorry on the boom", &lorry(-1.25, 3.0), DVec3::Z * -20.0, false),
        ride("lorry beside the boom", &lorry(1.0, 1.0), DVec3::X * 8.0, false),
        ride("lorry beside the target", &lorry(0.8, -2.0), DVec3::Z * -25.0, false),
    ];
    check(&plays, EVERY_PRESET, |film| is_as_at_rest_after(film, 2.0));
}

/// The boom is never blocked: the wall begins at x = 1.
fn dodging(reach: f64, hertz: f64) -> Play {
    Play::new(format!("{reach} m at {hertz} Hz"), 10.0, |time| Pose::at(reach * wave(time, hertz), 0.0))
        .among(&[wall([1.0, 6.0], [1.5, 1.7])])
}

fn settles(film: &Film) -> [Figure; 1] {
    [at_most("travel from 2 s", film.own_moves().since(2.0).sum(), 1.0)]
}

#[test]
fn a_dodge_beside_a_wall_does_not_pump_the_camera() {
    check(&[dodging(0.6, 1.0)], EVERY_PRESET, settles);
}

#[test]
fn other_dodges_do_not_pump_it() {
    check(&[dodging(0.4, 2.0), dodging(0.6, 0.7)], EVERY_PRESET, settles);
}

/// After half a second in the air at rest, and moving forward at `speed`.
fn falling(height: f64, gravity: f64, pitch: f64, speed: f64) -> Play {
    let feet = |time: f64| (height - gravity * (time - 0.5).max(0.0).powi(2) / 2.0).max(0.0);
    let pose = |time| Pose { pitch, ..Pose::of(HEAD + DVec3::new(0.0, feet(time), -speed * time)) };
    Play::new(format!("{height} m at {gravity} m/s², pitch {pitch}, {speed} m/s forward"), 3.0, pose)
}

fn stays_out(film: &Film) -> [Figure; 1] {
    let wanted = film.last().request.eye.distance(film.last().request.target);
    [at_least("nearest", film.distance().least(), wanted - 0.1)]
}

#[test]
fn a_fall_that_will_land_does_not_pull_in() {
    check(&[falling(3.0, 9.81, -10.0, 0.0)], EVERY_PRESET, stays_out);
}

#[test]
fn other_falls_do_not_pull_in() {
    let plays = [falling(12.0, 9.81, -15.0, 0.0), falling(1.2, 25.0, -10.0, 5.0), falling(6.0, 20.0, 0.0, -3.0)];
    check(&plays, EVERY_PRESET, stays_out);
}

/// A straight, a quarter turn and a straight, between walls. The view follows the road.
fn round_a_bend(speed: f64, radius: f64, width: f64) -> Play {
    let (bend, straight) = (radius * std::f64::consts::FRAC_PI_2, speed);
    let road = |along: f64, across: f64| {
        let in_bend = along.clamp(0.0, bend);
        let (sin, cos) = (in_bend / radius).sin_cos();
        let (right, ahead) = (DVec3::new(cos, 0.0, -sin), DVec3::new(-sin, 0.0, -cos));
        (right * (radius + across) + ahead * (along - in_bend), (in_bend / radius).to_degrees())
    };
    let stations = || (0..=24).map(|step| bend * f64::from(step) / 24.0);
    let strip = |edges: [(f64, f64); 2]| {
        let all = [-2.0 * straight].into_iter().chain(stations()).chain([bend + 2.0 * straight]);
        all.map(|along| edges.map(|(across, y)| road(along, across * width / 2.0).0 + DVec3::Y * y)).collect()
    };
    let pose = |time: f64| {
        let (place, yaw) = road(speed * time - straight, 0.0);
        Pose { yaw, pitch: 10.0, boom: 6.0, ..Pose::of(place + DVec3::Y) }
    };
    let sheets = [[(-1.0, 0.0), (-1.0, 6.0)], [(1.0, 0.0), (1.0, 6.0)], [(-1.0, 0.0), (1.0, 0.0)]];
    Play::new(format!("{speed} m/s, radius {radius}, {width} wide"), 2.0 + bend / speed, pose)
        .among_strips(&sheets.map(strip))
}

#[test]
fn a_fast_bend_in_a_walled_road_does_not_pull_in() {
    let plays = [round_a_bend(40.0, 60.0, 8.0), round_a_bend(40.0, 30.0, 5.0), round_a_bend(15.0, 15.0, 5.0)];
    check(&plays, EVERY_PRESET, stays_out);
}
