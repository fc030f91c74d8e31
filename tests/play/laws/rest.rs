//! Rest: still input gives a still camera. Sight: apart from the grace, the character can be seen.

use std::f64::consts::TAU;

use super::{Dice, try_law};
use crate::stage::*;
use crate::support::HEAD;

/// The player walks and turns for a second among props, and then keeps still.
fn stopping(dice: &mut Dice) -> Play {
    let from = HEAD + DVec3::new(dice.between("from x", -1.0, 1.0), 0.0, dice.between("from z", -1.0, 1.0));
    let (pose, yaws) =
        (dice.pose([-10.0, 30.0]), [dice.between("from yaw", -40.0, 40.0), dice.between("yaw", -40.0, 40.0)]);
    let scene = dice.props(&Vec::from_iter((0..=10).map(|step| from.lerp(HEAD, f64::from(step) / 10.0))));
    let walked = |time| ramp(time, 0.0, 1.0);
    dice.play(6.0, |time| Pose {
        target: from.lerp(HEAD, walked(time)),
        yaw: yaws[0] + (yaws[1] - yaws[0]) * walked(time),
        ..pose
    })
    .in_scene(scene)
}

fn sees_the_head(film: &Film) -> [Figure; 2] {
    let (Frame { request, placement, .. }, scene) = (film.last(), &film.play.cues.last().unwrap().solids);
    let (face, right) = (drawn_face(request, placement).middle, placement.forward.cross(placement.up));
    let rim = (0..8).map(|point| (TAU * (f64::from(point) + 0.5) / 8.0).sin_cos());
    let seen = rim.filter(|(up, across)| {
        !is_blocked(request.target + (right * *across + placement.up * *up) * 0.12, face, scene)
    });
    [
        at_least("eighths of the head's outline in sight", seen.count() as f64, 2.0),
        at_most("seconds hidden", film.longest(|frame| frame.is_hidden), 0.4),
    ]
}

#[test]
fn the_camera_comes_to_rest_where_it_sees_the_character() {
    try_law(EVERY_PRESET, |dice| {
        (stopping(dice), |film: &Film| {
            let [outline, hidden] = sees_the_head(film);
            [at_most("travel from 3 s after the stop", film.own_moves().since(4.0).sum(), 0.005), outline, hidden]
        })
    });
}

#[test]
fn a_crack_is_not_a_view() {
    try_law(EVERY_PRESET, |dice| {
        let pose = Pose { shoulder: 0.0, ..dice.pose([0.0, 15.0]) };
        let (depth, crack) = (dice.between("depth", 0.8, 2.0), dice.one_of("crack", &[0.002, 0.01, 0.03]));
        let seconds = dice.one_of("closing", &[0.01, 0.3, 1.0]);
        let doors = |time| {
            let edge = crack / 2.0 + 1.0 - ramp(time, 0.2, seconds);
            vec![wall([-9.0, -edge], [depth, depth + 0.1]), wall([edge, 9.0], [depth, depth + 0.1])]
        };
        (dice.play(3.0, |_| pose).among_moving(doors), sees_the_head)
    });
}
