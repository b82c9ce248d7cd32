//! A sheet made of a coach's own collection of puzzles.

use std::path::PathBuf;

use rayon::prelude::*;

use super::from_games::game_files;
use super::make::variants_needed;
use super::{ClassSet, SetProblem};
use crate::base::catalog::Lang;
use crate::base::diagnostic::{Diagnostic, Error, Problem};
use crate::base::files::shown;
use crate::base::job::{Job, Stage};
use crate::base::words::{Choice, join};
use crate::generate::{Collected, collected, heading_for, shell_word, style_for, title_flag};
use crate::sheet::question::QuestionKind;
use crate::sheet::worksheet::{Student, Text, Worksheet};
use crate::xiangqi::game_files::{Entry, entries_of, readable_text};

/// As many as one sheet can print.
const MOST_PUZZLES: usize = 10_000;
/// Of those that are left out, so many are named.
const MOST_NAMED: usize = 50;
/// Of those that a note is about, so many are given by number.
const MOST_NUMBERED: usize = 20;
/// They are proved so many at a time, so that the work ends soon after the sheet is full.
const BATCH: usize = 64;

/// Which of a collection's puzzles are wanted.
pub(crate) struct PuzzleChoice {
    pub(crate) mate_in: Option<usize>,
    pub(crate) count: Option<usize>,
    pub(crate) title: Option<String>,
    pub(crate) lang: Lang,
}

/// A file's name, and what it holds if it could be read.
pub(crate) type Collection = (String, Result<Vec<u8>, Diagnostic>);

impl ClassSet {
    /// Every student gets the same sheet, since a collection's boards are not turned or shuffled.
    pub(crate) fn from_puzzles(
        paths: &[PathBuf],
        choice: &PuzzleChoice,
        students: &[Student],
        job: &Job,
    ) -> Result<Self, Error> {
        let files = game_files(paths)?;
        let sheet =
            sheet_of_puzzles(files.iter().map(|path| (shown(path), job.read(path))), choice, job)?;
        let is_folder = variants_needed(students.len(), None, sheet.exercises.len())?.is_some();
        let flag = |name, value: Option<usize>| {
            value.map(|it| format!(" --{name} {it}")).unwrap_or_default()
        };
        let command = format!(
            "xqsheet generate{}{} --lang {}{} --puzzles {}",
            flag("mate-in", choice.mate_in),
            flag("count", choice.count),
            choice.lang.name(),
            title_flag(choice.title.as_deref()),
            join(paths.iter().map(|path| shell_word(&shown(path))), " "),
        );
        Ok(Self::handed_out("", &command, &[sheet], is_folder, students))
    }
}

/// What cannot be used is a note, unless nothing can.
pub(crate) fn sheet_of_puzzles(
    collections: impl Iterator<Item = Collection>,
    choice: &PuzzleChoice,
    job: &Job,
) -> Result<Worksheet, Error> {
    let entries = read_entries(collections, choice.lang, job)?;
    let wanted = choice.count.unwrap_or(usize::MAX);
    if entries.len().min(wanted) > MOST_PUZZLES {
        return SetProblem::TooManyPuzzles { count: entries.len(), most: MOST_PUZZLES }.fail();
    }
    job.start(Stage::Generating, entries.len());
    let mut chosen: Vec<Collected> = Vec::new();
    for batch in entries.chunks(BATCH) {
        job.unless_stopped()?;
        let batch = batch.par_iter().with_max_len(1).map(collected).inspect(|_| job.step());
        chosen.par_extend(
            batch.filter(|it| choice.mate_in.is_none() || it.mate_in == choice.mate_in),
        );
        if chosen.len() >= wanted {
            break;
        }
    }
    chosen.truncate(wanted);
    if let Some(mate_in) = choice.mate_in.filter(|_| chosen.is_empty()) {
        return SetProblem::NoSuchLength { mate_in }.fail();
    }
    let numbers_of = |is_one: fn(&Collected) -> bool| {
        let numbers =
            Vec::from_iter(chosen.iter().zip(1_usize..).filter(|it| is_one(it.0)).map(|it| it.1));
        let more = if numbers.len() > MOST_NUMBERED { ", …" } else { "" };
        let listed = join(numbers.iter().copied().take(MOST_NUMBERED), ", ") + more;
        (!numbers.is_empty()).then_some((numbers.len(), listed))
    };
    let notes =
        [
            numbers_of(|it| it.was_misstated)
                .map(|(_, numbers)| SetProblem::LengthsCorrected { numbers }),
            numbers_of(|it| it.mate_in.is_none()).map(|(count, numbers)| {
                SetProblem::PuzzlesUnproved { count, all: chosen.len(), numbers }
            }),
            choice
                .count
                .filter(|it| *it > chosen.len())
                .map(|wanted| SetProblem::FewerPuzzles { count: chosen.len(), wanted }),
        ];
    notes.into_iter().flatten().for_each(|note| job.note(note));
    let kinds = [QuestionKind::Solve];
    let (title, intro) = heading_for(&kinds, choice.lang);
    let sheet = Worksheet {
        title: choice.title.as_deref().map_or(title, Text::from),
        intro,
        lang: Some(choice.lang),
        style: style_for(&kinds),
        exercises: chosen.into_iter().map(|it| it.exercise).collect(),
        ..Worksheet::default()
    };
    Ok(sheet.renumbered())
}

fn read_entries(
    collections: impl Iterator<Item = Collection>,
    lang: Lang,
    job: &Job,
) -> Result<Vec<Entry>, Error> {
    let mut entries = Vec::new();
    let mut faults = Vec::new();
    for (name, bytes) in collections {
        let found = match bytes.and_then(|bytes| readable_text(&name, &bytes, job)) {
            Ok(text) => entries_of(&name, &text, lang == Lang::Vietnamese),
            Err(fault) => vec![Err(fault)],
        };
        if found.is_empty() {
            faults.push(SetProblem::NoPuzzles.in_file(&name));
        }
        entries
            .extend(found.into_iter().filter_map(|it| it.map_err(|fault| faults.push(fault)).ok()));
    }
    let unnamed = faults.split_off(faults.len().min(MOST_NAMED)).len();
    if entries.is_empty() {
        faults.extend(faults.is_empty().then(|| SetProblem::NoPuzzles.into()));
        return Err(Error(faults));
    }
    let left_out = faults.len() + unnamed;
    faults.into_iter().for_each(|fault| job.note(fault));
    if left_out > 0 {
        job.note(SetProblem::PuzzlesLeftOut { count: left_out });
    }
    Ok(entries)
}
