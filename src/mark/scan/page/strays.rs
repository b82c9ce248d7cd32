//! Ink that no answer accounts for.

use super::patch::Patch;
use super::printed::{Print, on_plain_board};
use crate::sheet::grid::{BoxMeaning, Cell, Rect};

/// Whether a child who marked no box has answered somewhere else: on the board, or among the words.
pub(super) fn has_ink_elsewhere(patch: &mut Patch, cell: &Cell) -> bool {
    const LEAST: f32 = 2.0;
    let boxes = || cell.boxes.iter().flatten();
    let top = boxes().map(|it| cell.caption(*it).y).fold(f32::MAX, f32::min);
    let first_box = boxes().map(|it| it.place.y).fold(f32::MAX, f32::min);
    let over_boxes = Rect { y: top, h: first_box - 3.0 - top, ..cell.panel };
    mask_pinyin(patch, cell);
    if over_boxes.h > 0.0 && patch.inked(over_boxes, patch.trace) > 1.0 {
        return true;
    }
    let Some(prints) = on_plain_board(cell).filter(|_| !cell.is_circled()) else { return false };
    prints.into_iter().for_each(|print| patch.mask(print));
    let pitch = cell.pitch();
    let square = |at: usize| {
        let x = cell.board.x + (at % 7) as f32 * pitch;
        let y = cell.board.y + (at / 7) as f32 * pitch;
        Rect { x, y, w: 2.0 * pitch, h: 2.0 * pitch }
    };
    (0..7 * 8).any(|at| patch.inked(square(at), patch.firm) > LEAST)
}

/// A page does not say whether it has pinyin, but that stands over both words, as no child's mark does.
fn mask_pinyin(patch: &mut Patch, cell: &Cell) {
    let words = cell.boxes[0].iter().filter(|it| matches!(it.choice, BoxMeaning::Passes(_)));
    let places = Vec::from_iter(words.map(|it| Rect { h: 4.2, ..cell.caption(*it) }.grown(-0.5)));
    let has_ink = |it: &Rect| patch.inked(Rect::square(it.centre(), 3.2), patch.hint) > 0.8;
    if places.iter().all(has_ink) {
        places.into_iter().for_each(|it| patch.mask(Print::Block(it)));
    }
}
