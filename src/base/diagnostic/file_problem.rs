//! What can go wrong with files, and with any input.

use serde::Serialize;

use crate::base::diagnostic::{Code, Phrase, Problem, Quote};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::EnumIter))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[rustfmt::skip]
pub(crate) enum FileProblem {
    MoreNotShown { count: usize },
    UnknownValue { text: Quote, fix: Phrase },
    CannotRead { cause: String },
    CannotWrite { cause: String },
    TooLarge,
    NotText,
    UnknownEncoding,
    NotInEncoding { encoding: Code },
    GuessedEncoding { encoding: Code },
    AlreadyExists,
    SeveralExist { more: usize },
    ReplacesInput,
    WrongFileType { named: Code, actual: Code },
    Interrupted,
    NameTaken,
    NotALogo,
    LogoTooLarge,
    NeedsFeature { what: String, feature: &'static str },
}

impl Problem for FileProblem {}
