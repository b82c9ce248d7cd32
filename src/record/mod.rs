//! The class file: one SQLite database of students, worksheets as text, and answers as given.
//! Marks and diagnoses are never stored, so that a later release can work them out afresh.

#[cfg(feature = "serve")]
mod amend;
mod date;
#[cfg(feature = "serve")]
mod keeper;
mod read;
mod write;

use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, OpenFlags};

pub(crate) use self::date::Date;
#[cfg(feature = "serve")]
pub(crate) use self::keeper::Keeper;
use crate::diagnostic::{Error, Problem};
use crate::files::shown;

/// "XQSH".
const APPLICATION: i64 = 0x5851_5348;
const VERSION: i64 = 1;
const SCHEMA: &str = include_str!("schema.sql");
/// How long to wait for another program to finish with the file.
const PATIENCE: Duration = Duration::from_secs(60);

/// A class file, inside one transaction.
pub(crate) struct ClassFile(Connection);

/// What went wrong with the file, or with the work that it was opened for.
pub(crate) enum Failure {
    File(Box<Problem>),
    Work(Error),
}

pub(crate) type Stored<T> = Result<T, Failure>;

impl Failure {
    fn about(self, path: &Path) -> Error {
        match self {
            Self::File(problem) => problem.in_file(&shown(path)).into(),
            Self::Work(error) => error,
        }
    }
}

impl From<rusqlite::Error> for Failure {
    fn from(error: rusqlite::Error) -> Self {
        use ErrorCode::*;
        let cause = error.to_string();
        Self::from(match error.sqlite_error_code() {
            Some(NotADatabase) => Problem::NotAClassFile,
            Some(DatabaseBusy | DatabaseLocked) => Problem::ClassFileBusy,
            Some(DiskFull | SystemIoFailure | ReadOnly | CannotOpen | PermissionDenied) => {
                Problem::ClassFileUnwritable { cause }
            }
            _ => Problem::DamagedClassFile,
        })
    }
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::File(problem.into())
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Work(error)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Access {
    Read,
    #[cfg(feature = "serve")]
    Change,
    /// Makes the file if there is none.
    Create,
}

impl ClassFile {
    /// Does some work on a file. All of its changes are kept, or none.
    pub(crate) fn with<T>(
        path: &Path,
        access: Access,
        work: impl FnOnce(&Self) -> Stored<T>,
    ) -> Result<T, Error> {
        Self::transact(path, access, false, work).map_err(|failure| failure.about(path))
    }

    /// `is_trusted` spares a file that was sound a moment ago the search for damage.
    fn transact<T>(
        path: &Path,
        access: Access,
        is_trusted: bool,
        work: impl FnOnce(&Self) -> Stored<T>,
    ) -> Stored<T> {
        // Even a reader may have to undo a write that was cut off.
        let mut flags = OpenFlags::SQLITE_OPEN_READ_WRITE;
        flags.set(OpenFlags::SQLITE_OPEN_CREATE, access == Access::Create);
        let size = match path.metadata() {
            Ok(found) if found.is_file() => Some(found.len()),
            Ok(_) => return Problem::NotAClassFile.fail(),
            Err(_) if access == Access::Create => None,
            Err(_) => return Problem::NoClassFile.fail(),
        };
        // SQLite would take a file of one byte for an empty one, and `:memory:` for no file.
        if size == Some(1) {
            return Problem::NotAClassFile.fail();
        }
        let file = Self(Connection::open_with_flags(Path::new(".").join(path), flags)?);
        file.0.busy_timeout(PATIENCE)?;
        let begin = if access == Access::Read { "BEGIN" } else { "BEGIN IMMEDIATE" };
        let settings =
            "PRAGMA trusted_schema = OFF; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON";
        file.0.execute_batch(&format!("{settings}; {begin}"))?;
        let is_blank = file.is_blank(is_trusted)?;
        if is_blank && access == Access::Read {
            return Problem::NoClassFile.fail();
        } else if is_blank {
            let marks =
                format!("PRAGMA application_id = {APPLICATION}; PRAGMA user_version = {VERSION}");
            file.0.execute_batch(&format!("{SCHEMA} {marks}"))?;
        }
        let outcome = work(&file);
        if outcome.is_ok() {
            file.0.execute_batch("COMMIT")?;
        } else if is_blank && size.is_none() && !file.0.is_autocommit() {
            // While it is still locked, so that nobody else's work can be in it.
            drop(std::fs::remove_file(path));
        }
        outcome
    }

    fn number(&self, query: &str) -> Stored<i64> {
        Ok(self.0.query_row(query, [], |row| row.get(0))?)
    }

    /// Refuses a foreign, newer or damaged file. A blank one is left by a first write that was cut off.
    fn is_blank(&self, is_trusted: bool) -> Stored<bool> {
        let (application, version) =
            (self.number("PRAGMA application_id")?, self.number("PRAGMA user_version")?);
        let is_sound = || {
            Ok::<_, Failure>(
                self.number("SELECT integrity_check = 'ok' FROM pragma_integrity_check(1)")? == 1,
            )
        };
        match (application, version) {
            (0, 0)
                if self
                    .0
                    .path()
                    .and_then(|it| Path::new(it).metadata().ok())
                    .is_some_and(|it| it.len() == 0) =>
            {
                Ok(true)
            }
            (APPLICATION, VERSION) if is_trusted || is_sound()? => Ok(false),
            (APPLICATION, ..=VERSION) => Problem::DamagedClassFile.fail(),
            (APPLICATION, _) => Problem::NewerClassFile.fail(),
            _ => Problem::NotAClassFile.fail(),
        }
    }
}
