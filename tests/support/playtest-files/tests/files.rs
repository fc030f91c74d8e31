use std::fs;
use std::path::{Path, PathBuf};

use glam::DVec3;
use playtest_files::Level;
use playtest_files::shots::{self, Shot};

/// Each test has a folder of its own.
fn save(name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(std::thread::current().name().unwrap());
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join(name), bytes).unwrap();
    folder.join(name)
}

fn level(name: &str, bytes: impl AsRef<[u8]>) -> Result<Vec<[DVec3; 3]>, String> {
    Level::read(&save(name, bytes)).map(|level| level.corners().collect()).map_err(|error| format!("{error:#}"))
}

fn requests(bytes: impl AsRef<[u8]>) -> Result<Vec<Shot>, String> {
    shots::read(&save("shots.csv", bytes)).map_err(|error| format!("{error:#}"))
}

fn utf_16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[track_caller]
fn assert_refused<T: std::fmt::Debug>(result: Result<T, String>, cause: &str) {
    let message = result.unwrap_err();
    assert!(message.contains(cause), "{message}");
}

const OBJ: &str = "v 0 0 0\nv 0 0 9\nv 9 0 9\nv 9 0 0\nv 0 3 0\nf 1 2 3\nf 1 3 4\nf 1 4 5\n";

#[test]
fn exported_objs_read_as_plain_ones() {
    let exported = "# Blender 4.2\r\nmtllib missing.mtl\r\no Floor\r\nv 0 0 0\r\nv 0 0 9\r\nv 9 0 9\r\nv 9 0 0\r\n\
        vt 0 0\r\nvn 0 1 0\r\nusemtl Stone\r\ns off\r\nf 1/1/1 2/1/1 3/1/1 4/1/1\r\n\
        o Wall\r\nv 0 3 0\r\nl 1 2\r\nf 1//1 4//1 -1//1\r\n";
    let plain = level("plain.obj", OBJ).unwrap();
    assert_eq!(plain.len(), 3);
    for bytes in [
        exported.into(),
        [b"o B\xfchne\n", OBJ.as_bytes()].concat(),
        format!("\u{feff}{OBJ}").into(),
        utf_16(OBJ),
        OBJ.replace('\n', " # 1 2\n").into(),
        OBJ.replace("f 1 ", "f 1 \\\n  ").into(),
        OBJ.replace("f ", "usemtl\nf ").into(),
        OBJ.replace("v 0 3 0", "v 0 3 0 0.5 0.5 0.5").into(),
        OBJ.trim_end().into(),
        OBJ.replace("f 1 3 4", "f 1/1 3/2 4/3").into(),
        OBJ.replace("f 1 3 4", "f 1//7 3//7 4//7").into(),
        OBJ.replace("f 1 3 4", "vt 0 0\nvn 0 1 0\nf 1/2/-5 3/3/2 4/40/2").into(),
    ] {
        assert_eq!(level("exported.obj", &bytes), Ok(plain.clone()), "{}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn a_concave_face_keeps_its_opening_from_any_first_corner() {
    let arch = "v 0 0 0\nv 1 0 0\nv 1 2 0\nv 3 2 0\nv 3 0 0\nv 4 0 0\nv 4 3 0\nv 0 3 0\n";
    let dart = "v 0 0 0\nv 2 1 0\nv 4 0 0\nv 2 4 0\n";
    for (vertices, count, area) in [(arch, 8, 8.0), (dart, 4, 6.0)] {
        for first in 0..count {
            let face: String = (first..first + count).map(|corner| format!(" {}", corner % count + 1)).collect();
            let triangles = level("concave.obj", format!("{vertices}f{face}\n")).unwrap();
            let areas = Vec::from_iter(triangles.iter().map(|&[a, b, c]| (b - a).cross(c - a).z / 2.0));
            assert!(areas.iter().all(|&area| area >= 0.0) && areas.iter().sum::<f64>() == area, "{areas:?}");
        }
    }
}

#[test]
fn a_bad_obj_names_its_line_and_cause() {
    for (from, to, cause) in [
        (OBJ, "", "no faces"),
        (OBJ, "dt,x\n1,2\n", "no faces"),
        ("f 1 3 4", "f 1 3 6", "line 7, `f 1 3 6`: a face's vertex is out of bounds"),
        ("f 1 3 4", "f 0 3 4", "line 7, `f 0 3 4`: a face's vertex is out of bounds"),
        ("f 1 3 4", "f 1 3 -9", "line 7, `f 1 3 -9`: a face's vertex is out of bounds"),
        (OBJ, "v 0 0 0\nf 2 3 4\nv 1 0\n", "line 2, `f 2 3 4`: a face's vertex is out of bounds"),
        ("f 1 3 4", "f 1/1 3/1 6/1", "line 7, `f 1/1 3/1 6/1`: a face's vertex is out of bounds"),
        ("f 1 3 4", "f 1 3 x", "line 7"),
        ("v 9 0 9", "v 9 \\\n0 9\nv 9,5 0 9", "line 5, `v 9,5 0 9`: a value"),
        ("v 9 0 9", "v 9 0", "line 3"),
        ("v 0 3 0", "v 0 nan 0", "not finite"),
    ] {
        assert_refused(level("bad.obj", OBJ.replace(from, to)), cause);
    }
}

/// One triangle at (0, 0, 0), (0, 0, 1) and (1, 0, 0), in a node that doubles it, inside one that lifts it by 5.
fn gltf(buffer: &str) -> String {
    format!(
        r#"{{"asset": {{"version": "2.0"}}, "scenes": [{{"nodes": [0]}}],
        "nodes": [{{"translation": [0, 5, 0], "children": [1]}}, {{"scale": [2, 2, 2], "mesh": 0}}, {{"mesh": 0}}],
        "meshes": [{{"primitives": [{{"attributes": {{"POSITION": 0}}}}]}}],
        "accessors": [{{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3",
            "min": [0, 0, 0], "max": [1, 0, 1]}}],
        "bufferViews": [{{"buffer": 0, "byteLength": 36}}], "buffers": [{{{buffer} "byteLength": 36}}]}}"#
    )
}

fn positions() -> Vec<u8> {
    [0_f32, 0.0, 0.0, 0.0, 0.0, 1.0, 1.0, 0.0, 0.0].into_iter().flat_map(f32::to_le_bytes).collect()
}

fn glb() -> Vec<u8> {
    let header = gltf::binary::Header { magic: *b"glTF", version: 2, length: 0 };
    gltf::Glb { header, json: gltf("").into_bytes().into(), bin: Some(positions().into()) }.to_vec().unwrap()
}

const EMBEDDED: &str =
    r#""uri": "data:application/octet-stream;base64,AAAAAAAAAAAAAAAAAAAAAAAAAAAAAIA/AACAPwAAAAAAAAAA","#;

#[test]
fn each_form_of_gltf_puts_meshes_where_their_nodes_are() {
    let expected = level("same.obj", "v 0 5 0\nv 0 5 2\nv 2 5 0\nf 1 2 3\n");
    save("my level.bin", positions());
    assert_eq!(level("external.gltf", gltf(r#""uri": "my%20level.bin","#)), expected);
    assert_eq!(level("embedded.gltf", gltf(EMBEDDED)), expected);
    assert_eq!(level("LEVEL.GLB", glb()), expected);
    let unlit = gltf(EMBEDDED).replacen('{', r#"{"extensionsRequired": ["KHR_materials_unlit"],"#, 1);
    assert_eq!(level("unlit.gltf", unlit), expected);
    let spare_scene = gltf(EMBEDDED).replace(r#"{"nodes": [0]}"#, r#"{"nodes": [0]}, {"name": "Empty"}"#);
    assert_eq!(level("spare.gltf", spare_scene), expected);
    let flicker = r#"{"animations": [{"channels": [{"sampler": 0, "target": {"path": "pointer"}}], "samplers": []}],"#;
    assert_eq!(level("animated.gltf", gltf(EMBEDDED).replacen('{', flicker, 1)), expected);
    let [a, b, c] = level("mirrored.gltf", gltf(EMBEDDED).replace("[2, 2, 2]", "[-2, 2, 2]")).unwrap()[0];
    assert!(a.min(b).min(c).x == -2.0 && (b - a).cross(c - a).y > 0.0);
}

#[test]
fn quantised_positions_read_as_plain_ones() {
    let required = r#"{"extensionsUsed": ["KHR_mesh_quantization"], "extensionsRequired": ["KHR_mesh_quantization"],"#;
    for (kind, size, stored, is_normalised, meant) in [
        (5120, 1, -100, false, -100.0),
        (5120, 1, -128, true, -1.0),
        (5121, 1, 200, false, 200.0),
        (5121, 1, 51, true, 0.2),
        (5122, 2, -30_000, false, -30_000.0),
        (5122, 2, 32_767, true, 1.0),
        (5123, 2, 60_000, false, 60_000.0),
        (5123, 2, 13_107, true, 0.2),
    ] {
        // Each vertex is padded to four numbers, as gltfpack writes them.
        let numbers: [i32; 12] = [0, 0, 0, 9, 0, 0, stored, 9, stored, 0, 0, 9];
        let mut bytes = Vec::from_iter(numbers.iter().flat_map(|number| number.to_le_bytes().into_iter().take(size)));
        bytes.resize(36, 0);
        save("packed.bin", bytes);
        let packed = gltf(r#""uri": "packed.bin","#)
            .replacen('{', required, 1)
            .replace("5126", &format!(r#"{kind}, "normalized": {is_normalised}"#))
            .replace(r#""buffer": 0"#, &format!(r#""buffer": 0, "byteStride": {}"#, 4 * size));
        let plain = format!("v 0 5 0\nv 0 5 {side}\nv {side} 5 0\nf 1 2 3\n", side = 2.0 * meant);
        assert_eq!(level("packed.gltf", packed), level("plain.obj", plain), "{kind}, {stored}");
    }
}

#[test]
fn a_bad_gltf_names_its_cause() {
    save("short.bin", &positions()[..20]);
    let draco = r#"{"extensionsRequired": ["KHR_draco_mesh_compression"],"#;
    for (text, cause) in [
        (gltf(r#""uri": "absent.bin","#), "absent.bin"),
        (gltf(r#""uri": "short.bin","#), "cut short"),
        (gltf(EMBEDDED).replacen('{', draco, 1), "KHR_draco_mesh_compression"),
        (gltf(EMBEDDED).replace(r#""children": [1]"#, r#""children": [0]"#), "twice"),
        (gltf(EMBEDDED).replace(r#""count": 3"#, r#""count": 30"#), "not in its buffer"),
        (gltf(EMBEDDED).replace(r#""mesh": 0"#, r#""mesh": 7"#), "nodes[1].mesh"),
        (gltf(EMBEDDED).replace(r#""count": 3"#, r#""count": 0"#), "accessor 0 is empty"),
        (gltf(EMBEDDED).replace("VEC3", "VEC2"), "wrong type for positions"),
        (gltf(EMBEDDED).replace(r#""attributes""#, r#""indices": 0, "attributes""#), "wrong type for indices"),
        (gltf(EMBEDDED).replace(r#""buffer": 0"#, r#""buffer": 0, "byteStride": 4"#), "stride"),
        (gltf(EMBEDDED).replace(r#""POSITION": 0"#, r#""POSITION": 9"#), "accessor that does not exist"),
        (OBJ.into(), "line 1"),
    ] {
        assert_refused(level("bad.gltf", text), cause);
    }
    assert_refused(level("cut.glb", &glb()[..100]), "not a whole glTF");
}

const CSV: &str = "dt,target_x,target_y,target_z,forward_x,forward_y,forward_z,distance,near,fov_y_deg,aspect,shoulder\n\
    0,1,2,3,4,5,6,7,0.3,60,2,0.5\n0.25,1,2,3,4,5,6,7,0.3,60,2,-0.5\n";

#[test]
fn spreadsheets_read_as_plain_files() {
    let plain = requests(CSV).unwrap();
    let (target, forward) = (DVec3::new(1.0, 2.0, 3.0), DVec3::new(4.0, 5.0, 6.0));
    let last =
        Shot { dt: 0.25, target, forward, distance: 7.0, near: 0.3, fov_y_degrees: 60.0, aspect: 2.0, shoulder: -0.5 };
    assert_eq!(plain[1..], [last]);
    let backward: String = CSV.lines().map(|line| Vec::from_iter(line.rsplit(',')).join(",") + "\n").collect();
    for bytes in [
        CSV.replace(',', ";").into(),
        CSV.to_uppercase().into(),
        CSV.replace('\n', "\n  \n").into(),
        CSV.replace(',', " , ").into(),
        format!("\u{feff}{CSV},,,,,,,,,,,\n\n").replace('\n', "\r\n").into(),
        utf_16(&CSV.replace(',', "\t")),
        backward.into(),
    ] {
        assert_eq!(requests(&bytes), Ok(plain.clone()), "{}", String::from_utf8_lossy(&bytes));
    }
    let centred: String = CSV.lines().map(|line| format!("{}\n", line.rsplit_once(',').unwrap().0)).collect();
    assert_eq!(requests(centred).unwrap()[1], Shot { shoulder: 0.0, ..last });
}

#[test]
fn a_bad_csv_names_its_line_and_cause() {
    for (text, cause) in [
        (CSV.replace(',', ";").replace("0.25", "0,25"), "line 3: dt is `0,25`"),
        (CSV.replace("-0.5", "inf"), "line 3: shoulder is `inf`"),
        (CSV.replace("-0.5", "x").replace('\n', "\r\n\r\n"), "line 5: shoulder is `x`"),
        (CSV.replace(",-0.5", ""), "line 3 has 11 cells, but the header has 12"),
        (CSV.replace("4,5,6", "0,0,0"), "line 2: forward is zero"),
        (CSV.replace("near", "dt"), "two columns named dt"),
        (format!("My play\n{CSV}"), "no column named dt: its first line must name the columns, but is `My play`"),
        (CSV.lines().take(1).collect(), "no shots"),
    ] {
        assert_refused(requests(text), cause);
    }
}
