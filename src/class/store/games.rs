//! The rows of a class's games.

use rusqlite::{Row, params};

use super::Store;
use super::settings::choice;
use crate::base::diagnostic::Error;
use crate::base::words::Choice;
use crate::class::ClassProblem;
use crate::mark::grade::{GameKey, StudentKey};
use crate::xiangqi::referee::Strength;
use crate::xiangqi::rules::Side;
use crate::xiangqi::table_games::TableGame;

/// Who plays what.
#[derive(Clone, Copy)]
pub(crate) struct Match {
    pub(crate) table: &'static TableGame,
    /// By side. One with no student and no computer is played at the teacher's screen.
    pub(crate) students: [Option<StudentKey>; 2],
    pub(crate) computer: Option<Computer>,
    pub(crate) shares_device: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Computer {
    pub(crate) side: Side,
    pub(crate) strength: Strength,
}

impl Match {
    pub(crate) fn with_sides_exchanged(self) -> Self {
        let [red, black] = self.students;
        let computer = self.computer.map(|it| Computer { side: it.side.other(), ..it });
        Self { students: [black, red], computer, ..self }
    }

    /// Whether the two cannot both be open. The teacher's screen is like one more player.
    pub(crate) fn clashes_with(&self, other: &Self) -> bool {
        let shares_child =
            self.students.iter().any(|it| it.is_some() && other.students.contains(it));
        shares_child || (self.students == [None; 2] && other.students == [None; 2])
    }
}

pub(crate) struct GameRow {
    pub(crate) key: GameKey,
    pub(crate) between: Match,
    pub(crate) date: String,
    pub(crate) moves: String,
    /// It counts moves and take-backs.
    pub(crate) revision: i64,
    pub(crate) is_open: bool,
    /// The game that Play again made of this one.
    pub(crate) next: Option<GameKey>,
}

#[derive(Clone, Copy)]
pub(crate) enum Which {
    All,
    Open,
    Today,
    /// So many of the latest that have a move.
    LatestPlayed(usize),
    One(GameKey),
    OpenFor(StudentKey),
}

/// `None` for a table game that this release does not have.
struct KnownGame(Option<GameRow>);

impl TryFrom<&Row<'_>> for KnownGame {
    type Error = rusqlite::Error;

    fn try_from(row: &Row) -> rusqlite::Result<Self> {
        let Ok(table) = TableGame::named(&row.get::<_, String>("name")?) else {
            return Ok(Self(None));
        };
        let computer = choice(row.get("computer")?).zip(choice(row.get("strength")?));
        let between = Match {
            table,
            students: [row.get("red")?, row.get("black")?],
            computer: computer.map(|(side, strength)| Computer { side, strength }),
            shares_device: row.get("shares_device")?,
        };
        Ok(Self(Some(GameRow {
            key: row.get("key")?,
            between,
            date: row.get("date")?,
            moves: row.get("moves")?,
            revision: row.get("revision")?,
            is_open: row.get("is_open")?,
            next: row.get("next")?,
        })))
    }
}

impl Store {
    /// The oldest first.
    pub(crate) fn games(&self, which: Which) -> Result<Vec<GameRow>, Error> {
        let (condition, value) = match which {
            Which::All => ("1", None),
            Which::Open => ("is_open = 1", None),
            Which::Today => ("date = date('now', 'localtime')", None),
            Which::LatestPlayed(count) => (
                "key IN (SELECT key FROM game WHERE moves <> '' ORDER BY key DESC LIMIT ?1)",
                Some(count as i64),
            ),
            Which::One(game) => ("key = ?1", Some(game.0)),
            Which::OpenFor(student) => ("is_open = 1 AND ?1 IN (red, black)", Some(student.0)),
        };
        let query = format!("SELECT * FROM game WHERE {condition} ORDER BY key");
        let rows = self.rows(&query, rusqlite::params_from_iter(value))?.into_iter();
        rows.map(|KnownGame(row)| Ok(row.ok_or(ClassProblem::NewerClassFile)?)).collect()
    }

    pub(crate) fn add_game(&self, between: &Match) -> Result<GameKey, Error> {
        // Today's say who has been paired with whom, even with no move made.
        let query =
            "DELETE FROM game WHERE is_open = 0 AND moves = '' AND date < date('now', 'localtime')";
        self.execute(query, [])?;
        let key = GameKey(self.new_key("game")?);
        let Match { table, students: [red, black], computer, shares_device } = between;
        let side = computer.map(|it| it.side.name());
        let strength = computer.map(|it| it.strength.name());
        let query = "INSERT INTO game (key, name, red, black, computer, strength, shares_device)
                     VALUES (?, ?, ?, ?, ?, ?, ?)";
        self.execute(query, params![key, table.name, red, black, side, strength, shares_device])?;
        Ok(key)
    }

    pub(crate) fn close_game(&self, key: GameKey) -> Result<(), Error> {
        self.execute("UPDATE game SET is_open = 0 WHERE key = ?", [key]).map(drop)
    }

    pub(crate) fn open_game(&self, key: GameKey) -> Result<(), Error> {
        self.execute("UPDATE game SET is_open = 1 WHERE key = ?", [key]).map(drop)
    }

    pub(crate) fn set_next_game(&self, key: GameKey, next: GameKey) -> Result<(), Error> {
        self.execute("UPDATE game SET next = ? WHERE key = ?", [next, key]).map(drop)
    }

    pub(crate) fn set_moves(&self, key: GameKey, moves: &str) -> Result<(), Error> {
        let query = "UPDATE game SET moves = ?, revision = revision + 1 WHERE key = ?";
        self.execute(query, params![moves, key]).map(drop)
    }
}
