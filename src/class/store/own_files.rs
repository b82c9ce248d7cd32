//! The teacher's own worksheets, and the files that they need, on their way in a backup.

use rusqlite::params;

use super::Store;
use crate::base::diagnostic::Error;

pub(crate) struct OwnFile {
    /// Its path from the teacher's folder, with `/` on every system.
    pub(crate) name: String,
    pub(crate) bytes: Vec<u8>,
}

impl Store {
    pub(crate) fn add_own_file(&self, file: &OwnFile) -> Result<(), Error> {
        self.execute("INSERT INTO own_sheet VALUES (?, ?)", params![file.name, file.bytes])
            .map(drop)
    }

    pub(crate) fn take_own_files(&self) -> Result<Vec<OwnFile>, Error> {
        let rows = self.rows("DELETE FROM own_sheet RETURNING name, bytes", [])?;
        Ok(rows.into_iter().map(|(name, bytes)| OwnFile { name, bytes }).collect())
    }
}
