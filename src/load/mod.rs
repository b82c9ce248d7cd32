//! From bytes to values, with every problem located.

mod answers;
mod builtin;
mod cell;
mod chapter;
mod exercise;
mod fields;
mod other_yaml;
mod question;
mod roster;
#[cfg(feature = "serve")]
mod roster_check;
mod schema;
mod sheet;
mod table;
#[cfg(feature = "serve")]
mod tree;
mod write;
mod yaml;

#[cfg(feature = "serve")]
pub(crate) use answers::pasted_tables;
pub(crate) use answers::{AnswerOptions, AnswerReader, Entry};
pub(crate) use builtin::{BUILT_IN, COURSE, STARTER, built_in};
pub(crate) use cell::{Ticks, is_unknown, read_cell, read_stored, stored};
pub(crate) use chapter::ChapterPlan;
pub(crate) use exercise::placement_notes;
pub(crate) use other_yaml::is_other_yaml;
pub(crate) use roster::load_roster;
#[cfg(feature = "serve")]
pub(crate) use roster_check::{RosterCheck, check_roster};
pub(crate) use schema::schema;
pub(crate) use sheet::{Exercises, Loaded, load_sheet};
pub(crate) use table::{Hints, Role, Table};
