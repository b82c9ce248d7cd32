//! A small copy of a picture that shows which of its pages was not read.

use image::{GrayImage, Rgb, RgbImage, imageops};

use super::placed::encloses;
use super::{Xy, distance};

const LENGTH: u32 = 800;
const RED: Rgb<u8> = Rgb([214, 24, 24]);

/// All but the outline's inside is pale, and the outline is red.
pub(in crate::mark::scan) fn pointed_out(picture: &GrayImage, outline: [Xy; 4]) -> RgbImage {
    let scale = (LENGTH as f32 / picture.width().max(picture.height()) as f32).min(1.0);
    let [width, height] = [picture.width(), picture.height()].map(|it| (it as f32 * scale) as u32);
    let small = imageops::thumbnail(picture, width.max(1), height.max(1));
    let corners = outline.map(|(x, y)| (x * scale, y * scale));
    let is_on_side = |place: Xy, side: usize| {
        let from = corners[side];
        let to = corners[(side + 1) % 4];
        let length = distance(from, to).max(1.0);
        let along =
            ((place.0 - from.0) * (to.0 - from.0) + (place.1 - from.1) * (to.1 - from.1)) / length;
        let share = (along / length).clamp(0.0, 1.0);
        distance(place, (from.0 + share * (to.0 - from.0), from.1 + share * (to.1 - from.1))) < 4.0
    };
    RgbImage::from_fn(small.width(), small.height(), |x, y| {
        let place = (x as f32, y as f32);
        let grey = small.get_pixel(x, y)[0];
        match place {
            _ if (0..4).any(|side| is_on_side(place, side)) => RED,
            _ if encloses(&corners, place) => Rgb([grey; 3]),
            _ => Rgb([128 + grey / 2; 3]),
        }
    })
}
