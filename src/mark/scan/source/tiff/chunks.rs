//! Getting samples out of a TIFF page's chunks: its strips or tiles.

use std::io::{Cursor, Read};

use hayro_ccitt::{DecodeSettings, EncodingMode};
use weezl::BitOrder;

use super::tags::{Tags, TiffTag, unusual};
use super::{Fault, Jpeg};

pub(super) enum Codec {
    Plain,
    /// With whether each row starts on a new byte.
    Fax(EncodingMode, bool),
    Lzw,
    /// With the tables that the chunks share.
    Jpeg(Vec<u8>),
    Deflate,
    PackBits,
}

pub(super) struct Chunks {
    pub(super) codec: Codec,
    /// In a sample, once decoded.
    pub(super) bits: usize,
    /// In a pixel, once decoded. They are side by side, or each in its own plane.
    pub(super) samples: usize,
    pub(super) planes: usize,
    width: usize,
    /// Each one's start and length in the file.
    places: Vec<(usize, usize)>,
    has_reversed_bits: bool,
    has_differences: bool,
    is_little_endian: bool,
}

impl Chunks {
    pub(super) fn of(tags: &Tags, width: usize) -> Result<Self, Fault> {
        let allowed = |tag, values: &[usize]| match tags.number(tag, 1) {
            value if values.contains(&value) => Ok(value),
            value => Err(unusual(tag, value)),
        };
        allowed(TiffTag::SampleFormat, &[1, 4])?;
        let mut bits = allowed(TiffTag::BitsPerSample, &[1, 2, 4, 8, 16])?;
        let mut samples = allowed(TiffTag::SamplesPerPixel, &[1, 2, 3, 4, 5])?;
        let predictor = allowed(TiffTag::Predictor, &[1, 2])?;
        let is_planar = tags.number(TiffTag::PlanarConfiguration, 1) == 2 && samples > 1;
        let is_2d = tags.number(TiffTag::T4Options, 0) & 1 == 1;
        let codec = match tags.number(TiffTag::Compression, 1) {
            1 => Codec::Plain,
            2 => Codec::Fax(EncodingMode::Group3_1D, true),
            3 if is_2d => Codec::Fax(EncodingMode::Group3_2D, false),
            3 => Codec::Fax(EncodingMode::Group3_1D, false),
            4 => Codec::Fax(EncodingMode::Group4, false),
            5 => Codec::Lzw,
            7 if is_planar => return Err(unusual(TiffTag::PlanarConfiguration, 2)),
            7 => Codec::Jpeg(tags.list(TiffTag::JpegTables).iter().map(|it| *it as u8).collect()),
            8 | 32946 => Codec::Deflate,
            32773 => Codec::PackBits,
            other => return Err(unusual(TiffTag::Compression, other)),
        };
        match codec {
            Codec::Fax(..) => (bits, samples) = (1, 1),
            Codec::Jpeg(_) => (bits, samples) = (8, 1),
            _ => {}
        }
        let starts = [tags.list(TiffTag::StripOffsets), tags.list(TiffTag::TileOffsets)].concat();
        let lengths =
            [tags.list(TiffTag::StripByteCounts), tags.list(TiffTag::TileByteCounts)].concat();
        Ok(Self {
            bits,
            samples,
            planes: if is_planar { samples } else { 1 },
            width,
            places: starts.into_iter().zip(lengths).collect(),
            has_reversed_bits: tags.number(TiffTag::FillOrder, 1) == 2
                && !matches!(codec, Codec::Jpeg(_)),
            has_differences: predictor == 2 && matches!(codec, Codec::Lzw | Codec::Deflate),
            is_little_endian: tags.is_little_endian,
            codec,
        })
    }

    fn stride(&self) -> usize {
        (self.width * self.samples / self.planes * self.bits).div_ceil(8)
    }

    /// What decoding a chunk of every plane holds.
    pub(super) fn memory(&self, rows: usize) -> u64 {
        let packed = self.places.iter().map(|place| place.1 as u64).max().unwrap_or(0);
        let plain = self.stride() as u64 * (rows * self.planes) as u64;
        if matches!(self.codec, Codec::Plain) { plain } else { plain.saturating_add(packed) }
    }

    /// The first `rows` rows of a chunk. To have fewer is damage.
    pub(super) fn decode(&self, tags: &Tags, index: usize, rows: usize) -> Result<Vec<u8>, Fault> {
        let &(start, length) = self.places.get(index).ok_or(Fault::Damaged)?;
        let wanted = self.stride() * rows;
        let is_plain = matches!(self.codec, Codec::Plain);
        let mut packed = tags.bytes(start, if is_plain { wanted } else { length })?;
        if self.has_reversed_bits {
            packed.iter_mut().for_each(|byte| *byte = byte.reverse_bits());
        }
        let mut plain = Vec::with_capacity(if is_plain { 0 } else { wanted });
        match &self.codec {
            Codec::Plain => plain = packed,
            Codec::Fax(encoding, is_aligned) => {
                let settings = DecodeSettings {
                    columns: self.width as u32,
                    rows: rows as u32,
                    end_of_block: true,
                    end_of_line: false,
                    rows_are_byte_aligned: *is_aligned,
                    encoding: *encoding,
                    strict: false,
                    cancel: None,
                };
                let mut bits = FaxRows { width: self.width, bits: &mut plain };
                // What follows the last row does not matter, and the rows are counted below.
                let _ = hayro_ccitt::decode(&packed, &mut bits, &settings);
            }
            Codec::Lzw => {
                plain.resize(wanted, 0);
                let mut room = &mut plain[..];
                let mut lzw = weezl::decode::Decoder::with_tiff_size_switch(BitOrder::Msb, 8);
                let _ = lzw.into_stream(&mut room).decode(&packed[..]);
                let filled = wanted - room.len();
                plain.truncate(filled);
            }
            Codec::Jpeg(tables) => {
                // The tables' end marker and the chunk's start marker are left out.
                if let ([tables @ .., _, _], true) = (&tables[..], packed.len() > 2) {
                    packed.splice(..2, tables.iter().copied());
                }
                let mut jpeg = Jpeg::open(Cursor::new(packed))?;
                if jpeg.width != self.width {
                    return Err(Fault::Damaged);
                } else if jpeg.memory() > 64 << 20 {
                    // Progressive, which TIFF does not allow, and too large to let pass.
                    return Err(unusual(TiffTag::Compression, 7));
                }
                jpeg.each_row(|row| plain.extend(&row[..row.len().min(wanted - plain.len())]))?;
            }
            Codec::Deflate => {
                let mut inflated = flate2::bufread::ZlibDecoder::new(&packed[..]);
                inflated.by_ref().take(wanted as u64).read_to_end(&mut plain)?;
                // The checksum is at the end.
                let _more = inflated.read(&mut [0])?;
            }
            Codec::PackBits => unpack_runs(&packed, &mut plain, wanted),
        }
        if plain.len() < wanted {
            return Err(Fault::Damaged);
        }
        if self.bits == 16 && self.is_little_endian {
            plain.as_chunks_mut::<2>().0.iter_mut().for_each(|pair| pair.reverse());
        }
        if self.has_differences {
            plain.chunks_exact_mut(self.stride()).for_each(|row| self.add_differences(row));
        }
        Ok(plain)
    }

    fn add_differences(&self, row: &mut [u8]) {
        let back = self.samples / self.planes;
        if self.bits == 16 {
            let row = row.as_chunks_mut().0;
            for at in back..row.len() {
                let [own, before] = [row[at], row[at - back]].map(u16::from_be_bytes);
                row[at] = own.wrapping_add(before).to_be_bytes();
            }
        } else {
            (back..row.len()).for_each(|at| row[at] = row[at].wrapping_add(row[at - back]));
        }
    }

    /// Writes a byte for each of the first `channels` samples of a row's pixels.
    pub(super) fn unpack(
        &self,
        planes: &[Vec<u8>],
        row: usize,
        channels: usize,
        pixels: &mut [u8],
    ) {
        let start = row * self.stride();
        let step = self.samples / self.planes;
        if (self.bits, step) == (8, channels) {
            return pixels.copy_from_slice(&planes[0][start..][..pixels.len()]);
        }
        let kept = self.bits.min(8);
        for channel in 0..channels {
            let bytes = &planes[channel % self.planes][start..];
            let mut bit = channel % step * self.bits;
            for pixel in pixels[channel..].iter_mut().step_by(channels) {
                *pixel = bytes[bit / 8] << (bit % 8) >> (8 - kept);
                bit += step * self.bits;
            }
        }
    }
}

fn unpack_runs(mut packed: &[u8], plain: &mut Vec<u8>, wanted: usize) {
    while let [count, rest @ ..] = packed {
        let count = usize::from(*count);
        let room = wanted - plain.len();
        packed = match (count, rest) {
            (128, _) => rest,
            (129.., [byte, rest @ ..]) => {
                plain.resize(plain.len() + room.min(257 - count), *byte);
                rest
            }
            _ => {
                let (run, rest) = rest.split_at(rest.len().min(count + 1));
                plain.extend(&run[..run.len().min(room)]);
                rest
            }
        };
    }
}

struct FaxRows<'a> {
    width: usize,
    bits: &'a mut Vec<u8>,
}

impl hayro_ccitt::Decoder for FaxRows<'_> {
    fn push_row(&mut self, changes: &[u32]) {
        let start = self.bits.len();
        self.bits.resize(start + self.width.div_ceil(8), 0);
        for black in changes.chunks(2) {
            for x in black[0] as usize..black.get(1).map_or(self.width, |end| *end as usize) {
                self.bits[start + x / 8] |= 0x80 >> (x % 8);
            }
        }
    }
}
