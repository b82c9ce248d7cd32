//! FEN: ten ranks from Black's side down, upper case for Red.

use super::names::kind_of_letter;
use crate::base::diagnostic::{Diagnostic, Problem};
use crate::base::words::fold;
use crate::xiangqi::XiangqiProblem;
use crate::xiangqi::rules::{Piece, Point, Position, Side};

pub(crate) const OPENING_FEN: &str =
    "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w";

/// Reads the board and the side to move, which is Red unless the FEN says otherwise.
pub(crate) fn read_fen(text: &str) -> Result<(Position, Side), Diagnostic> {
    let folded = fold(text);
    let mut fields = folded.split_whitespace();
    let rows = fields.next().unwrap_or_default().split('/');
    let row_count = rows.clone().count();
    if row_count != 10 {
        return XiangqiProblem::FenRanks { text: text.into(), count: row_count }.fail();
    }
    let mut position = Position::default();
    for (rank, row) in (0..10).rev().zip(rows) {
        read_rank(&mut position, rank, row).map_err(|error| error.underlining(row))?;
    }
    let side = match fields.next() {
        None | Some("w" | "r" | "W" | "R") => Side::Red,
        Some("b" | "B") => Side::Black,
        Some(other) => return XiangqiProblem::FenSide { text: other.into() }.fail(),
    };
    let is_filler = |field: &str| field.bytes().all(|byte| byte == b'-' || byte.is_ascii_digit());
    match fields.enumerate().find(|(index, field)| *index >= 4 || !is_filler(field)) {
        None => Ok((position, side)),
        Some((_, extra)) => XiangqiProblem::FenExtra { text: extra.into() }.fail(),
    }
}

fn read_rank(position: &mut Position, rank: i32, row: &str) -> Result<(), Diagnostic> {
    let mut file = 0;
    for letter in row.chars() {
        if let Some(gap) = letter.to_digit(10).filter(|gap| *gap > 0) {
            file += gap as i32;
            continue;
        }
        let kind = kind_of_letter(letter).ok_or_else(|| XiangqiProblem::FenLetter {
            letter: letter.to_string().into(),
            text: row.into(),
        })?;
        let side = if letter.is_ascii_uppercase() { Side::Red } else { Side::Black };
        if let Some(point) = Point::new(file, rank) {
            position.set(point, Some(Piece::new(side, kind)));
        }
        file += 1;
    }
    if file == 9 {
        return Ok(());
    }
    XiangqiProblem::FenWidth { rank, text: row.into(), count: file }.fail()
}

impl Position {
    /// The position as a six-field FEN with Red to move.
    pub fn to_fen(&self) -> String {
        self.to_fen_with_turn(Side::Red)
    }

    pub(crate) fn to_fen_with_turn(&self, side: Side) -> String {
        let mut fen = String::new();
        for rank in (0..10).rev() {
            for point in (0..9).filter_map(|file| Point::new(file, rank)) {
                match self.at(point) {
                    Some(piece) => {
                        let letter = piece.kind.fen_letter();
                        fen.push(if piece.side == Side::Red {
                            letter
                        } else {
                            letter.to_ascii_lowercase()
                        });
                    }
                    None => {
                        let gap = fen.chars().last().and_then(|last| last.to_digit(10));
                        fen.truncate(fen.len() - usize::from(gap.is_some()));
                        fen += &(gap.unwrap_or(0) + 1).to_string();
                    }
                }
            }
            fen.push(if rank > 0 { '/' } else { ' ' });
        }
        fen + if side == Side::Red { "w" } else { "b" } + " - - 0 1"
    }
}
