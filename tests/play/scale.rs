//! One scale for the character, which every length follows.

use nearface::{Lens, OrientedBox};

use crate::stage::*;
use crate::support::scene::Scene;

/// Strafes behind a wall and backs into a corner, with everything `scale` times as large.
fn at_scale(scale: f64) -> Play {
    let lens = Lens::vertical_fov(1.0, 16.0 / 9.0, 0.3 * scale).unwrap();
    let head = |time: f64| DVec3::new(3.0 * time.min(1.5) - 2.0, 1.5, 1.1 * ramp(time, 1.5, 1.0)) * scale;
    let pose = |time| Pose { boom: 4.0 * scale, lens, ..Pose::of(head(time)) };
    let scaled = |shape: OrientedBox| OrientedBox {
        center: shape.center * scale,
        half_extents: shape.half_extents * scale,
        ..shape
    };
    Play::new(format!("scale {scale}"), 3.5, pose)
        .in_scene(Scene::of(&[floor(), wall([1.0, 6.0], [1.5, 1.7])].map(scaled)))
        .retuned(0.0, move |settings| settings.character_scale = scale)
}

#[test]
fn a_scaled_character_gets_the_same_camera() {
    check(&[0.125, 8.0].map(at_scale), EVERY_PRESET, |film| {
        let (usual, scale) = (at_scale(1.0), film.last().request.target.y / 1.5);
        let usual = Film::shoot(&usual, film.setup);
        let apart = film.series(|frame| (frame.placement.eye / scale).distance(usual.at(frame.time).placement.eye));
        let fade = film.series(|frame| (frame.placement.fade - usual.at(frame.time).placement.fade).abs());
        [at_most("eyes apart by", apart.most(), 0.01), at_most("fades apart by", fade.most(), 0.01)]
    });
}

#[test]
fn a_character_that_shrinks_during_play_is_not_faded_in_the_open() {
    let scale = |time| if time < 1.0 { 1.0 } else { 0.1 };
    let lens = |time| Lens::vertical_fov(1.0, 16.0 / 9.0, 0.3 * scale(time)).unwrap();
    let pose = |time| Pose { boom: 4.0 * scale(time), lens: lens(time), ..Pose::of(DVec3::Y * 1.5 * scale(time)) };
    let play = Play::new("shrinking", 2.0, pose).retuned(0.99, |settings| settings.character_scale = 0.1);
    check(&[play], EVERY_PRESET, |film| {
        [
            at_most("fade", film.series(|frame| frame.placement.fade).most(), 0.0),
            at_most("off the wanted eye by", film.series(|frame| frame.correction().length()).most(), 1e-6),
        ]
    });
}
