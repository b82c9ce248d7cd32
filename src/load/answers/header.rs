//! An answer table's header, and what stands above it.

use std::collections::{HashMap, HashSet};

use super::{AnswerReader, is_same_code, listed};
use crate::diagnostic::{Phrase, Problem};
use crate::load::cell::{Ticks, read_cell};
use crate::load::roster::is_name_heading;
use crate::load::table::{Row, Table};
use crate::words::comparable;
use crate::worksheet::TABLE_COLUMNS;

/// Where a table keeps each thing.
pub(super) struct Columns {
    /// In the order of `TABLE_COLUMNS`.
    pub(super) own: [Option<usize>; 4],
    pub(super) labels: HashMap<usize, String>,
}

pub(super) fn is_header(row: &Row) -> bool {
    row.cells.len() > 1 && row.cells.iter().any(|(_, cell)| own_column(cell) == Some(0))
}

fn own_column(heading: &str) -> Option<usize> {
    TABLE_COLUMNS
        .iter()
        .position(|name| *name == comparable(heading))
        .or(is_name_heading(heading).then_some(0))
}

impl AnswerReader<'_> {
    /// Whether a row has a sheet's code or something that reads as an answer, as no title would.
    pub(super) fn holds_answers(&self, row: &Row, columns: &Columns) -> bool {
        let [.., code, wrong] = columns.own.map(|column| row.get(column?));
        self.files.iter().zip(&self.labels).zip(&self.codes).any(|((file, labels), own_code)| {
            let is_answer = |(column, text): &(usize, String)| {
                let place = columns.labels.get(column).and_then(|label| labels.get(label));
                let question = place.and_then(|place| file.sheet.questions().nth(*place));
                question.is_some_and(|(_, it)| {
                    read_cell(text, it.task.shape(), Some(Ticks::Marks)).is_ok()
                })
            };
            code.is_some_and(|code| is_same_code(own_code, code))
                || wrong.is_some_and(|wrong| listed(wrong, labels, &file.sheet).is_ok())
                || row.cells.iter().any(is_answer)
        })
    }

    pub(super) fn columns(&mut self, table: &Table, header: &Row) -> Columns {
        let mut columns = Columns { own: [None; 4], labels: HashMap::new() };
        let mut headed = HashSet::new();
        for (column, heading) in &header.cells {
            let label = comparable(heading);
            let is_label = self.labels.iter().any(|labels| labels.contains_key(&label));
            let own = own_column(heading).filter(|_| !is_label);
            let error =
                if !headed.insert(own.map_or(label.clone(), |own| TABLE_COLUMNS[own].to_owned())) {
                    Problem::RepeatedColumn { heading: heading.into() }
                } else if let Some(own) = own {
                    columns.own[own] = Some(*column);
                    continue;
                } else if is_label {
                    columns.labels.insert(*column, label);
                    continue;
                } else {
                    let labels =
                        self.files[0].sheet.questions().map(|(_, it)| it.label.as_str()).take(40);
                    let fix = Phrase::suggest(heading, TABLE_COLUMNS.into_iter().chain(labels));
                    Problem::UnknownColumn { heading: heading.into(), fix }
                };
            self.problems.push(table.problem(header, *column, error));
        }
        let mut absent = self.files[0]
            .sheet
            .questions()
            .map(|(_, it)| &it.label)
            .filter(|label| !headed.contains(&comparable(label)));
        if let Some(first) =
            absent.next().filter(|_| columns.own[3].is_none() && self.files.len() == 1)
        {
            self.job.note(table.problem(
                header,
                0,
                Problem::MissingColumns { label: first.into(), more: absent.count() },
            ));
        }
        columns
    }
}
