//! Every answer of a world that changes, against brute force.

use nearface::{BoxCast, DVec3, Error, Indices, Instance, OrientedBox, Physics, Shape, Vertices, World};

use super::model::Model;
use super::truth::Prism;
use crate::support::allocator::{allocations_in, with_allowance};
use crate::support::random::Random;

/// What the search for a solid's deepest point can tell apart.
const TOLERANCE: f64 = 5e-4;

#[derive(Default, Debug)]
struct Tally {
    misses: u32,
    starts_in_contact: u32,
    hits: u32,
    listed: usize,
}

impl Model {
    fn colliders_touching(&self, prism: Prism, counts: impl Fn(&Instance) -> bool) -> Vec<u64> {
        let present = self.instances.iter().filter(|(_, instance, _)| instance.enabled && counts(instance));
        let touching = present.filter(|(_, instance, truth)| truth.touches(&instance.transform, prism));
        touching.map(|(_, instance, _)| instance.collider).collect()
    }

    fn judge_a_query(&mut self, tally: &mut Tally) -> Result<(), &'static str> {
        let random = &mut self.random;
        let (solid, see_through) = random.0.choice([(1, 0), (1, 2), (u64::MAX, 0), (2 | 1 << 63, 1)]).unwrap();
        let (turn, is_square) = (random.turn(3.0), random.one_in(4));
        let axes = if is_square { DVec3::AXES } else { DVec3::AXES.map(|axis| turn * axis) };
        let (center, half_extents) = (self.origin + random.vector(5.0), random.vector(0.2) + 0.21);
        let shape = OrientedBox { center, axes, half_extents };
        let cast = BoxCast { shape, direction: random.vector(1.0).normalize(), length: random.between(0.1, 8.0) };

        let (mut physics, mut found) = (self.world.physics(solid, see_through), [0; 64]);
        let (mut hit, mut overlap, mut count) = (None, None, 0);
        let allocations = allocations_in(|| {
            (hit, overlap) = (physics.cast_box(&cast).unwrap(), physics.overlap_box(&shape).unwrap());
            count = physics.overlap_see_through(&shape, &mut found).unwrap();
        });

        let is_solid = |instance: &Instance| instance.layers & solid != 0 && instance.layers & see_through == 0;
        let is_faded = |instance: &Instance| instance.layers & see_through != 0;
        let touches = |collider: u64, shape: &OrientedBox, counts: &dyn Fn(&Instance) -> bool| {
            let is_it = |instance: &Instance| instance.collider == collider && counts(instance);
            !self.colliders_touching(Prism::of(shape, TOLERANCE), is_it).is_empty()
        };
        let free = BoxCast { length: hit.map_or(cast.length, |hit| hit.distance), ..cast };
        let is_blocked = |prism| !self.colliders_touching(prism, is_solid).is_empty();
        let (listed, faded) = (&found[..count], self.colliders_touching(Prism::of(&shape, -TOLERANCE), is_faded));
        let faults = [
            (allocations > 0, "a query allocated"),
            (free.length > 0.0 && Prism::along(&free, -TOLERANCE).into_iter().any(is_blocked), "the cast is late"),
            (hit.is_some_and(|hit| !touches(hit.collider, &cast.at(hit.distance), &is_solid)), "the cast is early"),
            (overlap.is_some() != (free.length == 0.0), "the overlap and the cast disagree"),
            (faded.iter().any(|collider| !listed.contains(collider)), "a see-through collider is left out"),
            (listed.iter().any(|collider| !touches(*collider, &shape, &is_faded)), "too much is listed"),
        ];
        tally.listed += count;
        *match hit {
            None => &mut tally.misses,
            Some(hit) if hit.distance == 0.0 => &mut tally.starts_in_contact,
            Some(_) => &mut tally.hits,
        } += 1;
        faults.iter().find(|fault| fault.0).map_or(Ok(()), |fault| Err(fault.1))
    }
}

fn judge_worlds(seeds: std::ops::Range<u64>, mut change: impl FnMut(&mut Model)) {
    let mut tally = Tally::default();
    for seed in seeds {
        let mut model = Model::new(seed);
        for step in 0..200 {
            change(&mut model);
            model.judge_a_query(&mut tally).unwrap_or_else(|fault| panic!("{fault}: seed {seed}, step {step}"));
        }
        assert!(model.instances.iter().all(|(id, instance, _)| model.world.instance(*id) == Ok(*instance)));
    }
    let Tally { misses, starts_in_contact, hits, listed } = tally;
    assert!(misses.min(starts_in_contact).min(hits).min(listed as u32) > (misses + hits) / 50, "{tally:?}");
}

#[test]
fn answers_are_exact_through_adds_moves_removals_and_half_built_trees() {
    judge_worlds(0..21, |model| model.change().unwrap());
}

#[test]
fn whichever_allocation_fails_the_world_is_as_it_was() {
    let mut refusals = 0;
    judge_worlds(100..112, |model| {
        let scarce = (model.random.between(1.0, 17.0).exp2() - 2.0) as isize;
        model.allowance = if model.random.0.bool() { scarce } else { isize::MAX };
        refusals += u32::from(model.change().inspect_err(|error| assert_eq!(*error, Error::OutOfMemory)).is_err());
    });
    assert!(refusals > 100, "{refusals}");
}

#[test]
fn instances_come_and_go_with_the_least_memory_that_is_accepted() {
    // Too low an estimate of what the tree of instances needs would abort here.
    let with_least = |change: &mut dyn FnMut() -> Result<(), Error>| {
        let mut allowances = std::iter::successors(Some(0), |bytes| Some(bytes + bytes / 4 + 8));
        assert_eq!(allowances.find_map(|bytes| with_allowance(bytes, &mut *change).ok()), Some(()));
    };
    let (mut world, mut random, mut ids) = (World::default(), Random::new(1), Vec::with_capacity(2000));
    let vertices = Vertices::packed(&[[0.0, 0.0, 1.0]; 30]);
    let shapes = [Shape::Mesh { vertices, indices: Indices::None }, Shape::Sphere { radius: 1.0 }];
    let shapes = shapes.map(|shape| world.add_shape(&shape).unwrap());
    for goal in [40, 1, 300, 100, 0, 1100, 20] {
        while ids.len() != goal {
            let (mut instance, other) =
                (Instance::new(shapes[random.0.usize(..2)]), random.0.usize(..ids.len().max(1)));
            instance.transform.translation = random.vector(50.0);
            if ids.len() < goal {
                with_least(&mut || world.add_instance(&instance).map(|id| ids.push(id)));
                with_least(&mut || world.set_instance(ids[other], &instance));
            } else {
                with_least(&mut || world.remove_instance(ids[other]).map(|()| _ = ids.swap_remove(other)));
            }
        }
        let mut count = 0;
        world.near(DVec3::ZERO, DVec3::splat(60.0), &mut |_| count += 1);
        assert_eq!(count, goal);
    }
}

#[test]
#[ignore = "the soak is slow: run it with `cargo test -- --ignored`"]
fn many_more_worlds_give_exact_answers() {
    judge_worlds(1000..1100, |model| model.change().unwrap());
}

#[test]
fn a_strip_that_is_sorted_by_whole_runs_loses_no_triangle() {
    const COUNT: usize = 300_007;
    // Blocks of neighbours, in an order that has to be sorted.
    let x_of = |triangle: usize| ((triangle / 500 * 7919) % 601 * 500 + triangle % 500) as f32;
    let corner = |index: usize| [x_of(index / 3) + [0.0, 0.5, 0.0][index % 3], [0.0, 0.0, 1.0][index % 3], 0.0];
    let (mut world, mut random) = (World::default(), Random::new(1));
    let mesh = Shape::Mesh { vertices: Vertices::from_fn(3 * COUNT, &corner), indices: Indices::None };
    let strip = Instance::new(world.add_shape(&mesh).unwrap());
    world.add_instance(&strip).unwrap();
    for _ in 0..300 {
        world.build_near(DVec3::X * random.between(0.0, COUNT as f64), 5000.0, random.0.usize(..5000));
        for triangle in [random.0.usize(..COUNT), random.0.usize(..COUNT), COUNT - 1] {
            let center = DVec3::new(f64::from(x_of(triangle)) + 0.1, 0.1, 0.0);
            let shape = OrientedBox { center, axes: DVec3::AXES, half_extents: DVec3::splat(0.01) };
            assert_eq!(world.overlap_box(&shape), Ok(Some(0)), "triangle {triangle}");
        }
    }
}
