//! Looking over a PDF page before it is drawn. hayro allocates whatever a header asks for, and
//! draws what it can of a damaged picture, which could pass for a page left blank.

use hayro::hayro_interpret::font::GlyphRun;
use hayro::hayro_interpret::pattern::Pattern;
use hayro::hayro_interpret::util::TransformExt;
use hayro::hayro_interpret::{
    BlendMode, ClipPath, Context, Device, DrawMode, DrawProps, Image, ImageDrawProps,
    InterpreterCache, Paint, SoftMask, interpret_page,
};
use hayro::hayro_syntax::object::{Array, Name, ObjectIdentifier, Stream};
use hayro::hayro_syntax::page::Page;
use hayro::kurbo::{Affine, BezPath, Rect};

use super::Fault;
use super::embedded::{Embedded, inflated_length};
use crate::mark::scan::source::limits::check_pixels;

const MAX_CONTENTS: u64 = 32 << 20;

pub(super) struct PageContents<'a> {
    /// Masks are among them.
    pub(super) pictures: Vec<Embedded<'a>>,
    /// Whether one picture is all that shows, whole and in proportion.
    is_lone: bool,
    /// Roughly what hayro needs to decode the pictures, in bytes.
    pub(super) memory: u64,
}

impl<'a> PageContents<'a> {
    pub(super) fn of(page: &Page<'a>) -> Result<Self, Fault> {
        let parts = page.raw().get::<Array>("Contents").into_iter().flat_map(|it| it.iter());
        for part in page.raw().get::<Stream>("Contents").into_iter().chain(parts) {
            inflated_length(&part, MAX_CONTENTS)?;
        }
        let (width, height) = page.render_dimensions();
        let area = Rect::new(0.0, 0.0, width.into(), height.into());
        let start = page.initial_transform(true).to_kurbo();
        let cache = InterpreterCache::new();
        let mut context = Context::new(start, area, &cache, page.xref(), Default::default());
        let mut seen = PictureFinder::default();
        interpret_page(page, &mut context, &mut seen);

        let objects = &page.resources().x_objects;
        let is_lost = |name: Name| objects.get::<Stream>(&name).is_none();
        let has_lost_contents = page.raw().contains_key("Contents") && page.page_stream().is_none();
        if has_lost_contents || objects.keys().any(is_lost) {
            return Err(Fault::Damaged);
        }
        let mut survey = Self { pictures: Vec::new(), is_lone: false, memory: 0 };
        for drawn in &seen.pictures {
            let mut memory = 0;
            if let Some(stream) = page.xref().get::<Stream>(drawn.id) {
                let masks = ["SMask", "Mask"].map(|key| stream.dict().get::<Stream>(key));
                for picture in masks.into_iter().flatten().chain([stream]).map(Embedded) {
                    memory += picture.memory()?;
                    survey.pictures.push(picture);
                }
            } else {
                // It is written among the page's contents.
                memory = 4 * check_pixels(drawn.width as usize, drawn.height as usize)?;
            }
            // One is decoded at a time, and each is kept at the page's size.
            survey.memory = survey.memory.max(memory);
        }
        if let ([drawn], false) = (&seen.pictures[..], seen.has_more) {
            let own = Rect::new(0.0, 0.0, drawn.width.into(), drawn.height.into());
            let [a, b, c, d, ..] = drawn.transform.as_coeffs();
            let is_whole = area
                .inflate(area.width() / 50.0, area.height() / 50.0)
                .contains_rect(drawn.transform.transform_rect_bbox(own));
            let is_square = (a.hypot(b) / c.hypot(d) - 1.0).abs() < 0.02;
            survey.is_lone = is_whole && is_square;
        }
        Ok(survey)
    }

    /// The picture that is all the page shows.
    pub(super) fn lone(&self) -> Option<&Embedded<'a>> {
        let [picture] = &self.pictures[..] else { return None };
        self.is_lone.then_some(picture)
    }
}

struct Drawn {
    id: ObjectIdentifier,
    width: u32,
    height: u32,
    transform: Affine,
}

/// A device that draws nothing, and notes the pictures.
#[derive(Default)]
struct PictureFinder {
    pictures: Vec<Drawn>,
    /// Whether anything but plain pictures shows.
    has_more: bool,
}

impl<'a> Device<'a> for PictureFinder {
    fn draw_image(&mut self, image: Image<'a, '_>, props: ImageDrawProps<'a>) {
        let id = match &image {
            Image::Stencil(stencil) => stencil.stream().obj_id(),
            Image::Raster(raster) => raster.stream().obj_id(),
        };
        let width = image.width();
        let height = image.height();
        self.pictures.push(Drawn { id, width, height, transform: props.transform });
    }

    fn draw_path(&mut self, _: &BezPath, props: DrawProps<'a>, mode: &DrawMode) {
        // The text that OCR adds is invisible.
        self.has_more |= !matches!(mode, DrawMode::Invisible);
        if let Some(mask) = &props.soft_mask {
            mask.interpret(self);
        }
        if let Paint::Pattern(pattern) = &props.paint
            && let Pattern::Tiling(tiling) = &**pattern
        {
            tiling.interpret(self, Affine::IDENTITY);
        }
    }

    fn draw_glyph_run(&mut self, _: &GlyphRun<'_, 'a>, props: DrawProps<'a>, mode: &DrawMode) {
        self.draw_path(&BezPath::new(), props, mode);
    }

    fn push_transparency_group(
        &mut self,
        _: f32,
        mask: Option<SoftMask<'a>>,
        _: BlendMode,
        _: bool,
        _: bool,
    ) {
        if let Some(mask) = mask {
            self.has_more = true;
            mask.interpret(self);
        }
    }

    fn push_clip_path(&mut self, _: &ClipPath) {}
    fn pop_clip(&mut self) {}
    fn pop_transparency_group(&mut self) {}
}
