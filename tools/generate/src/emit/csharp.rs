//! The Unity package's settings, as the inspector shows them.

use std::fmt::Write;

use anyhow::Result;
use heck::ToUpperCamelCase;

use crate::table::{Kind, Member, Setting, Table, Unit, Value};
use crate::text::NOTICE;

/// The least that the inspector offers for a setting that must be above 0.
const LEAST_POSITIVE: f64 = 0.0001;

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
        Some(Unit::TurnRate) => " In degrees a second.",
        Some(Unit::Seconds | Unit::Degrees | Unit::Factor) | None => "",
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
