//! What can go wrong with a request for new exercises.

use serde::Serialize;

use crate::base::diagnostic::{Code, Phrase, Problem};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::EnumIter))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[rustfmt::skip]
pub(crate) enum GenerateProblem {
    NoTheme { kind_asked: Code },
    NothingBlocks { pieces: Vec<Code> },
    ImpossibleReason { reason: Code, possible: Vec<Code>, elsewhere: Option<Phrase> },
    OutOfPositions { level: Code, piece: Phrase, made: usize, most: usize },
    NeedsOtherPieces { asked: String, with: Vec<Code> },
    BeyondStarter { asked: String },
    ReasonsLeftOut { piece: Phrase, reasons: Vec<Code> },
}

impl Problem for GenerateProblem {}
