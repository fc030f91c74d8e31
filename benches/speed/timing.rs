//! Contestants take short turns, and each turn counts with its fastest round, so that other load drops out.

use std::hint::black_box;
use std::time::Instant;

const ROUNDS: usize = 15;
/// Far shorter than the system's time slice, so that most turns are not interrupted.
const CALLS_A_TURN: usize = 100;

/// Nanoseconds for one call of each contestant, over the indices below `count` in order.
pub fn race<const N: usize>(count: usize, mut contestants: [&mut dyn FnMut(usize) -> f64; N]) -> [f64; N] {
    let mut fastest = vec![[f64::INFINITY; N]; count.div_ceil(CALLS_A_TURN)];
    for _ in 0..ROUNDS {
        for (first, turn) in (0..count).step_by(CALLS_A_TURN).zip(&mut fastest) {
            for (contestant, best) in contestants.iter_mut().zip(turn) {
                let started = Instant::now();
                (first..count.min(first + CALLS_A_TURN)).for_each(|index| _ = black_box(contestant(black_box(index))));
                *best = best.min(started.elapsed().as_secs_f64());
            }
        }
    }
    std::array::from_fn(|contestant| fastest.iter().map(|turn| turn[contestant]).sum::<f64>() * 1e9 / count as f64)
}

pub fn report(what: &str, [ours, theirs]: [f64; 2], unit: &str) {
    println!("{what:<58}{:>6.2} x   ({ours:.0} / {theirs:.0} {unit})", ours / theirs);
}
