//! Making a picture grey and small a row at a time, so that it is never held at full size.

use image::{GrayImage, Luma, imageops};

use super::Fault;
use super::limits::check_pixels;

/// What the bytes of one pixel are.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Colours {
    Grey,
    GreyAlpha,
    Rgb,
    Rgba,
    Cmyk,
}

impl Colours {
    /// Brightness is weighed as in JPEG, which leaves pen of any colour dark.
    pub(super) fn to_grey(self, pixels: &[u8], grey: &mut [u8]) {
        fn each<const N: usize>(pixels: &[u8], grey: &mut [u8], of: impl Fn([u8; N]) -> u8) {
            grey.iter_mut().zip(pixels.as_chunks().0).for_each(|(grey, it)| *grey = of(*it));
        }
        let luma = |r, g, b| ((77 * r as u16 + 150 * g as u16 + 29 * b as u16 + 128) >> 8) as u8;
        let times = |a: u8, b: u8| (a as u16 * b as u16 / 255) as u8;
        let on_white = |grey: u8, alpha| !times(!grey, alpha);
        match self {
            Self::Grey => grey.copy_from_slice(&pixels[..grey.len()]),
            Self::GreyAlpha => each(pixels, grey, |[grey, alpha]| on_white(grey, alpha)),
            Self::Rgb => each(pixels, grey, |[r, g, b]| luma(r, g, b)),
            Self::Rgba => each(pixels, grey, |[r, g, b, alpha]| on_white(luma(r, g, b), alpha)),
            Self::Cmyk => each(pixels, grey, |[c, m, y, k]| times(!luma(c, m, y), !k)),
        }
    }
}

/// Averages blocks of pixels, from grey rows that are pushed in order.
pub(super) struct Reducer {
    size: (usize, usize),
    block: (usize, usize),
    /// Differs from the blocks' count only where the file's pixels are not square.
    wanted: (usize, usize),
    rows: usize,
    sums: Vec<u16>,
    pixels: Vec<u8>,
}

impl Reducer {
    pub(super) fn new(
        width: usize,
        height: usize,
        tallness: f32,
        longest: usize,
    ) -> Result<Self, Fault> {
        if check_pixels(width, height)? == 0 {
            return Err(Fault::Damaged);
        }
        let across = (width as f32 / tallness.min(1.0)) as usize;
        let down = (height as f32 * tallness.max(1.0)) as usize;
        let step = across.max(down).div_ceil(longest);
        let share = |own: usize, shown: usize| ((step * own + shown / 2) / shown).max(1);
        let block = (share(width, across), share(height, down));
        Ok(Self {
            size: (width, height),
            block,
            wanted: (across.div_ceil(step), down.div_ceil(step)),
            rows: 0,
            sums: vec![0; width],
            pixels: Vec::with_capacity(width.div_ceil(block.0) * height.div_ceil(block.1)),
        })
    }

    pub(super) fn push(&mut self, row: &[u8]) {
        self.rows += 1;
        if self.block == (1, 1) {
            return self.pixels.extend_from_slice(row);
        }
        self.sums.iter_mut().zip(row).for_each(|(sum, grey)| *sum += *grey as u16);
        let rows = (self.rows - 1) % self.block.1 + 1;
        if rows < self.block.1 && self.rows < self.size.1 {
            return;
        }
        let mean = |sums: &[u16]| {
            let count = (sums.len() * rows) as u32;
            ((sums.iter().map(|it| *it as u32).sum::<u32>() + count / 2) / count) as u8
        };
        if (self.block.0, rows) == (2, 2) {
            // Most photos come this way, which compiles to vector instructions.
            let (pairs, last) = self.sums.as_chunks();
            self.pixels.extend(pairs.iter().map(|[a, b]| ((a + b + 2) / 4) as u8));
            self.pixels.extend(last.chunks(1).map(mean));
        } else {
            self.pixels.extend(self.sums.chunks(self.block.0).map(mean));
        }
        self.sums.fill(0);
    }

    pub(super) fn finish(self) -> Result<GrayImage, Fault> {
        let width = self.size.0.div_ceil(self.block.0) as u32;
        let height = self.size.1.div_ceil(self.block.1) as u32;
        let picture = GrayImage::from_raw(width, height, self.pixels).ok_or(Fault::Damaged)?;
        let across = self.wanted.0 as u32;
        let down = self.wanted.1 as u32;
        if (across, down) == (width, height) {
            return Ok(picture);
        }
        Ok(GrayImage::from_fn(across, down, |x, y| {
            let u = (x as f32 + 0.5) / across as f32;
            let v = (y as f32 + 0.5) / down as f32;
            imageops::sample_bilinear(&picture, u, v).unwrap_or(Luma([255]))
        }))
    }
}
