//! A class and its term. The commands and the app change a class file only through these verbs.

mod assignments;
mod backups;
mod copies;
mod corrections;
mod erasing;
mod games;
mod names;
mod pairing;
#[cfg(feature = "scan")]
mod photos;
mod players;
mod problem;
mod score_changes;
mod seats;
mod seen;
mod set_aside;
mod store;
mod students;
mod tables;
#[cfg(all(test, feature = "scan"))]
mod tests;
mod tries;
mod uploads;
mod weeks;

pub(crate) use self::copies::named_copy_of;
pub(crate) use self::problem::ClassProblem;
pub(crate) use self::tries::sitting;

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, Mutex, MutexGuard};

use rayon::prelude::*;

pub(crate) use self::assignments::Assigning;
pub(crate) use self::backups::Backup;
pub(crate) use self::corrections::Settling;
pub(crate) use self::games::ClassGame;
use self::players::News;
pub(crate) use self::players::{Hands, Viewer};
pub(crate) use self::score_changes::ScoreChange;
pub(crate) use self::seats::{Picked, Presence, Sitter, Whose};
pub(crate) use self::seen::{Fact, Seen};
pub(crate) use self::store::{
    ClassLook, Computer, Date, Link, Match, OwnFile, PageOwner, Round, TakenBack, Unread, Which,
};
pub(crate) use self::tables::Recording;
pub(crate) use self::weeks::{ClassWeek, PlaceInCourse};
use crate::base::diagnostic::{Error, Problem};
use crate::base::files::{claim, move_to_new, shown};
use crate::base::job::locked;
use crate::class::store::{Access, AssignmentHead, Store, StoredAssignment};
use crate::mark::grade::{Assignment, AssignmentKey, Enrolment, GradeProblem, Term};

/// One assignment's diagnosis looks back over so many, which is two terms.
const ASSIGNMENTS_LOOKED_BACK: usize = 32;
const ASSIGNMENTS_REMEMBERED: usize = 40;

/// A class file: the students, their assignments, and every answer.
///
/// Each verb is one transaction, and sees what other threads and programs have done. Marks are
/// worked out from the answers when they are read. The [crate's front page](crate) has an example.
pub struct Class {
    file: Arc<OpenFile>,
    /// What the next change was made looking at. It is refused if that has changed.
    seen: Mutex<Option<Seen>>,
}

/// What all who use one class file share.
struct OpenFile {
    path: PathBuf,
    /// The queue for the file among this program's threads, which is fairer than SQLite's.
    queue: Mutex<()>,
    /// Once the file has moved, `path` may come to be another class's.
    has_moved: AtomicBool,
    /// The assignments that were read last, so that only what has changed is marked again.
    last_read: Mutex<VecDeque<Arc<Assignment>>>,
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
            Err(error) if error.has(|it| matches!(it, ClassProblem::NoClassFile)) => {
                Ok(Self::at(path))
            }
            opened => opened,
        }
    }

    fn at(path: &Path) -> Self {
        let file = OpenFile {
            path: path.to_owned(),
            queue: Mutex::default(),
            has_moved: AtomicBool::new(false),
            last_read: Mutex::default(),
            news: News::default(),
        };
        Self { file: Arc::new(file), seen: Mutex::default() }
    }

    /// The same class, for someone who is looking at a page that showed this.
    pub(crate) fn having_seen(&self, seen: Option<Seen>) -> Self {
        Self { file: Arc::clone(&self.file), seen: Mutex::new(seen) }
    }

    /// Its file's, without the extension.
    pub(crate) fn name(&self) -> String {
        self.path().file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub(crate) fn path(&self) -> &Path {
        &self.file.path
    }

    /// Gives the file another name in its folder, and never replaces one. After that, every verb
    /// of this value fails. Older versions stay where they are, since the file holds their names.
    pub(crate) fn move_to(&self, to: &Path) -> Result<(), Error> {
        let _backups = locked(&backups::CHANGING);
        let _turn = self.take_turn()?;
        // This waits for other writers, and undoes a cut-off write, whose journal has the old name.
        Store::transact(self.path(), Access::ChangeAsItIs, |_| Ok(()))?;
        move_to_new(self.path(), to)?;
        self.file.has_moved.store(true, SeqCst);
        backups::follow(self.path(), to);
        Ok(())
    }

    pub(crate) fn has_moved(&self) -> bool {
        self.file.has_moved.load(SeqCst)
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

    pub(crate) fn headings(&self) -> Result<Vec<AssignmentHead>, Error> {
        self.read(|store| store.headings())
    }

    /// Only these assignments.
    pub(crate) fn part_of_term(&self, headings: Vec<AssignmentHead>) -> Result<Term, Error> {
        self.marked(self.read(|store| self.fetch(store, headings))?)
    }

    /// The term as far as one assignment, which is its last.
    pub(crate) fn term_until(&self, key: AssignmentKey) -> Result<Term, Error> {
        self.marked(self.read(|store| {
            let mut headings = store.headings()?;
            let place =
                headings.iter().position(|it| it.key == key).ok_or(GradeProblem::NotInClass)?;
            headings.truncate(place + 1);
            headings.drain(..headings.len().saturating_sub(ASSIGNMENTS_LOOKED_BACK));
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
        let seen = locked(&self.seen).clone();
        let value = self.transact(Access::Change, |store| {
            seen.map_or(Ok(()), |seen| self.require_unchanged(store, &seen))?;
            work(store)
        })?;
        // This change has itself put the page out of date.
        *locked(&self.seen) = None;
        Ok(value)
    }

    /// `work` sees the assignment as it is at the moment of the change.
    fn change_assignment<T>(
        &self,
        key: AssignmentKey,
        work: impl FnOnce(&Store, &Assignment) -> Result<T, Error>,
    ) -> Result<T, Error> {
        // Its first reading is slow, and must not keep others waiting.
        if self.remembered(key).is_none() {
            self.assignment(key)?;
        }
        self.change(|store| work(store, &*self.assignment_in(store, key)?))
    }

    /// For a transaction that must know its marks.
    fn assignment_in(&self, store: &Store, key: AssignmentKey) -> Result<Arc<Assignment>, Error> {
        Ok(self.marked(self.fetch_one(store, key)?)?.assignments.remove(0))
    }

    fn remembered(&self, key: AssignmentKey) -> Option<Arc<Assignment>> {
        locked(&self.file.last_read).iter().find(|it| it.key == key).cloned()
    }

    fn remember(&self, assignment: &Arc<Assignment>) {
        let mut last_read = locked(&self.file.last_read);
        last_read.retain(|it| it.key != assignment.key);
        last_read.push_front(Arc::clone(assignment));
        last_read.truncate(ASSIGNMENTS_REMEMBERED);
    }

    fn transact<T>(
        &self,
        access: Access,
        work: impl FnOnce(&mut Store) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let _turn = self.take_turn()?;
        Store::transact(self.path(), access, work)
    }

    fn take_turn(&self) -> Result<MutexGuard<'_, ()>, Error> {
        let turn = locked(&self.file.queue);
        if self.has_moved() { ClassProblem::NoClassFile.fail() } else { Ok(turn) }
    }

    fn fetch_one(&self, store: &Store, key: AssignmentKey) -> Result<Fetched, Error> {
        let heading = store.headings()?.into_iter().find(|it| it.key == key);
        self.fetch(store, vec![heading.ok_or(GradeProblem::NotInClass)?])
    }

    fn fetch(&self, store: &Store, headings: Vec<AssignmentHead>) -> Result<Fetched, Error> {
        let mut assignments = Vec::new();
        for heading in headings {
            let earlier = self.remembered(heading.key);
            assignments.push(store.assignment(heading, earlier)?);
        }
        Ok(Fetched { students: store.students()?.into(), assignments })
    }

    fn marked(&self, fetched: Fetched) -> Result<Term, Error> {
        let mark = |stored: StoredAssignment| stored.marked(&fetched.students).map(Arc::new);
        let marked: Result<Vec<_>, Error> = fetched.assignments.into_par_iter().map(mark).collect();
        let assignments = marked.map_err(|it| it.or_in_file(&shown(self.path())))?;
        for assignment in &assignments {
            self.remember(assignment);
        }
        Ok(Term { students: fetched.students, assignments })
    }
}
