//! Things that move: gates, and what an open lift passes. The laws have doors of every kind.

use crate::stage::*;

#[test]
fn a_gate_that_drops_behind_a_still_player_is_passed_in_time() {
    let plays = [(3.0, 1.5, 2.0), (1.2, 1.0, 1.5), (6.0, 2.5, 4.0)].map(|(seconds, z, width)| {
        let gate = |time| {
            solid(
                [-width / 2.0, width / 2.0],
                [0.0, 3.0].map(|y| y + 3.0 * (1.0 - ramp(time, 0.5, seconds))),
                [z, z + 0.1],
            )
        };
        Play::new(format!("in {seconds} s at z {z}"), seconds + 2.0, |_| Pose::at(0.0, 0.0))
            .among_moving(|time| vec![gate(time)])
    });
    check(&plays, EVERY_PRESET, |film| {
        is_smooth(film).into_iter().chain([holds("it ends in sight", !film.last().is_hidden)])
    });
}

/// A platform passes floors that begin 1.6 m behind the player, every 4 m.
fn open_lift(speed: f64, is_told: bool) -> Play {
    let pace = |time| ramp(time, 0.5, 0.5);
    let height = |time: f64| 20.0 + speed * (pace(time).powi(2) / 4.0 + (time - 1.0).max(0.0));
    let told = |time| DVec3::Y * if is_told { speed * pace(time) } else { 0.0 };
    let pose = |time| Pose { pitch: 10.0, carrier_velocity: told(time), ..Pose::of(DVec3::Y * (height(time) + 1.5)) };
    let floors = (2..9).map(|floor| 4.0 * f64::from(floor)).map(|y| solid([-9.0, 9.0], [y - 0.4, y], [1.6, 9.0]));
    let platform = |y: f64| solid([-1.5, 1.5], [y - 0.2, y], [-1.5, 1.5]);
    Play::new(format!("{speed} m/s, told {is_told}"), 1.0 + 9.0 / speed.abs(), pose)
        .among_moving(|time| floors.clone().chain([platform(height(time))]).collect())
}

#[test]
fn the_floors_that_an_open_lift_passes_are_foreseen() {
    let plays = [1.5, 3.0, -1.5, -3.0].map(|speed| [false, true].map(|is_told| open_lift(speed, is_told)));
    check(plays.as_flattened(), EVERY_PRESET, is_smooth);
}

#[test]
fn a_still_camera_in_the_open_makes_few_queries() {
    let plays = [0.0, 0.6].map(|shoulder| {
        let pose =
            |_| Pose { shoulder, pitch: 10.0, focus: Some((DVec3::new(0.0, 1.5, -8.0), 0.5)), ..Pose::at(0.0, 0.0) };
        Play::new(format!("shoulder {shoulder}"), 1.0, pose).with_see_through(|_| vec![wall([5.0, 6.0], [0.0, 1.0])])
    });
    let runs =
        plays.iter().flat_map(|play| EVERY_PRESET.iter().map(move |preset| (play, Setup::each_host(*preset)[0])));
    check_runs(runs, |film| [at_most("queries", film.series(|frame| frame.placement.queries.into()).most(), 4.0)]);
}
