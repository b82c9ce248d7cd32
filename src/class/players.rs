//! Who may move for whom, and waiting for the other side.

use std::collections::HashMap;
use std::sync::{Condvar, Mutex};
use std::time::Duration;

use super::{Class, ClassGame, Sitter};
use crate::base::diagnostic::Error;
use crate::base::job::locked;
use crate::class::store::{GameRow, Store, Which};
use crate::mark::grade::GameKey;
use crate::xiangqi::rules::Side;

/// Someone who looks at a game.
#[derive(Clone, Copy)]
pub(crate) enum Viewer<'a> {
    Teacher(GameKey),
    Device(Sitter<'a>),
}

/// The sides that a viewer may move.
#[derive(Clone, Copy, Default)]
pub(crate) struct Hands([bool; 2]);

impl Hands {
    pub(crate) fn has(self, side: Side) -> bool {
        self.0[side as usize]
    }

    pub(crate) fn has_any(self) -> bool {
        self.0.contains(&true)
    }
}

impl Viewer<'_> {
    /// Fails for a device that does not have the child's name.
    pub(super) fn hands(self, store: &Store, found: &ClassGame) -> Result<Hands, Error> {
        let sides = [Side::Red, Side::Black];
        let Self::Device(sitter) = self else {
            return Ok(Hands(sides.map(|side| found.computer(side).is_none())));
        };
        let seats = store.seats()?;
        sitter.require_seat(&seats)?;
        let may_move = |side: Side| match found.student(side) {
            Some(student) if student == sitter.student => true,
            // Two who share a device, unless the partner has picked their name on another.
            Some(partner) => {
                found.row.between.shares_device
                    && found.student(side.other()) == Some(sitter.student)
                    && !seats.iter().any(|it| it.student == partner && it.is_locked)
            }
            None => false,
        };
        Ok(Hands(sides.map(may_move)))
    }

    /// The teacher's screen follows its players into their next game.
    fn game(self, store: &Store) -> Result<Option<GameRow>, Error> {
        match self {
            Self::Device(sitter) => {
                sitter.require_seat(&store.seats()?)?;
                Ok(store.games(Which::OpenFor(sitter.student))?.pop())
            }
            Self::Teacher(key) => {
                let mut row = store.games(Which::One(key))?.pop();
                while let Some(next) =
                    row.as_ref().and_then(|it| it.next.filter(|next| *next > it.key))
                {
                    let Some(later) = store.games(Which::One(next))?.pop() else { break };
                    row = Some(later);
                }
                Ok(row)
            }
        }
    }
}

/// Tells those who wait that a game has changed.
#[derive(Default)]
pub(super) struct News {
    /// How many changes there have been, and the last of each game's. `None` is every game.
    changes: Mutex<(u64, HashMap<Option<GameKey>, u64>)>,
    bell: Condvar,
}

impl News {
    pub(super) fn tell(&self, game: Option<GameKey>) {
        let (count, last) = &mut *locked(&self.changes);
        *count += 1;
        last.insert(game, *count);
        self.bell.notify_all();
    }
}

impl Class {
    /// The game that a viewer is at, if any, with the sides that they may move.
    pub(crate) fn game_for(&self, viewer: Viewer) -> Result<Option<(ClassGame, Hands)>, Error> {
        self.read(|store| {
            let Some(found) = viewer.game(store)?.map(ClassGame::of).transpose()? else {
                return Ok(None);
            };
            let hands = viewer.hands(store, &found)?;
            Ok(Some((found, hands)))
        })
    }

    /// Take this before reading a game, and give it to `wait_for_change`.
    pub(crate) fn changes_so_far(&self) -> u64 {
        locked(&self.file.news.changes).0
    }

    pub(crate) fn wait_for_change(&self, game: Option<GameKey>, since: u64, patience: Duration) {
        let is_quiet = |(_, last): &mut (u64, HashMap<_, u64>)| {
            [game, None].iter().all(|it| last.get(it).is_none_or(|count| *count <= since))
        };
        drop(self.file.news.bell.wait_timeout_while(
            locked(&self.file.news.changes),
            patience,
            is_quiet,
        ));
    }
}
