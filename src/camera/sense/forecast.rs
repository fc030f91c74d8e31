//! Where the boom will be over the next moments, if the player goes on as they are.

use glam::{DQuat, DVec3};

use super::reading::Obstacle;
use crate::boom::Boom;
use crate::camera::pose::{self, Pose};
use crate::camera::spring::{Spring, lag};
use crate::camera::track::{Hand, Motion, Spin};
use crate::geometry::Ray;
use crate::probe::Probe;

/// The target is never expected to go farther than this many booms, whatever a teleport makes of its speed.
const FARTHEST_IN_BOOMS: f64 = 4.0;
/// Radians: a flick says little about where it will end.
const LARGEST_TURN: f64 = 2.4;
/// Seconds for which the target is taken to go on speeding up or slowing down over the ground.
const TRAVEL_LEAD: f64 = 0.06;
/// Walls in the target's way are found to this share of it.
const ROUGHNESS: f64 = 1.0 / 64.0;

pub(in crate::camera) struct Forecast {
    /// How far it looks ahead, and the length of this frame.
    pub seconds: f64,
    pub dt: f64,
    /// Whether the boom is expected to move at all.
    pub is_moving: bool,
    /// What bars the target's way, and the floor that ends its fall.
    pub(super) obstacle: Option<Obstacle>,
    pub(super) floor: Option<Obstacle>,
    /// The boom now, before any turn of the camera's own.
    boom: Boom,
    pub(super) pose: Pose,
    /// The settings of the same names.
    turn_seconds: f64,
    max_turn_rate: f64,
    spin: Spin,
    /// The target's velocity over the ground, and how far walls let it go.
    run: DVec3,
    longest_run: f64,
    /// Its velocity and acceleration upward, and the heights that floor and ceiling allow.
    climb: f64,
    gravity: f64,
    heights: [f64; 2],
}

impl Forecast {
    /// A target that `rides` with its surroundings does not move against them.
    pub(super) fn new(probe: &mut Probe, motion: &Motion, pose: &Pose, rides: bool) -> Self {
        let (settings, boom) = (probe.settings, pose::on_side(&motion.boom, pose.side));
        let (velocity, acceleration) = if rides { Default::default() } else { (motion.velocity, motion.acceleration) };
        let (seconds, farthest) = (settings.look_ahead_seconds, FARTHEST_IN_BOOMS * boom.wanted);
        let led = velocity + acceleration.reject_from_normalized(boom.vertical) * TRAVEL_LEAD;
        let mut forecast = Self {
            seconds,
            dt: motion.dt,
            is_moving: false,
            obstacle: None,
            floor: None,
            boom,
            pose: *pose,
            turn_seconds: settings.turn_seconds,
            max_turn_rate: settings.max_turn_rate,
            spin: motion.spin,
            run: if led.dot(velocity) > 0.0 { led.reject_from_normalized(boom.vertical) } else { DVec3::ZERO },
            longest_run: farthest,
            climb: velocity.dot(boom.vertical),
            // A push upward is over at once, but a fall goes on.
            gravity: acceleration.dot(boom.vertical).min(0.0),
            heights: [-farthest, farthest],
        };
        let rotation = forecast.rotation(seconds);
        forecast.stop_at_walls(probe, rotation);
        forecast.stop_at_floor(probe, rotation);
        let swing = (rotation.length() + pose.turn.distance(pose.heading)) * boom.wanted;
        forecast.is_moving = seconds > 0.0 && forecast.shift(seconds, rotation).length() + swing > settings.thin_skin();
        forecast
    }

    /// The boom that the game will ask for.
    pub fn asked_in(&self, seconds: f64) -> Boom {
        if seconds == 0.0 || !self.is_moving {
            return self.boom;
        }
        let rotation = self.rotation(seconds);
        self.boom.moved_and_turned(self.shift(seconds, rotation), DQuat::from_scaled_axis(rotation))
    }

    /// That boom, turned as the camera will have turned it by then.
    pub fn boom_in(&self, seconds: f64) -> Boom {
        let Pose { turn, turn_speed, heading, .. } = self.pose;
        if (turn, heading) == Default::default() {
            return self.asked_in(seconds);
        }
        if turn == heading {
            return pose::turned(&self.asked_in(seconds), turn);
        }
        let free = Spring { value: turn, speed: turn_speed }.settle(heading, self.turn_seconds, 0.0, seconds).value;
        let hand = Hand { rate: pose::as_turn(self.rotation(seconds), &self.boom), is_turning: true };
        let step = hand.allows(free - turn, 1.0).clamp_length_max(self.max_turn_rate.to_radians() * seconds);
        pose::turned(&self.asked_in(seconds), turn + step)
    }

    fn rotation(&self, seconds: f64) -> DVec3 {
        if self.spin.rate == DVec3::ZERO {
            return DVec3::ZERO;
        }
        let turn = self.spin.rate * self.spin.seconds * lag(self.spin.seconds, seconds);
        turn / (1.0 + turn.length_squared() / LARGEST_TURN.powi(2)).sqrt()
    }

    fn shift(&self, seconds: f64, rotation: DVec3) -> DVec3 {
        // Keys and steering turn the path with the view. The chord of that arc has turned half as far.
        let vertical = self.boom.vertical;
        let (sin, cos) = (rotation.dot(vertical) / 2.0).sin_cos();
        let run = (self.run * cos + vertical.cross(self.run) * sin) * seconds;
        let height = (self.climb + self.gravity * seconds / 2.0) * seconds;
        run.clamp_length_max(self.longest_run) + vertical * height.clamp(self.heights[0], self.heights[1])
    }

    fn stop_at_walls(&mut self, probe: &mut Probe, rotation: DVec3) {
        let end = self.shift(self.seconds, rotation);
        let height = end.dot(self.boom.vertical);
        let end = end - self.boom.vertical * height.min(0.0);
        if let Some((share, wall)) = free_share(probe, self.boom.target, end, probe.settings.body_radius) {
            self.longest_run = end.reject_from_normalized(self.boom.vertical).length() * share;
            (self.heights[1], self.obstacle) = (height.max(0.0) * share, wall);
        }
    }

    fn stop_at_floor(&mut self, probe: &mut Probe, rotation: DVec3) {
        let end = self.shift(self.seconds, rotation);
        let height = end.dot(self.boom.vertical).min(0.0);
        let drop = self.boom.vertical * height;
        if let Some((share, floor)) =
            free_share(probe, self.boom.target + end - drop, drop, probe.settings.target_height)
        {
            (self.heights[0], self.floor) = (height * share, floor.filter(|_| share == 0.0));
        }
    }
}

/// The share of a move that leaves `body` before what is in the way, if something is.
fn free_share(probe: &mut Probe, from: DVec3, by: DVec3, body: f64) -> Option<(f64, Option<Obstacle>)> {
    let way = Ray::between(from, from + by, probe.settings.thin_skin())?;
    let line = Ray { length: way.length + body, ..way };
    let Ok(seen) = probe.estimate_sight(&line, line.length * ROUGHNESS) else { return Some((0.0, None)) };
    Some((((seen? - body) / way.length).clamp(0.0, 1.0), Some(Obstacle { line, seen: seen? })))
}
