//! Which columns hold the names and the ids.

use super::vocabulary::{Role, is_phrase, speaks_of_names, squeezed};
use super::{Hints, IsLabel, Row, Table, workbook};
use crate::diagnostic::{Diagnostic, Problem};
use crate::words::{comparable, is_formula, is_han, one_line};
use crate::worksheet::Student;

fn is_like_a_name(text: &str) -> bool {
    text.contains(char::is_alphabetic)
        && !text.contains(|c: char| c.is_numeric() || "@(".contains(c))
}

impl Table {
    fn values(&self, column: usize) -> impl Iterator<Item = &str> + Clone {
        self.rows.iter().filter_map(move |row| row.get(column))
    }

    /// Whether most of a column's cells could be names.
    fn holds_names(&self, column: usize) -> bool {
        let count = self.values(column).filter(|text| is_like_a_name(text)).count();
        count > 0 && count * 2 >= self.values(column).count()
    }

    pub(super) fn find_names(
        &mut self,
        hints: &Hints,
        is_label: IsLabel,
    ) -> Result<(), Diagnostic> {
        let with_role = |role: Role| self.headed(is_label, &|text| Role::of(text) == Some(role));
        let mut columns = Vec::new();
        for hint in &hints.name_column {
            // A heading may have a comma in it.
            let parts = || hint.split([',', '+']).map(|part| self.column(part)).collect();
            columns.extend(self.column(hint).map(|only| vec![only]).or_else(|_| parts())?);
        }
        if columns.is_empty() {
            columns = if self.header.cells.is_empty() {
                self.only_column()?
            } else {
                self.by_headings(is_label)?
            };
        }
        let numbers = with_role(Role::Student).into_iter().filter(|it| !self.holds_names(*it));
        self.id_column = match hints.id_column.as_deref() {
            Some(hint) if comparable(hint) == "none" => None,
            Some(hint) => Some(self.column(hint)?),
            None => with_role(Role::Id)
                .into_iter()
                .chain(numbers)
                .find(|it| !columns.contains(it) && self.values(*it).next().is_some())
                .or(with_role(Role::Id).first().copied().filter(|it| !columns.contains(it))),
        };
        self.name_columns = columns;
        Ok(())
    }

    fn unsure(&self, columns: &[usize]) -> Diagnostic {
        let columns = columns.iter().take(30).map(|column| self.describe(*column)).collect();
        Problem::WhichNames { columns }.in_file(&self.name)
    }

    fn only_column(&self) -> Result<Vec<usize>, Diagnostic> {
        let mut cells =
            self.rows.iter().flat_map(|row| row.cells.iter().map(move |cell| (row, cell)));
        let Some((_, (first, _))) = cells.next() else { return Ok(Vec::new()) };
        match cells.find(|(_, (column, _))| column != first) {
            Some((row, (column, text))) => {
                Err(self.problem(row, *column, Problem::SecondColumn { text: text.into() }))
            }
            None => Ok(vec![*first]),
        }
    }

    fn headed(&self, is_label: IsLabel, wanted: &dyn Fn(&str) -> bool) -> Vec<usize> {
        self.header
            .cells
            .iter()
            .filter(|(_, text)| wanted(text) && !is_label(text))
            .map(|it| it.0)
            .collect()
    }

    fn by_headings(&self, is_label: IsLabel) -> Result<Vec<usize>, Diagnostic> {
        let headed = |wanted: &dyn Fn(&str) -> bool| self.headed(is_label, wanted);
        let role = |column: &usize| self.header.get(*column).and_then(Role::of);
        let with_role = |role: Role| headed(&|text| Role::of(text) == Some(role));
        let is_part =
            |text: &str| matches!(Role::of(text), Some(Role::Given | Role::Middle | Role::Family));
        let [given, family] = [Role::Given, Role::Family].map(|role| !with_role(role).is_empty());
        // Beside one part, a plain "name" is the other.
        let is_plain = |text: &str| {
            given != family && ["name", "tên", "名字", "الاسم"].contains(&&*squeezed(text))
        };
        let parts = headed(&|text| is_part(text) || is_plain(text));
        let is_whole = (given && family) || parts.iter().any(|it| role(it) == Some(Role::Name));
        let wholes = [with_role(Role::Name), headed(&speaks_of_names), with_role(Role::Student)];
        // `Name`, `Student` and `Student name` may all be there; only one of them heads names.
        let holding = wholes
            .iter()
            .map(|it| it.iter().copied().filter(|it| self.holds_names(*it)).collect::<Vec<_>>());
        let ranked: Vec<Vec<usize>> =
            holding.chain(wholes.clone()).filter(|it| !it.is_empty()).collect();
        let (mut columns, is_joined) = match ranked.into_iter().next() {
            Some(columns) if !is_whole => (columns, false),
            _ => (parts, true),
        };
        let is_doubled = |(index, column): (usize, &usize)| {
            !is_joined || columns[..index].iter().any(|it| role(it) == role(column))
        };
        let last = match columns[..] {
            [] if self.header.cells.len() == 1 => return Ok(vec![self.header.cells[0].0]),
            [] => {
                return Err(
                    self.unsure(&self.header.cells.iter().map(|it| it.0).collect::<Vec<_>>())
                );
            }
            [_, _, ..] if columns.iter().enumerate().any(is_doubled) => {
                return Err(self.unsure(&columns));
            }
            [.., last] => last,
        };
        // Half a name, or a number, beside unknown words: those may be the rest.
        let is_complete = is_whole
            || (!is_joined && (self.holds_names(last) || self.values(last).next().is_none()));
        let unknown = headed(&|text| Role::of(text).is_none()).into_iter();
        let mut rivals = unknown.filter(|it| {
            !columns.contains(it)
                && self.holds_names(*it)
                && !is_complete
                && (!is_joined || it.abs_diff(last) == 1)
        });
        let is_answer_table = self
            .header
            .cells
            .iter()
            .any(|(_, text)| is_label(text) || Role::of(text) == Some(Role::Wrong));
        if let Some(rival) = rivals.next().filter(|_| is_joined || !is_answer_table) {
            return Err(self.unsure(&[last, rival]));
        }
        // A merged heading is saved in its first cell alone.
        while let Some(next) = columns
            .last()
            .map(|it| it + 1)
            .filter(|it| self.header.get(*it).is_none() && self.holds_names(*it))
        {
            let is_spanned = self.header.cells.iter().any(|(column, _)| *column > next)
                || self.header.get(last).is_some_and(|it| squeezed(it).starts_with("họ"));
            let is_full = self.values(next).count() * 2 > self.values(last).count();
            if !is_spanned || !is_full || self.values(next).all(|text| is_phrase("gender", text)) {
                return Err(self.unsure(&[last, next]));
            }
            columns.push(next);
        }
        Ok(columns)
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
        Ok(Student {
            name,
            id: self.id_column.map(|column| self.text_in(row, column)).transpose()?.flatten(),
        })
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
