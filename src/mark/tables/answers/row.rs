//! One row of an answer table: whose it is, which sheet they had, and what they answered.

use std::collections::HashSet;

use super::columns::Columns;
use super::{AnswerReader, StudentAnswers};
use crate::base::diagnostic::{Diagnostic, Phrase};
use crate::base::words::comparable;
use crate::mark::tables::TableProblem;
use crate::mark::tables::cell::{Ticks, is_unknown, read_cell, with_plain_move};
use crate::mark::tables::table::{Row, Table, is_phrase};
use crate::sheet::question::{Ask, Response};
use crate::sheet::worksheet::{Student, number_key};

#[derive(Clone, Copy)]
pub(super) struct RowReader<'a> {
    pub(super) class: &'a AnswerReader<'a>,
    pub(super) table: &'a Table,
    pub(super) columns: &'a Columns,
    pub(super) row: &'a Row,
}

impl<'a> RowReader<'a> {
    fn cell(self, column: Option<usize>) -> Option<(usize, &'a str)> {
        Some((column?, self.row.get(column?)?))
    }

    fn at(self, column: usize, problem: impl Into<Diagnostic>) -> Diagnostic {
        self.table.problem(self.row, column, problem)
    }

    pub(super) fn at_name(self, problem: TableProblem) -> Diagnostic {
        self.at(self.table.name_columns[0], problem)
    }

    fn has_code(self, sheet: usize) -> bool {
        self.cell(self.columns.code).is_some_and(|(_, code)| {
            self.class.codes[sheet].eq_ignore_ascii_case(&comparable(code))
        })
    }

    /// Whether the row has a sheet's code or something that reads as an answer, as no title would.
    pub(super) fn holds_answers(self) -> bool {
        self.class.files.iter().zip(&self.class.labels).enumerate().any(
            |(sheet, (file, labels))| {
                let is_answer = |(column, text): &(usize, String)| {
                    let place =
                        self.columns.labels.get(column).and_then(|label| labels.place(label));
                    let question = place.and_then(|place| file.sheet.questions().nth(place));
                    question.is_some_and(|(on, it)| {
                        read_cell(
                            &with_plain_move(text, it.task, &on.position),
                            it.task.shape(),
                            Some(Ticks::Marks),
                        )
                        .is_ok()
                    })
                };
                self.has_code(sheet)
                    || self
                        .cell(self.columns.wrong)
                        .is_some_and(|(_, text)| labels.listed(text).is_ok())
                    || self.row.cells.iter().any(is_answer)
            },
        )
    }

    /// `None` for a spare row that nobody has filled in.
    pub(super) fn entry(
        self,
        problems: &mut Vec<Diagnostic>,
    ) -> Result<Option<StudentAnswers>, Diagnostic> {
        let mut student = self.table.student_in(self.row)?;
        if student.name.is_empty() && !self.columns.has_answers(self.row) {
            return Ok(None);
        }
        let sheet = self.sheet(&student)?;
        let file = &self.class.files[sheet];
        match file.sheet.owner() {
            Some(owner) if student.name.is_empty() => student = owner,
            None if student.name.is_empty() => return Err(self.at_name(TableProblem::NameMissing)),
            Some(owner) if owner.may_be(&student) => {
                let is_number = owner.name.bytes().all(|byte| byte.is_ascii_digit());
                student = Student {
                    name: if is_number { owner.name } else { student.name },
                    id: owner.id.or(student.id),
                };
            }
            Some(owner) => {
                let name = student.to_string().into();
                let owner = owner.to_string().into();
                self.class.job.note(self.at_name(TableProblem::OthersCopy {
                    name,
                    sheet: file.path.clone(),
                    owner,
                }));
            }
            None => {}
        }
        let responses = self.responses(sheet, problems);
        Ok(Some(StudentAnswers { student, sheet, responses, is_absent: self.is_absent(sheet) }))
    }

    fn sheet(self, student: &Student) -> Result<usize, Diagnostic> {
        let files = self.class.files;
        let sheet = match self.cell(self.columns.sheet) {
            Some((column, stem)) => {
                let key = number_key(comparable(stem).trim_end_matches(".yaml"));
                let named = files
                    .iter()
                    .position(|file| file.stem == stem)
                    .or_else(|| self.class.stems.iter().position(|it| *it == key));
                // The code still finds a sheet whose file was renamed.
                named.or((files.len() == 1 && self.has_code(0)).then_some(0)).ok_or_else(|| {
                    let fix = Phrase::suggest(stem, files.iter().map(|file| file.stem.as_str()));
                    self.at(column, TableProblem::UnknownSheet { text: stem.into(), fix })
                })?
            }
            None if files.len() == 1 => 0,
            None => self.sheet_by_owner(student)?,
        };
        match self.cell(self.columns.code).filter(|_| !self.has_code(sheet)) {
            Some((column, text)) => {
                let code = self.class.codes[sheet].clone();
                let sheet = files[sheet].path.clone();
                Err(self.at(column, TableProblem::WrongCode { text: text.into(), sheet, code }))
            }
            None => Ok(sheet),
        }
    }

    fn sheet_by_owner(self, student: &Student) -> Result<usize, Diagnostic> {
        let files = self.class.files;
        let name = student.to_string().into();
        let is_theirs = |owner: Student| {
            if student.name.is_empty() {
                owner.id.is_some() && owner.has_id_of(student)
            } else {
                owner.may_be(student)
            }
        };
        let mut theirs: Vec<usize> =
            (0..files.len()).filter(|it| files[*it].sheet.owner().is_some_and(is_theirs)).collect();
        if theirs.len() > 1 && theirs.iter().any(|sheet| self.has_code(*sheet)) {
            theirs.retain(|sheet| self.has_code(*sheet));
        }
        match theirs[..] {
            [only] => Ok(only),
            [] => (0..files.len())
                .find(|it| self.has_code(*it))
                .ok_or_else(|| self.at_name(TableProblem::UnknownStudent { name })),
            _ => Err(self.at_name(TableProblem::WhichSheet {
                name,
                sheets: theirs.iter().map(|it| files[*it].path.clone()).collect(),
            })),
        }
    }

    fn is_absent(self, sheet: usize) -> bool {
        let wrong = self.cell(self.columns.wrong);
        let mut answers =
            self.row.cells.iter().filter(|(at, _)| self.columns.labels.contains_key(at));
        wrong.is_some_and(|(_, text)| matches!(self.class.labels[sheet].listed(text), Ok(None)))
            || answers.any(|(_, text)| is_phrase("absent", text))
    }

    fn responses(self, sheet: usize, problems: &mut Vec<Diagnostic>) -> Vec<Response> {
        let labels = &self.class.labels[sheet];
        let wrong = self.cell(self.columns.wrong);
        let questions: Vec<_> = self.class.files[sheet].sheet.questions().collect();
        let listed = wrong.and_then(|(column, text)| {
            if labels.may_have_lost_a_zero(text) {
                problems.push(self.at(column, TableProblem::MaybeDecimal { text: text.into() }));
            }
            labels.listed(text).map_err(|error| problems.push(self.at(column, error))).ok()
        });
        let mark = |place: usize| {
            listed.as_ref().and_then(Option::as_ref).map(|wrong| !wrong.contains(&place))
        };
        let mut responses: Vec<Response> = (0..questions.len())
            .map(|place| mark(place).map_or(Response::Unanswered, Response::Marked))
            .collect();
        let cells =
            self.row.cells.iter().filter_map(|(column, text)| {
                Some((*column, text, self.columns.labels.get(column)?))
            });
        let is_absent = self.is_absent(sheet);
        for (column, text, label) in cells {
            let mut fail = |problem: Diagnostic| problems.push(self.at(column, problem));
            let Some(place) = labels.place(label) else {
                fail(TableProblem::NoSuchQuestion.into());
                continue;
            };
            if is_absent {
                if !is_phrase("absent", text) || mark(place).is_some() {
                    fail(TableProblem::AbsentWithAnswers.into());
                }
                continue;
            }
            if is_unknown(text) {
                // Listing it as wrong is a decision; leaving it off the list may not be.
                if mark(place) != Some(false) {
                    responses[place] = Response::Unknown;
                }
                continue;
            }
            let (exercise, question) = questions[place];
            let plain = with_plain_move(text, question.task, &exercise.position);
            let read = read_cell(&plain, question.task.shape(), self.class.options.ticks);
            let Ok(response) = read.map_err(&mut fail) else { continue };
            let is_right =
                |parts: Ask| response.score(&question.task.solve(&exercise.position), parts) == 1.0;
            let asked = question.task.shape().parts();
            let is_right_so_far = is_right(response.parts_given(asked).unwrap_or(asked));
            match mark(place) {
                Some(false) if is_right(asked) => {
                    fail(TableProblem::RightButListed { text: text.into() }.into())
                }
                // The cell says nothing of the part that the teacher marked wrong.
                Some(false) if is_right_so_far || response.is_bare_result() => continue,
                Some(true) if !is_right_so_far => {
                    let conflict = TableProblem::WrongButUnlisted { text: text.into() };
                    match listed.iter().flatten().any(|wrong| wrong.is_empty()) {
                        true => fail(conflict.into()),
                        false => self.class.job.note(self.at(column, conflict)),
                    }
                }
                _ => {}
            }
            responses[place] = response;
        }
        // A question with no column was not left blank: the table does not say.
        if responses.iter().any(|it| *it != Response::Unanswered) {
            let columns = self.columns.labels.values();
            let headed: HashSet<usize> = columns.filter_map(|label| labels.place(label)).collect();
            for (place, response) in responses.iter_mut().enumerate() {
                if *response == Response::Unanswered && !headed.contains(&place) {
                    *response = Response::Unknown;
                }
            }
        }
        responses
    }
}
