//! Something solid that passes in front of the character may hide it for a moment.

use crate::stage::*;

/// A body 1.8 high and 0.3 deep crosses the boom from x = -2.
fn bystander(width: f64, z: f64, speed: f64) -> Play {
    let body = |x: f64| solid([x - width / 2.0, x + width / 2.0], [0.0, 1.8], [z - 0.15, z + 0.15]);
    Play::new(format!("{width} wide at z {z}, {speed} m/s"), 4.0 / speed + 1.0, |_| Pose::at(0.0, 0.0))
        .among_moving(|time| vec![body(speed * time - 2.0)])
}

fn lets_it_pass(film: &Film) -> [Figure; 2] {
    [
        at_least("nearest", film.distance().least(), 3.999),
        at_most("hidden frames that name no occluder", film.count(|f| f.is_hidden && f.placement.occluder != 1), 0.0),
    ]
}

#[test]
fn a_bystander_walks_across_the_boom() {
    check(&[bystander(0.5, 1.5, 1.4)], EVERY_PRESET, lets_it_pass);
}

#[test]
fn other_bystanders_pass_too() {
    check(&[bystander(0.5, 0.8, 3.0), bystander(0.4, 2.8, 1.4), bystander(0.55, 2.0, 5.0)], EVERY_PRESET, lets_it_pass);
}

#[test]
fn a_bystander_who_lingers_does_not_hide_the_character_for_long() {
    // A camera that slides may see the character again and be hidden anew, and the referee times each spell.
    check(&[bystander(0.5, 1.5, 0.6)], ZOOMING, |film| {
        let hidden = film.series(|frame| if frame.is_hidden { frame.dt } else { 0.0 });
        [at_most("seconds hidden", hidden.sum(), 0.4 + 1e-6)]
    });
}

#[test]
fn a_bystander_gets_an_eased_fade_until_that_is_back_at_zero() {
    check(&[bystander(0.5, 1.5, 1.4)], EVERY_PRESET, |film| {
        let fade = film.series(|frame| frame.placement.passing.fade);
        let is_unnamed =
            |frame: &Frame| (frame.placement.passing.collider == 1) != (frame.placement.passing.fade > 0.0);
        [
            at_least("greatest fade", fade.most(), 0.99),
            at_most("largest step", fade.steps().most(), 0.11),
            at_most("last fade", fade.at(9.0), 0.0),
            at_most("frames with the wrong name", film.count(is_unnamed), 0.0),
        ]
    });
}
