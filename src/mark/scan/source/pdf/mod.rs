//! PDF, drawn by hayro.

mod embedded;
mod survey;

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, PoisonError};

use hayro::hayro_interpret::{InterpreterSettings, InterpreterWarning};
use hayro::hayro_syntax::page::Page;
use hayro::hayro_syntax::{LoadPdfError, Pdf, PdfData};
use hayro::vello_cpu::color::palette::css::WHITE;
use hayro::{PixmapSettings, RenderCache, RenderSettings};

use self::embedded::Embedded;
use self::survey::PageContents;
use super::Fault;
use super::limits::with_memory;
use super::picture::{Decoded, Rows};
use crate::mark::scan::ScanProblem;

const LONG_SIDE: f32 = 2000.0;
/// The page, its layers, and a picture scaled to fit it.
const DRAWING_MEMORY: u64 = 40 << 20;
/// hayro keeps what it reads of every page, so it starts afresh after this many.
const PAGES_A_PARSE: usize = 100;

pub(super) struct PdfFile {
    pub(super) pages: usize,
    /// With how many pages it has given.
    parsed: Mutex<(Arc<Pdf>, usize)>,
}

pub(super) fn is_cut_short(bytes: &[u8]) -> bool {
    let end = bytes.iter().rposition(|byte| *byte > b' ').map_or(0, |last| last + 1);
    !bytes[..end].windows(5).rev().take(1024).any(|it| it == b"%%EOF")
}

fn parse(data: PdfData) -> Result<Arc<Pdf>, Fault> {
    match Pdf::new(data) {
        Ok(pdf) if !pdf.pages().is_empty() => Ok(Arc::new(pdf)),
        Err(LoadPdfError::Decryption(_)) => Err(ScanProblem::LockedPdf.into()),
        _ => Err(Fault::Damaged),
    }
}

impl PdfFile {
    pub(super) fn open(bytes: Vec<u8>) -> Result<Self, Fault> {
        let pdf = parse(bytes.into())?;
        Ok(Self { pages: pdf.pages().len(), parsed: Mutex::new((pdf, 0)) })
    }

    pub(super) fn page(&self, index: usize) -> Result<Decoded, Fault> {
        let pdf = {
            let mut parsed = self.parsed.lock().unwrap_or_else(PoisonError::into_inner);
            if parsed.1 == PAGES_A_PARSE {
                *parsed = (parse(parsed.0.data().clone())?, 0);
            }
            parsed.1 += 1;
            parsed.0.clone()
        };
        let page = pdf.pages().get(index).ok_or(Fault::Damaged)?;
        let survey = PageContents::of(page)?;
        // Most scanners' pages are one JPEG, which on its own takes far less time and memory.
        if let Some(picture) = survey.lone()
            && let Some(jpeg) = picture.plain_jpeg()?
        {
            return jpeg.picture();
        }
        with_memory(DRAWING_MEMORY + survey.memory, || {
            survey.pictures.iter().try_for_each(Embedded::check_whole)?;
            draw(page)
        })
    }
}

fn draw<'a>(page: &'a Page<'a>) -> Result<Decoded, Fault> {
    let (width, height) = page.render_dimensions();
    let scale = LONG_SIDE / width.max(height);
    let has_failed = Arc::new(AtomicBool::new(false));
    let failed = has_failed.clone();
    let warning_sink = Arc::new(move |warning| {
        failed.fetch_or(matches!(warning, InterpreterWarning::ImageDecodeFailure), Relaxed);
    });
    let drawn = hayro::render(
        page,
        &RenderCache::new(),
        &InterpreterSettings { warning_sink, ..Default::default() },
        &RenderSettings { force_image_interpolation: true, ..Default::default() },
        &PixmapSettings { x_scale: scale, y_scale: scale, bg_color: WHITE },
    );
    if has_failed.load(Relaxed) {
        return Err(Fault::Damaged);
    }
    Rows::of_rgba(drawn.data_as_u8_slice(), (drawn.width().into(), drawn.height().into()))
}
