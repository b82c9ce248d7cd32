//! A file of one or more pictures.

use std::path::Path;

use image::GrayImage;

use crate::diagnostic::Problem;

pub(crate) struct Source(GrayImage);

impl Source {
    /// Does little work: pictures are decoded one at a time, by `page`.
    pub(crate) fn open(path: &Path) -> Result<Self, Problem> {
        let picture =
            image::open(path).map_err(|it| Problem::CannotRead { cause: it.to_string() })?;
        Ok(Self(picture.into_luma8()))
    }

    pub(crate) fn pages(&self) -> usize {
        1
    }

    /// Counts from 0. Several threads may each ask for a page at once.
    pub(crate) fn page(&self, _index: usize) -> Result<GrayImage, Problem> {
        Ok(self.0.clone())
    }
}
