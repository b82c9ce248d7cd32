//! A class set made of exercises chosen from other sheets.

use std::collections::HashSet;
use std::sync::Arc;

use super::ClassSet;
use super::make::variants_needed;
use super::source::{SheetSource, places_of};
use crate::base::catalog::Lang;
use crate::base::diagnostic::{Error, Problem};
use crate::base::files::shown;
use crate::base::job::{Job, Stage};
use crate::base::words::{Choice, join};
use crate::generate::{Remixer, is_generated_rule, most_telling, shell_word, title_flag, untitled};
use crate::sheet::grid::cells_for;
use crate::sheet::worksheet::{Exercise, SheetFile, Student, Text, Worksheet};
use crate::sheet_set::SetProblem;

/// Which exercises to take, and how to hand them out.
#[derive(Clone, Debug, Default)]
pub(crate) struct Selection {
    pub(crate) sources: Vec<SheetSource>,
    pub(crate) title: Option<String>,
    /// By default, that of the first source that has one.
    pub(crate) lang: Option<Lang>,
    pub(crate) seed: u64,
    /// How many different copies there are; by default, one for each student.
    pub(crate) variants: Option<usize>,
    /// The most boards to take, shared among the sources.
    pub(crate) boards: Option<usize>,
    /// Lets the copies of an author's own words differ too.
    pub(crate) shuffles_own_words: bool,
}

impl Selection {
    fn command_line(&self, is_class: bool) -> String {
        let source = |SheetSource { sheet, ids }: &SheetSource| {
            shell_word(&join([shown(sheet)].into_iter().chain(ids.clone()), ":"))
        };
        let sources = join(self.sources.iter().map(source), " ");
        let seed = if is_class { format!(" --seed {}", self.seed) } else { String::new() };
        let lang = self.lang.map(|lang| format!(" --lang {}", lang.name())).unwrap_or_default();
        let count = self.boards.map(|count| format!(" --count {count}")).unwrap_or_default();
        let shuffle = if self.shuffles_own_words { " --shuffle" } else { "" };
        format!(
            "xqsheet generate --from {sources}{count}{seed}{shuffle}{lang}{}",
            title_flag(self.title.as_deref())
        )
    }

    /// The one sheet that is taken whole, if that is what is asked for.
    fn whole<'a>(&self, sheets: &[&'a Worksheet]) -> Option<&'a Worksheet> {
        matches!(self.sources[..], [SheetSource { ids: None, .. }]).then(|| sheets[0])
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
        if let Some(whole) = self.whole(sheets) {
            let Worksheet { title, subtitle, author, intro, example, .. } = whole.clone();
            frame = Worksheet { title, subtitle, author, intro, example, ..frame };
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
        let open = |source: &SheetSource| {
            let set = Self::open(&source.sheet, job)?;
            set.verify()?;
            match &set.files[..] {
                [only] => Ok(only.clone()),
                all => Err(SetProblem::SeveralSheets { count: all.len() }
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
        let sheets = Vec::from_iter(files.iter().map(|file| &file.sheet));
        let is_whole = selection.whole(&sheets).is_some();
        let is_class = !students.is_empty() || selection.variants.is_some();
        let mut sheet = selection.frame(&sheets);
        let mut slots = HashSet::new();
        let mut has_own_words = false;
        for (turn, (SheetSource { ids, .. }, file)) in
            selection.sources.iter().zip(files).enumerate()
        {
            let all = &file.sheet.exercises;
            let mut places = places_of(all, ids.as_deref()).map_err(|it| it.in_file(&file.path))?;
            if let Some(boards) = selection.boards {
                let room = boards - cells_for(&sheet.exercises);
                places = most_telling(all, &places, room.div_ceil(files.len() - turn));
            }
            let first_place = sheet.exercises.len();
            sheet
                .exercises
                .extend(places.iter().map(|at| slotted(&all[*at], file, is_class, &mut slots)));
            variants_needed(students.len(), selection.variants, sheet.exercises.len())?;
            let taken = &sheet.exercises[first_place..];
            has_own_words |= file.has_own_words(taken, is_whole);
            file.note_losses(taken, first_place, is_whole, job);
        }
        if sheet.exercises.is_empty() {
            return SetProblem::NoWorksheets.fail();
        }
        let command = selection.command_line(is_class);
        let Some(wanted) =
            variants_needed(students.len(), selection.variants, sheet.exercises.len())?
        else {
            return Ok(Self::handed_out(name, &command, &[sheet.renumbered()], false, students));
        };
        if (has_own_words || selection.variants == Some(1)) && !selection.shuffles_own_words {
            if wanted > 1 {
                job.note(SetProblem::CopiesAlike);
            }
            let alike = vec![sheet.renumbered(); wanted];
            return Ok(Self::handed_out(name, &command, &alike, true, students));
        }
        job.start(Stage::Generating, wanted * sheet.exercises.len());
        let mut remixer = Remixer::new(sheet, selection.seed);
        let variant = |_| {
            let copy = remixer.variant();
            copy.exercises.iter().for_each(|_| job.step());
            copy
        };
        let variants = Vec::from_iter((0..wanted).map(variant));
        if remixer.codes.len() < wanted {
            job.note(SetProblem::FewCopies { different: remixer.codes.len(), wanted });
        }
        Ok(Self::handed_out(name, &command, &variants, true, students))
    }
}

impl SheetFile {
    /// Whether an author wrote something that a turned or shuffled copy could make untrue.
    fn has_own_words(&self, taken: &[Exercise], is_whole: bool) -> bool {
        let sheet = &self.sheet;
        let has_own_heading = match sheet.generator {
            Some(_) => !is_generated_rule(&sheet.intro),
            None => !sheet.title.is_empty() || !sheet.intro.is_empty() || sheet.example.is_some(),
        };
        !self.is_built_in
            && ((is_whole && has_own_heading) || taken.iter().any(Exercise::has_prose))
    }

    /// Says what does not come through when these exercises go onto another sheet.
    fn note_losses(&self, taken: &[Exercise], first_place: usize, is_whole: bool, job: &Job) {
        let sheet = &self.sheet;
        let has_rule = !sheet.intro.is_empty() || sheet.example.is_some();
        let mut numbered = taken.iter().zip(first_place + 1..);
        let is_renumbered = numbered.any(|(it, number)| it.id != number.to_string());
        let notes = [
            (sheet.is_book() || (has_rule && !is_whole)).then_some(SetProblem::RuleLeftOut),
            (is_whole && sheet.logo.is_some()).then_some(SetProblem::LogoLeftOut),
            (is_renumbered && self.has_own_words(taken, false)).then_some(SetProblem::Renumbered),
        ];
        notes.into_iter().flatten().for_each(|note| job.note(note.in_file(&self.path)));
    }
}

/// The exercise with no slot that is already `taken`. Shuffled copies need a slot on every question,
/// so that the class report can line them up.
pub(super) fn slotted(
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
