//! Pixels to draw on and save.

use std::convert::Infallible;
use std::fs::File;
use std::io::BufWriter;
use std::path::Path;

use anyhow::Result;
use embedded_graphics::mono_font::{MonoTextStyle, ascii::FONT_9X18_BOLD};
use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{Polyline, PrimitiveStyle};
use embedded_graphics::text::Text;

pub const INK: Rgb888 = Rgb888::new(30, 34, 40);
pub const ORANGE: Rgb888 = Rgb888::new(214, 104, 20);
pub const BLUE: Rgb888 = Rgb888::new(25, 100, 215);
pub const FAINT: Rgb888 = Rgb888::new(225, 228, 232);

pub struct Canvas {
    size: Size,
    pixels: Vec<[u8; 3]>,
}

impl Canvas {
    pub fn new(size: Size) -> Self {
        Self { size, pixels: vec![[255; 3]; (size.width * size.height) as usize] }
    }

    /// Row by row, from the top left.
    pub fn pixels(&self) -> &[[u8; 3]] {
        &self.pixels
    }

    pub fn set(&mut self, at: Point, colour: Rgb888) {
        if self.bounding_box().contains(at) {
            self.pixels[(at.y as u32 * self.size.width + at.x as u32) as usize] = [colour.r(), colour.g(), colour.b()];
        }
    }

    /// Returns where the next text would start.
    pub fn write(&mut self, text: &str, at: Point, colour: Rgb888) -> Point {
        let Ok(end) = Text::new(text, at, MonoTextStyle::new(&FONT_9X18_BOLD, colour)).draw(self);
        end
    }

    pub fn line(&mut self, points: &[Point], colour: Rgb888, width: u32) {
        let Ok(()) = Polyline::new(points).into_styled(PrimitiveStyle::with_stroke(colour, width)).draw(self);
    }

    pub fn save(&self, path: &Path) -> Result<()> {
        let mut encoder = png::Encoder::new(BufWriter::new(File::create(path)?), self.size.width, self.size.height);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.pixels.as_flattened())?;
        Ok(writer.finish()?)
    }
}

impl OriginDimensions for Canvas {
    fn size(&self) -> Size {
        self.size
    }
}

impl DrawTarget for Canvas {
    type Color = Rgb888;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb888>>>(&mut self, pixels: I) -> Result<(), Infallible> {
        pixels.into_iter().for_each(|Pixel(at, colour)| self.set(at, colour));
        Ok(())
    }
}
