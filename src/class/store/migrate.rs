//! From each version of the class file to the next. A new file runs every step.

use std::path::{Path, PathBuf};

use super::Store;
use crate::base::diagnostic::Error;
use crate::base::files::{Existing, write_durably};

/// "XQSH".
pub(super) const APPLICATION: i64 = 0x5851_5348;
/// One that has been released is never edited.
const STEPS: [&str; 3] = [
    include_str!("migrations/1.sql"),
    include_str!("migrations/2.sql"),
    include_str!("migrations/3.sql"),
];
pub(super) const VERSION: i64 = STEPS.len() as i64;

impl Store {
    pub(super) fn migrate(&self) -> Result<(), Error> {
        for step in STEPS.iter().skip(self.version()? as usize) {
            self.0.execute_batch(step)?;
        }
        self.0.pragma_update(None, "application_id", APPLICATION)?;
        Ok(self.0.pragma_update(None, "user_version", VERSION)?)
    }

    pub(super) fn migrated_in_memory(mut self) -> Result<Self, Error> {
        let copy = self.in_memory()?;
        copy.migrate()?;
        copy.0.execute_batch("BEGIN")?;
        Ok(copy)
    }

    /// This is a transaction of its own, so that work which fails after it does not leave an older
    /// file that the class knows nothing of.
    pub(super) fn migrate_keeping_old(&mut self, path: &Path) -> Result<(), Error> {
        self.check()?;
        let bytes = self.bytes()?;
        let older = place_for_older(path, self.version()?, &bytes);
        self.migrate()?;
        let name = older.file_name().unwrap_or_default().to_string_lossy();
        self.execute("INSERT INTO older_file VALUES (?)", [name])?;
        write_durably(&older, &bytes, Existing::Replace)?;
        Ok(self.0.execute_batch("COMMIT; BEGIN IMMEDIATE")?)
    }

    /// The versions of this file that were kept beside it, and are still there.
    pub(crate) fn older_files(&self, path: &Path) -> Result<Vec<PathBuf>, Error> {
        if self.version()? == 1 {
            return Ok(Vec::new());
        }
        let names: Vec<(String,)> = self.rows("SELECT name FROM older_file", [])?;
        // A backup may have come from anywhere, so no name in it may lead to another folder or class.
        let is_ours = |name: &String| !name.contains(['/', '\\', ':']) && name.ends_with(".old");
        let names = names.into_iter().map(|(name,)| name).filter(is_ours);
        Ok(names.map(|name| path.with_file_name(name)).filter(|it| it.is_file()).collect())
    }
}

/// `3B.xqclass.v1.old`, with a number after the version if another file has that name.
fn place_for_older(path: &Path, version: i64, bytes: &[u8]) -> PathBuf {
    let is_taken = |place: &Path| {
        place.symlink_metadata().is_ok() && !std::fs::read(place).is_ok_and(|held| held == bytes)
    };
    let mut place = path.with_added_extension(format!("v{version}.old"));
    let mut number = 1;
    while is_taken(&place) {
        number += 1;
        place = path.with_added_extension(format!("v{version}-{number}.old"));
    }
    place
}
