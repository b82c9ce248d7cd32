//! What can go wrong with a class list or an answer table.

use serde::Serialize;

use crate::base::diagnostic::{Code, Phrase, Problem, Quote};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::EnumIter))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[rustfmt::skip]
pub(crate) enum TableProblem {
    ClassTooLarge,

    NotASpreadsheet { format: Code },
    BrokenWorkbook { cause: String },
    WhichTab { tabs: Vec<Quote> },
    WhichHeader { one: usize, other: usize },
    MaybeHeader { text: Quote, row: usize },
    WhichNames { columns: Vec<Phrase> },
    EmptyHeaderRow { row: usize },
    NoSuchColumn { text: Quote, fix: Phrase },
    MaybeNoStudent { text: Quote, row: usize, rows: Vec<usize> },
    ExtraCell { text: Quote, row: usize },
    MaybeCounts { column: String },
    MaybeMoreLabels { text: Quote, column: String },
    OnlyCrosses,
    TableRead {
        count: usize, first: Quote, last: Quote, names: Vec<Phrase>,
        ids: Option<Phrase>, others: Option<Phrase>, left_out: Option<Phrase>,
    },
    ZerosUnseen { text: Quote },
    HiddenInOds,
    HiddenAnswers { columns: Vec<Phrase> },
    FarCells,
    TooManyCells,
    PartsLeftOut { items: Vec<Phrase> },
    MergedInOds,
    NoStoredValue,
    FailedFormula { text: Quote },
    SpoiltCell { text: Quote },
    MaybeGarbled { text: Quote },
    MultilineName,
    RepeatedColumn { heading: Quote },
    UnknownColumn { heading: Quote, fix: Phrase },
    SecondColumn { text: Quote },
    NoAnswerColumn,
    WhichSheet { name: Quote, sheets: Vec<String> },
    CountedOnce { name: Quote, file: String },
    WrongButUnlisted { text: Quote },
    AbsentWithAnswers,
    MaybeDecimal { text: Quote },
    NameMissing,
    RepeatedStudent { name: Quote, row: usize, file: String },
    NoNames,
    NoHeader,
    NoRows,
    MissingColumns { label: Quote, more: usize },
    AboveHeader { name: Quote },
    NoHeading { text: Quote },
    MadeADate,
    OthersCopy { name: Quote, sheet: String, owner: Quote },
    UnknownSheet { text: Quote, fix: Phrase },
    UnknownStudent { name: Quote },
    WrongCode { text: Quote, sheet: String, code: String },
    NoSuchQuestion,
    RightButListed { text: Quote },
    UnknownLabel { text: Quote },
    UnreadableAnswer { text: Quote, fix: Phrase },
    TickUndecided { text: Quote },
}

impl Problem for TableProblem {}
