//! A player who explores a level: looks for a way on, runs, stops, strafes, backs up and jumps.

mod body;
mod hand;

use std::f64::consts::{FRAC_PI_2, FRAC_PI_4, PI};

use fastrand::Rng;
use glam::{DVec2, DVec3};
use nearface::{Lens, Physics, Ray, Request, World};

use crate::options::orbit;
pub use body::Body;
pub use hand::{Device, Hand};

pub const DT: f64 = 1.0 / 60.0;
pub const SECONDS: f64 = 15.0;
pub const BOOM: f64 = 4.0;
const JUMPS_A_SECOND: f64 = 0.2;

/// What the keys may ask for, all equally likely: a speed, and an angle to the left of the view.
const MOVES: [(f64, f64); 12] = [
    (4.5, 0.0),
    (4.5, 0.0),
    (4.5, 0.0),
    (6.5, 0.0),
    (2.0, 0.0),
    (4.5, FRAC_PI_4),
    (4.5, -FRAC_PI_4),
    (3.5, FRAC_PI_2),
    (3.5, -FRAC_PI_2),
    (3.0, PI),
    (0.0, 0.0),
    (0.0, 0.0),
];

/// A request for each frame of one play.
pub fn improvise(world: &World, feet: DVec3, device: Device, shoulder: f64, seed: u64) -> Vec<Request> {
    let mut random = Rng::with_seed(seed);
    let mut body = Body::standing(feet);
    let mut hand = Hand::resting(device, DVec2::new(between(&mut random, -PI, PI), -0.2));
    let (mut next_keys, mut next_stroke, mut keys, mut correction) = (0.3, 0.5, (0.0, 0.0), None);
    let frames = (0..(SECONDS / DT).round() as u32).map(|frame| {
        let time = f64::from(frame) * DT;
        if time >= next_keys {
            (keys, next_keys) =
                (MOVES[random.u32(..MOVES.len() as u32) as usize], time + between(&mut random, 0.4, 1.6));
        }
        if time >= next_stroke {
            let vigour = between(&mut random, 0.5, 1.2);
            next_stroke = if let Some(aim) = correction.take() {
                time + hand.turn_to(aim, vigour) + between(&mut random, 0.2, 1.4)
            } else {
                // The first stroke at an aim falls short or overshoots, and a small one follows.
                let aim = choose_aim(world, body.head(), hand.angles().x, &mut random);
                correction = Some(aim);
                time + hand.turn_to(hand.angles().lerp(aim, between(&mut random, 0.8, 1.12)), vigour) + 0.15
            };
        }
        if random.f64() < JUMPS_A_SECOND * DT {
            body.jump();
        }
        hand.step();
        body.step(world, heading(hand.angles().x + keys.1) * keys.0);
        orbit(body.head(), hand.forward(), BOOM, shoulder, lens())
    });
    frames.collect()
}

/// Unity's default: 60 degrees high, with the near face at 0.3 m.
pub fn lens() -> Lens {
    Lens::vertical_fov(60_f64.to_radians(), 16.0 / 9.0, 0.3).expect("a valid lens")
}

/// The level direction that is `yaw` radians to the left of -Z.
pub fn heading(yaw: f64) -> DVec3 {
    DVec3::new(-yaw.sin(), 0.0, -yaw.cos())
}

/// The most open of a few directions, with small turns more likely than large ones.
fn choose_aim(mut world: &World, head: DVec3, yaw: f64, random: &mut Rng) -> DVec2 {
    let mut room = |yaw: f64| {
        let ray = Ray { origin: head, direction: heading(yaw), length: 5.0 };
        world.cast_ray(&ray).ok().flatten().map_or(ray.length, |hit| hit.distance)
    };
    let ideas = [(); 3].map(|()| yaw + between(random, -FRAC_PI_2, FRAC_PI_2) + between(random, -FRAC_PI_2, FRAC_PI_2));
    let best = ideas.into_iter().max_by(|a, b| room(*a).total_cmp(&room(*b))).unwrap_or(yaw);
    let pitch = if random.u32(..6) == 0 { between(random, -0.8, 0.45) } else { between(random, -0.4, -0.05) };
    DVec2::new(best, pitch)
}

fn between(random: &mut Rng, low: f64, high: f64) -> f64 {
    low + (high - low) * random.f64()
}
