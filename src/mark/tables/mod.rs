//! Class lists and answer tables, as schools and teachers save them.

mod answers;
mod cell;
mod problem;
mod roster;
#[cfg(feature = "serve")]
mod roster_check;
mod table;

pub(crate) use self::problem::TableProblem;

#[cfg(feature = "serve")]
pub(crate) use answers::pasted_tables;
pub(crate) use answers::{AnswerOptions, AnswerReader, StudentAnswers};
pub(crate) use cell::{Ticks, is_unknown, read_cell, read_stored, stored, with_plain_move};
pub(crate) use roster::load_roster;
#[cfg(feature = "serve")]
pub(crate) use roster_check::{RosterCheck, check_roster};
pub(crate) use table::{Hints, Role, Table};
