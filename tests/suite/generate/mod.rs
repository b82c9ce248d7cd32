//! Making exercises.

pub mod follow_ups;
pub mod from_sheets;
pub mod new_sheets;
pub mod puzzles;
