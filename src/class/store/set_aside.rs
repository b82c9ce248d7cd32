//! Answers that are taken back. No row is deleted: each joins a set, which can be restored.

use std::collections::BTreeMap;
use std::sync::Arc;

use rusqlite::params;

use super::Store;
use super::answers::{AnswerRow, papers, select_from};
use crate::base::diagnostic::Error;
use crate::class::ClassProblem;
use crate::mark::grade::{
    Assignment, AssignmentKey, CopyKey, EntryKey, Holder, Paper, SetAsideKey, StudentKey,
};

/// Which answers to take back.
#[derive(Clone, Copy)]
pub(crate) enum Taken {
    /// A table or a pile of photos, with the teacher's replies to its doubts.
    Upload(EntryKey),
    /// All that counts of one student's.
    Paper(StudentKey),
    /// What a device has answered under a name since it picked that name.
    Tries { student: StudentKey, since: EntryKey },
    /// What was read from a spare that is nobody's.
    Spare(CopyKey),
}

/// Some answers that were set aside together.
pub(crate) struct TakenBack {
    pub(crate) key: SetAsideKey,
    /// `upload`, `paper`, `tries` or `spare`.
    pub(crate) reason: String,
    /// In local time.
    pub(crate) at: String,
    pub(crate) is_restored: bool,
    /// The child who said that they were hers, and has them until they are restored.
    pub(crate) moved_to: Option<StudentKey>,
    /// The papers that these answers alone would make.
    pub(crate) papers: BTreeMap<Holder, Arc<Paper>>,
}

impl Taken {
    fn reason(self) -> &'static str {
        match self {
            Self::Upload(_) => "upload",
            Self::Paper(_) => "paper",
            Self::Tries { .. } => "tries",
            Self::Spare(_) => "spare",
        }
    }

    /// A condition on `entry` and `answer`. Keys are numbers, so they are safe in its text.
    fn condition(self) -> String {
        match self {
            Self::Upload(entry) => format!(
                "(entry = {entry} AND way IN ('photo', 'table'))
                 OR settles IN (SELECT key FROM answer WHERE entry = {entry})"
            ),
            Self::Paper(student) => format!("student = {student}"),
            Self::Tries { student, since } => {
                format!("student = {student} AND way = 'device' AND entry > {since}")
            }
            Self::Spare(copy) => format!("copy = {copy} AND student IS NULL"),
        }
    }

    fn rows_of(self, table: &str) -> String {
        let condition = self.condition();
        format!(
            "entry JOIN {table} AS answer ON answer.entry = entry.key
             WHERE assignment = ?1 AND ({condition})"
        )
    }
}

impl Store {
    /// The label and the answer of each of those rows that counts now, oldest first.
    pub(crate) fn would_take(
        &self,
        assignment: AssignmentKey,
        taken: Taken,
    ) -> Result<Vec<(String, String)>, Error> {
        let rows = taken.rows_of("counting_answer");
        self.rows(&format!("SELECT label, given FROM {rows} ORDER BY answer.key"), [assignment])
    }

    /// It does nothing if none of them counts.
    pub(crate) fn set_aside(&self, assignment: AssignmentKey, taken: Taken) -> Result<(), Error> {
        if self.would_take(assignment, taken)?.is_empty() {
            return Ok(());
        }
        let key = SetAsideKey(self.new_key("set_aside")?);
        let query = "INSERT INTO set_aside (key, assignment, reason) VALUES (?, ?, ?)";
        self.execute(query, params![key, assignment, taken.reason()])?;
        // No part of an undone upload may come back with a paper that is restored.
        let table = if matches!(taken, Taken::Upload(_)) { "answer" } else { "counting_answer" };
        let rows = taken.rows_of(table);
        let query = format!("INSERT INTO set_aside_answer SELECT answer.key, ?2 FROM {rows}");
        self.execute(&query, params![assignment, key]).map(drop)
    }

    /// Says that the latest entry is the latest set's answers, under another child's name.
    pub(crate) fn record_move(&self) -> Result<(), Error> {
        let query =
            "UPDATE set_aside SET moved_to = ? WHERE key = (SELECT max(key) FROM set_aside)";
        self.execute(query, [self.last_entry()?]).map(drop)
    }

    pub(crate) fn set_restored(&self, key: SetAsideKey, is_restored: bool) -> Result<(), Error> {
        let query = "UPDATE set_aside SET is_restored = ? WHERE key = ?";
        self.execute(query, params![is_restored, key])?;
        // A restored upload is among the uploads again, and is undone from there.
        self.execute("DELETE FROM set_aside WHERE reason = 'upload' AND is_restored", []).map(drop)
    }

    /// The latest first.
    pub(crate) fn taken_back(&self, assignment: &Assignment) -> Result<Vec<TakenBack>, Error> {
        let sets = "SELECT key, reason, strftime('%Y-%m-%d %H:%M', at, 'localtime'), is_restored,
                      (SELECT student FROM answer WHERE entry = moved_to)
                    FROM set_aside WHERE assignment = ? ORDER BY key DESC";
        let answers = format!(
            "{} JOIN set_aside_answer ON set_aside_answer.answer = answer.key
             WHERE set_aside = ?2 ORDER BY answer.key",
            select_from("answer")
        );
        let mut all = Vec::new();
        for (key, reason, at, is_restored, moved_to) in self.rows(sets, [assignment.key])? {
            let rows: Vec<AnswerRow> = self.rows(&answers, params![assignment.key, key])?;
            let papers = papers(rows, &assignment.copies, &assignment.students, None);
            let papers = papers.ok_or(ClassProblem::DamagedClassFile)?;
            all.push(TakenBack { key, reason, at, is_restored, moved_to, papers });
        }
        // Erasing a student may have emptied one.
        all.retain(|it| !it.papers.is_empty());
        Ok(all)
    }
}
