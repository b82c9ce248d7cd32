//! The rows of a class's games, and of the devices that play them.

use std::collections::HashMap;

use rusqlite::params;

use super::Store;
use crate::diagnostic::{Error, Problem};
use crate::game::TableGame;
use crate::grade::{GameKey, StudentKey};
use crate::referee::Strength;
use crate::words::Choice;
use crate::worksheet::PieceSet;

/// Who plays what.
#[derive(Clone, Copy)]
pub(crate) struct Match {
    pub(crate) table: &'static TableGame,
    /// By side.
    pub(crate) students: [Option<StudentKey>; 2],
    /// Of the computer, which has any side with no student.
    pub(crate) strength: Option<Strength>,
    pub(crate) shares_device: bool,
    pub(crate) piece_set: Option<PieceSet>,
}

pub(crate) struct GameRow {
    pub(crate) key: GameKey,
    pub(crate) between: Match,
    pub(crate) date: String,
    pub(crate) moves: String,
    pub(crate) revision: i64,
    pub(crate) is_open: bool,
}

#[derive(Clone, Copy)]
pub(crate) enum Which {
    All,
    Open,
    One(GameKey),
    OpenFor(StudentKey),
}

type Columns = (
    GameKey,
    String,
    Option<StudentKey>,
    Option<StudentKey>,
    String,
    bool,
    String,
    String,
    String,
    i64,
    bool,
);

impl Store {
    /// The oldest first.
    pub(crate) fn games(&self, which: Which) -> Result<Vec<GameRow>, Error> {
        let (condition, key) = match which {
            Which::All => ("1", None),
            Which::Open => ("is_open", None),
            Which::One(game) => ("key = ?1", Some(game.0)),
            Which::OpenFor(student) => ("is_open = 1 AND ?1 IN (red, black)", Some(student.0)),
        };
        let query = format!(
            "SELECT key, name, red, black, coalesce(strength, ''), shares_device, coalesce(piece_set, ''),
             date, moves, revision, is_open FROM game WHERE {condition} ORDER BY key"
        );
        let row = |columns: Columns| {
            let (
                key,
                name,
                red,
                black,
                strength,
                shares_device,
                piece_set,
                date,
                moves,
                revision,
                is_open,
            ) = columns;
            let between = Match {
                table: TableGame::named(&name).map_err(|_| Problem::NewerClassFile)?,
                students: [red, black],
                strength: Strength::named(&strength),
                shares_device,
                piece_set: PieceSet::named(&piece_set),
            };
            Ok(GameRow { key, between, date, moves, revision, is_open })
        };
        self.rows(&query, rusqlite::params_from_iter(key))?.into_iter().map(row).collect()
    }

    /// It closes any game that its players had.
    pub(crate) fn add_game(&self, between: &Match) -> Result<GameKey, Error> {
        let Match { table, students: [red, black], strength, shares_device, piece_set } = between;
        let query = "UPDATE game SET is_open = 0 WHERE is_open = 1
                     AND (red IN (?1, ?2) OR black IN (?1, ?2) OR coalesce(red, black, ?1, ?2) IS NULL)";
        self.execute(query, params![red, black])?;
        self.forget_unplayed()?;
        let key = GameKey(self.new_key("game")?);
        let query = "INSERT INTO game (key, name, red, black, strength, shares_device, piece_set)
                     VALUES (?, ?, ?, ?, ?, ?, ?)";
        let (strength, piece_set) = (strength.map(Choice::name), piece_set.map(Choice::name));
        self.execute(
            query,
            params![key, table.name, red, black, strength, shares_device, piece_set],
        )?;
        Ok(key)
    }

    pub(crate) fn close_games(&self) -> Result<(), Error> {
        self.execute("UPDATE game SET is_open = 0 WHERE is_open = 1", [])?;
        self.forget_unplayed()
    }

    fn forget_unplayed(&self) -> Result<(), Error> {
        self.execute("DELETE FROM game WHERE is_open = 0 AND moves = ''", []).map(drop)
    }

    pub(crate) fn set_moves(&self, key: GameKey, moves: &str) -> Result<(), Error> {
        let query = "UPDATE game SET moves = ?, revision = revision + 1 WHERE key = ?";
        self.execute(query, params![moves, key]).map(drop)
    }

    /// The secret of the device that has each name today.
    pub(crate) fn players(&self) -> Result<HashMap<StudentKey, String>, Error> {
        let query = "SELECT student, device FROM player WHERE date = date('now', 'localtime')";
        Ok(self.rows(query, [])?.into_iter().collect())
    }

    /// A device has one name at a time.
    pub(crate) fn set_player(
        &self,
        student: StudentKey,
        device: Option<&str>,
    ) -> Result<(), Error> {
        self.execute(
            "DELETE FROM player WHERE student = ? OR device = ?",
            params![student, device],
        )?;
        let query = "INSERT INTO player (student, device) SELECT ?1, ?2 WHERE ?2 IS NOT NULL";
        self.execute(query, params![student, device]).map(drop)
    }
}
