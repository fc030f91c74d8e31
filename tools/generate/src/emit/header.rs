//! The C header, which cbindgen makes from `src/ffi`.

use anyhow::{Error, Result};

use crate::table::Table;

/// In the order that the header reads best. Naming files keeps the core's own items out of it.
const SOURCES: &[&str] = &[
    "status",
    "physics",
    "lens",
    "settings_layout",
    "settings",
    "request",
    "result",
    "solve",
    "camera",
    "world",
    "conformance",
];

pub fn emit(_: &Table) -> Result<String> {
    let mut header = Vec::new();
    declarations()?.write(&mut header);
    Ok(String::from_utf8(header)?)
}

pub fn declarations() -> Result<cbindgen::Bindings> {
    let config = cbindgen::Config::from_file("tools/generate/cbindgen.toml").map_err(Error::msg)?;
    let builder = cbindgen::Builder::new().with_config(config);
    let builder = SOURCES.iter().fold(builder, |builder, name| builder.with_src(format!("src/ffi/{name}.rs")));
    Ok(builder.generate()?)
}
