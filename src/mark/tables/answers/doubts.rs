//! Tables that can be read, but that the teacher may have meant in another way.

use super::columns::Columns;
use super::{AnswerReader, StudentAnswers};
use crate::base::diagnostic::Diagnostic;
use crate::base::words::{comparable, letter};
use crate::mark::tables::TableProblem;
use crate::mark::tables::table::{Role, Row, Table, is_phrase};
use crate::sheet::question::Response;

/// The number in `12`, `12/15` or `80%`.
fn score(text: &str) -> Option<f64> {
    comparable(text).split(['/', '%']).next()?.trim().replace(',', ".").parse().ok()
}

impl AnswerReader<'_> {
    /// `unread` are the teacher's own columns, less those that a flag leaves out.
    pub(super) fn doubt_about_wrong(
        &self,
        table: &Table,
        wrong: usize,
        unread: &[usize],
    ) -> Option<Diagnostic> {
        self.may_be_counts(table, wrong, unread).or_else(|| self.may_run_over(table, wrong, unread))
    }

    fn lists_questions(&self, text: &str) -> bool {
        self.labels
            .iter()
            .any(|it| it.listed(text).is_ok_and(|it| it.is_some_and(|it| !it.is_empty())))
    }

    /// One number in every cell, under a heading that may ask how many, or beside a score that
    /// falls as the number rises.
    fn may_be_counts(&self, table: &Table, wrong: usize, unread: &[usize]) -> Option<Diagnostic> {
        let count = |row: &Row| comparable(row.get(wrong)?).parse::<u32>().ok();
        let is_list = |row: &Row| {
            count(row).is_none() && row.get(wrong).is_some_and(|it| self.lists_questions(it))
        };
        if self.options.wrong_column.is_some() || table.rows.iter().any(is_list) {
            return None;
        }
        let mut counted: Vec<_> =
            table.rows.iter().filter_map(|it| Some((count(it)?, it))).collect();
        counted.sort_by_key(|it| it.0);
        let is_score = |column: &usize| {
            let scores: Option<Vec<f64>> =
                counted.iter().map(|(_, row)| score(row.get(*column)?)).collect();
            *column > table.name_columns[0]
                && table.role_of(*column).is_none()
                && scores.is_some_and(|scores| scores.is_sorted_by(|a, b| a >= b))
        };
        let is_doubtful =
            is_phrase("counts", table.header.get(wrong)?) || unread.iter().any(is_score);
        let problem = TableProblem::MaybeCounts { column: letter(wrong) };
        (is_doubtful && !counted.is_empty()).then(|| table.problem(&table.header, wrong, problem))
    }

    /// `2,8B` with no quotes puts `8B` in the next column. A class may be called 8B, and a score be 9.
    fn may_run_over(&self, table: &Table, wrong: usize, unread: &[usize]) -> Option<Diagnostic> {
        let next = Some(wrong + 1).filter(|it| unread.contains(it))?;
        let role = table.role_of(next);
        let holds_scores =
            table.values(next).all(|it| score(it).is_some() || is_phrase("absent", it));
        table.rows.iter().find_map(|row| {
            let text = row.get(next).filter(|_| row.get(wrong).is_some())?;
            let problem = TableProblem::MaybeMoreLabels { text: text.into(), column: letter(next) };
            let is_free = role == Some(Role::Remarks) || (role.is_none() && !holds_scores);
            (is_free && !is_phrase("all-wrong", text) && self.lists_questions(text))
                .then(|| table.problem(row, next, problem))
        })
    }

    /// Settles what an empty cell means in a row that has marks. A teacher may cross the wrong
    /// answers and leave the right ones alone.
    pub(super) fn fill_blanks(
        &self,
        table: &Table,
        columns: &Columns,
        entries: &mut [(StudentAnswers, &Row)],
    ) -> Option<Diagnostic> {
        let has_cross = |entry: &StudentAnswers| entry.responses.contains(&Response::Marked(false));
        let is_cross = |it: &Response| {
            matches!(it, Response::Marked(false) | Response::Unanswered | Response::Unknown)
        };
        let only_crosses =
            entries.iter().all(|(it, _)| !has_cross(it) || it.responses.iter().all(is_cross));
        for (entry, row) in entries.iter_mut().filter(|(entry, _)| !entry.is_empty()) {
            let labels = &self.labels[entry.sheet];
            for place in columns.labels.values().filter_map(|label| labels.place(label)) {
                match self.options.blanks_are_right {
                    _ if entry.responses[place] != Response::Unanswered => {}
                    Some(true) => entry.responses[place] = Response::Marked(true),
                    None if only_crosses && has_cross(entry) => {
                        return Some(table.problem(
                            row,
                            table.name_columns[0],
                            TableProblem::OnlyCrosses,
                        ));
                    }
                    _ => {}
                }
            }
        }
        None
    }
}
