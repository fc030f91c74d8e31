//! What `settings.toml` declares. Its opening comment explains each key.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

/// The core's limit on every length, and the inverse of its smallest positive one.
const LARGEST: f64 = 1e15;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Table {
    pub groups: Vec<String>,
    #[serde(rename = "preset")]
    pub presets: Vec<Member>,
    #[serde(rename = "setting")]
    pub settings: Vec<Setting>,
}

/// A preset, or one value of a choice.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Member {
    pub name: String,
    pub value: u32,
    pub description: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setting {
    pub name: String,
    pub kind: Kind,
    pub unit: Option<Unit>,
    #[serde(default)]
    pub min: f64,
    pub max: Option<f64>,
    #[serde(default)]
    pub positive: bool,
    pub usual_max: Option<f64>,
    pub error: Option<String>,
    pub default: Value,
    #[serde(default)]
    pub presets: BTreeMap<String, Value>,
    #[serde(default)]
    pub members: Vec<Member>,
    pub group: String,
    #[serde(default)]
    pub camera_only: bool,
    pub since: String,
    pub description: String,
}

#[derive(Clone, Copy, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Number,
    Count,
    Switch,
    Choice,
}

#[derive(Clone, Copy, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "snake_case")]
pub enum Unit {
    Length,
    Speed,
    Seconds,
    Degrees,
    TurnRate,
    Factor,
}

#[derive(Deserialize, PartialEq)]
#[serde(untagged)]
pub enum Value {
    /// Of a number or a count.
    Number(f64),
    Switch(bool),
    /// A member's name.
    Choice(String),
}

/// A field of `nf_settings`.
pub enum Field<'a> {
    Size,
    UnitsPerMetre,
    /// A `uint32_t` that is 0, and keeps the struct free of padding.
    Reserved(String),
    Setting(&'a Setting),
}

impl Table {
    pub fn parse(text: &str) -> Result<Self> {
        let table: Self = toml::from_str(text)?;
        for setting in &table.settings {
            setting.check(&table).with_context(|| setting.name.clone())?;
        }
        Ok(table)
    }

    pub fn in_group<'a>(&'a self, group: &'a str) -> impl Iterator<Item = &'a Setting> {
        self.settings.iter().filter(move |setting| setting.group == group)
    }

    /// The settings that every preset sets.
    pub fn governed(&self) -> impl Iterator<Item = &Setting> {
        self.settings.iter().filter(|setting| !setting.presets.is_empty())
    }

    /// The fields of `nf_settings` in order. Each release's part ends on a multiple of eight bytes.
    pub fn c_fields(&self) -> Vec<Field<'_>> {
        let mut fields = vec![Field::Size, Field::Setting(&self.settings[0]), Field::UnitsPerMetre];
        let (mut half_used, mut gaps) = (false, 0);
        for (index, setting) in self.settings.iter().enumerate().skip(1) {
            fields.push(Field::Setting(setting));
            half_used ^= setting.kind != Kind::Number;
            let next = self.settings.get(index + 1);
            if half_used && next.is_none_or(|next| next.kind == Kind::Number || next.since != setting.since) {
                (half_used, gaps) = (false, gaps + 1);
                fields.push(Field::Reserved(if gaps == 1 { "reserved".into() } else { format!("reserved_{gaps}") }));
            }
        }
        fields
    }
}

impl Setting {
    /// Whether its default and preset values are multiplied by the units in a metre.
    pub fn scales(&self) -> bool {
        matches!(self.unit, Some(Unit::Length | Unit::Speed))
    }

    /// The least and the greatest value that the core accepts, of a number or a count.
    pub fn limits(&self) -> (f64, f64) {
        (if self.positive { 1.0 / LARGEST } else { self.min }, self.max.unwrap_or(LARGEST))
    }

    pub fn value_in(&self, preset: &Member) -> &Value {
        self.presets.get(&preset.name).unwrap_or(&self.default)
    }

    /// Completes "it must be".
    pub fn range_in_words(&self) -> String {
        match (self.kind, self.positive, self.max) {
            (Kind::Switch, ..) => "0 or 1".into(),
            (Kind::Choice, ..) => {
                let members: Vec<_> = self.members.iter().map(|m| format!("{} ({})", m.value, m.name)).collect();
                crate::text::list(&members, "or")
            }
            (_, true, Some(max)) => format!("above 0 and at most {max}"),
            (_, true, None) => "above 0".into(),
            (_, false, Some(max)) => format!("from {} to {max}", self.min),
            (_, false, None) => format!("{} or more", self.min),
        }
    }

    fn check(&self, table: &Table) -> Result<()> {
        ensure!(table.groups.contains(&self.group), "its group is not listed");
        ensure!(self.unit.is_some() == (self.kind == Kind::Number), "numbers, and only numbers, have a unit");
        let has_range = matches!(self.kind, Kind::Number | Kind::Count);
        ensure!(self.error.is_some() == has_range, "numbers and counts, and only those, name an error");
        for name in self.presets.keys() {
            ensure!(table.presets.iter().any(|preset| &preset.name == name), "there is no preset {name}");
        }
        let (least, greatest) = self.limits();
        let usual_max = self.usual_max.unwrap_or(greatest);
        ensure!(usual_max <= greatest, "usual_max is above max");
        for value in self.presets.values().chain([&self.default]) {
            let fits = match value {
                Value::Number(number) => has_range && (least..=usual_max).contains(number),
                Value::Switch(_) => self.kind == Kind::Switch,
                Value::Choice(name) => self.members.iter().any(|member| &member.name == name),
            };
            ensure!(fits, "its default and preset values must be {}, and within usual_max", self.range_in_words());
        }
        Ok(())
    }
}
