//! Runs plays, and reports every failure at once.

use std::borrow::Borrow;
use std::collections::BTreeMap;

use nearface::{Preset, Verdict};

use super::engine::Setup;
use super::film::Film;
use super::play::Play;
use super::referee::faults;

/// Something measured, against what it should be.
pub struct Figure {
    passes: bool,
    text: String,
}

fn compared(what: &str, value: f64, passes: bool, relation: &str, bound: f64) -> Figure {
    let value = if value != 0.0 && value.abs() < 0.001 { format!("{value:.1e}") } else { format!("{value:.3}") };
    Figure { passes, text: format!("{what} {value} ({relation} {})", bound as f32) }
}

pub fn at_least(what: &str, value: f64, bound: f64) -> Figure {
    compared(what, value, value >= bound, "at least", bound)
}

pub fn at_most(what: &str, value: f64, bound: f64) -> Figure {
    compared(what, value, value <= bound, "at most", bound)
}

pub fn holds(what: &str, is_so: bool) -> Figure {
    Figure { passes: is_so, text: format!("{what}: {is_so}") }
}

/// Every frame is clear, the picture never jumps, and the view never whips.
pub fn is_smooth(film: &Film) -> [Figure; 3] {
    [
        at_most("frames that are not clear", film.count(|frame| frame.placement.verdict != Verdict::Clear), 0.0),
        at_most("largest step, as a share of the distance", film.steps().most(), 0.3),
        at_most("whip", film.whip().most(), 100.0),
    ]
}

/// Runs each play on each host under each of the presets.
#[track_caller]
pub fn check<F: IntoIterator<Item = Figure>>(plays: &[Play], presets: &[Preset], measure: impl Fn(&Film) -> F) {
    let setups = || presets.iter().copied().flat_map(Setup::each_host);
    check_runs(plays.iter().flat_map(|play| setups().map(move |setup| (play, setup))), measure);
}

#[track_caller]
pub fn check_runs<F: IntoIterator<Item = Figure>>(
    runs: impl Iterator<Item = (impl Borrow<Play>, Setup)>,
    measure: impl Fn(&Film) -> F,
) {
    let (mut failures, mut count) = (Vec::new(), 0);
    for (play, setup) in runs {
        let film = Film::shoot(play.borrow(), setup);
        let label = format!("{} | {setup}", film.play.name);
        let figures: Vec<_> = measure(&film).into_iter().chain(fault_figures(&film)).collect();
        if is_chosen_by("NEARFACE_FRAMES", &label) {
            println!("{label}");
            film.frames.iter().for_each(|frame| println!("  {frame}"));
        }
        if is_chosen_by("NEARFACE_FIGURES", &label) {
            println!("{}", line(&label, figures.iter()));
        }
        if figures.iter().any(|figure| !figure.passes) {
            failures.push(line(&label, figures.iter().filter(|figure| !figure.passes)));
        }
        count += 1;
    }
    assert!(count > 0 && failures.is_empty(), "{} of {count} runs fail:\n{}", failures.len(), failures.join("\n"));
}

fn fault_figures(film: &Film) -> impl Iterator<Item = Figure> {
    let mut tally = BTreeMap::new();
    faults(film).into_iter().for_each(|(fault, time)| tally.entry(fault).or_insert((time, 0)).1 += 1);
    let describe = |(fault, (first, frames))| format!("{fault} on {frames} frames from {first:.3} s");
    tally.into_iter().map(describe).map(|text| Figure { passes: false, text })
}

fn line<'a>(label: &str, figures: impl Iterator<Item = &'a Figure>) -> String {
    format!("{label} | {}", figures.map(|figure| figure.text.as_str()).collect::<Vec<_>>().join("; "))
}

fn is_chosen_by(variable: &str, label: &str) -> bool {
    std::env::var(variable).is_ok_and(|words| words.split(',').all(|word| label.contains(word)))
}
