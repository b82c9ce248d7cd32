use std::fmt;

use super::{Kind, Move, Piece, Point, Side};
use crate::base::words::join;

/// Any set of pieces, one a point. It needs no generals and has no side to move.
///
/// It parses from a piece list or a FEN, and prints as a piece list.
///
/// ```
/// let position: xqsheet::Position = "e4 red horse; bS f4".parse()?;
/// assert_eq!(position.to_string(), "e4 rH, f4 bS");
/// assert_eq!(position.to_fen().parse(), Ok(position));
/// # Ok::<(), xqsheet::ReadError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position([Option<Piece>; 90]);

impl Default for Position {
    fn default() -> Self {
        Self([None; 90])
    }
}

impl Position {
    /// The piece on a point.
    pub fn at(&self, point: Point) -> Option<Piece> {
        self.0[point.index()]
    }

    /// Fills or empties a point, and returns what stood there.
    pub fn set(&mut self, point: Point, piece: Option<Piece>) -> Option<Piece> {
        std::mem::replace(&mut self.0[point.index()], piece)
    }

    /// The pieces, by file and then rank.
    pub fn pieces(&self) -> impl Iterator<Item = (Point, Piece)> + '_ {
        Point::all().zip(&self.0).filter_map(|(point, piece)| Some((point, (*piece)?)))
    }

    pub(crate) fn points_of(&self, piece: Piece) -> impl Iterator<Item = Point> + '_ {
        self.pieces().filter(move |(_, other)| *other == piece).map(|(point, _)| point)
    }

    pub(crate) fn general(&self, side: Side) -> Option<Point> {
        self.points_of(Piece::new(side, Kind::General)).next()
    }

    pub(crate) fn missing_generals(&self) -> impl Iterator<Item = Side> + '_ {
        [Side::Red, Side::Black].into_iter().filter(|side| self.general(*side).is_none())
    }

    /// Whether any enemy passes the local check onto the piece on `point`.
    pub(crate) fn is_attacked(&self, point: Point) -> bool {
        self.pieces().any(|(from, _)| self.check(Move::new(from, point)).passes())
    }

    /// The position after a move, which the caller has checked.
    pub(crate) fn after(&self, mv: Move) -> Self {
        let mut later = self.clone();
        if let Some(to) = mv.to() {
            let piece = later.set(mv.from(), None);
            later.set(to, piece);
        }
        later
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pieces = self.pieces().map(|(point, piece)| format!("{point} {piece}"));
        f.write_str(&join(pieces, ", "))
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}
