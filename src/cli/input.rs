//! Finding and reading the files that a command is given.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::console::tell_notes;
use crate::load::{BUILT_IN, MAX_FILE_BYTES, decode, load_sheet, too_large};
use crate::problem::{Error, Problem};
use crate::words::suggest;
use crate::worksheet::SheetFile;

/// A path as messages show it.
pub(super) fn shown(path: &Path) -> String {
    if path == Path::new("-") {
        "<stdin>".to_owned()
    } else {
        path.display().to_string().replace(char::is_control, "?")
    }
}

fn unreadable(path: &Path, error: &io::Error) -> Error {
    Error::new(&shown(path), format!("cannot read it: {error}"), "check the path and its permissions")
}

/// Reads a file, or standard input for `-`, up to the size limit.
pub(super) fn read_bytes(path: &Path) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    let most = MAX_FILE_BYTES as u64;
    let read = if path == Path::new("-") {
        io::stdin().take(most + 1).read_to_end(&mut bytes)
    } else {
        let size = fs::metadata(path).map_or(0, |metadata| metadata.len());
        if size > most {
            return Err(too_large(&shown(path)));
        }
        bytes.reserve(size as usize);
        File::open(path).and_then(|file| file.take(most + 1).read_to_end(&mut bytes))
    };
    read.map_err(|error| unreadable(path, &error))?;
    if bytes.len() > MAX_FILE_BYTES { Err(too_large(&shown(path))) } else { Ok(bytes) }
}

pub(super) fn read_text(path: &Path) -> Result<String, Error> {
    let mut notes = Vec::new();
    let text = decode(&shown(path), &read_bytes(path)?, &mut notes)?;
    tell_notes(&notes);
    Ok(text)
}

pub(super) fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|extension| own.eq_ignore_ascii_case(extension)))
}

pub(super) fn files_in(folder: &Path, extensions: &[&str]) -> Result<Vec<PathBuf>, Error> {
    Ok(all_files_in(folder)?.into_iter().filter(|path| has_extension(path, extensions)).collect())
}

/// The files in a folder and below it, in natural order. Hidden files and an office program's
/// lock files are passed over, and each folder is visited once.
pub(super) fn all_files_in(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let (mut found, mut pending, mut seen) = (Vec::new(), vec![folder.to_owned()], HashSet::new());
    while let Some(folder) = pending.pop() {
        if !seen.insert(fs::canonicalize(&folder).map_err(|error| unreadable(&folder, &error))?) {
            continue;
        }
        for entry in fs::read_dir(&folder).map_err(|error| unreadable(&folder, &error))? {
            let entry = entry.map_err(|error| unreadable(&folder, &error))?;
            let (path, name) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
            if name.starts_with('.') || name.starts_with("~$") {
                continue;
            } else if path.is_dir() {
                pending.push(path);
            } else {
                found.push(path);
            }
        }
    }
    found.sort_by_cached_key(|path| (natural_order(&path.to_string_lossy()), path.clone()));
    Ok(found)
}

/// Pads each number, so that `2.yaml` sorts before `10.yaml`.
fn natural_order(name: &str) -> Vec<u8> {
    let pad = |run: &[u8]| {
        [&b"0".repeat(if run[0].is_ascii_digit() { 20_usize.saturating_sub(run.len()) } else { 0 }), run]
            .concat()
    };
    name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).flat_map(pad).collect()
}

/// One worksheet that has been found and not yet read.
pub(super) struct Found {
    path: PathBuf,
    stem: String,
    built_in: Option<&'static str>,
}

/// What a SHEET argument stands for.
pub(super) struct Sheets {
    /// What output files are named after.
    pub(super) name: String,
    pub(super) is_folder: bool,
    pub(super) files: Vec<SheetFile>,
}

fn stem_of(path: &Path) -> String {
    let parts: Vec<_> =
        path.with_extension("").iter().map(|part| part.to_string_lossy().into_owned()).collect();
    parts.join("-")
}

pub(super) fn find_sheets(path: &Path) -> Result<Vec<Found>, Error> {
    let one =
        |stem: &str, built_in| Ok(vec![Found { path: path.to_owned(), stem: stem.to_owned(), built_in }]);
    if path == Path::new("-") {
        return one("worksheet", None);
    }
    if path.is_dir() {
        let found = |file: PathBuf| Found {
            stem: stem_of(file.strip_prefix(path).unwrap_or(&file)),
            path: file,
            built_in: None,
        };
        let files: Vec<Found> = files_in(path, &["yaml", "yml"])?.into_iter().map(found).collect();
        if files.is_empty() {
            return Err(Error::new(
                &shown(path),
                "the folder has no worksheet",
                "worksheets end in .yaml or .yml",
            ));
        }
        return Ok(files);
    }
    if path.exists() {
        return one(&path.file_stem().unwrap_or_default().to_string_lossy(), None);
    }
    match BUILT_IN.iter().find(|(name, _)| path.as_os_str().eq_ignore_ascii_case(name)) {
        Some((name, text)) => one(name, Some(text)),
        None => {
            let names: Vec<&str> = BUILT_IN.iter().map(|(name, _)| *name).collect();
            let help = format!("check the path; for a built-in worksheet, {}", suggest(&shown(path), &names));
            Err(Error::new(&shown(path), "there is no such file, folder or built-in worksheet", help))
        }
    }
}

impl Found {
    fn load(&self) -> Result<(SheetFile, Vec<Problem>), Error> {
        let path = shown(&self.path);
        let loaded = match self.built_in {
            Some(text) => load_sheet(&path, text.as_bytes())?,
            None => load_sheet(&path, &read_bytes(&self.path)?)?,
        };
        Ok((SheetFile { path, stem: self.stem.clone(), sheet: loaded.sheet }, loaded.notes))
    }
}

/// Reads every sheet, on all cores, and passes each to `digest`. Returns what came of the good
/// ones, and every problem in the others.
pub(super) fn load_each<T: Send>(
    found: &[Found],
    digest: impl Fn(SheetFile) -> T + Sync,
) -> (Vec<T>, Vec<Problem>) {
    let load = |found: &Found| found.load().map(|(file, notes)| (digest(file), notes));
    let results: Vec<_> =
        if let [only] = found { vec![load(only)] } else { found.par_iter().map(load).collect() };
    let (mut good, mut problems) = (Vec::new(), Vec::new());
    for result in results {
        match result {
            Ok((digested, notes)) => {
                tell_notes(&notes);
                good.push(digested);
            }
            Err(error) => problems.extend(error.0),
        }
    }
    (good, problems)
}

pub(super) fn load_sheets(path: &Path) -> Result<Sheets, Error> {
    let found = find_sheets(path)?;
    let is_folder = path.is_dir();
    let folder_name = || {
        let named = if path.file_name().is_some() { path.to_owned() } else { fs::canonicalize(path).ok()? };
        Some(named.file_name()?.to_string_lossy().into_owned())
    };
    let name =
        if is_folder { folder_name().unwrap_or_else(|| "class".to_owned()) } else { found[0].stem.clone() };
    let mut stems = HashSet::new();
    if let Some(twin) = found.iter().find(|it| !stems.insert(it.stem.to_lowercase())) {
        let message = format!("two worksheets in the folder are called `{}`", twin.stem);
        return Err(Error::new(&shown(&twin.path), message, "rename one of them"));
    }
    let (files, problems) = load_each(&found, |file| file);
    Error::unless(problems, Sheets { name, is_folder, files })
}
