//! The promise, on random scenes, lenses and hosts, checked by the independent judge.

use nearface::{Camera, DVec3, Notes, Placement, Request, Settings, Verdict, solve};

use crate::support::host::Habit;
use crate::support::judge::{Face, stands_between};
use crate::support::random::Random;
use crate::support::scene::Scene;

#[derive(Default)]
struct Tally {
    placements: u32,
    clear: u32,
    blocked: u32,
    tight: u32,
    occluded: u32,
    queries: u32,
}

impl Tally {
    fn add(&mut self, placement: &Placement) {
        self.placements += 1;
        self.clear += u32::from(placement.verdict == Verdict::Clear);
        self.blocked += u32::from(placement.notes.contains(Notes::BLOCKED));
        self.tight += u32::from(placement.notes.contains(Notes::TIGHT_START));
        self.occluded += u32::from(placement.notes.contains(Notes::OCCLUDED));
        self.queries += placement.queries;
    }

    fn share(&self, count: u32) -> f64 {
        f64::from(count) / f64::from(self.placements)
    }

    /// A solver that always gave up would keep its promise too.
    fn assert_meaningful(&self, habit: Habit) {
        let shares = [self.clear, self.blocked, self.tight].map(|count| self.share(count));
        assert!(shares[0] > 0.85 && shares[1] > 0.05 && shares[2] > 0.01, "{habit:?}: {shares:?}");
    }
}

fn face(request: &Request, placement: &Placement, grown_by: f64) -> Face {
    let face = Face::new(request, placement.eye, placement.near);
    let grow = |half: DVec3| half + half.normalize() * grown_by;
    Face { middle: face.middle, right: grow(face.right), up: grow(face.up) }
}

/// Whether the face is out of sight from the target, both directly and by way of the shoulder.
fn is_hidden(scene: &Scene, request: &Request, placement: &Placement, face: &Face) -> bool {
    let pivot = request.target + placement.shoulder;
    let on_boom = placement.eye + request.forward.normalize() * placement.near;
    let aside = placement.notes.contains(Notes::STEPPED_ASIDE);
    let end = if aside { face.middle } else { on_boom };
    let is_blocked = |from, to| stands_between(from, to, &scene.triangles);
    is_blocked(request.target, end) && (is_blocked(request.target, pivot) || is_blocked(pivot, end))
}

fn looks_along_its_boom(request: &Request) -> bool {
    let (boom, lens) = (request.eye - request.target - request.shoulder, &request.lens);
    let holds_axis = lens.left < 0.0 && lens.right > 0.0 && lens.bottom < 0.0 && lens.top > 0.0;
    holds_axis && boom.length() > lens.near && boom.normalize().abs_diff_eq(-request.forward.normalize(), 1e-9)
}

fn check_frame(
    scene: &Scene,
    settings: &Settings,
    request: &Request,
    placement: &Placement,
) -> Result<(), &'static str> {
    let wanted = (request.eye - request.target - request.shoulder).length();
    let in_range = placement.eye.is_finite()
        && (0.0..=wanted + 1e-9).contains(&placement.distance)
        && (0.0..=1.0).contains(&placement.fade)
        && (settings.min_near.min(request.lens.near)..=request.lens.near).contains(&placement.near);
    let reasons = [Notes::TIGHT_START, Notes::QUERY_FAILED, Notes::OUT_OF_QUERIES];
    let face = face(request, placement, 0.0);
    if !in_range {
        Err("out of range")
    } else if placement.verdict != Verdict::Clear {
        if reasons.iter().any(|note| placement.notes.contains(*note)) { Ok(()) } else { Err("no reason is given") }
    } else if face.is_cut_by(&scene.triangles) || scene.colliders.iter().any(|solid| solid.holds(face.middle)) {
        Err("the face is in something")
    } else if settings.keep_eye_clear && scene.colliders.iter().any(|solid| solid.holds(placement.eye)) {
        Err("the eye is in something")
    } else if looks_along_its_boom(request)
        && !placement.notes.contains(Notes::OCCLUDED)
        && !placement.notes.contains(Notes::START_MOVED)
        && is_hidden(scene, request, placement, &face)
    {
        Err("the target is hidden")
    } else {
        Ok(())
    }
}

/// What only a solve promises: a free path for the whole face, which ends at a contact.
fn check_path(
    scene: &Scene,
    settings: &Settings,
    request: &Request,
    placement: &Placement,
    habit: Habit,
) -> Result<(), &'static str> {
    if placement.verdict != Verdict::Clear || placement.notes.contains(Notes::TIGHT_START) {
        return Ok(());
    }
    let back = (request.eye - request.target - request.shoulder).normalize();
    let (drawn, slant) = (face(request, placement, 0.0), -back.dot(request.forward));
    let from_pivot = drawn.middle - request.target - placement.shoulder;
    let path = (placement.distance - placement.near / slant).min(from_pivot.dot(back));
    if slant > 0.1 && path > 1e-3 && drawn.meets_on_the_way(-back * path, &scene.triangles) {
        return Err("the face passed through something");
    }
    let is_excused = [Notes::QUERY_FAILED, Notes::OUT_OF_QUERIES].iter().any(|note| placement.notes.contains(*note));
    let sweeps_a_larger_shape = matches!(habit, Habit::AlongAxes | Habit::OnlySpheres);
    if placement.notes.contains(Notes::BLOCKED)
        && !sweeps_a_larger_shape
        && looks_along_its_boom(request)
        && !settings.keep_eye_clear
        && !is_excused
    {
        let slack = settings.skin + 2.0 * settings.precision;
        if !face(request, placement, slack).meets_on_the_way(back * slack, &scene.triangles) {
            return Err("the camera is closer than it must be");
        }
    }
    Ok(())
}

fn solve_scenes(seeds: std::ops::Range<u64>, habit: Habit) -> Tally {
    let mut tally = Tally::default();
    for seed in seeds {
        let mut random = Random::new(seed);
        let scene = random.scene();
        let mut host = scene.host(habit);
        for _ in 0..25 {
            let (settings, target) = (random.settings(), random.open_place(&scene, 0.03));
            let request = random.request(target);
            host.queries = 0;
            let placement = solve(&settings, &request, &mut host).unwrap();
            assert!(placement.queries == host.queries && host.queries <= settings.max_queries);
            check_frame(&scene, &settings, &request, &placement)
                .and_then(|()| check_path(&scene, &settings, &request, &placement, habit))
                .unwrap_or_else(|fault| {
                    panic!("{fault}: seed {seed}, {habit:?}\n{settings:?}\n{request:?}\n{placement:?}")
                });
            tally.add(&placement);
        }
    }
    tally.assert_meaningful(habit);
    tally
}

fn walk_scenes(seeds: std::ops::Range<u64>, habit: Habit) -> Tally {
    let mut tally = Tally::default();
    for seed in seeds {
        let mut random = Random::new(seed);
        let (scene, settings) = (random.scene(), random.settings());
        let (mut camera, mut host) = (Camera::new(), scene.host(habit));
        let (mut hidden_seconds, mut last_face) = (0.0, DVec3::ZERO);
        for (dt, request) in random.walk(&scene, [30.0, 60.0, 144.0][seed as usize % 3], 250) {
            host.queries = 0;
            let placement = camera.update(&settings, &request, &mut host, dt).unwrap();
            let context = |fault| format!("{fault}: seed {seed}, {habit:?}\n{settings:?}\n{request:?}\n{placement:?}");
            assert!(placement.queries == host.queries && host.queries <= 2 * settings.max_queries);
            check_frame(&scene, &settings, &request, &placement).unwrap_or_else(|fault| panic!("{}", context(fault)));
            tally.add(&placement);
            if placement.verdict != Verdict::Clear {
                continue;
            }
            let middle = face(&request, &placement, 0.0).middle;
            if placement.notes.contains(Notes::OCCLUDED) {
                hidden_seconds += dt;
                assert!(hidden_seconds <= settings.occlusion_grace_seconds + 1e-9, "{}", context("hidden too long"));
                assert!(!stands_between(last_face, middle, &scene.triangles), "{}", context("went through"));
            } else {
                hidden_seconds = 0.0;
            }
            last_face = middle;
        }
    }
    tally.assert_meaningful(habit);
    assert!(tally.occluded > 0);
    tally
}

#[test]
fn every_solve_keeps_the_promise() {
    for (habit, first) in Habit::all().chain(Habit::LESSER).zip((0..).step_by(1000)) {
        solve_scenes(first..first + 100, habit);
    }
}

#[test]
fn every_frame_of_a_camera_keeps_the_promise() {
    for (habit, first) in Habit::all().chain(Habit::LESSER).zip((0..).step_by(1000)) {
        walk_scenes(first..first + 30, habit);
    }
}

#[test]
fn queries_stay_within_their_average() {
    let (solves, frames) = (solve_scenes(0..100, Habit::Exact), walk_scenes(0..30, Habit::Exact));
    assert!(solves.share(solves.queries) <= 4.0 && frames.share(frames.queries) <= 10.0);
}

#[test]
#[ignore = "the soak is slow: run it with `cargo test -- --ignored`"]
fn a_million_placements_keep_the_promise() {
    let tallies = Habit::all()
        .zip((100_000..).step_by(10_000))
        .flat_map(|(habit, first)| [solve_scenes(first..first + 2000, habit), walk_scenes(first..first + 200, habit)]);
    let (placements, clear) = tallies.fold((0, 0), |sum, tally| (sum.0 + tally.placements, sum.1 + tally.clear));
    println!("{placements} placements, {clear} of them clear, and no leak");
    assert_eq!(placements, 1_000_000);
}
