//! The answers' rows. Every answer, by whatever way it comes, is written by `add_entry`.

use std::collections::{BTreeMap, HashMap};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use rayon::prelude::*;
use rusqlite::{Row, params};

use super::Store;
use crate::diagnostic::Error;
use crate::grade::{
    AnswerKey, Assignment, AssignmentKey, CopyKey, Enrolment, EntryKey, Holder, Paper, Recorded,
    SheetCopy, StudentKey, Way,
};
use crate::load::{read_stored, stored};
use crate::question::Response;
use crate::words::Choice;
use crate::worksheet::{SheetFile, Student};

/// An answer on its way into the file.
pub(crate) struct NewAnswer {
    /// `None` on a spare that is nobody's yet.
    pub(crate) student: Option<StudentKey>,
    pub(crate) copy: CopyKey,
    pub(crate) label: String,
    pub(crate) response: Response,
    /// A JPEG, for the teacher to look at.
    pub(crate) picture: Option<Vec<u8>>,
}

#[derive(Hash)]
pub(super) struct AnswerRow {
    key: AnswerKey,
    way: String,
    at: Option<String>,
    student: Option<StudentKey>,
    copy: CopyKey,
    label: String,
    given: String,
    has_picture: bool,
}

impl TryFrom<&Row<'_>> for AnswerRow {
    type Error = rusqlite::Error;

    fn try_from(row: &Row) -> rusqlite::Result<Self> {
        let (key, way, at, student, copy, label, given, has_picture) = row.try_into()?;
        Ok(Self { key, way, at, student, copy, label, given, has_picture })
    }
}

impl Store {
    pub(crate) fn add_entry(
        &self,
        assignment: AssignmentKey,
        way: Way,
        answers: &[NewAnswer],
    ) -> Result<(), Error> {
        if answers.is_empty() {
            return Ok(());
        }
        let entry = EntryKey(self.new_key("entry")?);
        let query = "INSERT INTO entry VALUES (?, ?, ?, datetime('now'))";
        self.execute(query, params![entry, assignment, way.name()])?;
        let query = "INSERT INTO answer (entry, copy, student, label, given, picture)
                     VALUES (?, ?, ?, ?, ?, ?)";
        for NewAnswer { student, copy, label, response, picture } in answers {
            self.execute(query, params![entry, copy, student, label, stored(response), picture])?;
        }
        Ok(())
    }

    pub(super) fn answers(&self, assignment: AssignmentKey) -> Result<Vec<AnswerRow>, Error> {
        let query = "SELECT answer.key, way, strftime('%Y-%m-%d %H:%M', at, 'localtime'),
                       student, copy, label, given, picture IS NOT NULL
                     FROM entry JOIN answer ON answer.entry = entry.key
                     WHERE assignment = ? ORDER BY answer.key";
        self.rows(query, [assignment])
    }

    pub(crate) fn picture(&self, answer: AnswerKey) -> Result<Option<Vec<u8>>, Error> {
        let query = "SELECT picture FROM answer WHERE key = ? AND picture IS NOT NULL";
        Ok(self.rows(query, [answer])?.pop().map(|(jpeg,)| jpeg))
    }

    /// A child's handwriting is kept only until the teacher has looked at it.
    pub(crate) fn drop_pictures(&self, settled: &NewAnswer) -> Result<(), Error> {
        let query =
            "UPDATE answer SET picture = NULL WHERE copy = ? AND student IS ? AND label = ?";
        self.execute(query, params![settled.copy, settled.student, settled.label]).map(drop)
    }

    pub(crate) fn delete_unclaimed(&self, spare: CopyKey) -> Result<(), Error> {
        self.execute("DELETE FROM answer WHERE copy = ? AND student IS NULL", [spare]).map(drop)
    }

    pub(crate) fn delete_answers_of(
        &self,
        assignment: AssignmentKey,
        student: StudentKey,
    ) -> Result<(), Error> {
        let query = "DELETE FROM answer
                     WHERE student = ? AND entry IN (SELECT key FROM entry WHERE assignment = ?)";
        self.execute(query, params![student, assignment]).map(drop)
    }
}

/// Each holder's paper, or `None` if a row is damaged.
pub(super) fn papers(
    rows: Vec<AnswerRow>,
    copies: &[SheetCopy],
    students: &[Enrolment],
    earlier: Option<&Assignment>,
) -> Option<BTreeMap<Holder, Arc<Paper>>> {
    let files: HashMap<_, _> = copies.iter().map(|copy| (copy.key, &copy.file)).collect();
    let names: HashMap<_, _> = students.iter().map(|it| (it.key, &it.student)).collect();
    let mut by_holder: BTreeMap<Holder, Vec<AnswerRow>> = BTreeMap::new();
    for row in rows {
        by_holder.entry(Holder::new(row.student, row.copy)).or_default().push(row);
    }
    let paper = |(holder, mut rows): (Holder, Vec<AnswerRow>)| {
        // A table can move a student to another copy. The answers on the first stay, uncounted.
        let copy = rows.iter().rfind(|row| row.given != "?").or(rows.first())?.copy;
        rows.retain(|row| row.copy == copy);
        let file = files.get(&copy)?;
        let student = match holder.student() {
            Some(key) => (*names.get(&key)?).clone(),
            None => Student::default(),
        };
        let mut hasher = DefaultHasher::new();
        rows.hash(&mut hasher);
        let fingerprint = hasher.finish();
        let is_unchanged = |known: &&Arc<Paper>| {
            known.fingerprint == fingerprint
                && known.result.student == student
                && Arc::ptr_eq(&known.result.file, file)
        };
        let paper = match earlier.and_then(|it| it.papers.get(&holder)).filter(is_unchanged) {
            Some(known) => Arc::clone(known),
            None => Arc::new(Paper::new(student, copy, file, histories(rows, file)?, fingerprint)),
        };
        Some((holder, paper))
    };
    by_holder.into_par_iter().map(paper).collect()
}

/// The rows of each of a sheet's questions.
fn histories(rows: Vec<AnswerRow>, file: &SheetFile) -> Option<Vec<Vec<Recorded>>> {
    let questions = file.sheet.questions().map(|(_, question)| question).enumerate();
    let by_label: HashMap<_, _> = questions.map(|(place, it)| (&it.label, (place, it))).collect();
    let mut histories = vec![Vec::new(); by_label.len()];
    for row in rows {
        let (place, question) = by_label.get(&row.label)?;
        histories[*place].push(Recorded {
            key: row.key,
            way: Way::named(&row.way)?,
            at: row.at,
            response: read_stored(&row.given, question.task.shape())?,
            has_picture: row.has_picture,
        });
    }
    Some(histories)
}
