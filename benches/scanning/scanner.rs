//! A flatbed or a copier's feeder.

use std::f32::consts::FRAC_PI_2;

use crate::chance::Chance;
use crate::paper::Sheet;
use crate::raster::{Raster, Xy};

/// `skew` is the most, in degrees. With a threshold, the picture is bilevel.
pub fn scan(
    sheet: &Sheet,
    dpi: f32,
    skew: f32,
    threshold: Option<f32>,
    chance: &mut Chance,
) -> Raster {
    let (quarters, per_mm) = (chance.below(4), dpi / 25.4);
    let angle = quarters as f32 * FRAC_PI_2 + chance.about(skew).to_radians();
    // A badly skewed page is on glass that is larger than it.
    let Xy(across, down) = sheet.size + Xy(1.0, 1.0) * (skew - 1.5).max(0.0) * 4.0;
    let glass = if quarters % 2 == 0 { Xy(across, down) } else { Xy(down, across) };
    let (width, height) = ((glass.0 * per_mm) as usize, (glass.1 * per_mm) as usize);
    let lid = [chance.pick(&[1.0, 0.95, 0.8, 0.15]); 3];
    let (slip, wavelength) = (chance.between(0.0, 0.3), chance.between(12.0, 40.0));
    let step = Xy::polar(1.0 / per_mm, angle);
    let mut planes = vec![vec![0.0; width * height]; sheet.printed.planes.len()];
    for row in 0..height {
        // The rollers do not turn quite evenly.
        let y = row as f32 / per_mm;
        let start = Xy(0.0, y + slip * (y / wavelength).sin()) - glass * 0.5;
        let start = start.turned(angle) + sheet.size * 0.5;
        for column in 0..width {
            let colour = sheet.at(start + step * column as f32).unwrap_or(lid);
            for (plane, tone) in planes.iter_mut().zip(colour) {
                plane[row * width + column] = tone;
            }
        }
    }
    let mut picture = Raster { width, height, per_mm, planes };
    let blur = chance.between(0.35, 0.7);
    picture.blur(blur, blur);
    picture.add_noise(chance.between(0.004, 0.015), chance);
    if let Some(threshold) = threshold {
        let paper = sheet.at(Xy(2.0, sheet.size.1 / 2.0)).map_or(1.0, |it| it[0].max(0.9));
        picture.map(|value| f32::from(value > threshold * paper));
    } else {
        // Many scanners push the paper to white, and pale pencil with it.
        let (gain, black) = (chance.between(0.92, 1.1), chance.between(-0.08, 0.08));
        picture.map(|value| black + (gain - black) * value);
    }
    picture
}
