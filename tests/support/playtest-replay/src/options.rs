//! What the programs take on their command lines.

use std::path::Path;

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use nearface::{DVec3, Lens, Preset, Request};
use playtest_files::shots::{self, Shot};

pub fn preset_parser() -> impl TypedValueParser<Value = Preset> {
    PossibleValuesParser::new(Preset::ALL.iter().map(|preset| preset.name())).try_map(|name| name.parse::<Preset>())
}

/// Each row's time step and request. A time step of 0 is a cut.
pub fn read_requests(path: &Path) -> Result<Vec<(f64, Request)>> {
    requests_of(&shots::read(path)?).with_context(|| format!("cannot use the shots {}", path.display()))
}

pub(crate) fn requests_of(shots: &[Shot]) -> Result<Vec<(f64, Request)>> {
    let requests = shots.iter().zip(1..).map(|(shot, number)| {
        let lens = Lens::vertical_fov(shot.fov_y_degrees.to_radians(), shot.aspect, shot.near)
            .with_context(|| format!("shot {number}"))?;
        Ok((shot.dt, orbit(shot.target, shot.forward.normalize(), shot.distance, shot.shoulder, lens)))
    });
    requests.collect()
}

/// A camera behind `target` along the unit vector `forward`, moved `shoulder` to its right. Y is up.
pub fn orbit(target: DVec3, forward: DVec3, distance: f64, shoulder: f64, lens: Lens) -> Request {
    let offset = forward.cross(DVec3::Y).normalize_or_zero() * shoulder;
    let mut request = Request::new(target, target + offset - forward * distance, forward, DVec3::Y, lens);
    request.shoulder = offset;
    request
}
