//! The npm package's settings: their fields, their copying to and from `nf_settings`, and their descriptions.

use std::fmt::Write;

use anyhow::Result;
use heck::{ToLowerCamelCase, ToShoutySnakeCase};

use super::wasm::documented;
use crate::table::{Field, Kind, Member, Setting, Table, Unit, Value};
use crate::text::NOTICE;

const DESCRIPTION_TYPE: &str = "
/** What a settings panel needs to know of one setting. Lengths are in metres. */
export interface SettingDescription {
  readonly name: Exclude<keyof SettingValues, 'unitsPerMetre'>;
  readonly kind: 'number' | 'count' | 'switch' | 'choice';
  readonly group: string;
  readonly description: string;
  readonly unit?: 'length' | 'speed' | 'seconds' | 'degrees' | 'turn_rate' | 'factor';
  readonly min?: number;
  readonly max?: number;
  /** Where a slider should end. */
  readonly usualMax?: number;
  readonly choices?: readonly string[];
}
";

pub fn emit(table: &Table) -> Result<String> {
    let mut out = format!("// {NOTICE}\n\n");
    out += "import { choiceCode, countCode, numberError, switchCode } from '../structs.js';\n";
    out += "import { nf_settings } from './abi.js';\n";
    writeln!(out, "\nexport const PRESETS = {} as const;", names(&table.presets)?)?;
    out += "export type Preset = (typeof PRESETS)[number];\n";
    out += "\nexport const PRESET_DESCRIPTIONS: Readonly<Record<Preset, string>> = {\n";
    for Member { name, description, .. } in &table.presets {
        writeln!(out, "  {}: {description:?},", name.to_lower_camel_case())?;
    }
    out += "};\n\n";
    for setting in table.settings.iter().filter(|setting| setting.kind == Kind::Choice) {
        writeln!(out, "const {} = {} as const;", choices(setting), names(&setting.members)?)?;
    }
    class(&mut out, table)?;
    copying(&mut out, table)?;
    descriptions(&mut out, table)?;
    Ok(out)
}

/// An array in which each member's index is its value.
fn names(members: &[Member]) -> Result<String> {
    anyhow::ensure!(members.iter().map(|member| member.value).eq(0..members.len() as u32), "values must count from 0");
    let quoted: Vec<_> = members.iter().map(|member| format!("'{}'", member.name.to_lower_camel_case())).collect();
    Ok(format!("[{}]", quoted.join(", ")))
}

fn choices(setting: &Setting) -> String {
    format!("{}_CHOICES", setting.name.to_shouty_snake_case())
}

/// The unit's name in code, and in words.
fn unit_names(unit: Unit) -> (&'static str, &'static str) {
    match unit {
        Unit::Length => ("length", " metres"),
        Unit::Speed => ("speed", " metres a second"),
        Unit::Seconds => ("seconds", " seconds"),
        Unit::Degrees => ("degrees", " degrees"),
        Unit::TurnRate => ("turn_rate", " degrees a second"),
        Unit::Factor => ("factor", ""),
    }
}

fn class(out: &mut String, table: &Table) -> Result<()> {
    *out += "\nexport class SettingValues {\n";
    *out += &documented("As given to the constructor. It scales presets, and changing it rescales nothing else.");
    *out += "  unitsPerMetre = 1;\n";
    for setting in &table.settings {
        let (annotation, default, remark) = match &setting.default {
            Value::Number(number) => {
                let unit = setting.unit.map_or("", |unit| unit_names(unit).1);
                (String::new(), number.to_string(), format!("{unit}. It must be {}", setting.range_in_words()))
            }
            Value::Switch(on) => (String::new(), on.to_string(), String::new()),
            Value::Choice(member) => (
                format!(": (typeof {})[number]", choices(setting)),
                format!("'{}'", member.to_lower_camel_case()),
                String::new(),
            ),
        };
        let members = setting.members.iter().map(|m| format!(" '{}': {}", m.name.to_lower_camel_case(), m.description));
        let members: String = members.collect();
        *out += &documented(&format!("{}{members} Default {default}{remark}.", setting.description));
        writeln!(out, "  {}{annotation} = {default};", setting.name.to_lower_camel_case())?;
    }
    Ok(writeln!(out, "}}")?)
}

/// One statement for each field, since a loop over names would put every fraction on the heap.
fn copying(out: &mut String, table: &Table) -> Result<()> {
    let (mut read, mut write) = (String::new(), String::new());
    for field in table.c_fields() {
        let (c_name, setting) = match field {
            Field::UnitsPerMetre => ("units_per_metre", None),
            Field::Setting(setting) => (setting.name.as_str(), Some(setting)),
            Field::Size | Field::Reserved(_) => continue,
        };
        let name = c_name.to_lower_camel_case();
        let (at, value) = (format!("at + nf_settings.{c_name}"), format!("settings.{name}"));
        let code = format!("view.getUint32({at}, true)");
        let (decoded, encoded) = match setting.map(|setting| (setting.kind, choices(setting))) {
            None | Some((Kind::Number, _)) => {
                writeln!(read, "  {value} = view.getFloat64({at}, true);")?;
                writeln!(write, "  if (typeof {value} !== 'number') throw numberError('{name}', {value});")?;
                writeln!(write, "  view.setFloat64({at}, {value}, true);")?;
                continue;
            }
            Some((Kind::Count, _)) => (code, format!("countCode('{name}', {value})")),
            Some((Kind::Switch, _)) => (format!("{code} === 1"), format!("switchCode('{name}', {value})")),
            Some((Kind::Choice, all)) => (format!("{all}[{code}]"), format!("choiceCode('{name}', {value}, {all})")),
        };
        writeln!(read, "  {value} = {decoded};")?;
        writeln!(write, "  view.setUint32({at}, {encoded}, true);")?;
    }
    for (name, body) in [("readSettings", read), ("writeSettings", write)] {
        writeln!(
            out,
            "\nexport function {name}(view: DataView, at: number, settings: SettingValues): void {{\n{body}}}"
        )?;
    }
    Ok(())
}

fn descriptions(out: &mut String, table: &Table) -> Result<()> {
    *out += DESCRIPTION_TYPE;
    *out += "\n/** Every setting, in the order of its group. */\n";
    *out += "export const SETTING_DESCRIPTIONS: readonly SettingDescription[] = [\n";
    for setting in table.groups.iter().flat_map(|group| table.in_group(group)) {
        let (min, max) = setting.limits();
        let range = format!("min: {min:?}, max: {max:e}, usualMax: {}", setting.usual_max.unwrap_or(max));
        let kind = match setting.kind {
            Kind::Number => format!("'number', {range}"),
            Kind::Count => format!("'count', {range}"),
            Kind::Switch => "'switch'".into(),
            Kind::Choice => format!("'choice', choices: {}", choices(setting)),
        };
        let unit = setting.unit.map(|unit| format!(", unit: '{}'", unit_names(unit).0)).unwrap_or_default();
        let (name, Setting { group, description, .. }) = (setting.name.to_lower_camel_case(), setting);
        writeln!(out, "  {{\n    name: '{name}', group: {group:?}, kind: {kind}{unit},")?;
        writeln!(out, "    description: {description:?},\n  }},")?;
    }
    Ok(writeln!(out, "];")?)
}
