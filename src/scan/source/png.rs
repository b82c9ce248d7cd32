//! PNG.

use std::io::{BufRead, Seek};

use image::GrayImage;
use png::{ColorType, Decoder, Transformations};

use super::Fault;
use super::grey::{Colours, Reducer, exif_mirrors, flipped_if};
use super::limits::with_memory;

pub(super) fn page(file: impl BufRead + Seek + Send) -> Result<GrayImage, Fault> {
    let mut decoder = Decoder::new(file);
    decoder.set_transformations(Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let (width, height) = decoder.read_header_info()?.size();
    let mut reducer = Reducer::new(width as usize, height as usize, 1.0)?;
    let mut reader = decoder.read_info()?;
    let colours = match reader.output_color_type().0 {
        ColorType::Grayscale | ColorType::Indexed => Colours::Grey,
        ColorType::GrayscaleAlpha => Colours::GreyAlpha,
        ColorType::Rgb => Colours::Rgb,
        ColorType::Rgba => Colours::Rgba,
    };
    let mut grey = vec![0; width as usize];
    let mut push = |row: &[u8]| {
        colours.to_grey(row, &mut grey);
        reducer.push(&grey);
    };
    if reader.info().interlaced {
        let bytes = reader.output_buffer_size().ok_or(Fault::Damaged)?;
        with_memory(bytes as u64, || {
            let mut whole = vec![0; bytes];
            let stride = reader.next_frame(&mut whole)?.line_size;
            whole.chunks(stride).for_each(push);
            Ok(())
        })?;
    } else {
        while let Some(row) = reader.next_row()? {
            push(row.data());
        }
    }
    // The orientation may follow the pixels, which are whole whatever else does.
    let _ = reader.finish();
    let is_mirrored = reader.info().exif_metadata.as_deref().is_some_and(exif_mirrors);
    Ok(flipped_if(is_mirrored, reducer.finish()?))
}
