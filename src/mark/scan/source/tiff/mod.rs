//! TIFF. The `tiff` crate cannot decode group 3, reversed bits or a palette, all of which copiers
//! write, and it refuses a whole file for its first page's sake.

mod chunks;
mod tags;

use std::collections::HashSet;
use std::fs::File;
use std::io::Cursor;

use self::chunks::{Chunks, Codec};
use self::tags::{Tags, TiffTag, unusual};
use super::Fault;
use super::grey::Colours;
use super::jpeg::Jpeg;
use super::limits::{check_pixels, with_memory};
use super::picture::{Decoded, Rows};

/// Where each page is, and whether the list breaks off.
pub(super) fn pages(file: File) -> Result<(Vec<usize>, bool), Fault> {
    const THUMBNAIL_OR_MASK: usize = 0b101;
    let mut tags = Tags::open(file)?;
    let mut pages = Vec::new();
    let mut seen = HashSet::from([0]);
    while seen.len() <= 100_000 && seen.insert(tags.next) {
        let at = tags.next;
        if tags.go_to(at).is_ok()
            && tags.number(TiffTag::NewSubfileType, 0) & THUMBNAIL_OR_MASK == 0
            && tags.number(TiffTag::SubfileType, 1) != 2
        {
            pages.push(at);
        }
    }
    if pages.is_empty() { Err(Fault::Damaged) } else { Ok((pages, tags.next != 0)) }
}

pub(super) fn page(file: File, at: usize) -> Result<Decoded, Fault> {
    let mut tags = Tags::open(file)?;
    tags.go_to(at)?;
    match tags.number(TiffTag::Compression, 1) {
        6 => old_jpeg(&tags),
        _ => from_chunks(&tags),
    }
}

/// The withdrawn way to hold a JPEG. Copiers that still use it point to a whole one.
fn old_jpeg(tags: &Tags) -> Result<Decoded, Fault> {
    let strip = tags.number(TiffTag::StripOffsets, 0);
    let start = tags.number(TiffTag::JpegInterchangeFormat, strip);
    let end = tags.number(TiffTag::JpegInterchangeFormatLength, 0).saturating_add(start);
    let offsets = tags.list(TiffTag::StripOffsets);
    let lengths = tags.list(TiffTag::StripByteCounts);
    let end =
        offsets.iter().zip(lengths).map(|(at, it)| at.saturating_add(it)).fold(end, usize::max);
    let bytes = tags.bytes(start, end - start)?;
    Jpeg::open(Cursor::new(bytes)).map_err(|_| unusual(TiffTag::Compression, 6))?.picture()
}

/// Decodes a strip, or a row of tiles, at a time.
fn from_chunks(tags: &Tags) -> Result<Decoded, Fault> {
    let width = tags.number(TiffTag::ImageWidth, 0);
    let height = tags.number(TiffTag::ImageLength, 0);
    let tallness = tags.ratio(TiffTag::XResolution) / tags.ratio(TiffTag::YResolution);
    let tallness = if (0.2..5.0).contains(&tallness) { tallness } else { 1.0 };
    check_pixels(width, height)?;
    let strip = tags.number(TiffTag::RowsPerStrip, height).min(height);
    let across = tags.number(TiffTag::TileWidth, width);
    let down = tags.number(TiffTag::TileLength, strip);
    if check_pixels(across, down)? == 0 {
        return Err(Fault::Damaged);
    }
    let chunks = Chunks::of(tags, across)?;
    let (colours, channels, shades) = meaning(tags, &chunks)?;
    let mut picture = Rows::new(colours, (width, height), tallness)?;
    let columns = width.div_ceil(across);
    let bands = height.div_ceil(down);
    let band_bytes = if columns > 1 { width * down * channels } else { 0 };
    with_memory(chunks.memory(down).saturating_add(band_bytes as u64), || {
        let mut pixels = vec![0; across * channels];
        let mut tiles = vec![0; band_bytes];
        for band in 0..bands {
            let rows = down.min(height - band * down);
            for column in 0..columns {
                let plane = |it| chunks.decode(tags, (it * bands + band) * columns + column, rows);
                let planes = (0..chunks.planes).map(plane).collect::<Result<Vec<_>, _>>()?;
                let left = column * across;
                let used = across.min(width - column * across);
                for row in 0..rows {
                    chunks.unpack(&planes, row, channels, &mut pixels);
                    if let Some(shades) = &shades {
                        pixels
                            .iter_mut()
                            .step_by(channels)
                            .for_each(|it| *it = shades[*it as usize]);
                    }
                    let used = &pixels[..used * channels];
                    let start = (row * width + left) * channels;
                    match columns {
                        1 => picture.push(used),
                        _ => tiles[start..][..used.len()].copy_from_slice(used),
                    }
                }
            }
            tiles.chunks(width * channels).take(rows).for_each(|row| picture.push(row));
        }
        picture.finish()
    })
}

/// What a pixel's samples are, how many matter, and the grey of each value of the first.
fn meaning(tags: &Tags, chunks: &Chunks) -> Result<(Colours, usize, Option<[u8; 256]>), Fault> {
    let has_alpha = |colours| chunks.samples > colours;
    let is_alpha = tags.number(TiffTag::ExtraSamples, 2) != 0;
    let most = (1 << chunks.bits.min(8)) - 1;
    let ramp: [u8; 256] = std::array::from_fn(|value| (value.min(most) * 255 / most) as u8);
    let (grey, channels) =
        if has_alpha(1) && is_alpha { (Colours::GreyAlpha, 2) } else { (Colours::Grey, 1) };
    Ok(match (tags.number(TiffTag::PhotometricInterpretation, 0), chunks.bits, chunks.samples) {
        (0, ..) => (grey, channels, Some(ramp.map(|it| !it))),
        _ if matches!(chunks.codec, Codec::Jpeg(_)) => (Colours::Grey, 1, None),
        (1, bits, _) => (grey, channels, (bits < 8).then_some(ramp)),
        (2, 8.., 3..) if has_alpha(3) && is_alpha => (Colours::Rgba, 4, None),
        (2, 8.., 3..) => (Colours::Rgb, 3, None),
        (3, ..=8, _) => {
            let map = tags.list(TiffTag::ColorMap);
            let count = Some(map.len() / 3).filter(|it| *it > 0).ok_or(Fault::Damaged)?;
            // Some programs write 8-bit colours where 16-bit ones belong.
            let shift = if map.iter().all(|it| *it < 256) { 0 } else { 8 };
            let colour =
                |it: usize| [0, 1, 2].map(|part| (map[part * count + it % count] >> shift) as u8);
            let mut shades = [0; 256];
            Colours::Rgb.to_grey(&(0..256).flat_map(colour).collect::<Vec<_>>(), &mut shades);
            (grey, channels, Some(shades))
        }
        (5, 8.., 4..) => (Colours::Cmyk, 4, None),
        (other, ..) => return Err(unusual(TiffTag::PhotometricInterpretation, other)),
    })
}
