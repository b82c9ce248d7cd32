//! The cells' pictures, kept on disk: only at the end is it known which of them are doubtful.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::sync::{Arc, Mutex};

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, GrayImage, imageops};

use crate::base::diagnostic::{Error, FileProblem, Problem};
use crate::base::files::shown;
use crate::base::job::locked;
use crate::sheet::grid::Rect;
use crate::sheet::window::Window;

/// A file with no name, which the system removes however the program ends.
#[derive(Clone)]
pub(super) struct Spool(Arc<Mutex<File>>);

/// The picture of a cell, or of a page that was not read.
#[derive(Clone)]
pub(crate) struct Crop {
    spool: Spool,
    start: u64,
    length: usize,
    /// In pixels.
    pub(crate) size: (u32, u32),
    /// A cell's part of the board, and where that lies, in shares of the width and the height.
    pub(crate) board: Option<(Window, Rect)>,
}

fn no_room(error: impl std::error::Error) -> Error {
    FileProblem::CannotWrite { cause: error.to_string() }
        .in_file(&shown(&std::env::temp_dir()))
        .into()
}

fn encoded(picture: &DynamicImage) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    picture.write_with_encoder(JpegEncoder::new_with_quality(&mut bytes, 70)).map_err(no_room)?;
    Ok(bytes)
}

impl Spool {
    pub(super) fn new() -> Result<Self, Error> {
        Ok(Self(Arc::new(Mutex::new(tempfile::tempfile().map_err(no_room)?))))
    }

    pub(super) fn put(
        &self,
        picture: DynamicImage,
        board: Option<(Window, Rect)>,
    ) -> Result<Crop, Error> {
        let bytes = encoded(&picture)?;
        let mut file = locked(&self.0);
        let start = file.seek(SeekFrom::End(0)).map_err(no_room)?;
        file.write_all(&bytes).map_err(no_room)?;
        Ok(Crop {
            spool: self.clone(),
            start,
            length: bytes.len(),
            size: (picture.width(), picture.height()),
            board,
        })
    }
}

impl Crop {
    /// One JPEG of some pictures of a cell, or of the first few. `None` if there are none.
    pub(crate) fn side_by_side(crops: &[&Self]) -> Result<Option<Vec<u8>>, Error> {
        const MOST: usize = 3;
        const GAP: u32 = 16;
        let Some(first) = crops.first() else { return Ok(None) };
        if crops.len() == 1 {
            return first.jpeg().map(Some).map_err(no_room);
        }
        let (width, height) = first.size;
        let count = crops.len().min(MOST) as u32;
        let mut all = GrayImage::new(count * (width + GAP) - GAP, height);
        for (crop, place) in crops.iter().zip(0..count) {
            let picture =
                image::load_from_memory(&crop.jpeg().map_err(no_room)?).map_err(no_room)?;
            imageops::replace(&mut all, &picture.into_luma8(), (place * (width + GAP)).into(), 0);
        }
        encoded(&all.into()).map(Some)
    }

    pub(crate) fn jpeg(&self) -> io::Result<Vec<u8>> {
        let (mut bytes, mut file) = (vec![0; self.length], locked(&self.spool.0));
        file.seek(SeekFrom::Start(self.start))?;
        file.read_exact(&mut bytes).map(|()| bytes)
    }
}
