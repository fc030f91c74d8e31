//! The character's fade can follow its whole body.

use nearface::Settings;

use crate::stage::*;

/// The other presets may set a body of their own, or move away from it.
const CLASSIC: &[Preset] = &[Preset::Classic];

fn with_body(settings: &mut Settings, metre: f64) {
    settings.body_height = 1.8 * metre;
}

/// The view tips up until the floor has pushed the camera against the legs, over 1 m from the head. Then it levels.
fn looking_up(seconds: f64) -> Play {
    let pitch = |time| -80.0 * (ramp(time, 0.5, seconds) - ramp(time, 3.0, seconds));
    Play::new(format!("in {seconds} s"), 7.0, |time| Pose { pitch: pitch(time), ..Pose::at(0.0, 0.0) })
}

fn fade(film: &Film) -> Series {
    film.series(|frame| frame.placement.fade)
}

#[test]
fn a_camera_at_the_legs_fades_the_body_in_and_out() {
    check(&[1.0, 0.1].map(|seconds| looking_up(seconds).tuned(with_body)), CLASSIC, |film| {
        [
            at_least("distance at the legs", film.at(2.9).distance, 1.0),
            at_least("fade at the legs", film.at(2.9).placement.fade, 0.8),
            at_most("fade's largest step", fade(film).steps().most(), 0.25),
            at_most("fade before and after", fade(film).until(0.5).most().max(film.last().placement.fade), 0.0),
        ]
    });
}

#[test]
fn with_no_body_the_fade_follows_only_the_boom() {
    check(&[looking_up(1.0)], CLASSIC, |film| [at_most("fade", fade(film).most(), 0.0)]);
}

#[test]
fn the_fade_grows_as_the_camera_nears_the_body() {
    // By default the body's radius is 0.3, and the fade begins 0.6 from it.
    let zoom = |time| Pose { boom: 2.0 - 1.7 * ramp(time, 0.0, 4.0), ..Pose::at(0.0, 0.0) };
    check(&[Play::new("zooming in", 5.0, zoom).tuned(with_body)], CLASSIC, |film| {
        let drop = film.changes(|before, after| before.placement.fade - after.placement.fade);
        [
            at_most("fade beyond 1.3 m", fade(film).until(1.6).most(), 0.0),
            at_least("fade at 0.6 m", film.at(3.3).placement.fade, 0.1),
            at_least("fade at the body", film.last().placement.fade, 0.99),
            at_most("largest drop", drop.most(), 0.0),
        ]
    });
}
