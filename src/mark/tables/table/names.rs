//! Which columns hold the names and the ids.

use std::collections::HashSet;

use super::student::{looks_whole, stands_for_no_id};
use super::vocabulary::{Role, holds_phrase, is_phrase, speaks_of_names, squeezed};
use super::{Hints, IsLabel, Row, Table, mostly};
use crate::base::diagnostic::{Diagnostic, Problem};
use crate::base::words::{comparable, is_han};
use crate::mark::tables::TableProblem;

pub(super) fn is_like_a_name(text: &str) -> bool {
    text.contains(char::is_alphabetic)
        && !text.contains(|c: char| c.is_numeric() || "@(".contains(c))
}

impl Table {
    fn holds_names(&self, column: usize) -> bool {
        mostly(self.values(column), is_like_a_name)
    }

    /// Seat numbers start again in each class, so a column that tells everyone apart is better.
    fn best_ids(&self, columns: Vec<usize>) -> Option<usize> {
        columns.into_iter().min_by_key(|column| {
            let is_id = |id: &&str| !stands_for_no_id(id) && Some(*id) != self.header.get(*column);
            let mut ids = self.values(*column).filter(is_id);
            let mut seen = HashSet::new();
            (ids.clone().next().is_none(), !ids.all(|id| seen.insert(id)))
        })
    }

    pub(in crate::mark::tables) fn find_names(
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
            None => {
                let numbers = numbers.filter(|it| self.values(*it).next().is_some());
                let ids = with_role(Role::Id).into_iter().chain(numbers);
                self.best_ids(ids.filter(|it| !columns.contains(it)).collect())
            }
        };
        self.name_columns = columns;
        self.fill_merged_cells()
    }

    fn unsure(&self, columns: &[usize]) -> Diagnostic {
        let columns = columns.iter().take(30).map(|column| self.describe(*column)).collect();
        TableProblem::WhichNames { columns }.in_file(&self.name)
    }

    fn only_column(&self) -> Result<Vec<usize>, Diagnostic> {
        let mut cells =
            self.rows.iter().flat_map(|row| row.cells.iter().map(move |cell| (row, cell)));
        let Some((_, (first, _))) = cells.next() else { return Ok(Vec::new()) };
        match cells.find(|(_, (column, _))| column != first) {
            Some((row, (column, text))) => {
                Err(self.problem(row, *column, TableProblem::SecondColumn { text: text.into() }))
            }
            None => Ok(vec![*first]),
        }
    }

    fn headed(&self, is_label: IsLabel, wanted: &dyn Fn(&str) -> bool) -> Vec<usize> {
        let cells = self.header.cells.iter();
        cells.filter(|(_, text)| wanted(text) && !is_label(text)).map(|it| it.0).collect()
    }

    fn by_headings(&self, is_label: IsLabel) -> Result<Vec<usize>, Diagnostic> {
        let headed = |wanted: &dyn Fn(&str) -> bool| self.headed(is_label, wanted);
        let role = |column: &usize| self.header.get(*column).and_then(Role::of);
        let with_role = |role: Role| headed(&|text| Role::of(text) == Some(role));
        let is_part =
            |text: &str| matches!(Role::of(text), Some(Role::Given | Role::Middle | Role::Family));
        let [given, family] = [Role::Given, Role::Family].map(|role| !with_role(role).is_empty());
        // Beside one part, a plain "name" is the other, and so is a chosen one beside a surname.
        let is_plain = |text: &str| {
            given != family
                && (is_phrase("plain-name", text)
                    || (family && speaks_of_names(text) && holds_phrase("called", text)))
        };
        let parts = headed(&|text| is_part(text) || is_plain(text));
        let surname = with_role(Role::Family).first().copied().filter(|_| !given);
        let lacks_surname = |column: usize| {
            let both = |row: &Row| Some([row.get(column)?, row.get(surname?)?].map(comparable));
            mostly(self.rows.iter().filter_map(both), |[name, surname]| !name.contains(&surname))
        };
        let is_other_part = |it: &usize| !family || lacks_surname(*it);
        let is_whole = (given && family) || headed(&is_plain).iter().any(is_other_part);
        let wholes = [with_role(Role::Name), with_role(Role::Student), headed(&speaks_of_names)];
        // `Name`, `Student` and `Student name` may all be there; only one of them heads names.
        let holding = wholes
            .clone()
            .map(|all| Vec::from_iter(all.into_iter().filter(|it| self.holds_names(*it))));
        let (mut columns, is_joined) =
            match holding.into_iter().chain(wholes).find(|it| !it.is_empty()) {
                Some(columns) if !is_whole => (columns, false),
                _ => (parts, true),
            };
        let is_doubled = |(index, column): (usize, &usize)| {
            let kind = |it: &usize| role(it).filter(|role| *role != Role::Name);
            !is_joined
                || (role(column) != Some(Role::Middle)
                    && columns[..index].iter().any(|it| kind(it) == kind(column)))
        };
        let all = Vec::from_iter(self.header.cells.iter().map(|it| it.0));
        let last = match columns[..] {
            [] if all.len() == 1 => return Ok(all),
            [] => return Err(self.unsure(&all)),
            [_, _, ..] if columns.iter().enumerate().any(is_doubled) => {
                return Err(self.unsure(&columns));
            }
            [.., last] => last,
        };
        if let Some(surname) = surname.filter(|_| !is_joined && lacks_surname(last)) {
            return Err(self.unsure(&[last, surname]));
        }
        // Half a name, or a number, beside unknown words: those may be the rest.
        let is_complete = is_whole
            || (!is_joined && (self.holds_names(last) || self.values(last).next().is_none()));
        let is_answer_table = !with_role(Role::Wrong).is_empty()
            || self.header.cells.iter().any(|it| is_label(&it.1));
        let is_near = |it: usize| if is_joined { it.abs_diff(last) == 1 } else { !is_answer_table };
        let is_rival = |it: &usize| is_near(*it) && !columns.contains(it) && self.holds_names(*it);
        let unknown = headed(&|text| !is_complete && Role::of(text).is_none());
        if let Some(rival) = unknown.into_iter().find(is_rival) {
            return Err(self.unsure(&[last, rival]));
        }
        let is_unheaded = |it: &usize| self.header.get(*it).is_none() && self.holds_names(*it);
        for next in (last + 1..).take_while(is_unheaded) {
            if !self.continues(last, next).ok_or_else(|| self.unsure(&[last, next]))? {
                break;
            }
            columns.push(next);
        }
        Ok(columns)
    }

    /// Whether the unheaded column `next` holds the rest of the names in `last`; `None` if unsure.
    /// A merged heading is saved in its first cell alone.
    fn continues(&self, last: usize, next: usize) -> Option<bool> {
        // A signature lacks the table's first cell.
        let rows = self.rows.iter().filter(|row| row.cells[0].0 <= self.header.cells[0].0);
        let cells = |column| rows.clone().filter_map(move |row| row.get(column));
        let names = cells(last);
        let rests = cells(next);
        let is_full = rests.clone().count() * 2 > names.clone().count();
        let is_gender = rests.clone().all(|text| is_phrase("gender", text));
        let kinds = rests.clone().collect::<HashSet<_>>().len();
        let has_small_word =
            |text: &str| text.split(' ').any(|it| it.starts_with(char::is_lowercase));
        let is_remark = is_gender
            || (kinds < 5 && kinds * 2 <= rests.clone().count())
            || rests.clone().all(|text| text.len() == 1)
            || (mostly(rests.clone(), has_small_word) && !mostly(names.clone(), has_small_word));
        let is_merged = self.header.spans.iter().any(|it| it.contains(&last) && it.contains(&next))
            || self.header.get(last).is_some_and(|it| squeezed(it).starts_with("họ"));
        let is_spanned = self.header.cells.iter().any(|(column, _)| *column > next);
        let is_whole = mostly(names.clone(), looks_whole);
        match () {
            () if is_whole && is_remark => Some(false),
            () if is_full && !is_gender && (is_merged || (is_spanned && !is_whole)) => Some(true),
            () if is_whole && !is_merged => {
                (!is_full || mostly(names, |name| name.contains(is_han))).then_some(false)
            }
            () => None,
        }
    }
}
