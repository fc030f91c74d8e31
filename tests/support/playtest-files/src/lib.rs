//! Reads users' levels and camera requests. It does not depend on nearface, so that it builds only once.

mod level;
pub mod shots;

pub use level::Level;

/// A text file's contents. It is UTF-8 unless it has another byte order mark.
fn read_text(path: &std::path::Path) -> anyhow::Result<String> {
    Ok(encoding_rs::UTF_8.decode(&std::fs::read(path)?).0.into_owned())
}
