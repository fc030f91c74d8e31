//! A target on a surface, or briefly inside one, keeps its boom.

use crate::stage::*;
use crate::support::DT;
use crate::support::scene::Scene;

/// The wall's face is at z = -0.2. The head is 5 cm before it, and `depth` inside it for some frames after 1 s.
fn clipping(thickness: f64, depth: f64, frames: u32, yaw: f64) -> Play {
    let is_inside = |time: f64| (0.0..f64::from(frames)).contains(&((time - 1.0) / DT + 0.5));
    let pose = |time| Pose { yaw, ..Pose::at(0.0, if is_inside(time) { -0.2 - depth } else { -0.15 }) };
    Play::new(format!("{depth} into a wall of {thickness} for {frames} frames, yaw {yaw}"), 2.5, pose)
        .among(&[wall(ALL, [-0.2 - thickness, -0.2])])
}

fn keeps_its_boom(film: &Film) -> [Figure; 2] {
    [
        at_least("nearest", film.distance().least(), 3.9),
        at_least("frames with a moved start", film.count(|f| f.placement.notes.contains(Notes::START_MOVED)), 1.0),
    ]
}

#[test]
fn a_head_that_clips_a_wall_keeps_its_boom() {
    check(&[clipping(0.8, 0.05, 3, 0.0)], EVERY_PRESET, keeps_its_boom);
}

#[test]
fn other_clips_keep_the_boom() {
    // In the thin wall, the nearest free place is on the far side.
    let plays = [clipping(0.8, 0.08, 12, 0.0), clipping(0.8, 0.03, 6, 40.0), clipping(0.1, 0.08, 6, 0.0)];
    check(&plays, EVERY_PRESET, keeps_its_boom);
}

#[test]
fn a_head_that_clips_a_thin_wall_never_takes_the_camera_through() {
    let plays = [clipping(0.1, 0.08, 6, 180.0), clipping(0.06, 0.05, 3, 140.0), clipping(0.1, 0.08, 12, 100.0)];
    check(&plays, EVERY_PRESET, |film| {
        [at_least("the face's least z", film.series(|f| drawn_face(&f.request, &f.placement).middle.z).least(), -0.2)]
    });
}

/// The target is on the ground from the very first frame. The ground climbs by `grade` toward the camera.
fn at_the_feet(speed: f64, pitch: f64, grade: f64) -> Play {
    let pose = |time: f64| Pose { pitch, ..Pose::of(DVec3::new(0.0, grade, 1.0) * -speed * time) };
    Play::new(format!("{speed} m/s, pitch {pitch}, grade {grade}"), 3.0, pose)
        .in_scene(Scene::of(&[sloped(floor(), grade)]))
}

#[test]
fn a_pivot_at_the_feet_keeps_its_boom() {
    check(&[at_the_feet(2.0, 20.0, 0.0)], EVERY_PRESET, keeps_its_boom);
}

#[test]
fn a_pivot_at_the_feet_keeps_its_boom_at_rest_and_on_slopes() {
    let plays = [(0.0, 20.0, 0.0), (-6.0, 10.0, 0.0), (2.0, 35.0, 0.3), (4.0, 5.0, -0.4), (0.0, 60.0, 0.5)];
    check(&plays.map(|(speed, pitch, grade)| at_the_feet(speed, pitch, grade)), EVERY_PRESET, keeps_its_boom);
}

#[test]
fn a_pivot_at_the_feet_keeps_its_boom_on_a_mesh_and_through_jumps() {
    let hop = |time| Pose { pitch: 20.0, ..Pose::of(DVec3::new(0.0, wave(time, 0.8).max(0.0), -3.0 * time)) };
    let plays = [Play::new("hops on a sheet", 3.0, hop).among_strips(&[ground(ALL.into_iter().map(|z| (z, 0.0)))])];
    check(&plays, EVERY_PRESET, keeps_its_boom);
}
