//! The class's games: who plays whom, and every move.

use std::collections::HashMap;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use rayon::prelude::*;

use super::{Class, Viewer};
use crate::base::catalog::Lang;
use crate::base::diagnostic::Error;
use crate::base::words::join;
use crate::class::ClassProblem;
use crate::class::store::{GameRow, Match, Store, Which};
use crate::generate::{Moment, Request, translated};
use crate::mark::grade::{GameKey, GradeProblem, StudentKey};
use crate::sheet::grid::CELLS_A_PAGE;
use crate::sheet::question::QuestionKind;
use crate::sheet::worksheet::Worksheet;
use crate::sheet_set::sheet_of;
use crate::xiangqi::referee::{Game, Opponent, Refusal, Strength};
use crate::xiangqi::rules::{Move, Side};

/// About three rounds of a large class.
const GAMES_SEARCHED: usize = 60;
/// The games that it is thinking about share this time. When a whole class plays it at once, the
/// computer looks less far rather than keep them waiting.
const LONGEST_THOUGHT: Duration = Duration::from_millis(200);
static GAMES_THOUGHT_ABOUT: AtomicU32 = AtomicU32::new(0);

pub(crate) struct ClassGame {
    pub(crate) row: GameRow,
    pub(crate) game: Game,
}

impl ClassGame {
    pub(super) fn of(row: GameRow) -> Result<Self, Error> {
        // It may have been played on past an ending that an earlier release did not judge.
        let mut game = row.between.table.start().into_record();
        for text in row.moves.split_whitespace() {
            let mv = game.position().read_move(text, None).ok();
            mv.and_then(|mv| game.play(mv).ok()).ok_or(ClassProblem::DamagedClassFile)?;
        }
        Ok(Self { row, game: game.into_live() })
    }

    pub(super) fn one(store: &Store, key: GameKey) -> Result<Self, Error> {
        Self::of(store.games(Which::One(key))?.pop().ok_or(GradeProblem::NotInClass)?)
    }

    pub(crate) fn student(&self, side: Side) -> Option<StudentKey> {
        self.row.between.students[side as usize]
    }

    /// The computer's strength, if it has this side.
    pub(crate) fn computer(&self, side: Side) -> Option<Strength> {
        self.row.between.computer.filter(|it| it.side == side).map(|it| it.strength)
    }

    pub(crate) fn is_under_way(&self) -> bool {
        !self.game.past.is_empty() && !self.game.is_over()
    }

    fn save(&self, store: &Store) -> Result<(), Error> {
        let moves = self.game.past.iter().map(|(_, step)| step);
        store.set_moves(self.row.key, &join(moves, " "))
    }
}

impl Class {
    pub(crate) fn games(&self, which: Which) -> Result<Vec<ClassGame>, Error> {
        self.read(|store| store.games(which))?.into_iter().map(ClassGame::of).collect()
    }

    /// Up to six of the mates and free pieces that children missed lately. Each pair gives one
    /// before any gives two. It names no child.
    pub(crate) fn missed_chances(&self, lang: Lang) -> Result<Worksheet, Error> {
        let kinds = vec![QuestionKind::Mates, QuestionKind::Free];
        let request = Request { kinds, count: CELLS_A_PAGE, lang, ..Request::new(&[], 0) };
        let search = |found: &ClassGame| {
            let name = format!("{} ({})", found.row.between.table.title(lang), found.row.date);
            let moments =
                request.kinds.iter().flat_map(|it| Moment::all_in(&found.game, *it, &request));
            let missed =
                moments.filter(|it| found.student(it.board.turn).is_some() && it.was_missed());
            Vec::from_iter(missed.map(|moment| (moment, name.clone())))
        };
        let mut games = self.games(Which::LatestPlayed(GAMES_SEARCHED))?;
        games.retain(|it| it.row.between.students != [None; 2]);
        games.reverse();
        let mut counts = HashMap::new();
        let mut findings = Vec::new();
        for (found, missed) in games.iter().zip(games.par_iter().map(search).collect::<Vec<_>>()) {
            let mut pair = found.row.between.students;
            pair.sort();
            for finding in missed {
                let count = counts.entry(pair).or_insert(0);
                *count += 1;
                findings.push((*count, finding));
            }
        }
        let most_from_a_pair = CELLS_A_PAGE.div_ceil(counts.len().max(1));
        findings.retain(|(count, _)| *count <= most_from_a_pair);
        findings.sort_by_key(|(count, _)| *count);
        let findings = Vec::from_iter(findings.into_iter().map(|(_, finding)| finding));
        Ok(Worksheet {
            title: translated(lang, "title", "missed"),
            ..sheet_of(&findings, &request)
        })
    }

    /// Any game that its players had is closed as it stands, and can be resumed.
    pub(crate) fn start_game(&self, between: &Match) -> Result<GameKey, Error> {
        let key = self.change(|store| start(store, between))?;
        self.file.news.tell(None);
        Ok(key)
    }

    /// The same for a game that was closed.
    pub(crate) fn resume_game(&self, key: GameKey) -> Result<(), Error> {
        self.change(|store| {
            make_way_for(store, &ClassGame::one(store, key)?.row.between)?;
            store.open_game(key)
        })?;
        self.file.news.tell(None);
        Ok(())
    }

    /// Once a game is over, its players have another with the sides exchanged. Asking twice makes one.
    pub(crate) fn play_again(&self, key: GameKey, viewer: Viewer) -> Result<(), Error> {
        self.change(|store| {
            let found = ClassGame::one(store, key)?;
            if found.row.is_open && found.game.is_over() && viewer.hands(store, &found)?.has_any() {
                let next = start(store, &found.row.between.with_sides_exchanged())?;
                store.set_next_game(key, next)?;
            }
            Ok(())
        })?;
        self.file.news.tell(None);
        Ok(())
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
        self.change_game(key, Some(revision), |store, found| {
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
        let choose = |it| choose_in_time(Opponent::new(it, seed), &found.game);
        let Some(mv) = strength.and_then(choose) else { return Ok(false) };
        self.change_game(found.row.key, Some(found.row.revision), |_, now| {
            Ok(now.game.play(mv).err())
        })?;
        Ok(true)
    }

    /// With the computer's reply, if it made one.
    pub(crate) fn take_back(&self, key: GameKey) -> Result<(), Error> {
        let undo = |_: &Store, found: &mut ClassGame| {
            found.game.take_back();
            if found.computer(found.game.turn()).is_some() {
                found.game.take_back();
            }
            Ok(None)
        };
        self.change_game(key, None, undo).map(drop)
    }

    fn change_game(
        &self,
        key: GameKey,
        revision: Option<i64>,
        work: impl FnOnce(&Store, &mut ClassGame) -> Result<Option<Refusal>, Error>,
    ) -> Result<Option<Refusal>, Error> {
        let refusal = self.change(|store| {
            let mut found = ClassGame::one(store, key)?;
            if revision.is_some_and(|it| it != found.row.revision) || !found.row.is_open {
                return Ok(None);
            }
            let refusal = work(store, &mut found)?;
            if refusal.is_none() {
                found.save(store)?;
            }
            Ok(refusal)
        })?;
        self.file.news.tell(Some(key));
        Ok(refusal)
    }
}

fn choose_in_time(opponent: Opponent, game: &Game) -> Option<Move> {
    let start = Instant::now();
    GAMES_THOUGHT_ABOUT.fetch_add(1, Relaxed);
    let has_time = || start.elapsed() * GAMES_THOUGHT_ABOUT.load(Relaxed) < LONGEST_THOUGHT;
    let chosen = opponent.choose_while(game, &has_time);
    GAMES_THOUGHT_ABOUT.fetch_sub(1, Relaxed);
    chosen
}

fn make_way_for(store: &Store, between: &Match) -> Result<(), Error> {
    let open = store.games(Which::Open)?;
    let mut in_the_way = open.iter().filter(|it| it.between.clashes_with(between));
    in_the_way.try_for_each(|it| store.close_game(it.key))
}

fn start(store: &Store, between: &Match) -> Result<GameKey, Error> {
    make_way_for(store, between)?;
    store.add_game(between)
}
