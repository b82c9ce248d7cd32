//! What can go wrong with a command's arguments.

use serde::Serialize;

use crate::base::diagnostic::{Problem, Quote};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::EnumIter))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[rustfmt::skip]
pub(crate) enum CommandProblem {
    FileAndFolder,
    NoGame,
    NoPageRead,
    OneSheetOnly,
    OneDiagramOnly,
    NotAWebAddress { text: Quote },
    OneGameFileOnly,
    ClassNeedsFolder,
    TooLongToCompose { mate_in: u8, most: usize },
    NeedsSolve,
    FormsNeedRecord,
    PerPageNeedsPuzzles,
    PracticeNeedsFile,
    SchemaWritten,
}

impl Problem for CommandProblem {}
