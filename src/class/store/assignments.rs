//! The rows of assignments and their copies. They are fetched under the file's lock, and read and
//! marked after it is let go, which takes far longer.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, OnceLock};

use rayon::prelude::*;
use rusqlite::params;

use super::answers::{ABSENT, AnswerRow, papers};
use super::{Date, Store};
use crate::base::diagnostic::Error;
use crate::base::words::stable_hash;
use crate::class::ClassProblem;
use crate::mark::grade::{Assignment, AssignmentKey, CopyKey, Enrolment, SheetCopy, StudentKey};
use crate::sheet::worksheet::{SheetFile, Student, Worksheet};

/// What is known of an assignment without reading its copies.
#[derive(Clone)]
pub(crate) struct AssignmentHead {
    pub(crate) key: AssignmentKey,
    pub(crate) name: String,
    pub(crate) date: String,
    pub(crate) follows: Option<AssignmentKey>,
    /// Its week in the class's course.
    pub(crate) week: Option<usize>,
}

/// An assignment as the file has it.
pub(crate) struct StoredAssignment {
    heading: AssignmentHead,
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

fn checksum(worksheet: &str) -> i64 {
    stable_hash(worksheet).cast_signed()
}

impl Store {
    /// By date, and then in the order in which they were made.
    pub(crate) fn headings(&self) -> Result<Vec<AssignmentHead>, Error> {
        self.headings_where("deleted_as IS NULL")
    }

    pub(crate) fn deleted_headings(&self) -> Result<Vec<AssignmentHead>, Error> {
        self.headings_where("deleted_as IS NOT NULL")
    }

    fn headings_where(&self, condition: &str) -> Result<Vec<AssignmentHead>, Error> {
        let query = format!(
            "SELECT key, coalesce(deleted_as, name), date, follows, week
             FROM assignment WHERE {condition} ORDER BY date, key"
        );
        let heading =
            |(key, name, date, follows, week): (_, _, _, _, Option<u32>)| AssignmentHead {
                key,
                name,
                date,
                follows,
                week: week.filter(|it| *it > 0).map(|it| it as usize),
            };
        Ok(self.rows(&query, [])?.into_iter().map(heading).collect())
    }

    pub(crate) fn assignment(
        &self,
        heading: AssignmentHead,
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
        let query = "SELECT worksheet FROM assignment JOIN copy
                     ON copy.key = (SELECT min(key) FROM copy WHERE assignment = assignment.key)
                     WHERE deleted_as IS NULL";
        Ok(self.rows(query, [])?.into_iter().map(|(text,)| text).collect())
    }

    /// With no date, it is today's.
    pub(crate) fn add_assignment(
        &self,
        name: &str,
        date: Option<&Date>,
    ) -> Result<AssignmentKey, Error> {
        let key = AssignmentKey(self.new_key("assignment")?);
        let query = "INSERT INTO assignment (key, name, date)
                     VALUES (?, ?, coalesce(?, date('now', 'localtime')))";
        self.execute(query, params![key, name, date.map(|date| &date.0)])?;
        Ok(key)
    }

    pub(crate) fn retitle(&self, key: AssignmentKey, name: &str, date: &Date) -> Result<(), Error> {
        let query = "UPDATE assignment SET name = ?, date = ? WHERE key = ?";
        self.execute(query, params![name, date.0, key]).map(drop)
    }

    pub(crate) fn set_follows(
        &self,
        key: AssignmentKey,
        earlier: AssignmentKey,
    ) -> Result<(), Error> {
        self.execute("UPDATE assignment SET follows = ? WHERE key = ?", [earlier, key]).map(drop)
    }

    /// Names are unique, so it takes one that nobody can type.
    pub(crate) fn set_assignment_aside(&self, key: AssignmentKey) -> Result<(), Error> {
        let query = "UPDATE assignment SET deleted_as = name, name = char(10) || key
                     WHERE key = ? AND deleted_as IS NULL";
        self.execute(query, [key]).map(drop)
    }

    pub(crate) fn bring_assignment_back(
        &self,
        key: AssignmentKey,
        name: &str,
    ) -> Result<(), Error> {
        let query = "UPDATE assignment SET name = ?, deleted_as = NULL WHERE key = ?";
        self.execute(query, params![name, key]).map(drop)
    }

    /// Whether any answer to it counts.
    pub(crate) fn is_begun(&self, key: AssignmentKey) -> Result<bool, Error> {
        let query = format!(
            "SELECT 1 FROM entry JOIN counting_answer ON counting_answer.entry = entry.key
             WHERE assignment = ? AND given <> '{ABSENT}' LIMIT 1"
        );
        Ok(!self.rows::<(i64,)>(&query, [key])?.is_empty())
    }

    /// The new sheet must have the old one's questions.
    pub(crate) fn replace_sheet(&self, copy: CopyKey, sheet: &Worksheet) -> Result<(), Error> {
        let text = sheet.to_yaml();
        let query = "UPDATE copy SET worksheet = ?, checksum = ? WHERE key = ?";
        self.execute(query, params![text, checksum(&text), copy]).map(drop)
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

    /// Gives a copy to a student, or to nobody. What was written on it goes with it. An absence,
    /// and what a child tapped on a device, stay that child's.
    pub(crate) fn give_copy(&self, copy: &SheetCopy, to: Option<StudentKey>) -> Result<(), Error> {
        let query = format!(
            "UPDATE answer SET student = ? WHERE copy = ? AND student IS ? AND given <> '{ABSENT}'
             AND (SELECT way FROM entry WHERE key = answer.entry) <> 'device'"
        );
        self.execute(&query, params![to, copy.key, copy.owner])?;
        self.execute("UPDATE copy SET owner = ? WHERE key = ?", params![to, copy.key]).map(drop)
    }
}

impl StoredAssignment {
    /// Reads its worksheets, and marks its papers.
    pub(crate) fn marked(self, students: &Arc<[Enrolment]>) -> Result<Assignment, Error> {
        let copies = read_copies(self.copies).ok_or(ClassProblem::DamagedClassFile)?;
        let papers = papers(self.answers, &copies, students, self.earlier.as_deref());
        let papers = papers.ok_or(ClassProblem::DamagedClassFile)?;
        let AssignmentHead { key, name, date, follows, .. } = self.heading;
        Ok(Assignment {
            key,
            name,
            date,
            follows,
            students: Arc::clone(students),
            copies,
            papers,
            prevalence: OnceLock::new(),
        })
    }
}

/// `None` if one is damaged. Most copies differ only in their names, so each sheet is parsed once.
fn read_copies(rows: Vec<CopyRow>) -> Option<Vec<SheetCopy>> {
    let mut unnamed = HashSet::new();
    for row in &rows {
        if let Content::Text(text) = &row.content {
            unnamed.insert(without_owner(text)?.1);
        }
    }
    let parse = |text: String| Some((text.clone(), Worksheet::from_yaml("", text).ok()?));
    let sheets: HashMap<_, _> = unnamed.into_par_iter().map(parse).collect::<Option<_>>()?;
    let read = |row: CopyRow| {
        let file = match row.content {
            Content::Read(file) => file,
            Content::Text(text) if checksum(&text) != row.checksum => return None,
            Content::Text(text) => {
                let (owner, unnamed) = without_owner(&text)?;
                Arc::new(SheetFile::of(&row.stem, sheets[&unnamed].clone().for_student(owner)))
            }
        };
        Some(SheetCopy { key: row.key, owner: row.owner, checksum: row.checksum, file })
    };
    rows.into_par_iter().map(read).collect()
}

/// A stored worksheet's student, and its other lines. Every release wrote those values as JSON.
fn without_owner(text: &str) -> Option<(Option<Student>, String)> {
    let mut name = None;
    let mut id = None;
    let mut rest = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        if let Some(value) = line.strip_prefix("student: ") {
            name = Some(serde_json::from_str(value).ok()?);
        } else if let Some(value) = line.strip_prefix("student_id: ") {
            id = Some(serde_json::from_str(value).ok()?);
        } else {
            rest.push_str(line);
        }
    }
    Some((name.map(|name| Student { name, id }), rest))
}
