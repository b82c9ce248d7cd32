//! What a class knows of itself: its look, its course and week, and how it was last paired.

use rusqlite::params;

use super::Store;
use super::answers::ABSENT;
use crate::base::catalog::Lang;
use crate::base::diagnostic::Error;
use crate::base::words::Choice;
use crate::class::ClassProblem;
use crate::mark::grade::{AssignmentKey, EntryKey, StudentKey};
use crate::sheet::worksheet::{PaperSize, PieceSet, Style, Worksheet};
use crate::xiangqi::referee::Strength;

/// How a class's pages and screens look. `None` is a choice that has not been made.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct ClassLook {
    pub(crate) lang: Option<Lang>,
    pub(crate) paper: Option<PaperSize>,
    pub(crate) piece_set: Option<PieceSet>,
    pub(crate) black_and_white: bool,
    pub(crate) pinyin: bool,
}

impl ClassLook {
    /// With the sheet's own choices wherever the class has made none.
    pub(crate) fn or_that_of(self, sheet: &Worksheet) -> Self {
        Self {
            lang: self.lang.or(sheet.lang),
            paper: self.paper.or(sheet.style.paper),
            piece_set: self.piece_set.or(sheet.style.piece_set),
            black_and_white: self.black_and_white || sheet.style.black_and_white == Some(true),
            pinyin: self.pinyin,
        }
    }

    pub(crate) fn style(self) -> Style {
        Style {
            paper: self.paper,
            piece_set: self.piece_set,
            black_and_white: self.black_and_white.then_some(true),
            ..Style::default()
        }
    }
}

/// The choices with which a class is paired.
#[derive(Default)]
pub(crate) struct Round {
    /// The computer's, if everyone plays against it.
    pub(crate) strength: Option<Strength>,
    pub(crate) shares_device: bool,
    pub(crate) away: Vec<StudentKey>,
}

/// How many students answered a lesson, and how many were given it.
pub(crate) struct Turnout {
    pub(crate) answered: i64,
    pub(crate) given: i64,
}

impl Store {
    /// The class's one row.
    fn setting<T>(&self, columns: &str) -> Result<T, Error>
    where
        T: for<'a> TryFrom<&'a rusqlite::Row<'a>, Error = rusqlite::Error>,
    {
        let row = self.rows(&format!("SELECT {columns} FROM class"), [])?.pop();
        Ok(row.ok_or(ClassProblem::DamagedClassFile)?)
    }

    pub(crate) fn look(&self) -> Result<ClassLook, Error> {
        let (lang, paper, piece_set, black_and_white, pinyin) =
            self.setting("lang, paper, piece_set, black_and_white, pinyin")?;
        Ok(ClassLook {
            lang: choice(lang),
            paper: choice(paper),
            piece_set: choice(piece_set),
            black_and_white,
            pinyin,
        })
    }

    pub(crate) fn set_look(&self, look: ClassLook) -> Result<(), Error> {
        let query =
            "UPDATE class SET lang = ?, paper = ?, piece_set = ?, black_and_white = ?, pinyin = ?";
        let values = params![
            look.lang.map(Choice::name),
            look.paper.map(Choice::name),
            look.piece_set.map(Choice::name),
            look.black_and_white,
            look.pinyin
        ];
        self.execute(query, values).map(drop)
    }

    pub(crate) fn course_file(&self) -> Result<Option<String>, Error> {
        self.setting("course_file").map(|(name,)| name)
    }

    pub(crate) fn set_course_file(&self, name: Option<&str>) -> Result<(), Error> {
        self.execute("UPDATE class SET course_file = ?", [name]).map(drop)
    }

    /// Its YAML, or `None` for the built-in course.
    pub(crate) fn course(&self) -> Result<Option<String>, Error> {
        self.setting("course").map(|(text,)| text)
    }

    pub(crate) fn set_course(&self, text: Option<&str>) -> Result<(), Error> {
        self.execute("UPDATE class SET course = ?", [text]).map(drop)
    }

    /// Where the teacher last put the class, and the last entry by then.
    pub(crate) fn chosen_week(&self) -> Result<(usize, EntryKey), Error> {
        let (week, since): (u32, _) = self.setting("week, week_since")?;
        Ok((week as usize, since))
    }

    pub(crate) fn set_chosen_week(&self, week: usize, since: EntryKey) -> Result<(), Error> {
        let query = "UPDATE class SET week = ?, week_since = ?";
        self.execute(query, params![week as i64, since]).map(drop)
    }

    /// The week that an assignment was given as: a course of one chapter.
    pub(crate) fn lesson(&self, key: AssignmentKey) -> Result<Option<String>, Error> {
        let rows = self.rows("SELECT lesson FROM assignment WHERE key = ?", [key])?;
        Ok(rows.into_iter().find_map(|(text,)| text))
    }

    pub(crate) fn set_lesson(&self, key: AssignmentKey, text: &str) -> Result<(), Error> {
        self.execute("UPDATE assignment SET lesson = ? WHERE key = ?", params![text, key]).map(drop)
    }

    pub(crate) fn set_week_of(&self, key: AssignmentKey, week: Option<usize>) -> Result<(), Error> {
        let week = week.map(|it| it as i64);
        self.execute("UPDATE assignment SET week = ? WHERE key = ?", params![week, key]).map(drop)
    }

    /// `None` unless its first answer came after the entry `since`, and before today.
    pub(crate) fn turnout(
        &self,
        key: AssignmentKey,
        since: EntryKey,
    ) -> Result<Option<Turnout>, Error> {
        let query = format!(
            "SELECT count(DISTINCT student),
               (SELECT count(owner) FROM copy WHERE assignment = ?1)
             FROM entry JOIN counting_answer ON counting_answer.entry = entry.key
             WHERE assignment = ?1 AND given <> '{ABSENT}'
             HAVING min(entry.key) > ?2
             AND min(coalesce(date(at, 'localtime'), '')) < date('now', 'localtime')"
        );
        let row = self.rows(&query, params![key, since])?.pop();
        Ok(row.map(|(answered, given)| Turnout { answered, given }))
    }

    /// Today's, or the usual choices.
    pub(crate) fn round(&self) -> Result<Round, Error> {
        let (is_today, strength, shares_device, away): (bool, _, _, String) =
            self.setting("paired_on IS date('now', 'localtime'), strength, shares_device, away")?;
        let away = serde_json::from_str(&away).map_err(|_| ClassProblem::DamagedClassFile)?;
        let round = Round { strength: choice(strength), shares_device, away };
        Ok(if is_today { round } else { Round::default() })
    }

    pub(crate) fn set_round(&self, round: &Round) -> Result<(), Error> {
        let query = "UPDATE class
                     SET paired_on = date('now', 'localtime'), strength = ?, shares_device = ?, away = ?";
        let away = serde_json::json!(round.away).to_string();
        self.execute(query, params![round.strength.map(Choice::name), round.shares_device, away])
            .map(drop)
    }
}

pub(super) fn choice<T: Choice>(name: Option<String>) -> Option<T> {
    T::named(&name?)
}
