//! The C header, as the library's `build.rs` makes it.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use serde_json::{Deserializer, Value};

use crate::table::Table;

/// The same declarations as data, for the bindings that mirror them.
pub fn declarations() -> Result<cbindgen::Bindings> {
    let config = cbindgen::Config::from_file("cbindgen.toml").map_err(anyhow::Error::msg)?;
    Ok(cbindgen::Builder::new().with_config(config).with_src("src/ffi/mod.rs").generate()?)
}

pub fn emit(_: &Table) -> Result<String> {
    // The exit status is ignored: the build script runs even while a new setting keeps the library from compiling.
    let build = Command::new(env!("CARGO"))
        .args(["check", "--quiet", "--profile=generate", "--no-default-features", "--features=header"])
        .arg("--message-format=json")
        .output()?;
    let mut messages = Deserializer::from_slice(&build.stdout).into_iter::<Value>().flatten();
    let header = messages
        .find_map(|message| Some(Path::new(message["out_dir"].as_str()?).join("nearface.h")).filter(|at| at.exists()))
        .with_context(|| format!("build.rs made no header: {}", String::from_utf8_lossy(&build.stderr)))?;
    Ok(fs::read_to_string(header)?)
}
