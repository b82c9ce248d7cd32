//! Exercises, marks and games as whole sentences, as text for the terminal, and as JSON.

mod board;
pub(crate) mod brief;
mod check_text;
mod feedback;
mod game;
pub(crate) mod json;
mod question;
mod results;
