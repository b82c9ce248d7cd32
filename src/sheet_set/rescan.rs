//! Scanning into a table that has answers already. They may have been typed, so they all stay.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use super::ClassSet;
use crate::base::diagnostic::{Problem, Quote};
use crate::base::files::shown;
use crate::base::job::{Decoding, Job};
use crate::base::words::comparable;
use crate::mark::tables::{Hints, Role, Table, is_unknown, read_cell, with_plain_move};
use crate::render::AnswerTableRow;
use crate::sheet::worksheet::{Exercise, Question, number_key};
use crate::sheet_set::SetProblem;

impl ClassSet {
    /// The rows of a new scan, with what the table at `path` says of these sheets.
    pub(super) fn with_earlier_answers<'a>(
        &'a self,
        mut rows: Vec<AnswerTableRow<'a>>,
        path: &Path,
        job: &Job,
    ) -> Vec<AnswerTableRow<'a>> {
        let mut differing = Vec::new();
        let mut met = HashSet::new();
        for earlier in self.rows_in(path).unwrap_or_default() {
            // A second row for one sheet is another child's, on a photocopy.
            let is_first = met.insert(&earlier.file.stem);
            match rows.iter_mut().find(|row| is_first && row.file.stem == earlier.file.stem) {
                Some(row) => differing.extend(merge(row, earlier)),
                None => rows.push(earlier),
            }
        }
        if !differing.is_empty() {
            job.note(SetProblem::TypedAnswersKept { answers: differing }.in_file(&shown(path)));
        }
        rows.sort_by_key(|row| self.files.iter().position(|file| file.stem == row.file.stem));
        rows
    }

    /// Those that hold an answer, and have the name and the code of one of these sheets.
    fn rows_in(&self, path: &Path) -> Option<Vec<AnswerTableRow<'_>>> {
        let questions = self.sheets().flat_map(|sheet| sheet.questions());
        let labels: HashSet<String> = questions.map(|(_, it)| comparable(&it.label)).collect();
        let is_label = |text: &str| labels.contains(&comparable(text));
        // A job never replaces a file that it has read, so this is not the one that saves.
        let job = Job::default();
        let bytes = job.read(path).ok()?;
        let table =
            Table::read("", &bytes, &Hints::default(), &is_label, Decoding::default(), &job)
                .ok()?;
        let headings = || table.header.cells.iter();
        let columns: HashMap<_, _> = headings().map(|(at, text)| (comparable(text), *at)).collect();
        let mut rows = Vec::new();
        for row in &table.rows {
            let cell = |role| {
                row.get(headings().find(|(_, it)| Role::of(it) == Some(role) && !is_label(it))?.0)
            };
            let stem = number_key(cell(Role::Sheet).unwrap_or_default());
            let code = cell(Role::Code).unwrap_or_default();
            let mut files = self.files.iter().filter(|file| number_key(&file.stem) == stem);
            let Some(file) = files.find(|file| file.sheet.code().eq_ignore_ascii_case(code)) else {
                continue;
            };
            let answer =
                |label: &str| row.get(*columns.get(&comparable(label))?).map(str::to_owned);
            let answers =
                file.sheet.questions().filter_map(|(_, it)| Some((&*it.label, answer(&it.label)?)));
            rows.push(AnswerTableRow {
                file,
                name: table.student_in(row).unwrap_or_default().name,
                wrong: cell(Role::Wrong).map(str::to_owned),
                answers: answers.collect(),
            });
        }
        rows.retain(|row| row.wrong.is_some() || !row.answers.is_empty());
        Some(rows)
    }
}

/// Returns the questions where the scan says otherwise.
fn merge(row: &mut AnswerTableRow, earlier: AnswerTableRow) -> Vec<Quote> {
    if !earlier.name.is_empty() {
        row.name = earlier.name;
    }
    row.wrong = earlier.wrong;
    let mut differing = Vec::new();
    for (exercise, question) in row.file.sheet.questions() {
        let label = question.label.as_str();
        let Some(kept) = earlier.answers.get(label).filter(|it| !is_unknown(it)) else { continue };
        let seen = row.answers.insert(label, kept.clone()).unwrap_or_default();
        if !seen.is_empty() && !is_unknown(&seen) && !agree(exercise, question, kept, &seen) {
            differing.push(format!("{} {label}", row.name).into());
        }
    }
    differing
}

fn agree(exercise: &Exercise, question: &Question, one: &str, other: &str) -> bool {
    let read = |text| {
        let plain = with_plain_move(text, question.task, &exercise.position);
        read_cell(&plain, question.task.shape(), None).ok()
    };
    read(one).zip(read(other)).is_some_and(|(one, other)| one.agrees_with(&other))
}
