//! How the camera feels under the walkthrough's player, beside a spring arm in the same run.

use nearface::{Camera, DVec3, Preset, Request};
use playtest::options::orbit;
use playtest::play::{self, DT};
use playtest::{Feel, Rival, Shot, Stage};

const PLAYS: usize = 48;

fn measure<const N: usize>(rivals: [Rival; N], shoulder: f64) -> [Feel; N] {
    let (stage, mut feels) = (Stage::house(), [Feel::default(); N]);
    for play in (0..PLAYS).map(|seed| stage.play(seed, shoulder)) {
        for (rival, feel) in rivals.iter().zip(&mut feels) {
            feel.add(&play, &rival.film(&play, &stage).unwrap(), &stage);
        }
    }
    feels
}

/// Each row is a name, a value and its upper bound. All are printed before any fails.
#[track_caller]
fn assert_at_most(rows: &[(&str, f64, f64)]) {
    rows.iter().for_each(|(what, value, bound)| println!("{what}: {value:.3}, against a bound of {bound}"));
    let over = Vec::from_iter(rows.iter().filter(|(_, value, bound)| value.is_nan() || value > bound));
    assert!(over.is_empty(), "over their bounds: {over:.3?}");
}

/// The bounds are on jolt, travel and reversals, over the spring arm's. It shares no code with nearface, so it is a
/// yardstick that a change to the library cannot move.
#[track_caller]
fn assert_calmer_than_a_spring_arm(shoulder: f64, [jolt, travel, reversals]: [f64; 3]) {
    let [ours, arm] = measure([Rival::Nearface(Preset::Classic), Rival::SpringArm], shoulder);
    assert_at_most(&[
        ("leaks", ours.leaks as f64, 0.0),
        ("jolt over the arm's", ours.jolt() / arm.jolt(), jolt),
        ("travel over the arm's", ours.travel() / arm.travel(), travel),
        ("reversals over the arm's", ours.reversals() / arm.reversals(), reversals),
        // Otherwise a camera that stays in the character's head would be the calmest of all.
        ("the arm's distance over ours", arm.distance() / ours.distance(), 1.0),
        ("crowding over the arm's", ours.crowded() / arm.crowded(), 1.0),
        ("mean queries", ours.mean_queries(), 12.0),
    ]);
}

#[test]
fn a_centred_camera_is_calmer_than_a_spring_arm() {
    assert_calmer_than_a_spring_arm(0.0, [0.37, 0.71, 0.8]);
}

#[test]
fn a_shoulder_camera_is_calmer_than_a_spring_arm() {
    assert_calmer_than_a_spring_arm(0.6, [0.38, 0.62, 0.74]);
}

/// The bounds are on crowding and jolt, over the default camera's.
#[track_caller]
fn assert_preset_beside_the_default(preset: Preset, shoulder: f64, [crowding, jolt]: [f64; 2]) {
    let [ours, classic] = measure([preset, Preset::Classic].map(Rival::Nearface), shoulder);
    assert_at_most(&[
        ("leaks", ours.leaks as f64, 0.0),
        ("crowding over the default's", ours.crowded() / classic.crowded(), crowding),
        ("jolt over the default's", ours.jolt() / classic.jolt(), jolt),
        ("whip", ours.whip, 100.0),
        ("mean queries", ours.mean_queries(), 24.0),
        ("most queries", ours.most_queries.into(), Camera::MOST_QUERIES.into()),
    ]);
}

#[test]
fn the_adventure_preset_keeps_away_from_the_head() {
    assert_preset_beside_the_default(Preset::Adventure, 0.0, [0.6, 1.1]);
}

#[test]
fn the_shooter_preset_finds_room_on_the_other_side() {
    assert_preset_beside_the_default(Preset::Shooter, 0.6, [0.9, 1.1]);
}

#[test]
fn the_vehicle_preset_is_not_much_worse_on_foot() {
    assert_preset_beside_the_default(Preset::Vehicle, 0.0, [1.4, 1.1]);
}

#[test]
fn the_player_runs_rests_backs_up_jumps_and_turns_in_strokes() {
    let stage = Stage::house();
    assert_eq!(stage.play(3, 0.0), stage.play(3, 0.0));
    let plays = Vec::from_iter((0..PLAYS).map(|seed| stage.play(seed, 0.0)));
    let share = |holds: fn(DVec3, DVec3, f64) -> bool| {
        let frames = plays.iter().flat_map(|play| play.windows(2)).map(|pair| {
            let turn = pair[1].forward.distance(pair[0].forward).to_degrees();
            holds((pair[1].target - pair[0].target) / DT, pair[1].forward, turn / DT)
        });
        frames.filter(|&holds| holds).count() as f64 / (PLAYS * plays[0].len()) as f64
    };
    assert!(share(|velocity, forward, _| velocity.dot(forward) > 3.0) > 0.2, "runs");
    assert!(share(|velocity, _, _| velocity.length() < 0.01) > 0.1, "rests");
    assert!(share(|velocity, forward, _| velocity.dot(forward) < -2.0) > 0.02, "backs up");
    assert!(share(|velocity, forward, _| velocity.dot(forward.cross(DVec3::Y)).abs() > 3.0) > 0.05, "strafes");
    assert!(share(|velocity, _, _| velocity.y > 4.0) > 0.005, "jumps");
    assert!(share(|_, _, degrees_a_second| degrees_a_second == 0.0) > 0.3, "holds the view still");
    assert!(share(|_, _, degrees_a_second| degrees_a_second > 150.0) > 0.05, "turns quickly");
}

/// One minute of a still player in the house's hall, with a camera whose distance is `distance(seconds)`.
fn zoom(head: DVec3, distance: impl Fn(f64) -> f64) -> Feel {
    let at = |distance: f64| orbit(head, DVec3::NEG_Z, distance, 0.0, play::lens());
    let shot = |frame: u32| {
        let distance = distance(f64::from(frame) * DT);
        let Request { eye, forward, lens, .. } = at(distance);
        Shot { eye, forward, near: lens.near, distance, fade: 0.0, queries: 0 }
    };
    let mut feel = Feel::default();
    feel.add(&vec![at(4.0); 3600], &Vec::from_iter((0..3600).map(shot)), &Stage::house());
    feel
}

#[test]
fn the_measures_tell_a_pop_from_a_glide_and_a_tremor_from_pumping() {
    let head = DVec3::new(0.0, 1.5, 0.0);
    let still = zoom(head, |_| 4.0);
    assert_eq!(
        (still.jolt(), still.travel(), still.reversals(), still.distance(), still.leaks),
        (0.0, 0.0, 0.0, 1.0, 0)
    );

    let [pop, glide] =
        [DT, 1.0].map(|seconds| zoom(head, |time| 4.0 - 2.0 * ((time - 30.0) / seconds).clamp(0.0, 1.0)));
    assert!([pop, glide].iter().all(|feel| (feel.travel() - 2_f64.ln()).abs() < 1e-9));
    assert_eq!([pop, glide].map(|feel| (feel.snaps().round(), feel.whip)), [(1.0, 0.0), (0.0, 0.0)]);
    assert!(pop.jolt() > 10.0 * glide.jolt() && (pop.distance() - 0.75).abs() < 0.001);

    let [tremor, pumping] = [0.01, 0.5].map(|size| zoom(head, |time| 3.0 + size * (time * std::f64::consts::PI).sin()));
    assert_eq!([tremor, pumping].map(|feel| feel.reversals().round()), [0.0, 60.0]);
    assert_eq!(zoom(head, |time| if time < 14.99 { 0.9 } else { 1.1 }).crowded(), 0.25);
}

#[test]
fn a_face_in_a_wall_or_behind_it_is_a_leak() {
    // The hall's south wall is from 5 to 5.2 in Z, and the face is 0.3 ahead of the eye.
    let head = DVec3::new(3.5, 1.5, 3.0);
    assert_eq!(zoom(head, |_| 2.2).leaks, 0);
    assert_eq!(zoom(head, |time| if (1.0..1.09).contains(&time) { 4.0 } else { 2.2 }).leaks, 1, "a visit through it");
    assert!(zoom(head, |_| 4.0).leaks > 3500, "a stay behind it");
    assert_eq!(zoom(DVec3::new(4.8, 1.5, 2.0), |_| 1.0).leaks, 3600, "the east wall cuts the face's side");
}
