//! The core's `Settings`, with its enumerations, defaults, presets and checks.

use std::fmt::Write;

use anyhow::Result;
use heck::{ToShoutySnakeCase, ToUpperCamelCase};

use crate::table::{Kind, Member, Setting, Table, Unit, Value};
use crate::text::{NOTICE, comment, list};

pub fn emit(table: &Table) -> Result<String> {
    let mut out = format!("//! {NOTICE}\n\nuse super::problem::Problem;\nuse crate::error::Error;\n");
    for setting in table.settings.iter().filter(|setting| setting.kind == Kind::Choice) {
        let default = setting.members.iter().find(|member| setting.default == Value::Choice(member.name.clone()));
        enumeration(&mut out, &type_of(setting), &setting.description, &setting.members, default, "UnknownValue")?;
    }
    let about = "A ready-made kind of camera. See [`Settings::apply_preset`].";
    enumeration(&mut out, "Preset", about, &table.presets, table.presets.first(), "UnknownPreset")?;
    preset_names(&mut out, table)?;
    structure(&mut out, table)?;
    out += "\nimpl Settings {\n";
    defaults(&mut out, table)?;
    at_scale(&mut out, table)?;
    presets(&mut out, table)?;
    checks(&mut out, table)?;
    out += "}\n";
    Ok(out)
}

pub fn type_of(setting: &Setting) -> String {
    match setting.kind {
        Kind::Number => "f64".into(),
        Kind::Count => "u32".into(),
        Kind::Switch => "bool".into(),
        Kind::Choice => setting.name.to_upper_camel_case(),
    }
}

/// The description, range and default, as the Rust and C references give them.
pub fn reference(setting: &Setting, default: &str) -> String {
    let unit = match setting.unit {
        Some(Unit::Length) => " metres",
        Some(Unit::Speed) => " metres a second",
        Some(Unit::TurnRate) => " degrees a second",
        _ => "",
    };
    let range = setting.error.as_ref().map(|_| format!(" It must be {}.", setting.range_in_words()));
    let user = if setting.camera_only { " Only a camera uses it." } else { "" };
    let since = (setting.since != "1.0").then(|| format!(" Since {}.", setting.since));
    let (range, since) = (range.unwrap_or_default(), since.unwrap_or_default());
    comment("    /// ", &format!("{}{range} Default {default}{unit}.{user}{since}", setting.description), 104)
}

/// What a refusal of this setting says.
pub fn refusal(setting: &Setting) -> String {
    format!("{} must be {}", setting.name, accepted(setting))
}

fn accepted(setting: &Setting) -> String {
    let finite = if setting.error.is_some() && setting.max.is_none() { ", and at most 1e15" } else { "" };
    setting.range_in_words() + finite
}

/// A value as an expression, in which `metre` is the units in a metre.
fn expression(setting: &Setting, value: &Value) -> String {
    match value {
        Value::Number(number) if setting.scales() && *number != 0.0 => format!("{number:?} * metre"),
        Value::Number(number) => literal(setting, *number),
        Value::Switch(on) => on.to_string(),
        Value::Choice(name) => format!("{}::{}", type_of(setting), name.to_upper_camel_case()),
    }
}

fn literal(setting: &Setting, number: f64) -> String {
    match setting.kind {
        Kind::Count => number.to_string(),
        _ if number > 1e6 => format!("{number:e}"),
        _ => format!("{number:?}"),
    }
}

fn enumeration(
    out: &mut String,
    name: &str,
    about: &str,
    members: &[Member],
    default: Option<&Member>,
    error: &str,
) -> Result<()> {
    writeln!(out, "\n/// {about}\n#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]\n#[non_exhaustive]")?;
    writeln!(out, "pub enum {name} {{")?;
    let mut arms = String::new();
    for member in members {
        let (variant, value) = (member.name.to_upper_camel_case(), member.value);
        let mark = if default.is_some_and(|default| default.value == value) { "    #[default]\n" } else { "" };
        writeln!(out, "    /// {}\n{mark}    {variant} = {value},", member.description)?;
        writeln!(arms, "            {value} => Ok(Self::{variant}),")?;
    }
    Ok(write!(
        out,
        "}}

impl TryFrom<u32> for {name} {{
    type Error = Error;

    fn try_from(value: u32) -> Result<Self, Error> {{
        match value {{
{arms}            _ => Err(Error::{error}),
        }}
    }}
}}
"
    )?)
}

fn preset_names(out: &mut String, table: &Table) -> Result<()> {
    let variant = |preset: &Member| format!("Self::{}", preset.name.to_upper_camel_case());
    let all = table.presets.iter().map(variant).collect::<Vec<_>>().join(", ");
    writeln!(out, "\nimpl Preset {{\n    /// Every preset.\n    pub const ALL: &[Self] = &[{all}];\n")?;
    writeln!(out, "    /// Its name in lower case, as `parse` reads it.")?;
    writeln!(out, "    pub const fn name(self) -> &'static str {{\n        match self {{")?;
    for preset in &table.presets {
        writeln!(out, "            {} => {:?},", variant(preset), preset.name)?;
    }
    Ok(writeln!(out, "        }}\n    }}\n}}")?)
}

fn structure(out: &mut String, table: &Table) -> Result<()> {
    writeln!(out, "\n/// How the camera behaves. Lengths are in the host's units. The defaults need no tuning.")?;
    writeln!(out, "#[derive(Clone, Copy, Debug, PartialEq)]\n#[non_exhaustive]\npub struct Settings {{")?;
    for setting in &table.settings {
        let default = match &setting.default {
            Value::Number(number) => number.to_string(),
            other => format!("`{}`", expression(setting, other)),
        };
        writeln!(out, "{}    pub {}: {},", reference(setting, &default), setting.name, type_of(setting))?;
    }
    Ok(writeln!(out, "    pub(crate) units_per_metre: f64,\n}}")?)
}

fn defaults(out: &mut String, table: &Table) -> Result<()> {
    writeln!(out, "    pub(crate) fn scaled(metre: f64) -> Self {{\n        Self {{")?;
    for setting in &table.settings {
        writeln!(out, "            {}: {},", setting.name, expression(setting, &setting.default))?;
    }
    Ok(writeln!(out, "            units_per_metre: metre,\n        }}\n    }}")?)
}

fn at_scale(out: &mut String, table: &Table) -> Result<()> {
    writeln!(out, "\n    /// The same settings with `character_scale` applied to every length and speed.")?;
    writeln!(out, "    pub(crate) fn at_scale(&self) -> Self {{\n        Self {{")?;
    let lengths = table.settings.iter().filter(|setting| setting.scales()).map(|setting| setting.name.as_str());
    for name in lengths.chain(["units_per_metre"]) {
        writeln!(out, "            {name}: self.{name} * self.character_scale,")?;
    }
    Ok(writeln!(out, "            character_scale: 1.0,\n            ..*self\n        }}\n    }}")?)
}

fn presets(out: &mut String, table: &Table) -> Result<()> {
    writeln!(
        out,
        "\n    /// Sets every field that any preset governs, in these settings' units, and leaves the others alone."
    )?;
    writeln!(out, "    pub fn apply_preset(&mut self, preset: Preset) {{")?;
    writeln!(out, "        let metre = self.units_per_metre;\n        match preset {{")?;
    for preset in &table.presets {
        writeln!(out, "            Preset::{} => {{", preset.name.to_upper_camel_case())?;
        for setting in table.governed() {
            writeln!(
                out,
                "                self.{} = {};",
                setting.name,
                expression(setting, setting.value_in(preset))
            )?;
        }
        writeln!(out, "            }}")?;
    }
    Ok(writeln!(out, "        }}\n    }}")?)
}

fn checks(out: &mut String, table: &Table) -> Result<()> {
    writeln!(out, "\n    pub(crate) fn first_problem(&self) -> Result<(), &'static Problem> {{")?;
    for setting in &table.settings {
        let Some(error) = &setting.error else { continue };
        let (least, greatest) = setting.limits();
        let (least, greatest) = (literal(setting, least), literal(setting, greatest));
        writeln!(out, "        if !({least}..={greatest}).contains(&self.{}) {{", setting.name)?;
        writeln!(out, "            return Err(&Problem {{ error: Error::{error}, text: c{:?} }});", refusal(setting))?;
        writeln!(out, "        }}")?;
    }
    Ok(writeln!(out, "        Ok(())\n    }}")?)
}

/// A status may stand for several settings, so its message gives the range of each.
pub fn status_messages(table: &Table) -> Result<String> {
    let mut out = format!("//! {NOTICE}\n\nuse std::ffi::CStr;\n\n");
    for error in distinct(table.settings.iter().filter_map(|setting| setting.error.clone())) {
        let refused: Vec<_> = table.settings.iter().filter(|setting| setting.error.as_ref() == Some(&error)).collect();
        let rules = distinct(refused.iter().map(|setting| accepted(setting))).into_iter().map(|range| {
            let names: Vec<_> = refused.iter().filter(|s| accepted(s) == range).map(|s| s.name.clone()).collect();
            format!("{} must be {range}", list(&names, "and"))
        });
        let hint =
            if refused.len() > 1 { " (nf_settings_problem or Settings::problem names the one at fault)" } else { "" };
        let message = rules.collect::<Vec<_>>().join("; ") + hint;
        writeln!(out, "pub(crate) const {}: &CStr = c{message:?};", error.to_shouty_snake_case())?;
    }
    let names: Vec<_> = table.presets.iter().map(|preset| format!("{} ({})", preset.name, preset.value)).collect();
    writeln!(out, "pub(crate) const UNKNOWN_PRESET: &CStr = c\"unknown preset: it must be {}\";", list(&names, "or"))?;
    Ok(out)
}

fn distinct(items: impl Iterator<Item = String>) -> Vec<String> {
    items.fold(Vec::new(), |mut seen, item| {
        if !seen.contains(&item) {
            seen.push(item);
        }
        seen
    })
}
