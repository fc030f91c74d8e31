//! Shake and a rig's lag are swept but never eased. A lens may change, or be as large as the view.

use nearface::Lens;

use crate::stage::*;
use crate::support::scene::Scene;
use crate::support::{DT, HEAD};

fn is_where_it_is_wanted(film: &Film) -> Figure {
    at_most("off the wanted eye by", film.series(|frame| frame.correction().length()).most(), 0.001)
}

fn shaking(size: DVec3, hertz: f64, shoulder: f64) -> Play {
    let pose = |time| Pose { shake: size * wave(time, hertz), shoulder, ..Pose::at(0.0, 0.0) };
    Play::new(format!("{size} at {hertz} Hz, shoulder {shoulder}"), 2.0, pose)
}

#[test]
fn shake_in_the_open_is_drawn_whole() {
    check(&[shaking(DVec3::X * 0.1, 12.0, 0.0)], EVERY_PRESET, |film| [is_where_it_is_wanted(film)]);
}

#[test]
fn other_shakes_and_recoil_are_drawn_whole() {
    let plays = [shaking(DVec3::new(0.2, 0.3, 0.0), 5.0, 0.6), shaking(DVec3::Z * 0.25, 9.0, 0.0)];
    check(&plays, EVERY_PRESET, |film| [is_where_it_is_wanted(film)]);
}

#[test]
fn shake_beside_a_thin_wall_is_swept_and_does_not_pop() {
    let plays = [0.1, 0.8].map(|size| shaking(DVec3::X * size, 12.0, 0.0).among(&[wall([0.36, 0.4], ALL)]));
    check(&plays, EVERY_PRESET, |film| {
        [
            at_most("largest step", film.distance().steps().most(), POP),
            at_most("hidden frames", film.count(|frame| frame.is_hidden), 0.0),
        ]
    });
}

/// Down steps of 0.18 by 0.3, with the rig's height smoothed over 0.2 s, and maybe a thin ceiling over the steps.
fn down_stairs(speed: f64, headroom: Option<f64>) -> Play {
    let (riser, tread) = (0.18, 0.3);
    let feet = |time: f64| -riser * (speed * time / tread + 0.5).floor();
    let lag = |time: f64| {
        let frames = (0..=(time / DT).round() as u32).map(|frame| feet(f64::from(frame) * DT));
        frames.fold(0.0, |smoothed, height| height + (smoothed - height) * (-DT / 0.2).exp()) - feet(time)
    };
    let head = |time| HEAD + DVec3::new(0.0, feet(time), -speed * time);
    let pose = |time| Pose { pitch: 30.0, shake: DVec3::Y * lag(time), ..Pose::of(head(time)) };
    let steps = (-30..60).map(f64::from).flat_map(|step| [0.5, -0.5].map(|end| ((end - step) * tread, -step * riser)));
    let ceiling = headroom.map(|y| ground([-20.0, 20.0].into_iter().map(|z| (z, y + z * riser / tread))));
    Play::new(format!("{speed} m/s, headroom {headroom:?}"), 3.0, pose)
        .among_strips(&[ground(steps)].into_iter().chain(ceiling).collect::<Vec<_>>())
}

#[test]
fn a_rigs_smoothed_height_is_what_is_drawn() {
    check(&[down_stairs(3.0, None), down_stairs(1.5, None)], EVERY_PRESET, |film| [is_where_it_is_wanted(film)]);
}

#[test]
fn a_rigs_lag_never_carries_the_face_through_a_ceiling() {
    check(&[down_stairs(3.0, Some(2.0)), down_stairs(4.5, Some(1.85))], EVERY_PRESET, |film| {
        [at_most("hidden frames", film.count(|frame| frame.is_hidden), 0.0)]
    });
}

/// Running along a wall on the right. After 1 s the view widens from 60 to 85 degrees, and after 2.5 s it narrows.
fn sprinting(gap: f64, yaw: f64, shoulder: f64, seconds: f64) -> Play {
    let degrees = |time| 60.0 + 25.0 * (ramp(time, 1.0, seconds) - ramp(time, 2.5, seconds));
    let lens = |time| Lens::vertical_fov(f64::to_radians(degrees(time)), 16.0 / 9.0, 0.3).unwrap();
    let pose = |time: f64| Pose { yaw, shoulder, lens: lens(time), ..Pose::at(0.0, -6.0 * time) };
    Play::new(format!("wall at {gap}, yaw {yaw}, shoulder {shoulder}, over {seconds} s"), 4.0, pose)
        .among(&[wall([gap, 3.0], ALL)])
}

#[test]
fn a_widening_view_beside_a_wall_does_not_pop() {
    let plays = [
        sprinting(0.4, 0.0, 0.0, 0.3),
        sprinting(0.4, 0.0, 0.0, 0.01),
        sprinting(0.7, 5.0, 0.0, 0.2),
        sprinting(0.9, 0.0, 0.5, 0.3),
    ];
    check(&plays, EVERY_PRESET, |film| {
        [
            at_most("largest step", film.distance().steps().most(), POP),
            at_most("offset's largest step", film.offset().steps().most(), 0.1),
        ]
    });
}

/// Along z = -1.5, from x = -4 to 4.
fn from_above(height: f64, boom: f64, pitch: f64, speed: f64) -> Play {
    let lens = Lens::orthographic(height, 16.0 / 9.0, 0.3).unwrap();
    let pose = |time: f64| Pose { lens, boom, pitch, ..Pose::at(speed * time - 4.0, -1.5) };
    Play::new(format!("height {height}, boom {boom}, pitch {pitch}, {speed} m/s"), 8.0 / speed, pose)
}

fn stays_and_names_the_occluder(film: &Film) -> [Figure; 3] {
    let is_named = |frame: &Frame| frame.placement.occluder == 1 && frame.placement.notes.contains(Notes::OCCLUDED);
    [
        is_where_it_is_wanted(film),
        at_least("hidden frames", film.count(|frame| frame.is_hidden), 1.0),
        at_most("hidden frames that name no occluder", film.count(|frame| frame.is_hidden && !is_named(frame)), 0.0),
    ]
}

#[test]
fn an_orthographic_eye_stays_where_it_is_wanted() {
    let pillar = solid([-0.3, 0.3], [0.0, 3.0], [-0.3, 0.3]);
    check(&[from_above(10.0, 30.0, 35.0, 2.0).among(&[pillar])], EVERY_PRESET, stays_and_names_the_occluder);
}

#[test]
fn an_orthographic_eye_stays_out_behind_a_house() {
    let house = solid([-2.5, 2.5], [0.0, 6.0], [-0.5, 4.0]);
    let plays = [from_above(10.0, 30.0, 35.0, 2.0), from_above(5.0, 15.0, 55.0, 4.0)].map(|play| play.among(&[house]));
    check(&plays, EVERY_PRESET, stays_and_names_the_occluder);
}

#[test]
fn an_orthographic_face_is_kept_out_of_a_tower() {
    // Halfway through the walk, the wanted face's right edge reaches the tower.
    let tower = solid([9.0, 20.0], [0.0, 40.0], [18.0, 28.0]);
    let play = from_above(10.0, 30.0, 35.0, 2.0).among(&[tower]);
    let wanted = play.cues.last().unwrap().request;
    assert!(is_cut(&crate::support::judge::Face::new(&wanted, wanted.eye, 0.3), &Scene::of(&[tower])));
    check(&[play], EVERY_PRESET, |film| [at_least("nearest", film.distance().least(), 15.0)]);
}
