//! The class file: one SQLite database of students, worksheets as text, and answers as given.
//! This module knows its tables and nothing of teaching; `Class` is its only caller.

mod answers;
mod assignments;
mod date;
mod games;
mod keys;
mod migrate;
mod own_files;
mod set_aside;
mod settings;
mod sharing;
mod students;
mod uploads;

use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, MAIN_DB, OpenFlags, Params, Row};

pub(crate) use self::answers::NewAnswer;
pub(crate) use self::assignments::{AssignmentHead, StoredAssignment};
pub(crate) use self::date::Date;
pub(crate) use self::games::{Computer, GameRow, Match, Which};
use self::migrate::{APPLICATION, VERSION};
pub(crate) use self::own_files::OwnFile;
pub(crate) use self::set_aside::{Taken, TakenBack};
pub(crate) use self::settings::{ClassLook, Round};
pub(crate) use self::sharing::{Link, Seat, Turn};
pub(crate) use self::uploads::{PageOwner, Unread, UnreadNote, UploadRow};
use crate::base::diagnostic::{Error, Problem};
use crate::base::files::shown;
use crate::class::ClassProblem;
use crate::mark::grade::GradeProblem;

/// How long to wait for another program to finish with the file.
const PATIENCE: Duration = Duration::from_secs(60);
/// What is deleted is overwritten, so that an erased name is gone from the disk.
const SETTINGS: &str =
    "PRAGMA trusted_schema = OFF; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON";

/// A class file, inside one transaction.
pub(crate) struct Store(Connection);

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Access {
    /// An older version is read through a copy in memory, and is left as it is.
    Read,
    /// An older version is migrated first.
    Change,
    /// As `Change`, and a missing or empty file becomes a class with nobody in it.
    Create,
    /// For a file that is kept as the version that it is.
    ChangeAsItIs,
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        let problem = match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase) => ClassProblem::NotAClassFile,
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => {
                ClassProblem::ClassFileBusy
            }
            // A row names a student or an assignment that was removed a moment ago.
            Some(ErrorCode::ConstraintViolation) => return GradeProblem::NotInClass.into(),
            // With no code, a value was not of its column's type.
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::Unknown) | None => {
                ClassProblem::DamagedClassFile
            }
            Some(_) => ClassProblem::ClassFileUnwritable { cause: error.to_string() },
        };
        problem.into()
    }
}

impl Store {
    /// Does some work on a file. All of its changes are kept, or none.
    pub(crate) fn transact<T>(
        path: &Path,
        access: Access,
        work: impl FnOnce(&mut Self) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let was_missing = !path.exists();
        let outcome = Self::begin(path, access).and_then(|mut store| {
            let value = work(&mut store)?;
            store.commit()?;
            Ok(value)
        });
        // The connection is closed by now, as Windows needs it to be.
        if outcome.is_err() && was_missing && is_empty(path) {
            drop(std::fs::remove_file(path));
        }
        outcome.map_err(|error| error.or_in_file(&shown(path)))
    }

    /// Work may call it as its last step, if something else must be taken back when it fails.
    pub(crate) fn commit(&self) -> Result<(), Error> {
        if !self.0.is_autocommit() {
            self.0.execute_batch("COMMIT")?;
        }
        Ok(())
    }

    fn begin(path: &Path, access: Access) -> Result<Self, Error> {
        let mut store = Self::connect(path, access)?;
        let begin = if access == Access::Read { "BEGIN" } else { "BEGIN IMMEDIATE" };
        store.0.execute_batch(begin)?;
        let application = store.number("PRAGMA application_id")?;
        match (application, store.version()?, access) {
            (0, 0, Access::Create) if is_empty(path) => store.migrate()?,
            (0, 0, _) if is_empty(path) => return ClassProblem::NoClassFile.fail(),
            (APPLICATION, VERSION, _) | (APPLICATION, 1..VERSION, Access::ChangeAsItIs) => {}
            (APPLICATION, 1..VERSION, Access::Read) => store = store.migrated_in_memory()?,
            (APPLICATION, 1..VERSION, _) => store.migrate_keeping_old(path)?,
            (APPLICATION, ..=0, _) => return ClassProblem::DamagedClassFile.fail(),
            (APPLICATION, ..) => return ClassProblem::NewerClassFile.fail(),
            _ => return ClassProblem::NotAClassFile.fail(),
        }
        Ok(store)
    }

    fn connect(path: &Path, access: Access) -> Result<Self, Error> {
        match path.metadata() {
            // SQLite would take a file of one byte for an empty one.
            Ok(found) if !found.is_file() || found.len() == 1 => {
                return ClassProblem::NotAClassFile.fail();
            }
            Err(_) if access != Access::Create => return ClassProblem::NoClassFile.fail(),
            _ => {}
        }
        // Even a reader may have to undo a write that was cut off.
        let mut flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        flags.set(OpenFlags::SQLITE_OPEN_CREATE, access == Access::Create);
        // With `./` in front, `:memory:` is a file's name.
        let connection = Connection::open_with_flags(Path::new(".").join(path), flags)?;
        connection.busy_timeout(PATIENCE)?;
        connection.execute_batch(SETTINGS)?;
        Ok(Self(connection))
    }

    /// Reads every page of the file, and fails if one is damaged.
    pub(crate) fn check(&self) -> Result<(), Error> {
        match self.number("SELECT integrity_check = 'ok' FROM pragma_integrity_check(1)")? {
            1 => Ok(()),
            _ => ClassProblem::DamagedClassFile.fail(),
        }
    }

    /// The whole file. Reading it in any other way would let go of this process's locks on it.
    pub(crate) fn bytes(&mut self) -> Result<Vec<u8>, Error> {
        Ok(self.0.serialize(MAIN_DB)?.to_vec())
    }

    /// A copy of it, in no transaction.
    pub(crate) fn in_memory(&mut self) -> Result<Self, Error> {
        let bytes = self.bytes()?;
        let mut copy = Connection::open_in_memory()?;
        copy.deserialize_read_exact(MAIN_DB, bytes.as_slice(), bytes.len(), false)?;
        copy.execute_batch(SETTINGS)?;
        Ok(Self(copy))
    }

    /// Does some work, and takes back all that it changed.
    pub(crate) fn rehearse<T>(&self, work: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
        self.0.execute_batch("SAVEPOINT rehearsal")?;
        let value = work()?;
        self.0.execute_batch("ROLLBACK TO rehearsal; RELEASE rehearsal")?;
        Ok(value)
    }

    /// The local time, as a file's name may have it: `2026-09-07 14.05`.
    pub(crate) fn now(&self) -> Result<String, Error> {
        let query = "SELECT strftime('%Y-%m-%d %H.%M', 'now', 'localtime')";
        Ok(self.0.query_row(query, [], |row| row.get(0))?)
    }

    fn version(&self) -> Result<i64, Error> {
        self.number("PRAGMA user_version")
    }

    fn number(&self, query: &str) -> Result<i64, Error> {
        Ok(self.0.query_row(query, [], |row| row.get(0))?)
    }

    /// Each row as a tuple.
    fn rows<T>(&self, query: &str, values: impl Params) -> Result<Vec<T>, Error>
    where
        T: for<'a> TryFrom<&'a Row<'a>, Error = rusqlite::Error>,
    {
        let mut statement = self.0.prepare_cached(query)?;
        let rows = statement.query_map(values, |row| T::try_from(row))?;
        Ok(rows.collect::<Result<_, _>>()?)
    }

    /// Returns how many rows it changed.
    fn execute(&self, query: &str, values: impl Params) -> Result<usize, Error> {
        Ok(self.0.prepare_cached(query)?.execute(values)?)
    }
}

/// On a FAT stick, SQLite for macOS writes one byte to a file that it makes.
fn is_empty(path: &Path) -> bool {
    path.metadata().is_ok_and(|found| found.len() <= 1)
}
