//! Folders for files that are not finished. They may hold children's names, so one that a killed
//! program has left is removed by the next that needs one in the same place.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use tempfile::TempDir;

const LOCK: &str = "lock";

/// Only its owner can read it, and it is removed when it is dropped.
pub(crate) struct Scratch {
    /// It shows that the program which made the folder is running. Windows needs it closed first.
    _lock: File,
    folder: TempDir,
}

impl Scratch {
    pub(crate) fn new(within: &Path, prefix: &str) -> io::Result<Self> {
        Self::remove_abandoned(within, prefix);
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = builder.prefix(prefix).tempdir_in(within)?;
        // It gets its name only once it is held. Some network drives have no locks, and there the
        // folder is never taken for an abandoned one.
        let lock = tempfile::NamedTempFile::new_in(folder.path())?;
        drop(lock.as_file().lock());
        Ok(Self { _lock: lock.persist(folder.path().join(LOCK))?, folder })
    }

    pub(crate) fn path(&self) -> &Path {
        self.folder.path()
    }

    pub(crate) fn remove_abandoned(within: &Path, prefix: &str) {
        for entry in fs::read_dir(within).into_iter().flatten().flatten() {
            let is_ours = entry.file_name().to_string_lossy().starts_with(prefix);
            let is_free =
                || File::open(entry.path().join(LOCK)).is_ok_and(|it| it.try_lock().is_ok());
            if is_ours && is_free() {
                drop(fs::remove_dir_all(entry.path()));
            }
        }
    }
}
