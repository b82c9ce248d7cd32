//! The game itself. `rules` is the local check of one move, and `referee` builds whole games on it.

pub(crate) mod game_files;
pub(crate) mod notation;
mod problem;
pub(crate) mod prover;
pub(crate) mod referee;
pub(crate) mod rules;
pub(crate) mod table_games;

pub(crate) use self::problem::XiangqiProblem;
