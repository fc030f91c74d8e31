//! The camera's laws, each tried on seeded random scenes, hosts, presets and frame rates.
//!
//! A failure prints its seed and its scene. To play that one again, or many more:
//!
//! ```sh
//! NEARFACE_SEEDS=17..18 NEARFACE_FRAMES=seed cargo test --test play laws::rest -- --nocapture
//! NEARFACE_SEEDS=0..2000 cargo test --test play laws
//! ```

mod dice;
mod doors;
mod focus;
mod hand;
mod inside;
mod rest;

use crate::stage::*;
use dice::Dice;

/// `scene` draws a play for one of `presets`, and says what to measure in its film.
#[track_caller]
fn try_law<M, F>(presets: &[Preset], scene: impl Fn(&mut Dice) -> (Play, M))
where
    M: Fn(&Film) -> F,
    F: IntoIterator<Item = Figure>,
{
    let seeds = std::env::var("NEARFACE_SEEDS").unwrap_or("0..48".into());
    let ends: Vec<u64> = seeds.split("..").map(|end| end.parse().expect("NEARFACE_SEEDS is like 0..48")).collect();
    let measure = std::cell::RefCell::new(None);
    let runs = (ends[0]..ends[1]).map(|seed| {
        let mut dice = Dice::new(seed);
        let setup = Setup::each_host(dice.quietly_one_of(presets))[seed as usize % 4];
        let (play, how) = scene(&mut dice);
        measure.replace(Some(how));
        (Play { name: dice.scene, ..play }, setup)
    });
    check_runs(runs, |film| measure.borrow().as_ref().unwrap()(film));
}
