//! Backups: those that a teacher saves, and the daily ones that the app keeps beside the class.
//! Each is read in full before it counts as one.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::SystemTime;

use super::Class;
use super::weeks::course_in;
use crate::base::diagnostic::Error;
use crate::base::files::{
    Existing, claim, first_free, has_extension, shown, unwritable, write_durably,
};
use crate::base::job::locked;
use crate::class::ClassProblem;
use crate::class::store::{OwnFile, Store};

/// Beside the class files. It has a folder for each, under the file's name.
const FOLDER: &str = "xqsheet-backups";
const DAYS_KEPT: usize = 5;
const DAY_LENGTH: usize = "2026-09-07".len();

/// Held while daily backups are made, moved or erased from, so that none brings a child back.
pub(super) static CHANGING: Mutex<()> = Mutex::new(());

fn folder_of(class: &Path) -> PathBuf {
    class.with_file_name(FOLDER).join(class.file_name().unwrap_or_default())
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let all = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths = Vec::from_iter(all.map(|entry| entry.path()));
    paths.sort();
    paths
}

/// The oldest first.
fn daily_backups(class: &Path) -> Vec<PathBuf> {
    let mut all = entries(&folder_of(class));
    all.retain(|path| has_extension(path, &["xqclass"]));
    all
}

/// `2026-09-07 14.05`.
fn time_of(backup: &Path) -> String {
    backup.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// If this fails they stay under the old name, where erasing still finds them.
pub(super) fn follow(from: &Path, to: &Path) {
    set_aside_those_of(to);
    drop(fs::rename(folder_of(from), folder_of(to)));
}

/// A new class must not be offered the backups of an earlier one that had its name.
pub(super) fn set_aside_those_of(class: &Path) {
    let folder = folder_of(class);
    drop(fs::rename(&folder, first_free(|number| folder.with_added_extension(number.to_string()))));
}

/// With any damaged files that were kept.
pub(super) fn all_of(class: &Path) -> Vec<PathBuf> {
    entries(&folder_of(class))
}

/// Those whose class files are gone. This class may have been one of them, renamed outside the app.
pub(super) fn of_missing_classes(class: &Path) -> Vec<PathBuf> {
    let mut folders = entries(&class.with_file_name(FOLDER));
    folders.retain(|folder| !class.with_file_name(folder.file_name().unwrap_or_default()).exists());
    folders.iter().flat_map(|folder| entries(folder)).collect()
}

pub(super) fn remove_all_of(class: &Path) -> Result<(), Error> {
    let folder = folder_of(class);
    if folder.exists() { fs::remove_dir_all(folder).map_err(unwritable) } else { Ok(()) }
}

/// A backup that has been checked, on its way to being a class.
pub(crate) struct Backup {
    class: Store,
    /// The teacher's own, which came with it.
    pub(crate) files: Vec<OwnFile>,
}

impl Backup {
    pub(crate) fn read(path: &Path) -> Result<Self, Error> {
        let class = Class::at(path).checked_snapshot()?;
        Ok(Self { files: class.take_own_files()?, class })
    }

    pub(crate) fn course_file(&self) -> Result<Option<String>, Error> {
        self.class.course_file()
    }

    /// Makes a new class, which follows this course file. With none, it keeps the course that it has.
    pub(crate) fn restore(mut self, to: &Path, course_file: Option<&str>) -> Result<(), Error> {
        self.class.set_course_file(course_file)?;
        let bytes = self.class.bytes()?;
        claim(to)?;
        set_aside_those_of(to);
        write_durably(to, &bytes, Existing::Replace).inspect_err(|_| drop(fs::remove_file(to)))
    }
}

impl Class {
    /// The class as it is now, in memory, once all of it has been found readable.
    fn checked_snapshot(&self) -> Result<Store, Error> {
        let snapshot = self.read(Store::in_memory)?;
        let check = || {
            snapshot.check()?;
            course_in(&snapshot)?;
            let students = snapshot.students()?.into();
            // One at a time, and afresh: what was read before says nothing of what the disk holds now.
            for heading in snapshot.headings()?.into_iter().chain(snapshot.deleted_headings()?) {
                snapshot.assignment(heading, None)?.marked(&students)?;
            }
            snapshot.forget_sharing()
        };
        check().map_err(|error| error.or_in_file(&shown(self.path())))?;
        Ok(snapshot)
    }

    /// One file with the whole class and these files.
    pub(crate) fn backup(&self, files: &[OwnFile]) -> Result<Vec<u8>, Error> {
        let mut snapshot = self.checked_snapshot()?;
        files.iter().try_for_each(|file| snapshot.add_own_file(file))?;
        snapshot.bytes()
    }

    /// When the file was last changed, if no daily backup has that change.
    pub(crate) fn changed_since_backup(path: &Path) -> Option<SystemTime> {
        let modified = |path: &Path| path.metadata().and_then(|it| it.modified()).ok();
        modified(path)
            .filter(|time| Some(*time) >= daily_backups(path).last().and_then(|it| modified(it)))
    }

    /// It takes the place of any from earlier today.
    pub(crate) fn keep_daily_backup(&self) -> Result<(), Error> {
        let _backups = locked(&CHANGING);
        let mut snapshot = self.checked_snapshot()?;
        let now = snapshot.now()?;
        let path = folder_of(self.path()).join(format!("{now}.xqclass"));
        write_durably(&path, &snapshot.bytes()?, Existing::Replace)?;
        let mut days_kept = 1;
        for other in daily_backups(self.path()).into_iter().rev().filter(|it| *it != path) {
            if days_kept < DAYS_KEPT && !time_of(&other).starts_with(&now[..DAY_LENGTH]) {
                days_kept += 1;
            } else {
                fs::remove_file(&other).map_err(unwritable)?;
            }
        }
        Ok(())
    }

    /// Whether a backup would mend it. A file that is only busy, or newer, is not damaged.
    pub(crate) fn is_damaged(path: &Path) -> bool {
        Self::at(path).checked_snapshot().is_err_and(|error| error.has(ClassProblem::is_damage))
    }

    /// The time and the contents of the latest daily backup that can be read in full.
    pub(crate) fn last_good_backup(path: &Path) -> Option<(String, Vec<u8>)> {
        let read = |backup: PathBuf| {
            let bytes = Self::at(&backup).backup(&[]).ok()?;
            Some((time_of(&backup).replace('.', ":"), bytes))
        };
        daily_backups(path).into_iter().rev().find_map(read)
    }

    /// Puts that backup in the place of a damaged class file, which is kept among the backups.
    /// Returns its time, or `None` if the file is sound or there is no backup.
    pub(crate) fn recover(path: &Path) -> Result<Option<String>, Error> {
        let _backups = locked(&CHANGING);
        let backup = Self::is_damaged(path).then(|| Self::last_good_backup(path));
        let Some((time, bytes)) = backup.flatten() else { return Ok(None) };
        let aside = first_free(|number| folder_of(path).join(format!("{number}.damaged")));
        fs::copy(path, &aside).map_err(unwritable)?;
        // SQLite would apply the damaged file's journal to the backup.
        let mut journal = path.as_os_str().to_owned();
        journal.push("-journal");
        if Path::new(&journal).exists() {
            fs::rename(journal, aside.with_added_extension("journal")).map_err(unwritable)?;
        }
        write_durably(path, &bytes, Existing::Replace)?;
        Ok(Some(time))
    }
}
