//! Finding and reading the worksheets that a path stands for.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;

use super::ClassSet;
use crate::diagnostic::{Diagnostic, Error, Problem};
use crate::files::{files_in, shown};
use crate::job::Job;
use crate::load::{Loaded, built_in, load_sheet};
use crate::words::join;
use crate::worksheet::{Exercise, SheetFile};

/// One worksheet that has been found and not yet read.
pub(super) struct Found {
    pub(super) path: PathBuf,
    stem: String,
    built_in: Option<&'static str>,
}

pub(super) fn find(path: &Path) -> Result<Vec<Found>, Diagnostic> {
    let one =
        |stem: &str, built_in| Ok(vec![Found { path: path.into(), stem: stem.into(), built_in }]);
    if path == Path::new("-") {
        one("worksheet", None)
    } else if path.is_dir() {
        let found = |file: PathBuf| {
            let inner = file.strip_prefix(path).unwrap_or(&file).with_extension("");
            let stem = join(inner.iter().map(|part| part.display()), "-");
            Found { stem, path: file, built_in: None }
        };
        let files: Vec<Found> = files_in(path, &["yaml", "yml"])?.into_iter().map(found).collect();
        if files.is_empty() { Err(Problem::NoWorksheets.in_file(&shown(path))) } else { Ok(files) }
    } else if path.exists() {
        one(&path.file_stem().unwrap_or_default().to_string_lossy(), None)
    } else {
        let (name, text) = built_in(&shown(path))
            .map_err(|fix| Problem::NoSuchSheet { fix }.in_file(&shown(path)))?;
        one(name, Some(text))
    }
}

/// Reads every sheet, on all cores. Returns the good ones, and adds the others' problems to `problems`.
pub(super) fn load_each<'f, E: Default + Extend<Exercise> + Send>(
    found: &'f [Found],
    job: &Job,
    problems: &mut Vec<Diagnostic>,
) -> Vec<(&'f Found, Loaded<E>)> {
    let load = |found: &Found| match found.built_in {
        Some(text) => load_sheet(&shown(&found.path), text.as_bytes(), job.decoding),
        None => load_sheet(&shown(&found.path), &job.read(&found.path)?, job.decoding),
    };
    let results: Vec<_> =
        if let [only] = found { vec![load(only)] } else { found.par_iter().map(load).collect() };
    let mut good = Vec::new();
    for (found, result) in found.iter().zip(results) {
        match result {
            Ok(mut loaded) => {
                loaded.notes.drain(..).for_each(|note| job.note(note));
                good.push((found, loaded));
            }
            Err(error) => problems.extend(error.0),
        }
    }
    good
}

fn folder_name(path: &Path) -> String {
    let real = path.canonicalize().unwrap_or_default();
    path.file_name().or(real.file_name()).map_or("class".into(), |name| name.display().to_string())
}

impl ClassSet {
    /// Reads a worksheet file, a folder of them, `-` for standard input or, where no such path
    /// exists, a built-in worksheet.
    pub fn open(path: impl AsRef<Path>, job: &Job) -> Result<Self, Error> {
        let (path, mut stems, mut problems) = (path.as_ref(), HashSet::new(), Vec::new());
        let found = find(path)?;
        if let Some(twin) = found.iter().find(|it| !stems.insert(it.stem.to_lowercase())) {
            let problem = Problem::SameSheetName { name: (&twin.stem).into() };
            return Err(problem.in_file(&shown(&twin.path)).into());
        }
        let name = if path.is_dir() { folder_name(path) } else { found[0].stem.clone() };
        let file = |(found, loaded): (&Found, Loaded<Vec<Exercise>>)| {
            let (path, stem) = (shown(&found.path), found.stem.clone());
            Arc::new(SheetFile { path, stem, origin: None, sheet: loaded.whole() })
        };
        let files = load_each(&found, job, &mut problems).into_iter().map(file).collect();
        Error::unless(problems, Self { name, is_folder: path.is_dir(), files })
    }
}
