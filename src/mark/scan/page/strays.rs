//! Ink that no answer accounts for.

use std::collections::HashSet;

use super::patch::{PIXEL_AREA, Patch};
use super::printed::Print;
use super::{Xy, distance};
use crate::sheet::grid::{BoxMeaning, Cell, Rect, Version};

/// Whether a child who left a question's boxes and board empty has written anywhere in its cell.
/// `answers` are the pixels of her marks for the cell's other questions.
pub(super) fn has_ink_elsewhere(patch: &mut Patch, cell: &Cell, answers: &HashSet<usize>) -> bool {
    // In millimetres: ink this far apart is one mark, and a mark has so much of it, squared.
    const NEAR: f32 = 3.5;
    const LEAST: f32 = 1.5;
    const LEAST_ON_A_WORD: f32 = 0.5;
    if cell.version == Version::One {
        mask_pinyin(patch, cell);
    }
    let is_stray = |(at, _): &(usize, Xy)| {
        patch.ink[*at] > patch.firm && !patch.is_printed[*at] && !answers.contains(at)
    };
    // A word hides most of a mark that is put on it, and the rest may lie over the cell's edge.
    let words =
        Vec::from_iter(cell.boxes.iter().flatten().filter_map(|it| Some(it.caption?.grown(2.0))));
    let is_on_a_word = |spot: Xy| words.iter().any(|it| it.holds(spot));
    let is_near = |spot: &Xy| cell.area.grown(-0.5).holds(*spot) || is_on_a_word(*spot);
    let ink = patch.pixels(cell.area.grown(2.0)).filter(is_stray);
    let strays = Vec::from_iter(ink.map(|it| it.1).filter(is_near));
    strays.iter().step_by(3).any(|middle| {
        let ink =
            strays.iter().filter(|it| distance(**it, *middle) < NEAR).count() as f32 * PIXEL_AREA;
        ink > if is_on_a_word(*middle) { LEAST_ON_A_WORD } else { LEAST }
    })
}

/// Pinyin stands over both words, as no child's mark does.
fn mask_pinyin(patch: &mut Patch, cell: &Cell) {
    let words = cell.boxes[0].iter().filter(|it| matches!(it.choice, BoxMeaning::Passes(_)));
    let places =
        Vec::from_iter(words.filter_map(|it| Some(Rect { h: 4.6, ..it.caption? }.grown(-0.3))));
    let has_ink = |it: &Rect| patch.inked(Rect::square(it.centre(), 3.2), patch.hint) > 0.8;
    if places.iter().all(has_ink) {
        places.into_iter().for_each(|it| patch.mask(Print::Block(it), cell.area));
    }
}
