//! Printed pages as pictures, and the ink that a child adds. Places are in millimetres.

use std::f32::consts::TAU;

use hayro::hayro_syntax::Pdf;
use hayro::vello_cpu::color::palette::css::WHITE;
use image::{DynamicImage, GrayImage, Luma, Rgb, RgbImage, imageops};
use serde_json::Value;

use super::project;

pub type Xy = (f32, f32);

pub const PIXELS_A_MILLIMETRE: f32 = 6.0;
pub const PENCIL: [u8; 3] = [70; 3];

/// A PDF, and where its boxes are.
pub struct Printed {
    pdf: Vec<u8>,
    boxes: Value,
}

impl Printed {
    pub fn saved(folder: &str, pdf: &str, boxes: &str) -> Self {
        let read = |name| std::fs::read(project("tests/saved").join(folder).join(name)).unwrap();
        Self { pdf: read(pdf), boxes: serde_json::from_slice(&read(boxes)).unwrap() }
    }

    fn blank(&self, page: usize) -> RgbImage {
        let (pdf, scale) = (Pdf::new(self.pdf.clone()).unwrap(), PIXELS_A_MILLIMETRE * 25.4 / 72.0);
        let size = hayro::PixmapSettings { x_scale: scale, y_scale: scale, bg_color: WHITE };
        let (cache, fonts, look) =
            (hayro::RenderCache::new(), Default::default(), Default::default());
        let drawn = hayro::render(&pdf.pages()[page], &cache, &fonts, &look, &size);
        let green = drawn.data().iter().map(|pixel| pixel.g).collect();
        let grey = GrayImage::from_raw(drawn.width().into(), drawn.height().into(), green);
        DynamicImage::from(grey.unwrap()).into()
    }

    /// The middle and the side of a mark's place, such as `3=a2` or `1=yes`.
    pub fn place(&self, page: usize, mark: &str) -> (Xy, f32) {
        let (label, choice) = mark.split_once('=').unwrap();
        let mut boxes = self.boxes["pages"][page]["boxes"].as_array().unwrap().iter();
        let place = boxes.find(|it| it["label"] == label && it["choice"] == choice).unwrap();
        let [x, y, side] = ["x", "y", "w"].map(|key| place[key].as_f64().unwrap() as f32);
        ((x + side / 2.0, y + side / 2.0), side)
    }

    /// A page with a ring round each point in `marks`, and a cross in each box.
    pub fn inked(&self, page: usize, marks: &str) -> RgbImage {
        let mut picture = self.blank(page);
        for mark in marks.split_whitespace() {
            let ((x, y), side) = self.place(page, mark);
            if mark.split_once('=').unwrap().1.parse::<xqsheet::Point>().is_ok() {
                ring(&mut picture, [50; 3], (x, y), 0.58 * side);
                continue;
            }
            for slope in [-0.8 * side, 0.8 * side] {
                draw(&mut picture, [50; 3], |t| {
                    (x + 0.8 * side * (t - 0.5), y + slope * (t - 0.5))
                });
            }
        }
        picture
    }

    pub fn marked(&self, page: usize, marks: &str) -> GrayImage {
        DynamicImage::from(self.inked(page, marks)).into()
    }
}

pub fn draw(picture: &mut RgbImage, colour: [u8; 3], at: impl Fn(f32) -> Xy) {
    for (x, y) in (0..600).map(|step| at(step as f32 / 600.0)) {
        for nib in 0..9 {
            let [x, y] = [x, y].map(|it| (it * PIXELS_A_MILLIMETRE) as u32 - 1);
            let pixel = picture.get_pixel_mut(x + nib % 3, y + nib / 3);
            *pixel = Rgb([0, 1, 2].map(|it| pixel[it].min(colour[it])));
        }
    }
}

pub fn ring(picture: &mut RgbImage, colour: [u8; 3], (x, y): Xy, radius: f32) {
    draw(picture, colour, |t| (x + radius * (t * TAU).cos(), y + radius * (t * TAU).sin()));
}

pub fn tick(picture: &mut RgbImage, (x, y): Xy) {
    draw(picture, PENCIL, |t| (x + 1.0 + 1.2 * t, y + 3.0 + 1.8 * t));
    draw(picture, PENCIL, |t| (x + 2.2 + 2.2 * t, y + 4.8 - 3.8 * t));
}

pub fn on_a_desk(pages: &[(GrayImage, i64, i64)], (width, height): (u32, u32)) -> GrayImage {
    // Speckled, with spots that could pass for corner marks and for parts of a code.
    let spot = |x: u32, y: u32| crc32fast::hash(&[(x / 22) as u8, (y / 22) as u8]) % 11 < 3;
    let mut picture =
        GrayImage::from_fn(width, height, |x, y| Luma([if spot(x, y) { 30 } else { 170 }]));
    pages.iter().for_each(|(page, x, y)| imageops::overlay(&mut picture, page, *x, *y));
    picture
}

/// Four pages in a photo of 12 megapixels that is dim, grainy and out of focus by so many pixels.
pub fn soft_photo(pages: [GrayImage; 4], blur: f32) -> GrayImage {
    let mut photo = GrayImage::from_pixel(3000, 4000, Luma([90]));
    for (page, at) in pages.iter().zip(0..) {
        imageops::overlay(&mut photo, page, 150 + at % 2 * 1400, 130 + at / 2 * 1900);
    }
    let mut photo = imageops::fast_blur(&photo, blur);
    let mut dice = super::pupils::Dice(1);
    for Luma([grey]) in photo.pixels_mut() {
        *grey = (f32::from(*grey) * 0.7) as u8 + 15 + dice.below(13) as u8;
    }
    photo
}

pub fn as_png(picture: impl Into<DynamicImage>) -> Vec<u8> {
    let mut file = std::io::Cursor::new(Vec::new());
    picture.into().write_to(&mut file, image::ImageFormat::Png).unwrap();
    file.into_inner()
}
