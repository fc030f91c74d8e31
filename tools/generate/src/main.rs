//! Writes the files that follow from `settings.toml` and `src/ffi`. Run it as `tools/refresh-generated`.

mod emit;
mod table;
mod text;

use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};

use table::Table;

type Emitter = fn(&Table) -> Result<String>;

/// How much of a file an emitter writes.
enum Part {
    Whole,
    /// The lines between one that holds `BEGIN GENERATED` and one that holds `END GENERATED`.
    Marked,
}

/// The header is made from the sources, so it comes after them.
const OUTPUTS: &[(&str, Part, Emitter)] = &[
    ("src/settings/generated.rs", Part::Whole, emit::rust::emit),
    ("src/error/refusal.rs", Part::Whole, emit::rust::status_messages),
    ("src/ffi/settings_layout.rs", Part::Whole, emit::c::emit),
    ("include/nearface.h", Part::Whole, emit::header::emit),
    ("bindings/unity/Runtime/Core/Abi.cs", Part::Whole, emit::csharp_abi::emit),
    ("bindings/unity/Runtime/Components/NearfaceSettingsFields.cs", Part::Whole, emit::csharp::inspector),
    ("bindings/web/src/generated/abi.ts", Part::Whole, emit::wasm::emit),
    ("bindings/web/src/generated/settings.ts", Part::Whole, emit::typescript::emit),
    ("bindings/godot/src/arm/mod.rs", Part::Marked, emit::godot::properties),
    ("bindings/godot/src/arm/accessors.rs", Part::Whole, emit::godot::accessors),
    ("docs/settings.md", Part::Marked, emit::manual::emit),
];

fn main() -> Result<()> {
    let check_only = match env::args().skip(1).collect::<Vec<_>>().as_slice() {
        [] => false,
        [flag] if flag == "--check" => true,
        _ => bail!("usage: tools/refresh-generated [--check]"),
    };
    let table = fs::read_to_string("settings.toml").context("run this in the repository's root")?;
    let table = Table::parse(&table).context("settings.toml")?;
    let mut stale = Vec::new();
    for (path, part, emit) in OUTPUTS {
        let old = fs::read_to_string(path).unwrap_or_default();
        let new = emit(&table).and_then(|text| part.merge(&old, text)).context(*path)?;
        // By lines, since a checkout on Windows may have other line ends.
        if old.lines().eq(new.lines()) {
            continue;
        }
        if check_only {
            stale.push(*path);
        } else {
            fs::write(path, new).context(*path)?;
            println!("wrote {path}");
        }
    }
    ensure!(stale.is_empty(), "out of date: {}. Run tools/refresh-generated", stale.join(", "));
    Ok(())
}

impl Part {
    fn merge(&self, old: &str, generated: String) -> Result<String> {
        if matches!(self, Self::Whole) {
            return Ok(generated);
        }
        let lines: Vec<_> = old.split_inclusive('\n').collect();
        let find = |mark| lines.iter().position(|line| line.contains(mark)).with_context(|| format!("no {mark} line"));
        let (begin, end) = (find("BEGIN GENERATED")?, find("END GENERATED")?);
        ensure!(begin < end, "END GENERATED must come after BEGIN GENERATED");
        Ok(lines[..=begin].concat() + &generated + &lines[end..].concat())
    }
}
