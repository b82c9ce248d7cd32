//! JPEG, on its own or inside a TIFF or PDF.

use std::fs::File;
use std::io::{BufRead, BufReader, Cursor, Read, Seek};

use image::GrayImage;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;
use zune_jpeg::{JpegDecoder, ScanlineReadStatus};

use super::Fault;
use super::grey::{Colours, Reducer, exif_mirrors, flipped_if};
use super::limits::{check_pixels, with_memory};

pub(super) fn photo(mut file: File) -> Result<GrayImage, Fault> {
    // The decoder seeks often, and each seek empties a file's buffer.
    if file.metadata()?.len() > 12 << 20 {
        return unmirrored(BufReader::with_capacity(1 << 11, file));
    }
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes)?;
    unmirrored(Cursor::new(bytes))
}

fn unmirrored(bytes: impl BufRead + Seek + Send) -> Result<GrayImage, Fault> {
    let jpeg = Jpeg::open(bytes)?;
    let is_mirrored = jpeg.decoder.exif().is_some_and(|exif| exif_mirrors(exif));
    Ok(flipped_if(is_mirrored, jpeg.picture()?))
}

pub(super) struct Jpeg<R> {
    decoder: JpegDecoder<R>,
    colours: Colours,
    pub(super) width: usize,
    pub(super) height: usize,
}

impl<R: BufRead + Seek + Send> Jpeg<R> {
    /// Reads the header alone.
    pub(super) fn open(bytes: R) -> Result<Self, Fault> {
        let options = DecoderOptions::new_fast().set_max_width(1 << 16).set_max_height(1 << 16);
        let mut decoder = JpegDecoder::new_with_options(bytes, options);
        decoder.decode_headers()?;
        let (width, height) = decoder.dimensions().ok_or(Fault::Damaged)?;
        check_pixels(width, height)?;
        let first = decoder.raw_output().layout().map(|[it, ..]| (it.width, it.height));
        let (space, colours) = match decoder.input_colorspace() {
            // The colour is then never worked out, which is faster even than a scaled decode.
            Some(ColorSpace::YCbCr | ColorSpace::Luma) if first == Some((width, height)) => {
                (ColorSpace::Luma, Colours::Grey)
            }
            _ => (ColorSpace::RGB, Colours::Rgb),
        };
        // An odd header is forgiven, but a lenient decoder would make up the rest of half a picture.
        decoder.set_options(options.set_strict_mode(true).jpeg_set_out_colorspace(space));
        Ok(Self { decoder, colours, width, height })
    }

    /// What decoding holds: little, unless the file is progressive.
    pub(super) fn memory(&mut self) -> u64 {
        if self.decoder.buffers_all_coefficients() == Some(false) {
            return 0;
        }
        let planes = self.decoder.raw_output().layout().into_iter().flatten();
        let samples: usize = planes.map(|plane| plane.width * plane.height).sum();
        (2 * samples + self.decoder.output_buffer_size().unwrap_or(0)) as u64
    }

    pub(super) fn picture(mut self) -> Result<GrayImage, Fault> {
        with_memory(self.memory(), || {
            let mut reducer = Reducer::new(self.width, self.height, 1.0)?;
            self.each_row(|row| reducer.push(row))?;
            reducer.finish()
        })
    }

    pub(super) fn each_row(mut self, mut take: impl FnMut(&[u8])) -> Result<(), Fault> {
        let mut grey = vec![0; self.width];
        let mut take_all = |rows: &[u8], stride| {
            for row in rows.chunks(stride) {
                self.colours.to_grey(row, &mut grey);
                take(&grey);
            }
        };
        // Asked for rows, the decoder would hold a progressive picture twice over.
        if self.decoder.buffers_all_coefficients() == Some(true) {
            let whole = self.decoder.decode()?;
            take_all(&whole, whole.len() / self.height);
            return Ok(());
        }
        let mut session = self.decoder.scanline_output();
        session.start()?;
        let stride = session.output_row_bytes().ok_or(Fault::Damaged)?;
        let mut band = vec![0; stride * 32];
        loop {
            match session.read_scanlines(&mut band, stride)? {
                ScanlineReadStatus::RowsProcessed { rows: rows @ 1.. } => {
                    take_all(&band[..rows * stride], stride);
                }
                ScanlineReadStatus::Complete => return Ok(()),
                _ => return Err(Fault::Damaged),
            }
        }
    }
}
