//! The folder's class files, and their daily backups.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::{Folder, ListedFile, aside};
use crate::app::error::{AppError, Result};
use crate::base::diagnostic::Error;
use crate::base::job::locked;
use crate::class::Class;
use crate::mark::grade::StudentKey;

pub(in crate::app) const CLASS: &str = "xqclass";
/// An open class remembers its marked papers, which for a whole term take some 30 MB.
const MOST_OPEN: usize = 4;
const BETWEEN_LOOKS: Duration = Duration::from_millis(250);
/// A class is backed up when it has not changed for so long, or has been changing for so long.
const QUIET: Duration = Duration::from_secs(5);
const LONGEST_WITHOUT: Duration = Duration::from_secs(300);

impl Folder {
    pub(in crate::app) fn classes(&self) -> Vec<ListedFile> {
        self.list(&[CLASS])
    }

    pub(in crate::app) fn class_path(&self, name: &str) -> Result<PathBuf> {
        let found = self.classes().into_iter().find(|it| it.name == name);
        Ok(self.path.join(found.ok_or_else(AppError::not_found)?.file))
    }

    pub(in crate::app) fn class(&self, name: &str) -> Result<Arc<Class>> {
        let path = self.class_path(name)?;
        let is_it = |class: &&Arc<Class>| class.path() == path && !class.has_moved();
        let known = locked(&self.open).iter().find(is_it).cloned();
        let class = match known {
            Some(class) => class,
            None => Arc::new(Class::open(&path)?),
        };
        locked(&self.used).insert(path.clone());
        let mut open = locked(&self.open);
        open.retain(|other| other.path() != path);
        open.push(Arc::clone(&class));
        if open.len() > MOST_OPEN {
            open.remove(0);
        }
        Ok(class)
    }

    pub(in crate::app) fn rename_class(&self, class: &Class, name: &str) -> Result<()> {
        Ok(class.move_to(&self.free_path(name, CLASS, Some(class.path()))?)?)
    }

    /// Only sets its file aside.
    pub(in crate::app) fn delete_class(&self, class: &Class) -> Result<()> {
        Ok(class.move_to(&aside(class.path()))?)
    }

    pub(in crate::app) fn deleted_classes(&self) -> Vec<ListedFile> {
        self.list_deleted(&[CLASS])
    }

    pub(in crate::app) fn deleted_class(&self, file: &str) -> Result<Class> {
        Ok(Class::open(self.path_of(file, &self.deleted_classes())?)?)
    }

    fn paths_of(&self, classes: Vec<ListedFile>) -> Vec<PathBuf> {
        classes.into_iter().map(|it| self.path.join(it.file)).collect()
    }

    /// From the deleted classes too, since this one may have been restored from one of them.
    pub(in crate::app) fn erase(&self, class: &Class, student: StudentKey) -> Result<()> {
        Ok(class.erase(student, &self.paths_of(self.deleted_classes()))?)
    }

    pub(in crate::app) fn delete_for_good(&self, file: &str) -> Result<()> {
        let path = self.path_of(file, &self.deleted_classes())?;
        let mut others =
            [self.classes(), self.deleted_classes()].map(|it| self.paths_of(it)).concat();
        others.retain(|other| *other != path);
        Ok(Class::delete_for_good(&path, &others)?)
    }

    /// Backs up each class soon after its changes have stopped, and all of them once `stop` is set.
    pub(in crate::app) fn keep_daily_backups(&self, stop: &AtomicBool) {
        let mut last_tried: HashMap<PathBuf, Instant> = HashMap::new();
        loop {
            std::thread::sleep(BETWEEN_LOOKS);
            let is_last = stop.load(Ordering::SeqCst);
            let used = locked(&self.used).clone();
            for path in used {
                let Some(changed) = Class::changed_since_backup(&path) else { continue };
                let is_quiet = changed.elapsed().is_ok_and(|it| it > QUIET);
                let has_failed = self.failed_backup(&path).is_some();
                let is_overdue =
                    last_tried.get(&path).is_none_or(|it| it.elapsed() > LONGEST_WITHOUT);
                if is_last || is_overdue || (is_quiet && !has_failed) {
                    last_tried.insert(path.clone(), Instant::now());
                    self.note_backup(&path, self.back_up(&path).err());
                }
            }
            if is_last {
                return;
            }
        }
    }

    /// Through the open class if there is one, since its own queue keeps a move out of the way.
    fn back_up(&self, path: &Path) -> Result<(), Error> {
        let open =
            locked(&self.open).iter().find(|it| it.path() == path && !it.has_moved()).cloned();
        match open {
            Some(class) => class.keep_daily_backup(),
            None => Class::open(path)?.keep_daily_backup(),
        }
    }

    pub(in crate::app) fn note_backup(&self, class: &Path, failure: Option<Error>) {
        let mut failed = locked(&self.failed_backups);
        failed.retain(|(path, _)| path != class);
        failed.extend(failure.map(|error| (class.to_owned(), error)));
    }

    pub(in crate::app) fn failed_backup(&self, class: &Path) -> Option<AppError> {
        let failed = locked(&self.failed_backups);
        failed.iter().find(|(path, _)| path == class).map(|(_, error)| error.clone().into())
    }
}
