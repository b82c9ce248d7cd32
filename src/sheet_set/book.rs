//! Binding a book: reading the sheets that its chapters name, and numbering their exercises.

use std::collections::{HashMap, HashSet};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use super::open::FoundSheet;
use super::select::slotted;
use super::source::{SheetSource, places_of};
use crate::base::catalog::Lang;
use crate::base::diagnostic::{Diagnostic, Error, Problem};
use crate::base::files::shown;
use crate::base::job::Job;
use crate::base::words::{Choice, join};
use crate::sheet::course_notes::notes_on_weeks;
use crate::sheet::load::{ChapterPlan, Loaded};
use crate::sheet::worksheet::{Chapter, Exercise, Origin, SheetFile, Text, Worksheet};
use crate::sheet_set::SetProblem;

const MOST_EXERCISES: usize = 5_000;
const DEEPEST_BOOK: usize = 8;

pub(super) struct Binder<'a> {
    job: &'a Job,
    /// The books that are being bound, outermost first.
    books: Vec<PathBuf>,
    /// Each source is read once. `None` for one whose faults have been reported.
    sources: HashMap<PathBuf, Option<Arc<SheetFile>>>,
    pub(super) notes: Vec<Diagnostic>,
}

fn real_path(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

/// `sheets/a.yaml` for `books/../sheets/a.yaml`, unless a link makes those two files.
fn plain_path(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components() {
        if part == Component::ParentDir && plain.file_name().is_some() && !plain.is_symlink() {
            plain.pop();
        } else {
            plain.push(part);
        }
    }
    plain
}

impl<'a> Binder<'a> {
    pub(super) fn new(job: &'a Job) -> Self {
        Self { job, books: Vec::new(), sources: HashMap::new(), notes: Vec::new() }
    }

    /// A worksheet or a book, with all of its exercises.
    pub(super) fn read(&mut self, found: &FoundSheet) -> Result<Arc<SheetFile>, Error> {
        let Loaded { sheet, exercises, chapters, notes } = found.load(self.job)?;
        self.notes.extend(notes);
        let sheet = self.bind(&found.path, Worksheet { exercises, ..sheet }, chapters)?;
        Ok(Arc::new(SheetFile {
            path: shown(&found.path),
            stem: found.stem.clone(),
            origin: None,
            is_built_in: found.built_in.is_some(),
            sheet,
        }))
    }

    /// A sheet with no chapters is left as it is.
    pub(super) fn bind(
        &mut self,
        path: &Path,
        mut book: Worksheet,
        plans: Vec<ChapterPlan>,
    ) -> Result<Worksheet, Error> {
        if plans.is_empty() {
            return Ok(book);
        }
        self.books.push(real_path(path));
        let mut problems = Vec::new();
        let mut slots = HashSet::new();
        for ChapterPlan { own, sources, exercises } in plans {
            let first_place = book.exercises.len();
            let mut lent = Vec::new();
            for (text, line) in sources {
                match self.take(path, &text, &mut book, &mut slots) {
                    Ok(source) => lent.push(source),
                    Err(Error(faults)) => problems.extend(faults.into_iter().map(|fault| {
                        if fault.line().is_some() {
                            fault
                        } else {
                            fault.in_file(&shown(path)).on_line(line)
                        }
                    })),
                }
            }
            book.exercises.extend(exercises);
            if problems.is_empty() && book.exercises.len() > MOST_EXERCISES {
                problems.push(SetProblem::BookTooLong.in_file(&shown(path)));
            }
            let places = first_place..book.exercises.len();
            book.chapters.push(Chapter { places, ..with_what_is_lent(own, &lent) });
            if problems.iter().any(|it| it.problem() == Some(&SetProblem::BookTooLong)) {
                break;
            }
        }
        self.books.pop();
        self.notes.extend(notes_on_weeks(&book, &shown(path)));
        Error::unless(problems, book.renumbered())
    }

    /// Adds one source's exercises to the book, and returns what it could lend to their chapter.
    fn take(
        &mut self,
        book_path: &Path,
        text: &str,
        book: &mut Worksheet,
        slots: &mut HashSet<String>,
    ) -> Result<Chapter, Error> {
        let folder = book_path.parent().unwrap_or(Path::new(""));
        let SheetSource { sheet, ids } = SheetSource::within(folder, &text.replace('\\', "/"));
        let file = self.source(folder, &sheet)?;
        let source = &file.sheet;
        let places = places_of(&source.exercises, ids.as_deref())?;
        if book.exercises.len() + places.len() > MOST_EXERCISES {
            return SetProblem::BookTooLong.fail();
        }
        let traced = |exercise: Exercise| {
            let here = || Arc::new(Origin { file: file.path.clone(), id: exercise.id.clone() });
            Exercise { origin: Some(exercise.origin.clone().unwrap_or_else(here)), ..exercise }
        };
        let taken = places.iter().map(|at| slotted(&source.exercises[*at], &file, false, slots));
        book.exercises.extend(taken.map(traced));
        book.lang = book.lang.or(source.lang);
        let uncited = source.sources.iter().filter(|it| !book.sources.contains(it));
        book.sources.extend(Vec::from_iter(uncited.cloned()));
        let is_one_chapter =
            |chapter: &&Chapter| places.iter().all(|at| chapter.places.contains(at));
        Ok(source.chapter_at(places[0]).filter(is_one_chapter).cloned().unwrap_or_else(|| {
            Chapter {
                title: source.title.clone(),
                intro: source.intro.clone(),
                example: source.example.clone().map(traced),
                ..Chapter::default()
            }
        }))
    }

    fn source(&mut self, folder: &Path, name: &Path) -> Result<Arc<SheetFile>, Error> {
        let path = plain_path(&folder.join(name));
        let found = if path.is_file() {
            FoundSheet::file(&path)
        } else {
            let unknown = |fix| SetProblem::NoSuchSource { text: shown(name).into(), fix };
            FoundSheet::built_in(&shown(name)).map_err(unknown)?
        };
        let key = if path.is_file() { real_path(&path) } else { found.stem.clone().into() };
        if self.books.contains(&key) {
            return SetProblem::BookInItself.fail();
        } else if self.books.len() > DEEPEST_BOOK {
            return SetProblem::BookTooLong.fail();
        }
        if let Some(known) = self.sources.get(&key) {
            return known.clone().ok_or(Error(Vec::new()));
        }
        let read = self.read(&found);
        self.sources.insert(key, read.as_ref().ok().cloned());
        read
    }
}

/// A chapter that says nothing for itself has its first source's title and example, and every
/// source's rule.
fn with_what_is_lent(own: Chapter, lent: &[Chapter]) -> Chapter {
    let first_title = || lent.iter().map(|it| &it.title).find(|it| !it.is_empty()).cloned();
    let mut rules: Vec<&Text> = Vec::new();
    for rule in lent.iter().map(|it| &it.intro) {
        if !rule.is_empty() && !rules.contains(&rule) {
            rules.push(rule);
        }
    }
    let all_rules =
        |lang: &Lang| (Some(*lang), join(rules.iter().flat_map(|it| it.get(*lang)), "\n\n"));
    Chapter {
        title: if own.title.is_empty() { first_title().unwrap_or_default() } else { own.title },
        intro: match rules[..] {
            [only] if own.intro.is_empty() => only.clone(),
            [_, _, ..] if own.intro.is_empty() => Text(Lang::ALL.iter().map(all_rules).collect()),
            _ => own.intro,
        },
        example: own.example.or_else(|| lent.first()?.example.clone()),
        week: own.week,
        places: own.places,
    }
}
