//! A class list: one name a line, or a table with a name column.

use std::collections::HashMap;

use super::table::{Hints, Table};
use crate::base::diagnostic::{Diagnostic, Error, Problem, keep_first};
use crate::base::job::Job;
use crate::mark::tables::TableProblem;
use crate::sheet::worksheet::{MOST_STUDENTS, Student};

impl Table {
    pub(super) fn open_roster(
        name: &str,
        bytes: &[u8],
        hints: &Hints,
        job: &Job,
    ) -> Result<Self, Diagnostic> {
        let mut table = Self::open(name, bytes, hints, &|_| false, job.decoding, job)?;
        if hints.name_column.is_empty() {
            table.tidy_pasted_rows();
        }
        Ok(table)
    }

    /// After this, each row has at most one student.
    pub(super) fn find_names_in_roster(&mut self, hints: &Hints) -> Result<(), Diagnostic> {
        self.find_names(hints, &|_| false)?;
        self.drop_numbering();
        self.split_lines_of_names();
        Ok(())
    }
}

pub(crate) fn load_roster(
    name: &str,
    bytes: &[u8],
    hints: &Hints,
    job: &Job,
) -> Result<Vec<Student>, Error> {
    let mut table = Table::open_roster(name, bytes, hints, job)?;
    table.find_names_in_roster(hints)?;
    let cut = table.rows.iter().filter(|row| !hints.skip_rows.contains(&row.number));
    Error::unless(cut.filter_map(|row| table.cut_name(row, hints)).take(20).collect(), ())?;
    let mut problems = table.sort_rows(hints, &[], &|_| false);
    let students =
        table.rows.iter().map(|row| table.student_in(row)).collect::<Result<Vec<_>, _>>()?;
    if students.len() > MOST_STUDENTS {
        return Err(TableProblem::ClassTooLarge.in_file(name).into());
    }
    let mut namesakes: HashMap<String, Vec<(&Student, usize)>> = HashMap::new();
    for (student, row) in students.iter().zip(&table.rows) {
        let earlier = namesakes.entry(student.name_key()).or_default();
        let problem = match earlier.iter().find(|(other, _)| other.may_be(student)) {
            _ if student.name.is_empty() => TableProblem::NameMissing,
            Some((_, first)) => TableProblem::RepeatedStudent {
                name: student.to_string().into(),
                row: *first,
                file: name.to_owned(),
            },
            None => {
                earlier.push((student, row.number));
                continue;
            }
        };
        problems.push(table.problem(row, table.name_columns[0], problem));
    }
    if students.is_empty() && problems.is_empty() {
        problems.push(TableProblem::NoNames.in_file(name));
    }
    keep_first(200, name, &mut problems);
    Error::unless(problems, ())?;
    table.refuse_lost_zeros(&students)?;
    table.report(&students, &[], false, job);
    Ok(students)
}
