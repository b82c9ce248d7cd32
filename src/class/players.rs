//! Who may move for whom, and waiting for the other side.

use std::collections::HashMap;
use std::sync::{Condvar, Mutex};
use std::time::Duration;

use super::{Class, ClassGame};
use crate::diagnostic::{Error, Problem};
use crate::grade::{GameKey, StudentKey};
use crate::job::locked;
use crate::rules::Side;
use crate::store::{Store, Which};
use crate::words::is_same_secret;

/// Someone who looks at a game.
#[derive(Clone, Copy)]
pub(crate) enum Viewer<'a> {
    Teacher(GameKey),
    /// A device, by its secret, that says which child it plays for.
    Device(StudentKey, &'a str),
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
    fn check(self, players: &HashMap<StudentKey, String>) -> Result<(), Error> {
        match self {
            Self::Device(student, device)
                if !players.get(&student).is_some_and(|it| is_same_secret(it, device)) =>
            {
                Problem::SeatTaken.fail()
            }
            _ => Ok(()),
        }
    }

    pub(super) fn hands(self, store: &Store, found: &ClassGame) -> Result<Hands, Error> {
        let players = store.players()?;
        self.check(&players)?;
        let may_move = |side: Side| match (self, found.student(side)) {
            (Self::Teacher(_), _) => found.computer(side).is_none(),
            (Self::Device(own, _), Some(student)) if student == own => true,
            // Two who share a device, unless the partner has one after all.
            (Self::Device(own, _), Some(partner)) => {
                found.row.between.shares_device
                    && found.student(side.other()) == Some(own)
                    && !players.contains_key(&partner)
            }
            (Self::Device(..), None) => false,
        };
        Ok(Hands([Side::Red, Side::Black].map(may_move)))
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
            viewer.check(&store.players()?)?;
            let which = match viewer {
                Viewer::Teacher(game) => Which::One(game),
                Viewer::Device(student, _) => Which::OpenFor(student),
            };
            let Some(found) = store.games(which)?.pop().map(ClassGame::of).transpose()? else {
                return Ok(None);
            };
            let hands = viewer.hands(store, &found)?;
            Ok(Some((found, hands)))
        })
    }

    /// Take this before reading a game, and give it to `wait_for_change`.
    pub(crate) fn changes_so_far(&self) -> u64 {
        locked(&self.news.changes).0
    }

    pub(crate) fn wait_for_change(&self, game: Option<GameKey>, since: u64, patience: Duration) {
        let is_quiet = |(_, last): &mut (u64, HashMap<_, u64>)| {
            [game, None].iter().all(|it| last.get(it).is_none_or(|count| *count <= since))
        };
        drop(self.news.bell.wait_timeout_while(locked(&self.news.changes), patience, is_quiet));
    }

    /// The names that a device has picked today, each with its secret.
    pub(crate) fn players(&self) -> Result<HashMap<StudentKey, String>, Error> {
        self.read(|store| store.players())
    }

    /// A name belongs to the first device that picks it.
    pub(crate) fn pick_player(&self, student: StudentKey, device: &str) -> Result<(), Error> {
        self.change(|store| {
            if store.players()?.get(&student).is_some_and(|it| !is_same_secret(it, device)) {
                return Problem::SeatTaken.fail();
            }
            store.set_player(student, Some(device))
        })?;
        self.news.tell(None);
        Ok(())
    }

    /// Lets any device pick the name. Only the teacher, or the device that has it, may.
    pub(crate) fn free_player(
        &self,
        student: StudentKey,
        device: Option<&str>,
    ) -> Result<(), Error> {
        self.change(|store| {
            if let Some(device) = device {
                Viewer::Device(student, device).check(&store.players()?)?;
            }
            store.set_player(student, None)
        })?;
        self.news.tell(None);
        Ok(())
    }
}
