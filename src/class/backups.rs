//! Backups: those that a teacher saves, and the daily ones that the app keeps beside the class.
//! Each is read in full before it counts as one.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use super::Class;
use crate::diagnostic::{Error, Problem};
use crate::files::{Bundle, claim, first_free, has_extension, shown, unwritable};
use crate::job::{Job, locked};
use crate::store::{OwnSheet, Store};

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

fn write(path: PathBuf, bytes: &[u8]) -> Result<(), Error> {
    let mut bundle = Bundle::default();
    bundle.add(path, || bytes);
    bundle.save(true, &Job::default())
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

/// All that may hold this class's students: its own, and those of files that are gone, since it
/// may have been renamed outside the app.
pub(super) fn all_that_may_hold(class: &Path) -> Vec<(PathBuf, bool)> {
    let mut files = Vec::new();
    for folder in entries(&class.with_file_name(FOLDER)) {
        let owner = class.with_file_name(folder.file_name().unwrap_or_default());
        let is_own = folder == folder_of(class);
        if is_own || !owner.exists() {
            files.extend(entries(&folder).into_iter().map(|file| (file, is_own)));
        }
    }
    files
}

impl Class {
    /// The class as it is now, in memory, once all of it has been found readable.
    fn checked_snapshot(&self) -> Result<Store, Error> {
        let snapshot = self.read(Store::in_memory)?;
        // What was read before says nothing of what the disk holds now.
        let afresh = Self::at(&self.path);
        let check = || {
            snapshot.check()?;
            afresh.marked(afresh.fetch(&snapshot, snapshot.headings()?)?)?;
            snapshot.forget_sharing()
        };
        check().map_err(|error| error.or_in_file(&shown(&self.path)))?;
        Ok(snapshot)
    }

    /// One file with the whole class and these sheets.
    pub(crate) fn backup(&self, sheets: &[OwnSheet]) -> Result<Vec<u8>, Error> {
        let mut snapshot = self.checked_snapshot()?;
        sheets.iter().try_for_each(|sheet| snapshot.add_own_sheet(sheet))?;
        snapshot.bytes()
    }

    /// Makes a new class of a backup, and returns the sheets that came with it.
    pub(crate) fn restore(backup: &Path, to: &Path) -> Result<Vec<OwnSheet>, Error> {
        let mut snapshot = Self::at(backup).checked_snapshot()?;
        let sheets = snapshot.take_own_sheets()?;
        let bytes = snapshot.bytes()?;
        claim(to)?;
        set_aside_those_of(to);
        write(to.to_owned(), &bytes).inspect_err(|_| drop(fs::remove_file(to)))?;
        Ok(sheets)
    }

    pub(crate) fn has_changed_since_backup(&self) -> bool {
        let modified = |path: &Path| path.metadata().and_then(|it| it.modified()).ok();
        modified(&self.path) >= daily_backups(&self.path).last().and_then(|it| modified(it))
    }

    /// It takes the place of any from earlier today.
    pub(crate) fn keep_daily_backup(&self) -> Result<(), Error> {
        let _backups = locked(&CHANGING);
        let mut snapshot = self.checked_snapshot()?;
        let now = snapshot.now()?;
        let path = folder_of(&self.path).join(format!("{now}.xqclass"));
        write(path.clone(), &snapshot.bytes()?)?;
        let mut days_kept = 1;
        for other in daily_backups(&self.path).into_iter().rev().filter(|it| *it != path) {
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
        Self::at(path).checked_snapshot().is_err_and(|error| error.has(Problem::is_damage))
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
        write(path.to_owned(), &bytes)?;
        Ok(Some(time))
    }
}
