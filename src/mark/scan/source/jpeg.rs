//! JPEG, on its own or inside a TIFF or PDF.

use std::fs::File;
use std::io::{BufRead, BufReader, Cursor, Read, Seek};

use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;
use zune_jpeg::{JpegDecoder, RawImcuRowStatus, ScanlineReadStatus};

use super::Fault;
use super::grey::{Colours, Reducer};
use super::limits::{check_pixels, with_memory};
use super::picture::{Decoded, LONGEST_SIDE, LONGEST_SIDE_OF_COLOUR, Rows};

const END_MARKER: [u8; 2] = [0xff, 0xd9];

pub(super) fn photo(mut file: File) -> Result<Decoded, Fault> {
    let length = file.metadata()?.len() as usize;
    // The decoder seeks often, and each seek empties a file's buffer.
    if length > 32 << 20 {
        return Jpeg::open(BufReader::with_capacity(1 << 11, file))?.picture();
    }
    let mut bytes = Vec::with_capacity(length + END_MARKER.len());
    file.read_to_end(&mut bytes)?;
    // Some cameras leave it out, and a second one does no harm.
    bytes.extend(END_MARKER);
    Jpeg::open(Cursor::new(bytes))?.picture()
}

pub(super) struct Jpeg<R> {
    decoder: JpegDecoder<R>,
    colours: Colours,
    /// Brightness at full size, blueness and redness, which is how most photos come.
    has_planes: bool,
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
            Some(ColorSpace::YCbCr | ColorSpace::Luma) if first == Some((width, height)) => {
                (ColorSpace::Luma, Colours::Grey)
            }
            _ => (ColorSpace::RGB, Colours::Rgb),
        };
        // An odd header is forgiven, but a lenient decoder would make up the rest of half a picture.
        decoder.set_options(options.set_strict_mode(true).jpeg_set_out_colorspace(space));
        let has_planes =
            colours == Colours::Grey && decoder.raw_output().num_components() == Some(3);
        Ok(Self { decoder, colours, has_planes, width, height })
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

    pub(super) fn picture(mut self) -> Result<Decoded, Fault> {
        with_memory(self.memory(), || {
            if self.has_planes {
                return self.planes();
            }
            let mut rows = Rows::new(self.colours, (self.width, self.height), 1.0)?;
            self.each_row_of_pixels(|row| rows.push(row))?;
            rows.finish()
        })
    }

    /// As they are stored, which spares working out each pixel's colour.
    fn planes(mut self) -> Result<Decoded, Fault> {
        let mut raw = self.decoder.raw_output();
        raw.set_input_complete();
        let [grey, blueness, redness, ..] = raw.layout().ok_or(Fault::Damaged)?;
        let planes = [grey, blueness, redness];
        let reducer =
            |at: usize, longest| Reducer::new(planes[at].width, planes[at].height, 1.0, longest);
        let mut reducers = [
            reducer(0, LONGEST_SIDE)?,
            reducer(1, LONGEST_SIDE_OF_COLOUR)?,
            reducer(2, LONGEST_SIDE_OF_COLOUR)?,
        ];
        let widths = planes.map(|it| it.width);
        let mut bands = planes.map(|it| vec![0; it.width * it.vertical_sampling_factor * 8]);
        loop {
            let mut space = bands.each_mut().map(Vec::as_mut_slice);
            match raw.decode_next_imcu_row(&mut space, &widths)? {
                RawImcuRowStatus::RowReady { rows_written } => {
                    for (at, reducer) in reducers.iter_mut().enumerate() {
                        let rows = bands[at].chunks(widths[at]).take(rows_written[at]);
                        rows.for_each(|row| reducer.push(row));
                    }
                }
                RawImcuRowStatus::Complete => break,
                _ => return Err(Fault::Damaged),
            }
        }
        let [grey, blueness, redness] = reducers.map(Reducer::finish);
        Ok(Decoded { grey: grey?, colour: Some([blueness?, redness?]) })
    }

    /// In grey.
    pub(super) fn each_row(self, mut take: impl FnMut(&[u8])) -> Result<(), Fault> {
        let (colours, mut grey) = (self.colours, vec![0; self.width]);
        self.each_row_of_pixels(|row| {
            colours.to_grey(row, &mut grey);
            take(&grey);
        })
    }

    fn each_row_of_pixels(mut self, mut take: impl FnMut(&[u8])) -> Result<(), Fault> {
        let mut take_all = |rows: &[u8], stride| rows.chunks(stride).for_each(&mut take);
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
