//! What differs from one kind of game to another.

use serde::Deserialize;
use strum::{IntoStaticStr, VariantArray};

use super::{Board, Step};
use crate::xiangqi::rules::Side;

/// The rules of a whole game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum RuleSet {
    /// Capturing the general wins, and a move may leave its own general open to that.
    #[default]
    Capture,
    /// No move may do that, and a side with no legal move loses.
    Standard,
}

/// A way to win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Goal {
    /// By capture or by checkmate, as the rule set has it.
    General,
    TakeAll,
    /// So many pieces.
    Take(u8),
    FarRank,
    /// Landing on so many.
    Stars(u8),
    /// Not having lost when the moves run out.
    HoldOut,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rules {
    pub(crate) set: RuleSet,
    /// By side.
    pub(crate) goals: [&'static [Goal]; 2],
    /// Each side's move counts as one.
    pub(crate) most_moves: usize,
    /// The table game's name.
    pub(crate) table: Option<&'static str>,
}

impl From<RuleSet> for Rules {
    fn from(set: RuleSet) -> Self {
        Self { set, goals: [&[Goal::General]; 2], most_moves: 400, table: None }
    }
}

impl Rules {
    /// The goal that a step has just reached, given the board after it.
    pub(super) fn reached(&self, step: Step, after: &Board) -> Option<Goal> {
        let mover = after.turn.other();
        let other = after.turn as usize;
        self.goals[mover as usize].iter().copied().find(|goal| match *goal {
            Goal::General => after.generals[other].is_none(),
            Goal::TakeAll => after.pieces_left[other] == 0,
            Goal::Take(count) => after.pieces_taken[mover as usize] >= count,
            Goal::FarRank => step.to.rank_for(mover) == 9,
            Goal::Stars(count) => after.stars_won[mover as usize] >= count,
            Goal::HoldOut => false,
        })
    }

    /// The side that wins when the moves run out. With none, that is a draw.
    pub(crate) fn holder(&self) -> Option<Side> {
        [Side::Red, Side::Black]
            .into_iter()
            .find(|it| self.goals[*it as usize].contains(&Goal::HoldOut))
    }

    /// Whether the move that led to this board is allowed.
    pub(super) fn allows(&self, after: &Board) -> bool {
        match self.set {
            RuleSet::Capture => !after.generals_face(),
            RuleSet::Standard => after.came_legally(),
        }
    }
}
