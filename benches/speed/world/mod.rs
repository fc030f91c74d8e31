//! How the built-in world's costs grow.

mod memory;
mod scenes;

use std::time::Instant;

use anyhow::{Result, ensure};
use nearface::{Camera, DAffine3, DVec3, Request, Settings, World, solve};

use crate::timing::{race, report};
use scenes::{Corners, ground, request, vector, world_of};

const REQUESTS: usize = 4800;
const FRAMES: usize = 600;
const DT: f64 = 1.0 / 60.0;

pub fn compare() -> Result<()> {
    far_shapes()?;
    large_meshes()?;
    println!(
        "\nFrames that build and update, in us{:>23}{:>8}{:>8}{:>8}{:>12}",
        "first", "median", "99%", "worst", "adding, ms"
    );
    let run = |time: f64| request(ground(50.0 + 21.2 * time, 50.0 + 21.2 * time) + DVec3::Y * 1.5, time, 0.2);
    let stroll = |time: f64| request(DVec3::X * time, 3.0 * time, 0.2);
    frames("1 million triangles of hills, at 30 m/s", &scenes::hills(707), run)?;
    frames("1 million coincident triangles", &scenes::coincident(1_000_000), stroll)?;
    frames("100,000 long slivers, side by side", &scenes::slivers(100_000, true), stroll)?;
    frames("100,000 long slivers, every way", &scenes::slivers(100_000, false), stroll)
}

fn scattered(head: impl Fn(DVec3) -> DVec3) -> Vec<Request> {
    let mut random = fastrand::Rng::with_seed(1);
    (0..REQUESTS).map(|_| request(head(vector(&mut random)), random.f64() * 6.3, random.f64() - 0.6)).collect()
}

fn distance(mut world: &World, request: &Request) -> f64 {
    solve(&Settings::default(), request, &mut world).map_or(0.0, |found| found.distance)
}

fn far_shapes() -> Result<()> {
    let requests = scattered(|place| place * DVec3::new(30.0, 1.0, 30.0));
    for count in [500, 5000, 50_000] {
        println!("\nA forest of {} trunks / one of {count}", 10 * count);
        let mut forests = [scenes::forest(10 * count)?, scenes::forest(count)?];
        let [mut many, mut few] = forests.each_ref().map(|(world, _)| |index: usize| distance(world, &requests[index]));
        report("solve", race(REQUESTS, [&mut many, &mut few]), "ns");
        let [mut many, mut few] = forests.each_mut().map(|(world, trunks)| {
            |index: usize| {
                let moved = world.move_instance(trunks[0], &DAffine3::from_translation(requests[index].target));
                moved.map_or(f64::NAN, |()| 0.0)
            }
        });
        report("moving one trunk a long way", race(REQUESTS, [&mut many, &mut few]), "ns");
    }
    Ok(())
}

fn large_meshes() -> Result<()> {
    println!("\nHills of 10 million triangles / hills of 1 million");
    let build = |cells: u32| -> Result<_> {
        let corners = scenes::hills(cells);
        let (world, bytes) = memory::weigh(|| world_of(&corners).map(|mut world| (world.build_all(), world)));
        let (is_built, world) = world?;
        ensure!(is_built, "there is not enough memory");
        let requests = scattered(|place| {
            let place = (place + 1.0) * f64::from(cells) / 2.0;
            ground(place.x, place.z) + DVec3::Y * 1.5
        });
        println!("{:.1} bytes a triangle", bytes / (corners.len() / 3) as f64);
        Ok((world, requests, bytes))
    };
    let both = [build(2236)?, build(707)?];
    let [mut large, mut small] = both.each_ref().map(|(world, asked, _)| |index: usize| distance(world, &asked[index]));
    report("solve, anywhere on them", race(REQUESTS, [&mut large, &mut small]), "ns");
    report("memory", both.map(|(.., bytes)| bytes / 1e6), "MB");
    Ok(())
}

/// From a mesh that was just added. Each frame counts with its fastest of a few runs, so that other load drops out.
fn frames(name: &str, corners: &Corners, request_at: impl Fn(f64) -> Request) -> Result<()> {
    let (mut micros, mut adding) = ([f64::INFINITY; FRAMES], f64::INFINITY);
    for _ in 0..3 {
        let started = Instant::now();
        let (mut world, mut camera) = (world_of(corners)?, Camera::new());
        adding = adding.min(started.elapsed().as_secs_f64() * 1e3);
        for (frame, fastest) in micros.iter_mut().enumerate() {
            let (request, started) = (request_at(frame as f64 * DT), Instant::now());
            world.build_near(request.target, 45.0, World::FRAME_BUDGET);
            camera.update(&Settings::default(), &request, &mut world, DT)?;
            *fastest = fastest.min(started.elapsed().as_secs_f64() * 1e6);
        }
    }
    micros[1..].sort_by(f64::total_cmp);
    let [first, median, high, worst] = [0, FRAMES / 2, FRAMES * 99 / 100, FRAMES - 1].map(|rank| micros[rank]);
    println!("{name:<50}{first:>8.0}{median:>8.0}{high:>8.0}{worst:>8.0}{adding:>12.0}");
    Ok(())
}
