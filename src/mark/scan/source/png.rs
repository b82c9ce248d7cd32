//! PNG.

use std::io::{BufRead, Seek};

use png::{ColorType, Decoder, Transformations};

use super::Fault;
use super::grey::Colours;
use super::limits::{check_pixels, with_memory};
use super::picture::{Decoded, Rows};

pub(super) fn page(file: impl BufRead + Seek + Send) -> Result<Decoded, Fault> {
    let mut decoder = Decoder::new(file);
    decoder.set_transformations(Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let (width, height) = decoder.read_header_info()?.size();
    check_pixels(width as usize, height as usize)?;
    let mut reader = decoder.read_info()?;
    let colours = match reader.output_color_type().0 {
        ColorType::Grayscale | ColorType::Indexed => Colours::Grey,
        ColorType::GrayscaleAlpha => Colours::GreyAlpha,
        ColorType::Rgb => Colours::Rgb,
        ColorType::Rgba => Colours::Rgba,
    };
    let mut rows = Rows::new(colours, (width as usize, height as usize), 1.0)?;
    if reader.info().interlaced {
        let bytes = reader.output_buffer_size().ok_or(Fault::Damaged)?;
        with_memory(bytes as u64, || {
            let mut whole = vec![0; bytes];
            let stride = reader.next_frame(&mut whole)?.line_size;
            whole.chunks(stride).for_each(|row| rows.push(row));
            Ok(())
        })?;
    } else {
        while let Some(row) = reader.next_row()? {
            rows.push(row.data());
        }
    }
    rows.finish()
}
