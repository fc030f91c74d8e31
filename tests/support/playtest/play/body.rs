//! A character who speeds up, slides along walls, climbs steps, jumps and falls.

use glam::{DQuat, DVec3};
use nearface::{BoxCast, OrientedBox, Physics, World};

use super::DT;

const RADIUS: f64 = 0.3;
const HEIGHT: f64 = 1.8;
/// The highest step that needs no jump.
const STEP: f64 = 0.4;
/// The deepest drop that a player walks off.
const DROP: f64 = 4.0;
const ACCELERATION: f64 = 24.0;
const GRAVITY: f64 = 18.0;
const JUMP_SPEED: f64 = 5.6;
/// How long the head takes to follow the feet over a step. Games smooth this.
const STEP_SECONDS: f64 = 0.08;

#[derive(Clone, Copy)]
pub struct Body {
    feet: DVec3,
    /// Over the ground, before walls turn it aside.
    pace: DVec3,
    /// The upward speed, while in the air.
    rising: Option<f64>,
    /// The part of the last steps that the head has yet to climb.
    lag: f64,
}

impl Body {
    pub const HEAD_HEIGHT: f64 = 1.5;

    pub fn standing(feet: DVec3) -> Self {
        Self { feet, pace: DVec3::ZERO, rising: None, lag: 0.0 }
    }

    pub fn fits(mut world: &World, feet: DVec3) -> bool {
        world.overlap_box(&above_the_knees(feet)) == Ok(None)
    }

    pub fn head(&self) -> DVec3 {
        self.feet + DVec3::Y * (Self::HEAD_HEIGHT - self.lag)
    }

    pub fn jump(&mut self) {
        self.rising.get_or_insert(JUMP_SPEED);
    }

    /// One frame of moving toward the velocity that the player asks for.
    pub fn step(&mut self, world: &World, wanted: DVec3) {
        self.pace = self.pace.move_towards(wanted, ACCELERATION * DT);
        self.lag *= (-DT / STEP_SECONDS).exp();
        let angles = (0..18).flat_map(|fives| [5, -5].map(|side| f64::from(fives * side).to_radians()));
        let mut places = angles.map(|angle| self.feet + DQuat::from_rotation_y(angle) * self.pace * angle.cos() * DT);
        self.feet = places.find(|&feet| self.can_enter(world, feet)).unwrap_or(self.feet);
        self.follow_the_floor(world);
    }

    /// Steps that pile up faster than the head follows are a slope too steep to climb.
    fn can_enter(&self, world: &World, feet: DVec3) -> bool {
        let climb = |floor: f64| floor - feet.y + self.lag;
        Self::fits(world, feet)
            && floor_under(world, feet)
                .is_some_and(|floor| climb(floor) <= STEP && (floor <= feet.y || Self::fits(world, feet.with_y(floor))))
    }

    fn follow_the_floor(&mut self, world: &World) {
        let floor = floor_under(world, self.feet).unwrap_or(self.feet.y);
        if self.rising.is_none() && self.feet.y - floor - self.lag <= HEIGHT - Self::HEAD_HEIGHT - 0.1 {
            self.lag += floor - self.feet.y;
            self.feet.y = floor;
            return;
        }
        let speed = self.rising.unwrap_or(0.0) - GRAVITY * DT;
        let next = self.feet + DVec3::Y * speed * DT;
        if next.y <= floor {
            self.lag += (floor - self.feet.y).max(0.0);
            (self.feet.y, self.rising) = (floor, None);
        } else if Self::fits(world, next) {
            (self.feet, self.rising) = (next, Some(speed));
        } else {
            self.rising = Some(0.0);
        }
    }
}

fn above_the_knees(feet: DVec3) -> OrientedBox {
    let half_extents = DVec3::new(RADIUS, (HEIGHT - STEP) / 2.0, RADIUS);
    OrientedBox { center: feet + DVec3::Y * STEP.midpoint(HEIGHT), axes: DVec3::AXES, half_extents }
}

fn floor_under(mut world: &World, feet: DVec3) -> Option<f64> {
    let cast = BoxCast { shape: above_the_knees(feet), direction: DVec3::NEG_Y, length: STEP + DROP };
    Some(feet.y + STEP - world.cast_box(&cast).ok()??.distance)
}
