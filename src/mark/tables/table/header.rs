//! Which row is the header.

use std::collections::BTreeMap;

use super::vocabulary::{Role, holds_phrase, speaks_of_names};
use super::{Hints, IsLabel, Row, Table};
use crate::base::diagnostic::{Diagnostic, Problem};
use crate::base::words::comparable;
use crate::mark::tables::TableProblem;

/// A header further down than this is not looked for.
const REACH: usize = 200;

/// How many of a row's cells are known headings; none, unless one of them heads names.
fn score(row: &Row, hints: &Hints, is_label: IsLabel) -> usize {
    let is_hinted =
        |text: &str| hints.name_column.iter().any(|it| comparable(it) == comparable(text));
    let heads_names = |text: &str| {
        is_hinted(text)
            || Role::of(text).is_some_and(Role::is_of_names)
            || (row.cells.len() > 1 && speaks_of_names(text))
    };
    let cells = || row.cells.iter().map(|(_, text)| text.as_str()).take(1000);
    let is_known = |text: &&str| heads_names(text) || Role::of(text).is_some() || is_label(text);
    // A student's "no" is not a heading, and a lettered hint may be anyone's initial.
    let is_header = cells().any(|text| heads_names(text) && text.len() > 1)
        || (cells().all(|it| is_known(&it)) && !hints.name_column.is_empty());
    if is_header { cells().filter(is_known).count() } else { 0 }
}

pub(super) fn strength(rows: &[Row], hints: &Hints, is_label: IsLabel) -> usize {
    match hints.header_row {
        Some(number) => {
            rows.iter().find(|row| row.number == number).map_or(0, |row| row.cells.len())
        }
        None => rows.iter().take(REACH).map(|row| score(row, hints, is_label)).max().unwrap_or(0),
    }
}

impl Row {
    pub(super) fn repeats(&self, header: &Self) -> bool {
        let is_same = |(column, text): &(usize, String)| {
            header.get(*column).map(comparable) == Some(comparable(text))
        };
        self.cells.len() * 2 > header.cells.len() && self.cells.iter().all(is_same)
    }
}

/// One header from `Pupil` and `Parent` over their columns, in which the parent's say whose they are.
fn with_owners(upper: &Row, lower: &Row) -> Option<Row> {
    let is_others = |text: &str| holds_phrase("of-others", text);
    let (pupil, _) =
        upper.cells.iter().find(|it| holds_phrase("student", &it.1) && !is_others(&it.1))?;
    let roles = lower.cells.iter().filter_map(|it| Role::of(&it.1));
    let roles: Vec<Role> = roles.filter(|role| role.is_of_names()).collect();
    let is_needed = roles.iter().skip(1).any(|role| *role == roles[0])
        || (!roles.is_empty() && lower.get(*pupil).is_none());
    let owned = |(column, text): &(usize, String)| {
        let owner = upper.cells[..upper.cells.partition_point(|it| it.0 <= *column)].last();
        let owner = owner.filter(|it| it.1.len() < 100 && is_others(&it.1));
        (*column, owner.map_or(text.clone(), |it| format!("{} {text}", it.1)))
    };
    let cells: BTreeMap<_, _> =
        upper.cells.iter().cloned().chain(lower.cells.iter().map(owned)).collect();
    let is_pair = upper.number + 1 == lower.number && upper.cells.iter().any(|it| is_others(&it.1));
    (is_pair && is_needed).then(|| Row { cells: cells.into_iter().collect(), ..lower.clone() })
}

impl Table {
    /// The header that was found may be either of the two rows.
    fn join_owners(&mut self) -> bool {
        if let Some(header) = self.above.last().and_then(|it| with_owners(it, &self.header)) {
            self.above.pop();
            self.header = header;
        } else if let Some(header) = self.rows.first().and_then(|it| with_owners(&self.header, it))
        {
            self.rows.remove(0);
            self.header = header;
        } else {
            return false;
        }
        true
    }

    pub(super) fn find_header(
        &mut self,
        hints: &Hints,
        is_label: IsLabel,
    ) -> Result<(), Diagnostic> {
        let scores: Vec<usize> =
            self.rows.iter().take(REACH).map(|row| score(row, hints, is_label)).collect();
        let best = scores.iter().copied().max().filter(|best| *best > 0);
        let index = match hints.header_row {
            Some(0) => None,
            Some(row) => {
                let index = self.rows.iter().position(|it| it.number == row);
                Some(
                    index
                        .ok_or_else(|| TableProblem::EmptyHeaderRow { row }.in_file(&self.name))?,
                )
            }
            None => scores.iter().position(|score| Some(*score) == best),
        };
        let Some(index) = index else { return Ok(()) };
        self.above = self.rows.drain(..=index).collect();
        self.header = self.above.pop().unwrap_or_default();
        if !self.join_owners() {
            self.join_second_header_row(is_label);
        }
        // `Mei Lin, Learner` under `Name, User type` is a student's row.
        let is_heading = |(column, text): &(usize, String)| match Role::of(text) {
            Some(Role::Student) => self
                .header
                .get(*column)
                .is_none_or(|it| Role::of(it).is_some_and(Role::is_of_names)),
            Some(_) => true,
            None => speaks_of_names(text) || hints.name_column.contains(text),
        };
        let is_rival = |row: &&Row| {
            row.cells.iter().any(is_heading)
                && !row.repeats(&self.header)
                && !hints.keep_rows.contains(&row.number)
                && !hints.skip_rows.contains(&row.number)
        };
        let below = self.rows.iter().take(REACH);
        let rival = below.filter(|row| Some(score(row, hints, is_label)) == best).find(is_rival);
        // With students under it, an upper header is a table of its own and not a title.
        let upper = self.above.iter().rev().skip(3).find(|row| {
            score(row, hints, is_label) > 0 && row.cells.iter().all(|it| Role::of(&it.1).is_some())
        });
        let Some(row) = rival.or(upper).filter(|_| hints.header_row.is_none()) else {
            return Ok(());
        };
        let problem = TableProblem::WhichHeader { one: self.header.number, other: row.number };
        Err(self.problem(row, row.cells[0].0, problem))
    }

    /// `Name` over `First` and `Last`, or `Questions` over their labels.
    fn join_second_header_row(&mut self, is_label: IsLabel) {
        let is_second = |row: &Row| {
            let roles = || row.cells.iter().map(|(_, text)| Role::of(text));
            row.number == self.header.number + 1
                && row.cells.iter().any(|(column, _)| self.header.get(*column).is_none())
                && row.cells.len() > 1
                && (roles().all(|role| role.is_some_and(Role::is_of_names))
                    || row.cells.iter().all(|(column, text)| {
                        is_label(text) && *column > self.header.cells[0].0 + 1
                    }))
        };
        if self.rows.first().is_some_and(is_second) {
            let both =
                std::mem::take(&mut self.header.cells).into_iter().chain(self.rows.remove(0).cells);
            self.header.cells = both.collect::<BTreeMap<_, _>>().into_iter().collect();
        }
    }
}
