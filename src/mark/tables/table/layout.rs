//! Tables that are laid out for the eye, made into one row for each student.

use super::vocabulary::{Role, speaks_of_names};
use super::{Row, Table};
use crate::base::diagnostic::{Diagnostic, Problem};
use crate::base::words::comparable;
use crate::mark::tables::TableProblem;

impl Table {
    /// Moves lists that stand side by side, each with its own numbers or marks, under the first.
    pub(super) fn stack_lists(&mut self) {
        let cells = &self.header.cells;
        let is_same = |a: &str, b: &str| {
            comparable(a) == comparable(b) || (speaks_of_names(a) && speaks_of_names(b))
        };
        let Some(size) = (1..cells.len()).find(|it| is_same(&cells[*it].1, &cells[0].1)) else {
            return;
        };
        let first = &cells[..size];
        let left = cells[0].0;
        let is_like_first = |list: &[(usize, String)]| {
            let mut pairs = list.iter().zip(first);
            list.len() == size
                && pairs.all(|(a, b)| a.0 - list[0].0 == b.0 - left && is_same(&a.1, &b.1))
        };
        let is_own = |it: &(usize, String)| {
            matches!(Role::of(&it.1), Some(Role::Serial | Role::Id | Role::Wrong))
        };
        if size == 1 || !first.iter().any(is_own) || !cells.chunks(size).all(is_like_first) {
            return;
        }
        let shifts: Vec<usize> = cells.chunks(size).map(|list| list[0].0 - left).collect();
        let shift_of = |column| shifts[shifts.partition_point(|it| it + left <= column).max(1) - 1];
        for row in std::mem::take(&mut self.rows) {
            for part in row.cells.chunk_by(|a, b| shift_of(a.0) == shift_of(b.0)) {
                let shift = shift_of(part[0].0);
                let moved = |cells: &[(usize, String)]| {
                    let own = cells.iter().filter(|it| shift_of(it.0) == shift);
                    own.map(|(column, text)| (column - shift, text.clone())).collect()
                };
                let cells = moved(part);
                let from_above = moved(&row.from_above);
                self.rows.push(Row {
                    number: row.number,
                    cells,
                    from_above,
                    shift,
                    ..Row::default()
                });
            }
        }
        self.rows.sort_by_key(|row| row.shift);
        self.header.cells.truncate(size);
    }

    /// A merged cell belongs to each student beside it. A row with no name of its own is no student's.
    /// In ods, any empty cell under a filled one may be covered by it.
    pub(super) fn fill_merged_cells(&mut self) -> Result<(), Diagnostic> {
        let is_named = |row: &Row| self.name_columns.iter().any(|it| row.get(*it).is_some());
        for row in self.rows.iter_mut().filter(|row| is_named(row)) {
            row.cells.append(&mut row.from_above);
            row.cells.sort_by_key(|it| it.0);
            row.cells.dedup_by_key(|it| it.0);
        }
        let has_gap = |pair: &[Row]| pair[0].cells.iter().any(|it| pair[1].get(it.0).is_none());
        let mut pairs = self.rows.windows(2).filter(|pair| is_named(&pair[1]));
        match self.unseen.downward_merges && pairs.any(has_gap) {
            true => Err(TableProblem::MergedInOds.in_file(&self.name)),
            false => Ok(()),
        }
    }
}
