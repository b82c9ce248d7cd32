//! The answer table: a row for each student. No cell is ever silently taken as wrong.

mod header;

use std::collections::HashMap;

use self::header::{Columns, is_header};
use super::cell::{Ticks, is_none, read_cell};
use super::table::{A_DATE, Row, Table};
use crate::problem::{Error, Problem};
use crate::words::{ReadError, comparable, items, quote, suggest};
use crate::worksheet::{Entry, Response, SheetFile, Worksheet};

/// Reads one or more tables against a class's sheets.
pub(crate) struct AnswerReader<'a> {
    files: &'a [SheetFile],
    codes: Vec<String>,
    /// For each sheet, the place of each label among its questions.
    labels: Vec<HashMap<String, usize>>,
    ticks: Option<Ticks>,
    /// Where each student's row was found.
    seen: HashMap<String, String>,
    entries: Vec<Entry>,
    problems: Vec<Problem>,
    pub(crate) notes: Vec<Problem>,
}

/// A problem and the column that it is in.
type CellError = (usize, ReadError);

fn is_same_code(known: &str, typed: &str) -> bool {
    known.eq_ignore_ascii_case(&comparable(typed))
}

/// A spreadsheet drops the zeros from `01`.
fn sheet_key(stem: &str) -> String {
    comparable(stem).trim_end_matches(".yaml").trim_start_matches('0').to_owned()
}

impl<'a> AnswerReader<'a> {
    pub(crate) fn new(files: &'a [SheetFile], ticks: Option<Ticks>) -> Self {
        let places =
            |file: &SheetFile| file.sheet.questions().map(|(_, it)| comparable(&it.label)).zip(0..).collect();
        let (codes, labels) = files.iter().map(|file| (file.sheet.code(), places(file))).unzip();
        Self {
            files,
            codes,
            labels,
            ticks,
            seen: HashMap::new(),
            entries: Vec::new(),
            problems: Vec::new(),
            notes: Vec::new(),
        }
    }

    pub(crate) fn finish(mut self, name: &str) -> Result<Vec<Entry>, Error> {
        const MOST_SHOWN: usize = 200;
        if self.entries.is_empty() && self.problems.is_empty() {
            return Err(Error::new(
                name,
                "there is no student's row to mark",
                "type a name and answers under the header",
            ));
        }
        if self.problems.len() > MOST_SHOWN {
            let more = self.problems.drain(MOST_SHOWN..).count();
            self.problems.extend(Error::new(name, format!("{more} more are not shown"), "").0);
        }
        Error::unless(self.problems, self.entries)
    }

    pub(crate) fn read(&mut self, name: &str, bytes: &[u8]) {
        let table = match Table::read(name, bytes, &is_header, &mut self.notes) {
            Ok(table) => table,
            Err(error) => return self.problems.extend(error.0),
        };
        let Some(header) = &table.header else {
            let help = "the header has `student`, then `wrong` or the questions' labels; `render` writes an empty table";
            return self
                .problems
                .extend(Error::new(name, "no row is a header with a `student` column", help).0);
        };
        let columns = self.columns(&table, header);
        let name_column = columns.own[0].unwrap_or(0);
        for row in &table.title {
            if let Some(student) = row.get(name_column).filter(|_| self.holds_answers(row, &columns)) {
                let message = format!("the row of {} is above the header", quote(student));
                let help =
                    "move the header to the top, since sorting may have moved it; a title goes in one cell";
                self.problems.push(table.problem(row, name_column, ReadError::new(message, help)));
            }
        }
        for row in &table.rows {
            let mut errors = Vec::new();
            match table.name_in(row, name_column) {
                Ok(student) => self.row(student, row, &columns, &table, &mut errors),
                Err(problem) => self.problems.push(problem),
            }
            for (column, cell) in row.cells.iter().filter(|(column, _)| header.get(*column).is_none()) {
                let help = "give the column a heading or empty it; a cell with a comma in it needs quotes";
                errors.push((*column, ReadError::new(format!("{} is under no heading", quote(cell)), help)));
            }
            for (column, error) in errors {
                let error = if row.get(column) == Some(A_DATE) {
                    ReadError::new(
                        "the spreadsheet has made a date of this cell",
                        "format the column as text and type it again, as in `2 3`",
                    )
                } else {
                    error
                };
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
        let has_answers =
            wrong.is_some() || row.cells.iter().any(|(column, _)| columns.labels.contains_key(column));
        if student.is_none() && !has_answers {
            return;
        }
        let sheet = match self.sheet_of(student.as_deref(), sheet, code, name_column) {
            Ok(sheet) => sheet,
            Err(error) => return errors.push(error),
        };
        let Some(student) = student.or_else(|| self.files[sheet].sheet.student.clone()) else {
            return errors.push((
                name_column,
                ReadError::new("the row has answers but no name", "type the student's name"),
            ));
        };
        if let Some(first) =
            self.seen.insert(comparable(&student), format!("row {} of {}", row.number, table.name))
        {
            let message = format!("the student {} is repeated: also in {first}", quote(&student));
            errors.push((
                name_column,
                ReadError::new(message, "keep one row, or add an initial to tell two students apart"),
            ));
        }
        let file = &self.files[sheet];
        if let Some(owner) = file.sheet.student.as_ref().filter(|it| comparable(it) != comparable(&student)) {
            let message =
                format!("{} is marked against {}, the copy of {}", quote(&student), file.path, quote(owner));
            let note = ReadError::new(message, "unless they swapped papers, correct the name or the sheet");
            self.notes.push(table.problem(row, name_column, note));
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
        let by_code =
            code.and_then(|(_, code)| self.codes.iter().position(|known| is_same_code(known, code)));
        let index = match sheet {
            // The code still finds a sheet whose file was renamed.
            Some((column, stem)) => find(sheet_key, stem, |file| Some(&file.stem))
                .or(by_code.filter(|_| self.files.len() == 1))
                .ok_or_else(|| {
                    let stems: Vec<&str> =
                        self.files.iter().map(|file| file.stem.as_str()).take(40).collect();
                    (
                        column,
                        ReadError::new(format!("there is no sheet {}", quote(stem)), suggest(stem, &stems)),
                    )
                })?,
            None if self.files.len() == 1 => 0,
            None => student
                .and_then(|name| find(comparable, name, |file| file.sheet.student.as_deref()))
                .or(by_code)
                .ok_or_else(|| {
                    let message = format!("no sheet has the name {}", quote(student.unwrap_or_default()));
                    (
                        name_column,
                        ReadError::new(
                            message,
                            "correct the name, or put the sheet's number in a `sheet` column",
                        ),
                    )
                })?,
        };
        match code {
            Some((column, code)) if !is_same_code(&self.codes[index], code) => Err((
                column,
                ReadError::new(
                    format!(
                        "the code {} is not that of {}, which is {}",
                        quote(code),
                        self.files[index].path,
                        self.codes[index]
                    ),
                    "the questions changed after printing, or this is another sheet; grade against the one that was printed",
                ),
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
        let mut responses = vec![
            if wrong.is_some() { Response::Marked(true) } else { Response::Unanswered };
            questions.len()
        ];
        if let Some((column, text)) = wrong {
            match listed(text, &self.labels[sheet], &self.files[sheet].sheet) {
                Ok(places) => places.into_iter().for_each(|place| responses[place] = Response::Marked(false)),
                Err(error) => errors.push((column, error)),
            }
        }
        for (column, text, label) in
            row.cells.iter().filter_map(|(column, text)| Some((*column, text, columns.labels.get(column)?)))
        {
            let Some(&place) = self.labels[sheet].get(label) else {
                errors.push((
                    column,
                    ReadError::new("this student's sheet has no such question", "empty the cell"),
                ));
                continue;
            };
            let (exercise, question) = questions[place];
            let is_right = |response: &Response| match response {
                Response::Given(answer) => {
                    answer.score(&question.task.solve(&exercise.position), question.task.marked_parts(false))
                        == 1.0
                }
                other => *other == Response::Marked(true),
            };
            match read_cell(text, question.task, self.ticks) {
                Ok(response) if responses[place] == Response::Marked(false) && is_right(&response) => {
                    let message =
                        format!("{} is right, but the question is listed under `wrong`", quote(text));
                    errors.push((column, ReadError::new(message, "correct one of the two")));
                }
                // A bare result says nothing of the reason that the teacher marked wrong.
                Ok(Response::Given(answer))
                    if responses[place] == Response::Marked(false)
                        && matches!(answer, crate::worksheet::Answer::Verdict(given) if given.is_bare_result()) =>
                    {}
                Ok(response) => responses[place] = response,
                Err(error) => errors.push((column, error)),
            }
        }
        responses
    }
}

/// The places of the questions that a `wrong` cell lists.
fn listed(text: &str, labels: &HashMap<String, usize>, sheet: &Worksheet) -> Result<Vec<usize>, ReadError> {
    let text = comparable(text);
    if is_none(&text) && !labels.contains_key(&text) {
        return Ok(Vec::new());
    }
    let place = |label: &str| {
        labels.get(label).copied().ok_or_else(|| {
            let exercise = sheet.exercises.iter().find(|exercise| comparable(&exercise.id) == label);
            let help = match exercise {
                Some(exercise) => format!(
                    "say which part: {}",
                    crate::words::join(exercise.questions.iter().map(|it| &it.label), ", ")
                ),
                None => "list labels with spaces between them, as in `3B 7`, or write `none`".to_owned(),
            };
            ReadError::new(format!("{} is not a question on this student's sheet", quote(label)), help)
        })
    };
    // A label may have a space in it.
    let words = items(&text)
        .flat_map(|item| if labels.contains_key(item) { vec![item] } else { item.split(' ').collect() });
    words.map(place).collect()
}
