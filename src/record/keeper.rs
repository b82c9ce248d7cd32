//! A class file that is used again and again, by several threads and beside other programs.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use super::{Access, ClassFile, Stored};
use crate::diagnostic::{Error, Problem};
use crate::grade::Term;
use crate::job::locked;

pub(crate) struct Keeper {
    path: PathBuf,
    /// As last read. Its lock is also the queue for the file, which is fairer than SQLite's.
    term: Mutex<Option<Arc<Term>>>,
}

impl Keeper {
    pub(crate) fn new(path: PathBuf) -> Self {
        Self { path, term: Mutex::default() }
    }

    /// `work` sees the term as the file has it now, whoever changed it.
    pub(crate) fn with<T>(
        &self,
        access: Access,
        work: impl FnOnce(&ClassFile, &Arc<Term>) -> Stored<T>,
    ) -> Result<T, Error> {
        let mut last = locked(&self.term);
        let outcome = ClassFile::transact(&self.path, access, last.is_some(), |file| {
            let term = Arc::new(file.term(&last.take().unwrap_or_default())?);
            work(file, last.insert(term))
        });
        outcome.map_err(|failure| failure.about(&self.path))
    }

    /// The whole file. No other program can change it while the transaction reads.
    pub(crate) fn bytes(&self) -> Result<Vec<u8>, Error> {
        let failed = |it: std::io::Error| Problem::CannotRead { cause: it.to_string() }.into();
        self.with(Access::Read, |_, _| std::fs::read(&self.path).map_err(failed))
    }

    pub(crate) fn term(&self) -> Result<Arc<Term>, Error> {
        self.with(Access::Read, |_, term| Ok(Arc::clone(term)))
    }
}
