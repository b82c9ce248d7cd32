//! Finding and reading the worksheets that a path stands for.

use std::borrow::Cow;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;

use super::ClassSet;
use super::book::Binder;
use super::source::{SheetSource, places_of};
use crate::base::diagnostic::{Diagnostic, Error, Phrase, Problem};
use crate::base::files::{Picture, file_within, files_in, shown};
use crate::base::job::{Job, folder_of};
use crate::base::words::{comparable, join};
use crate::sheet::SheetProblem;
use crate::sheet::load::{ExerciseSink, Loaded, built_in, load_sheet};
use crate::sheet::worksheet::{Logo, SheetFile};
use crate::sheet_set::SetProblem;

/// One worksheet that has been found and not yet read.
pub(super) struct FoundSheet {
    pub(super) path: PathBuf,
    pub(super) stem: String,
    pub(super) built_in: Option<&'static str>,
    /// Whether it was met in a folder, and not named.
    pub(super) is_in_folder: bool,
}

/// Lists a folder's files that have one of some extensions.
type FileLister = fn(&Path, &[&str]) -> Result<Vec<PathBuf>, Diagnostic>;

pub(super) fn find(path: &Path, search: FileLister) -> Result<Vec<FoundSheet>, Diagnostic> {
    if path == Path::new("-") {
        Ok(vec![FoundSheet { stem: "worksheet".to_owned(), ..FoundSheet::file(path) }])
    } else if path.is_dir() {
        let found = |file: PathBuf| {
            let inner = file.strip_prefix(path).unwrap_or(&file).with_extension("");
            let stem = join(inner.iter().map(|part| part.display()), "-");
            FoundSheet { stem, path: file, built_in: None, is_in_folder: true }
        };
        let files: Vec<FoundSheet> =
            search(path, &["yaml", "yml"])?.into_iter().map(found).collect();
        if files.is_empty() {
            Err(SetProblem::NoWorksheets.in_file(&shown(path)))
        } else {
            Ok(files)
        }
    } else if path.exists() {
        Ok(vec![FoundSheet::file(path)])
    } else {
        let unknown = |fix| SetProblem::NoSuchSheet { fix }.in_file(&shown(path));
        Ok(vec![FoundSheet::built_in(&shown(path)).map_err(unknown)?])
    }
}

impl FoundSheet {
    pub(super) fn file(path: &Path) -> Self {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Self { path: path.into(), stem, built_in: None, is_in_folder: false }
    }

    pub(super) fn built_in(typed: &str) -> Result<Self, Phrase> {
        let (name, text) = built_in(typed)?;
        Ok(Self { stem: name.to_owned(), built_in: Some(text), ..Self::file(Path::new(typed)) })
    }

    pub(super) fn bytes(&self, job: &Job) -> Result<Cow<'static, [u8]>, Diagnostic> {
        self.built_in
            .map_or_else(|| job.read(&self.path).map(Cow::from), |it| Ok(it.as_bytes().into()))
    }

    /// Reads the file and its logo. A book's chapters are still to be bound.
    pub(super) fn load<E: ExerciseSink>(&self, job: &Job) -> Result<Loaded<E>, Error> {
        let mut loaded = load_sheet(&shown(&self.path), &self.bytes(job)?, job.decoding)?;
        if let Some(logo) = &mut loaded.sheet.logo {
            logo.picture = Some(Arc::new(self.picture_of(logo, job)?));
        }
        Ok(loaded)
    }

    /// A shared worksheet must not be able to pull one of the teacher's other files into a page.
    fn picture_of(&self, logo: &Logo, job: &Job) -> Result<Picture, Diagnostic> {
        let picture = match file_within(folder_of(&self.path), &logo.path) {
            Some(path) => Picture::read(&path, job),
            None => SetProblem::LogoNotBeside { text: (&logo.path).into() }.fail(),
        };
        picture.map_err(|error| error.in_file(&shown(&self.path)).on_line(logo.line))
    }
}

/// Does some work on each file, on all cores.
pub(super) fn on_each<T: Send>(
    found: &[FoundSheet],
    work: impl Fn(&FoundSheet) -> T + Sync + Send,
) -> Vec<T> {
    if let [only] = found { vec![work(only)] } else { found.par_iter().map(work).collect() }
}

fn folder_name(path: &Path) -> String {
    let real = path.canonicalize().unwrap_or_default();
    path.file_name().or(real.file_name()).map_or("class".into(), |name| name.display().to_string())
}

impl ClassSet {
    /// Reads a worksheet or book file, a folder of worksheets, `-` for standard input or, where no
    /// such path exists, a built-in worksheet.
    pub fn open(path: impl AsRef<Path>, job: &Job) -> Result<Self, Error> {
        let path = path.as_ref();
        let found = find(path, files_in)?;
        let mut stems = HashSet::new();
        if let Some(twin) = found.iter().find(|it| !stems.insert(it.stem.to_lowercase())) {
            let problem = SetProblem::SameSheetName { name: (&twin.stem).into() };
            return Err(problem.in_file(&shown(&twin.path)).into());
        }
        let read = on_each(&found, |found| {
            let mut binder = Binder::new(job);
            (binder.read(found), binder.notes)
        });
        let mut files = Vec::new();
        let mut problems = Vec::new();
        for (file, notes) in read {
            notes.into_iter().for_each(|note| job.note(note));
            match file {
                Ok(file) if file.sheet.is_book() && path.is_dir() => {
                    problems.push(SheetProblem::BookNeedsFile.in_file(&file.path));
                }
                Ok(file) => files.push(file),
                Err(error) => problems.extend(error.0),
            }
        }
        let name = if path.is_dir() { folder_name(path) } else { found[0].stem.clone() };
        Error::unless(problems, Self { name, is_folder: path.is_dir(), files })
    }

    /// A built-in worksheet or book, whatever files there are of that name.
    pub(crate) fn built_in(name: &str) -> Result<Self, Error> {
        let unknown = |fix| SetProblem::NoSuchSheet { fix }.in_file(name);
        let found = FoundSheet::built_in(name).map_err(unknown)?;
        Ok(Binder::new(&Job::default()).read(&found)?.into())
    }

    /// A worksheet that is in no file. If it is a book, its chapters can name only built-in sheets.
    #[cfg(feature = "site")]
    pub(crate) fn of_text(path: &Path, text: &str, job: &Job) -> Result<Self, Error> {
        let Loaded { sheet, exercises, chapters, notes } =
            load_sheet(&shown(path), text.as_bytes(), job.decoding)?;
        notes.into_iter().for_each(|note| job.note(note));
        let sheet = crate::sheet::worksheet::Worksheet { exercises, ..sheet };
        let sheet = Binder::new(job).bind(path, sheet, chapters)?;
        Ok(Arc::new(SheetFile::of(&FoundSheet::file(path).stem, sheet)).into())
    }

    /// Reads a sheet, or some of its exercises under their own ids. `code` picks a folder's copy.
    pub(crate) fn open_part(
        source: &SheetSource,
        code: Option<&str>,
        job: &Job,
    ) -> Result<Self, Error> {
        let mut set = Self::open(&source.sheet, job)?;
        if let Some(code) = code {
            set.files =
                vec![set.copy_with_code(code).map_err(|it| it.in_file(&shown(&source.sheet)))?];
        }
        for file in set.files.iter_mut().filter(|_| source.ids.is_some()) {
            let places = places_of(&file.sheet.exercises, source.ids.as_deref());
            let mut places = places.map_err(|it| it.in_file(&file.path))?;
            let mut seen = HashSet::new();
            places.retain(|place| seen.insert(*place));
            *file = Arc::new(file.with(file.sheet.only(&places)));
        }
        Ok(set)
    }

    fn copy_with_code(&self, typed: &str) -> Result<Arc<SheetFile>, Diagnostic> {
        let codes = Vec::from_iter(self.sheets().map(|sheet| sheet.code()));
        let place = codes.iter().position(|code| code.eq_ignore_ascii_case(&comparable(typed)));
        place.map(|place| Arc::clone(&self.files[place])).ok_or_else(|| {
            let fix = Phrase::suggest(typed, codes.iter().map(String::as_str));
            SetProblem::NoSuchCode { text: typed.into(), fix }.into()
        })
    }
}
