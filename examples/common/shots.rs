//! Camera requests, from a CSV file.

use std::path::Path;

use anyhow::{Context, Result};
use nearface::{DVec3, Lens, Request};

#[derive(serde::Deserialize)]
struct Row {
    dt: f64,
    target_x: f64,
    target_y: f64,
    target_z: f64,
    forward_x: f64,
    forward_y: f64,
    forward_z: f64,
    distance: f64,
    near: f64,
    fov_y_deg: f64,
    aspect: f64,
}

/// Each row's time step and request. A time step of 0 is a cut.
pub fn read(path: &Path) -> Result<Vec<(f64, Request)>> {
    let context = || format!("cannot read the shots {}", path.display());
    let mut reader = csv::ReaderBuilder::new().trim(csv::Trim::All).from_path(path).with_context(context)?;
    let shots = reader.deserialize().zip(1..).map(|(row, number)| {
        let row: Row = row?;
        let target = DVec3::new(row.target_x, row.target_y, row.target_z);
        let forward = DVec3::new(row.forward_x, row.forward_y, row.forward_z).normalize_or_zero();
        let lens = Lens::vertical_fov(row.fov_y_deg.to_radians(), row.aspect, row.near)
            .with_context(|| format!("shot {number}"))?;
        Ok((row.dt, Request::new(target, target - forward * row.distance, forward, DVec3::Y, lens)))
    });
    shots.collect::<Result<_>>().with_context(context)
}
