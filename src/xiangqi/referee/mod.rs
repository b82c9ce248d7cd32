//! Whole games: turns, check, and how a game ends. It stands on the local check, and never changes
//! that one's verdict. It knows no notation and no file.

mod board;
mod chase;
mod game;
mod moves;
mod opponent;
mod rule_sets;
mod search;
#[cfg(test)]
mod tests;

pub(crate) use board::Board;
pub use game::{Accepted, Ending, Game, Outcome, Refusal};
pub(crate) use moves::Step;
pub use opponent::{Opponent, Strength};
pub use rule_sets::RuleSet;
pub(crate) use rule_sets::{Goal, Rules};
pub(crate) use search::worth;
