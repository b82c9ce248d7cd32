//! The teacher's own worksheet files, on their way in a backup.

use rusqlite::params;

use super::Store;
use crate::diagnostic::Error;

pub(crate) struct OwnSheet {
    /// With its extension.
    pub(crate) name: String,
    pub(crate) bytes: Vec<u8>,
}

impl Store {
    pub(crate) fn add_own_sheet(&self, sheet: &OwnSheet) -> Result<(), Error> {
        self.execute("INSERT INTO own_sheet VALUES (?, ?)", params![sheet.name, sheet.bytes])
            .map(drop)
    }

    pub(crate) fn take_own_sheets(&self) -> Result<Vec<OwnSheet>, Error> {
        let rows = self.rows("DELETE FROM own_sheet RETURNING name, bytes", [])?;
        Ok(rows.into_iter().map(|(name, bytes)| OwnSheet { name, bytes }).collect())
    }
}
