//! See-through colliders never push the camera. They are listed, with fades, while they are in the way.

use std::rc::Rc;

use nearface::{ColliderId, OrientedBox};

use crate::stage::*;
use crate::support::judge::stands_between;
use crate::support::scene::Scene;

const MOST_OCCLUDERS: usize = 8;

fn fade_of(frame: &Frame, collider: ColliderId) -> Option<f64> {
    frame.placement.occluders.iter().find(|occluder| occluder.collider == collider).map(|occluder| occluder.fade)
}

/// A fade counts as 0 while its collider is not listed, so an entry that comes or goes abruptly shows as a step.
fn fades(film: &Film, collider: ColliderId) -> Series {
    film.series(|frame| fade_of(frame, collider).unwrap_or(0.0))
}

fn fades_are_eased(film: &Film) -> [Figure; 2] {
    let all = || (FIRST_SEE_THROUGH..).take(film.play.cues[0].see_through.colliders.len()).map(|id| fades(film, id));
    // An eased curve may be steeper than a straight one in places.
    let steepest = 3.0 * film.last().dt / film.settings.fade_seconds;
    [
        at_most("fade's largest step", all().map(|fade| fade.steps().most()).fold(0.0, f64::max), steepest),
        holds("fades are from 0 to 1", all().all(|fade| fade.least() >= 0.0 && fade.most() <= 1.0)),
    ]
}

/// Frames on which the only see-through collider hides the character or cuts the face, and is not listed.
fn frames_unlisted(film: &Film) -> Figure {
    let missed = film.frames.iter().zip(&film.play.cues).filter(|(frame, cue)| {
        let face = drawn_face(&frame.request, &frame.placement);
        let hides = stands_between(frame.request.target, face.middle, &cue.see_through.triangles);
        (hides || is_cut(&face, &cue.see_through)) && fade_of(frame, FIRST_SEE_THROUGH).is_none()
    });
    at_most("frames in the way and not listed", missed.count() as f64, 0.0)
}

/// A body 0.7 wide walks from x = -2 to `stop`, and walks on after 4 s.
fn visitor(z: f64, stop: f64, seconds: f64) -> Play {
    let x = |time: f64| (1.4 * time - 2.0).min(stop) + 1.4 * (time - 4.0).max(0.0);
    Play::new(format!("stops at x {stop}, z {z}"), seconds, |_| Pose::at(0.0, 0.0))
        .with_see_through(|time| vec![solid([x(time) - 0.35, x(time) + 0.35], [0.0, 1.8], [z - 0.15, z + 0.15])])
}

fn is_listed_and_pushes_nothing(film: &Film) -> [Figure; 6] {
    let [step, range] = fades_are_eased(film);
    [
        at_most("off the wanted eye by", film.series(|frame| frame.correction().length()).most(), 1e-6),
        frames_unlisted(film),
        holds("nothing is listed at first", film.frames[0].placement.occluders.is_empty()),
        at_least("fade while it stays", fades(film, FIRST_SEE_THROUGH).since(3.0).until(4.0).least(), 0.99),
        step,
        range,
    ]
}

#[test]
fn a_see_through_body_on_the_boom_is_listed_and_pushes_nothing() {
    check(&[visitor(1.5, 0.0, 4.0)], EVERY_PRESET, is_listed_and_pushes_nothing);
}

#[test]
fn one_that_only_cuts_the_face_or_holds_it_is_listed_too() {
    check(&[visitor(3.7, -0.6, 4.0), visitor(3.7, 0.0, 4.0)], EVERY_PRESET, is_listed_and_pushes_nothing);
}

#[test]
fn an_entry_stays_until_its_fade_is_back_at_zero() {
    let slowly = visitor(2.5, 0.0, 8.0).tuned(|settings, _| settings.fade_seconds = 1.0);
    check(&[visitor(1.5, 0.0, 7.0), slowly], EVERY_PRESET, |film| {
        let [step, range] = fades_are_eased(film);
        [frames_unlisted(film), step, range, holds("it is gone at the end", film.last().placement.occluders.is_empty())]
    });
}

fn tree(x: f64, z: f64) -> OrientedBox {
    solid([x - 0.2, x + 0.2], [0.0, 6.0], [z - 0.05, z + 0.05])
}

fn listed(frame: &Frame) -> Vec<ColliderId> {
    let mut colliders: Vec<_> = frame.placement.occluders.iter().map(|occluder| occluder.collider).collect();
    colliders.sort_unstable();
    colliders
}

#[test]
fn three_trees_are_listed_and_the_wall_behind_them_stops_the_camera() {
    // The last three are beside the view, beyond the character and behind the wall.
    let trees = [(0.0, 0.8), (0.0, 1.5), (0.0, 2.2), (3.0, 1.5), (0.0, -2.0), (0.0, 4.5)].map(|(x, z)| tree(x, z));
    let play = Play::new("trees", 2.0, |_| Pose::at(0.0, 0.0)).among(&[wall(ALL, [3.0, 4.0])]);
    // A slide or a rise may leave the line of trees.
    check(&[play.with_see_through(|_| trees.to_vec())], ZOOMING, |film| {
        let listed = listed(film.last());
        [
            holds(&format!("the three are listed ({listed:?})"), listed == [0, 1, 2].map(|n| FIRST_SEE_THROUGH + n)),
            at_most("off the wall by", film.series(|frame| (frame.distance - 3.29).abs()).most(), 0.002),
            holds("the wall is the blocker", film.last().placement.blocker == 1),
        ]
    });
}

#[test]
fn a_thicket_fills_the_list_and_no_more() {
    let thicket: Vec<_> = (0..20).map(|row| tree(0.0, 0.5 + 0.15 * f64::from(row))).collect();
    let play = Play::new("twenty trees", 3.0, |time| Pose::at((2.0 * time - 2.0).min(0.0), 0.0));
    check(&[play.with_see_through(|_| thicket.clone())], EVERY_PRESET, |film| {
        let ([step, range], at_rest) = (fades_are_eased(film), listed(film.at(2.0)));
        [
            holds("the list is full", at_rest.len() == MOST_OCCLUDERS),
            at_most("frames at rest with another list", film.count(|f| f.time > 2.0 && listed(f) != at_rest), 0.0),
            at_most("frames with an entry twice", film.count(|f| !listed(f).is_sorted_by(|a, b| a < b)), 0.0),
            at_least("nearest", film.distance().least(), 3.999),
            step,
            range,
        ]
    });
}

#[test]
fn all_that_hides_the_body_has_faded_by_then() {
    let under_tiles = |(boom, pitch, speed, size, yaw): (f64, f64, f64, f64, f64)| {
        let corners = (-3..3).flat_map(|x| (-14..4).map(move |z| [x, z].map(|at| (f64::from(at) + 0.3) * size)));
        let tiles: Vec<_> = corners.map(|[x, z]| solid([x, x + size], [3.0, 3.05], [z, z + size])).collect();
        let pose = |time: f64| Pose { boom, pitch, yaw, ..Pose::at(0.0, -speed * time) };
        let mut play = Play::new(format!("boom {boom}, pitch {pitch}, {speed} m/s, tiles of {size}"), 2.5, pose);
        let roof = Rc::new(Scene::of(&tiles));
        play.cues.iter_mut().for_each(|cue| cue.see_through = roof.clone());
        play
    };
    let plays =
        [(14.0, 55.0, 3.0, 1.0, 0.0), (8.0, 40.0, 5.0, 2.0, 0.0), (20.0, 70.0, 1.5, 1.0, 60.0)].map(under_tiles);
    check(&plays, ZOOMING, |film| {
        let roof = &film.play.cues[0].see_through;
        let is_hidden = |frame: &Frame| {
            let parts = [0.0, 0.6, 1.45].map(|down| frame.request.target - DVec3::Y * down);
            roof.triangles.chunks(12).zip(FIRST_SEE_THROUGH..).any(|(tile, id)| {
                fade_of(frame, id).unwrap_or(0.0) < 0.5
                    && parts.iter().any(|part| stands_between(*part, frame.placement.eye, tile))
            })
        };
        [at_most("share of frames with a part hidden", film.count(is_hidden) / film.frames.len() as f64, 0.05)]
    });
}

#[test]
fn a_low_wall_that_hides_only_the_legs_is_listed_and_fades_out_when_it_goes() {
    let low_wall = |time| Vec::from_iter((time < 1.0).then(|| solid([-2.0, 2.0], [0.0, 0.9], [0.8, 0.9])));
    let play = Play::new("low wall", 2.0, |_| Pose { pitch: 10.0, ..Pose::at(0.0, 0.0) }).with_see_through(low_wall);
    check(&[play], EVERY_PRESET, |film| {
        let [step, range] = fades_are_eased(film);
        [
            at_least("fade", fades(film, FIRST_SEE_THROUGH).at(0.9), 0.99),
            holds("it is gone", film.last().placement.occluders.is_empty()),
            step,
            range,
        ]
    });
}
