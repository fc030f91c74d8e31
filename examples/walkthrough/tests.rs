use std::fs;
use std::path::PathBuf;

use clap::Parser;
use nearface::Preset;
use playtest::{Level, Rival, Stage};

use crate::score::Scores;
use crate::{Arguments, run};

fn scratch(name: &str) -> PathBuf {
    std::env::temp_dir().join(format!("nearface-{}-{name}", std::process::id()))
}

fn walk(name: &str, arguments: &[&str]) -> anyhow::Result<Scores> {
    let out = scratch(name);
    let scores =
        run(&Arguments::try_parse_from([&["walkthrough", "--out", out.to_str().unwrap()], arguments].concat())?)?;
    assert!(fs::read(&out).unwrap().starts_with(b"\x89PNG"));
    fs::remove_file(out).unwrap();
    Ok(scores)
}

#[test]
fn only_nearface_never_leaks_in_the_house() {
    let scores = walk("house.png", &["--plays", "12"]).unwrap();
    let leaky = scores.entries.iter().filter(|entry| entry.feel.leaks > 0).map(|entry| entry.rival);
    assert_eq!(Vec::from_iter(leaky), [Rival::OneRay, Rival::FourRays, Rival::SpringArm]);
}

#[test]
fn a_level_is_played_with_the_preset_and_the_shoulder() {
    let level = scratch("floor.obj");
    fs::write(&level, "v 0 0 0\nv 0 0 9\nv 9 0 9\nv 9 0 0\nf 1 2 3 4\n").unwrap();
    let scores = walk("floor.png", &[level.to_str().unwrap(), "--plays=1", "--preset=shooter", "--shoulder", "-0.6"]);
    fs::remove_file(level).unwrap();
    let scores = scores.unwrap();
    let (request, shot) = (scores.plays[0][0], scores.of(Rival::Nearface(Preset::Shooter)).films[0][0]);
    let right = request.forward.cross(request.up).normalize();
    assert!(((shot.eye - request.target).dot(right) + 0.6).abs() < 1e-6, "{shot:?}");
}

#[test]
fn a_floor_of_either_winding_can_be_played_and_a_wall_cannot() {
    let vertices = vec![[0.0, 0.0, 0.0], [0.0, 0.0, 9.0], [9.0, 0.0, 0.0], [0.0, 9.0, 0.0]];
    for (triangle, is_floor) in [([0, 1, 2], true), ([0, 2, 1], true), ([0, 1, 3], false)] {
        assert_eq!(Stage::new(&Level { vertices: vertices.clone(), triangles: vec![triangle] }).is_ok(), is_floor);
    }
}

#[test]
fn bad_arguments_name_their_cause() {
    for (argument, cause) in
        [("absent.obj", "absent.obj"), ("--preset=racing", "vehicle"), ("--shoulder=nan", "--shoulder")]
    {
        let message = format!("{:#}", walk("bad.png", &[argument]).err().unwrap());
        assert!(message.contains(cause), "{message}");
    }
}
