//! The cells' pictures, kept on disk: only at the end is it known which of them are doubtful.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::sync::{Arc, Mutex};

use image::GrayImage;
use image::codecs::jpeg::JpegEncoder;

use crate::base::diagnostic::{Error, FileProblem, Problem};
use crate::base::files::shown;
use crate::base::job::locked;
use crate::sheet::grid::Rect;

/// A file with no name, which the system removes however the program ends.
#[derive(Clone)]
pub(super) struct Spool(Arc<Mutex<File>>);

/// One cell's picture.
#[derive(Clone)]
pub(crate) struct Crop {
    spool: Spool,
    start: u64,
    length: usize,
    /// In pixels.
    pub(crate) size: (u32, u32),
    /// Where the board lies, in shares of the width and the height.
    pub(crate) board: Rect,
}

fn no_room(error: impl std::error::Error) -> Error {
    FileProblem::CannotWrite { cause: error.to_string() }
        .in_file(&shown(&std::env::temp_dir()))
        .into()
}

impl Spool {
    pub(super) fn new() -> Result<Self, Error> {
        Ok(Self(Arc::new(Mutex::new(tempfile::tempfile().map_err(no_room)?))))
    }

    pub(super) fn put(&self, picture: &GrayImage, board: Rect) -> Result<Crop, Error> {
        let mut bytes = Vec::new();
        JpegEncoder::new_with_quality(&mut bytes, 70).encode_image(picture).map_err(no_room)?;
        let mut file = locked(&self.0);
        let start = file.seek(SeekFrom::End(0)).map_err(no_room)?;
        file.write_all(&bytes).map_err(no_room)?;
        Ok(Crop {
            spool: self.clone(),
            start,
            length: bytes.len(),
            size: picture.dimensions(),
            board,
        })
    }
}

impl Crop {
    pub(crate) fn jpeg(&self) -> io::Result<Vec<u8>> {
        let (mut bytes, mut file) = (vec![0; self.length], locked(&self.spool.0));
        file.seek(SeekFrom::Start(self.start))?;
        file.read_exact(&mut bytes).map(|()| bytes)
    }
}
