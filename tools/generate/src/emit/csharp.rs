//! The Unity package's settings: the struct that mirrors `nf_settings`, and the class that the inspector shows.

use std::fmt::Write;

use anyhow::Result;
use heck::{ToLowerCamelCase, ToUpperCamelCase};

use crate::table::{Field, Kind, Member, Setting, Table, Unit, Value};
use crate::text::{NOTICE, comment};

/// The least that the inspector offers for a setting that must be above 0.
const LEAST_POSITIVE: f64 = 0.0001;

pub fn core(table: &Table) -> Result<String> {
    let mut out = format!("// {NOTICE}\n\nusing System;\nusing System.Runtime.InteropServices;\n\n");
    out += "namespace Nearface.Core\n{\n";
    for setting in table.settings.iter().filter(|setting| setting.kind == Kind::Choice) {
        enumeration(&mut out, &setting.name, &setting.description, &setting.members)?;
    }
    enumeration(&mut out, "preset", "A ready-made kind of camera.", &table.presets)?;
    out += "    [StructLayout(LayoutKind.Sequential)]\n    public partial struct Settings\n    {\n";
    let fields: Vec<_> = table.c_fields().into_iter().map(core_field).collect();
    Ok(out + &fields.join("\n") + "    }\n}\n")
}

pub fn inspector(table: &Table) -> Result<String> {
    let mut out = format!("// {NOTICE}\n\nusing Nearface.Core;\nusing UnityEngine;\n\n");
    out += "namespace Nearface\n{\n    public sealed partial class NearfaceSettings\n    {\n";
    let tooltip = "Choosing one sets the fields that presets govern. You can change them afterwards.".to_owned()
        + &described(&table.presets);
    writeln!(out, "        [SerializeField, Tooltip({tooltip:?})]\n        private Preset preset;")?;
    for group in &table.groups {
        write!(out, "\n        [Header({group:?})]")?;
        for setting in table.in_group(group) {
            out += &inspector_field(setting);
        }
    }
    out += "\n        private void Write(ref Settings core)\n        {\n";
    for setting in &table.settings {
        let cast = if setting.kind == Kind::Count { "(uint)" } else { "" };
        writeln!(out, "            core.{name} = {cast}{name};", name = setting.name.to_upper_camel_case())?;
    }
    out += "        }\n";
    reader(&mut out, "Read", table.settings.iter())?;
    reader(&mut out, "ReadWhatPresetsSet", table.governed())?;
    Ok(out + "    }\n}\n")
}

fn summary(indent: &str, text: &str) -> String {
    comment(&format!("{indent}/// "), &format!("<summary>{text}</summary>"), 120)
}

fn enumeration(out: &mut String, name: &str, about: &str, members: &[Member]) -> Result<()> {
    let member = |Member { name, value, description }: &Member| {
        format!("{}        {} = {value},\n", summary("        ", description), name.to_upper_camel_case())
    };
    let members = members.iter().map(member).collect::<Vec<_>>().join("\n");
    let name = name.to_upper_camel_case();
    Ok(writeln!(out, "{}    public enum {name}\n    {{\n{members}    }}\n", summary("    ", about))?)
}

fn core_field(field: Field) -> String {
    let setting = match field {
        Field::Size => return "        internal readonly uint Size;\n".into(),
        Field::UnitsPerMetre => return "        private readonly double unitsPerMetre;\n".into(),
        Field::Reserved(name) => return format!("        private readonly uint {name};\n"),
        Field::Setting(setting) => setting,
    };
    let (name, about) = (setting.name.to_upper_camel_case(), summary("        ", &setting.description));
    match setting.kind {
        Kind::Number => format!("{about}        public double {name};\n"),
        Kind::Count => format!("{about}        public uint {name};\n"),
        Kind::Choice => format!("{about}        public {name} {name};\n"),
        Kind::Switch => {
            let stored = setting.name.to_lower_camel_case();
            format!(
                "        private uint {stored};

{about}        public bool {name}
        {{
            readonly get => {stored} != 0;
            set => {stored} = Convert.ToUInt32(value);
        }}
"
            )
        }
    }
}

/// The initialiser is what gives a field its default in a prefab that was saved before the field existed.
fn inspector_field(setting: &Setting) -> String {
    let name = setting.name.to_upper_camel_case();
    let (stored, default) = match &setting.default {
        Value::Number(count) if setting.kind == Kind::Count => ("int", count.to_string()),
        Value::Number(number) => ("float", format!("{number}f")),
        Value::Switch(on) => ("bool", on.to_string()),
        Value::Choice(member) => (name.as_str(), format!("{name}.{}", member.to_upper_camel_case())),
    };
    let unit = match setting.unit {
        Some(Unit::Length) => " In metres.",
        Some(Unit::Speed) => " In metres a second.",
        Some(Unit::Seconds | Unit::Degrees) | None => "",
    };
    let tooltip = format!("{}{unit}{}", setting.description, described(&setting.members));
    format!("\n        [{}Tooltip({tooltip:?})]\n        public {stored} {name} = {default};\n", limits(setting))
}

/// Unity's slider also clamps what is typed, so only a setting that is useful up to its limit gets one.
fn limits(setting: &Setting) -> String {
    let least = if setting.positive { LEAST_POSITIVE } else { setting.min };
    match (setting.kind, setting.max, setting.usual_max) {
        (Kind::Switch | Kind::Choice, ..) => String::new(),
        (_, Some(max), None) => format!("Range({least}f, {max}f), "),
        _ => format!("Min({least}f), "),
    }
}

/// A line for each member, named as the inspector names it.
fn described(members: &[Member]) -> String {
    let line = |member: &Member| format!("\n{}: {}", heck::AsTitleCase(&member.name), member.description);
    members.iter().map(line).collect()
}

fn reader<'a>(out: &mut String, method: &str, settings: impl Iterator<Item = &'a Setting>) -> Result<()> {
    writeln!(out, "\n        private void {method}(in Settings core)\n        {{")?;
    for setting in settings {
        let cast = match setting.kind {
            Kind::Number => "(float)",
            Kind::Count => "(int)",
            Kind::Switch | Kind::Choice => "",
        };
        writeln!(out, "            {name} = {cast}core.{name};", name = setting.name.to_upper_camel_case())?;
    }
    Ok(writeln!(out, "        }}")?)
}
