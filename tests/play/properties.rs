//! What holds on seeded random scenes.

use nearface::{Camera, Lens, Placement, Request, SideLock, Verdict};

use crate::stage::*;
use crate::stillness::{ends_where_a_solve_does, face_side, is_still_since};
use crate::support::allocator::allocations_in;
use crate::support::host::Habit;
use crate::support::over_shoulder;
use crate::support::random::Random;

/// A second of random motion with a common lens, and then six seconds of rest.
fn walk_then_rest(seed: u64, shoulder: f64) -> Play {
    let mut random = Random::new(seed);
    let scene = random.scene();
    let lens = Lens::vertical_fov(random.between(0.8, 1.3), 16.0 / 9.0, random.0.choice([0.05, 0.1, 0.3]).unwrap());
    let rigged = |(dt, walked): (f64, Request)| {
        let eye = walked.eye - walked.shoulder;
        let request = Request::new(walked.target, eye, walked.forward, walked.up, lens.unwrap());
        (dt, over_shoulder(request, walked.forward.cross(walked.up) * shoulder))
    };
    let walk: Vec<_> = random.walk(&scene, 60.0, 60).into_iter().map(rigged).collect();
    let rest = std::iter::repeat_n((1.0 / 30.0, walk[59].1), 180);
    Play::of_updates(format!("seed {seed}."), walk.into_iter().chain(rest), scene)
}

/// Each seed runs on one host, so that the time goes to more scenes.
fn check_rests(presets: &[Preset], seeds: u64, shoulder: f64) {
    let setups = presets.iter().copied().flat_map(Setup::each_host).cycle();
    check_runs((0..seeds).map(|seed| walk_then_rest(seed, shoulder)).zip(setups), |film| {
        let ([travel, near], [short, off]) =
            (is_still_since(film, film.last().time - 1.0), ends_where_a_solve_does(film));
        [travel, near, short, off]
    });
}

#[test]
fn still_input_gives_a_still_camera_where_a_solve_does() {
    check_rests(&[Preset::Classic], 400, 0.0);
}

#[test]
fn still_input_gives_a_still_shoulder_camera_where_a_solve_does() {
    check_rests(&[Preset::Classic], 400, 0.6);
}

#[test]
fn still_input_gives_a_still_camera_under_the_other_presets() {
    check_rests(&EVERY_PRESET[1..], 120, 0.0);
}

#[test]
fn still_input_gives_a_still_shoulder_camera_under_the_other_presets() {
    check_rests(&EVERY_PRESET[1..], 120, 0.6);
}

#[test]
fn a_tremor_beside_any_pole_does_not_pump_the_camera() {
    let beside_a_pole = |seed| {
        let mut random = Random::new(seed);
        let (shoulder, width) = (random.0.choice([0.0, 0.0, 0.5]).unwrap(), random.between(0.05, 0.4));
        // Within the tremor's reach of the line of sight, or of the face's side.
        let edge = shoulder + random.0.choice([0.0, face_side()]).unwrap() + random.between(-0.01, 0.01);
        let z = random.between(0.8, 3.7);
        let pose = |time| Pose { shoulder, yaw: 0.2 * wave(time, 8.0), ..Pose::at(0.0, 0.0) };
        Play::new(format!("seed {seed}."), 5.0, pose).among(&[wall([edge, edge + width], [z, z + width])])
    };
    let setups = EVERY_PRESET.iter().copied().flat_map(Setup::each_host).cycle();
    check_runs((0..96).map(beside_a_pole).zip(setups), |film| {
        [at_most("travel from 3 s", film.distance().since(3.0).steps().sum(), 0.05)]
    });
}

#[derive(Debug, Default)]
struct Tally {
    frames: u32,
    clear: u32,
    turned: u32,
    swapped: u32,
    listing: u32,
}

fn is_wet(request: &Request, placement: &Placement) -> bool {
    let (face, normal) = (drawn_face(request, placement), request.surface_normal);
    (face.middle - request.surface_point).dot(normal) < face.right.dot(normal).abs() + face.up.dot(normal).abs()
}

/// A random walk with every field of the request, and see-through colliders. It gives the first broken rule.
fn walk_with_everything(seed: u64, setup: Setup, has_every_freedom: bool, tally: &mut Tally) -> Result<(), String> {
    let mut random = Random::new(seed);
    let (solids, see_through, mut settings) = (random.scene(), random.scene(), setup.settings());
    if has_every_freedom {
        (settings.max_slide_degrees, settings.max_rise_degrees) = (90.0, 80.0);
        (settings.swap_shoulders, settings.body_height, settings.max_dip_degrees) = (true, 1.8, 80.0);
    }
    let (mut camera, mut engine) = (Camera::new(), Engine::new(setup, &solids, &see_through));
    let (shake, carrier, vertical) = (random.between(-0.2, 0.4).max(0.0), random.vector(5.0), random.vector(1.0));
    let (body, focus) = (random.vector(0.05), random.vector(9.0));
    let locks = [SideLock::None, SideLock::InUse, SideLock::Other, SideLock::None, SideLock::Own];
    for (frame, (dt, walked)) in random.walk(&solids, 60.0, 150).into_iter().enumerate() {
        let mut request = if seed.is_multiple_of(2) && walked.shoulder == DVec3::ZERO {
            over_shoulder(walked, walked.forward.cross(walked.up) * 0.6)
        } else {
            walked
        };
        (request.shake, request.side_lock) = (random.vector(shake), locks[frame / 30]);
        if seed.is_multiple_of(3) {
            (request.carrier_velocity, request.world_up) = (carrier, vertical);
        }
        if seed % 4 == 1 {
            (request.body_offset, request.focus, request.focus_radius) = (body, focus, shake);
            (request.surface_point, request.surface_normal) = (vertical * -2.0, vertical);
        }
        let (asked_before, mut result) = (engine.solids.queries, None);
        let allocations = allocations_in(|| result = Some(camera.update(&settings, &request, &mut engine, dt)));
        let (placement, queries) = (result.unwrap().unwrap(), engine.solids.queries - asked_before);
        let (is_clear, occluders) = (placement.verdict == Verdict::Clear, &placement.occluders);
        let rules = [
            (is_clear && is_cut(&drawn_face(&request, &placement), &solids), "a clear face is cut"),
            (is_clear && is_wet(&request, &placement), "a clear face is past the surface"),
            (!(placement.eye.is_finite() && placement.forward.is_normalized()), "the pose is unusable"),
            (queries > 64 || queries != placement.queries, "too many queries, or a wrong count"),
            (allocations > 0, "it allocated"),
            (occluders.iter().any(|occluder| !(0.0..=1.0).contains(&occluder.fade)), "a fade is out of range"),
            (camera.debug_lines().count() > Camera::MOST_DEBUG_LINES, "too many debug lines"),
        ];
        if let Some((_, fault)) = rules.into_iter().find(|rule| rule.0) {
            return Err(format!("seed {seed}, frame {frame} | {setup} | {fault}: {placement:?}"));
        }
        tally.frames += 1;
        tally.clear += u32::from(is_clear);
        tally.turned += u32::from(placement.notes.contains(Notes::TURNED));
        tally.swapped += u32::from(placement.swapped);
        tally.listing += u32::from(!occluders.is_empty());
    }
    Ok(())
}

fn walk_on_every_host(preset: Preset, has_every_freedom: bool) -> Tally {
    let mut tally = Tally::default();
    let setups = Habit::all().flat_map(|habit| [Setup { habit, ..Setup::each_host(preset)[0] }; 12]);
    let walks = setups.zip(0..).map(|(setup, seed)| walk_with_everything(seed, setup, has_every_freedom, &mut tally));
    let failures: Vec<_> = walks.filter_map(Result::err).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
    // A camera that always gave up, or never used a freedom, would keep every rule.
    assert!(tally.clear > tally.frames / 10 * 8 && tally.listing > 0, "{preset:?}: {tally:?}");
    tally
}

#[test]
fn a_clear_face_is_never_cut_under_any_preset_whatever_the_host_answers() {
    for &preset in EVERY_PRESET {
        let tally = walk_on_every_host(preset, false);
        assert_eq!(tally.turned > 0, TURNING.contains(&preset), "{preset:?}: {tally:?}");
    }
}

#[test]
fn every_freedom_at_once_keeps_the_promise_and_allocates_nothing() {
    let tally = walk_on_every_host(Preset::Adventure, true);
    assert!(tally.turned > 0 && tally.swapped > 0, "{tally:?}");
}
