//! Exercises, marks and games as whole sentences, as text for the terminal, and as JSON.

mod board;
pub(crate) mod brief;
mod check_text;
mod feedback;
mod game;
pub(crate) mod json;
mod question;
mod results;

pub(crate) use self::board::{board, board_for};
pub(crate) use self::brief::{brief_answer, names_moves};
pub(crate) use self::check_text::{check_text, exercise_heading};
pub(crate) use self::feedback::{full_answer, given, hint, reminder, slips, unmarked};
pub(crate) use self::game::{game_board, replay_text, rules_text};
pub(crate) use self::question::{
    after, answer, answer_on, ask_briefly, ask_exercise, ask_on_paper, filled, footer,
    footer_of_all, orientation, partial_note, stars, subject_in_brief,
};
pub(crate) use self::results::{missing_text, progress_text, result_text};
