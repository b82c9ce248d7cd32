//! A class list: one name a line, or a table with a name column.

use std::collections::HashMap;

use super::table::{Hints, Table};
use crate::diagnostic::{Error, Problem, keep_first};
use crate::job::Job;
use crate::worksheet::Student;

pub(crate) fn load_roster(
    name: &str,
    bytes: &[u8],
    hints: &Hints,
    job: &Job,
) -> Result<Vec<Student>, Error> {
    let mut table = Table::read(name, bytes, hints, &|_| false, job.decoding, job)?;
    table.split_lines_of_names();
    let cut = table.rows.iter().filter(|row| !hints.skip_rows.contains(&row.number));
    Error::unless(cut.filter_map(|row| table.cut_name(row, hints)).take(20).collect(), ())?;
    let mut problems = table.sort_rows(hints, &[], &|_| false);
    let mut students =
        table.rows.iter().map(|row| table.student_in(row)).collect::<Result<Vec<_>, _>>()?;
    drop_numbering(&mut students);
    let mut namesakes: HashMap<String, Vec<(&Student, usize)>> = HashMap::new();
    for (student, row) in students.iter().zip(&table.rows) {
        let earlier = namesakes.entry(student.name_key()).or_default();
        let problem = match earlier.iter().find(|(other, _)| other.may_be(student)) {
            _ if student.name.is_empty() => Problem::NameMissing,
            Some((_, first)) => Problem::RepeatedStudent {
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
        problems.push(Problem::NoNames.in_file(name));
    }
    keep_first(200, name, &mut problems);
    Error::unless(problems, ())?;
    table.refuse_lost_zeros(&students)?;
    table.report(&students, &[], false, job);
    Ok(students)
}

/// `1. Mei`, `2. Jun`: a list that was numbered in a word processor or a chat.
fn drop_numbering(students: &mut [Student]) {
    let bare = |(student, number): (&Student, usize)| {
        let rest = student.name.trim_start_matches('0').strip_prefix(&number.to_string())?;
        let rest = rest.strip_prefix(['.', ')', '、', '．', '）'])?.trim_start();
        rest.starts_with(char::is_alphabetic).then(|| rest.to_owned())
    };
    let names: Option<Vec<String>> = students.iter().zip(1..).map(bare).collect();
    students
        .iter_mut()
        .zip(names.unwrap_or_default())
        .for_each(|(student, name)| student.name = name);
}
