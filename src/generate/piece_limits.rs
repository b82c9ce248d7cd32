//! Which pieces a sheet's boards may have, and how many.

use super::Level;
use crate::xiangqi::rules::Kind;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct PieceLimits {
    pub(super) level: Level,
    /// A bit for each kind that may appear, if they were named.
    named: Option<u8>,
    pub(super) most_pieces: Option<usize>,
    /// In an exercise that is aimed at one idea.
    pub(super) most_moves: usize,
}

const STARTER_PIECES: usize = 3;

impl PieceLimits {
    pub(super) fn any(level: Level) -> Self {
        let is_starter = level == Level::Starter;
        let most_moves = if is_starter { 1 } else { 3 };
        Self { level, named: None, most_pieces: is_starter.then_some(STARTER_PIECES), most_moves }
    }

    pub(super) fn only(level: Level, kinds: impl Iterator<Item = Kind>) -> Self {
        Self { named: Some(kinds.fold(0, |bits, kind| bits | 1 << kind as u8)), ..Self::any(level) }
    }

    pub(super) fn has(self, kind: Kind) -> bool {
        self.named.is_none() || self.names(kind)
    }

    pub(super) fn names(self, kind: Kind) -> bool {
        self.named.is_some_and(|bits| bits & 1 << kind as u8 != 0)
    }

    /// Whether some ideas may be beyond it.
    pub(super) fn is_limited(self) -> bool {
        self.named.is_some() || self.most_pieces.is_some()
    }
}
