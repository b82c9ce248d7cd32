//! The cells' pictures, kept on disk: only at the end is it known which of them are doubtful.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::sync::{Mutex, PoisonError};

use image::GrayImage;
use image::codecs::jpeg::JpegEncoder;

use crate::diagnostic::{Error, Problem};
use crate::files::shown;

/// A file with no name, which the system removes however the program ends.
pub(super) struct Spool(Mutex<File>);

/// One cell's picture: where it lies in the spool, and its size in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Crop {
    start: u64,
    length: usize,
    pub(crate) size: (u32, u32),
}

fn no_room(error: impl std::error::Error) -> Error {
    Problem::CannotWrite { cause: error.to_string() }.in_file(&shown(&std::env::temp_dir())).into()
}

impl Spool {
    pub(super) fn new() -> Result<Self, Error> {
        Ok(Self(Mutex::new(tempfile::tempfile().map_err(no_room)?)))
    }

    pub(super) fn put(&self, picture: &GrayImage) -> Result<Crop, Error> {
        let mut bytes = Vec::new();
        JpegEncoder::new_with_quality(&mut bytes, 70).encode_image(picture).map_err(no_room)?;
        let mut file = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let start = file.seek(SeekFrom::End(0)).map_err(no_room)?;
        file.write_all(&bytes).map_err(no_room)?;
        Ok(Crop { start, length: bytes.len(), size: picture.dimensions() })
    }

    pub(super) fn get(&self, crop: Crop) -> io::Result<Vec<u8>> {
        let (mut bytes, mut file) =
            (vec![0; crop.length], self.0.lock().unwrap_or_else(PoisonError::into_inner));
        file.seek(SeekFrom::Start(crop.start))?;
        file.read_exact(&mut bytes).map(|()| bytes)
    }
}
