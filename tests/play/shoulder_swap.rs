//! The camera changes shoulders when its own side is cramped and the other is open.

use nearface::{OrientedBox, SideLock};

use crate::stage::*;

const SHOOTER: &[Preset] = &[Preset::Shooter];
const SHOULDER: f64 = 0.6;

/// Along -Z at 2 m/s.
fn walking(name: &str, seconds: f64, walls: &[OrientedBox], lock: impl Fn(f64) -> SideLock) -> Play {
    let pose = |time| Pose { shoulder: SHOULDER, side_lock: lock(time), ..Pose::at(0.0, -2.0 * time) };
    Play::new(name, seconds, pose).among(walls)
}

fn unlocked(_: f64) -> SideLock {
    SideLock::None
}

fn on_the_right(z: [f64; 2]) -> OrientedBox {
    wall([0.35, 2.0], z)
}

fn swaps_smoothly(film: &Film, times: u32) -> [Figure; 5] {
    let in_use = film.series(|frame| f64::from(frame.placement.swapped));
    let swaps = in_use.0[0].1 + in_use.steps().sum();
    let side = if times.is_multiple_of(2) { 1.0 } else { -1.0 };
    [
        holds(&format!("swaps {times} times ({swaps})"), swaps == f64::from(times)),
        at_least("offset to the right side at the end", film.last().offset * side, 0.0),
        at_most("offset's largest step", film.offset().steps().most(), 0.1),
        at_most("degrees turned", film.series(Frame::degrees_turned).most(), 1e-9),
        at_least("nearest", film.distance().least(), 3.5),
    ]
}

fn swaps_and_arrives(film: &Film, times: u32) -> [Figure; 6] {
    let [count, side, step, turned, nearest] = swaps_smoothly(film, times);
    [count, side, step, turned, nearest, at_least("offset at the end", film.last().offset.abs(), SHOULDER - 0.01)]
}

#[test]
fn a_wall_on_its_own_side_swaps_the_shoulder_once() {
    check(&[walking("wall", 5.0, &[on_the_right(ALL)], unlocked)], SHOOTER, |film| swaps_and_arrives(film, 1));
}

#[test]
fn other_walls_swap_it_once() {
    let piers: Vec<_> = (-2..8).map(|pier| -2.5 * f64::from(pier)).map(|z| on_the_right([z - 1.5, z])).collect();
    let plays = [
        walking("a wall that begins ahead", 6.0, &[on_the_right([ALL[0], -2.0])], unlocked),
        walking("a wall with gaps", 6.0, &piers, unlocked),
    ];
    check(&plays, SHOOTER, |film| swaps_and_arrives(film, 1));
}

#[test]
fn it_does_not_swap_in_a_corridor_or_for_a_wall_on_the_other_side() {
    let on_the_left = wall([-2.0, -0.4], ALL);
    let plays = [
        walking("corridor", 4.0, &[on_the_right(ALL), on_the_left], unlocked),
        walking("wall on the left", 4.0, &[on_the_left], unlocked),
    ];
    check(&plays, SHOOTER, |film| swaps_smoothly(film, 0));
}

#[test]
fn it_does_not_swap_unless_asked_to() {
    let play = walking("wall", 4.0, &[on_the_right(ALL)], unlocked);
    check(&[play], &[Preset::Classic], |film| swaps_smoothly(film, 0));
}

/// The head passes its end at 2 s, and the camera at 4 s.
fn short_wall() -> [OrientedBox; 1] {
    [on_the_right([-4.0, ALL[1]])]
}

#[test]
fn it_comes_back_once_its_own_side_has_been_open_for_a_while() {
    let play = walking("wall that ends", 10.0, &short_wall(), unlocked);
    check(&[play.tuned(|settings, _| settings.swap_back_seconds = 3.0)], SHOOTER, |film| {
        let back = film.first_time(|frame| frame.time > 2.0 && !frame.placement.swapped);
        let [count, side, step, turned, nearest, offset] = swaps_and_arrives(film, 2);
        [count, side, step, turned, nearest, offset, at_least("back at", back, 5.0), at_most("back at", back, 8.0)]
    });
}

#[test]
fn a_locked_side_is_kept_beside_a_wall() {
    let plays = [
        walking("own side", 4.0, &[on_the_right(ALL)], |_| SideLock::Own),
        walking("side in use", 6.0, &[on_the_right([ALL[0], -3.0])], |_| SideLock::InUse),
    ];
    check(&plays, SHOOTER, |film| swaps_smoothly(film, 0));
}

#[test]
fn a_lock_holds_the_other_side_until_it_is_let_go() {
    let between = |lock, start: f64| move |time| if (start..8.0).contains(&time) { lock } else { SideLock::None };
    let plays = [
        walking("side in use", 12.0, &short_wall(), between(SideLock::InUse, 1.8)),
        walking("other side, in the open", 12.0, &[], between(SideLock::Other, 1.0)),
    ];
    check(&plays, SHOOTER, |film| {
        let [count, side, step, turned, nearest, offset] = swaps_and_arrives(film, 2);
        let locked = film.offset().since(3.0).until(7.9).most();
        [count, side, step, turned, nearest, offset, at_most("offset while locked", locked, 0.01 - SHOULDER)]
    });
}

#[test]
fn locking_its_own_side_brings_it_back_at_once() {
    let lock = |time| if time < 3.0 { SideLock::Other } else { SideLock::Own };
    check(&[walking("in the open", 5.0, &[], lock)], SHOOTER, |film| {
        let [count, side, step, turned, nearest, offset] = swaps_and_arrives(film, 2);
        [count, side, step, turned, nearest, offset, holds("back by 3.1 s", !film.at(3.1).placement.swapped)]
    });
}
