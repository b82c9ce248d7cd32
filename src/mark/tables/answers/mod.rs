//! The answer table: a row for each student. No cell is ever silently taken as wrong.

mod columns;
mod doubts;
mod row;
mod wrong;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use self::row::RowReader;
use self::wrong::Labels;
use super::cell::Ticks;
use super::table::{Hints, Row, Table};
use crate::base::diagnostic::{Diagnostic, Error, Problem, keep_first};
use crate::base::job::{Decoding, Job};
use crate::base::words::comparable;
use crate::mark::tables::TableProblem;
use crate::sheet::question::Response;
use crate::sheet::worksheet::{MOST_STUDENTS, SheetFile, Student, lead, number_key};

/// What a teacher says about how an answer table is to be read.
#[derive(Default)]
pub(crate) struct AnswerOptions {
    pub(crate) ticks: Option<Ticks>,
    pub(crate) blanks_are_right: Option<bool>,
    pub(crate) wrong_column: Option<String>,
    pub(crate) ignore_column: Vec<String>,
    pub(crate) hints: Hints,
}

/// One student's row of an answer table.
#[derive(PartialEq)]
pub(crate) struct StudentAnswers {
    pub(crate) student: Student,
    /// Which of the class's sheets the student had.
    pub(crate) sheet: usize,
    /// One for each of that sheet's questions.
    pub(crate) responses: Vec<Response>,
    pub(crate) is_absent: bool,
}

impl StudentAnswers {
    fn is_empty(&self) -> bool {
        self.responses.iter().all(|response| *response == Response::Unanswered)
    }
}

/// Reads one or more tables against a class's sheets.
pub(crate) struct AnswerReader<'a> {
    files: &'a [Arc<SheetFile>],
    options: &'a AnswerOptions,
    job: &'a Job,
    stems: Vec<String>,
    codes: Vec<String>,
    labels: Vec<Labels>,
    all_labels: HashSet<String>,
    entries: Vec<StudentAnswers>,
    /// By name: each such student's place in `entries`, and their row and file.
    seen: HashMap<String, Vec<(usize, usize, String)>>,
    problems: Vec<Diagnostic>,
}

impl<'a> AnswerReader<'a> {
    pub(crate) fn new(
        files: &'a [Arc<SheetFile>],
        options: &'a AnswerOptions,
        job: &'a Job,
    ) -> Self {
        let questions = files.iter().flat_map(|file| file.sheet.questions());
        Self {
            files,
            options,
            job,
            stems: files.iter().map(|file| number_key(&file.stem)).collect(),
            codes: files.iter().map(|file| file.sheet.code()).collect(),
            labels: files.iter().map(|file| Labels::of(&file.sheet)).collect(),
            all_labels: questions.map(|(_, it)| comparable(&it.label)).collect(),
            entries: Vec::new(),
            seen: HashMap::new(),
            problems: Vec::new(),
        }
    }

    pub(crate) fn finish(mut self, name: &str) -> Result<Vec<StudentAnswers>, Error> {
        if self.entries.len() > MOST_STUDENTS {
            return Err(TableProblem::ClassTooLarge.in_file(name).into());
        }
        let says_nothing = |entry: &StudentAnswers| entry.is_empty() && !entry.is_absent;
        if self.entries.iter().all(says_nothing) && self.problems.is_empty() {
            return Err(TableProblem::NoRows.in_file(name).into());
        }
        keep_first(200, name, &mut self.problems);
        Error::unless(self.problems, self.entries)
    }

    pub(crate) fn read(&mut self, name: &str, bytes: &[u8], is_one_of_many: bool) {
        let failure = self.read_table(name, bytes, is_one_of_many).err();
        self.problems.extend(failure);
    }

    fn read_table(
        &mut self,
        name: &str,
        bytes: &[u8],
        is_one_of_many: bool,
    ) -> Result<(), Diagnostic> {
        let hints = &self.options.hints;
        let job = self.job;
        let lang = job.decoding.lang.or(lead(self.files.iter().map(|it| &**it)).sheet.lang);
        let is_label = |heading: &str| self.label_of(heading).is_some();
        let table =
            Table::read(name, bytes, hints, &is_label, Decoding { lang, ..job.decoding }, job);
        let no_header = || TableProblem::NoHeader.in_file(name);
        let mut table = table.map_err(|it| {
            if matches!(it.problem(), Some(TableProblem::SecondColumn { .. })) {
                no_header()
            } else {
                it
            }
        })?;
        if table.name_columns.is_empty()
            || (table.header.cells.len() < 2 && self.options.wrong_column.is_none())
        {
            return Err(no_header());
        }
        let columns = self.columns(&table)?;
        let name_column = table.name_columns[0];
        let owners = self.files.iter().filter_map(|file| file.sheet.owner());
        let owners: HashSet<String> = owners.map(|owner| owner.name_key()).collect();
        let is_owner = |name: &str| owners.contains(&Student::from(name).name_key());
        // A total may have numbers under the questions, but it has no sheet.
        let is_certain = |row: &Row| {
            [columns.sheet, columns.code].iter().flatten().any(|it| row.get(*it).is_some())
                || row.get(name_column).map_or(columns.has_answers(row), is_owner)
        };
        let used = columns.used();
        let mut problems = table.sort_rows(hints, &used, &is_certain);
        let mut entries = Vec::new();
        let reader = |row| RowReader { class: self, table: &table, columns: &columns, row };
        for row in table
            .above
            .iter()
            .filter(|row| hints.header_row.is_none() && !hints.skip_rows.contains(&row.number))
        {
            let name = row.get(name_column).filter(|_| reader(row).holds_answers());
            problems.extend(
                name.map(|name| {
                    reader(row).at_name(TableProblem::AboveHeader { name: name.into() })
                }),
            );
        }
        let ignored: Vec<usize> =
            self.options.ignore_column.iter().flat_map(|it| table.column(it)).collect();
        let headed = table.header.cells.iter().map(|it| it.0);
        let is_unread = |it: &usize| {
            ![&used, &ignored, &table.name_columns].iter().any(|all| all.contains(it))
                && table.id_column != Some(*it)
        };
        let unread: Vec<usize> = headed.filter(is_unread).collect();
        if let Some(doubt) =
            columns.wrong.and_then(|it| self.doubt_about_wrong(&table, it, &unread))
        {
            return Err(doubt);
        }
        let is_known = |it: &usize| {
            table.header.get(*it).is_some()
                || table.name_columns.contains(it)
                || [table.id_column, columns.wrong].contains(&Some(*it))
                || ignored.contains(it)
        };
        for row in &table.rows {
            match reader(row).entry(&mut problems) {
                Ok(entry) => entries.extend(entry.map(|entry| (entry, row))),
                Err(problem) => problems.push(problem),
            }
            let strays =
                row.cells.iter().filter(|(column, _)| *column > name_column && !is_known(column));
            problems.extend(strays.map(|(column, text)| {
                table.problem(row, *column, TableProblem::NoHeading { text: text.into() })
            }));
        }
        if problems.is_empty() {
            problems.extend(self.fill_blanks(&table, &columns, &mut entries));
        }
        let students: Vec<Student> =
            entries.iter().map(|(entry, _)| entry.student.clone()).collect();
        for (entry, row) in entries {
            problems.extend(self.add(entry, row, &table).err());
        }
        problems.sort_by_key(Diagnostic::line);
        // One reply says what every tick means.
        let is_tick =
            |it: &Diagnostic| matches!(it.problem(), Some(TableProblem::TickUndecided { .. }));
        let mut ticks = 0;
        problems.retain(|it| {
            ticks += usize::from(is_tick(it));
            !is_tick(it) || ticks == 1
        });
        self.problems.extend(problems);
        if self.problems.is_empty() {
            table.report(&students, &used, is_one_of_many, job);
        }
        Ok(())
    }

    /// A file that was saved twice counts once, and an empty row gives way to a filled one elsewhere.
    fn add(&mut self, entry: StudentAnswers, row: &Row, table: &Table) -> Result<(), Diagnostic> {
        let namesakes = self.seen.entry(entry.student.name_key()).or_default();
        let Some((place, first, file)) =
            namesakes.iter().find(|it| self.entries[it.0].student.may_be(&entry.student))
        else {
            namesakes.push((self.entries.len(), row.number, table.name.clone()));
            self.entries.push(entry);
            return Ok(());
        };
        let earlier = &mut self.entries[*place];
        let name = entry.student.to_string().into();
        let here = |problem| table.problem(row, table.name_columns[0], problem);
        match *file != table.name && earlier.sheet == entry.sheet {
            true if entry.is_empty() => {}
            true if earlier.is_empty() => *earlier = entry,
            true if earlier.responses == entry.responses => {
                self.job.note(here(TableProblem::CountedOnce { name, file: file.clone() }));
            }
            _ => {
                return Err(here(TableProblem::RepeatedStudent {
                    name,
                    row: *first,
                    file: file.clone(),
                }));
            }
        }
        Ok(())
    }
}

/// The messages that children sent from a practice page, pasted one after another. Each starts
/// with a header of its own.
#[cfg(feature = "serve")]
pub(crate) fn pasted_tables(text: &str) -> Vec<&str> {
    let headers = text.match_indices("\"student\",").map(|(start, _)| start);
    let cuts: Vec<usize> = [0].into_iter().chain(headers).chain([text.len()]).collect();
    let tables = cuts.windows(2).map(|pair| &text[pair[0]..pair[1]]);
    tables.filter(|table| !table.trim().is_empty()).collect()
}
