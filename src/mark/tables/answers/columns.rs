//! What each column of an answer table holds.

use std::collections::{HashMap, HashSet};

use super::AnswerReader;
use crate::base::diagnostic::{Diagnostic, Phrase, Problem};
use crate::base::words::{comparable, letter};
use crate::mark::tables::TableProblem;
use crate::mark::tables::table::{Role, Row, Table, phrases};
use crate::sheet::worksheet::TABLE_COLUMNS;

/// Beside the names and ids.
#[derive(Default)]
pub(super) struct Columns {
    pub(super) sheet: Option<usize>,
    pub(super) code: Option<usize>,
    pub(super) wrong: Option<usize>,
    pub(super) labels: HashMap<usize, String>,
}

impl Columns {
    pub(super) fn used(&self) -> Vec<usize> {
        let own = [self.sheet, self.code, self.wrong].into_iter().flatten();
        let mut all: Vec<usize> = own.chain(self.labels.keys().copied()).collect();
        all.sort_unstable();
        all
    }

    pub(super) fn has_answers(&self, row: &Row) -> bool {
        row.cells
            .iter()
            .any(|(column, _)| self.wrong == Some(*column) || self.labels.contains_key(column))
    }
}

/// `Q7A`, `Question 7 A` and `第7A题` as `7a`.
pub(super) fn bare_label(text: &str) -> String {
    let mut text = comparable(text).replace([' ', '(', ')'], "");
    for word in phrases("question") {
        let inner = text
            .strip_prefix(word)
            .or_else(|| text.strip_suffix(word).filter(|_| !word.is_ascii()));
        if let Some(inner) = inner.filter(|inner| inner.starts_with(|c: char| c.is_ascii_digit())) {
            text = inner.to_owned();
        }
    }
    text.trim_end_matches(['.', ':']).to_owned()
}

impl AnswerReader<'_> {
    pub(super) fn label_of(&self, heading: &str) -> Option<String> {
        let is_label = |label: &String| self.all_labels.contains(label);
        // A web form heads each column with its question: `1. Can the horse go there?`
        let numbered = || {
            let heading = comparable(heading);
            let (number, question) = heading.split_once(['.', ')', ':', ','])?;
            question.trim_start().starts_with(char::is_alphabetic).then(|| bare_label(number))
        };
        Some(comparable(heading))
            .filter(is_label)
            .or_else(|| Some(bare_label(heading)).filter(is_label))
            .or_else(|| numbered().filter(is_label))
    }

    /// Whether a heading may be a slip for one that is read. Leaving such a column out would lose marks.
    fn is_near_miss(&self, heading: &str) -> bool {
        let text = comparable(heading);
        let bare = bare_label(heading);
        let is_near = |word: &str| strsim::damerau_levenshtein(&text, word) <= 1 + word.len() / 7;
        let first_word = text.split([' ', '.', ':', ')']).next().unwrap_or_default();
        let label_like = bare.starts_with(|c: char| c.is_ascii_digit()) && bare.len() <= 4;
        let long_labels = self
            .all_labels
            .iter()
            .filter(|label| label.len() > 2 && !label.starts_with(|c: char| c.is_ascii_digit()));
        label_like
            || self.label_of(first_word).is_some()
            || (text.len() < 40
                && TABLE_COLUMNS.into_iter().chain(long_labels.map(String::as_str)).any(is_near))
    }

    /// Hidden columns are not read, so a student's answer in one would be lost.
    fn refuse_hidden_answers(&self, table: &Table) -> Result<(), Diagnostic> {
        let shown: HashSet<usize> = table.rows.iter().map(|row| row.number).collect();
        let (rows, headers): (Vec<&Row>, Vec<&Row>) =
            table.hidden_columns.iter().partition(|row| shown.contains(&row.number));
        let filled: HashSet<usize> =
            rows.iter().flat_map(|row| &row.cells).map(|it| it.0).collect();
        // A header may be two rows.
        let headers = headers.iter().filter(|row| row.number.abs_diff(table.header.number) < 2);
        let holds_answers = |(column, heading): &&(usize, String)| {
            let is_wanted =
                self.options.wrong_column.is_none() && Role::of(heading) == Some(Role::Wrong);
            filled.contains(column) && (is_wanted || self.label_of(heading).is_some())
        };
        let describe = |(column, heading): &(usize, String)| Phrase::Column {
            letter: letter(*column),
            heading: Some(Phrase::Aside { text: heading.into() }.into()),
        };
        let hidden = headers.flat_map(|row| &row.cells).filter(holds_answers);
        let columns = Vec::from_iter(hidden.map(describe));
        match columns.is_empty() {
            true => Ok(()),
            false => Err(TableProblem::HiddenAnswers { columns }.in_file(&table.name)),
        }
    }

    pub(super) fn columns(&mut self, table: &Table) -> Result<Columns, Diagnostic> {
        self.refuse_hidden_answers(table)?;
        let header = &table.header;
        let mut seen = HashSet::new();
        let wrong =
            self.options.wrong_column.as_deref().map(|hint| table.column(hint)).transpose()?;
        let ignored: Vec<usize> = self
            .options
            .ignore_column
            .iter()
            .map(|hint| table.column(hint))
            .collect::<Result<_, _>>()?;
        let mut columns = Columns { wrong, ..Columns::default() };
        let is_taken = |it: &usize| {
            table.name_columns.contains(it)
                || [table.id_column, wrong].contains(&Some(*it))
                || ignored.contains(it)
        };
        for (column, heading) in header.cells.iter().filter(|(column, _)| !is_taken(column)) {
            let is_new = match (self.label_of(heading), Role::of(heading)) {
                (Some(label), _) => {
                    columns.labels.insert(*column, label.clone()).is_none() && seen.insert(label)
                }
                (_, Some(Role::Sheet)) => columns.sheet.replace(*column).is_none(),
                (_, Some(Role::Code)) => columns.code.replace(*column).is_none(),
                (_, Some(Role::Wrong)) if wrong.is_none() => {
                    columns.wrong.replace(*column).is_none()
                }
                (_, None) if self.is_near_miss(heading) => {
                    let labels = self.files[0].sheet.questions().map(|(_, it)| it.label.as_str());
                    let fix = Phrase::suggest(heading, TABLE_COLUMNS.into_iter().chain(labels));
                    self.problems.push(table.problem(
                        header,
                        *column,
                        TableProblem::UnknownColumn { heading: heading.into(), fix },
                    ));
                    continue;
                }
                _ => true,
            };
            let repeated = || {
                table.problem(
                    header,
                    *column,
                    TableProblem::RepeatedColumn { heading: heading.into() },
                )
            };
            self.problems.extend((!is_new).then(repeated));
        }
        let is_read = |it: &usize| is_taken(it) || columns.used().contains(it);
        let has_others = header.cells.iter().any(|(column, _)| !is_read(column));
        if columns.wrong.is_none()
            && columns.labels.is_empty()
            && has_others
            && self.problems.is_empty()
        {
            return Err(TableProblem::NoAnswerColumn.in_file(&table.name));
        }
        let labels = self.files[0].sheet.questions().map(|(_, it)| &it.label);
        let mut absent = labels.filter(|label| !seen.contains(&comparable(label)));
        if let Some(first) =
            absent.next().filter(|_| columns.wrong.is_none() && self.files.len() == 1)
        {
            self.job.note(table.problem(
                header,
                0,
                TableProblem::MissingColumns { label: first.into(), more: absent.count() },
            ));
        }
        Ok(columns)
    }
}
