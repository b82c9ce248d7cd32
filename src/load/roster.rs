//! A class list: one name a line, or a table with a name column.

use std::collections::HashMap;

use super::table::{Row, Table};
use crate::catalog::Lang;
use crate::problem::{Error, Problem};
use crate::words::{Choice, ReadError, comparable, quote};

const NAME_HEADINGS: [&str; 14] = [
    "姓名",
    "names",
    "students",
    "student name",
    "full name",
    "pupil",
    "名字",
    "学生姓名",
    "學生姓名",
    "tên",
    "họ tên",
    "họ và tên",
    "tên học sinh",
    "اسم الطالب",
];

/// Whether a column is headed "name" or "student", in any of the languages.
pub(super) fn is_name_heading(heading: &str) -> bool {
    let heading = comparable(heading).replace('_', " ");
    let in_catalog = |lang: &Lang| {
        ["name", "student"].iter().any(|key| comparable(lang.catalog().word("page", key)) == heading)
    };
    heading.len() < 40 && (NAME_HEADINGS.contains(&heading.as_str()) || Lang::ALL.iter().any(in_catalog))
}

/// The columns that make up a name: one, or the given and family names in the table's order.
fn name_columns(header: &Row) -> Vec<usize> {
    let is_part = |heading: &str| {
        let heading = comparable(heading).replace([' ', '_'], "");
        ["firstname", "givenname", "lastname", "familyname", "surname", "họ", "họđệm"]
            .contains(&heading.as_str())
    };
    let columns = |wanted: &dyn Fn(&str) -> bool| -> Vec<usize> {
        header.cells.iter().filter(|(_, heading)| wanted(heading)).map(|(column, _)| *column).collect()
    };
    let parts = columns(&|heading| is_part(heading) || comparable(heading) == "tên");
    // "Student" may head a number, so a column of names comes first.
    let whole = [
        columns(&|heading| is_name_heading(heading) && comparable(heading) != "student"),
        columns(&is_name_heading),
    ];
    if parts.len() > 1 { parts } else { whole.concat().into_iter().chain(parts).take(1).collect() }
}

pub(crate) fn load_roster(name: &str, bytes: &[u8], notes: &mut Vec<Problem>) -> Result<Vec<String>, Error> {
    let table = Table::read(name, bytes, &|row| !name_columns(row).is_empty(), notes)?;
    let first_column = table.rows.first().map(|row| row.cells[0].0);
    let columns = table.header.as_ref().map_or(first_column.into_iter().collect(), name_columns);
    let is_list = table.header.as_ref().is_none_or(|header| header.cells.len() == 1);
    let (mut names, mut problems, mut first_rows) = (Vec::new(), Vec::new(), HashMap::new());
    for row in &table.rows {
        let mut fail = |column, message: String, help: &str| {
            problems.push(table.problem(row, column, ReadError::new(message, help)))
        };
        if let Some((column, extra)) = row.cells.iter().find(|(column, _)| is_list && *column != columns[0]) {
            let help =
                "put one name on each line (in quotes if it has a comma), or head the names' column `name`";
            fail(
                *column,
                format!("{} is in a second column, and no heading says what it is", quote(extra)),
                help,
            );
            break;
        }
        let parts: Vec<Option<String>> =
            columns.iter().map(|column| table.name_in(row, *column)).collect::<Result<_, _>>()?;
        let student = parts.into_iter().flatten().collect::<Vec<_>>().join(" ");
        if student.is_empty() {
            fail(columns[0], "the name is missing".to_owned(), "type the name, or delete the row");
        } else if let Some(first) = first_rows.insert(comparable(&student), row.number) {
            fail(
                columns[0],
                format!("{} is also in row {first}", quote(&student)),
                "add an initial or a number to tell them apart",
            );
        }
        names.push(student);
    }
    if names.is_empty() && problems.is_empty() {
        return Err(Error::new(name, "the roster has no names", "put one name on each line"));
    }
    Error::unless(problems, names)
}
