//! Wavefront OBJ, read and triangulated by ufbx.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use glam::Vec3;
use ufbx::{ErrorType, FileFormat, IndexErrorHandling, LoadOpts};

use super::Level;

pub fn read(path: &Path) -> Result<Level> {
    let text = crate::read_text(path)?;
    parse(&text).with_context(|| first_bad_line(&text))
}

fn parse(text: &str) -> Result<Level> {
    let options = LoadOpts {
        file_format: FileFormat::Obj,
        // Aborting would also refuse files in which only some faces have normals.
        index_error_handling: IndexErrorHandling::NoIndex,
        obj_merge_objects: true,
        obj_merge_groups: true,
        ..Default::default()
    };
    let mut level = Level::default();
    let scene = match ufbx::load_memory(text.as_bytes(), options).map_err(|error| error.type_) {
        Ok(scene) => scene,
        Err(ErrorType::EmptyFile) => return Ok(level),
        Err(_) => bail!("a value is missing, or is not a number such as 1.5"),
    };
    for mesh in &scene.meshes {
        let vertices = Vec::from_iter(mesh.vertices.iter().map(|at| [at.x as f32, at.y as f32, at.z as f32]));
        ensure!(
            mesh.vertex_indices.iter().all(|&index| (index as usize) < vertices.len()),
            "a face's vertex is out of bounds"
        );
        let mut triangles = Vec::new();
        for &face in mesh.faces.iter().filter(|face| face.num_indices >= 3) {
            let first = face.index_begin;
            let at = |corner: u32| Vec3::from(vertices[mesh.vertex_indices[corner as usize] as usize]);
            let mut corners = Vec::from_iter((2..face.num_indices).map(|last| [first, first + last - 1, first + last]));
            // A bent face's shape depends on its diagonals, and engines' importers fan out from the first corner.
            if folds_over(corners.iter().map(|triangle| triangle.map(at))) {
                let count = mesh.triangulate_face(corners.as_flattened_mut(), face);
                corners.truncate(count as usize);
            }
            triangles
                .extend(corners.iter().map(|triangle| triangle.map(|corner| mesh.vertex_indices[corner as usize])));
        }
        level.add(&vertices, &triangles)?;
    }
    Ok(level)
}

/// Whether some of a fan's triangles face backward, as they do where it covers a concave face's notch.
fn folds_over(fan: impl Iterator<Item = [Vec3; 3]> + Clone) -> bool {
    let mut normals = fan.map(|[a, b, c]| (b - a).cross(c - a));
    let whole: Vec3 = normals.clone().sum();
    normals.any(|normal| normal.dot(whole) < 0.0)
}

/// ufbx does not say where it stopped, so this finds the shortest start of the file that it refuses.
fn first_bad_line(text: &str) -> String {
    let mut length = 0;
    let lines = text.split_inclusive('\n').zip(1..).map(|(line, number)| {
        length += line.len();
        (line.trim(), number, length)
    });
    let ends: Vec<_> = lines.filter(|(line, ..)| !line.ends_with('\\')).collect();
    match ends.get(ends.partition_point(|&(.., length)| parse(&text[..length]).is_ok())) {
        Some((line, number, _)) => format!("line {number}, `{line:.80}`"),
        None => "the last line".into(),
    }
}
