//! Reading answers, marking and diagnosing.

pub mod answer_tables;
pub mod class_lists;
pub mod diagnosis;
pub mod grading;
#[cfg(feature = "scan")]
pub mod scan;
#[cfg(feature = "scan")]
pub mod scan_habits;
#[cfg(feature = "scan")]
mod scan_hidden;
#[cfg(feature = "scan")]
mod scan_version_2;
pub mod thin_tables;
pub mod unknown_answers;
