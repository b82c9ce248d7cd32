//! Printing pages, and saving them.

pub mod exports;
pub mod for_students;
pub mod grid;
pub mod languages;
pub mod output;
pub mod pages;
pub mod replacing;
