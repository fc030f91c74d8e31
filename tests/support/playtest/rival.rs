//! The cameras that are compared.

use anyhow::Result;
use glam::DVec3;
use nearface::{Camera, Method, Placement, Preset, Request, Settings, solve};
use parry3d::math::Pose;
use parry3d::shape::Ball;

use crate::judge::Face;
use crate::play::DT;
use crate::{Stage, cast_shape};

/// Of the spring arm's sphere: about the near distance, as is usually advised, and just inside the player's body.
const PROBE_RADIUS: f64 = 0.29;
/// How long the easing rules take to cover nine tenths of the way back out.
const EASE_SECONDS: f64 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rival {
    OneRay,
    FourRays,
    /// A sphere cast along the shoulder and then the boom, which comes in at once and eases out.
    SpringArm,
    /// nearface's exact solve, afresh on each frame.
    Solve,
    /// That solve with the spring arm's easing, so that only the motion differs from nearface's camera.
    EaseOut,
    Nearface(Preset),
}

/// What is drawn on one frame.
#[derive(Clone, Copy, Debug)]
pub struct Shot {
    pub eye: DVec3,
    pub forward: DVec3,
    pub near: f64,
    /// Along the boom.
    pub distance: f64,
    pub fade: f64,
    pub queries: u32,
}

impl From<Placement> for Shot {
    fn from(Placement { eye, forward, near, distance, fade, queries, .. }: Placement) -> Self {
        Self { eye, forward, near, distance, fade, queries }
    }
}

impl Shot {
    pub fn face(&self, request: &Request) -> Face {
        let mut turned = *request;
        turned.forward = self.forward;
        Face::new(&turned, self.eye, self.near)
    }
}

impl Rival {
    pub fn name(self) -> String {
        match self {
            Self::OneRay => "one ray".into(),
            Self::FourRays => "four rays".into(),
            Self::SpringArm => "spring arm".into(),
            Self::Solve => "exact solve".into(),
            Self::EaseOut => "solve + ease-out".into(),
            Self::Nearface(preset) => format!("nearface {preset}"),
        }
    }

    pub fn film(self, play: &[Request], stage: &Stage) -> Result<Vec<Shot>> {
        let (mut settings, mut world) = (Settings::default(), &stage.world);
        match self {
            Self::OneRay => settings.method = Method::OneRay,
            // As it is usually written, with the game's own lens throughout.
            Self::FourRays => (settings.method, settings.allow_smaller_near) = (Method::FourRays, false),
            Self::Nearface(preset) => settings.apply_preset(preset),
            Self::SpringArm | Self::Solve | Self::EaseOut => {}
        }
        let (mut camera, mut film) = (Camera::new(), Vec::<Shot>::with_capacity(play.len()));
        for request in play {
            film.push(match self {
                Self::OneRay | Self::FourRays | Self::Solve => solve(&settings, request, &mut world)?.into(),
                Self::EaseOut => solve(&settings, &eased(request, film.last()), &mut world)?.into(),
                Self::SpringArm => spring_arm(&eased(request, film.last()), stage, &settings),
                Self::Nearface(_) => camera.update(&settings, request, &mut world, DT)?.into(),
            });
        }
        Ok(film)
    }
}

/// The request, with its boom no longer than easing out from the last frame allows.
fn eased(request: &Request, last: Option<&Shot>) -> Request {
    let (back, wanted) = (request.eye - request.target - request.shoulder).normalize_and_length();
    let short_by = last.map_or(0.0, |last| wanted - last.distance) * 0.1_f64.powf(DT / EASE_SECONDS);
    let mut shortened = *request;
    shortened.eye -= back * short_by;
    shortened
}

fn spring_arm(request: &Request, stage: &Stage, settings: &Settings) -> Shot {
    let travel = |from: DVec3, offset: DVec3, radius: f64| {
        let Some(direction) = offset.try_normalize() else { return from };
        let (probe, pose) = (Ball::new(radius as f32), Pose::from_translation(from.as_vec3()));
        from + direction * cast_shape(&stage.mesh, &probe, &pose, direction, offset.length())
    };
    let hinge = travel(request.target, request.shoulder, PROBE_RADIUS);
    // A little smaller, so that a hinge against a wall does not count as blocked.
    let eye = travel(hinge, request.eye - request.target - request.shoulder, PROBE_RADIUS - 0.005);
    let (distance, near) = (eye.distance(hinge), request.lens.near);
    // Games fade the character when the arm is short, so it does that just as nearface does by default.
    let fade = ((settings.min_distance - distance) / (settings.min_distance - near)).clamp(0.0, 1.0);
    Shot {
        eye,
        forward: request.forward,
        near,
        distance,
        fade,
        queries: 1 + u32::from(request.shoulder != DVec3::ZERO),
    }
}
