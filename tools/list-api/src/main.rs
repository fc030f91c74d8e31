//! Lists what a Rust program may rely on, one fact a line. A release is compatible if it keeps every line.

use std::collections::{BTreeMap, BTreeSet};
use std::{env, fs};

use anyhow::{Context, Result};
use serde_json::Value;

fn main() -> Result<()> {
    let path = env::args().nth(1).context("usage: nearface-list-api RUSTDOC_JSON")?;
    let api = public_api::Builder::from_rustdoc_json(&path).omit_blanket_impls(true).build()?;
    let index = &serde_json::from_slice::<Value>(&fs::read(&path)?)?["index"];
    let items: Vec<_> = api.items().map(|item| (item.to_string(), &index[item.id().0.to_string()])).collect();
    let aliases = aliases(&items);
    let mut lines: BTreeSet<_> = aliases.iter().map(|(alias, name)| format!("use {name} as {alias}")).collect();
    // No program relies on a trait being absent, and the frozen C program checks the exported symbols.
    for (line, item) in items.iter().filter(|(line, _)| !line.starts_with("impl !")) {
        let line = with_shortest_names(line.trim_start_matches("#[no_mangle] "), &aliases);
        let members = closed_list(index, item).map(|members| format!(" {{ {} }}", members.join(", ")));
        let value = implicit_value(index, item).map(|value| format!(" = {value}"));
        lines.insert(line + &members.or(value).unwrap_or_default());
    }
    lines.iter().for_each(|line| println!("{line}"));
    Ok(())
}

fn is_outside_path(letter: char) -> bool {
    !(letter.is_alphanumeric() || letter == '_' || letter == ':')
}

/// For a type that is public under several paths, each longer path with the shortest one.
fn aliases<'a>(items: &'a [(String, &Value)]) -> BTreeMap<&'a str, &'a str> {
    let is_type =
        |item: &Value| ["struct", "enum", "trait", "type_alias"].iter().any(|kind| item["inner"][kind].is_object());
    let types = items
        .iter()
        .filter(|(_, item)| is_type(item))
        .filter_map(|(line, item)| Some((line.split(is_outside_path).find(|word| word.contains("::"))?, &item["id"])));
    let shortest = |id| types.clone().filter(|other| other.1 == id).map(|other| other.0).min_by_key(|path| path.len());
    types.clone().filter_map(|(path, id)| Some((path, shortest(id).filter(|name| *name != path)?))).collect()
}

/// Otherwise a new path to a type would change the spelling of every signature that uses it.
fn with_shortest_names(line: &str, aliases: &BTreeMap<&str, &str>) -> String {
    let shorten = |word: &str| {
        let renamed = aliases.iter().find_map(|(alias, name)| {
            let rest = word
                .strip_prefix(alias)
                .filter(|rest| !rest.starts_with(|next: char| next.is_alphanumeric() || next == '_'))?;
            Some(format!("{name}{rest}"))
        });
        renamed.unwrap_or_else(|| word.into())
    };
    line.split_inclusive(is_outside_path).map(shorten).collect()
}

/// The members that a program must name in full, so that adding one breaks it too: the fields of a struct
/// literal, the variants of a match, or the methods of an implementation.
fn closed_list<'a>(index: &'a Value, item: &'a Value) -> Option<Vec<&'a str>> {
    if item["attrs"].as_array()?.iter().any(|attribute| attribute == "non_exhaustive") {
        return None;
    }
    let (kind, body) = item["inner"].as_object()?.iter().next()?;
    let ids = match kind.as_str() {
        "struct" if body["kind"]["plain"]["has_stripped_fields"] == false => &body["kind"]["plain"]["fields"],
        "enum" => &body["variants"],
        "trait" => &body["items"],
        _ => return None,
    };
    let members = ids.as_array()?.iter().map(|id| &index[id.to_string()]);
    let required = members.filter(|member| member["inner"]["function"]["has_body"] != true);
    required.map(|member| member["name"].as_str()).collect()
}

/// What `as` gives for a variant whose value is not written down, so that writing it down is no change.
fn implicit_value(index: &Value, item: &Value) -> Option<i64> {
    item["inner"].get("variant").filter(|variant| variant["discriminant"].is_null())?;
    let mut enumerations =
        index.as_object()?.values().filter_map(|other| other["inner"]["enum"]["variants"].as_array());
    let variants = enumerations.find(|variants| variants.contains(&item["id"]))?;
    let earlier = variants.iter().take_while(|id| **id != item["id"]);
    let written =
        |id: &Value| index[id.to_string()]["inner"]["variant"]["discriminant"]["value"].as_str()?.parse().ok();
    Some(earlier.fold(0, |next, id| written(id).unwrap_or(next) + 1))
}
