//! A class and its term. The commands and the app change a class file only through these verbs.

mod assignments;
mod backups;
mod copies;
mod corrections;
mod games;
mod names;
#[cfg(feature = "scan")]
mod photos;
mod players;
mod seats;
mod students;
mod tables;
#[cfg(all(test, feature = "scan"))]
mod tests;
mod tries;
mod uploads;
#[cfg(feature = "serve")]
mod weeks;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, Mutex, MutexGuard};

pub(crate) use self::assignments::Assigning;
pub(crate) use self::games::ClassGame;
use self::players::News;
pub(crate) use self::players::{Hands, Viewer};
pub(crate) use self::seats::Sitter;
pub(crate) use self::tables::Recording;
pub(crate) use self::uploads::MarkChange;
use crate::diagnostic::{Error, Problem};
use crate::files::{claim, move_to_new, shown};
use crate::grade::{Assignment, AssignmentKey, Enrolment, Term};
use crate::job::locked;
use crate::store::{Access, Heading, Store, StoredAssignment};

/// A class file: the students, their assignments, and every answer.
///
/// Each verb is one transaction, and sees what other threads and programs have done. Marks are
/// worked out from the answers when they are read. The [crate's front page](crate) has an example.
pub struct Class {
    path: PathBuf,
    /// The queue for the file among this program's threads, which is fairer than SQLite's.
    turn: Mutex<()>,
    /// Once the file has moved, `path` may come to be another class's.
    has_moved: AtomicBool,
    /// Each assignment as it was last read, so that only what has changed is marked again.
    last_read: Mutex<HashMap<AssignmentKey, Arc<Assignment>>>,
    news: News,
}

/// What a list of classes shows of each.
pub(crate) struct Summary {
    pub(crate) students: usize,
    pub(crate) latest: Option<String>,
}

/// Rows that have been fetched, and are yet to be marked.
struct Fetched {
    students: Arc<[Enrolment]>,
    assignments: Vec<StoredAssignment>,
}

impl Class {
    /// Opens a class file, and checks that it is whole. One from an earlier release is migrated
    /// when it is first changed, and the old one is kept beside it.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        let class = Self::at(path.as_ref());
        class.read(|store| store.check())?;
        Ok(class)
    }

    /// Makes a class with no students. It never replaces a file.
    pub fn create(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::create_with(path.as_ref(), |_| Ok(()))
    }

    fn create_with(
        path: &Path,
        fill: impl FnOnce(&mut Store) -> Result<(), Error>,
    ) -> Result<Self, Error> {
        claim(path)?;
        backups::set_aside_those_of(path);
        Store::transact(path, Access::Create, fill)
            .inspect_err(|_| drop(std::fs::remove_file(path)))?;
        Ok(Self::at(path))
    }

    /// For a file that may not exist until answers are recorded in it.
    pub(crate) fn open_if_there(path: &Path) -> Result<Self, Error> {
        match Self::open(path) {
            Err(error) if error.has(|it| *it == Problem::NoClassFile) => Ok(Self::at(path)),
            opened => opened,
        }
    }

    fn at(path: &Path) -> Self {
        Self {
            path: path.to_owned(),
            turn: Mutex::default(),
            has_moved: AtomicBool::new(false),
            last_read: Mutex::default(),
            news: News::default(),
        }
    }

    /// Its file's, without the extension.
    pub(crate) fn name(&self) -> String {
        self.path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// Gives the file another name in its folder, and never replaces one. After that, every verb
    /// of this value fails. Older versions stay where they are, since the file holds their names.
    pub(crate) fn move_to(&self, to: &Path) -> Result<(), Error> {
        let _backups = locked(&backups::CHANGING);
        let _turn = self.take_turn()?;
        // This waits for other writers, and undoes a cut-off write, whose journal has the old name.
        Store::transact(&self.path, Access::ChangeAsItIs, |_| Ok(()))?;
        move_to_new(&self.path, to)?;
        self.has_moved.store(true, SeqCst);
        backups::follow(&self.path, to);
        Ok(())
    }

    pub(crate) fn has_moved(&self) -> bool {
        self.has_moved.load(SeqCst)
    }

    /// It reads no worksheet and no answer.
    pub(crate) fn summary(path: &Path) -> Result<Summary, Error> {
        Store::transact(path, Access::Read, |store| {
            let students = store.students()?.iter().filter(|it| !it.has_left).count();
            Ok(Summary { students, latest: store.headings()?.pop().map(|it| it.name) })
        })
    }

    pub(crate) fn students(&self) -> Result<Vec<Enrolment>, Error> {
        self.read(|store| store.students())
    }

    pub(crate) fn term(&self) -> Result<Term, Error> {
        self.marked(self.read(|store| self.fetch(store, store.headings()?))?)
    }

    /// The term as far as one assignment, which is its last.
    pub(crate) fn term_until(&self, key: AssignmentKey) -> Result<Term, Error> {
        self.marked(self.read(|store| {
            let mut headings = store.headings()?;
            let place = headings.iter().position(|it| it.key == key).ok_or(Problem::NotInClass)?;
            headings.truncate(place + 1);
            self.fetch(store, headings)
        })?)
    }

    pub(crate) fn assignment(&self, key: AssignmentKey) -> Result<Arc<Assignment>, Error> {
        let fetched = self.read(|store| self.fetch_one(store, key))?;
        Ok(self.marked(fetched)?.assignments.remove(0))
    }

    fn read<T>(&self, work: impl FnOnce(&mut Store) -> Result<T, Error>) -> Result<T, Error> {
        self.transact(Access::Read, work)
    }

    fn change<T>(&self, work: impl FnOnce(&mut Store) -> Result<T, Error>) -> Result<T, Error> {
        self.transact(Access::Change, work)
    }

    /// `work` sees the assignment as it is at the moment of the change.
    fn change_assignment<T>(
        &self,
        key: AssignmentKey,
        work: impl FnOnce(&Store, &Assignment) -> Result<T, Error>,
    ) -> Result<T, Error> {
        // Its first reading is slow, and must not keep others waiting.
        if !locked(&self.last_read).contains_key(&key) {
            self.assignment(key)?;
        }
        self.change(|store| {
            let term = self.marked(self.fetch_one(store, key)?)?;
            work(store, &term.assignments[0])
        })
    }

    fn transact<T>(
        &self,
        access: Access,
        work: impl FnOnce(&mut Store) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let _turn = self.take_turn()?;
        Store::transact(&self.path, access, work)
    }

    fn take_turn(&self) -> Result<MutexGuard<'_, ()>, Error> {
        let turn = locked(&self.turn);
        if self.has_moved() { Problem::NoClassFile.fail() } else { Ok(turn) }
    }

    fn fetch_one(&self, store: &Store, key: AssignmentKey) -> Result<Fetched, Error> {
        let heading = store.headings()?.into_iter().find(|it| it.key == key);
        self.fetch(store, vec![heading.ok_or(Problem::NotInClass)?])
    }

    fn fetch(&self, store: &Store, headings: Vec<Heading>) -> Result<Fetched, Error> {
        let mut assignments = Vec::new();
        for heading in headings {
            let earlier = locked(&self.last_read).get(&heading.key).cloned();
            assignments.push(store.assignment(heading, earlier)?);
        }
        Ok(Fetched { students: store.students()?.into(), assignments })
    }

    fn marked(&self, fetched: Fetched) -> Result<Term, Error> {
        let mut assignments = Vec::new();
        for stored in fetched.assignments {
            let marked = stored.marked(&fetched.students);
            let assignment = Arc::new(marked.map_err(|it| it.or_in_file(&shown(&self.path)))?);
            locked(&self.last_read).insert(assignment.key, Arc::clone(&assignment));
            assignments.push(assignment);
        }
        Ok(Term { students: fetched.students, assignments })
    }
}
