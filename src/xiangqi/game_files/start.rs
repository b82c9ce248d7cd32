//! Where a game starts.

use crate::base::diagnostic::{Diagnostic, Problem};
use crate::xiangqi::XiangqiProblem;
use crate::xiangqi::notation::{OPENING_FEN, read_fen};
use crate::xiangqi::referee::{Board, Game, RuleSet};

/// The usual 32 pieces, with Red to move, by the capture rules.
impl Default for Game {
    fn default() -> Self {
        Self::new(RuleSet::Capture)
    }
}

impl Game {
    /// The usual 32 pieces, with Red to move.
    pub fn new(rules: RuleSet) -> Self {
        Self::from_fen_under(OPENING_FEN, rules).expect("the starting position is a valid FEN")
    }

    /// A game by the capture rules, from a FEN that has one general of each side.
    pub fn from_fen(fen: &str) -> Result<Self, Diagnostic> {
        Self::from_fen_under(fen, RuleSet::Capture)
    }

    /// Under the standard rules, the generals may not face, nor the waiting side be in check.
    pub fn from_fen_under(fen: &str, rules: RuleSet) -> Result<Self, Diagnostic> {
        let (position, turn) = read_fen(fen)?;
        let board = Board::new(position, turn);
        match board.impossibility() {
            Some(XiangqiProblem::NeedsOneGeneral { count, piece }) => {
                XiangqiProblem::GeneralCount { text: fen.into(), count, piece }.fail()
            }
            Some(problem) if rules == RuleSet::Standard => problem.fail(),
            _ => Ok(Self::starting(board, rules.into())),
        }
    }

    /// For a game that is to be played. A written one may start where no game could have come.
    pub(crate) fn playable(board: Board, rules: RuleSet) -> Result<Self, Diagnostic> {
        match board.impossibility() {
            Some(XiangqiProblem::WaitingSideInCheck { .. }) if rules == RuleSet::Capture => {}
            Some(problem) => return problem.fail(),
            None => {}
        }
        let odd = board.position.oddities().next();
        match odd {
            Some((point, piece, _)) => {
                XiangqiProblem::NoGameHas { piece: piece.into(), point: point.to_string() }.fail()
            }
            None => Ok(Self::starting(board, rules.into())),
        }
    }
}
