//! A job as arrays of numbers in this computer's byte order, so that no other language needs a parser.
//!
//! | File | Holds |
//! |---|---|
//! | `vertices.f32` | x, y and z of each vertex |
//! | `triangles.u32` | three vertices of each triangle, counted from 0, anticlockwise from its front |
//! | `shots.f64` | dt, target, unit forward, distance, near, vertical degrees, aspect and shoulder: 12 for each shot |
//! | `settings.f64` | the `NF_PRESET_` constant, the `NF_METHOD_` constant and the skin |

use std::path::Path;

use anyhow::{Context, Result};
use playtest_files::shots::Shot;

use crate::Job;

impl Job {
    pub fn pack(&self, folder: &Path) -> Result<()> {
        let settings = [f64::from(self.preset as u32), f64::from(self.settings.method as u32), self.settings.skin];
        let (vertices, triangles) = (self.level.vertices.iter().flatten(), self.level.triangles.iter().flatten());
        write(&folder.join("vertices.f32"), vertices.flat_map(|number| number.to_ne_bytes()))?;
        write(&folder.join("triangles.u32"), triangles.flat_map(|index| index.to_ne_bytes()))?;
        write(&folder.join("shots.f64"), self.shots.iter().flat_map(numbers).flat_map(f64::to_ne_bytes))?;
        write(&folder.join("settings.f64"), settings.into_iter().flat_map(f64::to_ne_bytes))
    }
}

fn numbers(shot: &Shot) -> [f64; 12] {
    let Shot { dt, target, distance, near, fov_y_degrees, aspect, shoulder, .. } = *shot;
    let [x, y, z] = shot.forward.normalize().to_array();
    [dt, target.x, target.y, target.z, x, y, z, distance, near, fov_y_degrees, aspect, shoulder]
}

fn write(path: &Path, bytes: impl Iterator<Item = u8>) -> Result<()> {
    std::fs::write(path, Vec::from_iter(bytes)).with_context(|| format!("cannot write {}", path.display()))
}
