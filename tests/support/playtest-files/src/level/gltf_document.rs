//! A glTF file's description of its scene. The gltf crate refuses some good files and panics on some bad ones, and
//! this settles both before it reads any vertex.

use anyhow::{Context, Result, bail, ensure};
use gltf::accessor::{DataType, Dimensions};
use gltf::json::{Root, Value, deserialize};
use gltf::{Accessor, Document, Glb, Semantic};

/// Extensions that a file may require although they change only how it looks.
const HARMLESS: [&str; 5] = ["KHR_materials_", "KHR_texture_", "EXT_texture_", "KHR_lights_", "KHR_node_visibility"];
/// It stores positions as integers, which their node scales.
const QUANTISATION: &str = "KHR_mesh_quantization";
/// It draws a mesh many times, and leaving it out would lose walls in silence.
const INSTANCING: &str = "EXT_mesh_gpu_instancing";

/// The document, and a GLB file's binary chunk.
pub fn parse(bytes: &[u8]) -> Result<(Document, Option<Vec<u8>>)> {
    let (mut root, blob) = split(bytes).context("it is not a whole glTF 2.0 file")?;
    root.extensions_required
        .retain(|name| name != QUANTISATION && !HARMLESS.iter().any(|start| name.starts_with(start)));
    let instancing = root.extensions_used.iter().find(|name| *name == INSTANCING);
    if let Some(name) = root.extensions_required.first().or(instancing) {
        bail!("it needs the extension {name}: export it without compression or GPU instancing");
    }
    // Collision needs no textures, and those in newer formats would fail the check.
    (root.materials, root.textures) = (vec![Default::default(); root.materials.len()], Vec::new());
    for primitive in root.meshes.iter().flat_map(|mesh| &mesh.primitives) {
        let missing = primitive.attributes.values().find(|accessor| accessor.value() >= root.accessors.len());
        ensure!(missing.is_none(), "a mesh uses an accessor that does not exist");
    }
    let document = Document::from_json(root)?;
    for primitive in document.meshes().flat_map(|mesh| mesh.primitives()) {
        use DataType::{F32, I8, I16, U8, U16, U32};
        check(primitive.get(&Semantic::Positions), "positions", Dimensions::Vec3, &[F32, I8, U8, I16, U16])?;
        check(primitive.indices(), "indices", Dimensions::Scalar, &[U8, U16, U32])?;
    }
    Ok((document, blob))
}

fn split(bytes: &[u8]) -> Result<(Root, Option<Vec<u8>>)> {
    let glb = bytes.starts_with(b"glTF").then(|| Glb::from_slice(bytes)).transpose()?;
    let mut json: Value = deserialize::from_slice(glb.as_ref().map_or(bytes, |glb| &glb.json))?;
    let fields = json.as_object_mut().context("it is not a JSON object")?;
    // The crate insists on a node for each animation, and on a list of nodes for each scene. The format does not.
    fields.remove("animations");
    let scenes = fields.get_mut("scenes").and_then(Value::as_array_mut).into_iter().flatten();
    for scene in scenes.filter_map(Value::as_object_mut) {
        scene.entry("nodes").or_insert(Value::Array(Vec::new()));
    }
    Ok((deserialize::from_value(json)?, glb.and_then(|glb| glb.bin).map(Vec::from)))
}

fn check(accessor: Option<Accessor>, what: &str, shape: Dimensions, types: &[DataType]) -> Result<()> {
    let Some(accessor) = accessor else { return Ok(()) };
    let index = accessor.index();
    let is_right_type = accessor.dimensions() == shape && types.contains(&accessor.data_type());
    ensure!(is_right_type, "accessor {index} has the wrong type for {what}");
    ensure!(accessor.count() > 0 && accessor.sparse().is_none_or(|part| part.count() > 0), "accessor {index} is empty");
    let stride = accessor.view().and_then(|view| view.stride());
    ensure!(stride.is_none_or(|stride| stride >= accessor.size()), "accessor {index} has too short a stride");
    Ok(())
}
