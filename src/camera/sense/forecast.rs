//! Where the boom will be over the next moments, if the player goes on as they are.

use glam::{DQuat, DVec3};

use crate::boom::Boom;
use crate::camera::drive::turn::Turn;
use crate::camera::spring::lag;
use crate::camera::track::{Track, without_reversal};
use crate::camera::tuning::TUNING;
use crate::geometry::Ray;
use crate::probe::Probe;

/// The target is never expected to go farther than this many booms, whatever a teleport makes of its speed.
const FARTHEST_IN_BOOMS: f64 = 4.0;
/// Walls in the target's way are found to this share of it.
const ROUGHNESS: f64 = 1.0 / 64.0;

pub(in crate::camera) struct Forecast {
    /// The boom now, before any slide or rise.
    boom: Boom,
    pub turn: Turn,
    turn_seconds: f64,
    pub seconds: f64,
    spin: DVec3,
    stroke_seconds: f64,
    /// The target's velocity over the ground, and how far walls let it go.
    run: DVec3,
    longest_run: f64,
    /// Its velocity and acceleration upward, and the heights that floor and ceiling allow.
    climb: f64,
    gravity: f64,
    heights: [f64; 2],
    /// Roughly how far the wanted eye will have moved by the end.
    sway: f64,
    /// The line along which the target's way is barred, and where.
    pub(super) obstacle: Option<(Ray, f64)>,
}

impl Forecast {
    /// A target that `rides` with its surroundings does not move against them.
    pub fn new(probe: &mut Probe, boom: &Boom, turn: &Turn, track: &Track, rides: bool) -> Self {
        let settings = probe.settings;
        let travel = if rides { Default::default() } else { track.travel };
        let level = |vector: DVec3| vector.reject_from_normalized(boom.vertical);
        let spin = track.intended_turn();
        let farthest = FARTHEST_IN_BOOMS * boom.wanted;
        let mut forecast = Self {
            boom: *boom,
            turn: *turn,
            turn_seconds: settings.turn_seconds,
            seconds: settings.look_ahead_seconds,
            spin: spin - level(spin) * (1.0 - TUNING.pitch_follow_through),
            stroke_seconds: track.stroke_seconds(),
            run: without_reversal(level(travel.rate), level(travel.acceleration) * TUNING.travel_lead),
            longest_run: farthest,
            climb: travel.rate.dot(boom.vertical),
            // A push upward is over at once, but a fall goes on.
            gravity: travel.acceleration.dot(boom.vertical).min(0.0),
            heights: [-farthest, farthest],
            sway: 0.0,
            obstacle: None,
        };
        let rotation = forecast.rotation(forecast.seconds);
        forecast.stop_at_walls(probe, rotation);
        forecast.stop_at_floor(probe, rotation);
        let swing = forecast.spin.length() * forecast.seconds * boom.wanted;
        Self { sway: forecast.shift(forecast.seconds, rotation).length() + swing, ..forecast }
    }

    /// Whether the boom is expected to move by more than `distance`.
    pub fn moves_by(&self, distance: f64) -> bool {
        self.sway + self.turn.angle_to_go() * self.boom.wanted > distance
    }

    /// The boom that the game will ask for.
    pub fn asked_in(&self, seconds: f64) -> Boom {
        if seconds == 0.0 {
            return self.boom;
        }
        let rotation = self.rotation(seconds);
        self.boom.moved_and_turned(self.shift(seconds, rotation), DQuat::from_scaled_axis(rotation))
    }

    /// That boom, slid and risen as it will be by then.
    pub fn boom_in(&self, seconds: f64) -> Boom {
        if self.turn.is_on_the_boom() {
            return self.asked_in(seconds);
        }
        let angles = self.turn.angles_in(seconds, self.turn_seconds);
        self.turn.within_reach(angles, &self.boom, self.rotation(seconds)).applied_to(&self.asked_in(seconds))
    }

    fn rotation(&self, seconds: f64) -> DVec3 {
        let fading = self.stroke_seconds * lag(self.stroke_seconds, seconds);
        let turn = self.spin * fading;
        turn / (1.0 + turn.length_squared() / TUNING.largest_turn.powi(2)).sqrt()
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
        if let Some(share) = self.free_share(probe, self.boom.target, end, probe.settings.body_radius) {
            self.longest_run = end.reject_from_normalized(self.boom.vertical).length() * share;
            self.heights[1] = height.max(0.0) * share;
        }
    }

    fn stop_at_floor(&mut self, probe: &mut Probe, rotation: DVec3) {
        let end = self.shift(self.seconds, rotation);
        let height = end.dot(self.boom.vertical);
        let drop = self.boom.vertical * height;
        if height < 0.0
            && let Some(share) =
                self.free_share(probe, self.boom.target + end - drop, drop, probe.settings.target_height)
        {
            self.heights[0] = height * share;
        }
    }

    /// The share of a move that leaves `body` before what is in the way, if something is.
    fn free_share(&mut self, probe: &mut Probe, from: DVec3, by: DVec3, body: f64) -> Option<f64> {
        let way = Ray::between(from, from + by, probe.settings.thin_skin())?;
        let line = Ray { length: way.length + body, ..way };
        let Ok(seen) = probe.estimate_sight(&line, line.length * ROUGHNESS) else { return Some(0.0) };
        self.obstacle = self.obstacle.or(Some((line, seen?)));
        Some(((seen? - body) / way.length).clamp(0.0, 1.0))
    }
}
