//! The Godot node's properties, and their accessors and constants.

use std::fmt::Write;

use anyhow::Result;
use heck::{ToShoutySnakeCase, ToTitleCase};

use crate::table::{Kind, Member, Setting, Table, Unit};
use crate::text::{NOTICE, comment};

const PRESET_HELP: &str = "Fills in the settings below for a kind of game. A scene stores those settings, and this \
                           reads as Custom once one of them has been changed.";

/// The fields of `NearfaceArm3D`, in the inspector's order.
pub fn properties(table: &Table) -> Result<String> {
    let mut out = comment("    /// ", PRESET_HELP, 116);
    let presets = table.presets.iter().map(|preset| format!(",{}:{}", preset.name.to_title_case(), preset.value));
    let hint = format!("hint = ENUM, hint_string = \"Custom:-1{}\"", presets.collect::<String>());
    writeln!(
        out,
        "    #[export]\n    #[var(get, set, usage_flags = [EDITOR], {hint})]\n    preset: PhantomVar<i64>,\n"
    )?;
    for group in &table.groups {
        for (index, setting) in table.in_group(group).enumerate() {
            out += &comment("    /// ", &help(setting), 116);
            if index == 0 {
                writeln!(out, "    #[export_group(name = \"{}\")]", group.to_title_case())?;
            }
            writeln!(out, "{}\n    {}: PhantomVar<{}>,\n", attributes(setting), name_of(setting), type_of(setting))?;
        }
    }
    Ok(out)
}

/// A macro that adds to the node's other members, since the godot crate wants every accessor in one block.
pub fn accessors(table: &Table) -> Result<String> {
    let mut members = String::new();
    constants(&mut members, "preset", &table.presets, 0)?;
    for setting in &table.settings {
        let (name, field, kind) = (name_of(setting), &setting.name, type_of(setting));
        let (shown, skipped) = choices(setting);
        constants(&mut members, name, shown, skipped)?;
        let change = |value| format!("self.change(\"{name}\", value, |settings| settings.{field} = {value})");
        let (get, set) = match setting.kind {
            Kind::Number | Kind::Switch => (format!("self.settings.{field}"), change("value")),
            Kind::Count => (format!("self.settings.{field}.into()"), change("value.try_into().unwrap_or(u32::MAX)")),
            Kind::Choice => (
                format!("(self.settings.{field} as u32).saturating_sub({skipped}).into()"),
                format!("self.choose(\"{name}\", value, {skipped}, |settings, choice| settings.{field} = choice)"),
            ),
        };
        writeln!(members, "#[func]\npub(super) fn get_{name}(&self) -> {kind} {{ {get} }}")?;
        writeln!(members, "#[func]\npub(super) fn set_{name}(&mut self, value: {kind}) {{ {set} }}")?;
    }
    let members = textwrap::indent(&members, "            ");
    Ok(format!(
        "//! {NOTICE}

macro_rules! with_settings {{
    ($($others:tt)*) => {{
        #[godot_api]
        impl NearfaceArm3D {{
            $($others)*
{members}        }}
    }};
}}
"
    ))
}

fn constants(out: &mut String, prefix: &str, members: &[Member], skipped: u32) -> Result<()> {
    for Member { name, value, description } in members {
        let name = format!("{prefix}_{name}").to_shouty_snake_case();
        writeln!(out, "/// {description}\n#[constant]\nconst {name}: i64 = {};", value - skipped)?;
    }
    Ok(())
}

/// The skin has the name that `SpringArm3D` gives it.
fn name_of(setting: &Setting) -> &str {
    if setting.name == "skin" { "margin" } else { &setting.name }
}

fn help(setting: &Setting) -> String {
    setting.description.replace("skin", "margin")
}

/// The members that Godot shows, and how many come before them. Godot can always sweep, so it has no `auto`.
fn choices(setting: &Setting) -> (&[Member], u32) {
    match setting.members.as_slice() {
        [first, others @ ..] if first.name == "auto" => (others, 1),
        all => (all, 0),
    }
}

fn type_of(setting: &Setting) -> &'static str {
    match setting.kind {
        Kind::Number => "f64",
        Kind::Switch => "bool",
        Kind::Count | Kind::Choice => "i64",
    }
}

fn attributes(setting: &Setting) -> String {
    let (export, hint) = match setting.kind {
        Kind::Switch => (String::new(), String::new()),
        Kind::Number | Kind::Count => (format!("(range = ({}))", range(setting)), String::new()),
        Kind::Choice => {
            let names: Vec<_> = choices(setting).0.iter().map(|member| member.name.to_title_case()).collect();
            (String::new(), format!(", hint = ENUM, hint_string = \"{}\"", names.join(",")))
        }
    };
    format!("    #[export{export}]\n    #[var(get, set{hint})]")
}

fn range(setting: &Setting) -> String {
    let end = setting.usual_max.unwrap_or(setting.limits().1);
    let (step, suffix) = match setting.unit {
        Some(Unit::Length) => (if end < 0.1 { 0.0001 } else { 0.001 }, "m"),
        Some(Unit::Speed) => (0.1, "m/s"),
        Some(Unit::Seconds) => (0.01, "s"),
        Some(Unit::Degrees) => (0.1, "°"),
        Some(Unit::TurnRate) => (0.1, "°/s"),
        Some(Unit::Factor) => (0.001, "×"),
        None => return format!("{:?}, {end:?}, 1.0", setting.min),
    };
    let start = if setting.positive { step } else { setting.min };
    let open_end = if setting.usual_max.is_some() { " or_greater," } else { "" };
    format!("{start:?}, {end:?}, {step:?},{open_end} suffix = \"{suffix}\"")
}
