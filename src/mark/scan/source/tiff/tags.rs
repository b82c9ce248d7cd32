//! One TIFF page's tags, and the bytes that they point to. BigTIFF has wider offsets and counts.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};

use super::Fault;
use crate::mark::scan::ScanProblem;

/// Named as in the TIFF specification.
#[derive(Clone, Copy, strum::IntoStaticStr)]
pub(super) enum TiffTag {
    NewSubfileType = 254,
    SubfileType = 255,
    ImageWidth = 256,
    ImageLength = 257,
    BitsPerSample = 258,
    Compression = 259,
    PhotometricInterpretation = 262,
    FillOrder = 266,
    StripOffsets = 273,
    SamplesPerPixel = 277,
    RowsPerStrip = 278,
    StripByteCounts = 279,
    XResolution = 282,
    YResolution = 283,
    PlanarConfiguration = 284,
    T4Options = 292,
    Predictor = 317,
    ColorMap = 320,
    TileWidth = 322,
    TileLength = 323,
    TileOffsets = 324,
    TileByteCounts = 325,
    ExtraSamples = 338,
    SampleFormat = 339,
    JpegTables = 347,
    JpegInterchangeFormat = 513,
    JpegInterchangeFormatLength = 514,
}

pub(super) fn unusual(tag: TiffTag, value: usize) -> Fault {
    ScanProblem::UnusualTiff { tag: tag.into(), value }.into()
}

/// A tag that cannot be read counts as absent.
pub(super) struct Tags {
    file: File,
    length: usize,
    pub(super) is_little_endian: bool,
    /// The bytes in an offset.
    word: usize,
    /// Each is a tag, a type, a count, and the values or their offset.
    entries: Vec<u8>,
    /// Where the next page's tags are, or 0.
    pub(super) next: usize,
}

impl Tags {
    /// Stands before the first page.
    pub(super) fn open(file: File) -> Result<Self, Fault> {
        let length = file.metadata()?.len() as usize;
        let mut tags =
            Self { file, length, is_little_endian: false, word: 4, entries: Vec::new(), next: 0 };
        tags.is_little_endian = tags.bytes(0, 2)? == b"II";
        tags.word = if tags.number_at(2, 2)? == 43 { 8 } else { 4 };
        tags.next = tags.number_at(tags.word, tags.word)?;
        Ok(tags)
    }

    pub(super) fn go_to(&mut self, at: usize) -> Result<(), Fault> {
        let width = if self.word == 8 { 8 } else { 2 };
        let length = self.number_at(at, width)?.min(1 << 10) * (4 + 2 * self.word);
        self.next = self.number_at(at + width + length, self.word)?;
        self.entries = self.bytes(at + width, length)?;
        Ok(())
    }

    /// A fraction gives two numbers.
    pub(super) fn list(&self, tag: TiffTag) -> Vec<usize> {
        let mut entries = self.entries.chunks_exact(4 + 2 * self.word);
        let Some(entry) = entries.find(|it| self.integer(&it[..2]) == tag as usize) else {
            return Vec::new();
        };
        let (count, field) = entry[4..].split_at(self.word);
        let (width, parts) = match self.integer(&entry[2..4]) {
            3 | 8 => (2, 1),
            4 | 9 => (4, 1),
            5 => (4, 2),
            16 => (8, 1),
            _ => (1, 1),
        };
        let length = self.integer(count).min(1 << 18) * width * parts;
        let bytes = match field.get(..length) {
            Some(bytes) => bytes.to_vec(),
            None => self.bytes(self.integer(field), length).unwrap_or_default(),
        };
        bytes.chunks_exact(width).map(|it| self.integer(it)).collect()
    }

    pub(super) fn number(&self, tag: TiffTag, default: usize) -> usize {
        self.list(tag).first().copied().unwrap_or(default)
    }

    pub(super) fn ratio(&self, tag: TiffTag) -> f32 {
        if let [above, below] = self.list(tag)[..] { above as f32 / below as f32 } else { f32::NAN }
    }

    /// Fewer than `length` if the file ends first.
    pub(super) fn bytes(&self, start: usize, length: usize) -> Result<Vec<u8>, Fault> {
        let mut bytes = vec![0; length.min(self.length.saturating_sub(start))];
        (&self.file).seek(SeekFrom::Start(start as u64))?;
        (&self.file).read_exact(&mut bytes)?;
        Ok(bytes)
    }

    fn number_at(&self, at: usize, width: usize) -> Result<usize, Fault> {
        Ok(self.integer(self.bytes(at, width)?.get(..width).ok_or(Fault::Damaged)?))
    }

    fn integer(&self, bytes: &[u8]) -> usize {
        let add = |sum: usize, byte: &u8| sum << 8 | usize::from(*byte);
        if self.is_little_endian { bytes.iter().rfold(0, add) } else { bytes.iter().fold(0, add) }
    }
}
