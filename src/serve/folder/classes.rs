//! The folder's class files, and their daily backups.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::{Folder, Listed, aside};
use crate::class::Class;
use crate::diagnostic::Error;
use crate::job::locked;
use crate::serve::error::{AppError, Result};

pub(in crate::serve) const CLASS: &str = "xqclass";
/// An open class remembers its marked papers, which for a whole term take some 30 MB.
const MOST_OPEN: usize = 4;
const BETWEEN_LOOKS: Duration = Duration::from_secs(1);
const BETWEEN_BACKUPS: Duration = Duration::from_secs(300);

impl Folder {
    pub(in crate::serve) fn classes(&self) -> Vec<Listed> {
        self.list(&[CLASS])
    }

    pub(in crate::serve) fn class_path(&self, name: &str) -> Result<PathBuf> {
        let found = self.classes().into_iter().find(|it| it.name == name);
        Ok(self.path.join(found.ok_or_else(AppError::not_found)?.file))
    }

    pub(in crate::serve) fn class(&self, name: &str) -> Result<Arc<Class>> {
        let path = self.class_path(name)?;
        let is_it = |class: &&Arc<Class>| class.path() == path && !class.has_moved();
        let known = locked(&self.open).iter().find(is_it).cloned();
        let class = match known {
            Some(class) => class,
            None => Arc::new(Class::open(&path)?),
        };
        let mut open = locked(&self.open);
        open.retain(|other| other.path() != path);
        open.push(Arc::clone(&class));
        if open.len() > MOST_OPEN {
            open.remove(0);
        }
        Ok(class)
    }

    pub(in crate::serve) fn rename_class(&self, class: &Class, name: &str) -> Result<()> {
        Ok(class.move_to(&self.free_path(name, CLASS, Some(class.path()))?)?)
    }

    /// Only sets its file aside.
    pub(in crate::serve) fn delete_class(&self, class: &Class) -> Result<()> {
        Ok(class.move_to(&aside(class.path()))?)
    }

    pub(in crate::serve) fn deleted_classes(&self) -> Vec<Listed> {
        self.list_deleted(&[CLASS])
    }

    pub(in crate::serve) fn deleted_class(&self, file: &str) -> Result<Class> {
        Ok(Class::open(self.path_of(file, &self.deleted_classes())?)?)
    }

    /// Backs up each class that is in use, for as long as the app runs.
    pub(in crate::serve) fn keep_daily_backups(&self) -> ! {
        let mut last_tried: HashMap<PathBuf, Instant> = HashMap::new();
        loop {
            std::thread::sleep(BETWEEN_LOOKS);
            last_tried.retain(|_, time| time.elapsed() < BETWEEN_BACKUPS);
            let open = locked(&self.open).clone();
            for class in open.iter().filter(|it| !it.has_moved() && it.has_changed_since_backup()) {
                if !last_tried.contains_key(class.path()) {
                    last_tried.insert(class.path().to_owned(), Instant::now());
                    self.note_backup(class.path(), class.keep_daily_backup().err());
                }
            }
        }
    }

    pub(in crate::serve) fn note_backup(&self, class: &Path, failure: Option<Error>) {
        let mut failed = locked(&self.failed_backups);
        failed.retain(|(path, _)| path != class);
        failed.extend(failure.map(|error| (class.to_owned(), error)));
    }

    pub(in crate::serve) fn failed_backup(&self, class: &Path) -> Option<AppError> {
        let failed = locked(&self.failed_backups);
        failed.iter().find(|(path, _)| path == class).map(|(_, error)| error.clone().into())
    }
}
