//! The name and the id in one row, and how names are spelt.

use unicode_normalization::char::is_combining_mark;

use super::vocabulary::{Role, holds_phrase, is_phrase};
use super::{Hints, Row, Table, problem_of};
use crate::base::diagnostic::Diagnostic;
use crate::base::words::{fold, is_formula, is_han, one_line};
use crate::mark::tables::TableProblem;
use crate::sheet::worksheet::Student;

/// `N/A`, or a dash.
pub(super) fn stands_for_no_id(text: &str) -> bool {
    !text.contains(char::is_alphanumeric) || is_phrase("no-id", text)
}

/// Whether a name has two parts, as far as its spelling shows.
pub(super) fn looks_whole(name: &str) -> bool {
    name.contains(' ') || name.chars().filter(|c| is_han(*c)).count() > 1
}

pub(super) fn has_digit(text: &str) -> bool {
    text.contains(char::is_numeric) && !is_formula(text)
}

fn is_symbol(c: char) -> bool {
    !(c.is_ascii() || c.is_alphabetic() || is_combining_mark(c) || "·・‧•".contains(c))
}

/// `ÁÖ×Ó`, `JosŽ` or `Sim—n`, which is how a name comes out of the wrong encoding.
pub(super) fn is_garbled(name: &str) -> bool {
    let is_misplaced = |(a, b): (char, char)| {
        (a.is_lowercase() && b.is_uppercase() && !b.is_ascii())
            || (is_symbol(a) && !a.is_whitespace() && b.is_lowercase())
    };
    fold(name).contains(is_symbol) || name.chars().zip(name.chars().skip(1)).any(is_misplaced)
}

/// Without the number that tells a second `Wang Wei` from the first.
fn stem(name: &str) -> &str {
    let stem = name.trim_end_matches(|c: char| c.is_numeric() || " ()（）".contains(c));
    if stem.chars().count() > 1 && Role::of(stem).is_none() { stem } else { name }
}

/// Whether it has what few names have: a digit, a sign, a title's word, or many words.
pub(super) fn is_odd(name: &str) -> bool {
    has_digit(stem(name))
        || fold(name).contains(|c| is_symbol(c) || "#!".contains(c))
        || holds_phrase("title", name)
        || name.split_whitespace().count() > 7
}

/// `Team 5` over names with no number, and none that it could be the twin of.
pub(super) fn alone_has_number(first: &str, mut rest: impl Iterator<Item = String>) -> bool {
    let stem = stem(first);
    first[stem.len()..].starts_with(' ') && rest.all(|it| !has_digit(&it) && !it.starts_with(stem))
}

/// One word over full names in the same script, as a heading in any language may be.
pub(super) fn alone_is_not_full(first: &str, mut rest: impl Iterator<Item = String>) -> bool {
    let is_full = |it: &str| it.contains(' ') || (looks_whole(it) && it.chars().count() < 5);
    let script = |it: &str| (it.contains(is_han), it.contains(|c: char| c.is_ascii_alphabetic()));
    !is_full(first) && rest.all(|it| is_full(&it) && script(&it) == script(first))
}

/// `Mei (asthma)`, `Jun - needs his glasses`, or several cells run together. A second name or a
/// number in brackets is no remark.
pub(super) fn has_remark(name: &str) -> bool {
    let plain = fold(name);
    let aside =
        plain.split_once(['(', '[']).or_else(|| plain.split_once(" - ")).unwrap_or_default().1;
    let words = || aside.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let is_name = words().count() < 3 && words().all(|word| word.starts_with(char::is_uppercase));
    let is_short = words().all(|word| word.chars().count() == 1);
    !(is_name || is_short) || name.contains('、') || name.matches(':').count() > 1
}

impl Table {
    /// `Lee, Amy` with no quotes is two cells, and pushes the rest of its row past the header.
    pub(crate) fn cut_name(&self, row: &Row, hints: &Hints) -> Option<Diagnostic> {
        let column = *self.name_columns.last()?;
        let width = self.header.width;
        let name = row.get(column)?;
        let id = self.id_column.and_then(|column| row.get(column));
        let is_sound = (looks_whole(name) || self.name_columns.len() > 1)
            && id.is_none_or(|id| id.contains(char::is_numeric));
        let is_settled = hints.keep_rows.contains(&row.number) || !hints.name_column.is_empty();
        let problem = TableProblem::ExtraCell { text: name.into(), row: row.number };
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
            || problem_of(cell).is_some()
        {
            return Err(self.problem(row, column, TableProblem::MultilineName));
        } else if is_rounded
            || cell.contains(['\u{fffd}'])
            || cell.trim_end_matches('?').contains('?')
            || cell.ends_with("??")
        {
            return Err(self.problem(row, column, TableProblem::SpoiltCell { text: cell.into() }));
        }
        // The apostrophe that keeps a name such as =1+1 from being a formula is not part of it.
        let bare = cell.strip_prefix('\'').filter(|rest| is_formula(rest) || rest.starts_with('0'));
        Ok(Some(one_line(bare.unwrap_or(cell))))
    }
}
