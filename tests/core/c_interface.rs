//! The header, and C programs built against it.

use std::ffi::CStr;
use std::path::Path;
use std::process::Command;

use nearface::conformance::Faults;
use nearface::{Error, LineKind, Notes, SideLock, Verdict, ffi};

const HEADER: &str = include_str!("../../include/nearface.h");
const STRICT: [&str; 5] = ["-Wall", "-Wextra", "-Wpedantic", "-Wpadded", "-Werror"];

fn run(command: &mut Command) {
    let output = command.current_dir(env!("CARGO_MANIFEST_DIR")).output();
    let output = output.unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
    let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert!(output.status.success(), "{command:?}: {}\n{said}", output.status);
}

fn build_and_run(source: &str, library: &str) {
    // Cargo leaves the libraries beside the test program.
    let folder = std::env::current_exe().unwrap().with_file_name("");
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(Path::new(source).file_stem().unwrap());
    run(Command::new("cc")
        .args(["-std=c99", "-Iinclude", source, "-o"])
        .args([&program, &folder.join(library)])
        .args(["-lm", "-lpthread", "-ldl"])
        .args(STRICT));
    run(&mut Command::new(program));
}

fn shared_library() -> String {
    format!("libnearface.{}", std::env::consts::DLL_EXTENSION)
}

/// The header's constants with this prefix, by the rest of their names.
fn constants(prefix: &str) -> Vec<(&'static str, i32)> {
    let lines = HEADER.lines().filter_map(|line| line.strip_prefix("#define ")?.strip_prefix(prefix)?.split_once(' '));
    lines.map(|(name, value)| (name, value.parse().unwrap())).collect()
}

#[test]
fn generated_files_are_up_to_date() {
    let generator = ["--package", "nearface-generate", "--profile", "generate"];
    run(Command::new(env!("CARGO")).args(["run", "--quiet"]).args(generator).args(["--", "--check"]));
}

#[test]
fn the_header_is_valid_c_plus_plus_11() {
    run(Command::new("cc").args(["-xc++", "-std=c++11", "-fsyntax-only", "include/nearface.h"]).args(STRICT));
}

#[test]
fn the_example_runs_with_the_static_library() {
    build_and_run("examples/minimal.c", "libnearface.a");
}

macro_rules! c_programs {
    ($($(#[$condition:meta])* $test:ident: $source:literal,)*) => {$(
        #[test]
        $(#[$condition])*
        fn $test() {
            build_and_run($source, &shared_library());
        }
    )*};
}

c_programs! {
    the_boundary_keeps_its_rules: "tests/c/boundary.c",
    settings_take_presets_and_are_refused_by_name: "tests/c/settings.c",
    a_camera_turns_swaps_shakes_and_fades: "tests/c/freedoms.c",
    structs_of_the_first_releases_sizes_work: "tests/c/old_sizes.c",
    worlds_are_built_or_refused: "tests/c/world.c",
    adapters_can_borrow_casts: "tests/c/contact.c",
    the_worlds_example_meets_its_door_its_lift_and_its_ground: "examples/world.c",
    #[cfg(target_os = "linux")]
    a_world_that_does_not_fit_in_memory_is_refused: "tests/c/memory_limit.c",
    a_program_written_against_the_first_release_runs: "tests/c/frozen/release_1_0.c",
}

#[test]
fn the_version_is_the_crates() {
    let version = ffi::nf_version();
    let dotted = format!("{}.{}.{}", version / 1_000_000, version / 1000 % 1000, version % 1000);
    assert_eq!(dotted, env!("CARGO_PKG_VERSION"));
}

#[test]
fn exactly_the_headers_statuses_have_messages() {
    let message = |status| unsafe { CStr::from_ptr(ffi::nf_status_message(status)) }.to_str().unwrap();
    let known: Vec<_> = (1..1000).filter(|status| message(*status) != message(-1)).collect();
    let mut declared: Vec<_> = constants("NF_ERROR_").iter().map(|constant| constant.1).collect();
    declared.sort_unstable();
    assert_eq!(known, declared);
    assert_eq!(message(ffi::NF_ERROR_FIELD_OF_VIEW), Error::FieldOfView.to_string());
}

#[test]
fn flags_have_the_same_bits_in_c_and_rust() {
    macro_rules! flags {
        ($set:ident: $($name:ident)*) => { [$((stringify!($name), $set::$name.bits() as i32)),*] };
    }
    let notes = flags!(Notes: BLOCKED SHOULDER_BLOCKED TIGHT_START SMALLER_NEAR STEPPED_ASIDE BELOW_MINIMUM
        HELD_AT_MINIMUM OCCLUDED QUERY_FAILED OUT_OF_QUERIES START_MOVED TURNED AT_SURFACE);
    let faults = flags!(Faults: FAILED MISSED FALSE_HIT FRACTION EXTENTS ROTATION CONTACT_POINT START_OVERLAP
        NOT_NEAREST DISTANCE ROUNDED ONE_SIDED);
    assert_eq!(constants("NF_NOTE_"), notes);
    assert_eq!(constants("NF_FAULT_"), faults);
}

#[test]
fn enumerations_have_the_same_values_in_c_and_rust() {
    let values = |prefix| constants(prefix).iter().map(|constant| constant.1).collect::<Vec<_>>();
    let locks = [SideLock::None, SideLock::InUse, SideLock::Own, SideLock::Other];
    assert_eq!(values("NF_SIDE_LOCK_"), locks.map(|lock| lock as i32));
    let verdicts = [Verdict::NoClearPlace, Verdict::Clear, Verdict::Approximate];
    assert_eq!([ffi::NF_NO_CLEAR_PLACE, ffi::NF_CLEAR, ffi::NF_APPROXIMATE], verdicts.map(|verdict| verdict as u32));
    use LineKind::*;
    let kinds = [Boom, Face, Limit, QueryMiss, QueryHit, QueryFailed, Choice];
    assert_eq!(values("NF_LINE_"), kinds.map(|kind| kind as i32));
}
