//! Positions and moves as text: piece lists, FEN, coordinates, WXF, Chinese and Vietnamese.

mod coordinates;
mod fen;
mod names;
mod pieces;
mod relative;
mod resolve;
mod vietnamese;
mod write;

use std::str::FromStr;

pub(crate) use coordinates::{read_points, write_coordinates};
pub(crate) use fen::read_fen;
pub(crate) use pieces::add_pieces;
pub(crate) use resolve::Written;

use crate::diagnostic::Diagnostic;
use crate::rules::Position;
use crate::words::fold;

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
        if fold(text).contains('/') {
            return read_fen(text).map(|(position, _)| position);
        }
        let mut position = Self::default();
        add_pieces(&mut position, text).into_iter().next().map_or(Ok(position), Err)
    }
}
