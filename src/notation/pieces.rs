//! Piece lists such as `e4 rH, f4 black soldier`.

use super::coordinates::{on_board, split_point};
use super::names::kind_of_letter;
use crate::rules::{Kind, Piece, Point, Position, Side};
use crate::words::{Choice, ReadError, fold, items, quote};

const PIECE_HELP: &str = "write a side, r or b, and a kind: G general, A advisor, E elephant, H horse, \
                          R chariot, C cannon or S soldier, as in `e4 rH` or `e4 red horse`";

/// Puts the listed pieces on `position`, and returns an error for each item that cannot go there.
pub(crate) fn add_pieces(position: &mut Position, text: &str) -> Vec<ReadError> {
    let mut add = |item: &str| {
        let (point, piece) = read_item(item)?;
        match position.set(point, Some(piece)) {
            None => Ok(()),
            Some(first) => Err(ReadError::new(
                format!("two pieces stand on {point}: {first} and {piece}"),
                "a point holds one piece; move or remove the other",
            )),
        }
    };
    // A board has 90 points, so more errors than that would say nothing new.
    items(text).filter_map(|item| add(item).err().map(|error| error.at(item))).take(90).collect()
}

fn read_item(item: &str) -> Result<(Point, Piece), ReadError> {
    let folded = fold(item);
    let mut place = None;
    let mut names = [""; 2];
    let mut name_count = 0;
    for word in folded.split_whitespace() {
        match split_point(word) {
            Some((_, "")) if place.is_some() => {
                let message = format!("{} names more than one point", quote(item));
                return Err(ReadError::new(message, "put a comma between pieces: `e4 rH, f4 bS`"));
            }
            Some((found, "")) => place = Some(found),
            _ => {
                names[name_count.min(1)] = word;
                name_count += 1;
            }
        }
    }
    let Some(place) = place else {
        let help = if item.contains('/') { "a FEN goes under `fen:`" } else { "write it like `e4 rH`" };
        return Err(ReadError::new(format!("{} is not a point and a piece", quote(item)), help));
    };
    let point = on_board(place, item)?;
    let piece = match name_count {
        1 => names[0].split_at_checked(1).and_then(|(side, kind)| read_piece(side, kind)),
        2 => read_piece(names[0], names[1]),
        _ => None,
    };
    let piece = piece.ok_or_else(|| ReadError::new(format!("{} names no piece", quote(item)), PIECE_HELP))?;
    Ok((point, piece))
}

fn read_piece(side: &str, kind: &str) -> Option<Piece> {
    let side = match side {
        "r" | "R" => Side::Red,
        "b" | "B" => Side::Black,
        _ => Side::named(side)?,
    };
    let kind = if kind.len() == 1 { kind.chars().find_map(kind_of_letter)? } else { Kind::named(kind)? };
    Some(Piece::new(side, kind))
}
