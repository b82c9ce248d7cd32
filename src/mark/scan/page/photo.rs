//! A picture at the two sizes at which it is looked at.

use image::GrayImage;

use super::Xy;
use super::filters::{halved, sample};
use crate::mark::scan::source::Decoded;

pub(super) struct Photo<'a> {
    picture: &'a Decoded,
    /// Sampling a large picture sparsely would miss thin lines, and keep all of its noise.
    half: Option<GrayImage>,
}

impl<'a> Photo<'a> {
    pub(super) fn of(picture: &'a Decoded) -> Self {
        let (width, height) = picture.grey.dimensions();
        let is_large = width.max(height) > 2500 && width.min(height) > 8;
        Self { picture, half: is_large.then(|| halved(&picture.grey)) }
    }

    pub(super) fn size(&self) -> Xy {
        (self.picture.grey.width() as f32, self.picture.grey.height() as f32)
    }

    /// The grey to sample every `step` pixels, and the size of its pixels.
    pub(super) fn grey_for(&self, step: f32) -> (&GrayImage, f32) {
        match &self.half {
            Some(half) if step > 1.7 => (half, 2.0),
            _ => (&self.picture.grey, 1.0),
        }
    }

    /// Blueness and redness, with 0 for neither.
    pub(super) fn colour_at(&self, (x, y): Xy) -> Xy {
        let (width, height) = self.size();
        let of = |plane: &GrayImage| {
            sample(plane, (x * plane.width() as f32 / width, y * plane.height() as f32 / height))
                - 128.0
        };
        self.picture
            .colour
            .as_ref()
            .map_or((0.0, 0.0), |[blueness, redness]| (of(blueness), of(redness)))
    }

    pub(super) fn has_colour(&self) -> bool {
        self.picture.colour.is_some()
    }
}
