//! Proving mates: the fewest moves that win against every defence, and every first move that does.
//! It stands on the referee's rules, and repetition plays no part.

mod lines;
mod names;
mod node;
mod search;
mod table;
#[cfg(test)]
mod tests;

pub(crate) use lines::{Analysis, LineFault};
pub(crate) use names::MateName;
use search::Search;

use crate::xiangqi::referee::{Board, Step};

/// How many positions `verify` looks at for one puzzle before it gives up.
pub(crate) const FULL_BUDGET: u64 = 200_000_000;

/// Which moves the solver may play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Attack {
    AnyMoves,
    ChecksOnly,
}

impl Attack {
    /// The longest mate that can be asked for.
    pub(crate) fn most_moves(self) -> usize {
        match self {
            Self::AnyMoves => 5,
            Self::ChecksOnly => 12,
        }
    }
}

/// What a search of the side to move's wins came to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Proof {
    /// `moves` counts the solver's own, and `first_moves` is sorted.
    Win {
        moves: usize,
        first_moves: Vec<Step>,
    },
    NoWin,
    /// No win has `ruled_out` moves or fewer, and the rest is not known.
    OverBudget {
        ruled_out: usize,
    },
}

/// Looks for the shortest win of at most `most_moves`. `budget` is in positions, so that the search
/// ends alike on every machine.
pub(crate) fn prove(board: &Board, attack: Attack, most_moves: usize, budget: u64) -> Proof {
    let mut search = Search::new(attack, budget);
    for moves in 1..=most_moves {
        let first_moves = search.winning_moves(board, moves);
        if search.is_over_budget() {
            return Proof::OverBudget { ruled_out: moves - 1 };
        } else if !first_moves.is_empty() {
            return Proof::Win { moves, first_moves };
        }
    }
    Proof::NoWin
}

/// Whether the shortest win has just so many moves, and only this first one. Past the budget, it says no.
pub(crate) fn is_only_solution(board: &Board, first_move: Step, moves: usize, budget: u64) -> bool {
    let mut search = Search::new(Attack::AnyMoves, budget);
    !search.wins(board, moves - 1)
        && search.is_only_win(board, first_move, moves)
        && !search.is_over_budget()
}
