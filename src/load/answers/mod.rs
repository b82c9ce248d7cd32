//! The answer table: a row for each student. No cell is ever silently taken as wrong.

mod header;

use std::collections::HashMap;
use std::sync::Arc;

use self::header::{Columns, is_header};
use super::cell::{Ticks, is_none, read_cell};
use super::table::{A_DATE, Row, Table};
use crate::diagnostic::{Diagnostic, Error, Phrase, Problem, keep_first};
use crate::job::{Decoding, Job};
use crate::question::Response;
use crate::words::{comparable, items};
use crate::worksheet::{SheetFile, Worksheet, lead};

/// One student's row of an answer table.
pub(crate) struct Entry {
    pub(crate) student: String,
    /// Which of the class's sheets the student had.
    pub(crate) sheet: usize,
    /// One for each of that sheet's questions.
    pub(crate) responses: Vec<Response>,
}

/// Reads one or more tables against a class's sheets.
pub(crate) struct AnswerReader<'a> {
    files: &'a [Arc<SheetFile>],
    codes: Vec<String>,
    /// For each sheet, the place of each label among its questions.
    labels: Vec<HashMap<String, usize>>,
    ticks: Option<Ticks>,
    /// Where each student's row was found.
    seen: HashMap<String, (usize, String)>,
    entries: Vec<Entry>,
    problems: Vec<Diagnostic>,
    job: &'a Job,
}

/// A problem and the column that it is in.
type CellError = (usize, Diagnostic);

fn is_same_code(known: &str, typed: &str) -> bool {
    known.eq_ignore_ascii_case(&comparable(typed))
}

/// A spreadsheet drops the zeros from `01`.
fn sheet_key(stem: &str) -> String {
    comparable(stem).trim_end_matches(".yaml").trim_start_matches('0').to_owned()
}

impl<'a> AnswerReader<'a> {
    pub(crate) fn new(files: &'a [Arc<SheetFile>], ticks: Option<Ticks>, job: &'a Job) -> Self {
        let places = |file: &Arc<SheetFile>| {
            file.sheet.questions().map(|(_, it)| comparable(&it.label)).zip(0..).collect()
        };
        let (codes, labels) = files.iter().map(|file| (file.sheet.code(), places(file))).unzip();
        Self {
            files,
            codes,
            labels,
            ticks,
            seen: HashMap::new(),
            entries: Vec::new(),
            problems: Vec::new(),
            job,
        }
    }

    pub(crate) fn finish(mut self, name: &str) -> Result<Vec<Entry>, Error> {
        if self.entries.is_empty() && self.problems.is_empty() {
            return Err(Problem::NoRows.in_file(name).into());
        }
        keep_first(200, name, &mut self.problems);
        Error::unless(self.problems, self.entries)
    }

    pub(crate) fn read(&mut self, name: &str, bytes: &[u8]) {
        let lang = self.job.decoding.lang.or(lead(self.files.iter().map(|it| &**it)).sheet.lang);
        let table = match Table::read(
            name,
            bytes,
            &is_header,
            Decoding { lang, ..self.job.decoding },
            self.job,
        ) {
            Ok(table) => table,
            Err(error) => return self.problems.push(error),
        };
        let Some(header) = &table.header else {
            return self.problems.push(Problem::NoHeader.in_file(name));
        };
        let columns = self.columns(&table, header);
        let name_column = columns.own[0].unwrap_or(0);
        for row in &table.title {
            if let Some(student) =
                row.get(name_column).filter(|_| self.holds_answers(row, &columns))
            {
                self.problems.push(table.problem(
                    row,
                    name_column,
                    Problem::AboveHeader { name: student.into() },
                ));
            }
        }
        for row in &table.rows {
            let mut errors = Vec::new();
            match table.name_in(row, name_column) {
                Ok(student) => self.row(student, row, &columns, &table, &mut errors),
                Err(problem) => self.problems.push(problem),
            }
            for (column, cell) in
                row.cells.iter().filter(|(column, _)| header.get(*column).is_none())
            {
                errors.push((*column, Problem::NoHeading { text: cell.into() }.into()));
            }
            for (column, error) in errors {
                let error =
                    if row.get(column) == Some(A_DATE) { Problem::MadeADate.into() } else { error };
                self.problems.push(table.problem(row, column, error));
            }
        }
    }

    fn row(
        &mut self,
        student: Option<String>,
        row: &Row,
        columns: &Columns,
        table: &Table,
        errors: &mut Vec<CellError>,
    ) {
        let name_column = columns.own[0].unwrap_or(0);
        let [_, sheet, code, wrong] = columns.own.map(|column| Some((column?, row.get(column?)?)));
        let has_answers = wrong.is_some()
            || row.cells.iter().any(|(column, _)| columns.labels.contains_key(column));
        if student.is_none() && !has_answers {
            return;
        }
        let sheet = match self.sheet_of(student.as_deref(), sheet, code, name_column) {
            Ok(sheet) => sheet,
            Err(error) => return errors.push(error),
        };
        let Some(student) = student.or_else(|| self.files[sheet].sheet.student.clone()) else {
            return errors.push((name_column, Problem::NameMissing.into()));
        };
        if let Some((row, file)) =
            self.seen.insert(comparable(&student), (row.number, table.name.clone()))
        {
            errors.push((
                name_column,
                Problem::RepeatedStudent { name: (&student).into(), row, file }.into(),
            ));
        }
        let file = &self.files[sheet];
        if let Some(owner) =
            file.sheet.student.as_ref().filter(|it| comparable(it) != comparable(&student))
        {
            let note = Problem::OthersCopy {
                name: (&student).into(),
                sheet: file.path.clone(),
                owner: owner.into(),
            };
            self.job.note(table.problem(row, name_column, note));
        }
        let responses = self.responses(sheet, row, columns, wrong, errors);
        self.entries.push(Entry { student, sheet, responses });
    }

    fn sheet_of(
        &self,
        student: Option<&str>,
        sheet: Option<(usize, &str)>,
        code: Option<(usize, &str)>,
        name_column: usize,
    ) -> Result<usize, CellError> {
        let find = |key: fn(&str) -> String, wanted: &str, of: fn(&SheetFile) -> Option<&str>| {
            let wanted = key(wanted);
            self.files.iter().position(|file| of(file).is_some_and(|it| key(it) == wanted))
        };
        let by_code = code
            .and_then(|(_, code)| self.codes.iter().position(|known| is_same_code(known, code)));
        let index = match sheet {
            // The code still finds a sheet whose file was renamed.
            Some((column, stem)) => find(sheet_key, stem, |file| Some(&file.stem))
                .or(by_code.filter(|_| self.files.len() == 1))
                .ok_or_else(|| {
                    let fix =
                        Phrase::suggest(stem, self.files.iter().map(|file| file.stem.as_str()));
                    (column, Problem::UnknownSheet { text: stem.into(), fix }.into())
                })?,
            None if self.files.len() == 1 => 0,
            None => student
                .and_then(|name| find(comparable, name, |file| file.sheet.student.as_deref()))
                .or(by_code)
                .ok_or_else(|| {
                    (
                        name_column,
                        Problem::UnknownStudent { name: student.unwrap_or_default().into() }.into(),
                    )
                })?,
        };
        match code {
            Some((column, code)) if !is_same_code(&self.codes[index], code) => Err((
                column,
                Problem::WrongCode {
                    text: code.into(),
                    sheet: self.files[index].path.clone(),
                    code: self.codes[index].clone(),
                }
                .into(),
            )),
            _ => Ok(index),
        }
    }

    fn responses(
        &self,
        sheet: usize,
        row: &Row,
        columns: &Columns,
        wrong: Option<(usize, &str)>,
        errors: &mut Vec<CellError>,
    ) -> Vec<Response> {
        let questions: Vec<_> = self.files[sheet].sheet.questions().collect();
        let mut responses =
            vec![
                if wrong.is_some() { Response::Marked(true) } else { Response::Unanswered };
                questions.len()
            ];
        if let Some((column, text)) = wrong {
            match listed(text, &self.labels[sheet], &self.files[sheet].sheet) {
                Ok(places) => {
                    places.into_iter().for_each(|place| responses[place] = Response::Marked(false))
                }
                Err(error) => errors.push((column, error)),
            }
        }
        for (column, text, label) in row
            .cells
            .iter()
            .filter_map(|(column, text)| Some((*column, text, columns.labels.get(column)?)))
        {
            let Some(&place) = self.labels[sheet].get(label) else {
                errors.push((column, Problem::NoSuchQuestion.into()));
                continue;
            };
            let (exercise, question) = questions[place];
            let is_right = |response: &Response| match response {
                Response::Given(answer) => {
                    answer.score(
                        &question.task.solve(&exercise.position),
                        question.task.shape().parts(),
                    ) == 1.0
                }
                other => *other == Response::Marked(true),
            };
            match read_cell(text, question.task.shape(), self.ticks) {
                Ok(response)
                    if responses[place] == Response::Marked(false) && is_right(&response) =>
                {
                    errors.push((column, Problem::RightButListed { text: text.into() }.into()));
                }
                // A bare result says nothing of the reason that the teacher marked wrong.
                Ok(response)
                    if responses[place] == Response::Marked(false) && response.is_bare_result() => {
                }
                Ok(response) => responses[place] = response,
                Err(error) => errors.push((column, error)),
            }
        }
        responses
    }
}

/// The places of the questions that a `wrong` cell lists.
fn listed(
    text: &str,
    labels: &HashMap<String, usize>,
    sheet: &Worksheet,
) -> Result<Vec<usize>, Diagnostic> {
    let text = comparable(text);
    if is_none(&text) && !labels.contains_key(&text) {
        return Ok(Vec::new());
    }
    let place = |label: &str| {
        labels.get(label).copied().ok_or_else(|| {
            let exercise =
                sheet.exercises.iter().find(|exercise| comparable(&exercise.id) == label);
            let parts = exercise.map(|it| it.questions.iter().map(|it| it.label.clone()).collect());
            let text = label.into();
            match parts {
                Some(parts) => Problem::WhichPart { text, parts }.into(),
                None => Problem::UnknownLabel { text }.into(),
            }
        })
    };
    // A label may have a space in it.
    let words = items(&text).flat_map(|item| {
        if labels.contains_key(item) { vec![item] } else { item.split(' ').collect() }
    });
    words.map(place).collect()
}
