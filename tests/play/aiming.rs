//! Lock-on, aiming and first person.

use nearface::OrientedBox;

use crate::stage::*;

fn shooting(name: &str, seconds: f64, x: impl Fn(f64) -> f64, behind: OrientedBox) -> Play {
    Play::new(name, seconds, |time| Pose { shoulder: 0.6, ..Pose::at(x(time), 0.0) }).among(&[behind])
}

#[test]
fn a_ray_from_the_aim_origin_never_hits_what_is_behind_the_character() {
    let plays = [(2.0, 0.4, 1.5), (5.0, 0.2, 0.6), (1.0, 0.55, 2.5)].map(|(speed, width, z)| {
        let name = format!("{speed} m/s, {width} wide at z {z}");
        let pillar = shooting(&name, 4.0 / speed, |time| speed * time - 2.5, wall([0.0, width], [z, z + width]));
        [pillar, shooting(&format!("a wall at z {z}"), 1.0, |_| 0.0, wall(ALL, [z, z + 0.05]))]
    });
    check(plays.as_flattened(), EVERY_PRESET, |film| {
        let hits = |from: DVec3, frame: &Frame| {
            is_blocked(from, from + frame.placement.forward * 20.0, &film.play.cues[0].solids)
        };
        let off_axis = film.series(|frame| {
            (frame.placement.aim_origin - frame.placement.eye).reject_from(frame.placement.forward).length()
        });
        let off_level =
            film.series(|frame| (frame.placement.aim_origin - frame.request.target).dot(frame.placement.forward).abs());
        let is_level = |frame: &Frame| frame.rise == 0.0;
        [
            at_most(
                "shots that hit",
                film.count(|frame| is_level(frame) && hits(frame.placement.aim_origin, frame)),
                0.0,
            ),
            at_most("off the view's axis by", off_axis.most(), 1e-6),
            at_most("not level with the character by", off_level.most(), 1e-6),
        ]
    });
}

#[test]
fn turning_slide_and_rise_off_brings_the_view_back_smoothly_under_a_slow_hand() {
    let plays = [(1.0, 0.0), (1.0, 4.0), (1.0, -4.0)].map(|(gap, rate)| {
        let pose = |time: f64| Pose { yaw: 45.0 + rate * (time - 1.9).max(0.0), ..Pose::at(0.0, 0.0) };
        Play::new(format!("wall at {gap}, {rate} degrees a second"), 3.5, pose)
            .among(&[wall(ALL, [gap, 2.0])])
            .retuned(2.0, |settings| (settings.max_slide_degrees, settings.max_rise_degrees) = (0.0, 0.0))
    });
    check(&plays, &[Preset::Adventure], |film| {
        let turned = [
            at_least("degrees turned before", film.at(1.9).degrees_turned(), 10.0),
            at_most("degrees turned after", film.last().degrees_turned(), 0.1),
        ];
        is_smooth(film).into_iter().chain(turned)
    });
}

#[test]
fn a_blend_to_first_person_arrives_on_time() {
    let plays = [(0.01, 9.0), (0.15, 9.0), (0.4, 9.0), (0.25, 1.5)].map(|(seconds, gap)| {
        let left = |time| 1.0 - ramp(time, 1.0 - seconds, seconds);
        let pose = |time| Pose { boom: 4.0 * left(time), shoulder: 0.6 * left(time), ..Pose::at(0.0, 0.0) };
        Play::new(format!("in {seconds} s, wall at {gap}"), 1.5, pose).among(&[wall(ALL, [gap, 10.0])])
    });
    check(&plays, ZOOMING, |film| {
        [at_most("off the head by", film.series(|frame| frame.correction().length()).since(1.0).most(), 0.001)]
    });
}

#[test]
fn a_view_that_the_player_has_let_go_does_not_drift_on() {
    let plays =
        [(1.0, 100.0, 20.0, 1.0), (0.8, -120.0, -10.0, 1.5), (1.5, 90.0, 35.0, 2.0)].map(|(gap, from, to, seconds)| {
            let pose = |time| Pose {
                yaw: from + (to - from) * ramp(time, 2.0 - seconds, seconds),
                pitch: 10.0,
                ..Pose::at(0.0, 0.0)
            };
            Play::new(format!("wall at {gap}, yaw {from} to {to} in {seconds} s"), 4.0, pose)
                .among(&[wall(ALL, [gap, 2.0])])
        });
    check(&plays, TURNING, |film| {
        let drift =
            film.series(|frame| frame.placement.forward.angle_between(film.at(2.0).placement.forward).to_degrees());
        is_smooth(film).into_iter().chain([at_most("degrees turned after the stop", drift.since(2.0).most(), 10.0)])
    });
}

#[test]
fn a_slide_prefers_the_side_from_which_the_focus_is_not_hidden() {
    // Either side of the pier is as good, but a screen hides the enemy from one of them.
    let plays = [-1.0, 1.0].map(|side: f64| {
        let pose = |_| Pose { focus: Some((DVec3::new(0.0, 1.5, -8.0), 0.5)), ..Pose::at(0.0, 0.0) };
        let screen = wall([1.3 * side - 1.0, 1.3 * side + 1.0], [-1.0, -0.9]);
        Play::new(format!("screen on side {side}"), 3.0, pose).among(&[wall([-0.2, 0.2], [1.3, 1.6]), screen])
    });
    check(&plays, &[Preset::Adventure], |film| {
        let Frame { request, placement, .. } = film.last();
        let is_seen = !is_blocked(placement.eye, request.focus, &film.play.cues[0].solids);
        [at_least("degrees slid", film.last().slide.abs(), 5.0), holds("the enemy is seen", is_seen)]
    });
}
