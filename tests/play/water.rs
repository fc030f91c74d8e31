//! The face stays on one side of a surface, and a swimmer keeps the boom.

use nearface::solve;

use crate::stage::*;

/// The water is 3 m deep.
const LEVEL: f64 = 3.0;

fn swimming(bob: f64, pitch: f64, shake: f64) -> Play {
    let pose = |time: f64| Pose {
        pitch,
        water: Some(LEVEL),
        shake: DVec3::Y * shake * wave(time, 9.0),
        ..Pose::of(DVec3::new(0.0, LEVEL + 0.1 + bob * wave(time, 0.7), -time))
    };
    Play::new(format!("bobs by {bob}, pitch {pitch}, shake {shake}"), 4.0, pose)
}

fn stays_dry(film: &Film) -> Figure {
    let lowest = film.series(|frame| {
        let face = drawn_face(&frame.request, &frame.placement);
        face.middle.y - face.up.y.abs() - face.right.y.abs()
    });
    at_least("the face's lowest point", lowest.least(), LEVEL)
}

#[test]
fn a_swimmer_who_bobs_through_the_surface_keeps_the_boom() {
    let plays = [(0.05, -5.0, 0.0), (0.35, -5.0, 0.0), (0.8, 5.0, 0.0), (0.35, -20.0, 0.0), (0.2, 0.0, 0.1)];
    check(&plays.map(|(bob, pitch, shake)| swimming(bob, pitch, shake)), EVERY_PRESET, |film| {
        let away = film.series(|frame| frame.placement.eye.distance(frame.request.target));
        is_smooth(film).into_iter().chain([
            stays_dry(film),
            stays_dry(&film.solved()),
            at_least("nearest", away.least(), 3.5),
        ])
    });
}

#[test]
fn the_face_stays_dry_beside_a_bank_and_under_a_low_roof() {
    let bank = swimming(0.35, -5.0, 0.0).among(&[wall(ALL, [0.6, 2.0])]);
    let roof = swimming(0.1, -5.0, 0.0).among(&[solid(ALL, [LEVEL + 0.3, 9.0], ALL)]);
    let from_above = swimming(0.35, 20.0, 0.0).among(&[wall(ALL, [0.4, 2.0])]);
    check(&[bank, roof, from_above], EVERY_PRESET, |film| is_smooth(film).into_iter().chain([stays_dry(film)]));
}

#[test]
fn a_surface_that_is_taken_away_lets_the_camera_down_gently() {
    let pose = |time| Pose { pitch: -25.0, water: (time < 1.0).then_some(LEVEL), ..Pose::of(DVec3::Y * (LEVEL - 0.3)) };
    check(&[Play::new("a dive", 3.0, pose)], EVERY_PRESET, |film| {
        is_smooth(film).into_iter().chain([at_most(
            "off the wanted eye at the end",
            film.last().correction().length(),
            0.001,
        )])
    });
}

#[test]
fn a_face_that_cannot_reach_the_surface_is_not_called_clear() {
    let play = swimming(0.0, 0.0, 0.0).among(&[solid(ALL, [LEVEL - 0.5, 9.0], ALL)]);
    let mut request = play.cues[0].request;
    (request.target.y, request.eye.y) = (1.5, 1.5);
    let placement = solve(&Default::default(), &request, &mut play.cues[0].solids.exact()).unwrap();
    assert!(placement.verdict == nearface::Verdict::NoClearPlace && placement.notes.contains(Notes::AT_SURFACE));
}
