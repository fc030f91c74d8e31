//! A level's triangles.

mod gltf;
mod gltf_document;
mod obj;

use std::path::Path;

use anyhow::{Context, Result, ensure};
use glam::{DVec3, Vec3};

#[derive(Debug, Default)]
pub struct Level {
    pub vertices: Vec<[f32; 3]>,
    pub triangles: Vec<[u32; 3]>,
}

impl Level {
    /// Reads a `.gltf` or `.glb` file as glTF, and any other as OBJ.
    pub fn read(path: &Path) -> Result<Self> {
        let is_gltf =
            path.extension().is_some_and(|end| end.eq_ignore_ascii_case("gltf") || end.eq_ignore_ascii_case("glb"));
        let read = || {
            let level = if is_gltf { gltf::read(path) } else { obj::read(path) }?;
            ensure!(!level.triangles.is_empty(), "it has no faces: export the level's meshes as OBJ, glTF or GLB");
            Ok(level)
        };
        read().with_context(|| format!("cannot read the level {}", path.display()))
    }

    /// Adds a mesh whose triangles count its own vertices from 0.
    pub fn add(&mut self, vertices: &[[f32; 3]], triangles: &[[u32; 3]]) -> Result<()> {
        ensure!(vertices.iter().all(|&vertex| Vec3::from(vertex).is_finite()), "a vertex is not finite");
        let exists = |&index: &u32| (index as usize) < vertices.len();
        ensure!(triangles.as_flattened().iter().all(exists), "a face's vertex is out of bounds");
        ensure!(u32::try_from(self.vertices.len() + vertices.len()).is_ok(), "it has too many vertices");
        let first = self.vertices.len() as u32;
        self.vertices.extend(vertices);
        self.triangles.extend(triangles.iter().map(|corners| corners.map(|index| first + index)));
        Ok(())
    }

    /// Each triangle's corners.
    pub fn corners(&self) -> impl Iterator<Item = [DVec3; 3]> {
        let corner = |index: u32| Vec3::from(self.vertices[index as usize]).as_dvec3();
        self.triangles.iter().map(move |indices| indices.map(corner))
    }
}
