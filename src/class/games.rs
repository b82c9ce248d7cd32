//! The class's games: who plays whom, and every move.

use super::{Class, Viewer};
use crate::catalog::Lang;
use crate::class_set::sheet_of;
use crate::diagnostic::{Error, Problem};
use crate::dice::Dice;
use crate::generate::{Moment, Request, translated};
use crate::grade::{GameKey, StudentKey};
use crate::paper::CELLS_A_PAGE;
use crate::question::QuestionKind;
use crate::referee::{Game, Opponent, Refusal, Strength};
use crate::rules::{Move, Side};
use crate::store::{GameRow, Match, Store, Which};
use crate::words::join;
use crate::worksheet::Worksheet;

pub(crate) struct ClassGame {
    pub(crate) row: GameRow,
    pub(crate) game: Game,
}

impl ClassGame {
    pub(super) fn of(row: GameRow) -> Result<Self, Error> {
        let mut game = row.between.table.start();
        for text in row.moves.split_whitespace() {
            let mv = game.position().read_move(text, None).ok();
            mv.and_then(|mv| game.play(mv).ok()).ok_or(Problem::DamagedClassFile)?;
        }
        Ok(Self { row, game })
    }

    pub(super) fn one(store: &Store, key: GameKey) -> Result<Self, Error> {
        Self::of(store.games(Which::One(key))?.pop().ok_or(Problem::NotInClass)?)
    }

    pub(crate) fn student(&self, side: Side) -> Option<StudentKey> {
        self.row.between.students[side as usize]
    }

    /// The computer's strength, if it has this side.
    pub(crate) fn computer(&self, side: Side) -> Option<Strength> {
        self.row.between.strength.filter(|_| self.student(side).is_none())
    }

    fn save(&self, store: &Store) -> Result<(), Error> {
        let moves = self.game.past.iter().map(|(_, step)| format!("{}-{}", step.from, step.to));
        store.set_moves(self.row.key, &join(moves, " "))
    }
}

impl Class {
    pub(crate) fn games(&self, which: Which) -> Result<Vec<ClassGame>, Error> {
        self.read(|store| store.games(which))?.into_iter().map(ClassGame::of).collect()
    }

    /// Up to six of the mates and free pieces that children missed, the latest first. It names no child.
    pub(crate) fn missed_chances(&self, lang: Lang) -> Result<Worksheet, Error> {
        let kinds = vec![QuestionKind::Mates, QuestionKind::Free];
        let request = Request { kinds, count: CELLS_A_PAGE, lang, ..Request::new(&[], 0) };
        let mut findings = Vec::new();
        for found in self.games(Which::All)?.iter().rev() {
            let name = format!("{} ({})", found.row.between.table.title(lang), found.row.date);
            let moments =
                request.kinds.iter().flat_map(|it| Moment::all_in(&found.game, *it, request.level));
            let missed =
                moments.filter(|it| found.computer(it.board.turn).is_none() && it.was_missed());
            findings.extend(missed.map(|moment| (moment, name.clone())));
        }
        Ok(Worksheet {
            title: translated(lang, "title", "missed"),
            ..sheet_of(&findings, &request)
        })
    }

    /// Closes every game, and gives each of `students` another: against a classmate if `like` has
    /// no strength, and else against the computer. Whoever is left over plays its gentlest.
    pub(crate) fn pair(
        &self,
        students: &[StudentKey],
        like: Match,
        seed: u64,
    ) -> Result<(), Error> {
        self.change(|store| {
            let earlier =
                Vec::from_iter(store.games(Which::Open)?.iter().map(|it| it.between.students));
            store.close_games()?;
            let mut waiting = Vec::from_iter(store.students()?.iter().map(|it| it.key));
            waiting.retain(|it| students.contains(it));
            Dice::new(seed).shuffle(&mut waiting);
            while let Some(red) = waiting.pop().map(Some) {
                let has_met =
                    |other| earlier.contains(&[red, other]) || earlier.contains(&[other, red]);
                let place = (0..waiting.len()).min_by_key(|at| has_met(Some(waiting[*at])));
                let black = place.filter(|_| like.strength.is_none()).map(|at| waiting.remove(at));
                let strength = like.strength.or(Some(Strength::One)).filter(|_| black.is_none());
                store.add_game(&Match { students: [red, black], strength, ..like })?;
            }
            Ok(())
        })?;
        self.news.tell(None);
        Ok(())
    }

    pub(crate) fn start_game(&self, between: &Match) -> Result<GameKey, Error> {
        let key = self.change(|store| store.add_game(between))?;
        self.news.tell(None);
        Ok(key)
    }

    /// Once a game is over, its players have another with the sides exchanged. Asking twice makes one.
    pub(crate) fn play_again(
        &self,
        key: GameKey,
        viewer: Viewer,
    ) -> Result<Option<GameKey>, Error> {
        let again = self.change(|store| {
            let found = ClassGame::one(store, key)?;
            let may_ask =
                found.row.is_open && found.game.is_over() && viewer.hands(store, &found)?.has_any();
            let [red, black] = found.row.between.students;
            may_ask
                .then(|| store.add_game(&Match { students: [black, red], ..found.row.between }))
                .transpose()
        })?;
        self.news.tell(None);
        Ok(again)
    }

    /// `revision` is that of the board that the move was made on. A move that comes twice, or
    /// after a take-back, finds another, and does nothing.
    pub(crate) fn play_move(
        &self,
        key: GameKey,
        revision: i64,
        viewer: Viewer,
        mv: Move,
    ) -> Result<Option<Refusal>, Error> {
        self.change_game(key, revision, |store, found| {
            if viewer.hands(store, found)?.has(found.game.turn()) {
                Ok(found.game.play(mv).err())
            } else {
                Ok(Some(if found.game.is_over() { Refusal::GameOver } else { Refusal::WrongTurn }))
            }
        })
    }

    /// If it is the computer's turn. It thinks with no lock held, and returns whether it moved.
    pub(crate) fn let_computer_move(&self, found: &ClassGame) -> Result<bool, Error> {
        let strength = found.computer(found.game.turn()).filter(|_| found.row.is_open);
        let seed = (found.row.key.0 + found.row.revision) as u64;
        let Some(mv) = strength.and_then(|it| Opponent::new(it, seed).choose(&found.game)) else {
            return Ok(false);
        };
        self.change_game(found.row.key, found.row.revision, |_, now| Ok(now.game.play(mv).err()))?;
        Ok(true)
    }

    /// With the computer's reply, if it made one.
    pub(crate) fn take_back(&self, key: GameKey, revision: i64) -> Result<(), Error> {
        let undo = |_: &Store, found: &mut ClassGame| {
            found.game.take_back();
            if found.computer(found.game.turn()).is_some() {
                found.game.take_back();
            }
            Ok(None)
        };
        self.change_game(key, revision, undo).map(drop)
    }

    fn change_game(
        &self,
        key: GameKey,
        revision: i64,
        work: impl FnOnce(&Store, &mut ClassGame) -> Result<Option<Refusal>, Error>,
    ) -> Result<Option<Refusal>, Error> {
        let refusal = self.change(|store| {
            let mut found = ClassGame::one(store, key)?;
            if found.row.revision != revision || !found.row.is_open {
                return Ok(None);
            }
            let refusal = work(store, &mut found)?;
            if refusal.is_none() {
                found.save(store)?;
            }
            Ok(refusal)
        })?;
        self.news.tell(Some(key));
        Ok(refusal)
    }
}
