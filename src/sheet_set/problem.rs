//! What can go wrong with opening, making or saving a set of sheets.

use serde::Serialize;

use crate::base::diagnostic::{Code, Phrase, Problem, Quote};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::EnumIter))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[rustfmt::skip]
pub(crate) enum SetProblem {
    NoSuchSheet { fix: Phrase },
    NoWorksheets,
    SameSheetName { name: Quote },
    NoSuchCode { text: Quote, fix: Phrase },
    OlderWorksheets,
    SetExists,
    KeptAside { place: String },

    NoStudents,
    TooManyNames { count: usize, most: usize },

    Unclaimed { label: String },
    MissingTranslations { lang: Code, count: usize },
    NotACourse,
    NoSuchWeek { week: usize, count: usize },
    BookInItself,
    BookTooLong,
    BookInGrid,
    NoSuchSource { text: Quote, fix: Phrase },
    LogoNotBeside { text: Quote },

    OtherTable { other: String },
    TypedAnswersKept { answers: Vec<Quote> },
    NotATable,

    GamesNeedKind,
    TooFewInGames { count: usize, wanted: usize },
    NoPuzzles,
    TooManyPuzzles { count: usize, most: usize },
    NoSuchLength { mate_in: usize },
    FewerPuzzles { count: usize, wanted: usize },
    PuzzlesLeftOut { count: usize },
    PuzzlesUnproved { count: usize, all: usize, numbers: String },
    LengthsCorrected { numbers: String },
    GameLeftOut { cause: String },

    TooManyVariants { count: usize },
    TooManyExercises,
    PositionsReused { count: usize },
    NoSuchExercise { text: Quote, ids: Vec<String> },
    BackwardRange { text: Quote, first: Quote, last: Quote },
    SeveralSheets { count: usize },
    FewCopies { different: usize, wanted: usize },
    CopiesAlike,
    RuleLeftOut,
    LogoLeftOut,
    Renumbered,

    OwnGrid,
    UnusedByGrid,
    BoxesNeedGrid,
    LogoNotInWord,
    WordDoesNotScan,
    PerPageUnused,
    GridKeepsItsBoards,
    PinyinNeedsChinese,
    QuestionTooSmall { board: Quote },
    TableKept,
    CopiesReplaced { count: usize, whose: Vec<Quote> },
    StaleFiles { files: Vec<String> },
    StaleRemoved { files: Vec<String> },
    EditedByHand,
    NothingToCompare,
    TooManyBoards { count: usize },
    NoHomePicture,

    NeedsExtension { flag: Code, example: Code, extensions: Vec<Code> },
}

impl Problem for SetProblem {}
