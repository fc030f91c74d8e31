//! Places to start playing, in a level that we know nothing about.

use anyhow::{Result, ensure};
use fastrand::Rng;
use glam::DVec3;
use nearface::{OrientedBox, Physics, World};

use crate::Level;
use crate::play::Body;

const STARTS: usize = 12;

/// Places for the feet: on floors, and near walls if there are any.
pub fn find(level: &Level, mut world: &World) -> Result<Vec<DVec3>> {
    let fits = |feet: &DVec3| Body::fits(world, *feet);
    let on_faces = |up: f64| Vec::from_iter(floors(level, up).filter(fits).take(8 * STARTS));
    // Faces that point down are ceilings, unless the whole level is wound the other way.
    let mut starts = Some(on_faces(1.0)).filter(|starts| !starts.is_empty()).unwrap_or_else(|| on_faces(-1.0));
    ensure!(!starts.is_empty(), "the level has no floor to stand on: it must be in metres, with Y up");
    starts.sort_by_cached_key(|&feet| {
        let (center, half_extents) = (feet + DVec3::Y * Body::HEAD_HEIGHT, DVec3::new(2.5, 0.1, 2.5));
        world.overlap_box(&OrientedBox { center, axes: DVec3::AXES, half_extents }) == Ok(None)
    });
    starts.truncate(STARTS);
    Ok(starts)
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
