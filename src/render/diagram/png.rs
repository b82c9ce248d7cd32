//! A drawing as a PNG.

use vello_cpu::color::{AlphaColor, Srgb, parse_color};
use vello_cpu::kurbo::{Affine, BezPath, Cap, Circle, Rect, Shape, Stroke};
use vello_cpu::peniko::Fill;
use vello_cpu::{Level, Pixmap, RenderContext, RenderSettings, Resources};

use super::drawing::{CORNER_RADIUS, Colour, Drawing, Figure, Font, Paint};
use super::geometry::Xy;
use super::lettering;
use crate::base::diagnostic::{Error, FileProblem};

/// How far a curve may stray, in the drawing's units.
const TOLERANCE: f64 = 0.02;

/// `scale` is in pixels for each of the drawing's units.
pub(crate) fn png(drawing: &Drawing, scale: f32) -> Result<Vec<u8>, Error> {
    let [left, top, width, height] = drawing.bounds;
    let [width, height] = [width, height].map(|it| (it * scale) as u16);
    // Faster instructions round differently, and a picture must have the same bytes on any machine.
    let settings = RenderSettings { level: Level::baseline(), num_threads: 0 };
    let mut painter = Painter {
        context: RenderContext::new_with(width, height, settings),
        view: Affine::scale(scale.into()) * placing((-left, -top), 1.0),
    };
    painter.context.set_paint(AlphaColor::<Srgb>::WHITE);
    painter.context.fill_rect(&Rect::new(0.0, 0.0, width.into(), height.into()));
    drawing.figures.iter().for_each(|figure| painter.figure(figure));
    let mut picture = Pixmap::new(width, height);
    painter.context.flush();
    painter.context.render(&mut picture, &mut Resources::new());
    Ok(encoded(&picture).map_err(|it| FileProblem::CannotWrite { cause: it.to_string() })?)
}

/// With a palette, the file is a third of the size and takes a third of the time.
fn encoded(picture: &Pixmap) -> Result<Vec<u8>, png::EncodingError> {
    let mut palette = Palette { colours: Vec::new(), places: vec![None; 1 << 12] };
    let mut pixels = Vec::with_capacity(picture.data().len());
    // Most of a diagram is long runs of one colour.
    for run in picture.data().chunk_by(|a, b| a.to_u32() == b.to_u32()) {
        let place = palette.place_of([run[0].r, run[0].g, run[0].b]);
        pixels.resize(pixels.len() + run.len(), place);
    }
    let mut bytes = Vec::new();
    let mut encoder =
        png::Encoder::new(&mut bytes, picture.width().into(), picture.height().into());
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette.colours.concat());
    encoder.set_deflate_compression(png::DeflateCompression::Level(3));
    encoder.set_filter(png::Filter::Up);
    encoder.write_header()?.write_image_data(&pixels)?;
    Ok(bytes)
}

/// A diagram has a few colours, and their blends along edges. Sixteen levels of each primary hold those.
struct Palette {
    colours: Vec<[u8; 3]>,
    /// By a colour's three levels.
    places: Vec<Option<u8>>,
}

impl Palette {
    fn place_of(&mut self, colour: [u8; 3]) -> u8 {
        let levels = colour.map(|it| it >> 4);
        let key = levels.iter().fold(0, |key, level| key << 4 | usize::from(*level));
        match self.places[key] {
            Some(place) => place,
            None => {
                let place = self.add(levels.map(|it| it * 17));
                *self.places[key].insert(place)
            }
        }
    }

    /// Once it is full, the nearest stands in.
    fn add(&mut self, colour: [u8; 3]) -> u8 {
        if self.colours.len() <= usize::from(u8::MAX) {
            self.colours.push(colour);
        }
        let apart = |other: &[u8; 3]| -> u32 {
            (0..3).map(|at| u32::from(other[at].abs_diff(colour[at]))).sum()
        };
        (0..=u8::MAX)
            .zip(&self.colours)
            .min_by_key(|(_, it)| apart(it))
            .map_or(0, |(place, _)| place)
    }
}

struct Painter {
    context: RenderContext,
    view: Affine,
}

fn placing((x, y): Xy, scale: f32) -> Affine {
    Affine::translate((f64::from(x), f64::from(y))) * Affine::scale(scale.into())
}

impl Painter {
    fn figure(&mut self, figure: &Figure) {
        let path = |outline: &str| BezPath::from_svg(outline).unwrap_or_default();
        match figure {
            Figure::Path { outline, at, scale, paint } => {
                self.paint(&path(outline), placing(*at, *scale), *paint);
            }
            Figure::Circle { at, radius, paint } => {
                let circle = Circle::new((0.0, 0.0), f64::from(*radius));
                self.paint(&circle.to_path(TOLERANCE), placing(*at, 1.0), *paint);
            }
            Figure::Box { at, size: (width, height), paint } => {
                let rect =
                    Rect::from_center_size((0.0, 0.0), (f64::from(*width), f64::from(*height)));
                let rounded = rect.to_rounded_rect(f64::from(CORNER_RADIUS));
                self.paint(&rounded.to_path(TOLERANCE), placing(*at, 1.0), *paint);
            }
            Figure::Text { at: (x, y), text, size, font, colour } => {
                let scale = size / 100.0;
                let pen = Paint::pen(colour, if *font == Font::Plain { 8.0 } else { 13.0 });
                let middle = (text.len() as f32 - 1.0) / 2.0;
                for (place, letter) in text.chars().enumerate() {
                    let x = x + (place as f32 - middle) * lettering::ADVANCE * scale;
                    self.paint(&path(lettering::strokes(letter)), placing((x, *y), scale), pen);
                }
            }
            Figure::Shared { at, figures } => {
                let view = self.view;
                self.view = view * placing(*at, 1.0);
                figures.iter().for_each(|figure| self.figure(figure));
                self.view = view;
            }
        }
    }

    fn paint(&mut self, path: &BezPath, placing: Affine, paint: Paint) {
        self.context.set_transform(self.view * placing);
        if let Some(colour) = paint.fill {
            self.set_colour(colour);
            self.context.set_fill_rule(Fill::EvenOdd);
            self.context.fill_path(path);
        }
        let Some((colour, width)) = paint.pen else { return };
        let mut stroke = Stroke::new(width.into());
        if let Some(dashes) = paint.dashes {
            stroke = stroke.with_dashes(0.0, [dashes.on, dashes.off].map(f64::from));
            stroke = stroke.with_caps(if dashes.are_square { Cap::Butt } else { Cap::Round });
        }
        self.set_colour(colour);
        self.context.set_stroke(stroke);
        self.context.stroke_path(path);
    }

    fn set_colour(&mut self, colour: Colour) {
        let colour =
            parse_color(colour).map_or(AlphaColor::BLACK, |it| it.to_alpha_color::<Srgb>());
        self.context.set_paint(colour);
    }
}
