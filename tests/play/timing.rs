//! Time is seconds, not frames.

use crate::stage::*;

/// From x = -1 until the boom is well behind a wall.
fn strafing(clock: Clock, speed: f64) -> Play {
    Play::clocked(format!("{speed} m/s, {clock:?}"), clock, 5.0 / speed, |time| Pose::at(speed * time - 1.0, 0.0))
        .among(&[wall([1.0, 6.0], [1.5, 1.7])])
}

/// Whether to slide round this wall is a close choice, which may fall either way. A slide need only not pop.
fn check_alike(plays: &[Play]) {
    check(plays, &[Preset::Adventure], |film| {
        let excess =
            film.changes(|before, after| before.distance - after.distance - film.settings.glide_speed * after.dt);
        [at_most("largest jump past a glide", excess.most(), POP)]
    });
    check(plays, &[Preset::Classic, Preset::Shooter, Preset::Vehicle], |film| {
        let apart = |other: &Play| {
            let other = Film::shoot(other, film.setup).distance();
            film.series(|frame| (frame.distance - other.at(frame.time)).abs()).most()
        };
        // Only a finer film can be read between its frames.
        let finer = plays.iter().filter(|other| other.cues.len() > film.frames.len());
        [
            at_most("apart from other rates by", finer.map(apart).fold(0.0, f64::max), 0.25),
            at_least("nearest", film.distance().least(), 1.75),
            at_most("top speed", film.changes(|from, to| (to.distance - from.distance).abs() / to.dt).most(), 20.0),
        ]
    });
}

#[test]
fn a_wall_is_met_alike_at_any_frame_rate() {
    check_alike(&[30.0, 60.0, 144.0, 240.0].map(|hertz| strafing(Clock::Hertz(hertz), 3.0)));
}

#[test]
fn a_wall_is_met_alike_at_other_speeds() {
    check_alike(&[40.0, 90.0, 360.0].map(|hertz| strafing(Clock::Hertz(hertz), 2.0)));
}

#[test]
fn a_wall_is_met_alike_with_uneven_frames() {
    check_alike(&[Clock::Uneven(1), Clock::Uneven(2), Clock::Hertz(120.0)].map(|clock| strafing(clock, 3.0)));
}

#[test]
fn two_updates_a_frame_are_as_smooth_as_one() {
    check(&[strafing(Clock::Twice(60.0), 3.0)], EVERY_PRESET, |film| {
        let drawn = Series(film.distance().0.into_iter().step_by(2).collect());
        // A boom that has slid meets the wall at a slant, a little sooner.
        let least = if film.setup.preset == Preset::Adventure { 1.6 } else { 1.75 };
        [at_most("largest step", drawn.steps().most(), 0.34), at_least("nearest", drawn.least(), least)]
    });
}

#[test]
fn a_repeated_update_with_no_time_changes_nothing() {
    let mut play = strafing(Clock::Hertz(60.0), 3.0);
    play.cues = play.cues.into_iter().flat_map(|cue| [cue.clone(), Cue { dt: 0.0, ..cue }]).collect();
    check(&[play], EVERY_PRESET, |film| {
        let moved = |before: &Frame, after: &Frame| before.placement.eye.distance(after.placement.eye);
        let repeats = film.changes(|before, after| if after.dt == 0.0 { moved(before, after) } else { 0.0 });
        [at_most("moved by", repeats.most(), 0.002), at_most("largest step", film.distance().steps().most(), 0.34)]
    });
}
