//! Printing pages, and saving them.

pub mod exports;
pub mod for_students;
pub mod framing;
pub mod grid;
pub mod keys;
pub mod languages;
pub mod output;
pub mod pages;
pub mod puzzles;
pub mod replacing;
#[cfg(feature = "word")]
pub mod word;
