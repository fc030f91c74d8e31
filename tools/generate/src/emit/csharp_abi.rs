//! The C interface's structs and enumerations, as the Unity package's C# layer declares them.

use std::fmt::Write;

use anyhow::{Context, Result, bail};
use cbindgen::ir::{Constant, Documentation, Field, IntKind, ItemContainer, PrimitiveType, Struct, Type};
use heck::{ToLowerCamelCase, ToUpperCamelCase};

use super::wasm::value_of;
use crate::table::{Kind, Table};
use crate::text::{NOTICE, comment};

/// The structs that C# uses: the name in C, the name in C#, and who may see it.
const STRUCTS: &[(&str, &str, &str)] = &[
    ("nf_vec3", "Vec3", "public"),
    ("nf_quat", "Quat", "public"),
    ("nf_ray", "RayCast", "public"),
    ("nf_box", "OrientedBox", "public"),
    ("nf_box_cast", "BoxCast", "public"),
    ("nf_hit", "Hit", "public"),
    ("nf_physics", "NativePhysics", "internal"),
    ("nf_lens", "Lens", "public"),
    ("nf_settings", "Settings", "public"),
    ("nf_request", "Request", "public"),
    ("nf_occluder", "Occluder", "public"),
    ("nf_result", "Result", "public"),
    ("nf_line", "DebugLine", "public"),
];

/// The types whose constants make an enumeration, and the prefix that their names lose.
const ENUMS: &[(&str, &str)] = &[
    ("nf_answer", "NF_"),
    ("nf_method", "NF_METHOD_"),
    ("nf_below_minimum", "NF_BELOW_MINIMUM_"),
    ("nf_preset", "NF_PRESET_"),
    ("nf_side_lock", "NF_SIDE_LOCK_"),
    ("nf_verdict", "NF_"),
    ("nf_line_kind", "NF_LINE_"),
];

/// Sets of flags, which have no type in C: the field that holds one, its name in C#, its prefix and its description.
const FLAGS: &[(&str, &str, &str, &str)] = &[
    ("notes", "Notes", "NF_NOTE_", "What was met and what was adapted."),
    ("flags", "PhysicsGuarantees", "NF_PHYSICS_", "What may go unchecked, to save queries."),
];

/// Switches outside the settings. Each becomes a `bool` whose name starts with `Is`.
const STATES: &[&str] = &["orthographic", "left_handed", "swapped"];

/// Fields that only the library writes, and only the struct's own methods read.
const PRIVATE: &[&str] = &["units_per_metre", "occluder_count"];

pub fn emit(table: &Table) -> Result<String> {
    let cbindgen::Bindings { constants, items, .. } = super::header::declarations()?;
    let mut types = Vec::new();
    for item in &items {
        match item {
            ItemContainer::Typedef(alias) => {
                let Some((of, prefix)) = ENUMS.iter().find(|(name, _)| *name == alias.export_name) else { continue };
                let is_member = |constant: &&Constant| matches!(&constant.ty, Type::Path(path) if path.name() == *of);
                let head = format!("{}    public enum {}", summary(1, &text_of(&alias.documentation)), enum_name(of));
                types.push(block(&head, &members(constants.iter().filter(is_member), prefix)?));
            }
            ItemContainer::Struct(declared) => types.extend(structure(declared, table, &constants)?),
            _ => {}
        }
    }
    for (_, name, prefix, about) in FLAGS {
        let mut members = members(constants.iter(), prefix)?;
        members.insert(0, "        None = 0,\n".into());
        types.push(block(&format!("{}    [Flags]\n    public enum {name}", summary(1, about)), &members));
    }
    let limit = |constant: &Constant| -> Result<String> {
        Ok(format!("        public const int {} = {};\n", name_of(constant, "NF_"), value_of(constant)?))
    };
    let limits = constants.iter().filter(|constant| constant.export_name.starts_with("NF_MAX_")).map(limit);
    types.push(block("    internal static class Limits", &limits.collect::<Result<Vec<_>>>()?));
    let usings = "using System;\nusing System.Runtime.InteropServices;";
    Ok(format!("// {NOTICE}\n\n{usings}\n\nnamespace Nearface.Core\n{{\n{}}}\n", types.join("\n")))
}

fn block(head: &str, members: &[String]) -> String {
    format!("{head}\n    {{\n{}    }}\n", members.join("\n"))
}

fn text_of(documentation: &Documentation) -> String {
    documentation.doc_comment.iter().flat_map(|line| line.split_whitespace()).collect::<Vec<_>>().join(" ")
}

fn summary(depth: usize, text: &str) -> String {
    if text.is_empty() {
        return String::new();
    }
    comment(&format!("{}/// ", "    ".repeat(depth)), &format!("<summary>{text}</summary>"), 120)
}

fn enum_name(in_c: &str) -> String {
    in_c.trim_start_matches("nf_").to_upper_camel_case()
}

fn name_of(constant: &Constant, prefix: &str) -> String {
    constant.export_name.trim_start_matches(prefix).to_upper_camel_case()
}

fn members<'a>(constants: impl Iterator<Item = &'a Constant>, prefix: &str) -> Result<Vec<String>> {
    let member = |constant: &Constant| {
        let about = summary(2, &text_of(&constant.documentation));
        Ok(format!("{about}        {} = {},\n", name_of(constant, prefix), value_of(constant)?))
    };
    constants.filter(|constant| constant.export_name.starts_with(prefix)).map(member).collect()
}

fn structure(declared: &Struct, table: &Table, constants: &[Constant]) -> Result<Option<String>> {
    let Some((_, name, access)) = STRUCTS.iter().find(|(name, ..)| *name == declared.export_name) else {
        return Ok(None);
    };
    let about = summary(1, &text_of(&declared.documentation));
    let head = format!("{about}    [StructLayout(LayoutKind.Sequential)]\n    {access} partial struct {name}");
    let fields = declared.fields.iter().map(|declared| field(declared, table, constants));
    Ok(Some(block(&head, &fields.collect::<Result<Vec<_>>>().context(*name)?)))
}

fn field(field: &Field, table: &Table, constants: &[Constant]) -> Result<String> {
    let (in_c, about) = (field.name.as_str(), summary(2, &text_of(&field.documentation)));
    let (name, stored) = (in_c.to_upper_camel_case(), in_c.to_lower_camel_case());
    let is_state = STATES.contains(&in_c);
    let mut out = String::new();
    if in_c.starts_with("reserved") {
        writeln!(out, "        private readonly {} {in_c};", type_of(&field.ty)?)?;
    } else if is_state || table.settings.iter().any(|setting| setting.name == in_c && setting.kind == Kind::Switch) {
        let verb = if is_state { "Is" } else { "" };
        writeln!(out, "        private uint {stored};\n\n{about}        public bool {verb}{name}\n        {{")?;
        writeln!(out, "            readonly get => {stored} != 0;")?;
        writeln!(out, "            set => {stored} = Convert.ToUInt32(value);\n        }}")?;
    } else if let Type::Array(element, length) = &field.ty {
        // C# 9 has no inline arrays of structs.
        let length = constants.iter().find(|constant| constant.export_name == length.as_str()).context("no length")?;
        let slots: Vec<_> = (0..value_of(length)?).map(|index| format!("at{index}")).collect();
        writeln!(out, "        private readonly {name}Array {stored};\n")?;
        writeln!(out, "        [StructLayout(LayoutKind.Sequential)]\n        internal readonly struct {name}Array")?;
        let slots = format!("private readonly {} {};", type_of(element)?, slots.join(", "));
        writeln!(out, "        {{\n            {slots}\n        }}")?;
    } else if in_c == "size" {
        writeln!(out, "        internal {} {name};", type_of(&field.ty)?)?;
    } else if PRIVATE.contains(&in_c) {
        writeln!(out, "        private readonly {} {stored};", type_of(&field.ty)?)?;
    } else if let Some((_, flags, ..)) = FLAGS.iter().find(|(holder, ..)| *holder == in_c) {
        writeln!(out, "{about}        public {flags} {name};")?;
    } else {
        writeln!(out, "{about}        public {} {name};", type_of(&field.ty)?)?;
    }
    Ok(out)
}

fn type_of(of: &Type) -> Result<String> {
    Ok(match of {
        Type::Primitive(PrimitiveType::Double) => "double".into(),
        Type::Primitive(PrimitiveType::Integer { kind: IntKind::B32, signed: false, .. }) => "uint".into(),
        Type::Primitive(PrimitiveType::Integer { kind: IntKind::B64, signed: false, .. }) => "ulong".into(),
        Type::Ptr { .. } | Type::FuncPtr { .. } => "IntPtr".into(),
        Type::Path(path) if path.name().ends_with("_fn") => "IntPtr".into(),
        Type::Path(path) if ENUMS.iter().any(|(name, _)| *name == path.name()) => enum_name(path.name()),
        Type::Path(path) => match STRUCTS.iter().find(|(name, ..)| *name == path.name()) {
            Some((_, name, _)) => (*name).into(),
            None => bail!("add {} to STRUCTS or ENUMS", path.name()),
        },
        other => bail!("no C# type for {other:?}"),
    })
}
