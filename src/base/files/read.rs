//! Reading the files that a job is given.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::{MAX_FILE_BYTES, decode};
use crate::base::diagnostic::{Diagnostic, FileProblem, Problem};
use crate::base::job::{Decoding, Job};

/// A path as messages show it.
pub(crate) fn shown(path: &Path) -> String {
    let name = path.display().to_string().replace(char::is_control, "?");
    if path == Path::new("-") { "<stdin>".to_owned() } else { name }
}

pub(super) fn unreadable(path: &Path, error: &dyn std::error::Error) -> Diagnostic {
    FileProblem::CannotRead { cause: error.to_string() }.in_file(&shown(path))
}

impl Job {
    /// Reads a file, or standard input for `-`, up to the size limit.
    pub(crate) fn read(&self, path: &Path) -> Result<Vec<u8>, Diagnostic> {
        let mut bytes = Vec::new();
        let most = MAX_FILE_BYTES as u64;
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
            _ => Err(FileProblem::TooLarge.in_file(&shown(path))),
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
