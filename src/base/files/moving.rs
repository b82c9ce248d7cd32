//! Giving a file a name without replacing another.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use super::{shown, unwritable};
use crate::base::diagnostic::{Error, FileProblem};

/// Makes an empty file. Of two who want a name at the same moment, the system lets one through.
pub(crate) fn claim(path: &Path) -> Result<(), Error> {
    let error = match File::create_new(path) {
        Ok(_) => return Ok(()),
        Err(error) if error.kind() == std::io::ErrorKind::AlreadyExists => {
            FileProblem::NameTaken.into()
        }
        Err(error) => unwritable(error),
    };
    Err(error.or_in_file(&shown(path)))
}

/// A rename replaces what is in its way, so the name is claimed first.
pub(crate) fn move_to_new(from: &Path, to: &Path) -> Result<(), Error> {
    claim(to)?;
    fs::rename(from, to).map_err(|error| {
        drop(fs::remove_file(to));
        unwritable(error).or_in_file(&shown(from))
    })
}

/// The first of `place(1)`, `place(2)` and so on that nothing has.
pub(crate) fn first_free(place: impl Fn(usize) -> PathBuf) -> PathBuf {
    (1..).map(place).find(|path| path.symlink_metadata().is_err()).unwrap_or_default()
}
