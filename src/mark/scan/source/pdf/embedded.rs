//! A picture inside a PDF: what it takes to decode, and whether it is all there.

use std::borrow::Cow;
use std::io::{self, Cursor, Read};

use flate2::bufread::DeflateDecoder;
use hayro::hayro_syntax::Filter;
use hayro::hayro_syntax::object::stream::ImageDecodeParams;
use hayro::hayro_syntax::object::{Array, Dict, FromBytes, Name, Stream};

use hayro_jbig2::{DecodeError, ParseError};

use super::Fault;
use crate::mark::scan::source::jpeg::Jpeg;
use crate::mark::scan::source::limits::{MAX_MEMORY, check_pixels};

type StreamBytes<'a> = Cursor<Cow<'a, [u8]>>;

pub(super) struct Embedded<'a>(pub(super) Stream<'a>);

impl<'a> Embedded<'a> {
    /// Roughly, in bytes. Checks the picture's size, and the one in its codec's own header.
    pub(super) fn memory(&self) -> Result<u64, Fault> {
        let checked = |width: u32, height: u32| check_pixels(width as usize, height as usize);
        let dict = self.0.dict();
        let (width, height) = self.size();
        let pixels = checked(width, height)?;
        let channels = self.channels().unwrap_or(3);
        let plain = pixels * if channels == 4 { 7 } else { channels };
        Ok(match self.codec() {
            Some(Filter::DctDecode) => plain + self.opened_jpeg()?.memory(),
            Some(Filter::CcittFaxDecode) => {
                let listed = || dict.get::<Array>("DecodeParms")?.iter::<Dict>().last();
                let options = dict.get::<Dict>("DecodeParms").or_else(listed).unwrap_or_default();
                plain.max(checked(options.get("Columns").unwrap_or(1728), height)?)
            }
            Some(Filter::Jbig2Decode) => {
                let data = self.coded()?;
                let lenient = hayro_jbig2::DecodeSettings::default();
                let page = hayro_jbig2::Page::new_embedded(&data, None, &lenient)?;
                plain.max(checked(page.width(), page.height())?)
            }
            Some(Filter::JpxDecode) => {
                let data = self.coded()?;
                let picture = hayro_jpeg2000::Image::new(&data, &Default::default())?;
                // In floating point, but no finer than twice what the page needs.
                checked(picture.width(), picture.height())?.min(12_000_000) * (channels * 8 + 1)
            }
            // The samples as they are stored, and then as bytes.
            _ if self.bits() != 8 => plain + plain * self.bits() / 8,
            _ => plain,
        })
    }

    /// Decodes the picture if hayro would not say that it breaks off.
    pub(super) fn check_whole(&self) -> Result<(), Fault> {
        let (width, height) = self.size();
        // Some scanners count a few more rows than they write.
        let across = u64::from(width);
        let rows = u64::from(height - height / 100);
        let least = (across * self.channels().unwrap_or(1) * self.bits()).div_ceil(8) * rows;
        let is_whole = match self.codec() {
            Some(Filter::DctDecode) => {
                return self.jpeg()?.map_or(Ok(()), |jpeg| jpeg.each_row(|_| {}));
            }
            Some(Filter::CcittFaxDecode) => {
                // Indexed, it comes as bits, and missing rows are not filled with white.
                let as_bits =
                    ImageDecodeParams { width, height, is_indexed: true, ..Default::default() };
                let decoded = self.0.decoded_image(&as_bits);
                decoded.is_ok_and(|it| it.data.len() as u64 >= across.div_ceil(8) * rows)
            }
            Some(Filter::Jbig2Decode) => {
                let data = self.coded()?;
                let strict = hayro_jbig2::DecodeSettings { strict: true, ..Default::default() };
                let end = Some(DecodeError::Parse(ParseError::UnexpectedEof));
                // A line's end may have been counted with the data.
                (data.len().saturating_sub(2)..=data.len()).any(|length| {
                    hayro_jbig2::Page::new_embedded(&data[..length], None, &strict).err() != end
                })
            }
            Some(Filter::FlateDecode) if self.0.filters().len() == 1 => {
                // At most four samples of 16 bits, and a predictor's byte a row.
                let most = (8 * across + 1) * u64::from(height) + (1 << 20);
                inflated_length(&self.0, most.min(MAX_MEMORY))? >= least
            }
            Some(_) => true,
            None => self.0.raw_data().len() as u64 >= least,
        };
        if is_whole { Ok(()) } else { Err(Fault::Damaged) }
    }

    /// The picture as a JPEG, if the PDF does nothing to its colours.
    pub(super) fn plain_jpeg(&self) -> Result<Option<Jpeg<StreamBytes<'a>>>, Fault> {
        let is_plain = self.codec() == Some(Filter::DctDecode)
            && matches!(self.channels(), Some(1 | 3))
            && !self.0.dict().contains_key("Decode");
        if is_plain { self.jpeg() } else { Ok(None) }
    }

    /// A feeder writes the JPEG's header before it knows the paper's length, and leaves the
    /// greatest height there.
    fn opened_jpeg(&self) -> Result<Jpeg<StreamBytes<'a>>, Fault> {
        let mut bytes = self.coded()?;
        let (width, height) = self.size();
        let [high, low] = (width as u16).to_be_bytes();
        let is_open_ended = |frame: &[u8]| {
            matches!(frame, [0xff, 0xc0..=0xc2, _, _, 8, 0xff, 0xff, ..])
                && frame[7..] == [high, low]
        };
        if let Some(frame) = bytes.windows(9).take(1 << 17).position(is_open_ended) {
            bytes.to_mut()[frame + 5..][..2].copy_from_slice(&(height as u16).to_be_bytes());
        }
        Jpeg::open(Cursor::new(bytes))
    }

    /// `None` if the JPEG's size is not the PDF's. hayro mends those.
    fn jpeg(&self) -> Result<Option<Jpeg<StreamBytes<'a>>>, Fault> {
        let jpeg = self.opened_jpeg()?;
        Ok(((jpeg.width as u32, jpeg.height as u32) == self.size()).then_some(jpeg))
    }

    fn codec(&self) -> Option<Filter> {
        self.0.filters().last().copied()
    }

    /// What the codec is given.
    fn coded(&self) -> Result<Cow<'a, [u8]>, Fault> {
        if self.0.filters().len() == 1 {
            return Ok(self.0.raw_data());
        }
        inflated_length(&self.0, 64 << 20)?;
        // hayro undoes the outer filters when it is shown a stream that has only those.
        let outer: String = self.0.filters().iter().rev().skip(1).rev().map(name_of).collect();
        let data = self.0.raw_data();
        let head = format!("<</Filter[{outer}]/Length {}>>stream\n", data.len());
        let bytes = [head.as_bytes(), &data, b"\nendstream"].concat();
        let stream = Stream::from_bytes(&bytes).ok_or(Fault::Damaged)?;
        Ok(stream.decoded_data().map_err(|_| Fault::Damaged)?.into_owned().into())
    }

    fn size(&self) -> (u32, u32) {
        ["Width", "Height"].map(|key| self.0.dict().get(key).unwrap_or(0)).into()
    }

    fn bits(&self) -> u64 {
        self.0.dict().get::<u8>("BitsPerComponent").unwrap_or(1).into()
    }

    /// `None` unless the samples are plainly grey, RGB or CMYK.
    fn channels(&self) -> Option<u64> {
        let dict = self.0.dict();
        let mut parts = dict.get::<Array>("ColorSpace").map(|it| it.flex_iter());
        let name: Option<Name> = dict.get("ColorSpace").or_else(|| parts.as_mut()?.next());
        match name.as_ref().map(Name::as_str) {
            Some("DeviceGray" | "CalGray") => Some(1),
            Some("DeviceRGB" | "CalRGB") => Some(3),
            Some("DeviceCMYK") => Some(4),
            Some("ICCBased") => parts?.next::<Stream>()?.dict().get::<u8>("N").map(u64::from),
            _ => (dict.get("ImageMask") == Some(true)).then_some(1),
        }
    }
}

fn name_of(filter: &Filter) -> &'static str {
    match filter {
        Filter::FlateDecode => "/FlateDecode",
        Filter::Ascii85Decode => "/ASCII85Decode",
        Filter::AsciiHexDecode => "/ASCIIHexDecode",
        Filter::RunLengthDecode => "/RunLengthDecode",
        Filter::LzwDecode => "/LZWDecode",
        _ => "",
    }
}

/// 0 for a stream that is not deflated. One that breaks off, or is over `most`, is damaged.
pub(super) fn inflated_length(stream: &Stream, most: u64) -> Result<u64, Fault> {
    let data = stream.raw_data();
    if stream.filters().first() != Some(&Filter::FlateDecode) || data.len() <= 2 {
        return Ok(0);
    }
    // Without the zlib header, so that a missing checksum is forgiven, as viewers do.
    let length = io::copy(&mut DeflateDecoder::new(&data[2..]).take(most + 1), &mut io::sink())?;
    if length > most { Err(Fault::Damaged) } else { Ok(length) }
}
