//! A phone's picture of a sheet on a desk: the light, the lens and the sensor.

use crate::chance::{Chance, Span, mottle};
use crate::pose::{Framing, Pose, Relief};
use crate::raster::{Raster, Xy};
use crate::spread::Spread;

/// The geometry and the light are worked out this many pixels apart, and blended between.
const CELL: usize = 8;

/// The deviation of a Gaussian, on the page or in the picture.
pub enum Blur {
    Millimetres(Span),
    Pixels(Span),
}

pub struct Camera {
    pub framing: Framing,
    /// How far the paper rises, in millimetres.
    pub bend: f32,
    pub creases: usize,
    /// How much light a shadow takes, and the width of its edge in millimetres.
    pub shadow: (Span, Span),
    /// The brightness of well-lit paper.
    pub exposure: Span,
    pub blur: Blur,
    pub noise: Span,
    pub sharpening: Span,
}

/// A tile of wood, cloth or plain laminate, at two pixels a millimetre.
fn desk(chance: &mut Chance) -> Vec<[f32; 3]> {
    let (white, grey, black) = ([0.95, 0.95, 0.93], [0.7, 0.72, 0.72], [0.07, 0.07, 0.08]);
    let (seed, kind, square) = (chance.bits(), chance.below(7), chance.between(5.0, 16.0));
    let colour = |index: usize| {
        let (x, y) = ((index % 512) as f32 / 2.0, (index / 512) as f32 / 2.0);
        let grain = mottle(seed, x / 60.0, y / 1.5);
        let stripe = |at: f32| ((at / square) as u32 % 2) as f32;
        let (one, other, part) = match kind {
            0 => (white, grey, grain * 0.15),
            1 => (black, grey, grain * 0.1),
            2 => ([0.82, 0.66, 0.44], [0.6, 0.42, 0.24], grain),
            3 => ([0.36, 0.2, 0.11], [0.14, 0.07, 0.04], grain),
            4 => (white, [0.6, 0.08, 0.1], (stripe(x) + stripe(y)) / 2.0),
            5 => (white, black, stripe(x) * stripe(y)),
            _ => (grey, black, (mottle(seed, x / 3.0, y / 3.0) * 4.0 - 2.0).clamp(0.0, 1.0)),
        };
        [0, 1, 2].map(|at| one[at] + (other[at] - one[at]) * part)
    };
    (0..512 * 512).map(colour).collect()
}

impl Camera {
    /// The light on each place: a slope, the paper's own shading, and an arm's and a phone's shadows.
    fn light<'a>(
        &self,
        size: Xy,
        relief: &'a Relief,
        chance: &mut Chance,
    ) -> impl Fn(Xy) -> f32 + use<'a> {
        let (exposure, seed) = (chance.within(self.exposure), chance.bits());
        let slope = Xy::polar(chance.between(0.0, 0.0011), chance.angle());
        let lamp = Xy::polar(0.5, chance.angle());
        let (depth, edge) = (chance.within(self.shadow.0), chance.within(self.shadow.1));
        let phone = Xy(chance.between(0.0, size.0), chance.between(0.0, size.1));
        let (angle, arm) = (chance.angle(), chance.between(15.0, 150.0));
        move |place| {
            let Xy(x, y) = (place - phone).turned(angle);
            let beyond = (x.abs() - 40.0).max(y.abs() - 75.0).min((y.abs() - arm).max(x));
            let beyond = beyond + 12.0 * mottle(seed, x / 25.0, y / 25.0);
            let shade = 1.0 - depth * (0.5 - beyond / edge).clamp(0.0, 1.0);
            let facing = 1.0 + 0.9 * (relief.height(place - lamp) - relief.height(place + lamp));
            exposure * shade * facing * (1.0 + (place - size * 0.5).dot(slope)).max(0.3)
        }
    }

    /// `lost` is a corner to leave out of the frame, with the places that must stay in it.
    pub fn photograph(
        &self,
        mut spread: Spread,
        lost: Option<(usize, &[Xy])>,
        chance: &mut Chance,
    ) -> Raster {
        let relief = Relief::any(spread.size, self.bend, self.creases, chance);
        let pose = Pose::any(&self.framing, (&spread, &relief), lost, chance);
        // The lens blurs before the sensor samples. A shaking hand blurs more one way.
        let blur = match self.blur {
            Blur::Millimetres(span) => chance.within(span),
            Blur::Pixels(span) => chance.within(span) / pose.per_mm(),
        };
        let lens = blur.hypot(0.4 / pose.per_mm());
        let shake = chance.between(0.8, 1.25);
        for (sheet, ..) in &mut spread.sheets {
            let lens = lens * sheet.printed.per_mm;
            sheet.printed.blur(lens * shake, lens / shake);
        }

        let (desk, light) = (desk(chance), self.light(spread.size, &relief, chance));
        let cast =
            chance.pick(&[[1.0, 1.0, 1.0], [1.0, 0.92, 0.76], [0.9, 0.96, 1.0], [0.96, 1.0, 0.9]]);
        let (vignette, glare) = (chance.between(0.05, 0.3), chance.between(0.01, 0.1));
        let (width, height) = (pose.frame.0 as usize, pose.frame.1 as usize);
        let nodes = |row: usize| -> Vec<(Xy, f32)> {
            let node = |column: usize| {
                let pixel = Xy((column * CELL) as f32, (row * CELL) as f32);
                let place = pose.sees(pixel, &relief);
                let out = (pixel - pose.frame * 0.5).length() / (pose.frame * 0.5).length();
                (place, light(place) * (1.0 - vignette * out * out))
            };
            (0..width / CELL + 2).map(node).collect()
        };
        let blend = |a: (Xy, f32), b: (Xy, f32), at: usize| {
            let part = (at % CELL) as f32 / CELL as f32;
            (a.0 + (b.0 - a.0) * part, a.1 + (b.1 - a.1) * part)
        };
        let mut planes = vec![vec![0.0; width * height]; 3];
        let (mut above, mut below) = (Vec::new(), nodes(0));
        for row in 0..height {
            if row % CELL == 0 {
                above = std::mem::replace(&mut below, nodes(row / CELL + 1));
            }
            let line: Vec<_> = above.iter().zip(&below).map(|(a, b)| blend(*a, *b, row)).collect();
            for column in 0..width {
                let (place, light) = blend(line[column / CELL], line[column / CELL + 1], column);
                let tile = |at: f32| (at * 2.0 + 65536.0) as u32 as usize % 512;
                let colour =
                    spread.at(place).unwrap_or_else(|| desk[tile(place.1) * 512 + tile(place.0)]);
                for at in 0..3 {
                    let seen = glare + (1.0 - glare) * colour[at];
                    planes[at][row * width + column] = seen * light * cast[at];
                }
            }
        }
        let mut picture = Raster { width, height, per_mm: pose.per_mm(), planes };
        picture.add_noise(chance.within(self.noise), chance);
        if self.sharpening.1 > 0.0 {
            picture.sharpen(chance.between(1.0, 2.0), chance.within(self.sharpening));
        }
        picture
    }
}
