//! The programs that the benchmark runs: xqsheet, Poppler, libjpeg-turbo and libtiff.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Output, Stdio};
use std::{env, fs};

use crate::Fallible;
use crate::raster::{Raster, Xy};

pub fn xqsheet() -> Command {
    let built = option_env!("CARGO_BIN_EXE_xqsheet").unwrap_or("xqsheet");
    Command::new(env::var_os("XQSHEET").unwrap_or(built.into()))
}

fn not_started(command: &Command, error: std::io::Error) -> String {
    format!("{}: {error}; benches/run says what to install", command.get_program().display())
}

pub fn output(command: &mut Command) -> Fallible<Output> {
    Ok(command.output().map_err(|error| not_started(command, error))?)
}

/// The standard output of a command that must succeed.
pub fn run(command: &mut Command) -> Fallible<Vec<u8>> {
    let output = output(command)?;
    if !output.status.success() {
        return Err(format!("{command:?}: {}", String::from_utf8_lossy(&output.stderr)).into());
    }
    Ok(output.stdout)
}

/// One page of a PDF, counted from 0.
pub fn rasterise(pdf: &Path, index: usize, dpi: u32, colour: bool) -> Fallible<Raster> {
    let (page, resolution) = ((index + 1).to_string(), dpi.to_string());
    let mut command = Command::new("pdftoppm");
    command.args(["-f", &page, "-l", &page, "-r", &resolution]).args((!colour).then_some("-gray"));
    let bytes = run(command.arg(pdf))?;
    let header: Vec<&[u8]> = bytes.splitn(5, u8::is_ascii_whitespace).collect();
    let [_, width, height, _, pixels] = header[..] else {
        return Err(format!("pdftoppm drew no page {page} of {}", pdf.display()).into());
    };
    let count = if colour { 3 } else { 1 };
    let plane = |at: usize| pixels.chunks_exact(count).map(|it| it[at] as f32 / 255.0).collect();
    Ok(Raster {
        width: str::from_utf8(width)?.parse()?,
        height: str::from_utf8(height)?.parse()?,
        per_mm: dpi as f32 / 25.4,
        planes: (0..count).map(plane).collect(),
    })
}

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    /// With its quality. Colour is 4:2:0.
    Jpeg(u8),
    Png,
    /// A bilevel TIFF.
    Fax,
    /// One JPEG in a PDF.
    Pdf,
}

impl Format {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Jpeg(_) => "jpg",
            Self::Png => "png",
            Self::Fax => "tif",
            Self::Pdf => "pdf",
        }
    }
}

pub fn save(picture: &Raster, format: Format, path: &Path) -> Fallible<()> {
    let (width, height, count) = (picture.width, picture.height, picture.planes.len());
    let mut pixels = vec![0; width * height * count];
    for (at, plane) in picture.planes.iter().enumerate() {
        for (pixel, value) in pixels.chunks_exact_mut(count).zip(plane) {
            pixel[at] = (value * 255.0 + 0.5) as u8;
        }
    }
    let header = format!("P{}\n{width} {height}\n255\n", if count == 1 { 5 } else { 6 });
    match format {
        Format::Jpeg(quality) => {
            let mut command = Command::new("cjpeg");
            command.args(["-quality", &quality.to_string(), "-outfile"]).arg(path);
            feed(command, &header, &pixels)
        }
        Format::Png => {
            let colour = if count == 1 { image::ColorType::L8 } else { image::ColorType::Rgb8 };
            Ok(image::save_buffer(path, &pixels, width as u32, height as u32, colour)?)
        }
        Format::Fax => {
            let pack = |eight: &[u8]| {
                eight.iter().enumerate().map(|(at, value)| u8::from(*value < 128) << (7 - at)).sum()
            };
            let rows = pixels.chunks(width).flat_map(|row| row.chunks(8).map(pack));
            let (dpi, mut command) =
                (format!("{:.0}", picture.per_mm * 25.4), Command::new("ppm2tiff"));
            command.args(["-c", "g4", "-r", "8192", "-R", &dpi]).arg(path);
            feed(command, &format!("P4\n{width} {height}\n"), &rows.collect::<Vec<u8>>())
        }
        Format::Pdf => {
            save(picture, Format::Jpeg(70), path)?;
            Ok(fs::write(path, pdf(picture, &fs::read(path)?))?)
        }
    }
}

/// A PDF as a copier writes it. The grey JPEGs of libtiff's `tiff2pdf` come out blank in Poppler.
fn pdf(picture: &Raster, jpeg: &[u8]) -> Vec<u8> {
    let Xy(across, down) = picture.millimetres() * (72.0 / 25.4);
    let stream = |keys: &str, bytes: &[u8]| {
        let head = format!("<<{keys}/Length {}>>\nstream\n", bytes.len());
        [head.as_bytes(), bytes, b"\nendstream"].concat()
    };
    let space = if picture.planes.len() == 1 { "Gray" } else { "RGB" };
    let image = format!(
        "/Subtype/Image/Width {}/Height {}/ColorSpace/Device{space}/BitsPerComponent 8",
        picture.width, picture.height
    );
    let page = format!("/Type/Page/Parent 2 0 R/MediaBox[0 0 {across} {down}]/Contents 4 0 R");
    let objects = [
        b"<</Type/Catalog/Pages 2 0 R>>".to_vec(),
        b"<</Type/Pages/Kids[3 0 R]/Count 1>>".to_vec(),
        format!("<<{page}/Resources<</XObject<</Scan 5 0 R>>>>>>").into_bytes(),
        stream("", format!("{across} 0 0 {down} 0 0 cm /Scan Do").as_bytes()),
        stream(&format!("{image}/Filter/DCTDecode"), jpeg),
    ];
    let (mut file, mut index) =
        (b"%PDF-1.4\n".to_vec(), "xref\n0 6\n0000000000 65535 f \n".to_owned());
    for (number, object) in (1..).zip(objects) {
        index += &format!("{:010} 00000 n \n", file.len());
        file.extend([format!("{number} 0 obj\n").as_bytes(), &object, b"\nendobj\n"].concat());
    }
    index += &format!("trailer\n<</Size 6/Root 1 0 R>>\nstartxref\n{}\n%%EOF\n", file.len());
    [file, index.into_bytes()].concat()
}

fn feed(mut command: Command, header: &str, pixels: &[u8]) -> Fallible<()> {
    let spawned = command.stdin(Stdio::piped()).spawn();
    let mut child = spawned.map_err(|error| not_started(&command, error))?;
    if let Some(mut input) = child.stdin.take() {
        input.write_all(header.as_bytes())?;
        input.write_all(pixels)?;
    }
    if child.wait()?.success() { Ok(()) } else { Err(format!("{command:?} failed").into()) }
}
