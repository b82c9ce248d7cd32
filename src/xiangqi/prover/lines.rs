//! The lines of a puzzle: best play, the defences that matter, and what is wrong with a wrong move.

use std::cmp::Reverse;

use super::Attack;
use super::search::Search;
use crate::xiangqi::referee::{Board, Step, worth};

/// More would bury the main line.
const MOST_VARIATIONS: usize = 3;

/// It has no budget, so it is only for a puzzle whose proof has ended within one: what it asks lies
/// below that proof's first moves.
pub(crate) struct Analysis {
    search: Search,
    attack: Attack,
}

/// Why a line of legal moves is no solution. `place` counts both sides' moves from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LineFault {
    /// This move of the solver's throws the win away, or is not one that may be played.
    Astray {
        place: usize,
    },
    Unfinished,
}

fn gain(board: &Board, step: Step) -> i32 {
    board.position.at(step.to).map_or(0, |piece| worth(piece.kind))
}

impl Analysis {
    pub(crate) fn new(attack: Attack) -> Self {
        Self { search: Search::new(attack, u64::MAX), attack }
    }

    fn shortest_win(&mut self, board: &Board, within: usize) -> Option<usize> {
        (1..=within).find(|moves| self.search.wins(board, *moves))
    }

    pub(crate) fn may_play(&self, board: &Board, step: Step) -> bool {
        self.attack == Attack::AnyMoves || board.after(step).is_in_check(board.turn.other())
    }

    /// A reply after which the solver's move does not win within so many, that one included.
    /// It is the greatest capture that does, since that shows best what is wrong.
    pub(crate) fn refutation(&mut self, board: &Board, step: Step, within: usize) -> Option<Step> {
        let after = board.after(step);
        let mut replies = Vec::from_iter(after.legal_steps());
        let is_generals = |it: &Step| after.general(after.turn) == Some(it.from);
        replies.sort_by_key(|it| Reverse((gain(&after, *it), is_generals(it))));
        replies.into_iter().find(|reply| !self.search.wins(&after.after(*reply), within - 1))
    }

    /// Each defence with the moves that it takes to beat, the most stubborn first.
    fn defences(&mut self, board: &Board, within: usize) -> Vec<(Step, usize)> {
        let length = |step| Some((step, self.shortest_win(&board.after(step), within)?));
        let mut defences = Vec::from_iter(board.legal_steps().filter_map(length));
        let is_generals = |it: Step| board.general(board.turn) == Some(it.from);
        defences
            .sort_by_key(|(step, moves)| Reverse((*moves, gain(board, *step), is_generals(*step))));
        defences
    }

    /// Best play by both sides from a board that the solver wins within so many. Where several moves
    /// are as good, it follows `guide`.
    pub(crate) fn main_line(&mut self, board: &Board, within: usize, guide: &[Step]) -> Vec<Step> {
        let mut line = Vec::new();
        let mut board = board.clone();
        let mut moves_left = self.shortest_win(&board, within).unwrap_or(0);
        let guided = |line: &[Step]| guide.strip_prefix(line).and_then(<[Step]>::first).copied();
        while moves_left > 0 {
            let is_check = |it: &Step| board.after(*it).is_in_check(board.turn.other());
            let wins = self.search.winning_moves(&board, moves_left).into_iter();
            let Some(attack) = wins.min_by_key(|it| (Some(*it) != guided(&line), !is_check(it)))
            else {
                break;
            };
            line.push(attack);
            board = board.after(attack);
            let defences = self.defences(&board, moves_left - 1).into_iter();
            let longest =
                defences.min_by_key(|(it, moves)| (Reverse(*moves), Some(*it) != guided(&line)));
            let Some((defence, moves)) = longest else { break };
            line.push(defence);
            board = board.after(defence);
            moves_left = moves;
        }
        line
    }

    /// Whole lines that leave the main one at a defence which needs another answer.
    pub(crate) fn variations(&mut self, board: &Board, main: &[Step]) -> Vec<Vec<Step>> {
        let mut variations = Vec::new();
        for place in (1..main.len()).step_by(2) {
            let before = board.after_all(&main[..place]);
            let moves_left = (main.len() - place) / 2;
            let mut answers = vec![main[place + 1]];
            for (defence, moves) in self.defences(&before, moves_left) {
                let after = before.after(defence);
                let wins = self.search.winning_moves(&after, moves);
                if defence == main[place] || wins.iter().any(|it| answers.contains(it)) {
                    continue;
                }
                let rest = self.main_line(&after, moves, &[]);
                answers.extend(rest.first());
                variations.push([&main[..place], &[defence], &rest].concat());
                if variations.len() == MOST_VARIATIONS {
                    return variations;
                }
            }
        }
        variations
    }

    /// The line's moves must be legal.
    pub(crate) fn fault_in(
        &mut self,
        board: &Board,
        within: usize,
        line: &[Step],
    ) -> Option<LineFault> {
        for place in (0..line.len()).step_by(2) {
            let before = board.after_all(&line[..place]);
            // A line that has kept the win so far has a move left for this one.
            let moves_left = within.saturating_sub(place / 2).max(1);
            let step = line[place];
            if !self.may_play(&before, step) || self.refutation(&before, step, moves_left).is_some()
            {
                return Some(LineFault::Astray { place });
            }
        }
        let end = board.after_all(line);
        (end.turn == board.turn || !end.is_lost()).then_some(LineFault::Unfinished)
    }
}
