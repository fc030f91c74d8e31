//! While the wanted view shows the focus, so does the drawn one.

use super::try_law;
use crate::stage::*;
use crate::support::host::Habit;

fn shows(frame: &Frame, eye: DVec3, forward: DVec3) -> bool {
    let (lens, way, right) = (frame.request.lens, frame.request.focus - eye, forward.cross(DVec3::Y).normalize());
    let scale = way.dot(forward) / lens.near;
    way.dot(right).abs() <= lens.right * scale && way.dot(right.cross(forward)).abs() <= lens.top * scale
}

#[test]
fn a_locked_on_enemy_stays_in_the_picture() {
    try_law(&EVERY_PRESET[1..], |dice| {
        let (scene, pose) = (dice.wall_behind(), dice.pose([0.0, 15.0]));
        let start = DVec3::new(
            dice.between("enemy x", -3.0, 3.0),
            dice.between("enemy y", 1.0, 2.0),
            -dice.between("enemy z", 5.0, 14.0),
        );
        let (strafe, pace) = (dice.between("strafe", -2.0, 2.0), dice.between("enemy's pace", -1.0, 1.0));
        let (radius, off) = (dice.one_of("radius", &[0.0, 0.5, 1.0]), dice.between("view off the enemy", -10.0, 10.0));
        let pose = |time: f64| {
            let target = pose.target + DVec3::new(strafe * (time - 3.0).max(0.0), 0.0, (2.0 * time - 3.0).min(0.0));
            let enemy = start + DVec3::X * pace * time;
            let yaw = (target.x - enemy.x).atan2(target.z - enemy.z).to_degrees() + off;
            Pose { target, yaw, focus: Some((enemy, radius)), ..pose }
        };
        (dice.play(6.0, pose).in_scene(scene), |film: &Film| {
            let is_lost = |frame: &Frame| !shows(frame, frame.placement.eye, frame.placement.forward);
            [at_most("frames without the enemy", film.count(is_lost), 0.0), at_most("whip", film.whip().most(), 100.0)]
        })
    });
}

#[test]
fn a_focus_anywhere_comes_and_goes_gently() {
    try_law(TURNING, |dice| {
        let (scene, pose, yaw) = (dice.wall_behind(), dice.pose([0.0, 20.0]), dice.between("yaw", -30.0, 30.0));
        // In view, beside it, behind the camera, or round the character.
        let place = DVec3::new(dice.between("x", -4.0, 4.0), 1.5, dice.one_of("z", &[-8.0, -8.0, -1.0, 0.0, 9.0]));
        let focus = (place, dice.one_of("radius", &[0.0, 0.5, 30.0]));
        let pose = |time| Pose { yaw, focus: (1.5..3.5).contains(&time).then_some(focus), ..pose };
        (dice.play(5.0, pose).in_scene(scene), |film: &Film| {
            // Without casts, a turn along a wall can take all of an update's queries, and then the camera jumps.
            let [clear, step, whip] = is_smooth(film);
            let has_casts = !matches!(film.setup.habit, Habit::NoCasts | Habit::OnlyOverlaps);
            [clear, whip].into_iter().chain(has_casts.then_some(step))
        })
    });
}
