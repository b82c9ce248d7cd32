//! Marks as CSV. The commands and the app choose their columns, and the cells are the same.

use std::sync::Arc;

use crate::base::catalog::{Catalog, Lang};
use crate::base::words::{Choice, join};
use crate::mark::grade::{Assignment, Diagnosis, Results, Score, StudentResult, Term, percent};
use crate::render::text::to_csv;
use crate::sheet::question::Misconception;
use crate::sheet::worksheet::Student;

#[derive(Clone, Copy)]
pub(crate) enum ReadBy {
    /// Headings and misconceptions are codes, and a cell with nothing to say is empty.
    Program,
    Teacher(Lang),
}

#[derive(Clone, Copy)]
enum Column {
    Student,
    Id,
    /// With the assignment's place.
    Score(usize),
    OutOf(usize),
    Likely,
    Possible,
    Overcome,
    // The rest are for a gradebook of one assignment.
    Sheet,
    Percent,
    Lost,
    Wrong,
    Blank,
    MarkedOn,
    Unmarked,
}

struct GradebookRow<'a> {
    student: &'a Student,
    /// One for each assignment.
    scores: Vec<Score>,
    /// Where there is only one assignment.
    result: Option<&'a StudentResult>,
    diagnosis: Diagnosis,
}

impl ReadBy {
    fn words(self) -> &'static Catalog {
        match self {
            Self::Program => Lang::English.catalog(),
            Self::Teacher(lang) => lang.catalog(),
        }
    }

    fn heading(self, code: &str, section: &str, key: &str) -> String {
        match self {
            Self::Program => code.to_owned(),
            Self::Teacher(_) => self.words().word(section, key).to_owned(),
        }
    }

    fn beliefs(self, all: impl Iterator<Item = Misconception>) -> String {
        let words = self.words();
        match self {
            Self::Program => join(all.map(Choice::name), " "),
            Self::Teacher(_) => {
                join(all.map(|it| words.word("belief", it.name())), words.word("join", "list"))
            }
        }
    }

    /// Only a complete paper has a number, so that no spreadsheet averages another.
    fn score(self, score: Score) -> String {
        match self {
            _ if score.state.is_complete() => score.earned(),
            Self::Program if !score.state.has_score() => String::new(),
            _ => score.text(self.words()),
        }
    }
}

impl GradebookRow<'_> {
    fn cell(&self, column: Column, reader: ReadBy) -> Option<String> {
        let complete = |place: usize| Some(self.scores[place]).filter(|it| it.state.is_complete());
        let answered = self.result.filter(|it| it.has_answers());
        Some(match column {
            Column::Student => self.student.name.clone(),
            Column::Id => self.student.id.clone()?,
            Column::Score(place) => reader.score(self.scores[place]),
            Column::OutOf(place) => match complete(place) {
                Some(score) => score.questions().to_string(),
                None if reader.score(self.scores[place]).is_empty() => {
                    self.result?.out_of().to_string()
                }
                None => return None,
            },
            Column::Likely => reader.beliefs(self.diagnosis.beliefs(true)),
            Column::Possible => reader.beliefs(self.diagnosis.beliefs(false)),
            Column::Overcome => reader.beliefs(self.diagnosis.overcome.iter().copied()),
            Column::Sheet => self.result?.file.stem.clone(),
            Column::Percent => percent(complete(0)?.share()).to_string(),
            Column::Lost => join(answered?.lost().map(|mark| &mark.question.label), " "),
            Column::Wrong => join(answered?.wrong().map(|mark| &mark.question.label), " "),
            Column::Blank => {
                let blanks = answered?.lost().filter(|mark| mark.is_blank());
                join(blanks.map(|mark| &mark.question.label), " ")
            }
            Column::MarkedOn if answered?.results_only => "results alone".to_owned(),
            Column::MarkedOn => "everything asked".to_owned(),
            Column::Unmarked => self.result?.unmarked.join(" "),
        })
    }
}

fn write(columns: Vec<(String, Column)>, rows: &[GradebookRow], reader: ReadBy) -> String {
    let (headings, columns): (Vec<String>, Vec<Column>) = columns.into_iter().unzip();
    let cells = |row: &GradebookRow| {
        columns.iter().map(|it| row.cell(*it, reader).unwrap_or_default()).collect()
    };
    let text = to_csv(&Vec::from_iter([headings].into_iter().chain(rows.iter().map(cells))));
    match reader {
        ReadBy::Program => text,
        // Without the mark, Excel reads it in the computer's own encoding.
        ReadBy::Teacher(_) => format!("\u{feff}{}", text.trim_start_matches('\u{feff}')),
    }
}

/// A row for each of a table's students.
pub(crate) fn gradebook(results: &Results) -> String {
    let students = results.students();
    let mut columns = vec![
        ("student", Column::Student),
        ("sheet", Column::Sheet),
        ("score", Column::Score(0)),
        ("out_of", Column::OutOf(0)),
        ("percent", Column::Percent),
        ("misconceptions", Column::Likely),
        ("lost_marks", Column::Lost),
        ("marked_on", Column::MarkedOn),
    ];
    if students.iter().any(|it| it.id().is_some()) {
        columns.push(("id", Column::Id));
    }
    if students.iter().any(|it| !it.unmarked.is_empty()) {
        columns.push(("unmarked", Column::Unmarked));
    }
    let rows = students.iter().map(|result| GradebookRow {
        student: &result.student,
        scores: vec![result.summary],
        result: Some(result),
        diagnosis: result.diagnosis.clone(),
    });
    let columns = columns.into_iter().map(|(heading, column)| (heading.to_owned(), column));
    write(columns.collect(), &Vec::from_iter(rows), ReadBy::Program)
}

/// A row for each of a class's students. `assignments` are the term's last. With one alone, a
/// teacher gets its wrong questions too.
pub(crate) fn term_gradebook(
    term: &Term,
    assignments: &[Arc<Assignment>],
    reader: ReadBy,
) -> String {
    let only = assignments.first().filter(|_| assignments.len() == 1);
    let mut columns = vec![
        (reader.heading("student", "table", "student"), Column::Student),
        (reader.heading("id", "table", "id"), Column::Id),
    ];
    for (place, assignment) in assignments.iter().enumerate() {
        let out_of = reader.heading(&format!("{} out_of", assignment.name), "report", "out-of");
        columns.push((assignment.name.clone(), Column::Score(place)));
        columns.push((out_of, Column::OutOf(place)));
    }
    if let (Some(_), ReadBy::Teacher(_)) = (only, reader) {
        columns.push((reader.words().word("table", "wrong").to_owned(), Column::Wrong));
        columns.push((reader.words().word("score", "not-done-heading").to_owned(), Column::Blank));
    }
    columns.extend([
        (reader.heading("misconceptions", "report", "likely"), Column::Likely),
        (reader.heading("possible", "report", "possible"), Column::Possible),
        (reader.heading("overcome", "progress", "overcome"), Column::Overcome),
    ]);
    let rows = term.students.iter().map(|enrolment| GradebookRow {
        student: &enrolment.student,
        scores: assignments.iter().map(|it| it.score_of(enrolment.key)).collect(),
        result: only.and_then(|it| it.paper_of(enrolment.key)).map(|paper| paper.result()),
        diagnosis: term.diagnosis(enrolment.key),
    });
    write(columns, &Vec::from_iter(rows), reader)
}
