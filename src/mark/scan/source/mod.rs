//! A file of one or more pictures, each decoded when it is asked for.

mod grey;
mod jpeg;
mod limits;
mod pdf;
mod picture;
mod png;
#[cfg(test)]
mod tests;
mod tiff;

use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use image::codecs::bmp::BmpDecoder;
use image::codecs::webp::WebPDecoder;
use image::{DynamicImage, ImageDecoder};

pub(super) use self::picture::Decoded;
use super::guard::guarded;
use crate::mark::scan::ScanProblem;

pub(crate) struct PictureFile {
    path: PathBuf,
    format: &'static str,
    pages: Pages,
    /// The file breaks off after its last page. That counts as one more, which cannot be read.
    is_cut_short: bool,
}

enum Pages {
    Jpeg,
    Png,
    WebP,
    Bmp,
    Tiff(Vec<usize>),
    Pdf(pdf::PdfFile),
}

/// Why a decoder gave up. Its own words would mean nothing to a teacher.
enum Fault {
    Damaged,
    Known(Box<ScanProblem>),
}

impl<E: std::error::Error> From<E> for Fault {
    fn from(_: E) -> Self {
        Self::Damaged
    }
}

impl From<ScanProblem> for Fault {
    fn from(problem: ScanProblem) -> Self {
        Self::Known(Box::new(problem))
    }
}

impl PictureFile {
    /// Pictures are decoded one at a time, by `page`. Only a PDF's bytes are kept in memory.
    pub(crate) fn open(path: &Path) -> Result<Self, ScanProblem> {
        let metadata = fs::metadata(path).map_err(unreadable)?;
        // Opening a pipe could wait for ever.
        if !metadata.is_file() {
            return Err(ScanProblem::NotAPicture);
        }
        limits::check_bytes(metadata.len())?;
        let mut start = Vec::new();
        file(path)?.take(1024).read_to_end(&mut start).map_err(unreadable)?;
        let format = format_of(&start)?;
        let (pages, is_cut_short) = decoding(format, || match format {
            "JPEG" => Ok((Pages::Jpeg, false)),
            "PNG" => Ok((Pages::Png, false)),
            "WebP" => Ok((Pages::WebP, false)),
            "BMP" => Ok((Pages::Bmp, false)),
            "TIFF" => tiff::pages(file(path)?).map(|(pages, cut)| (Pages::Tiff(pages), cut)),
            _ => {
                let bytes = fs::read(path).map_err(unreadable)?;
                let is_cut_short = pdf::is_cut_short(&bytes);
                Ok((Pages::Pdf(pdf::PdfFile::open(bytes)?), is_cut_short))
            }
        })?;
        let source = Self { path: path.to_owned(), format, pages, is_cut_short };
        limits::check_pages(source.whole_pages())?;
        Ok(source)
    }

    pub(crate) fn pages(&self) -> usize {
        self.whole_pages() + usize::from(self.is_cut_short)
    }

    fn whole_pages(&self) -> usize {
        match &self.pages {
            Pages::Jpeg | Pages::Png | Pages::WebP | Pages::Bmp => 1,
            Pages::Tiff(pages) => pages.len(),
            Pages::Pdf(document) => document.pages,
        }
    }

    /// Counts from 0. Several threads may each ask for a page at once; they take turns with
    /// large ones. The page may be any way up, or mirrored.
    pub(crate) fn page(&self, index: usize) -> Result<Decoded, ScanProblem> {
        if index >= self.whole_pages() {
            return Err(ScanProblem::PagesCutShort { count: self.whole_pages() });
        }
        decoding(self.format, || match &self.pages {
            Pages::Jpeg => jpeg::photo(file(&self.path)?),
            Pages::Png => png::page(BufReader::new(file(&self.path)?)),
            Pages::WebP => whole_picture(WebPDecoder::new(BufReader::new(file(&self.path)?))?),
            Pages::Bmp => whole_picture(BmpDecoder::new(BufReader::new(file(&self.path)?))?),
            Pages::Tiff(pages) => tiff::page(file(&self.path)?, pages[index]),
            Pages::Pdf(document) => document.page(index),
        })
    }
}

fn whole_picture(decoder: impl ImageDecoder + Send) -> Result<Decoded, Fault> {
    let (width, height) = decoder.dimensions();
    let size = (width as usize, height as usize);
    // As it is decoded, and once more with alpha.
    limits::with_memory(8 * limits::check_pixels(size.0, size.1)?, || {
        picture::Rows::of_rgba(&DynamicImage::from_decoder(decoder)?.into_rgba8(), size)
    })
}

fn decoding<T>(
    format: &'static str,
    work: impl FnOnce() -> Result<T, Fault>,
) -> Result<T, ScanProblem> {
    guarded(work).unwrap_or(Err(Fault::Damaged)).map_err(|fault| match fault {
        Fault::Damaged => ScanProblem::DamagedPicture { format },
        Fault::Known(problem) => *problem,
    })
}

fn file(path: &Path) -> Result<File, ScanProblem> {
    File::open(path).map_err(unreadable)
}

fn unreadable(error: io::Error) -> ScanProblem {
    ScanProblem::CannotRead { cause: error.to_string() }
}

/// A file's first bytes tell its format, whatever it is called.
fn format_of(start: &[u8]) -> Result<&'static str, ScanProblem> {
    let holds = |part: &[u8], word: &[u8]| part.windows(word.len()).any(|it| it == word);
    let other = |format| Err(ScanProblem::OtherPicture { format });
    match start {
        [] => Err(ScanProblem::EmptyPicture),
        [0xff, 0xd8, 0xff, ..] => Ok("JPEG"),
        [0x89, b'P', b'N', b'G', ..] => Ok("PNG"),
        [b'I', b'I', 42 | 43, 0, ..] | [b'M', b'M', 0, 42 | 43, ..] => Ok("TIFF"),
        [0, 0, 0, length, b'f', b't', b'y', b'p', rest @ ..] => {
            let brands = &rest[..rest.len().min(usize::from(*length).saturating_sub(8))];
            let is = |names: &[&[u8]]| names.iter().any(|name| holds(brands, name));
            if is(&[b"avif", b"avis"]) {
                Err(ScanProblem::PhonePicture { format: "AVIF" })
            } else if is(&[b"hei", b"hev", b"mif1", b"msf1"]) {
                Err(ScanProblem::PhonePicture { format: "HEIC (HEIF)" })
            } else {
                Err(ScanProblem::NotAPicture)
            }
        }
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Ok("WebP"),
        [b'G', b'I', b'F', b'8', ..] => other("GIF"),
        [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..] => Ok("BMP"),
        [0, 0, 0, 12, b'j', b'P', ..] => other("JPEG 2000"),
        [0xff, 0x0a, ..] | [0, 0, 0, 12, b'J', b'X', b'L', ..] => other("JPEG XL"),
        [b'P', b'K', 3, 4, ..] => Err(ScanProblem::ZipOfPictures),
        _ if holds(start, b"%PDF-") => Ok("PDF"),
        _ => Err(ScanProblem::NotAPicture),
    }
}
