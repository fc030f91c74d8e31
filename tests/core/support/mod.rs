//! The standard rig: head at 1.5 m, a 4 m boom along +Z, and a 60 degree lens with its near face at 0.3 m.

pub mod allocator;
#[path = "../../support/playtest/cuboid.rs"]
pub mod cuboid;
pub mod host;
#[path = "../../support/playtest/judge.rs"]
pub mod judge;
pub mod random;
pub mod rig;
pub mod scene;
pub mod sphere;

use nearface::{DVec3, Lens, Request, Settings};

pub const HEAD: DVec3 = DVec3::new(0.0, 1.5, 0.0);
pub const DT: f64 = 1.0 / 60.0;
/// Stands for "no end" in a box's extent.
pub const FAR: f64 = 50.0;

pub fn settings() -> Settings {
    with(|_| {})
}

pub fn with(change: impl FnOnce(&mut Settings)) -> Settings {
    let mut settings = Settings::default();
    settings.skin = 0.02;
    change(&mut settings);
    settings
}

pub fn lens() -> Lens {
    Lens::vertical_fov(60_f64.to_radians(), 16.0 / 9.0, 0.3).unwrap()
}

/// Positive yaw swings the camera toward +X.
pub fn orbit(target: DVec3, yaw_degrees: f64, distance: f64) -> Request {
    let (x, z) = yaw_degrees.to_radians().sin_cos();
    let back = DVec3::new(x, 0.0, z);
    Request::new(target, target + back * distance, -back, DVec3::Y, lens())
}

pub fn behind(distance: f64) -> Request {
    orbit(HEAD, 0.0, distance)
}

pub fn over_shoulder(mut request: Request, offset: DVec3) -> Request {
    request.shoulder = offset;
    request.eye += offset;
    request
}

/// Equal to within 2 mm: twice the default precision.
#[track_caller]
pub fn assert_close(actual: f64, expected: f64) {
    assert!((actual - expected).abs() <= 0.002, "{actual} is not {expected}");
}
