//! Saves pictures as a small looping GIF.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use anyhow::Result;
use embedded_graphics::prelude::*;
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use playtest::draw::Canvas;

type Colour = [u8; 3];

/// The pictures are flat shaded, so more colours would only soften edges, and they make the file much larger.
const COLOURS: u8 = 48;
/// The transparent index, for a pixel that is as it was in the last frame.
const UNCHANGED: u8 = COLOURS;

pub fn save(pictures: &[Canvas], seconds_each: f64, path: &Path) -> Result<()> {
    let palette = palette(pictures);
    let (width, height) = (pictures[0].size().width.try_into()?, pictures[0].size().height.try_into()?);
    let mut encoder = Encoder::new(Vec::new(), width, height, &[palette.as_flattened(), &[0; 3]].concat())?;
    encoder.set_repeat(Repeat::Infinite)?;
    let (mut known, mut shown) = (HashMap::new(), vec![UNCHANGED; pictures[0].pixels().len()]);
    // A GIF counts hundredths of a second, so the delays take turns to add up to real time.
    let start_of = |number: u16| (f64::from(number) * seconds_each * 100.0).round() as u16;
    for (picture, number) in pictures.iter().zip(0..) {
        let changes = picture.pixels().iter().zip(&mut shown).map(|(&colour, shown)| {
            let index = *known.entry(colour).or_insert_with(|| nearest(&palette, colour));
            if std::mem::replace(shown, index) == index { UNCHANGED } else { index }
        });
        let frame = Frame::from_indexed_pixels(width, height, Vec::from_iter(changes), Some(UNCHANGED));
        let delay = start_of(number + 1) - start_of(number);
        encoder.write_frame(&Frame { delay, dispose: DisposalMethod::Keep, ..frame })?;
    }
    Ok(std::fs::write(path, encoder.into_inner()?)?)
}

/// One palette for every frame, so that colours do not flicker. Each entry is the colour that is missed most so far.
/// General quantisers average colours, which would tint the flat surfaces.
fn palette(pictures: &[Canvas]) -> Vec<Colour> {
    let mut counts = BTreeMap::<Colour, u64>::new();
    pictures.iter().step_by(4).flat_map(Canvas::pixels).for_each(|&colour| *counts.entry(colour).or_default() += 1);
    let mut palette = Vec::new();
    for _ in 0..COLOURS {
        let error = |colour: Colour| palette.iter().map(|&entry| difference(entry, colour)).min().unwrap_or(1);
        palette.extend(counts.iter().max_by_key(|&(&colour, count)| count * error(colour)).map(|(&colour, _)| colour));
    }
    palette
}

fn nearest(palette: &[Colour], colour: Colour) -> u8 {
    (0..COLOURS).min_by_key(|&index| difference(palette[usize::from(index)], colour)).unwrap_or_default()
}

fn difference(a: Colour, b: Colour) -> u64 {
    a.into_iter().zip(b).map(|(a, b)| u64::from(a.abs_diff(b)).pow(2)).sum()
}
