//! Saves pictures as a looping GIF.

use std::collections::HashMap;
use std::path::Path;

use anyhow::Result;
use color_quant::NeuQuant;
use embedded_graphics::prelude::*;
use gif::{Encoder, Frame, Repeat};
use playtest::draw::Canvas;

const COLOURS: usize = 128;

pub fn save(pictures: &[Canvas], seconds_each: f64, path: &Path) -> Result<()> {
    let palette = palette(pictures);
    let (width, height) = (pictures[0].size().width.try_into()?, pictures[0].size().height.try_into()?);
    let mut encoder = Encoder::new(Vec::new(), width, height, &palette.color_map_rgb())?;
    encoder.set_repeat(Repeat::Infinite)?;
    let mut known = HashMap::new();
    // A GIF counts hundredths of a second, so the delays take turns to add up to real time.
    let start_of = |number: u16| (f64::from(number) * seconds_each * 100.0).round() as u16;
    for (picture, number) in pictures.iter().zip(0..) {
        let index =
            |&[r, g, b]: &[u8; 3]| *known.entry([r, g, b]).or_insert_with(|| palette.index_of(&[r, g, b, 255]) as u8);
        let frame = Frame::from_indexed_pixels(width, height, Vec::from_iter(picture.pixels().iter().map(index)), None);
        encoder.write_frame(&Frame { delay: start_of(number + 1) - start_of(number), ..frame })?;
    }
    Ok(std::fs::write(path, encoder.into_inner()?)?)
}

/// One palette for every frame, so that colours do not flicker.
fn palette(pictures: &[Canvas]) -> NeuQuant {
    let pixels = pictures.iter().step_by(8).flat_map(Canvas::pixels).flat_map(|&[r, g, b]| [r, g, b, 255]);
    NeuQuant::new(10, COLOURS, &Vec::from_iter(pixels))
}
