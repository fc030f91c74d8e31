//! Still input gives a still camera, and small or repeated changes do not pump it.

use crate::stage::*;

pub fn is_still_since(film: &Film, time: f64) -> [Figure; 2] {
    let near = film.series(|frame| frame.placement.near);
    [
        at_most("travel at rest", film.own_moves().since(time).sum(), 1e-9),
        at_most("change of near at rest", near.since(time).range(), 0.0),
    ]
}

/// A camera never rests short of a solve. It may rest farther out, where it has no reason to come in.
pub fn ends_where_a_solve_does(film: &Film) -> [Figure; 2] {
    let (last, solved) = (film.last(), film.last_solved());
    let has_left_boom = last.placement.notes.contains(Notes::TURNED) || last.placement.swapped;
    // The other shoulder has a solve of its own.
    let short = if last.placement.swapped { 0.0 } else { solved.distance - last.distance };
    let stayed_out = last.distance > solved.distance + 0.01;
    let apart = if has_left_boom || stayed_out { 0.0 } else { last.placement.eye.distance(solved.placement.eye) };
    [at_most("short of a solve by", short, 0.01), at_most("off a solve by", apart, 0.01)]
}

/// From the boom to the side of the usual face, with its skin.
pub fn face_side() -> f64 {
    crate::support::lens().right + nearface::Settings::default().skin
}

fn resting_by_a_box(shoulder: f64, yaw: f64, pitch: f64) -> Play {
    let pose = |_| Pose { shoulder, yaw, pitch, ..Pose::at(0.0, 0.0) };
    Play::new(format!("shoulder {shoulder}, yaw {yaw}, pitch {pitch}"), 10.0, pose).among(&[solid(
        [0.3, 1.3],
        [0.0, 4.0],
        [-0.1, 4.9],
    )])
}

#[test]
fn a_cramped_shoulder_camera_comes_to_rest() {
    check(&[resting_by_a_box(0.5, -5.0, 30.0)], EVERY_PRESET, |film| is_still_since(film, 2.0));
}

#[test]
fn other_cramped_poses_come_to_rest() {
    let plays = [resting_by_a_box(0.7, -12.0, 10.0), resting_by_a_box(0.3, 3.0, 45.0)];
    check(&plays, EVERY_PRESET, |film| is_still_since(film, 3.0));
}

fn turning_then_resting([from, to]: [f64; 2], seconds: f64, gap: f64) -> Play {
    let pose = |time| Pose { yaw: from + (to - from) * ramp(time, 0.0, seconds), ..Pose::at(0.0, 0.0) };
    Play::new(format!("yaw {from} to {to} in {seconds} s, {gap} from a box"), seconds + 6.0, pose).among(&[solid(
        [-1.3, -gap],
        [0.0, 4.0],
        [-4.0, 1.0],
    )])
}

#[test]
fn a_turn_out_of_a_tight_place_ends_where_a_solve_does() {
    check(&[turning_then_resting([-40.0, -12.0], 1.0, 0.3)], EVERY_PRESET, ends_where_a_solve_does);
}

#[test]
fn other_turns_end_where_a_solve_does() {
    let plays = [turning_then_resting([-70.0, -8.0], 0.3, 0.25), turning_then_resting([10.0, -30.0], 1.0, 0.4)];
    check(&plays, EVERY_PRESET, ends_where_a_solve_does);
}

/// A wall at z = 2.5, with ribs that stand out from it.
fn along_ribs(speed: f64, depth: f64, width: f64, spacing: f64) -> Play {
    let starts = (-1..=(speed * 8.0 / spacing) as i32 + 2).map(|rib| f64::from(rib) * spacing - width / 2.0);
    let ribs = starts.map(|x| wall([x, x + width], [2.5 - depth, 2.5]));
    let name = format!("{speed} m/s, ribs {depth} deep and {width} wide every {spacing}");
    Play::new(name, 8.0, |time| Pose::at(speed * time, 0.0))
        .among(&ribs.chain([wall(ALL, [2.5, 3.0])]).collect::<Vec<_>>())
}

fn halves_a_solves_travel(film: &Film) -> [Figure; 1] {
    let [camera, solve] = [film, &film.solved()].map(|film| film.distance().steps().sum());
    [at_most("travel over a solve's", camera / solve, 0.5)]
}

#[test]
fn ribs_do_not_pump_the_camera() {
    check(&[1.5, 4.0].map(|speed| along_ribs(speed, 0.3, 0.4, 1.5)), EVERY_PRESET, halves_a_solves_travel);
}

#[test]
fn other_ribs_do_not_pump_it() {
    check(&[along_ribs(2.5, 0.5, 0.2, 1.4), along_ribs(5.0, 0.2, 0.8, 2.5)], EVERY_PRESET, halves_a_solves_travel);
}

#[test]
fn a_tremor_beside_a_pole_does_not_pump_the_camera() {
    // The pole's edge is where the tremor takes the face's side, or the line of sight, in and out of contact.
    let plays = [(face_side(), 2.0), (face_side(), 3.5), (0.0, 2.0), (0.012, 1.0)].map(|(x, z)| {
        let pose = |time| Pose { yaw: 0.2 * wave(time, 8.0), ..Pose::at(0.0, 0.0) };
        Play::new(format!("pole at x {x}, z {z}"), 6.0, pose).among(&[wall([x, x + 0.1], [z, z + 0.1])])
    });
    check(&plays, EVERY_PRESET, |film| [at_most("travel from 3 s", film.distance().since(3.0).steps().sum(), 0.05)]);
}

/// The camera is on a pier, and strafes off it to a wall that is 1 m farther back.
fn off_a_pier(speed: f64) -> Play {
    Play::new(format!("{speed} m/s"), 5.0, |time| Pose::at(speed * (time - 1.0).max(0.0) - 0.5, 0.0))
        .among(&[wall([ALL[0], 0.0], [1.5, 2.5]), wall(ALL, [2.5, 3.0])])
        .tuned(|settings, _| (settings.hold_seconds, settings.release_seconds) = (0.5, 1.0))
}

/// A slide or a rise changes the distance for reasons of its own, so those presets cannot be timed by it.
#[test]
fn hold_and_release_are_obeyed_on_a_wall() {
    check(&[off_a_pier(1.0), off_a_pier(4.0)], ZOOMING, |film| {
        let (near, solved) = (film.frames[0].distance, film.solved());
        let freed = solved.first_time(|frame| frame.distance > near + 0.5);
        let [leaves, arrives] = [0.005, 0.9].map(|way| film.first_time(|frame| frame.distance > near + way) - freed);
        [
            at_least("seconds held", leaves, 0.45),
            at_most("seconds held", leaves, 0.75),
            at_least("seconds to nine tenths", arrives, 1.25),
            at_most("seconds to nine tenths", arrives, 1.9),
        ]
    });
}

/// The boom looks up a flight that is steeper than itself, so it rests on one step after another.
fn down_stairs(speed: f64, riser: f64, tread: f64, pitch: f64) -> Play {
    let pose =
        |time: f64| Pose { pitch, ..Pose::of(DVec3::new(0.0, 1.5 - speed * time * riser / tread, -speed * time)) };
    let steps = (-40..70).map(f64::from).flat_map(|step| [0.5, -0.5].map(|end| ((end - step) * tread, -step * riser)));
    Play::new(format!("{speed} m/s, {riser} by {tread}, pitch {pitch}"), 4.0, pose).among_strips(&[ground(steps)])
}

#[test]
fn a_boom_that_rests_on_stairs_goes_down_them_smoothly() {
    let plays = [
        down_stairs(3.0, 0.18, 0.3, 0.0),
        down_stairs(1.5, 0.18, 0.3, 5.0),
        down_stairs(4.5, 0.2, 0.25, -10.0),
        down_stairs(1.0, 0.25, 0.3, 10.0),
    ];
    check(&plays, EVERY_PRESET, |film| {
        let [camera, solve] = [film, &film.solved()].map(|film| film.distance().since(1.5).steps().sum());
        [
            at_most("largest step, as a share of the distance", film.steps().since(1.5).most(), 0.02),
            at_most("travel over a solve's", camera / solve, 0.25),
        ]
    });
}

#[test]
fn looking_all_round_from_under_a_low_rock_is_smooth() {
    let plays = [(2.0, 1.5, 90.0, 20.0), (1.9, 1.0, 180.0, 30.0), (2.2, 2.0, -45.0, 35.0), (1.8, 0.8, -120.0, 15.0)]
        .map(|(height, half, rate, pitch)| {
            let pose = |time: f64| Pose { yaw: rate * time, pitch, ..Pose::at(0.0, 0.0) };
            let rock = sloped(solid([-half, 0.4 * half], [height, height + 1.5], [-0.6 * half, half]), 0.1);
            Play::new(
                format!("{height} high, {half} out, {rate} degrees a second, pitch {pitch}"),
                540.0 / f64::abs(rate),
                pose,
            )
            .among(&[rock])
        });
    check(&plays, EVERY_PRESET, is_smooth);
}
