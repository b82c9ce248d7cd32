//! What can go wrong with a template, a page or its printing.

use serde::Serialize;

use crate::base::diagnostic::{Code, Phrase, Problem, Quote};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::EnumIter))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[rustfmt::skip]
pub(crate) enum RenderProblem {
    LinkLeavesFolder,
    PictureNotInFolder { text: Quote },
    NoTemplateReplaced { fix: Phrase },
    TooLongForGrid { key: Code },
    TooLargeForLink { count: usize },
    BadCatalog { cause: String },
    UnknownCatalogKey { section: Quote, key: Quote },
    UnknownPlaceholder { section: Quote, key: Quote, name: String },
    OutOfFuel,
    Undefined { text: Quote },
    BadTemplate { cause: String },
    NoBrowser,
    NoPdf { why: Phrase },
    MissingFont { script: Code, font: Code },
}

impl Problem for RenderProblem {}
