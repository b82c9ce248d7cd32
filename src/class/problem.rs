//! What can go wrong with a class file, or a change to it.

use serde::Serialize;

use crate::base::diagnostic::{Phrase, Problem, Quote};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::EnumIter))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[rustfmt::skip]
pub(crate) enum ClassProblem {
    NoClassFile,
    NotAClassFile,
    DamagedClassFile,
    NewerClassFile,
    ClassFileBusy,
    ClassFileUnwritable { cause: String },
    NameNeeded,
    NameTooLong,
    Namesake { name: Quote },
    AssignmentExists { name: Quote },
    OtherQuestions { name: Quote, new: Quote },
    OtherSitting { name: Quote, date: String, new: Quote },
    HasOtherAnswers,
    CannotExchange,
    SeatTaken,
    OutOfDate,
    NothingMarked,
    NotAnAnswer { text: Quote },
    SecondCopy { whose: Quote },
    WhichStudent { name: Quote },
    AnswersReplaced { name: Quote, students: Vec<Quote> },
    AbsenceNotRecorded { name: Quote },
    CorrectionsKept { name: Quote, labels: Vec<String> },
    ScoreChanged { name: Quote, before: String, after: String, questions: Option<Phrase> },
    NewStudents { students: Vec<Quote> },
    MaybeMisspelt { name: Quote, known: Quote },
    NotADate { text: Quote },
    AmbiguousDate { text: Quote, one: String, other: String },
}

impl Problem for ClassProblem {}

impl ClassProblem {
    /// Whether it says that a class file cannot be read as one.
    pub(crate) fn is_damage(&self) -> bool {
        matches!(self, Self::DamagedClassFile | Self::NotAClassFile | Self::NoClassFile)
    }
}
