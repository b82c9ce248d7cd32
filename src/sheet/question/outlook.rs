//! The standard rules as a student sees them, who may hold some misconceptions about check.

use super::Misconception::{self, *};
use crate::xiangqi::referee::{Board, Step};
use crate::xiangqi::rules::Danger;

#[derive(Clone, Copy)]
pub(crate) struct Outlook<'a>(pub(super) &'a [Misconception]);

impl Outlook<'_> {
    pub(super) const TRUE: Self = Self(&[]);

    pub(super) fn holds(self, belief: Misconception) -> bool {
        self.0.contains(&belief)
    }

    /// What the student holds against a move that passes the local check.
    pub(super) fn danger(self, board: &Board, step: Step) -> Danger {
        let is_generals = board.general(board.turn) == Some(step.from);
        let is_capture = board.position.at(step.to).is_some();
        let mut danger = board.after(step).danger();
        danger.generals_face &= !self.holds(ForgetsFacing);
        if self.holds(IgnoresCheck) || (self.holds(OverlooksProtector) && is_generals && is_capture)
        {
            danger.threat = None;
        } else if self.holds(OnlyGeneralEscapes) && !is_generals {
            let before = Board::new(board.position.clone(), board.turn.other());
            danger.threat = danger.threat.or(before.danger().threat);
        }
        danger
    }

    /// The moves that the student would allow.
    pub(super) fn steps(self, board: &Board) -> Vec<Step> {
        if self.0.is_empty() {
            return board.legal_steps().collect();
        }
        let mut steps = board.position.steps(board.turn);
        steps.retain(|step| self.danger(board, *step).is_none());
        steps
    }

    /// The beliefs that a kind of question can show, of those that the student holds.
    pub(super) fn among(self, shown: &[Misconception]) -> Vec<Misconception> {
        shown.iter().copied().filter(|belief| self.holds(*belief)).collect()
    }
}
