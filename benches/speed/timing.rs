//! Contestants take turns, and each counts with its fastest round, so that other load cancels out.

use std::hint::black_box;
use std::time::Instant;

const ROUNDS: usize = 25;

/// Nanoseconds for one call of each contestant, over the indices below `count`.
pub fn race<const N: usize>(count: usize, mut contestants: [&mut dyn FnMut(usize) -> f64; N]) -> [f64; N] {
    let mut fastest = [f64::INFINITY; N];
    for _ in 0..ROUNDS {
        for (contestant, best) in contestants.iter_mut().zip(&mut fastest) {
            let started = Instant::now();
            (0..count).for_each(|index| _ = black_box(contestant(black_box(index))));
            *best = best.min(started.elapsed().as_secs_f64() * 1e9 / count as f64);
        }
    }
    fastest
}

pub fn report(what: &str, [ours, theirs]: [f64; 2], unit: &str) {
    println!("{what:<58}{:>6.2} x   ({ours:.0} / {theirs:.0} {unit})", ours / theirs);
}
