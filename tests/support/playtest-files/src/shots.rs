//! Camera requests, as rows of a CSV file.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use csv::{ReaderBuilder, StringRecord, Trim};
use glam::DVec3;

const COLUMNS: [&str; 12] = [
    "dt",
    "target_x",
    "target_y",
    "target_z",
    "forward_x",
    "forward_y",
    "forward_z",
    "distance",
    "near",
    "fov_y_deg",
    "aspect",
    OPTIONAL,
];
const OPTIONAL: &str = "shoulder";

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    /// Seconds since the last row. 0 is a cut.
    pub dt: f64,
    pub target: DVec3,
    /// Of any length but zero.
    pub forward: DVec3,
    pub distance: f64,
    pub near: f64,
    pub fov_y_degrees: f64,
    pub aspect: f64,
    /// Metres to the camera's right.
    pub shoulder: f64,
}

/// Reads columns by name, in any order and any case.
pub fn read(path: &Path) -> Result<Vec<Shot>> {
    let shots = crate::read_text(path).and_then(|text| parse(&text));
    shots.with_context(|| format!("cannot read the shots {}", path.display()))
}

fn parse(text: &str) -> Result<Vec<Shot>> {
    // No column's name holds a separator, so the first one in the file is the one in use.
    let separator = text.bytes().find(|byte| b",;\t".contains(byte)).unwrap_or(b',');
    let mut reader =
        ReaderBuilder::new().delimiter(separator).trim(Trim::All).flexible(true).from_reader(text.as_bytes());
    let header = reader.headers()?.clone();
    let mut places = [None; COLUMNS.len()];
    for (place, name) in places.iter_mut().zip(COLUMNS) {
        let mut matches = (0..header.len()).filter(|&index| header[index].eq_ignore_ascii_case(name));
        *place = matches.next();
        ensure!(matches.next().is_none(), "it has two columns named {name}");
        ensure!(
            place.is_some() || name == OPTIONAL,
            "it has no column named {name}: its first line must name the columns, but is `{:.120}`",
            text.trim_start().lines().next().unwrap_or_default()
        );
    }
    let mut shots = Vec::new();
    for row in reader.records() {
        let row = row?;
        // Spreadsheets save an empty row as its separators.
        if row.iter().any(|cell| !cell.is_empty()) {
            let line = || format!("line {}", line_of(&row, text));
            ensure!(
                row.len() == header.len(),
                "{} has {} cells, but the header has {}",
                line(),
                row.len(),
                header.len()
            );
            shots.push(shot(&row, places).with_context(line)?);
        }
    }
    ensure!(!shots.is_empty(), "it has no shots");
    Ok(shots)
}

/// The reader's own count lags after a Windows line ending or an empty line.
fn line_of(row: &StringRecord, text: &str) -> usize {
    let rest = text[row.position().map_or(0, |position| position.byte() as usize)..].trim_start_matches(['\r', '\n']);
    text[..text.len() - rest.len()].lines().count() + 1
}

fn shot(row: &StringRecord, places: [Option<usize>; COLUMNS.len()]) -> Result<Shot> {
    let mut values = [0.0; COLUMNS.len()];
    for ((value, name), place) in values.iter_mut().zip(COLUMNS).zip(places) {
        let cell = place.map_or("0", |place| &row[place]);
        let number = cell.parse().ok().filter(|number: &f64| number.is_finite());
        *value = number.with_context(|| format!("{name} is `{cell}`, not a finite number with a point such as 1.5"))?;
    }
    let [dt, x, y, z, forward_x, forward_y, forward_z, distance, near, fov_y_degrees, aspect, shoulder] = values;
    let (target, forward) = (DVec3::new(x, y, z), DVec3::new(forward_x, forward_y, forward_z));
    ensure!(forward != DVec3::ZERO, "forward is zero");
    Ok(Shot { dt, target, forward, distance, near, fov_y_degrees, aspect, shoulder })
}
