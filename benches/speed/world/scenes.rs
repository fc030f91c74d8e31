//! Large and awkward levels.

use fastrand::Rng;
use nearface::{DAffine3, DVec3, Error, Indices, Instance, InstanceId, Lens, Request, Shape, Vertices, World};

/// Between the trees of a forest, in metres.
const SPACING: f64 = 4.0;

/// Three corners for each triangle.
pub type Corners = Vec<[f32; 3]>;

/// A world with one mesh, whose tree is not yet built.
pub fn world_of(corners: &Corners) -> Result<World, Error> {
    let mut world = World::default();
    let mesh = world.add_shape(&Shape::Mesh { vertices: Vertices::packed(corners), indices: Indices::None })?;
    world.add_instance(&Instance::new(mesh))?;
    Ok(world)
}

pub fn ground(x: f64, z: f64) -> DVec3 {
    DVec3::new(x, 2.0 * (0.5 * x).sin() * (0.4 * z).cos(), z)
}

/// A square of ground, with `cells` of 1 m along each side.
pub fn hills(cells: u32) -> Corners {
    let cell = |index| {
        let (x, z) = (f64::from(index % cells), f64::from(index / cells));
        [(0., 0.), (0., 1.), (1., 0.), (1., 0.), (0., 1.), (1., 1.)]
            .map(|(across, along)| ground(x + across, z + along))
    };
    (0..cells * cells).flat_map(cell).map(|corner| corner.as_vec3().to_array()).collect()
}

/// One slanted triangle beside the origin, over and over.
pub fn coincident(count: usize) -> Corners {
    [[-9.0, -9.0, 0.0], [9.0, -9.0, 3.0], [0.0, 9.0, 4.0]].repeat(count)
}

/// Triangles 200 m long and 1 mm wide, round the origin. They lie side by side along a diagonal, or every way.
pub fn slivers(count: usize, are_parallel: bool) -> Corners {
    let mut random = Rng::with_seed(1);
    let sliver = |_| {
        let (middle, any_way) = (vector(&mut random) * 50.0, vector(&mut random));
        let half = if are_parallel { DVec3::ONE } else { any_way }.normalize() * 100.0;
        [middle - half, middle + half, middle + half + DVec3::Y * 0.001]
    };
    (0..count).flat_map(sliver).map(|corner| corner.as_vec3().to_array()).collect()
}

/// About `count` trunks in a square round the origin, added row by row.
pub fn forest(count: u32) -> Result<(World, Vec<InstanceId>), Error> {
    let (mut world, side) = (World::default(), count.isqrt() as i32 / 2);
    let mut trunk = Instance::new(world.add_shape(&Shape::Cylinder { half_height: 5.0, radius: 0.3 })?);
    let trunks = (-side..side).flat_map(|z| (-side..side).map(move |x| (x, z))).map(|(x, z)| {
        trunk.transform = DAffine3::from_translation(DVec3::new(x.into(), 0.0, z.into()) * SPACING);
        world.add_instance(&trunk)
    });
    let trunks = trunks.collect::<Result<_, _>>()?;
    Ok((world, trunks))
}

pub fn vector(random: &mut Rng) -> DVec3 {
    DVec3::from([(); 3].map(|()| 2.0 * random.f64() - 1.0))
}

/// A boom of 5 m.
pub fn request(head: DVec3, yaw: f64, rise: f64) -> Request {
    let back = DVec3::new(yaw.sin(), rise, yaw.cos()).normalize();
    let lens = Lens::vertical_fov(1.05, 16.0 / 9.0, 0.3).expect("an ordinary lens");
    Request::new(head, head + back * 5.0, -back, DVec3::Y, lens)
}
