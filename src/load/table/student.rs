//! The name and the id in one row.

use super::vocabulary::is_phrase;
use super::{Hints, Row, Table, workbook};
use crate::diagnostic::{Diagnostic, Problem};
use crate::words::{is_formula, is_han, one_line};
use crate::worksheet::Student;

/// `N/A`, or a dash.
pub(super) fn stands_for_no_id(text: &str) -> bool {
    !text.contains(char::is_alphanumeric) || is_phrase("no-id", text)
}

/// Whether a name has two parts, as far as its spelling shows.
pub(super) fn looks_whole(name: &str) -> bool {
    name.contains(' ') || name.chars().filter(|c| is_han(*c)).count() > 1
}

impl Table {
    /// `Lee, Amy` with no quotes is two cells, and pushes the rest of its row past the header.
    pub(crate) fn cut_name(&self, row: &Row, hints: &Hints) -> Option<Diagnostic> {
        let (column, width) = (*self.name_columns.last()?, self.header.width);
        let name = row.get(column)?;
        let id = self.id_column.and_then(|column| row.get(column));
        let is_sound = (looks_whole(name) || self.name_columns.len() > 1)
            && id.is_none_or(|id| id.contains(char::is_numeric));
        let is_settled = hints.keep_rows.contains(&row.number) || !hints.name_column.is_empty();
        let problem = Problem::ExtraCell { text: name.into(), row: row.number };
        (width > 0 && row.cells.last()?.0 >= width && !is_sound && !is_settled)
            .then(|| self.problem(row, column, problem))
    }

    /// Who a row is about. Either part may be missing.
    pub(crate) fn student_in(&self, row: &Row) -> Result<Student, Diagnostic> {
        let mut name = String::new();
        for column in &self.name_columns {
            let part = self.text_in(row, *column)?.unwrap_or_default();
            let is_one_word =
                name.is_empty() || part.is_empty() || name.chars().chain(part.chars()).all(is_han);
            name += &format!("{}{part}", if is_one_word { "" } else { " " });
        }
        let id = self.id_column.map(|column| self.text_in(row, column)).transpose()?.flatten();
        Ok(Student { name, id: id.filter(|id| !stands_for_no_id(id)) })
    }

    fn text_in(&self, row: &Row, column: usize) -> Result<Option<String>, Diagnostic> {
        let Some(cell) = row.get(column) else { return Ok(None) };
        let is_rounded = cell
            .split_once("E+")
            .is_some_and(|(digits, _)| digits.replace(',', ".").parse::<f64>().is_ok());
        if cell.lines().count() > 2
            || (cell.contains('\n') && cell.contains([',', ';', '\t']))
            || workbook::problem_of(cell).is_some()
        {
            return Err(self.problem(row, column, Problem::MultilineName));
        } else if is_rounded
            || cell.contains(['\u{fffd}'])
            || cell.trim_end_matches('?').contains('?')
            || cell.ends_with("??")
        {
            return Err(self.problem(row, column, Problem::SpoiltCell { text: cell.into() }));
        }
        // The apostrophe that keeps a name such as =1+1 from being a formula is not part of it.
        let bare = cell.strip_prefix('\'').filter(|rest| is_formula(rest) || rest.starts_with('0'));
        Ok(Some(one_line(bare.unwrap_or(cell))))
    }
}
