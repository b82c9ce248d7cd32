//! The worksheet file: YAML in, with every problem located, and YAML out.

mod builtin;
mod chapter;
mod exercise;
mod fields;
mod other_yaml;
mod puzzle;
mod question;
mod schema;
mod sheet;
#[cfg(feature = "serve")]
mod tree;
mod write;
mod yaml;

pub(crate) use builtin::{BUILT_IN, COURSE, MATES_BOOK, STARTER, built_in};
pub(crate) use chapter::ChapterPlan;
pub(crate) use exercise::placement_notes;
pub(crate) use other_yaml::is_other_yaml;
pub(crate) use schema::schema;
pub(crate) use sheet::{ExerciseSink, Loaded, load_sheet};
