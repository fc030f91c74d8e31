//! A world that changes at random, beside a plain list of what should be in it.

use std::rc::Rc;

use glam::DMat3;
use nearface::{DAffine3, DVec3, Error, Indices, Instance, InstanceId, Shape, ShapeId, Vertices, World};

use super::truth::Truth;
use crate::support::allocator::with_allowance;
use crate::support::judge::Triangle;
use crate::support::random::Random;

pub struct Model {
    pub world: World,
    pub random: Random,
    /// Where everything happens.
    pub origin: DVec3,
    pub shapes: Vec<(ShapeId, Rc<Truth>)>,
    pub instances: Vec<(InstanceId, Instance, Rc<Truth>)>,
    /// The bytes that each call of the world may add to what it holds.
    pub allowance: isize,
    last_collider: u64,
}

impl Model {
    pub fn new(seed: u64) -> Self {
        let mut random = Random::new(seed);
        let origin = random.vector([0.0, 100.0, 1e6][seed as usize % 3]);
        let (shapes, instances) = Default::default();
        Self { world: World::default(), random, origin, shapes, instances, allowance: isize::MAX, last_collider: 0 }
    }

    pub fn change(&mut self) -> Result<(), Error> {
        let (choice, allowance) = (self.random.0.u32(..20), self.allowance);
        if choice < 3 || self.shapes.is_empty() {
            return self.add_shape();
        }
        let (instance, truth) = self.any_instance();
        let (world, random) = (&mut self.world, &mut self.random);
        if choice < 8 || self.instances.is_empty() {
            let id = with_allowance(allowance, || world.add_instance(&instance))?;
            self.instances.push((id, instance, truth));
            return Ok(());
        }
        let (shape, place) = (random.0.usize(..self.shapes.len()), random.0.usize(..self.instances.len()));
        let (id, before, old_truth) = &mut self.instances[place];
        let nudged = DAffine3::from_translation(random.vector(0.2)) * before.transform;
        let transform = if random.0.bool() { nudged } else { instance.transform };
        let (center, radius) = (self.origin + random.vector(4.0), random.between(0.0, 6.0));
        with_allowance(allowance, || match choice {
            8 => world.remove_shape(self.shapes.swap_remove(shape).0),
            9..=11 => world.move_instance(*id, &transform).map(|()| before.transform = transform),
            12 => world.enable_instance(*id, !before.enabled).map(|()| before.enabled ^= true),
            13 => world.set_instance(*id, &instance),
            14..=16 => world.remove_instance(*id),
            17 if random.one_in(8) => Ok(_ = world.build_all()),
            _ => Ok(_ = world.build_near(center, radius, random.0.usize(..1500))),
        })?;
        match choice {
            13 => (*before, *old_truth) = (instance, truth),
            14..=16 => drop(self.instances.swap_remove(place)),
            _ => {}
        }
        Ok(())
    }

    /// Turned, and often stretched, sheared or mirrored.
    fn any_instance(&mut self) -> (Instance, Rc<Truth>) {
        let random = &mut self.random;
        let (shape, truth) = self.shapes[random.0.usize(..self.shapes.len())].clone();
        let mut turn = || DMat3::from_quat(if random.one_in(3) { Default::default() } else { random.turn(3.0) });
        let [first, second] = [turn(), turn()];
        let scale = if random.one_in(3) { DVec3::ONE } else { random.vector(0.9).exp() * random.vector(1.0).signum() };
        let (matrix, place) = (second * DMat3::from_diagonal(scale) * first, self.origin + random.vector(5.0));
        let mut instance = Instance::new(shape);
        instance.transform = DAffine3::from_mat3_translation(matrix, place);
        instance.layers = random.0.choice([0, 1, 1, 1, 2, 3, 1 << 63]).unwrap();
        self.last_collider += 1;
        (instance.collider, instance.enabled) = (self.last_collider, !random.one_in(10));
        (instance, truth)
    }

    fn add_shape(&mut self) -> Result<(), Error> {
        let size = self.random.vector(0.45) + 0.55;
        let (radius, half_height) = (size.x, size.y);
        match self.random.0.u32(..25) / 2 {
            0 => {
                let truth = Truth::solid(2.0, move |point| (point.abs() - size).max_element());
                self.add(Shape::Box { half_extents: size }, truth)
            }
            1 => self.add(Shape::Sphere { radius }, Truth::solid(1.0, move |point| point.length() - radius)),
            2 => {
                let outside = move |at: DVec3| at.distance(DVec3::Y * at.y.clamp(-half_height, half_height)) - radius;
                self.add(Shape::Capsule { half_height, radius }, Truth::solid(2.0, outside))
            }
            3 => {
                let outside = move |at: DVec3| (at.with_y(0.0).length() - radius).max(at.y.abs() - half_height);
                self.add(Shape::Cylinder { half_height, radius }, Truth::solid(2.0, outside))
            }
            4 => {
                let points = [(); 7].map(|()| self.random.vector(1.5).as_vec3());
                let truth = Truth::hull(&points.map(Into::into));
                self.add(Shape::Hull { vertices: Vertices::packed(&points.map(Into::into)) }, truth)
            }
            5 | 6 => self.add_height_field(),
            12 => self.add(Shape::HalfSpace, Truth::solid(f64::INFINITY, |point| point.y)),
            _ => self.add_mesh(),
        }
    }

    fn add(&mut self, shape: Shape, truth: Truth) -> Result<(), Error> {
        let id = with_allowance(self.allowance, || self.world.add_shape(&shape))?;
        self.shapes.push((id, Rc::new(truth)));
        Ok(())
    }

    fn add_height_field(&mut self) -> Result<(), Error> {
        let random = &mut self.random;
        let (columns, rows) = (random.0.usize(1..20), random.0.usize(1..20));
        let height = |_| if random.one_in(10) { f32::NAN } else { random.between(-1.0, 1.0) as f32 };
        let heights = Vec::from_iter((0..columns * rows).map(height));
        let point = |(x, z): (usize, usize)| DVec3::new(x as f64, heights[z * columns + x].into(), z as f64);
        let cells = (1..rows).flat_map(|z| (1..columns).map(move |x| (x, z)));
        let halves = cells.flat_map(|(x, z)| [(x - 1, z - 1), (x, z)].map(|tip| [tip, (x, z - 1), (x - 1, z)]));
        let whole = halves.map(|half| half.map(point)).filter(|[a, b, c]| (a + b + c).is_finite()).collect();
        self.add(Shape::HeightField { heights: &heights, columns }, Truth::Surface(whole))
    }

    /// Each kind of index, and strides with rubbish between the vertices.
    fn add_mesh(&mut self) -> Result<(), Error> {
        let (triangles, stride) = (self.triangles(), self.random.0.usize(3..7));
        let corners = triangles.as_flattened().iter().map(|corner| corner.as_vec3().to_array());
        let padded = corners.flat_map(|corner| corner.into_iter().chain([f32::NAN; 4]).take(stride));
        let floats = Vec::from_iter(padded);
        let wide = Vec::from_iter((0..3 * triangles.len() as u32).rev());
        let narrow = Vec::from_iter(wide.iter().map(|index| *index as u16));
        let indices = self.random.0.choice([Indices::None, Indices::U16(&narrow), Indices::U32(&wide)]).unwrap();
        self.add(Shape::Mesh { vertices: Vertices::strided(&floats, stride), indices }, Truth::Surface(triangles))
    }

    /// Scattered, in a row, as long slivers side by side or every way, or as copies of a few.
    fn triangles(&mut self) -> Vec<Triangle> {
        let random = &mut self.random;
        let (count, kind) = (random.0.choice([0, 1, 9, 60, 300, 1200]).unwrap(), random.0.u32(..5));
        // These are enough to count as a pile.
        let count = if random.one_in(16) { random.0.i32(9000..14_000) } else { count };
        let (way, originals) = (random.vector(3.0), [(); 3].map(|()| [(); 3].map(|()| random.vector(2.0))));
        let triangle = |index: i32| {
            let place = random.vector(2.0);
            match kind {
                0 => [(); 3].map(|()| place + random.vector(0.2)),
                1 => [(); 3].map(|()| way * (f64::from(2 * index) / f64::from(count) - 1.0) + random.vector(0.2)),
                2 => [place / 2.0 - way, place / 2.0 + way, place / 2.0 + way + random.vector(0.01)],
                3 => [place, -place + random.vector(1.0), place + random.vector(1e-4)],
                _ => random.0.choice(originals).unwrap(),
            }
        };
        (0..count).map(triangle).map(|corners| corners.map(|corner| corner.as_vec3().as_dvec3())).collect()
    }
}
