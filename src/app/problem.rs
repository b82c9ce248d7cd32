//! What can go wrong with starting the app.

use serde::Serialize;

use crate::base::diagnostic::Problem;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::EnumIter))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[rustfmt::skip]
pub(crate) enum AppProblem {
    CannotListen { address: String, cause: String },
}

impl Problem for AppProblem {}
