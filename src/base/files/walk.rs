//! Finding the files in a folder and below it.

use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::has_extension;
use super::read::unreadable;
use crate::base::diagnostic::Diagnostic;

pub(crate) fn files_in(folder: &Path, extensions: &[&str]) -> Result<Vec<PathBuf>, Diagnostic> {
    Ok(all_files_in(folder)?.into_iter().filter(|path| has_extension(path, extensions)).collect())
}

/// In natural order. Hidden files, an office program's lock files and a second way into one folder
/// are passed over.
pub(crate) fn all_files_in(folder: &Path) -> Result<Vec<PathBuf>, Diagnostic> {
    let mut found = Vec::new();
    let mut walk = Walk::new(folder);
    let is_wanted = |entry: &DirEntry| entry.depth() == 0 || walk.wants(entry.path());
    for entry in WalkDir::new(folder).follow_links(true).into_iter().filter_entry(is_wanted) {
        match entry {
            Ok(entry) if entry.file_type().is_dir() => {}
            Ok(entry) => found.push(entry.into_path()),
            Err(error) => match (error.path().unwrap_or(folder), error.io_error()) {
                (_, None) => {}
                // A broken link matters only if it is then read.
                (path, _) if path != folder && path.is_symlink() => found.push(path.to_owned()),
                (path, Some(cause)) => return Err(unreadable(path, cause)),
            },
        }
    }
    Ok(in_natural_order(found))
}

/// The same, without what a `.gitignore` or an `.ignore` file leaves out.
#[cfg(feature = "keys")]
pub(crate) fn tracked_files_in(
    folder: &Path,
    extensions: &[&str],
) -> Result<Vec<PathBuf>, Diagnostic> {
    let walk = std::sync::Mutex::new(Walk::new(folder));
    let mut walker = ignore::WalkBuilder::new(folder);
    // One person's own settings must not hide a file from them that CI will check.
    walker.follow_links(true).git_global(false);
    walker.filter_entry(move |entry| crate::base::job::locked(&walk).wants(entry.path()));
    let mut found = Vec::new();
    for entry in walker.build() {
        match entry {
            Ok(entry) if entry.file_type().is_some_and(|it| it.is_dir()) => {}
            Ok(entry) => found.push(entry.into_path()),
            Err(ignore::Error::WithPath { path, .. }) if path.is_symlink() => found.push(path),
            Err(error) if error.is_io() => return Err(unreadable(folder, &error)),
            // A link that leads round in a loop hides nothing.
            Err(_) => {}
        }
    }
    found.retain(|path| has_extension(path, extensions));
    Ok(in_natural_order(found))
}

/// The real path of each folder that is searched all the way down.
struct Walk(Vec<PathBuf>);

impl Walk {
    fn new(folder: &Path) -> Self {
        Self(Vec::from_iter(folder.canonicalize()))
    }

    /// Only a link's real path is looked up, since that takes long in a deep folder.
    fn wants(&mut self, path: &Path) -> bool {
        if is_hidden(path) {
            return false;
        } else if !(path.is_symlink() && path.is_dir()) {
            return true;
        }
        let Ok(target) = path.canonicalize() else { return true };
        let is_reached_from = |known: &PathBuf| {
            let way = target.strip_prefix(known);
            known.starts_with(&target) || way.is_ok_and(|way| !way.ancestors().any(is_hidden))
        };
        if self.0.iter().any(is_reached_from) {
            return false;
        }
        self.0.push(target);
        true
    }
}

fn is_hidden(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.') || name.starts_with("~$")
}

fn in_natural_order(mut paths: Vec<PathBuf>) -> Vec<PathBuf> {
    paths.sort_by_cached_key(|path| (padded(&path.to_string_lossy()), path.clone()));
    paths
}

/// Pads each number, so that `2.yaml` sorts before `10.yaml`.
fn padded(name: &str) -> Vec<u8> {
    let pad = |run: &[u8]| {
        let zeros = if run[0].is_ascii_digit() { 20_usize.saturating_sub(run.len()) } else { 0 };
        [&b"0".repeat(zeros), run].concat()
    };
    let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    runs.flat_map(pad).collect()
}
