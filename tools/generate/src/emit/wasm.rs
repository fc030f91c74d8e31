//! The C interface as 32-bit WebAssembly lays it out, for TypeScript: constants, field offsets and functions.

use std::collections::BTreeMap;
use std::fmt::Write;

use anyhow::{Context, Result, bail};
use cbindgen::ir::{Constant, IntKind, ItemContainer, Literal, PrimitiveType, Type};
use heck::ToLowerCamelCase;

use crate::table::Table;
use crate::text::{NOTICE, comment};

/// The constants that the package exports as an object: its name, its description and their prefix.
const PUBLIC_SETS: &[(&str, &str, &str)] = &[
    ("Note", "The flags in a placement's `notes`.", "NF_NOTE_"),
    ("LineKind", "What a debug line shows.", "NF_LINE_"),
];

#[derive(Clone, Copy)]
struct Layout {
    size: usize,
    align: usize,
}

pub fn emit(_: &Table) -> Result<String> {
    let cbindgen::Bindings { mut constants, items, functions, .. } = super::header::declarations()?;
    // The package and its module are always of one version, and a release need not touch this file.
    constants.retain(|constant| constant.export_name != "NF_VERSION");
    let mut out = format!("// {NOTICE}\n\n");
    for constant in &constants {
        writeln!(out, "export const {} = {};", constant.export_name, value_of(constant)?)?;
    }
    for (set, about, prefix) in PUBLIC_SETS {
        writeln!(out, "\n/** {about} */\nexport const {set} = {{")?;
        for constant in &constants {
            let Some(name) = constant.export_name.strip_prefix(prefix) else { continue };
            out += &documented(constant.documentation.doc_comment.concat().trim());
            writeln!(out, "  {}: {},", name.to_lower_camel_case(), constant.export_name)?;
        }
        out += "} as const;\n";
    }
    structs(&mut out, &items, &constants)?;
    out += "\nexport interface Functions {\n";
    for function in &functions {
        let parameters: Vec<_> = (function.args.iter())
            .filter_map(|arg| Some(format!("{}: {}", arg.name.as_ref()?, script_type(&arg.ty, &items))))
            .collect();
        writeln!(out, "  {}({}): number;", function.path.name(), parameters.join(", "))?;
    }
    Ok(out + "}\n")
}

/// JavaScript passes a 64-bit integer as a `bigint`, and all else as a `number`.
fn script_type(of: &Type, items: &[ItemContainer]) -> &'static str {
    let aliased = items.iter().find_map(|item| match (item, of) {
        (ItemContainer::Typedef(alias), Type::Path(path)) if alias.path == *path.path() => Some(&alias.aliased),
        _ => None,
    });
    match aliased.unwrap_or(of) {
        Type::Primitive(PrimitiveType::Integer { kind: IntKind::B64, .. }) => "bigint",
        _ => "number",
    }
}

/// A documentation comment for a member of a class or an object.
pub fn documented(text: &str) -> String {
    format!("  /**\n{}   */\n", comment("   * ", text, 120))
}

pub fn value_of(constant: &Constant) -> Result<usize> {
    match &constant.value {
        Literal::Expr(number) => Ok(number.parse()?),
        _ => bail!("{} must be a plain number", constant.export_name),
    }
}

fn structs(out: &mut String, items: &[ItemContainer], constants: &[Constant]) -> Result<()> {
    // cbindgen puts each type after those that it holds.
    let mut known = BTreeMap::new();
    let mut sizes = String::new();
    for item in items {
        match item {
            ItemContainer::Typedef(alias) => {
                known.insert(alias.export_name.as_str(), layout_of(&alias.aliased, &known, constants)?);
            }
            ItemContainer::Struct(declared) => {
                let name = declared.export_name.as_str();
                let mut whole = Layout { size: 0, align: 1 };
                writeln!(out, "\nexport const {name} = {{")?;
                for field in &declared.fields {
                    let Layout { size, align } = layout_of(&field.ty, &known, constants)?;
                    let offset = whole.size.next_multiple_of(align);
                    writeln!(out, "  {}: {offset},", field.name)?;
                    whole = Layout { size: offset + size, align: whole.align.max(align) };
                }
                *out += "} as const;\n";
                whole.size = whole.size.next_multiple_of(whole.align);
                writeln!(sizes, "  {name}: {},", whole.size)?;
                known.insert(name, whole);
            }
            _ => {}
        }
    }
    Ok(writeln!(out, "\nexport const SIZE_OF = {{\n{sizes}}} as const;")?)
}

fn layout_of(of: &Type, known: &BTreeMap<&str, Layout>, constants: &[Constant]) -> Result<Layout> {
    let scalar = |size| Layout { size, align: size };
    Ok(match of {
        Type::Ptr { .. } | Type::FuncPtr { .. } => scalar(4),
        Type::Primitive(PrimitiveType::Integer { kind: IntKind::B32 | IntKind::Size, .. }) => scalar(4),
        Type::Primitive(PrimitiveType::Integer { kind: IntKind::B64, .. } | PrimitiveType::Double) => scalar(8),
        Type::Path(path) => *known.get(path.export_name()).with_context(|| format!("no layout for {}", path.name()))?,
        Type::Array(element, length) => {
            let length = match constants.iter().find(|constant| constant.export_name == length.as_str()) {
                Some(constant) => value_of(constant)?,
                None => length.as_str().parse()?,
            };
            let element = layout_of(element, known, constants)?;
            Layout { size: element.size * length, ..element }
        }
        Type::Primitive(other) => bail!("no layout for {other:?}"),
    })
}
