//! A picture as the reader takes it: its brightness and, more coarsely, its colour.

use image::GrayImage;

use super::Fault;
use super::grey::{Colours, Reducer};

/// A phone's usual 12 megapixels are kept whole, since they may hold four pages.
pub(super) const LONGEST_SIDE: usize = 4200;
pub(super) const LONGEST_SIDE_OF_COLOUR: usize = LONGEST_SIDE / 2;

#[derive(Debug, PartialEq)]
pub(crate) struct Decoded {
    pub(crate) grey: GrayImage,
    /// Blueness and redness, with 128 for neither, as in JPEG.
    pub(crate) colour: Option<[GrayImage; 2]>,
}

/// Makes a `Picture` of rows that are pushed in order.
pub(super) struct Rows {
    colours: Colours,
    grey: Reducer,
    colour: Option<[Reducer; 2]>,
    row: Vec<u8>,
}

impl Rows {
    /// `tallness` is a pixel's height over its width: about 2 in a fax.
    pub(super) fn new(
        colours: Colours,
        (width, height): (usize, usize),
        tallness: f32,
    ) -> Result<Self, Fault> {
        let plane = |longest| Reducer::new(width, height, tallness, longest);
        let colour = match colours {
            Colours::Rgb | Colours::Rgba => {
                Some([plane(LONGEST_SIDE_OF_COLOUR)?, plane(LONGEST_SIDE_OF_COLOUR)?])
            }
            _ => None,
        };
        Ok(Self { colours, grey: plane(LONGEST_SIDE)?, colour, row: vec![0; width] })
    }

    pub(super) fn push(&mut self, pixels: &[u8]) {
        const BLUENESS: [i32; 3] = [-43, -85, 128];
        const REDNESS: [i32; 3] = [128, -107, -21];
        self.colours.to_grey(pixels, &mut self.row);
        self.grey.push(&self.row);
        let channels = if self.colours == Colours::Rgba { 4 } else { 3 };
        for (plane, [red, green, blue]) in self.colour.iter_mut().flatten().zip([BLUENESS, REDNESS])
        {
            for (out, pixel) in self.row.iter_mut().zip(pixels.chunks_exact(channels)) {
                let sum = red * pixel[0] as i32 + green * pixel[1] as i32 + blue * pixel[2] as i32;
                *out = (128 + (sum >> 8)) as u8;
            }
            plane.push(&self.row);
        }
    }

    pub(super) fn finish(self) -> Result<Decoded, Fault> {
        let colour = match self.colour {
            Some([blueness, redness]) => Some([blueness.finish()?, redness.finish()?]),
            None => None,
        };
        Ok(Decoded { grey: self.grey.finish()?, colour })
    }

    /// For a picture that was decoded whole.
    pub(super) fn of_rgba(pixels: &[u8], size: (usize, usize)) -> Result<Decoded, Fault> {
        let mut rows = Self::new(Colours::Rgba, size, 1.0)?;
        pixels.chunks(4 * size.0).for_each(|row| rows.push(row));
        rows.finish()
    }
}
