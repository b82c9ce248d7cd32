//! Sheets as they lie on a desk: alone, four together, or one on another.

use std::f32::consts::PI;

use crate::chance::Chance;
use crate::paper::Sheet;
use crate::raster::Xy;

pub struct Spread {
    pub size: Xy,
    /// The topmost first, each with its middle and its turn.
    pub sheets: Vec<(Sheet, Xy, Xy)>,
}

impl Spread {
    pub fn of_one(sheet: Sheet) -> Self {
        let size = sheet.size;
        Self { size, sheets: vec![(sheet, size * 0.5, Xy(1.0, 0.0))] }
    }

    /// Two by two, a little askew, and some upside down.
    pub fn side_by_side(sheets: Vec<Sheet>, chance: &mut Chance) -> Self {
        let gap = chance.between(8.0, 20.0);
        let each = sheets[0].size + Xy(gap, gap);
        let lay = |(place, sheet): (usize, Sheet)| {
            let middle =
                Xy(each.0 * ((place % 2) as f32 + 0.5), each.1 * ((place / 2) as f32 + 0.5));
            let angle = chance.about(gap / 350.0) + if chance.odds(0.25) { PI } else { 0.0 };
            (sheet, middle, Xy::polar(1.0, angle))
        };
        Self { size: each * 2.0, sheets: sheets.into_iter().enumerate().map(lay).collect() }
    }

    /// The lower sheet's code shows. Half the time the upper is just a row or a column of boards away.
    pub fn piled(upper: Sheet, lower: Sheet, chance: &mut Chance) -> Self {
        let Xy(width, height) = lower.size;
        let (row, column) = (if height > 290.0 { 75.0 } else { 71.0 }, (width - 13.0) / 2.0);
        let is_exact = chance.odds(0.5);
        let (left, down) = match (is_exact, chance.below(3)) {
            (true, 0) => (column, 0.0),
            (true, rows) => (0.0, row * rows as f32),
            (false, 0) => (chance.between(35.0, 130.0), chance.between(0.0, 20.0)),
            (false, _) => (chance.between(0.0, 20.0), chance.between(48.0, 100.0)),
        };
        let turn = Xy::polar(1.0, if is_exact { 0.0 } else { chance.about(0.03) });
        let (size, middle) = (lower.size + Xy(left, down), lower.size * 0.5);
        let sheets = vec![
            (upper, middle + Xy(0.0, down), turn),
            (lower, middle + Xy(left, 0.0), Xy(1.0, 0.0)),
        ];
        Self { size, sheets }
    }

    /// The colour at a place, if there is paper there.
    #[inline]
    pub fn at(&self, place: Xy) -> Option<[f32; 3]> {
        self.sheets.iter().find_map(|(sheet, middle, Xy(cos, sin))| {
            let Xy(x, y) = place - *middle;
            sheet.at(Xy(x * cos - y * sin, x * sin + y * cos) + sheet.size * 0.5)
        })
    }
}
