//! What can go wrong with finding a paper's student or question.

use serde::Serialize;

use crate::base::diagnostic::{Problem, Quote};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::EnumIter))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[rustfmt::skip]
pub(crate) enum GradeProblem {
    NotInClass,
    NoSuchLabel { text: Quote },
}

impl Problem for GradeProblem {}
