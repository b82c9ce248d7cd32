//! What printers, copiers and school bags do to a sheet.

use crate::chance::{Chance, mottle};
use crate::raster::{Raster, Xy, luma};

/// Real toner is not quite black, and a tired cartridge prints in bands.
pub fn print(page: &mut Raster, chance: &mut Chance) {
    let (black, banding, seed) =
        (chance.between(0.04, 0.18), chance.between(0.0, 0.14), chance.bits());
    for plane in &mut page.planes {
        for (row, line) in plane.chunks_mut(page.width).enumerate() {
            let black = black + banding * mottle(seed, row as f32 / page.per_mm / 4.0, 0.0);
            line.iter_mut().for_each(|value| *value = black + (1.0 - black) * *value);
        }
    }
}

/// A threshold above a half thickens lines, and one below thins them.
pub fn photocopy(page: &mut Raster, threshold: f32, chance: &mut Chance) {
    let (blur, size) = (chance.between(0.06, 0.1) * page.per_mm, page.millimetres());
    if let [red, green, blue] = page.planes.as_slice() {
        let grey = (0..red.len()).map(|at| luma([red[at], green[at], blue[at]]));
        page.planes = vec![grey.collect(); 3];
    }
    page.blur(blur, blur);
    page.add_noise(0.035, chance);
    page.map(|value| (0.55 + (value - threshold) * 5.0).clamp(0.1, 1.0));
    for _ in 0..100 + chance.below(700) {
        let place = Xy(chance.between(0.0, size.0), chance.between(0.0, size.1));
        let radius = 0.06 + 0.3 * chance.between(0.0, 1.0).powi(4);
        let (reach, tone) = (Xy(0.6, 0.6), chance.pick(&[0.15, 0.15, 1.0]));
        let cover = |at: Xy| 0.5 + (radius - (at - place).length()) * 8.0;
        page.paint(place - reach, place + reach, |at| ([tone; 3], cover(at)));
    }
    for _ in 0..chance.below(3) {
        let (x, half) = (chance.between(5.0, size.0 - 5.0), chance.between(0.06, 0.2));
        let (tone, strength) = (chance.pick(&[0.15, 0.15, 1.0]), chance.between(0.3, 0.8));
        let seed = chance.bits();
        page.paint(Xy(x - half, 0.0), Xy(x + half, size.1), |at| {
            ([tone; 3], strength * (0.4 + mottle(seed, at.1 / 9.0, 0.0)))
        });
    }
}

pub fn show_through(page: &mut Raster, back: &Raster, chance: &mut Chance) {
    let (mut back, strength) = (back.clone(), chance.between(0.08, 0.2));
    back.blur(0.2 * back.per_mm, 0.2 * back.per_mm);
    let (size, shift) = (page.millimetres(), Xy(chance.about(2.0), chance.about(2.0)));
    page.paint(Xy(0.0, 0.0), size, |at| {
        ([0.0; 3], strength * (1.0 - back.at(Xy(size.0 - at.0, at.1) + shift)[0]))
    });
}

/// A place measured inwards from one of the four corners; it is its own inverse.
pub fn from_corner(corner: usize, size: Xy, Xy(x, y): Xy) -> Xy {
    Xy([x, size.0 - x][corner % 2], [y, size.1 - y][corner / 2])
}

/// Folds a corner under, as turning a stapled page does, and puts a staple beside what is left.
pub fn staple(page: &mut Raster, corner: usize, chance: &mut Chance) {
    let size = page.millimetres();
    let (a, b) =
        (from_corner(corner, size, Xy(0.0, 0.0)), from_corner(corner, size, Xy(35.0, 35.0)));
    let (from, to) = (Xy(a.0.min(b.0), a.1.min(b.1)), Xy(a.0.max(b.0), a.1.max(b.1)));
    let (fold, angle) = (chance.between(24.0, 32.0), chance.between(0.4, 1.2));
    let middle = Xy(12.0 + chance.about(2.0), 12.0 + chance.about(2.0));
    page.paint(from, to, |at| {
        let at = from_corner(corner, size, at);
        let Xy(along, across) = (at - middle).turned(angle);
        match fold - at.0 - at.1 {
            _ if along.abs() < 6.0 && across.abs() < 0.45 => ([0.35 + across * 0.5; 3], 1.0),
            depth if depth > 0.0 => ([0.92; 3], 1.0),
            depth => ([0.3; 3], 0.5 + depth * 0.6),
        }
    });
}

/// The paper itself, with the printing somewhere on it.
pub struct Sheet {
    pub printed: Raster,
    pub size: Xy,
    tint: [f32; 3],
    /// From the paper's middle to the printing's: a turn and an enlargement, and then a stretch.
    turn: Xy,
    stretch: f32,
    middle: Xy,
    torn: Option<(usize, u64)>,
}

impl Sheet {
    /// Each pass through a machine moves the printing a little more.
    pub fn new(printed: Raster, scale: f32, passes: f32, chance: &mut Chance) -> Self {
        let tints = [[1.0, 1.0, 1.0], [0.97, 0.98, 1.0], [1.0, 0.98, 0.92], [0.93, 0.91, 0.85]];
        let size = printed.millimetres();
        Self {
            tint: printed.tones(chance.pick(&tints)),
            turn: Xy::polar(1.0 / scale, chance.about(0.004) * passes),
            stretch: 1.0 + chance.about(0.004) * passes,
            middle: size * 0.5 + Xy(chance.about(1.2), chance.about(1.2)) * passes,
            torn: None,
            printed,
            size,
        }
    }

    pub fn tear(&mut self, corner: usize, chance: &mut Chance) {
        self.torn = Some((corner, chance.bits()));
    }

    /// The place in the printing that is at a place on the paper.
    #[inline]
    pub fn in_print(&self, place: Xy) -> Xy {
        let (Xy(x, y), Xy(cos, sin)) = (place - self.size * 0.5, self.turn);
        self.middle + Xy(x * cos - y * sin, (x * sin + y * cos) * self.stretch)
    }

    /// The colour at a place, if there is paper there.
    #[inline]
    pub fn at(&self, place: Xy) -> Option<[f32; 3]> {
        if place.0 < 0.0 || place.1 < 0.0 || place.0 > self.size.0 || place.1 > self.size.1 {
            return None;
        }
        let place = self.in_print(place);
        if let Some((corner, seed)) = self.torn {
            let Xy(x, y) = from_corner(corner, self.size, place);
            if x + y < 33.0 && x + y < 29.0 + 4.0 * mottle(seed, (x - y) / 3.0, 0.0) {
                return None;
            }
        }
        let [red, green, blue] = self.printed.at(place);
        Some([red * self.tint[0], green * self.tint[1], blue * self.tint[2]])
    }
}
