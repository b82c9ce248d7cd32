//! Erasing a student, or a deleted class. Nothing else removes what a child did.

use std::fs;
use std::path::{Path, PathBuf};

use super::{Class, backups};
use crate::base::diagnostic::Error;
use crate::base::files::{has_extension, unwritable};
use crate::base::job::locked;
use crate::class::ClassProblem;
use crate::class::store::{Access, Store};
use crate::mark::grade::{Enrolment, GradeProblem, StudentKey};

impl Class {
    /// Removes a student for good: from the class file, from the `deleted` classes that have them
    /// too, and from the older versions and the daily backups of all those.
    pub(crate) fn erase(&self, key: StudentKey, deleted: &[PathBuf]) -> Result<(), Error> {
        let _backups = locked(&backups::CHANGING);
        self.change(|store| {
            let all = store.students()?;
            let erased = all.iter().find(|it| it.key == key).ok_or(GradeProblem::NotInClass)?;
            // Those first, so that if one fails the student is still there to be erased again.
            for path in store.older_files(self.path())? {
                erase_from(&path, erased)?;
            }
            for backup in backups::all_of(self.path()) {
                // Nothing can be taken out of a damaged file for certain.
                if !has_extension(&backup, &["xqclass"]) || !erase_unless_damaged(&backup, erased)?
                {
                    fs::remove_file(backup).map_err(unwritable)?;
                }
            }
            let mut others = backups::of_missing_classes(self.path());
            others.extend(deleted.iter().flat_map(|class| backups::all_of(class)));
            others.retain(|path| has_extension(path, &["xqclass"]));
            others.extend(deleted.iter().flat_map(|class| older_files(class)));
            for path in others.iter().chain(deleted) {
                erase_unless_damaged(path, erased)?;
            }
            store.erase_student(key)
        })?;
        locked(&self.file.last_read).clear();
        self.file.news.tell(None);
        Ok(())
    }

    /// Removes a class file with its daily backups, and the older versions that none of the classes
    /// in `kept` has too, as one that was restored from it would.
    pub(crate) fn delete_for_good(path: &Path, kept: &[PathBuf]) -> Result<(), Error> {
        let _backups = locked(&backups::CHANGING);
        let still_needed = Vec::from_iter(kept.iter().flat_map(|class| older_files(class)));
        for older in older_files(path).iter().filter(|it| !still_needed.contains(it)) {
            fs::remove_file(older).map_err(unwritable)?;
        }
        backups::remove_all_of(path)?;
        fs::remove_file(path).map_err(unwritable)
    }
}

fn older_files(class: &Path) -> Vec<PathBuf> {
    Store::transact(class, Access::ChangeAsItIs, |store| store.older_files(class))
        .unwrap_or_default()
}

/// Returns whether the file is sound.
fn erase_unless_damaged(path: &Path, erased: &Enrolment) -> Result<bool, Error> {
    match erase_from(path, erased) {
        Ok(()) => Ok(true),
        Err(error) if error.has(ClassProblem::is_damage) => Ok(false),
        Err(error) => Err(error),
    }
}

fn erase_from(path: &Path, erased: &Enrolment) -> Result<(), Error> {
    Store::transact(path, Access::ChangeAsItIs, |store| {
        let is_same = |it: &Enrolment| {
            it.key == erased.key
                && it.names().any(|theirs| erased.names().any(|name| name.may_be(theirs)))
        };
        if store.students()?.iter().any(is_same) { store.erase_student(erased.key) } else { Ok(()) }
    })
}
