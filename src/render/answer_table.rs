//! The empty answer table that a teacher fills in.

use std::collections::HashSet;
use std::sync::Arc;

use rust_xlsxwriter::{Format, FormatBorder, Workbook, XlsxError};

use super::text::to_csv;
use crate::catalog::Lang;
use crate::words::comparable;
use crate::worksheet::{SheetFile, TABLE_COLUMNS};

fn labels(files: &[Arc<SheetFile>]) -> Vec<&str> {
    let mut seen = HashSet::new();
    let all = files.iter().flat_map(|file| file.sheet.questions()).map(|(_, it)| it.label.as_str());
    all.filter(|label| seen.insert(*label)).collect()
}

/// The header and a row for each sheet. `columns` has the key of each that is not a question's.
fn rows(files: &[Arc<SheetFile>], columns: &[(&str, &str)]) -> Vec<Vec<String>> {
    let has_ids = files.iter().any(|file| file.sheet.student_id.is_some());
    let columns = || columns.iter().filter(|(key, _)| has_ids || *key != "id");
    let cell = |file: &SheetFile, key: &str| match key {
        "student" => file.sheet.student.clone(),
        "id" => file.sheet.student_id.clone(),
        "sheet" => Some(file.stem.clone()),
        "code" => Some(file.sheet.code()),
        _ => None,
    };
    let row = |file: &Arc<SheetFile>| {
        columns().map(|(key, _)| cell(file, key).unwrap_or_default()).collect()
    };
    [columns().map(|(_, heading)| (*heading).to_owned()).collect()]
        .into_iter()
        .chain(files.iter().map(row))
        .collect()
}

/// A question's label wins its heading, so a column whose usual one is taken gets another.
fn free<'a>(heading: &'a str, key: &'a str, labels: &[&str]) -> &'a str {
    let is_taken = labels.iter().any(|label| comparable(label) == comparable(heading));
    if is_taken { if key == "id" { "student_id" } else { key } } else { heading }
}

/// The ids come last, so that the released columns keep their places.
pub(crate) fn answer_csv(files: &[Arc<SheetFile>]) -> String {
    let labels = labels(files);
    let (own, questions) =
        (TABLE_COLUMNS.map(|key| (key, key)), labels.iter().map(|label| ("", *label)));
    let columns: Vec<_> =
        own.into_iter().chain(questions).chain([("id", free("id", "id", &labels))]).collect();
    // Without the mark, Excel saves a name typed later in an encoding that may not hold it.
    format!("\u{feff}{}", to_csv(&rows(files, &columns)).trim_start_matches('\u{feff}'))
}

/// Every cell is text, so that `2,10` or `2-4` stays as it is typed.
pub(crate) fn answer_workbook(files: &[Arc<SheetFile>], lang: Lang) -> Result<Vec<u8>, XlsxError> {
    const MOST_QUESTIONS: usize = 16_000;
    let (labels, words) = (labels(files), lang.catalog());
    let own = ["student", "id", "sheet", "code", "wrong"]
        .map(|key| (key, free(words.word("table", key), key, &labels)));
    let questions = labels.iter().take(MOST_QUESTIONS).map(|label| ("", *label));
    let rows = rows(files, &own.into_iter().chain(questions).collect::<Vec<_>>());
    let wrong = rows[0].iter().position(|heading| heading == own[4].1).unwrap_or(0) as u16;

    let mut workbook = Workbook::new();
    let tab =
        workbook.add_worksheet().set_right_to_left(lang.right_to_left()).set_freeze_panes(1, 1)?;
    let text = Format::new().set_num_format("@");
    let heading = text.clone().set_bold().set_border_bottom(FormatBorder::Thin);
    for column in 0..rows[0].len() as u16 {
        let width = if column == 0 || column == wrong { 26 } else { 12 };
        tab.set_column_format(column, &text)?.set_column_width(column, width)?;
    }
    for (row, number) in rows.iter().zip(0..) {
        for (cell, column) in row.iter().zip(0..) {
            tab.write_string_with_format(
                number,
                column,
                cell,
                if number == 0 { &heading } else { &text },
            )?;
        }
    }
    workbook.save_to_buffer()
}
