//! Wavefront OBJ, read and triangulated by ufbx.

use std::path::Path;

use anyhow::{Error, Result, bail, ensure};
use glam::Vec3;
use ufbx::{ErrorType, FileFormat, IndexErrorHandling, LoadOpts};

use super::Level;

const NO_VERTEX: &str = "a face's vertex is out of bounds";

pub fn read(path: &Path) -> Result<Level> {
    let text = crate::read_text(path)?;
    parse(&text).map_err(|error| first_fault(&text).unwrap_or(error))
}

fn parse(text: &str) -> Result<Level> {
    let text = &positions_only(text);
    let options = LoadOpts {
        file_format: FileFormat::Obj,
        // The check below then names the cause.
        index_error_handling: IndexErrorHandling::NoIndex,
        obj_merge_objects: true,
        obj_merge_groups: true,
        ..Default::default()
    };
    let mut level = Level::default();
    let scene = match ufbx::load_memory(text.as_bytes(), options).map_err(|error| error.type_) {
        Ok(scene) => scene,
        Err(ErrorType::EmptyFile) => return Ok(level),
        Err(_) if text.lines().next_back().is_some_and(|line| line.trim_start().starts_with('f')) => bail!(NO_VERTEX),
        Err(_) => bail!("a value is missing, or is not a number such as 1.5"),
    };
    for mesh in &scene.meshes {
        let vertices = Vec::from_iter(mesh.vertices.iter().map(|at| [at.x as f32, at.y as f32, at.z as f32]));
        ensure!(mesh.vertex_indices.iter().all(|&index| (index as usize) < vertices.len()), NO_VERTEX);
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

/// Turns `f 1/2/3` into `f 1//`. ufbx refuses a face whose texture coordinates or normals have been left out of the
/// file, and collision needs neither.
fn positions_only(text: &str) -> String {
    let is_index = |letter: char| letter.is_ascii_digit() || letter == '-';
    let mut parts = text.split_inclusive('/');
    parts.next().into_iter().chain(parts.map(|part| part.trim_start_matches(is_index))).collect()
}

/// Whether some of a fan's triangles face backward, as they do where it covers a concave face's notch.
fn folds_over(fan: impl Iterator<Item = [Vec3; 3]> + Clone) -> bool {
    let mut normals = fan.map(|[a, b, c]| (b - a).cross(c - a));
    let whole: Vec3 = normals.clone().sum();
    normals.any(|normal| normal.dot(whole) < 0.0)
}

/// ufbx does not say where it stopped, so this finds the shortest start of the file that it refuses.
fn first_fault(text: &str) -> Option<Error> {
    let mut length = 0;
    let lines = text.split_inclusive('\n').zip(1..).map(|(line, number)| {
        length += line.len();
        (line.trim(), number, length)
    });
    let ends: Vec<_> = lines.filter(|(line, ..)| !line.ends_with('\\')).collect();
    let &(line, number, length) = ends.get(ends.partition_point(|&(.., length)| parse(&text[..length]).is_ok()))?;
    Some(parse(&text[..length]).err()?.context(format!("line {number}, `{line:.80}`")))
}
