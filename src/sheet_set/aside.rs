//! Generated sheets may have been printed, and their answers cannot be marked without them. So
//! `--force` moves the old ones aside, and never deletes them.

use std::fs;
use std::path::{Path, PathBuf};

use super::ClassSet;
use crate::base::diagnostic::{Error, Problem};
use crate::base::files::{files_in, shown, unwritable};
use crate::base::job::{Job, folder_of};
use crate::sheet::load::is_other_yaml;
use crate::sheet_set::SetProblem;

/// The path with an ending such as `-old`, and a number after that if it is taken.
fn free_path_beside(path: &Path, ending: &str) -> PathBuf {
    let named = if path.file_name().is_some() {
        path.into()
    } else {
        path.canonicalize().unwrap_or_default()
    };
    let named = PathBuf::from_iter(named.components());
    let with_number = |number: usize| {
        let number = if number > 1 { format!("-{number}") } else { String::new() };
        let mut name = named.clone().into_os_string();
        name.push(format!("{ending}{number}"));
        PathBuf::from(name)
    };
    (1..).map(with_number).find(|it| it.symlink_metadata().is_err()).unwrap_or_default()
}

/// Moves the files and saves. If either fails, they are put back.
fn moving(
    moves: &[(PathBuf, PathBuf)],
    save: impl FnOnce() -> Result<(), Error>,
) -> Result<(), Error> {
    let move_one = |(from, to): &(PathBuf, PathBuf)| {
        let moved = fs::create_dir_all(folder_of(to)).and_then(|()| fs::rename(from, to));
        moved.map_err(|it| Error::from(unwritable(it).0.remove(0).in_file(&shown(from))))
    };
    let outcome = moves.iter().try_for_each(move_one).and_then(|()| save());
    for (from, to) in moves.iter().filter(|_| outcome.is_err()) {
        // Neither step can lose a file, and nothing more can be done if one fails.
        let _ = fs::rename(to, from).and_then(|()| fs::remove_dir(folder_of(to)));
    }
    outcome
}

/// Saves one generated sheet over another, which is kept as `NAME.yaml.old` if it differs.
pub(crate) fn with_old_file_aside(
    path: &Path,
    new: &[u8],
    job: &Job,
    save: impl FnOnce() -> Result<(), Error>,
) -> Result<(), Error> {
    if job.is_protected(path) || !fs::read(path).is_ok_and(|old| old != new) {
        return save();
    }
    let aside = free_path_beside(path, ".old");
    moving(&[(path.to_owned(), aside.clone())], save)?;
    job.note(SetProblem::KeptAside { place: shown(&aside) }.in_file(&shown(path)));
    Ok(())
}

impl ClassSet {
    /// Runs `save`, which writes this set into `folder`. With `replace`, a different set that is
    /// there goes whole to `FOLDER-old` first.
    pub(crate) fn with_old_set_aside(
        &self,
        folder: &Path,
        replace: bool,
        job: &Job,
        save: impl FnOnce() -> Result<(), Error>,
    ) -> Result<(), Error> {
        let is_worksheet =
            |path: &PathBuf| fs::read(path).is_ok_and(|bytes| !is_other_yaml(&bytes, job.decoding));
        let mut old = files_in(folder, &["yaml", "yml"]).unwrap_or_default();
        old.retain(|path| !job.is_protected(path) && is_worksheet(path));
        let is_numbered = |path: &&PathBuf| {
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            path.parent() == Some(folder)
                && stem.len() > 1
                && stem.bytes().all(|it| it.is_ascii_digit())
        };
        let Some(first) = old.iter().find(is_numbered) else {
            save()?;
            old.first().inspect(|it| job.note(SetProblem::OlderWorksheets.in_file(&shown(it))));
            return Ok(());
        };
        if !replace {
            return Err(SetProblem::SetExists.in_file(&shown(first)).into());
        }
        let new = self.worksheets().under(folder);
        let is_same = |path: &PathBuf| new.read(path).and_then(Result::ok) == fs::read(path).ok();
        if old.iter().all(is_same) {
            return save();
        }
        let aside = free_path_beside(folder, "-old");
        let moved =
            |path: &PathBuf| (path.clone(), aside.join(path.strip_prefix(folder).unwrap_or(path)));
        moving(&Vec::from_iter(old.iter().map(moved)), save)?;
        job.note(SetProblem::KeptAside { place: shown(&aside) }.in_file(&shown(folder)));
        Ok(())
    }
}
