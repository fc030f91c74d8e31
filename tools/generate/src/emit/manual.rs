//! The manual's tables of presets and settings.

use std::fmt::Write;

use anyhow::Result;

use crate::table::{Kind, Setting, Table, Unit, Value};
use crate::text::list;

pub fn emit(table: &Table) -> Result<String> {
    let mut out =
        String::from("\n### Presets\n\n| Preset | What it does | How it differs from the defaults |\n|---|---|---|\n");
    for preset in &table.presets {
        let changed = table.governed().filter(|setting| *setting.value_in(preset) != setting.default);
        let changes: Vec<_> = changed.map(|s| format!("`{}` {}", s.name, shown(s, s.value_in(preset)))).collect();
        writeln!(out, "| {} | {} | {} |", preset.name, preset.description, changes.join(", "))?;
    }
    for group in &table.groups {
        writeln!(out, "\n### {group}\n\n| Setting | Default | Range | What it does |\n|---|---|---|---|")?;
        for setting in table.in_group(group) {
            let (name, default) = (&setting.name, shown(setting, &setting.default));
            let mark = if setting.camera_only { "" } else { " †" };
            let members = setting.members.iter().map(|member| format!(" `{}`: {}", member.name, member.description));
            let description = setting.description.clone() + &members.collect::<String>();
            writeln!(out, "| `{name}`{mark} | {default} | {} | {description} |", range(setting))?;
        }
    }
    Ok(out + "\n† A one-frame solve uses this setting too. Only a camera uses the others.\n\n")
}

fn range(setting: &Setting) -> String {
    match setting.kind {
        Kind::Switch => "on or off".into(),
        Kind::Choice => list(&setting.members.iter().map(|m| format!("`{}`", m.name)).collect::<Vec<_>>(), "or"),
        Kind::Number | Kind::Count => setting.range_in_words(),
    }
}

fn shown(setting: &Setting, value: &Value) -> String {
    let unit = match setting.unit {
        Some(Unit::Length) => " m",
        Some(Unit::Speed) => " m/s",
        Some(Unit::Seconds) => " s",
        Some(Unit::Degrees) => "°",
        Some(Unit::TurnRate) => "°/s",
        Some(Unit::Factor) => "",
        None => "",
    };
    match value {
        Value::Number(number) => format!("{number}{unit}"),
        Value::Switch(on) => if *on { "on" } else { "off" }.into(),
        Value::Choice(name) => format!("`{name}`"),
    }
}
