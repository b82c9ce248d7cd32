//! One app for each user's documents, however often its icon is clicked.

use std::ffi::OsStr;
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::Server;
use crate::base::diagnostic::{Error, FileProblem, Problem};
use crate::base::files::shown;

pub(crate) enum Launch {
    /// With a lock that the system lets go of when the process ends, in whatever way.
    First(Server, File),
    /// With the address of the app that is running.
    Again(String),
}

fn own_folder(within: Option<PathBuf>) -> PathBuf {
    within.or_else(|| Some(dirs::home_dir()?.join("Documents"))).unwrap_or_default().join("xqsheet")
}

/// OneDrive and iCloud often sync Documents, so a new folder goes in the home folder, which they do
/// not. One that an earlier release made in Documents stays in use.
fn teachers_folder() -> PathBuf {
    let in_documents = own_folder(dirs::document_dir());
    if in_documents.is_dir() { in_documents } else { own_folder(dirs::home_dir()) }
}

/// Whether a folder is in one of those that such services usually sync.
pub(super) fn may_be_synced(folder: &Path) -> bool {
    const SYNCED: [&str; 6] =
        ["Documents", "Desktop", "OneDrive", "Dropbox", "CloudStorage", "Mobile Documents"];
    let is_synced = |part: &OsStr| SYNCED.iter().any(|it| part.to_string_lossy().starts_with(it));
    folder.iter().any(is_synced)
        || dirs::document_dir()
            .filter(|it| Some(it) != dirs::home_dir().as_ref())
            .is_some_and(|it| folder.starts_with(it))
}

/// The address has the token, so it is kept from other users, and out of a folder that may be synced.
fn keep_address(address: &str, path: &Path) -> io::Result<()> {
    let mut file = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(path))?;
    file.write_all(address.as_bytes())?;
    Ok(file.persist(path).map(drop)?)
}

impl Launch {
    pub(crate) fn in_documents(
        bind: impl FnOnce(&Path) -> Result<Server, Error>,
    ) -> Result<Self, Error> {
        let private = own_folder(dirs::data_local_dir());
        let failed = |it: io::Error| {
            FileProblem::CannotWrite { cause: it.to_string() }.in_file(&shown(&private))
        };
        let open = |name| {
            fs::create_dir_all(&private)
                .and_then(|()| File::create(private.join(name)))
                .map_err(failed)
        };
        let starting = open("starting.lock")?;
        let running = open("running.lock")?;
        let address = private.join("address");
        // The second half of a double click waits here until the first has an address.
        starting.lock().map_err(failed)?;
        match running.try_lock() {
            Ok(()) => {
                let server = bind(&teachers_folder())?;
                keep_address(&server.address(), &address).map_err(failed)?;
                Ok(Self::First(server, running))
            }
            Err(TryLockError::WouldBlock) => {
                Ok(Self::Again(fs::read_to_string(address).map_err(failed)?))
            }
            Err(TryLockError::Error(error)) => Err(failed(error).into()),
        }
    }
}
