//! What can go wrong with a point, a position, a move or a game file.

use serde::Serialize;

use crate::base::diagnostic::{Code, Phrase, Problem, Quote};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::EnumIter))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[rustfmt::skip]
pub(crate) enum XiangqiProblem {
    RankTen { text: Quote },
    OffBoard { text: Quote },
    NotAPoint { text: Quote },
    FenRanks { text: Quote, count: usize },
    FenSide { text: Quote },
    FenExtra { text: Quote },
    FenLetter { letter: Quote, text: Quote },
    FenWidth { rank: i32, text: Quote, count: i32 },
    FenAsPieces { text: Quote },
    PointTaken { point: String, first: String, second: String },
    SeveralPoints { text: Quote },
    NoPointNamed { text: Quote },
    NoPieceNamed { text: Quote },
    NoSideNamed { text: Quote },
    NotAMove { text: Quote },
    FitsNoPiece { text: Quote, piece: Phrase },
    NoDestination { text: Quote, piece: Phrase, starts: Vec<String> },
    AmbiguousMove { text: Quote, piece: Phrase, starts: Vec<String>, moves: Vec<String> },
    EitherSide { text: Quote },

    NeedsOneGeneral { count: usize, piece: Phrase },
    GeneralsFace,
    WaitingSideInCheck { piece: Phrase, from: String },
    NoGameHas { piece: Phrase, point: String },
    GeneralCount { text: Quote, count: usize, piece: Phrase },
    NotAGameMove { text: Quote },
    OpenComment,
    OpenVariation,
    DeepVariations,
    GameTooLong,
    NotATag,
    Miscounted { number: usize, count: usize },
    MovesAfterResult,
    MovesInComment,
    MaybeVietnamese { text: Quote },
    UnreadFormat { format: Code },
    DamagedGame { format: Code },
    BrokenJson,
    NoStartingPosition,
    NoMoveLeft { side: Phrase },
}

impl Problem for XiangqiProblem {}
