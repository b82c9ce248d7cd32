//! What an upload would change, and taking one back.

use super::Class;
use super::tables::TableAnswers;
use crate::diagnostic::Error;
use crate::grade::{AssignmentKey, EntryKey, Paper, StudentKey, Way};
use crate::question::Response;
use crate::store::{Unread, UploadRow};
use crate::worksheet::Student;

/// Answers of one student that would be replaced.
pub(crate) struct MarkChange {
    pub(crate) student: Student,
    pub(crate) labels: Vec<String>,
    /// Each is a score, such as `12/15`.
    pub(crate) before: String,
    pub(crate) after: String,
}

/// A table, or a pile of photos.
pub(crate) struct Upload {
    pub(crate) entry: EntryKey,
    pub(crate) way: String,
    pub(crate) at: String,
    /// `None` for spares that are nobody's.
    pub(crate) students: Vec<Option<StudentKey>>,
}

impl Class {
    /// Filling a gap or a blank is no change.
    pub(crate) fn changes_by(&self, table: &TableAnswers) -> Result<Vec<MarkChange>, Error> {
        let key = table.assignment;
        self.change_assignment(key, |store, before| {
            let after = store.rehearse(|| {
                store.add_entry(key, Way::Table, &table.answers)?;
                Ok(self.marked(self.fetch_one(store, key)?)?.assignments.remove(0))
            })?;
            let change = |(holder, paper): (_, &std::sync::Arc<Paper>)| {
                MarkChange::between(paper, after.papers.get(holder)?)
            };
            Ok(before.papers.iter().filter_map(change).collect())
        })
    }

    /// The latest first.
    pub(crate) fn uploads(&self, assignment: AssignmentKey) -> Result<Vec<Upload>, Error> {
        let rows = self.read(|store| store.uploads(assignment))?;
        let upload = |rows: &[UploadRow]| Upload {
            entry: rows[0].entry,
            way: rows[0].way.clone(),
            at: rows[0].at.clone(),
            students: rows.iter().map(|row| row.student).collect(),
        };
        Ok(rows.chunk_by(|one, next| one.entry == next.entry).map(upload).collect())
    }

    /// The marks become what they would be had it never come.
    pub(crate) fn undo_upload(
        &self,
        assignment: AssignmentKey,
        entry: EntryKey,
    ) -> Result<(), Error> {
        self.change(|store| store.delete_upload(assignment, entry))
    }

    pub(crate) fn unread(&self, assignment: AssignmentKey) -> Result<Vec<Unread>, Error> {
        self.read(|store| store.unread(assignment))
    }

    /// Keeps sentences about pictures that were not read, until they are dismissed.
    pub(crate) fn list_unread(
        &self,
        assignment: AssignmentKey,
        said: &[String],
    ) -> Result<(), Error> {
        self.change(|store| said.iter().try_for_each(|it| store.add_unread(assignment, it)))
    }

    pub(crate) fn dismiss_unread(&self, assignment: AssignmentKey, key: i64) -> Result<(), Error> {
        self.change(|store| store.delete_unread(assignment, key))
    }
}

impl MarkChange {
    fn between(before: &Paper, after: &Paper) -> Option<Self> {
        let answered = before.result.marks.iter().filter(|it| it.response != Response::Unanswered);
        let replaced = answered.filter(|old| {
            let new = after.result.marks.iter().find(|it| it.question.label == old.question.label);
            new.filter(|_| before.copy == after.copy).is_none_or(|new| {
                let are_given =
                    [old, new].iter().all(|it| matches!(it.response, Response::Given(_)));
                new.score != old.score || (are_given && !new.response.agrees_with(&old.response))
            })
        });
        let labels = Vec::from_iter(replaced.map(|mark| mark.question.label.clone()));
        (!labels.is_empty()).then(|| Self {
            student: before.result.student.clone(),
            labels,
            before: before.result.fraction(),
            after: after.result.fraction(),
        })
    }
}
