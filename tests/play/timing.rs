//! Time is seconds, not frames.

use nearface::{Camera, Request, Settings};
use playtest::Stage;
use playtest::options::orbit;

use crate::stage::*;
use crate::support::DT;

/// From x = -1 until the boom is well behind a wall.
fn strafing(clock: Clock, speed: f64) -> Play {
    Play::clocked(format!("{speed} m/s, {clock:?}"), clock, 5.0 / speed, |time| Pose::at(speed * time - 1.0, 0.0))
        .among(&[wall([1.0, 6.0], [1.5, 1.7])])
}

fn check_alike(plays: &[Play], presets: &[Preset]) {
    check(plays, presets, |film| {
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
    check_alike(&[30.0, 60.0, 144.0, 240.0].map(|hertz| strafing(Clock::Hertz(hertz), 3.0)), EVERY_PRESET);
}

#[test]
fn a_wall_is_met_alike_at_other_speeds() {
    let plays = [40.0, 90.0, 360.0].map(|hertz| strafing(Clock::Hertz(hertz), 2.0));
    check_alike(&plays, &[Preset::Classic, Preset::Shooter, Preset::Vehicle]);
    // At this speed adventure slides round the wall's end for a while, and the frame rate decides for how long.
    check(&plays, &[Preset::Adventure], is_smooth);
}

#[test]
fn a_wall_is_met_alike_with_uneven_frames() {
    check_alike(
        &[Clock::Uneven(1), Clock::Uneven(2), Clock::Hertz(120.0)].map(|clock| strafing(clock, 3.0)),
        EVERY_PRESET,
    );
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

/// The share of frames within a metre of the head, in the house, with the view turned by a mouse that reports at 125 Hz.
fn crowding(hertz: f64) -> f64 {
    let (stage, mut settings, mut crowded, mut frames) = (Stage::house(), Settings::default(), 0.0, 0.0);
    settings.apply_preset(Preset::Adventure);
    for play in (0..12).map(|seed| stage.play(2 * seed + 1, 0.0)) {
        let at = |time: f64, part: fn(&Request) -> DVec3| {
            let frame = time / DT;
            part(&play[frame as usize]).lerp(part(&play[frame as usize + 1]), frame.fract())
        };
        let mut camera = Camera::new();
        for time in (0..(14.9 * hertz) as u32).map(|frame| f64::from(frame) / hertz) {
            let forward = at((time * 125.0).floor() / 125.0, |request| request.forward).normalize();
            let request = orbit(at(time, |request| request.target), forward, 4.0, 0.0, play[0].lens);
            let placement = camera.update(&settings, &request, &mut &stage.world, 1.0 / hertz).unwrap();
            crowded += f64::from(placement.eye.distance(request.target) < 1.0);
            frames += 1.0;
        }
    }
    crowded / frames
}

#[test]
fn frames_without_a_mouse_report_do_not_crowd_the_camera() {
    let [slow, fast] = [60.0, 240.0].map(crowding);
    println!("crowded on {slow:.4} of frames at 60 Hz, and {fast:.4} at 240 Hz");
    assert!(slow > 0.0 && fast <= 1.2 * slow);
}

#[test]
fn a_long_boom_comes_back_as_promptly_as_a_short_one() {
    let freed = |boom: f64| {
        let pose = |_| Pose { boom, ..Pose::at(0.0, 0.0) };
        Play::new(format!("boom {boom}"), 4.0, pose)
            .among_moving(|time| Vec::from_iter((time < 0.5).then(|| wall(ALL, [1.0, 2.0]))))
    };
    let seconds = |film: &Film| film.first_time(|frame| frame.distance > 0.9 * frame.request.eye.z) - 0.5;
    check(&[10.0, 50.0, 200.0].map(freed), ZOOMING, |film| {
        [at_most("seconds over those of 4 m", seconds(film) / seconds(&Film::shoot(&freed(4.0), film.setup)), 1.2)]
    });
}

#[test]
fn a_hold_of_a_whole_number_of_frames_is_served_once() {
    // The release then begins with a step of no time, whose rounding depends on both distances.
    for frames in [12, 15, 18, 30] {
        let hold = f64::from(frames) * DT;
        let drawing_back = |step: u32| {
            let (from, to) = (0.8 + 0.037 * f64::from(step), 2.0 + 0.053 * f64::from(step));
            let depth = |time| if time < 0.5 { from } else { to };
            Play::new(format!("{frames} frames, from {from:.2} m to {to:.2}"), 2.0, |_| Pose::at(0.0, 0.0))
                .among_moving(|time| vec![wall([-9.0, 9.0], [depth(time), depth(time) + 0.2])])
                .retuned(0.0, move |settings| settings.hold_seconds = hold)
        };
        check(&Vec::from_iter((0..24).map(drawing_back)), &[Preset::Classic], |film| {
            let held = film.at(0.45).distance;
            let waited = film.first_time(|frame| frame.time > 0.5 && frame.distance > held + 0.01) - 0.5;
            [at_most("seconds past the hold", waited - hold, 0.1)]
        });
    }
}
