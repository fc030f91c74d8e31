//! Uses the crate as a game would.

use nearface::{DVec3, Error, Lens, Mesh, Request, Settings, World};

fn main() -> Result<(), Error> {
    let wall = [[-9.0, -9.0, 2.0], [9.0, -9.0, 2.0], [0.0, 9.0, 2.0]];
    let world = World::new(&[Mesh { vertices: &wall, triangles: &[[0, 1, 2]], collider: 7 }])?;
    let lens = Lens::vertical_fov(1.0, 16.0 / 9.0, 0.3)?;
    let request = Request::new(DVec3::ZERO, DVec3::Z * 4.0, DVec3::NEG_Z, DVec3::Y, lens);
    let settings = Settings::default();
    let placement = nearface::solve(&settings, &request, &mut &world)?;
    assert!((placement.eye.z - (2.0 + 0.3 - settings.skin)).abs() < 0.001, "{placement:?}");
    Ok(())
}
