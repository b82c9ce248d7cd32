//! What one move of a `legal` question tries a student on.

use crate::xiangqi::referee::{Board, Step};
use crate::xiangqi::rules::Reason;

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum CheckIdea {
    /// It may be played, and no misconception says otherwise.
    Safe,
    /// Another piece than the general answers a check.
    Rescues,
    TakesLoose,
    Pinned,
    IntoCheck,
    IgnoresCheck,
    TakesProtected,
    Faces,
}

impl CheckIdea {
    /// `None` for a move with two faults.
    pub(super) fn of(board: &Board, step: Step) -> Option<Self> {
        let danger = board.after(step).danger();
        let is_generals = board.general(board.turn) == Some(step.from);
        let captures = board.position.at(step.to).is_some();
        let in_check = board.is_in_check(board.turn);
        Some(match (danger.generals_face, danger.threat.is_some()) {
            (true, true) => return None,
            (true, false) => Self::Faces,
            (false, false) if is_generals && captures => Self::TakesLoose,
            (false, false) if in_check && !is_generals => Self::Rescues,
            (false, false) => Self::Safe,
            (false, true) if is_generals && captures => Self::TakesProtected,
            (false, true) if is_generals => Self::IntoCheck,
            (false, true) if in_check => Self::IgnoresCheck,
            (false, true) => Self::Pinned,
        })
    }

    /// The moves that could be this trial, and are short enough to take in at a glance.
    pub(super) fn steps(self, board: &Board) -> Vec<Step> {
        let mut steps = board.position.steps(board.turn);
        steps.retain(|step| step.as_move().size().0 <= 5 && Self::of(board, *step) == Some(self));
        steps
    }

    pub(super) fn fault(self) -> Option<Reason> {
        match self {
            Self::Safe | Self::Rescues | Self::TakesLoose => None,
            Self::Faces => Some(Reason::GeneralsFacing),
            _ => Some(Reason::GeneralExposed),
        }
    }
}
