//! A class list: one name a line, or a table with a name column.

use std::collections::HashMap;

use super::table::{Row, Table};
use crate::catalog::Lang;
use crate::diagnostic::{Diagnostic, Error, Problem};
use crate::job::Job;
use crate::words::{Choice, comparable};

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
        ["name", "student"]
            .iter()
            .any(|key| comparable(lang.catalog().word("page", key)) == heading)
    };
    heading.len() < 40
        && (NAME_HEADINGS.contains(&heading.as_str()) || Lang::ALL.iter().any(in_catalog))
}

/// The columns that make up a name: one, or the given and family names in the table's order.
fn name_columns(header: &Row) -> Vec<usize> {
    const PARTS: [&str; 11] = [
        "firstname",
        "givenname",
        "lastname",
        "familyname",
        "surname",
        "họ",
        "họđệm",
        "họlót",
        "họvàtênđệm",
        "姓",
        "名",
    ];
    let squeezed = |heading: &str| comparable(heading).replace([' ', '_'], "");
    let is_part = |heading: &str| PARTS.contains(&squeezed(heading).as_str());
    let columns = |wanted: &dyn Fn(&str) -> bool| -> Vec<usize> {
        header
            .cells
            .iter()
            .filter(|(_, heading)| wanted(heading))
            .map(|(column, _)| *column)
            .collect()
    };
    match columns(&is_part) {
        // Beside one part, a plain "name" is the other.
        one if one.len() == 1 => {
            let both = columns(&|heading| {
                is_part(heading) || ["name", "tên", "名字"].contains(&squeezed(heading).as_str())
            });
            if both.len() > 1 {
                return both;
            }
        }
        parts if parts.len() > 1 => return parts,
        _ => {}
    }
    // "Student" may head a number, so a column of names comes first.
    let named = columns(&|heading| is_name_heading(heading) && comparable(heading) != "student");
    [named, columns(&is_name_heading), columns(&is_part)].concat().into_iter().take(1).collect()
}

/// Two lists side by side would lose the second, or join their names.
fn refuse_repeated_heading(
    table: &Table,
    header: &Row,
    columns: &[usize],
) -> Result<(), Diagnostic> {
    let is_repeat = |(column, heading): &&(usize, String)| {
        columns.iter().any(|used| {
            used < column && header.get(*used).map(comparable) == Some(comparable(heading))
        })
    };
    header.cells.iter().find(is_repeat).map_or(Ok(()), |(column, heading)| {
        Err(table.problem(header, *column, Problem::RepeatedColumn { heading: heading.into() }))
    })
}

/// Nothing tells a title from a name for certain, so say how a doubtful row was taken.
fn note_title(table: &Table) -> Option<Diagnostic> {
    const TITLE_WORDS: [&str; 10] = [
        "class",
        "roster",
        "register",
        "名单",
        "名單",
        "名册",
        "名冊",
        "danh sách",
        "lớp",
        "قائمة",
    ];
    let has_digit = |row: &Row| row.cells[0].1.contains(|c: char| c.is_numeric());
    let (row, note) = match (&table.header, table.title.last(), table.rows.split_first()) {
        (Some(_), Some(row), _) => (row, Problem::TakenAsTitle { text: (&row.cells[0].1).into() }),
        (None, _, Some((first, rest)))
            if (has_digit(first) && !rest.is_empty() && !rest.iter().any(has_digit))
                || TITLE_WORDS.iter().any(|word| comparable(&first.cells[0].1).contains(word)) =>
        {
            (first, Problem::TakenAsStudent { text: (&first.cells[0].1).into() })
        }
        _ => return None,
    };
    Some(table.problem(row, row.cells[0].0, note))
}

pub(crate) fn load_roster(name: &str, bytes: &[u8], job: &Job) -> Result<Vec<String>, Error> {
    let table = Table::read(name, bytes, &|row| !name_columns(row).is_empty(), job.decoding, job)?;
    note_title(&table).into_iter().for_each(|note| job.note(note));
    let first_column = table.rows.first().map(|row| row.cells[0].0);
    let columns = table.header.as_ref().map_or(first_column.into_iter().collect(), name_columns);
    table.header.iter().try_for_each(|header| refuse_repeated_heading(&table, header, &columns))?;
    let is_list = table.header.as_ref().is_none_or(|header| header.cells.len() == 1);
    let (mut names, mut problems, mut first_rows) = (Vec::new(), Vec::new(), HashMap::new());
    for row in &table.rows {
        let mut fail =
            |column, problem: Problem| problems.push(table.problem(row, column, problem));
        if let Some((column, extra)) =
            row.cells.iter().find(|(column, _)| is_list && *column != columns[0])
        {
            fail(*column, Problem::SecondColumn { text: extra.into() });
            break;
        }
        let parts: Vec<Option<String>> =
            columns.iter().map(|column| table.name_in(row, *column)).collect::<Result<_, _>>()?;
        let student = parts.into_iter().flatten().collect::<Vec<_>>().join(" ");
        if student.is_empty() {
            fail(columns[0], Problem::NameMissing);
        } else if let Some(first) = first_rows.insert(comparable(&student), row.number) {
            fail(
                columns[0],
                Problem::RepeatedStudent {
                    name: (&student).into(),
                    row: first,
                    file: name.to_owned(),
                },
            );
        }
        names.push(student);
    }
    if names.is_empty() && problems.is_empty() {
        return Err(Problem::NoNames.in_file(name).into());
    }
    Error::unless(problems, names)
}
