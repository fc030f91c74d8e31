//! With the `header` feature, makes `nearface.h` from `src/ffi`. Without it, a build pays nothing for cbindgen.
//!
//! The header goes to Cargo's output folder, which a dependent's build script finds in `DEP_NEARFACE_INCLUDE`.
//! `tools/refresh-generated` copies it to `include`, and the tests compare the two.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "header")]
    write_header();
}

#[cfg(feature = "header")]
fn write_header() {
    println!("cargo::rerun-if-changed=cbindgen.toml");
    println!("cargo::rerun-if-changed=src/ffi");
    let folder = std::path::PathBuf::from(std::env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    let config = cbindgen::Config::from_file("cbindgen.toml").expect("cbindgen.toml should be valid");
    let builder = cbindgen::Builder::new().with_config(config).with_src("src/ffi/mod.rs");
    builder.generate().expect("src/ffi should parse").write_to_file(folder.join("nearface.h"));
    println!("cargo::metadata=include={}", folder.display());
}
