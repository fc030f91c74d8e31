//! `nf_settings` and its constants as Rust source, from which the header is made, and its conversions.

use std::fmt::Write;

use anyhow::Result;
use heck::ToShoutySnakeCase;

use super::rust::{reference, refusal, type_of};
use crate::table::{Field, Kind, Member, Setting, Table, Value};
use crate::text::NOTICE;

pub fn emit(table: &Table) -> Result<String> {
    let mut out = format!("//! {NOTICE}\n\nuse super::boundary::switch;\n");
    out += "use crate::settings::Problem;\nuse crate::{Error, Settings};\n";
    for setting in table.settings.iter().filter(|setting| setting.kind == Kind::Choice) {
        constants(&mut out, &setting.name, &setting.description, &setting.members)?;
    }
    constants(&mut out, "preset", "A ready-made kind of camera, for nf_settings_preset.", &table.presets)?;
    structure(&mut out, table)?;
    out += "\nimpl nf_settings {\n";
    from_core(&mut out, table)?;
    to_core(&mut out, table)?;
    out += "\n    pub(super) fn copy_preset_fields(&mut self, from: &Self) {\n";
    for Setting { name, .. } in table.governed() {
        writeln!(out, "        self.{name} = from.{name};")?;
    }
    Ok(out + "    }\n}\n")
}

/// The name of a member's constant in the header.
pub fn constant(set: &str, member: &str) -> String {
    format!("nf_{set}_{member}").to_shouty_snake_case()
}

fn constants(out: &mut String, set: &str, about: &str, members: &[Member]) -> Result<()> {
    writeln!(out, "\n/// {about}\npub type nf_{set} = u32;")?;
    for Member { name, value, description } in members {
        writeln!(out, "/// {description}\npub const {}: nf_{set} = {value};", constant(set, name))?;
    }
    Ok(())
}

fn structure(out: &mut String, table: &Table) -> Result<()> {
    *out += "
/// How the camera behaves. Start from nf_settings_init. Any field may change between frames.
///
/// Lengths are in your units; their defaults are given here in metres. A switch is 1 for on and 0 for
/// off. nf_solve checks every field, even those that only a camera uses.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct nf_settings {
";
    for field in table.c_fields() {
        *out += &match field {
            Field::Size => "    /// sizeof(nf_settings).\n    pub size: u32,\n".into(),
            Field::UnitsPerMetre => {
                "    /// As given to nf_settings_init, from 1e-6 to 1e6. It scales presets, and the defaults of fields
    /// that the library has and your header lacks. Changing it later rescales nothing else.
    pub units_per_metre: f64,\n"
                    .into()
            }
            Field::Reserved(name) => format!("    /// 0.\n    pub {name}: u32,\n"),
            Field::Setting(setting) => {
                let name = &setting.name;
                let (default, c_type) = match &setting.default {
                    Value::Number(number) => (number.to_string(), type_of(setting)),
                    Value::Switch(on) => (u32::from(*on).to_string(), "u32".into()),
                    Value::Choice(member) => (constant(name, member), format!("nf_{name}")),
                };
                format!("{}    pub {name}: {c_type},\n", reference(setting, &default))
            }
        };
    }
    Ok(writeln!(out, "}}")?)
}

fn from_core(out: &mut String, table: &Table) -> Result<()> {
    writeln!(out, "    pub(super) fn from_core(core: &Settings) -> Self {{\n        Self {{")?;
    for field in table.c_fields() {
        let line = match field {
            Field::Size => "size: size_of::<Self>() as u32".into(),
            Field::UnitsPerMetre => "units_per_metre: core.units_per_metre".into(),
            Field::Reserved(name) => format!("{name}: 0"),
            Field::Setting(Setting { name, kind: Kind::Number | Kind::Count, .. }) => format!("{name}: core.{name}"),
            Field::Setting(Setting { name, .. }) => format!("{name}: core.{name} as u32"),
        };
        writeln!(out, "            {line},")?;
    }
    Ok(writeln!(out, "        }}\n    }}")?)
}

fn to_core(out: &mut String, table: &Table) -> Result<()> {
    let refuse = |text: &str| format!("&Problem {{ error: Error::UnknownValue, text: c{text:?} }}");
    writeln!(out, "\n    pub(super) fn to_core(self) -> Result<Settings, &'static Problem> {{")?;
    for field in table.c_fields() {
        if let Field::Reserved(name) = field {
            let problem = refuse(&format!("{name} must be 0"));
            writeln!(out, "        if self.{name} != 0 {{\n            return Err({problem});\n        }}")?;
        }
    }
    writeln!(out, "        Ok(Settings {{")?;
    for setting in &table.settings {
        let (name, problem) = (&setting.name, refuse(&refusal(setting)));
        let value = match setting.kind {
            Kind::Number | Kind::Count => format!("self.{name}"),
            Kind::Switch => format!("switch(self.{name})\n                .or(Err({problem}))?"),
            Kind::Choice => format!("self.{name}.try_into()\n                .or(Err({problem}))?"),
        };
        writeln!(out, "            {name}: {value},")?;
    }
    Ok(writeln!(out, "            units_per_metre: self.units_per_metre,\n        }})\n    }}")?)
}
