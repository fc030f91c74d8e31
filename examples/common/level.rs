//! A level's triangles, from an OBJ file.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use nearface::{DVec3, Mesh, World};

#[derive(Default)]
pub struct Level {
    pub vertices: Vec<[f32; 3]>,
    pub triangles: Vec<[u32; 3]>,
}

impl Level {
    pub fn read(path: &Path) -> Result<Self> {
        Self::parse(path).with_context(|| format!("cannot read the level {}", path.display()))
    }

    fn parse(path: &Path) -> Result<Self> {
        let text = DecodeReaderBytesBuilder::new()
            .encoding(Some(encoding_rs::UTF_8))
            .bom_override(true)
            .build(File::open(path)?);
        let options =
            tobj::LoadOptions { triangulate: true, ignore_points: true, ignore_lines: true, ..Default::default() };
        // Materials play no part in collision, so a missing .mtl file does not matter.
        let (models, _) = tobj::load_obj_buf(&mut BufReader::new(text), &options, |_| Ok(Default::default()))?;
        let mut level = Self::default();
        for tobj::Model { mesh, .. } in models {
            let first = u32::try_from(level.vertices.len())?;
            level.vertices.extend(mesh.positions.as_chunks().0);
            level.triangles.extend(mesh.indices.as_chunks().0.iter().map(|corners| corners.map(|index| first + index)));
        }
        ensure!(!level.triangles.is_empty(), "it has no faces: export the level as Wavefront OBJ, with its meshes");
        Ok(level)
    }

    #[allow(dead_code, reason = "the replay has no use for it")]
    pub fn corners(&self) -> impl Iterator<Item = [DVec3; 3]> {
        let corner = |index: u32| DVec3::from(self.vertices[index as usize].map(f64::from));
        self.triangles.iter().map(move |indices| indices.map(corner))
    }

    pub fn world(&self) -> Result<World> {
        let mesh = Mesh { vertices: &self.vertices, triangles: &self.triangles, collider: 1 };
        World::new(&[mesh]).context("the level cannot be used")
    }
}
