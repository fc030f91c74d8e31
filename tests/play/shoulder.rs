//! The shoulder offset is given up before the distance, and ahead of time.

use crate::stage::*;

/// From z = 4 to -10, through a door in a wall at z = 0.
fn through_door(speed: f64, shoulder: f64, width: f64, depth: f64) -> Play {
    let name = format!("{speed} m/s, shoulder {shoulder}, door {width} wide and {depth} deep");
    let (x, z) = (width / 2.0, [-depth / 2.0, depth / 2.0]);
    let pose = |time: f64| Pose { shoulder, pitch: 5.0, ..Pose::at(0.0, (4.0 - speed * time).max(-10.0)) };
    let frame = [wall([ALL[0], -x], z), wall([x, ALL[1]], z), solid([-x, x], [2.1, ALL[1]], z)];
    Play::new(name, 14.0 / speed + 2.0, pose).among(&frame)
}

fn gives_way_and_returns(film: &Film) -> [Figure; 4] {
    let still_given_up = film.last().request.shoulder.length() - film.last().offset.abs();
    [
        at_least("nearest", film.distance().least(), 3.0),
        at_most("largest step", film.distance().steps().most(), POP),
        at_most("offset's largest step", film.offset().steps().most(), 0.1),
        at_most("offset still given up at the end", still_given_up, 0.05),
    ]
}

#[test]
fn a_door_takes_the_offset_and_leaves_the_distance() {
    check(&[1.5, 4.0].map(|speed| through_door(speed, 0.7, 1.0, 0.3)), EVERY_PRESET, gives_way_and_returns);
}

#[test]
fn other_doors_do_the_same() {
    let plays = [through_door(6.0, 0.5, 0.9, 0.1), through_door(2.5, -0.9, 1.2, 0.3), through_door(3.0, 0.6, 1.0, 2.0)];
    check(&plays, EVERY_PRESET, gives_way_and_returns);
}

fn turning_to_a_wall(shoulder: f64, wall_at: f64, [from, to]: [f64; 2], seconds: f64) -> Play {
    let name = format!("shoulder {shoulder}, wall at {wall_at}, yaw {from} to {to} in {seconds} s");
    let pose = |time| Pose { shoulder, yaw: from + (to - from) * ramp(time, 0.0, seconds), ..Pose::at(0.0, 0.0) };
    Play::new(name, seconds + 1.0, pose).among(&[wall([wall_at, 2.0], ALL)])
}

fn keeps_the_distance(film: &Film) -> [Figure; 1] {
    [at_least("nearest", film.distance().least(), 3.5)]
}

#[test]
fn turning_toward_a_wall_gives_up_the_offset_first() {
    check(&[turning_to_a_wall(0.6, 0.6, [-5.0, 2.0], 2.0)], EVERY_PRESET, keeps_the_distance);
}

#[test]
fn other_turns_toward_a_wall_do_the_same() {
    let plays = [
        turning_to_a_wall(0.6, 0.6, [-12.0, 1.0], 1.0),
        turning_to_a_wall(0.9, 1.0, [-5.0, 8.0], 1.0),
        turning_to_a_wall(0.4, 0.45, [-10.0, 1.0], 3.0),
    ];
    check(&plays, EVERY_PRESET, keeps_the_distance);
}

#[test]
fn strafing_up_to_a_wall_gives_up_the_offset_smoothly() {
    let plays = [1.5, 4.0].map(|speed| {
        let pose = |time: f64| Pose { shoulder: 0.7, ..Pose::at((speed * time - 3.0).min(0.0), 0.0) };
        Play::new(format!("{speed} m/s"), 3.5, pose).among(&[wall([0.4, 2.0], ALL)])
    });
    check(&plays, EVERY_PRESET, |film| {
        [
            at_least("nearest", film.distance().least(), 3.5),
            at_most("offset's largest step", film.offset().steps().most(), 0.1),
        ]
    });
}
