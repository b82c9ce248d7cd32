//! Piece lists such as `e4 rH, f4 black soldier`.

use super::coordinates::{on_board, split_point};
use super::piece_words::{read_name, set_off_characters};
use crate::base::diagnostic::{Diagnostic, Problem};
use crate::base::words::{fold, is_han, items};
use crate::xiangqi::XiangqiProblem;
use crate::xiangqi::rules::{Piece, Point, Position};

/// Puts the listed pieces on `position`, and returns an error for each item that cannot go there.
pub(crate) fn add_pieces(position: &mut Position, text: &str) -> Vec<Diagnostic> {
    let mut add = |item: &str| {
        let (point, piece) = read_item(item)?;
        match position.set(point, Some(piece)) {
            None => Ok(()),
            Some(first) => {
                let point = point.to_string();
                let first = first.to_string();
                let second = piece.to_string();
                XiangqiProblem::PointTaken { point, first, second }.fail()
            }
        }
    };
    // A board has 90 points, so more errors than that would say nothing new.
    items(text)
        .filter_map(|item| add(item).err().map(|error: Diagnostic| error.underlining(item)))
        .take(90)
        .collect()
}

fn read_item(item: &str) -> Result<(Point, Piece), Diagnostic> {
    let mut folded = fold(item);
    if folded.contains(is_han) {
        folded = set_off_characters(&folded).into();
    }
    let is_point = |word: &&str| matches!(split_point(word), Some((_, "")));
    let mut points = folded.split_whitespace().filter(is_point).filter_map(split_point);
    let Some((place, _)) = points.next() else {
        let text = item.into();
        return if item.contains('/') {
            XiangqiProblem::FenAsPieces { text }
        } else {
            XiangqiProblem::NoPointNamed { text }
        }
        .fail();
    };
    if points.next().is_some() {
        return XiangqiProblem::SeveralPoints { text: item.into() }.fail();
    }
    let point = on_board(place, item)?;
    match read_name(folded.split_whitespace().filter(|word| !is_point(word))) {
        Some((Some(side), kind)) => Ok((point, Piece::new(side, kind))),
        Some((None, _)) => XiangqiProblem::NoSideNamed { text: item.into() }.fail(),
        None => XiangqiProblem::NoPieceNamed { text: item.into() }.fail(),
    }
}
