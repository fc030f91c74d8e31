//! A character who wanders through a level, sliding along walls while the view swings.

use std::f64::consts::{PI, TAU};

use anyhow::{Result, ensure};
use fastrand::Rng;
use glam::DVec3;
use nearface::{Lens, OrientedBox, Physics, Ray, Request, World};

use crate::level::Level;

pub const DT: f64 = 1.0 / 60.0;
pub const HEAD_HEIGHT: f64 = 1.5;
const FRAMES: u32 = 600;
const SPEED: f64 = 3.0;
const BOOM: f64 = 4.0;

/// The head above whatever floor is within a step of `feet`, if it has room there.
fn stand(mut world: &World, feet: DVec3) -> Option<DVec3> {
    let down = Ray { origin: feet + DVec3::Y * HEAD_HEIGHT, direction: DVec3::NEG_Y, length: HEAD_HEIGHT + 0.4 };
    let floor = world.cast_ray(&down).ok()??.distance;
    let head = down.at(floor - HEAD_HEIGHT);
    let room = OrientedBox { center: head, axes: DVec3::AXES, half_extents: DVec3::splat(0.3) };
    (floor > HEAD_HEIGHT - 0.4 && world.overlap_box(&room) == Ok(None)).then_some(head)
}

/// The middles of the triangles that face along `up` in Y, drawn by their area.
fn floors(level: &Level, up: f64) -> impl Iterator<Item = DVec3> + use<> {
    let mut random = Rng::with_seed(1);
    let floors = level.corners().filter_map(|[a, b, c]| {
        let normal = (b - a).cross(c - a) * up;
        (normal.y > 0.7 * normal.length()).then(|| (-random.f64().ln() / normal.y, (a + b + c) / 3.0))
    });
    let mut floors: Vec<_> = floors.collect();
    floors.sort_by(|a, b| a.0.total_cmp(&b.0));
    floors.into_iter().map(|floor| floor.1)
}

/// Places to start in a level that we know nothing about: on floors, near walls if there are any.
pub fn find_starts(level: &Level, mut world: &World, count: usize) -> Result<Vec<DVec3>> {
    // Faces that point down are ceilings, unless the whole level is wound the other way.
    let on_faces = |up: f64| Vec::from_iter(floors(level, up).filter_map(|feet| stand(world, feet)).take(8 * count));
    let mut starts = Some(on_faces(1.0)).filter(|starts| !starts.is_empty()).unwrap_or_else(|| on_faces(-1.0));
    ensure!(!starts.is_empty(), "the level has no floor to stand on: it must be in metres, with Y up");
    starts.sort_by_cached_key(|&center| {
        let around = OrientedBox { center, axes: DVec3::AXES, half_extents: DVec3::new(2.5, 0.1, 2.5) };
        world.overlap_box(&around) == Ok(None)
    });
    starts.truncate(count);
    Ok(starts)
}

/// Ten seconds of requests.
pub fn wander(world: &World, mut head: DVec3, seed: u64) -> Result<Vec<Request>> {
    let lens = Lens::vertical_fov(70_f64.to_radians(), 16.0 / 9.0, 0.3)?;
    let mut random = Rng::with_seed(seed);
    let [mut heading, first_yaw, phase] = [(); 3].map(|()| random.f64() * TAU);
    let frames = (0..FRAMES).map(|frame| {
        let time = f64::from(frame) * DT;
        let step = [0.0, 0.4, -0.4, 1.0, -1.0, 2.0, -2.0, PI].into_iter().find_map(|turn| {
            let (sine, cosine) = (heading + turn).sin_cos();
            Some((turn, stand(world, head + DVec3::new(sine * SPEED * DT, -HEAD_HEIGHT, cosine * SPEED * DT))?))
        });
        if let Some((turn, next)) = step {
            heading += turn;
            head = next.with_y(head.y + (next.y - head.y).clamp(-SPEED * DT, SPEED * DT));
        }
        let (yaw, pitch) = (first_yaw + 1.6 * (0.8 * time).sin(), -0.2 + 0.25 * (0.6 * time + phase).sin());
        let forward = DVec3::new(yaw.sin() * pitch.cos(), pitch.sin(), yaw.cos() * pitch.cos());
        Request::new(head, head - forward * BOOM, forward, DVec3::Y, lens)
    });
    Ok(frames.collect())
}
