//! Reading a move in any notation, and finding the piece that it means.

use super::Notation;
use super::coordinates::{read_coordinates, write_coordinates};
use super::relative::Relative;
use crate::base::diagnostic::{Diagnostic, Problem};
use crate::base::words::{Choice, fold};
use crate::xiangqi::XiangqiProblem;
use crate::xiangqi::rules::{Move, Piece, Point, Position, Side};

/// A move that parses. Whether it fits a position is a later question.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Written {
    Coordinates(Move),
    Relative(Relative),
}

impl Written {
    pub(crate) fn read(text: &str) -> Result<Self, Diagnostic> {
        let folded = fold(text);
        if let Some(mv) = read_coordinates(folded.trim()) {
            return mv.map(Self::Coordinates);
        }
        Relative::read(&folded)
            .map(Self::Relative)
            .ok_or_else(|| XiangqiProblem::NotAMove { text: text.into() }.into())
    }

    /// As `read`, but where a text could be WXF or Vietnamese, it is Vietnamese.
    pub(crate) fn read_vietnamese(text: &str) -> Result<Self, Diagnostic> {
        Relative::read_vietnamese(&fold(text))
            .map_or_else(|| Self::read(text), |it| Ok(Self::Relative(it)))
    }

    pub(crate) fn implied_side(&self) -> Option<Side> {
        if let Self::Relative(relative) = self { relative.implied_side } else { None }
    }

    pub(crate) fn can_only_be_vietnamese(text: &str) -> bool {
        Self::read(text).is_err() && Self::read_vietnamese(text).is_ok()
    }

    pub(crate) fn has_two_readings(text: &str) -> bool {
        Self::read(text).is_ok() && Relative::read_vietnamese(&fold(text)).is_some()
    }

    /// The one move that `text` means here. `able` settles which of several pieces is meant.
    pub(crate) fn resolve(
        self,
        text: &str,
        position: &Position,
        side: Option<Side>,
        able: impl Fn(Move) -> bool,
    ) -> Result<Move, Diagnostic> {
        let relative = match self {
            Self::Coordinates(mv) => return Ok(mv),
            Self::Relative(relative) => relative,
        };
        let side = side.map_or_else(|| infer_side(&relative, text, position), Ok)?;
        let piece = Piece::new(side, relative.kind).into();
        let starts = relative.starts(position, side);
        match meanings(&relative, &starts, side, able).as_slice() {
            [only] => return Ok(*only),
            [] if starts.is_empty() => XiangqiProblem::FitsNoPiece { text: text.into(), piece },
            [] => {
                let starts = starts.iter().map(Point::to_string).collect();
                XiangqiProblem::NoDestination { text: text.into(), piece, starts }
            }
            several => XiangqiProblem::AmbiguousMove {
                text: text.into(),
                piece,
                starts: several.iter().map(|mv| mv.from().to_string()).collect(),
                moves: several.iter().filter_map(|mv| spelt_out(text, position, *mv)).collect(),
            },
        }
        .fail()
    }
}

/// The moves that the text could mean: those that `able` accepts or, with none such, all of them.
fn meanings(
    relative: &Relative,
    starts: &[Point],
    side: Side,
    able: impl Fn(Move) -> bool,
) -> Vec<Move> {
    let moves = starts.iter().filter_map(|from| relative.move_from(*from, side));
    let (possible, others): (Vec<Move>, Vec<Move>) = moves.partition(|mv| able(*mv));
    if possible.is_empty() { others } else { possible }
}

pub(super) fn reads_back(text: &str, notation: Notation, position: &Position, mv: Move) -> bool {
    let read =
        if notation == Notation::Vietnamese { Relative::read_vietnamese } else { Relative::read };
    read(&fold(text)).zip(position.at(mv.from())).is_some_and(|(relative, Piece { side, .. })| {
        meanings(&relative, &relative.starts(position, side), side, |mv| {
            position.check(mv).passes()
        }) == [mv]
    })
}

/// A move as it must be written to name one piece: in the notation of `typed`, and in coordinates.
fn spelt_out(typed: &str, position: &Position, mv: Move) -> Option<String> {
    let notation = match fold(typed).is_ascii() {
        _ if Written::can_only_be_vietnamese(typed) => Notation::Vietnamese,
        true => Notation::Wxf,
        false => Notation::Chinese,
    };
    let coordinates = write_coordinates(mv)?;
    Some(
        position
            .write_move(mv, notation)
            .map_or(coordinates.clone(), |text| format!("{text} ({coordinates})")),
    )
}

fn infer_side(relative: &Relative, text: &str, position: &Position) -> Result<Side, Diagnostic> {
    let only = |fits: &dyn Fn(Side) -> bool| {
        let mut sides = Side::ALL.iter().copied().filter(|side| fits(*side));
        sides.next().filter(|_| sides.next().is_none())
    };
    let owns_one = |side| {
        position.pieces().any(|(_, piece)| (piece.side, piece.kind) == (side, relative.kind))
    };
    let fits = |side| !relative.starts(position, side).is_empty();
    match only(&owns_one).or(relative.implied_side).or_else(|| only(&fits)) {
        Some(side) => Ok(side),
        None if fits(Side::Red) => XiangqiProblem::EitherSide { text: text.into() }.fail(),
        None => {
            XiangqiProblem::FitsNoPiece { text: text.into(), piece: relative.kind.into() }.fail()
        }
    }
}

impl Position {
    /// Reads a move in coordinates, WXF or Chinese. `side` is needed only where the text could be
    /// either side's. A move that fails the local check is still read.
    ///
    /// ```
    /// use xqsheet::{Notation, Position};
    ///
    /// let position: Position = "b2 rC, b5 rC".parse()?;
    /// let mv = position.read_move("前炮平五", None)?;
    /// assert_eq!(position.write_move(mv, Notation::Wxf).as_deref(), Some("C+=5"));
    /// assert!(position.read_move("炮八平五", None).is_err()); // b2 or b5?
    /// # Ok::<(), xqsheet::ReadError>(())
    /// ```
    pub fn read_move(&self, text: &str, side: Option<Side>) -> Result<Move, Diagnostic> {
        Written::read(text)?.resolve(text, self, side, |mv| self.check(mv).passes())
    }

    /// As [`read_move`](Self::read_move), with Vietnamese notation too. Where a text such as `P5.4`
    /// could also be WXF, it is taken as Vietnamese.
    pub fn read_vietnamese_move(&self, text: &str, side: Option<Side>) -> Result<Move, Diagnostic> {
        Written::read_vietnamese(text)?.resolve(text, self, side, |mv| self.check(mv).passes())
    }
}
