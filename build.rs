//! Generates the C header into `OUT_DIR`. A test compares it with the committed one.

use std::env;
use std::error::Error;
use std::path::PathBuf;

/// In the order that the header reads best. Naming files keeps the core's own items out of it.
const SOURCES: [&str; 8] = ["status", "physics", "lens", "settings", "solve", "camera", "world", "conformance"];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=src/ffi");
    println!("cargo::rerun-if-changed=cbindgen.toml");
    let builder = cbindgen::Builder::new().with_config(cbindgen::Config::from_file("cbindgen.toml")?);
    let builder = SOURCES.iter().fold(builder, |builder, name| builder.with_src(format!("src/ffi/{name}.rs")));
    builder.generate()?.write_to_file(PathBuf::from(env::var("OUT_DIR")?).join("nearface.h"));
    Ok(())
}
