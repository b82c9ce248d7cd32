//! Positions and moves as text: piece lists, FEN, coordinates, WXF, Chinese and Vietnamese.

mod coordinates;
mod fen;
mod names;
mod piece_words;
mod pieces;
mod relative;
mod resolve;
mod vietnamese;
mod write;

use std::str::FromStr;

pub(crate) use coordinates::{read_points, write_coordinates};
pub(crate) use fen::{OPENING_FEN, read_fen};
pub(crate) use piece_words::{plain_name_words, read_name, set_off_characters};
pub(crate) use pieces::add_pieces;
pub(crate) use resolve::Written;

use crate::base::diagnostic::Diagnostic;
use crate::base::words::fold;
use crate::xiangqi::rules::Position;

/// A way of writing moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notation {
    /// `e4-f6`.
    Coordinates,
    /// `H5+4`.
    Wxf,
    /// `马五进四`, in simplified characters.
    Chinese,
    /// `馬五進四`, in traditional characters.
    TraditionalChinese,
    /// `M5.4`.
    Vietnamese,
}

impl FromStr for Position {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self, Diagnostic> {
        let text = if fold(text).trim().eq_ignore_ascii_case("start") { OPENING_FEN } else { text };
        if fold(text).contains('/') {
            return read_fen(text).map(|(position, _)| position);
        }
        let mut position = Self::default();
        add_pieces(&mut position, text).into_iter().next().map_or(Ok(position), Err)
    }
}
