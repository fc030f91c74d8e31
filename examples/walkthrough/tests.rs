use std::fs;
use std::path::PathBuf;

use crate::level::Level;
use crate::methods::Rival;
use crate::run;

fn scratch(name: &str) -> PathBuf {
    std::env::temp_dir().join(format!("nearface-{}-{name}", std::process::id()))
}

fn read(name: &str, bytes: &[u8]) -> Result<Vec<[[f32; 3]; 3]>, String> {
    let path = scratch(name);
    fs::write(&path, bytes).unwrap();
    let level = Level::read(&path).and_then(|level| level.world().map(|_| level));
    fs::remove_file(path).unwrap();
    let level = level.map_err(|error| format!("{error:#}"))?;
    Ok(level.triangles.iter().map(|corners| corners.map(|index| level.vertices[index as usize])).collect())
}

const PLAIN: &str = "v 0 0 0\nv 0 0 9\nv 9 0 9\nv 9 0 0\nv 0 3 0\nf 1 2 3\nf 1 3 4\nf 1 4 5\n";

#[test]
fn only_nearface_never_leaks_in_the_house() {
    let out = scratch("house.png");
    let scores = run(None, &out).unwrap();
    assert!(fs::read(&out).unwrap().starts_with(b"\x89PNG"));
    fs::remove_file(out).unwrap();
    let leaks = Rival::ALL.map(|rival| scores.leaks(rival) > 0);
    assert_eq!(leaks, [true, true, true, false, false]);
}

#[test]
fn exported_files_read_as_plain_ones() {
    let exported = "# Blender 4.2\r\nmtllib missing.mtl\r\no Floor\r\nv 0 0 0\r\nv 0 0 9\r\nv 9 0 9\r\nv 9 0 0\r\n\
        vt 0 0\r\nvn 0 1 0\r\nusemtl Stone\r\ns off\r\nf 1/1/1 2/1/1 3/1/1 4/1/1\r\n\
        o Wall\r\nv 0 3 0\r\nl 1 2\r\nf 1//1 4//1 -1//1\r\n";
    let latin_1_name = [b"o B\xfchne\n", PLAIN.as_bytes()].concat();
    let with_mark = format!("\u{feff}{PLAIN}");
    let utf_16: Vec<u8> = with_mark.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let plain = read("plain.obj", PLAIN.as_bytes()).unwrap();
    assert_eq!(plain.len(), 3);
    for bytes in [exported.as_bytes(), &latin_1_name, with_mark.as_bytes(), &utf_16] {
        assert_eq!(read("exported.obj", bytes).unwrap(), plain);
    }
}

#[test]
fn a_floor_of_either_winding_can_be_walked_and_a_wall_cannot() {
    let vertices = vec![[0.0, 0.0, 0.0], [0.0, 0.0, 9.0], [9.0, 0.0, 0.0], [0.0, 9.0, 0.0]];
    for (triangle, expected) in [([0, 1, 2], Some(1)), ([0, 2, 1], Some(1)), ([0, 1, 3], None)] {
        let level = Level { vertices: vertices.clone(), triangles: vec![triangle] };
        let starts = crate::walk::find_starts(&level, &level.world().unwrap(), 4);
        assert_eq!(starts.ok().map(|starts| starts.len()), expected);
    }
}

#[test]
fn bad_files_name_their_cause() {
    for (text, cause) in [
        ("", "no faces"),
        ("v 0 0 0\nf 1 2 3\n", "out of bounds"),
        ("v 0 nan 0\nv 1 0 0\nv 0 0 1\nf 1 2 3\n", "not finite"),
    ] {
        let message = read("bad.obj", text.as_bytes()).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
    let missing = format!("{:#}", run(Some(&scratch("absent.obj")), &scratch("absent.png")).err().unwrap());
    assert!(missing.contains("absent.obj") && missing.contains("os error"), "{missing}");
}
