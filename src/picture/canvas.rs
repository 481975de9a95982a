//! An image whose pixels are indices into a palette.

use super::{
    error::EncodeError,
    mask::Mask,
    palette::Palette,
    theme::{Ink, Theme},
};

const PNG_BYTES: usize = 20_000;

#[derive(Clone)]
pub(super) struct Canvas {
    pub width: usize,
    pub pixels: Vec<u8>,
    pub palette: &'static Palette,
}

impl Canvas {
    pub fn new(width: usize, height: usize, theme: Theme, background: Ink) -> Self {
        Self {
            width,
            pixels: vec![background as u8; width * height],
            palette: Palette::of(theme),
        }
    }

    /// Fills a rectangle that lies within the image.
    pub fn fill(&mut self, (left, top): (usize, usize), (width, height): (usize, usize), ink: Ink) {
        for row in self.pixels.chunks_mut(self.width).skip(top).take(height) {
            row[left..left + width].fill(ink as u8);
        }
    }

    /// Copies in a smaller image that lies within this one.
    pub fn paste(&mut self, (left, top): (usize, usize), tile: &Self) {
        for (row, source) in self
            .pixels
            .chunks_mut(self.width)
            .skip(top)
            .zip(tile.pixels.chunks(tile.width))
        {
            row[left..left + tile.width].copy_from_slice(source);
        }
    }

    /// Paints a shape with its origin at `(x, y)`. What falls outside is left out.
    pub fn stamp(&mut self, (x, y): (i32, i32), mask: &Mask, ink: Ink) {
        let blends = self.palette.blends(ink);
        for ((start, coverage), y) in mask.rows.iter().zip(y + mask.top..) {
            let Some(row) = usize::try_from(y)
                .ok()
                .and_then(|y| self.pixels.chunks_mut(self.width).nth(y))
            else {
                continue;
            };
            let left = x + mask.left + start;
            let coverage = coverage.iter().skip((-left).max(0) as usize);
            for (pixel, &coverage) in row.iter_mut().skip(left.max(0) as usize).zip(coverage) {
                *pixel = blends[usize::from(coverage)][usize::from(*pixel)];
            }
        }
    }

    /// Tries fast compression first, which nearly always fits [`PNG_BYTES`]. The fallback
    /// compresses better, but takes four times as long.
    pub fn png(&self) -> Result<Vec<u8>, EncodeError> {
        let quick = self.encode(png::Filter::Up, 2)?;
        if quick.len() <= PNG_BYTES {
            Ok(quick)
        } else {
            self.encode(png::Filter::NoFilter, 6)
        }
    }

    fn encode(&self, filter: png::Filter, level: u8) -> Result<Vec<u8>, EncodeError> {
        let mut bytes = Vec::with_capacity(PNG_BYTES);
        let mut encoder = png::Encoder::new(
            &mut bytes,
            self.width as u32,
            (self.pixels.len() / self.width) as u32,
        );
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(self.palette.bytes());
        encoder.set_filter(filter);
        encoder.set_deflate_compression(png::DeflateCompression::Level(level));
        let mut writer = encoder.write_header().map_err(EncodeError::of)?;
        writer
            .write_image_data(&self.pixels)
            .and_then(|()| writer.finish())
            .map_err(EncodeError::of)?;
        Ok(bytes)
    }
}
