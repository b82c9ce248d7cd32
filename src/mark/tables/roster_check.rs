//! A class list for a teacher to look over. Where the commands stop to ask, this shows her the rows.

use serde::Serialize;

use super::table::{Hints, Row, Table};
use crate::base::diagnostic::{Error, Problem};
use crate::base::job::Job;
use crate::base::words::{join, letter};
use crate::mark::tables::TableProblem;

const MOST_COLUMNS: usize = 60;
/// Of a row's other cells.
const MOST_SHOWN: usize = 6;

#[derive(Default, Serialize)]
pub(crate) struct RosterCheck {
    /// Each one's letter, with its heading or first cell.
    columns: Vec<[String; 2]>,
    name_columns: Vec<String>,
    id_column: Option<String>,
    rows: Vec<CheckedRow>,
}

#[derive(Serialize)]
struct CheckedRow {
    name: String,
    id: Option<String>,
    /// What else the row says, such as that a child has withdrawn.
    rest: String,
    is_student: bool,
}

/// If it has no rows, the teacher must pick the column of the names.
pub(crate) fn check_roster(
    name: &str,
    bytes: &[u8],
    hints: &Hints,
    job: &Job,
) -> Result<RosterCheck, Error> {
    let mut table = Table::open_roster(name, bytes, hints, job)?;
    let columns = columns(&table);
    if let Err(error) = table.find_names_in_roster(hints) {
        return match error.problem() {
            Some(TableProblem::WhichNames { .. } | TableProblem::SecondColumn { .. }) => {
                Ok(RosterCheck { columns, ..RosterCheck::default() })
            }
            _ => Err(error.into()),
        };
    }
    let all = table.rows.clone();
    let doubts = table.sort_rows(hints, &[], &|_| false);
    // An unticked box does not say that the cure is another encoding.
    if let Some(garbled) = doubts
        .into_iter()
        .find(|it| matches!(it.problem(), Some(TableProblem::MaybeGarbled { .. })))
    {
        job.note(garbled);
    }
    let mut sure = table.rows.iter().peekable();
    let mut students = Vec::new();
    let mut rows = Vec::new();
    for row in &all {
        let is_student = sure.next_if_eq(&row).is_some() && table.cut_name(row, hints).is_none();
        let student = match table.student_in(row) {
            Err(error) if is_student => return Err(error.into()),
            read => read.unwrap_or_default(),
        };
        if !student.name.is_empty() || student.id.is_some() {
            students.extend(is_student.then(|| student.clone()));
            let rest = rest_of(row, &table);
            rows.push(CheckedRow { name: student.name, id: student.id, rest, is_student });
        }
    }
    if rows.is_empty() {
        return Err(TableProblem::NoNames.in_file(name).into());
    }
    table.refuse_lost_zeros(&students)?;
    table.report_unseen(job);
    let name_columns = table.name_columns.iter().copied().map(letter).collect();
    Ok(RosterCheck { columns, name_columns, id_column: table.id_column.map(letter), rows })
}

fn columns(table: &Table) -> Vec<[String; 2]> {
    let mut firsts = std::collections::BTreeMap::new();
    for (column, text) in [&table.header].into_iter().chain(&table.rows).flat_map(|it| &it.cells) {
        firsts.entry(*column).or_insert(text);
    }
    let described =
        |(column, text): (usize, &String)| [letter(column), text.chars().take(30).collect()];
    firsts.into_iter().take(MOST_COLUMNS).map(described).collect()
}

fn rest_of(row: &Row, table: &Table) -> String {
    let is_read = |column| table.name_columns.contains(column) || table.id_column == Some(*column);
    let others = row.cells.iter().filter(|(column, _)| !is_read(column));
    join(others.take(MOST_SHOWN).map(|(_, text)| text), " · ")
}
