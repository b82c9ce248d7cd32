//! The rows of assignments and their copies. They are fetched under the file's lock, and read and
//! marked after it is let go, which takes far longer.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use rayon::prelude::*;
use rusqlite::params;

use super::answers::{AnswerRow, papers};
use super::{Date, Store};
use crate::diagnostic::{Error, Problem};
use crate::grade::{Assignment, AssignmentKey, CopyKey, Enrolment, SheetCopy, StudentKey};
use crate::words::stable_hash;
use crate::worksheet::{SheetFile, Worksheet};

/// What is known of an assignment without reading its copies.
#[derive(Clone)]
pub(crate) struct Heading {
    pub(crate) key: AssignmentKey,
    pub(crate) name: String,
    pub(crate) date: String,
}

/// An assignment as the file has it.
pub(crate) struct StoredAssignment {
    heading: Heading,
    copies: Vec<CopyRow>,
    answers: Vec<AnswerRow>,
    /// As it was last read. What has not changed since is taken from it.
    earlier: Option<Arc<Assignment>>,
}

struct CopyRow {
    key: CopyKey,
    owner: Option<StudentKey>,
    stem: String,
    checksum: i64,
    content: Content,
}

enum Content {
    Text(String),
    Read(Arc<SheetFile>),
}

pub(super) fn checksum(worksheet: &str) -> i64 {
    stable_hash(worksheet).cast_signed()
}

impl Store {
    /// By date, and then in the order in which they were made.
    pub(crate) fn headings(&self) -> Result<Vec<Heading>, Error> {
        let rows = self.rows("SELECT key, name, date FROM assignment ORDER BY date, key", [])?;
        Ok(rows.into_iter().map(|(key, name, date)| Heading { key, name, date }).collect())
    }

    pub(crate) fn assignment(
        &self,
        heading: Heading,
        earlier: Option<Arc<Assignment>>,
    ) -> Result<StoredAssignment, Error> {
        let known = earlier.iter().flat_map(|assignment| &assignment.copies);
        let known: HashMap<_, _> = known.map(|it| ((it.key, it.checksum), &it.file)).collect();
        let query = "SELECT key, owner, stem, checksum FROM copy WHERE assignment = ? ORDER BY key";
        let mut copies = Vec::new();
        for (key, owner, stem, checksum) in self.rows(query, [heading.key])? {
            let content = match known.get(&(key, checksum)) {
                Some(file) => Content::Read(Arc::clone(file)),
                None => Content::Text(self.worksheet(key)?),
            };
            copies.push(CopyRow { key, owner, stem, checksum, content });
        }
        let answers = self.answers(heading.key)?;
        Ok(StoredAssignment { heading, copies, answers, earlier })
    }

    fn worksheet(&self, copy: CopyKey) -> Result<String, Error> {
        let mut statement = self.0.prepare_cached("SELECT worksheet FROM copy WHERE key = ?")?;
        Ok(statement.query_row([copy], |row| row.get(0))?)
    }

    /// The worksheet of each assignment's first copy.
    pub(crate) fn first_worksheets(&self) -> Result<Vec<String>, Error> {
        let query = "SELECT worksheet FROM copy WHERE key IN (SELECT min(key) FROM copy GROUP BY assignment)";
        Ok(self.rows(query, [])?.into_iter().map(|(text,)| text).collect())
    }

    pub(crate) fn today(&self) -> Result<String, Error> {
        let rows = self.rows("SELECT date('now', 'localtime')", [])?;
        Ok(rows.into_iter().map(|(date,): (String,)| date).collect())
    }

    /// With no date, it is today's.
    pub(crate) fn add_assignment(
        &self,
        name: &str,
        date: Option<&Date>,
    ) -> Result<AssignmentKey, Error> {
        let key = AssignmentKey(self.new_key("assignment")?);
        let query = "INSERT INTO assignment VALUES (?, ?, coalesce(?, date('now', 'localtime')))";
        self.execute(query, params![key, name, date.map(|date| &date.0)])?;
        Ok(key)
    }

    pub(crate) fn retitle(&self, key: AssignmentKey, name: &str, date: &Date) -> Result<(), Error> {
        let query = "UPDATE assignment SET name = ?, date = ? WHERE key = ?";
        self.execute(query, params![name, date.0, key]).map(drop)
    }

    pub(crate) fn delete_assignment(&self, key: AssignmentKey) -> Result<(), Error> {
        self.execute("DELETE FROM assignment WHERE key = ?", [key]).map(drop)
    }

    /// The key of the assignment's copy of this file, which is added if it is new.
    pub(crate) fn add_copy(
        &self,
        assignment: AssignmentKey,
        owner: Option<StudentKey>,
        file: &SheetFile,
    ) -> Result<CopyKey, Error> {
        let text = file.sheet.to_yaml();
        let query = "SELECT key FROM copy WHERE assignment = ? AND stem = ? AND checksum = ?";
        if let Some((key,)) =
            self.rows(query, params![assignment, file.stem, checksum(&text)])?.pop()
        {
            return Ok(key);
        }
        let key = CopyKey(self.new_key("copy")?);
        let query = "INSERT INTO copy (key, assignment, owner, made_for, stem, checksum, worksheet)
                     VALUES (?1, ?2, ?3, ?3, ?4, ?5, ?6)";
        self.execute(query, params![key, assignment, owner, file.stem, checksum(&text), text])?;
        Ok(key)
    }

    /// A copy that a changed one of the same name has taken over from stays only while it has answers.
    pub(crate) fn drop_outdated_copies(&self, assignment: AssignmentKey) -> Result<(), Error> {
        let query = "DELETE FROM copy
                     WHERE assignment = ?1
                     AND NOT EXISTS (SELECT 1 FROM answer WHERE answer.copy = copy.key)
                     AND key NOT IN (SELECT max(key) FROM copy WHERE assignment = ?1 GROUP BY stem)";
        self.execute(query, [assignment]).map(drop)
    }

    /// Gives a copy to a student, or to nobody. The answers of whoever had it go with it.
    pub(crate) fn give_copy(&self, copy: &SheetCopy, to: Option<StudentKey>) -> Result<(), Error> {
        let query = "UPDATE answer SET student = ? WHERE copy = ? AND student IS ?";
        self.execute(query, params![to, copy.key, copy.owner])?;
        self.execute("UPDATE copy SET owner = ? WHERE key = ?", params![to, copy.key]).map(drop)
    }
}

impl StoredAssignment {
    /// Reads its worksheets, and marks its papers.
    pub(crate) fn marked(self, students: &Arc<[Enrolment]>) -> Result<Assignment, Error> {
        let copies: Option<Vec<_>> = self.copies.into_par_iter().map(CopyRow::read).collect();
        let copies = copies.ok_or(Problem::DamagedClassFile)?;
        let papers = papers(self.answers, &copies, students, self.earlier.as_deref());
        let papers = papers.ok_or(Problem::DamagedClassFile)?;
        let Heading { key, name, date } = self.heading;
        Ok(Assignment {
            key,
            name,
            date,
            students: Arc::clone(students),
            copies,
            papers,
            prevalence: OnceLock::new(),
        })
    }
}

impl CopyRow {
    /// `None` if it is damaged.
    fn read(self) -> Option<SheetCopy> {
        let file = match self.content {
            Content::Read(file) => file,
            Content::Text(text) if checksum(&text) != self.checksum => return None,
            Content::Text(text) => Arc::new(SheetFile {
                sheet: Worksheet::from_yaml(&self.stem, text).ok()?,
                path: format!("{}.yaml", self.stem),
                stem: self.stem,
                origin: None,
                is_built_in: false,
            }),
        };
        Some(SheetCopy { key: self.key, owner: self.owner, checksum: self.checksum, file })
    }
}
