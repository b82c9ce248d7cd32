//! What can go wrong with a worksheet's YAML.

use serde::Serialize;

use crate::base::diagnostic::{Code, Phrase, Problem, Quote};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::EnumIter))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[rustfmt::skip]
pub(crate) enum SheetProblem {
    TooManyProblems,

    NeedsVietnamese { text: Quote },
    Unreachable { side: Phrase, piece: Phrase, point: String },
    OneTooMany { side: Phrase, piece: Phrase, point: String, supply: usize },
    SharedFile { side: Phrase, piece: Phrase, point: String },

    BadLayout { cause: String },
    NeedsQuotes { cause: String },
    PlaceholderNeedsQuotes,
    TabIndent,
    BareItem,
    Tagged,
    SeveralDocuments,
    TooDeep,
    TooManyAliases,
    TooManyValues,
    TooLongInBrackets,

    EmptyFile,
    LaterFormat { version: u64, known: u64 },
    WrongType { found: Phrase, example: Code },
    RepeatedKey { key: Quote, line: usize },
    UnknownKey { key: Quote, fix: Phrase },
    MissingKey { key: Code, example: Code },
    BothKeys { one: Code, other: Code },
    NotAFlag { text: Quote },
    NotANumber { text: Quote, least: i64, most: u64 },
    CutByComment { text: Quote },
    EmptyClaim { key: Code },
    PlaceholderUnfilled { text: Quote },
    PlaceholderTells { text: Quote },
    PlaceholderMisplaced { text: Quote },
    NothingBefore,
    SheetTooLong,
    TooManyQuestions,
    NoExercises,
    ReservedId { id: Quote },
    RepeatedLabel { label: Quote, line: usize },
    NoPosition,
    NoQuestion { kinds: Vec<Code> },
    CannotAsk { text: Quote, fix: Phrase },
    EmptyList { key: Code, example: Code },
    MoveMissing,
    EmptyPoint { point: String, pieces: Quote },
    PlayedMoveFails { reason: Code },
    NothingToBlock { reason: Code },
    NothingToFind,
    LinkTooLong,
    NewerLink,
    DamagedLink,
    ReadMoveFails { reason: Code },
    NoWrittenForm { written: String },
    StarCount { count: usize, most: usize },
    RepeatedStar { point: String },
    StarOnPiece { point: String, piece: Phrase },
    NotACount { text: Quote },
    WrongClaim { label: String, claims: Vec<Phrase>, why: String },
    NoChapters,
    NotTaughtYet { piece: Phrase, week: usize },
    WeekOverOneSide { week: usize },
    NotInBook { key: Code },
    BookNeedsFile,

    MixedSides,
    NotInCheck { side: Phrase },
    OnlyStalemates { text: String },
    OverBudget { label: String, ruled_out: usize },
    OtherSolutions { label: String, moves: String },
    NoWinFound { ruled_out: usize },
}

impl Problem for SheetProblem {}
