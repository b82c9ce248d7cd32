//! The uploads that an assignment has had, and the pictures that could not be read.

use super::Class;
use crate::base::diagnostic::Error;
use crate::class::store::{UnreadNote, UploadRow};
use crate::mark::grade::{AssignmentKey, EntryKey, StudentKey};

/// A table, or a pile of photos.
pub(crate) struct Upload {
    pub(crate) entry: EntryKey,
    pub(crate) way: String,
    pub(crate) at: String,
    /// `None` for spares that are nobody's.
    pub(crate) students: Vec<Option<StudentKey>>,
}

impl Class {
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

    pub(crate) fn unread(&self, assignment: AssignmentKey) -> Result<Vec<UnreadNote>, Error> {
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
