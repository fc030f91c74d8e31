//! The camera leaves the boom where that keeps it farther out.
//!
//! The referee holds every frame of every play to the limits, to no roll, and to the character's place on screen.

use std::f64::consts::TAU;

use nearface::Lens;

use crate::stage::*;
use crate::stillness::is_still_since;

const ADVENTURE: &[Preset] = &[Preset::Adventure];

/// The target is 1 m above the ground, and the ridge begins 1 s ahead.
fn over_a_ridge(speed: f64, height: f64, length: f64) -> Play {
    let ground_at = |z: f64| height / 2.0 * (1.0 - (TAU * ramp(-z, 0.0, length)).cos());
    let target = |z| DVec3::new(0.0, ground_at(z) + 1.0, z);
    let pose = |time: f64| Pose { boom: 8.0, pitch: 10.0, ..Pose::of(target(speed * (1.0 - time))) };
    let stations = [ALL[1]].into_iter().chain((0..=32).map(|step| -length * f64::from(step) / 32.0)).chain([ALL[0]]);
    Play::new(format!("{speed} m/s, {height} high and {length} long"), 3.0 + length / speed, pose)
        .among_strips(&[ground(stations.map(|z| (z, ground_at(z))))])
}

fn rises_over_it(film: &Film) -> [Figure; 4] {
    [
        at_least("nearest", film.distance().least(), 6.0),
        at_most("largest step", film.distance().steps().most(), POP),
        at_most("hidden frames", film.count(|frame| frame.is_hidden), 0.0),
        at_least("highest rise", film.series(|frame| frame.rise).most(), 1.0),
    ]
}

#[test]
fn a_vehicle_camera_rises_over_a_ridge() {
    check(&[over_a_ridge(20.0, 3.0, 16.0)], &[Preset::Vehicle], rises_over_it);
}

#[test]
fn it_rises_over_other_ridges() {
    let plays = [over_a_ridge(8.0, 3.0, 16.0), over_a_ridge(30.0, 4.0, 24.0), over_a_ridge(15.0, 2.5, 12.0)];
    check(&plays, &[Preset::Vehicle], rises_over_it);
}

/// Backs up from 5 m away until `gap` from a wall, and rests.
fn backing_up(speed: f64, gap: f64, yaw: f64, near: f64) -> Play {
    let lens = Lens::vertical_fov(60_f64.to_radians(), 16.0 / 9.0, near).unwrap();
    let pose = |time: f64| Pose { yaw, lens, ..Pose::at(0.0, (speed * time - 5.0).min(-gap)) };
    Play::new(format!("{speed} m/s to {gap} from a wall, yaw {yaw}, near {near}"), 5.0 / speed + 2.0, pose)
        .among(&[wall(ALL, [0.0, 1.0])])
}

fn gets_away_or_fades(film: &Film) -> [Figure; 2] {
    let (distance, fade) = (film.last().placement.eye.distance(film.last().request.target), film.last().placement.fade);
    [
        holds(&format!("ends over 1 m away ({distance:.3}) or half faded ({fade:.3})"), distance > 1.0 || fade >= 0.5),
        at_most("fade's largest step", film.series(|frame| frame.placement.fade).steps().most(), 0.25),
    ]
}

#[test]
fn backing_up_to_a_wall_leaves_the_head_or_fades_it() {
    check(&[0.05, 0.3].map(|near| backing_up(2.0, 0.3, 0.0, near)), ADVENTURE, gets_away_or_fades);
}

#[test]
fn other_ways_of_backing_up_do_the_same() {
    check(&[backing_up(5.0, 0.25, 0.0, 0.1), backing_up(1.0, 0.4, 30.0, 0.3)], ADVENTURE, gets_away_or_fades);
}

/// A wall is 1 m to the right, and the boom is turned 28 degrees into it. At `leaves` the target walks off.
fn cramped_by_a_wall(framing: f64, leaves: f64) -> Play {
    let pose = |time| Pose { yaw: 28.0, framing, ..Pose::at(-6.0 * ramp(time, leaves, 2.0), 0.0) };
    Play::new(format!("wall, framing {framing}"), 8.0, pose).among(&[wall([1.0, 2.0], ALL)])
}

/// The target backs up to 2 m from a wall that is just over its head. At `leaves` it walks off.
fn cramped_by_a_low_wall(framing: f64, leaves: f64) -> Play {
    let z = |time| 3.0 * (ramp(time, 0.0, 1.5) - 1.0) - 6.0 * ramp(time, leaves, 2.0);
    Play::new(format!("low wall, framing {framing}"), 8.0, |time| Pose { framing, ..Pose::at(0.0, z(time)) })
        .among(&[solid(ALL, [0.0, 1.7], [2.0, 2.4])])
}

const NEVER: f64 = 100.0;

fn gains_and_rests(film: &Film) -> [Figure; 3] {
    let [travel, near] = is_still_since(film, 6.0);
    [at_least("gain over a solve", film.last().distance - film.last_solved().distance, 0.5), travel, near]
}

#[test]
fn a_slide_along_a_wall_gains_distance_and_comes_to_rest() {
    check(&[cramped_by_a_wall(0.0, NEVER)], ADVENTURE, gains_and_rests);
}

#[test]
fn a_rise_over_a_low_wall_gains_distance_and_comes_to_rest() {
    check(&[cramped_by_a_low_wall(0.0, NEVER)], TURNING, gains_and_rests);
}

#[test]
fn the_camera_returns_when_the_way_is_free() {
    check(&[cramped_by_a_wall(0.0, 2.5), cramped_by_a_low_wall(0.0, 2.5)], ADVENTURE, |film| {
        [
            at_least("degrees turned while cramped", film.at(2.5).degrees_turned(), 1.0),
            at_most("off the wanted eye at the end", film.last().correction().length(), 0.001),
            holds("the note is gone", !film.last().placement.notes.contains(Notes::TURNED)),
        ]
    });
}

#[test]
fn a_character_framed_off_centre_keeps_its_place_on_screen() {
    let bearing = |forward: DVec3, up: DVec3, to_target: DVec3| {
        let right = forward.cross(up).normalize();
        DVec3::from([right, right.cross(forward), forward].map(|axis| axis.dot(to_target)))
    };
    check(&[cramped_by_a_wall(12.0, NEVER), cramped_by_a_low_wall(-12.0, NEVER)], ADVENTURE, |film| {
        let moved = film.series(|Frame { request, placement, .. }| {
            let wanted = bearing(request.forward, request.up, request.target - request.eye);
            wanted.angle_between(bearing(placement.forward, placement.up, request.target - placement.eye)).to_degrees()
        });
        [
            at_least("degrees turned", film.last().degrees_turned(), 1.0),
            at_most("degrees moved on screen", moved.most(), 0.5),
        ]
    });
}

#[test]
fn small_limits_are_used_and_obeyed() {
    let slide = cramped_by_a_wall(0.0, NEVER).tuned(|settings, _| settings.max_slide_degrees = 15.0);
    check(&[slide], &[Preset::Classic], |film| [at_least("slide", -film.last().slide, 5.0)]);
    let rise = cramped_by_a_low_wall(0.0, NEVER).tuned(|settings, _| settings.max_rise_degrees = 15.0);
    check(&[rise], &[Preset::Classic], |film| [at_least("rise", film.last().rise, 5.0)]);
}

#[test]
fn nothing_turns_in_the_open() {
    let pose = |time| Pose { yaw: 120.0 * wave(time, 0.4), pitch: 15.0, ..Pose::at(3.0 * time, 2.0 * wave(time, 0.5)) };
    check(&[Play::new("running and looking about", 4.0, pose)], EVERY_PRESET, |film| {
        [at_most("off the wanted eye by", film.series(|frame| frame.correction().length()).most(), 1e-6)]
    });
}

/// Degrees by which the drawn angle runs the other way while the hand moves, over the whole film.
fn against_the_hand(film: &Film, angle_between: fn(DVec3, DVec3) -> f64) -> f64 {
    let against = film.changes(|before, after| {
        let hand = angle_between(before.request.forward, after.request.forward);
        let drawn = angle_between(before.placement.forward, after.placement.forward);
        if hand.abs().to_degrees() > 1e-4 { (-drawn * hand.signum()).max(0.0).to_degrees() } else { 0.0 }
    });
    against.sum()
}

#[test]
fn the_view_never_moves_against_the_hand() {
    let corner = [wall([0.8, 2.0], ALL), wall(ALL, [1.2, 2.0])];
    let low_wall = [solid(ALL, [0.0, 1.9], [1.5, 2.0])];
    let standing = Pose::at(0.0, 0.0);
    let plays = [
        Play::new("slow orbit", 8.0, |time| Pose { yaw: 25.0 * time - 90.0, ..standing }).among(&corner),
        Play::new("fast orbit", 5.0, |time| Pose { yaw: -150.0 * time, ..standing }).among(&corner),
        Play::new("to and fro", 6.0, |time| Pose { yaw: 80.0 * wave(time, 0.4), ..standing }).among(&corner[..1]),
        Play::new("nodding", 6.0, |time| Pose { pitch: 35.0 * wave(time, 0.3), ..standing }).among(&low_wall),
        Play::new("creeping while backing up", 4.0, |time| Pose {
            yaw: 20.0 + 5.0 * time,
            pitch: 10.0 - 3.0 * time,
            ..Pose::at(-4.0, (2.0 * time - 4.0).min(0.8))
        })
        .among(&corner),
    ];
    check(&plays, TURNING, |film| {
        let yaw = |from: DVec3, to: DVec3| from.cross(to).y.atan2(from.x * to.x + from.z * to.z);
        let pitch = |from: DVec3, to: DVec3| to.y.asin() - from.y.asin();
        [
            at_most("degrees of yaw against the hand", against_the_hand(film, yaw), 0.05),
            at_most("degrees of pitch against the hand", against_the_hand(film, pitch), 0.05),
        ]
    });
}

#[test]
fn two_equal_choices_do_not_make_it_dither() {
    // Left and right are equally good, and a trembling or swaying hand favours each in turn.
    let behind = [("wall", wall(ALL, [0.6, 1.0])), ("pier", wall([-0.5, 0.5], [1.2, 2.0]))];
    let plays = behind.map(|(name, shape)| {
        [(0.2, 8.0), (2.0, 0.7)].map(|(degrees, hertz)| {
            let pose = |time| Pose { yaw: degrees * wave(time, hertz), ..Pose::at(0.0, 0.0) };
            Play::new(format!("{name}, {degrees} degrees at {hertz} Hz"), 8.0, pose).among(&[shape])
        })
    });
    check(plays.as_flattened(), ADVENTURE, |film| {
        let (slide, rise) = (film.series(|frame| frame.slide), film.series(|frame| frame.rise));
        let hand = film.series(|frame| frame.request.forward.x.asin().to_degrees()).range();
        [
            at_most("degrees slid to the lesser side", slide.most().min(-slide.least()), 1.0),
            at_most("range of slide from 4 s", slide.since(4.0).range(), hand + 1.0),
            at_most("range of rise from 4 s", rise.since(4.0).range(), hand + 1.0),
        ]
    });
}
