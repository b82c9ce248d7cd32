//! Finding and reading the files that a job is given.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::{MAX_FILE_BYTES, decode};
use crate::diagnostic::{Diagnostic, Problem};
use crate::job::{Decoding, Job};

/// A path as messages show it.
pub(crate) fn shown(path: &Path) -> String {
    let name = path.display().to_string().replace(char::is_control, "?");
    if path == Path::new("-") { "<stdin>".to_owned() } else { name }
}

fn unreadable(path: &Path, error: &dyn std::error::Error) -> Diagnostic {
    Problem::CannotRead { cause: error.to_string() }.in_file(&shown(path))
}

impl Job {
    /// Reads a file, or standard input for `-`, up to the size limit.
    pub(crate) fn read(&self, path: &Path) -> Result<Vec<u8>, Diagnostic> {
        let (mut bytes, most) = (Vec::new(), MAX_FILE_BYTES as u64);
        let size = fs::metadata(path).map_or(0, |metadata| metadata.len());
        let read = if path == Path::new("-") {
            io::stdin().take(most + 1).read_to_end(&mut bytes)
        } else if size > most {
            Ok(usize::MAX)
        } else {
            self.protect(path);
            bytes.reserve(size as usize);
            File::open(path).and_then(|file| file.take(most + 1).read_to_end(&mut bytes))
        };
        match read.map_err(|error| unreadable(path, &error))? {
            ..=MAX_FILE_BYTES => Ok(bytes),
            _ => Err(Problem::TooLarge.in_file(&shown(path))),
        }
    }

    pub(crate) fn text_of(
        &self,
        name: &str,
        bytes: &[u8],
        decoding: Decoding,
    ) -> Result<String, Diagnostic> {
        let (text, note) = decode(name, bytes, decoding)?;
        note.into_iter().for_each(|note| self.note(note));
        Ok(text.into_owned())
    }
}

impl Decoding {
    /// For a worksheet or template: an encoding named for a table must not spoil one in UTF-8.
    pub(crate) fn unless_utf8(self, bytes: &[u8]) -> Self {
        let is_utf8 = || str::from_utf8(bytes).is_ok_and(|text| !text.contains('\0'));
        Self { encoding: self.encoding.filter(|_| !is_utf8()), ..self }
    }
}

pub(crate) fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|it| own.eq_ignore_ascii_case(it)))
}

/// The file that a shared worksheet or template names, if it really lies in the folder or below.
pub(crate) fn file_within(folder: &Path, name: &str) -> Option<PathBuf> {
    let path = folder.join(name.replace('\\', "/"));
    let is_within = path.canonicalize().ok()?.starts_with(folder.canonicalize().ok()?);
    (is_within && path.is_file()).then_some(path)
}

pub(crate) fn files_in(folder: &Path, extensions: &[&str]) -> Result<Vec<PathBuf>, Diagnostic> {
    Ok(all_files_in(folder)?.into_iter().filter(|path| has_extension(path, extensions)).collect())
}

/// The files in a folder and below it, in natural order. Hidden files, an office program's lock
/// files and a second way into one folder are passed over.
pub(crate) fn all_files_in(folder: &Path) -> Result<Vec<PathBuf>, Diagnostic> {
    let (mut found, mut seen) = (Vec::new(), std::collections::HashSet::new());
    let is_wanted = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        (entry.depth() == 0 || !(name.starts_with('.') || name.starts_with("~$")))
            && (!entry.file_type().is_dir() || seen.insert(entry.path().canonicalize().ok()))
    };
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
    found.sort_by_cached_key(|path| (natural_order(&path.to_string_lossy()), path.clone()));
    Ok(found)
}

/// Pads each number, so that `2.yaml` sorts before `10.yaml`.
fn natural_order(name: &str) -> Vec<u8> {
    let pad = |run: &[u8]| {
        let zeros = if run[0].is_ascii_digit() { 20_usize.saturating_sub(run.len()) } else { 0 };
        [&b"0".repeat(zeros), run].concat()
    };
    let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    runs.flat_map(pad).collect()
}
