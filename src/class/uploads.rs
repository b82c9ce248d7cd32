//! The uploads that an assignment has had, and the pictures that could not be read.

use super::Class;
use crate::base::diagnostic::Error;
use crate::class::store::{Unread, UnreadNote, UploadRow};
use crate::mark::grade::{Assignment, AssignmentKey, EntryKey, GradeProblem, StudentKey};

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

    /// Without the notes about pages that have come in since.
    pub(crate) fn unread(
        &self,
        assignment: &Assignment,
        key: AssignmentKey,
    ) -> Result<Vec<UnreadNote>, Error> {
        let mut notes = self.read(|store| store.unread(key))?;
        notes.retain(|note| !note.is_settled_in(assignment));
        Ok(notes)
    }

    pub(crate) fn unread_picture(
        &self,
        assignment: AssignmentKey,
        key: i64,
    ) -> Result<Vec<u8>, Error> {
        Ok(self
            .read(|store| store.unread_picture(assignment, key))?
            .ok_or(GradeProblem::NotInClass)?)
    }

    /// Keeps notes about pictures that were not read, and drops those about pages that are now in.
    pub(crate) fn list_unread(
        &self,
        assignment: &Assignment,
        key: AssignmentKey,
        unread: &[Unread],
    ) -> Result<(), Error> {
        self.change(|store| {
            unread.iter().try_for_each(|it| store.add_unread(key, it))?;
            let mut settled =
                store.unread(key)?.into_iter().filter(|it| it.is_settled_in(assignment));
            settled.try_for_each(|note| store.delete_unread(key, note.key))
        })
    }

    pub(crate) fn dismiss_unread(&self, assignment: AssignmentKey, key: i64) -> Result<(), Error> {
        self.change(|store| store.delete_unread(assignment, key))
    }
}
