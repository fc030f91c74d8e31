//! The hand: the view is the player's. No cuts: only safety makes the picture jump.

use super::try_law;
use crate::stage::*;
use crate::support::cuboid;

#[test]
fn the_view_follows_the_hand() {
    try_law(TURNING, |dice| {
        let (scene, pose, yaw) = (dice.wall_behind(), dice.pose([-10.0, 30.0]), dice.between("yaw", -180.0, 180.0));
        let rate = dice.between("rate", 3.0, 14.0).powi(2) * dice.one_of("way", &[-1.0, 1.0]);
        let play = dice.play(5.5, |time| Pose { yaw: yaw + rate * (time - 1.5).max(0.0), ..pose }).in_scene(scene);
        (play, move |film: &Film| {
            let slide = film.series(|frame| frame.slide);
            let made = film.series(|frame| 1.0 + (frame.slide - slide.at(frame.time - 0.5)) / (rate / 2.0));
            [
                at_least("share of the turn that is made", made.since(2.1).least(), 0.4),
                at_most("whip", film.whip().most(), 100.0),
            ]
        })
    });
}

#[test]
fn the_view_comes_back_in_the_open_whatever_a_slow_hand_does() {
    try_law(EVERY_PRESET, |dice| {
        let (scene, pose, yaw) = (dice.wall_behind(), dice.pose([5.0, 30.0]), dice.between("yaw", -50.0, 50.0));
        let (yawing, pitching) = (dice.between("yaw rate", -12.0, 12.0), dice.between("pitch rate", -1.0, 4.0));
        let away = (pose.boom + 1.0) / 4.0;
        let pose = |time: f64| {
            let since = (time - 2.0).max(0.0);
            Pose {
                target: pose.target - DVec3::Z * 4.0 * since.min(away + 0.3),
                yaw: yaw + yawing * since,
                pitch: pose.pitch + pitching * since,
                ..pose
            }
        };
        (dice.play(2.0 + away + 2.5, pose).in_scene(scene), |film: &Film| {
            let Frame { distance, request, .. } = film.last();
            let short = (request.target - request.eye).dot(request.forward) - distance;
            [at_most("degrees turned", film.last().degrees_turned(), 1.0), at_most("short by", short, 0.05)]
        })
    });
}

#[test]
fn a_change_of_settings_is_taken_gently() {
    try_law(EVERY_PRESET, |dice| {
        let (mut scene, pose, yaw) = (dice.wall_behind(), dice.pose([-10.0, 30.0]), dice.between("yaw", -50.0, 50.0));
        let beside = solid(
            [dice.between("wall beside", 0.4, 3.0), 9.0],
            [0.0, dice.one_of("its height", &[1.7, 9.0])],
            [dice.one_of("its end", &[-9.0, -0.5]), 9.0],
        );
        scene.add(&beside.corners(), &cuboid::TRIANGLES, Some(beside));
        let then = dice.one_of("then", EVERY_PRESET);
        let play = dice.play(5.0, |_| Pose { yaw, ..pose }).in_scene(scene);
        (play.retuned(2.5, move |settings| settings.apply_preset(then)), is_smooth)
    });
}
