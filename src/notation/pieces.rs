//! Piece lists such as `e4 rH, f4 black soldier`.

use super::coordinates::{on_board, split_point};
use super::names::kind_of_letter;
use crate::diagnostic::{Diagnostic, Problem};
use crate::rules::{Kind, Piece, Point, Position, Side};
use crate::words::{Choice, fold, items};

/// Puts the listed pieces on `position`, and returns an error for each item that cannot go there.
pub(crate) fn add_pieces(position: &mut Position, text: &str) -> Vec<Diagnostic> {
    let mut add = |item: &str| {
        let (point, piece) = read_item(item)?;
        match position.set(point, Some(piece)) {
            None => Ok(()),
            Some(first) => {
                let (point, first, second) =
                    (point.to_string(), first.to_string(), piece.to_string());
                Problem::PointTaken { point, first, second }.fail()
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
    let folded = fold(item);
    let mut place = None;
    let mut names = [""; 2];
    let mut name_count = 0;
    for word in folded.split_whitespace() {
        match split_point(word) {
            Some((_, "")) if place.is_some() => {
                return Problem::SeveralPoints { text: item.into() }.fail();
            }
            Some((found, "")) => place = Some(found),
            _ => {
                names[name_count.min(1)] = word;
                name_count += 1;
            }
        }
    }
    let Some(place) = place else {
        let text = item.into();
        return if item.contains('/') {
            Problem::FenAsPieces { text }
        } else {
            Problem::NoPointNamed { text }
        }
        .fail();
    };
    let point = on_board(place, item)?;
    let piece = match name_count {
        1 => names[0].split_at_checked(1).and_then(|(side, kind)| read_piece(side, kind)),
        2 => read_piece(names[0], names[1]),
        _ => None,
    };
    Ok((point, piece.ok_or_else(|| Problem::NoPieceNamed { text: item.into() })?))
}

fn read_piece(side: &str, kind: &str) -> Option<Piece> {
    let side = match side {
        "r" | "R" => Side::Red,
        "b" | "B" => Side::Black,
        _ => Side::named(side)?,
    };
    let kind =
        if kind.len() == 1 { kind.chars().find_map(kind_of_letter)? } else { Kind::named(kind)? };
    Some(Piece::new(side, kind))
}
