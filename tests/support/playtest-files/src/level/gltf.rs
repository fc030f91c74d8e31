//! glTF and GLB: every mesh of the default scene, where its node puts it.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use data_url::DataUrl;
use glam::{DMat4, DVec3, Mat4};
use gltf::accessor::{DataType, Item, Iter};
use gltf::buffer::Source;
use gltf::mesh::Mode;
use gltf::{Accessor, Buffer, Primitive, Semantic};
use percent_encoding::percent_decode_str;

use super::{Level, gltf_document};

pub fn read(path: &Path) -> Result<Level> {
    let (document, blob) = gltf_document::parse(&fs::read(path)?)?;
    let buffers = document.buffers().map(|buffer| load(&buffer, path, blob.as_deref())).collect::<Result<Vec<_>>>()?;
    let scene = document.default_scene().or(document.scenes().next()).context("it has no scene")?;

    let mut level = Level::default();
    let mut seen = vec![false; document.nodes().len()];
    let mut waiting = Vec::from_iter(scene.nodes().map(|node| (node, DMat4::IDENTITY)));
    while let Some((node, parent)) = waiting.pop() {
        ensure!(!std::mem::replace(&mut seen[node.index()], true), "node {} is in the scene twice", node.index());
        let to_world = parent * Mat4::from_cols_array_2d(&node.transform().matrix()).as_dmat4();
        for primitive in node.mesh().iter().flat_map(|mesh| mesh.primitives()) {
            add(&mut level, &primitive, &buffers, to_world).with_context(|| format!("node {}", node.index()))?;
        }
        waiting.extend(node.children().map(|child| (child, to_world)));
    }
    Ok(level)
}

fn load(buffer: &Buffer, path: &Path, blob: Option<&[u8]>) -> Result<Vec<u8>> {
    let bytes = match buffer.source() {
        Source::Bin => blob.context("its binary chunk is missing")?.to_vec(),
        Source::Uri(uri) => match DataUrl::process(uri) {
            Ok(data) => data.decode_to_vec().map_err(|_| anyhow!("buffer {} is not base64", buffer.index()))?.0,
            Err(_) => {
                let file = path.parent().unwrap_or(path).join(&*percent_decode_str(uri).decode_utf8_lossy());
                fs::read(&file).with_context(|| format!("its buffer {}", file.display()))?
            }
        },
    };
    ensure!(bytes.len() >= buffer.length(), "buffer {} is cut short", buffer.index());
    Ok(bytes)
}

fn add(level: &mut Level, primitive: &Primitive, buffers: &[Vec<u8>], to_world: DMat4) -> Result<()> {
    let reader = primitive.reader(|buffer| Some(&buffers[buffer.index()]));
    let accessor = primitive.get(&Semantic::Positions).context("it has no positions")?;
    let positions = match accessor.data_type() {
        DataType::I8 => points(accessor, buffers, i8::MAX),
        DataType::U8 => points(accessor, buffers, u8::MAX),
        DataType::I16 => points(accessor, buffers, i16::MAX),
        DataType::U16 => points(accessor, buffers, u16::MAX),
        DataType::U32 => points(accessor, buffers, u32::MAX),
        DataType::F32 => points(accessor, buffers, 1_f32),
    }?;
    let vertices = Vec::from_iter(positions.into_iter().map(|at| to_world.transform_point3(at).as_vec3().into()));
    let indices: Vec<u32> = match primitive.indices() {
        Some(_) => reader.read_indices().context("its indices are not in its buffer")?.into_u32().collect(),
        None => (0..vertices.len() as u32).collect(),
    };
    let later = 2..indices.len();
    let mut triangles: Vec<[u32; 3]> = match primitive.mode() {
        Mode::Triangles => indices.as_chunks().0.to_vec(),
        Mode::TriangleFan => later.map(|n| [indices[0], indices[n - 1], indices[n]]).collect(),
        Mode::TriangleStrip => later.map(|n| [indices[n - 2 + n % 2], indices[n - 1 - n % 2], indices[n]]).collect(),
        Mode::Points | Mode::Lines | Mode::LineLoop | Mode::LineStrip => return Ok(()),
    };
    // A mirrored floor must still face up.
    if to_world.determinant() < 0.0 {
        triangles.iter_mut().for_each(|corners| corners.reverse());
    }
    level.add(&vertices, &triangles)
}

/// In a normalised accessor, `largest` stands for 1.
fn points<T: Item + Copy + Into<f64>>(accessor: Accessor, buffers: &[Vec<u8>], largest: T) -> Result<Vec<DVec3>> {
    let is_normalised = accessor.normalized();
    let stored = Iter::<[T; 3]>::new(accessor, |buffer| Some(&buffers[buffer.index()]));
    let points = stored.context("its positions are not in its buffer")?.map(|at| DVec3::from(at.map(T::into)));
    Ok(points.map(|at| if is_normalised { (at / largest.into()).max(DVec3::NEG_ONE) } else { at }).collect())
}
