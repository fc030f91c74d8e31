//! The cameras that are compared.

use anyhow::Result;
use glam::DVec3;
use nearface::{Camera, Method, Placement, Request, Settings, World, solve};
use parry3d::math::Pose;
use parry3d::shape::{Ball, TriMesh};

use crate::parry_mesh;
use crate::walk::DT;

#[derive(Clone, Copy, PartialEq)]
pub enum Rival {
    OneRay,
    /// A plain spring arm.
    Sphere,
    FourRays,
    Sweep,
    /// The sweep with easing and look-ahead.
    Gliding,
}

#[derive(Clone, Copy)]
pub struct Shot {
    pub eye: DVec3,
    pub near: f64,
    pub distance: f64,
    pub queries: u32,
}

impl From<Placement> for Shot {
    fn from(placement: Placement) -> Self {
        Self { eye: placement.eye, near: placement.near, distance: placement.distance, queries: placement.queries }
    }
}

impl Rival {
    pub const ALL: [Self; 5] = [Self::OneRay, Self::Sphere, Self::FourRays, Self::Sweep, Self::Gliding];

    pub fn name(self) -> &'static str {
        match self {
            Self::OneRay => "one ray",
            Self::Sphere => "sphere of 0.2 m",
            Self::FourRays => "four rays",
            Self::Sweep => "nearface sweep",
            Self::Gliding => "nearface camera",
        }
    }

    pub fn film(self, walk: &[Request], mut world: &World, mesh: &TriMesh) -> Result<Vec<Shot>> {
        let mut settings = Settings::default();
        match self {
            Self::OneRay => settings.method = Method::OneRay,
            // As it is usually written, with the game's own lens throughout.
            Self::FourRays => (settings.method, settings.allow_smaller_near) = (Method::FourRays, false),
            // Every method is held to the same test, so nothing may pass in front of the target.
            Self::Gliding => settings.occluder_width = 0.0,
            Self::Sphere | Self::Sweep => {}
        }
        let mut camera = Camera::new();
        let shots = walk.iter().map(|request| match self {
            Self::Sphere => Ok(sphere(request, mesh)),
            Self::Gliding => Ok(camera.update(&settings, request, &mut world, DT)?.into()),
            _ => Ok(solve(&settings, request, &mut world)?.into()),
        });
        shots.collect()
    }
}

fn sphere(request: &Request, mesh: &TriMesh) -> Shot {
    let (direction, wanted) = (request.eye - request.target).normalize_and_length();
    let start = Pose::from_translation(request.target.as_vec3());
    let distance = parry_mesh::cast(mesh, &Ball::new(0.2), &start, direction, wanted);
    Shot { eye: request.target + direction * distance, near: request.lens.near, distance, queries: 1 }
}
