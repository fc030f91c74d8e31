//! How the built-in world grows from 100 thousand to 1 million triangles.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Instant;

use anyhow::Result;
use glam::DVec3;
use nearface::{Lens, Request, Settings, World, solve};
use playtest::{Level, world_of};

use crate::timing::{race, report};

const REQUESTS: usize = 4800;

static BYTES_HELD: AtomicUsize = AtomicUsize::new(0);

struct Counting;

// SAFETY: the system allocator does the work.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        BYTES_HELD.fetch_add(layout.size(), Relaxed);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        BYTES_HELD.fetch_sub(layout.size(), Relaxed);
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

struct Terrain {
    world: World,
    requests: Vec<Request>,
    build_milliseconds: f64,
    kilobytes: f64,
}

pub fn compare() -> Result<()> {
    println!("\nHills of 1 million triangles / hills of 100 thousand");
    let small = Terrain::new(224, 224.0)?;
    for (growth, metres) in [("ten times the area", 707.0), ("ten times the detail", 224.0)] {
        let large = Terrain::new(707, metres)?;
        report(
            &format!("solve, {growth}"),
            race(REQUESTS, [&mut |index| large.solve(index), &mut |index| small.solve(index)]),
            "ns",
        );
        report("  build", [large.build_milliseconds, small.build_milliseconds], "ms");
        report("  memory", [large.kilobytes, small.kilobytes], "KB");
    }
    Ok(())
}

fn ground(x: f64, z: f64) -> DVec3 {
    DVec3::new(x, 2.0 * (0.5 * x).sin() * (0.4 * z).cos(), z)
}

impl Terrain {
    /// A square of `cells` by `cells`, with requests scattered all over it.
    fn new(cells: u32, metres: f64) -> Result<Self> {
        let mut level = Level::default();
        for (row, column) in (0..=cells).flat_map(|row| (0..=cells).map(move |column| (row, column))) {
            let [x, z] = [column, row].map(|index| f64::from(index) * metres / f64::from(cells));
            let (here, below) = (level.vertices.len() as u32, level.vertices.len() as u32 + cells + 1);
            level.vertices.push(ground(x, z).as_vec3().to_array());
            if row < cells && column < cells {
                level.triangles.extend([[here, below, here + 1], [here + 1, below, below + 1]]);
            }
        }
        let mut build_milliseconds = f64::INFINITY;
        for _ in 0..3 {
            let started = Instant::now();
            world_of(&level)?;
            build_milliseconds = build_milliseconds.min(started.elapsed().as_secs_f64() * 1000.0);
        }
        let before = BYTES_HELD.load(Relaxed);
        let world = world_of(&level)?;
        let kilobytes = (BYTES_HELD.load(Relaxed) - before) as f64 / 1000.0;

        let (mut random, lens) = (fastrand::Rng::with_seed(1), Lens::vertical_fov(1.05, 16.0 / 9.0, 0.3)?);
        let request = |_| {
            let head = ground(random.f64() * metres, random.f64() * metres) + DVec3::Y * 1.5;
            let (x, z) = (random.f64() * std::f64::consts::TAU).sin_cos();
            let back = DVec3::new(x, random.f64() - 0.6, z).normalize();
            Request::new(head, head + back * 5.0, -back, DVec3::Y, lens)
        };
        Ok(Self { world, requests: (0..REQUESTS).map(request).collect(), build_milliseconds, kilobytes })
    }

    fn solve(&self, index: usize) -> f64 {
        solve(&Settings::default(), &self.requests[index], &mut &self.world).map_or(0.0, |found| found.distance)
    }
}
