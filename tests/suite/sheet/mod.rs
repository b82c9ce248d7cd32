//! Writing worksheets and books, and verifying them.

pub mod books;
pub mod built_in_sheets;
pub mod course;
mod errors;
pub mod horse_leg;
pub mod kinds_about_check;
pub mod kinds_about_moves;
pub mod kinds_about_the_board;
pub mod odd_files;
pub mod own_words;
pub mod solve;
pub mod verify;
