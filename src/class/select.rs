//! A class set made of exercises chosen from other sheets.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::ClassSet;
use super::make::variants_needed;
use crate::catalog::Lang;
use crate::diagnostic::{Diagnostic, Error, Problem};
use crate::files::shown;
use crate::generate::{Remixer, shell_word, title_flag, untitled};
use crate::job::{Job, Stage};
use crate::words::{Choice, comparable, items, join};
use crate::worksheet::{Exercise, SheetFile, Student, Text, Worksheet};

/// Which exercises to take, and how to hand them out.
#[derive(Clone, Debug, Default)]
pub(crate) struct Selection {
    pub(crate) sources: Vec<Source>,
    pub(crate) title: Option<String>,
    /// By default, that of the first source that has one.
    pub(crate) lang: Option<Lang>,
    pub(crate) seed: u64,
    /// How many different copies there are; by default, one for each student.
    pub(crate) variants: Option<usize>,
}

/// A file or a built-in sheet, and ids or ranges such as `2,4-6`. With none, the whole sheet.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Source {
    pub(crate) sheet: PathBuf,
    pub(crate) ids: Option<String>,
}

/// Reads `SHEET[:IDS]`. A colon in a drive or in the name of a file that exists starts no ids.
impl From<&str> for Source {
    fn from(text: &str) -> Self {
        let is_drive = |sheet: &str| cfg!(windows) && sheet.len() == 1;
        let split = text.rsplit_once([':', '：']).filter(|(sheet, ids)| {
            !(sheet.is_empty()
                || is_drive(sheet)
                || ids.contains(['/', '\\'])
                || Path::new(text).exists())
        });
        let (sheet, ids) = split.unzip();
        Self { sheet: sheet.unwrap_or(text).into(), ids: ids.map(str::to_owned) }
    }
}

impl Selection {
    fn command_line(&self, is_class: bool) -> String {
        let source = |Source { sheet, ids }: &Source| {
            shell_word(&join([shown(sheet)].into_iter().chain(ids.clone()), ":"))
        };
        let sources = join(self.sources.iter().map(source), " ");
        let seed = if is_class { format!(" --seed {}", self.seed) } else { String::new() };
        let lang = self.lang.map(|lang| format!(" --lang {}", lang.name())).unwrap_or_default();
        format!(
            "xqsheet generate --from {sources}{seed}{lang}{}",
            title_flag(self.title.as_deref())
        )
    }

    /// What the sheet has beside its exercises.
    fn frame(&self, sheets: &[&Worksheet]) -> Worksheet {
        let lang = self.lang.or(sheets.iter().find_map(|sheet| sheet.lang));
        let mut cited = HashSet::new();
        let sources = sheets.iter().flat_map(|it| &it.sources).filter(|it| cited.insert(*it));
        let style = sheets.first().map(|sheet| sheet.style);
        let mut frame = Worksheet {
            title: untitled(lang.unwrap_or_default()),
            lang,
            sources: sources.cloned().collect(),
            style: style
                .filter(|style| sheets.iter().all(|it| it.style == *style))
                .unwrap_or_default(),
            ..Worksheet::default()
        };
        if let ([Source { ids: None, .. }], [whole]) = (&self.sources[..], sheets) {
            let Worksheet { title, intro, example, .. } = (*whole).clone();
            frame = Worksheet { title, intro, example, ..frame };
        }
        Worksheet { title: self.title.as_deref().map_or(frame.title, Text::from), ..frame }
    }
}

impl ClassSet {
    /// One renumbered sheet of the chosen exercises or, for a class, a different copy of it for
    /// each student. A source with a wrong claim is refused.
    pub(crate) fn select(
        name: &str,
        selection: &Selection,
        students: &[impl Clone + Into<Student>],
        job: &Job,
    ) -> Result<Self, Error> {
        let open = |source: &Source| {
            let set = Self::open(&source.sheet, job)?;
            set.verify()?;
            match &set.files[..] {
                [only] => Ok(only.clone()),
                all => Err(Problem::SeveralSheets { count: all.len() }
                    .in_file(&shown(&source.sheet))
                    .into()),
            }
        };
        let files = selection.sources.iter().map(open).collect::<Result<Vec<_>, Error>>()?;
        Self::select_from(name, selection, &files, students, job)
    }

    /// The same, where `files` are the selection's sources, read and verified.
    pub(crate) fn select_from(
        name: &str,
        selection: &Selection,
        files: &[Arc<SheetFile>],
        students: &[impl Clone + Into<Student>],
        job: &Job,
    ) -> Result<Self, Error> {
        let mut sheet = selection.frame(&Vec::from_iter(files.iter().map(|file| &file.sheet)));
        let (is_class, mut slots) =
            (!students.is_empty() || selection.variants.is_some(), HashSet::new());
        for (Source { ids, .. }, file) in selection.sources.iter().zip(files) {
            let all = &file.sheet.exercises;
            for exercise in chosen(all, ids.as_deref()).map_err(|it| it.in_file(&file.path))? {
                sheet.exercises.push(slotted(exercise, file, is_class, &mut slots));
            }
            variants_needed(students.len(), selection.variants, sheet.exercises.len())?;
        }
        if sheet.exercises.is_empty() {
            return Problem::NoWorksheets.fail();
        }
        let command = selection.command_line(is_class);
        let Some(wanted) =
            variants_needed(students.len(), selection.variants, sheet.exercises.len())?
        else {
            return Ok(Self::handed_out(name, &command, &[sheet.renumbered()], false, students));
        };
        job.start(Stage::Generating, wanted * sheet.exercises.len());
        let mut remixer = Remixer::new(sheet, selection.seed);
        let variant = |_| {
            let copy = remixer.variant();
            copy.exercises.iter().for_each(|_| job.step());
            copy
        };
        let variants = Vec::from_iter((0..wanted).map(variant));
        if remixer.codes.len() < wanted {
            job.note(Problem::FewCopies { different: remixer.codes.len(), wanted });
        }
        Ok(Self::handed_out(name, &command, &variants, true, students))
    }
}

/// In the order asked for. A range runs in the order of the sheet, and an id may itself hold a dash.
fn chosen<'a>(all: &'a [Exercise], ids: Option<&str>) -> Result<Vec<&'a Exercise>, Diagnostic> {
    let Some(ids) = ids else { return Ok(all.iter().collect()) };
    let known = Vec::from_iter(all.iter().map(|it| comparable(&it.id)));
    let place = |id: &str| known.iter().position(|it| it == id.trim());
    let unknown = |text: &str| {
        let ids = all.iter().take(30).map(|it| it.id.clone());
        let ids = ids.chain((all.len() > 30).then(|| "…".to_owned())).collect();
        Problem::NoSuchExercise { text: text.into(), ids }
    };
    let mut exercises = Vec::new();
    for item in items(ids) {
        let text = comparable(item);
        let range = |(at, _)| place(&text[..at]).zip(place(&text[at + 1..]));
        let ends =
            place(&text).map(|at| (at, at)).or_else(|| text.match_indices('-').find_map(range));
        let (from, to) = ends.ok_or_else(|| unknown(item))?;
        if from > to {
            let (first, last) = ((&all[to].id).into(), (&all[from].id).into());
            return Problem::BackwardRange { text: item.into(), first, last }.fail();
        }
        exercises.extend(&all[from..=to]);
    }
    if exercises.is_empty() { unknown(ids).fail() } else { Ok(exercises) }
}

/// The exercise with no slot that is already `taken`. Shuffled copies need a slot on every question,
/// so that the class report can line them up.
fn slotted(
    exercise: &Exercise,
    file: &SheetFile,
    is_class: bool,
    taken: &mut HashSet<String>,
) -> Exercise {
    let mut exercise = exercise.clone();
    let mut last = None;
    for question in exercise.questions.iter_mut().rev() {
        // A file has one slot for two questions in one mapping, and names the first after it.
        let shared = last.as_ref().filter(|_| !question.task.kind().form().is_list);
        let shared = shared.map(|slot| format!("{slot}-{}", question.task.code()));
        let own = || is_class.then(|| format!("{}-{}", file.stem, question.label));
        question.slot = shared.or(question.slot.take()).or_else(own).and_then(|name| {
            let numbered = (2..).map(|number| format!("{name}-{number}"));
            [name.clone()].into_iter().chain(numbered).find(|slot| taken.insert(slot.clone()))
        });
        last = question.slot.clone();
    }
    exercise
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_drives_colon_starts_no_ids() {
        let source = |sheet: &str, ids: Option<&str>| Source {
            sheet: sheet.into(),
            ids: ids.map(Into::into),
        };
        assert_eq!(Source::from(r"C:\x\mine.yaml:3"), source(r"C:\x\mine.yaml", Some("3")));
        assert_eq!(Source::from(r"C:\x\mine.yaml"), source(r"C:\x\mine.yaml", None));
        assert_eq!(Source::from("C:/mine.yaml"), source("C:/mine.yaml", None));
        assert_eq!(Source::from("cannon：2，4-6"), source("cannon", Some("2，4-6")));
    }
}
