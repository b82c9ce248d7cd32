//! The answers' rows. Every answer, by whatever way it comes, is written by `add_entry`.

use std::collections::{BTreeMap, HashMap};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use rayon::prelude::*;
use rusqlite::{Row, params};

use super::Store;
use crate::base::diagnostic::Error;
use crate::base::words::Choice;
use crate::mark::grade::{
    AnswerKey, Assignment, AssignmentKey, CopyKey, Enrolment, EntryKey, Holder, Paper, Recorded,
    SheetCopy, StudentKey, Way,
};
use crate::mark::tables::{read_stored, stored};
use crate::sheet::question::Response;
use crate::sheet::worksheet::{SheetFile, Student, Worksheet};

/// What a row holds for a child who was away.
pub(super) const ABSENT: &str = "absent";

/// Selects an `AnswerRow` from each row of `answers` that belongs to the assignment `?1`. An entry's
/// time is made local once, and not for each of its answers.
pub(super) fn select_from(answers: &str) -> String {
    format!(
        "WITH timed AS MATERIALIZED (
           SELECT key, way, strftime('%Y-%m-%d %H:%M', at, 'localtime') AS at
           FROM entry WHERE assignment = ?1
         )
         SELECT answer.key, way, timed.at, student, copy, label, given, picture IS NOT NULL, settles
         FROM timed CROSS JOIN {answers} AS answer ON answer.entry = timed.key"
    )
}

/// An answer on its way into the file.
pub(crate) struct NewAnswer {
    /// `None` on a spare that is nobody's yet.
    student: Option<StudentKey>,
    copy: CopyKey,
    label: String,
    given: String,
    /// A JPEG, for the teacher to look at.
    picture: Option<Vec<u8>>,
    /// Whether nobody need look at that, unless a second photo differs.
    is_clear: bool,
    settles: Option<AnswerKey>,
}

impl NewAnswer {
    pub(crate) fn new(holder: Holder, copy: CopyKey, label: &str, response: &Response) -> Self {
        Self {
            student: holder.student(),
            copy,
            label: label.to_owned(),
            given: stored(response),
            picture: None,
            is_clear: false,
            settles: None,
        }
    }

    /// A row for each question, since each has a history of its own.
    pub(crate) fn absence(student: StudentKey, copy: CopyKey, sheet: &Worksheet) -> Vec<Self> {
        let row = |label: &str| Self {
            given: ABSENT.to_owned(),
            ..Self::new(Holder::Student(student), copy, label, &Response::Unknown)
        };
        sheet.questions().map(|(_, question)| row(&question.label)).collect()
    }

    pub(crate) fn with_doubtful_picture(self, picture: Option<Vec<u8>>) -> Self {
        Self { picture, ..self }
    }

    pub(crate) fn with_clear_picture(self, picture: Option<Vec<u8>>) -> Self {
        Self { is_clear: picture.is_some(), picture, ..self }
    }

    pub(crate) fn settling(self, photo: AnswerKey) -> Self {
        Self { settles: Some(photo), ..self }
    }
}

#[derive(Hash)]
pub(crate) struct AnswerRow {
    key: AnswerKey,
    way: String,
    at: Option<String>,
    student: Option<StudentKey>,
    copy: CopyKey,
    label: String,
    given: String,
    has_picture: bool,
    settles: Option<AnswerKey>,
}

impl TryFrom<&Row<'_>> for AnswerRow {
    type Error = rusqlite::Error;

    fn try_from(row: &Row) -> rusqlite::Result<Self> {
        let (key, way, at, student, copy, label, given, has_picture, settles) = row.try_into()?;
        Ok(Self { key, way, at, student, copy, label, given, has_picture, settles })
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
        let query =
            "INSERT INTO answer (entry, copy, student, label, given, picture, is_clear, settles)
                     VALUES (?, ?, ?, ?, ?, ?, ?, ?)";
        for NewAnswer { student, copy, label, given, picture, is_clear, settles } in answers {
            self.execute(
                query,
                params![entry, copy, student, label, given, picture, is_clear, settles],
            )?;
        }
        Ok(())
    }

    /// Without those that are set aside.
    pub(super) fn answers(&self, assignment: AssignmentKey) -> Result<Vec<AnswerRow>, Error> {
        let query = format!("{} ORDER BY answer.key", select_from("counting_answer"));
        self.rows(&query, [assignment])
    }

    pub(crate) fn picture(&self, answer: AnswerKey) -> Result<Option<Vec<u8>>, Error> {
        let query = "SELECT picture FROM answer WHERE key = ? AND picture IS NOT NULL";
        Ok(self.rows(query, [answer])?.pop().map(|(jpeg,)| jpeg))
    }

    /// The pictures of clear answers are kept for one assignment at a time.
    pub(crate) fn drop_clear_pictures(&self, but_for: AssignmentKey) -> Result<(), Error> {
        let query = "UPDATE answer SET picture = NULL, is_clear = 0
                     WHERE is_clear AND entry NOT IN (SELECT key FROM entry WHERE assignment = ?)";
        self.execute(query, [but_for]).map(drop)
    }

    /// A child's handwriting is kept only until the teacher has looked at it.
    pub(crate) fn drop_pictures(&self, settled: &NewAnswer) -> Result<(), Error> {
        let query = "UPDATE answer SET picture = NULL WHERE key IN
                     (SELECT key FROM counting_answer WHERE copy = ? AND student IS ? AND label = ?)";
        self.execute(query, params![settled.copy, settled.student, settled.label]).map(drop)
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
        let is_known = |row: &&AnswerRow| row.given != "?" && row.given != ABSENT;
        let is_unclear = |row: &&AnswerRow| row.given == "?";
        let deciding = rows.iter().rfind(is_known).or(rows.iter().find(is_unclear));
        let copy = deciding.or(rows.last())?.copy;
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
                && known.student == student
                && Arc::ptr_eq(&known.file, file)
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
        let is_absence = row.given == ABSENT;
        let given = if is_absence { "?" } else { &row.given };
        histories[*place].push(Recorded {
            key: row.key,
            way: Way::named(&row.way)?,
            at: row.at,
            response: read_stored(given, question.task.shape())?,
            has_picture: row.has_picture,
            settles: row.settles,
            is_absence,
        });
    }
    Some(histories)
}
