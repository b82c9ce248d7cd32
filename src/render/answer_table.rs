//! The answer table: empty for a teacher to fill in, or filled from scanned pages.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

#[cfg(feature = "spreadsheets")]
use rust_xlsxwriter::{
    Color, DocProperties, ExcelDateTime, Format, FormatBorder, Workbook, XlsxError,
};

use super::text::to_csv;
use crate::base::catalog::Lang;
use crate::base::words::comparable;
use crate::sheet::worksheet::{SheetFile, TABLE_COLUMNS};

pub(crate) struct AnswerTable<'a> {
    rows: Vec<AnswerTableRow<'a>>,
    labels: Vec<&'a str>,
}

pub(crate) struct AnswerTableRow<'a> {
    pub(crate) file: &'a SheetFile,
    pub(crate) name: String,
    pub(crate) wrong: Option<String>,
    /// By label.
    pub(crate) answers: HashMap<&'a str, String>,
}

/// Its key, which is empty for a question's, and its heading.
type KeyAndHeading<'a> = (&'a str, &'a str);

pub(crate) fn answer_csv(files: &[Arc<SheetFile>]) -> String {
    AnswerTable::empty(files).csv()
}

#[cfg(feature = "spreadsheets")]
pub(crate) fn answer_workbook(files: &[Arc<SheetFile>], lang: Lang) -> Result<Vec<u8>, XlsxError> {
    AnswerTable::empty(files).workbook(lang)
}

impl<'a> AnswerTable<'a> {
    pub(crate) fn new(rows: Vec<AnswerTableRow<'a>>) -> Self {
        let mut seen = HashSet::new();
        let all = rows.iter().flat_map(|row| row.file.sheet.questions());
        let labels = all.map(|(_, it)| &*it.label).filter(|label| seen.insert(*label)).collect();
        Self { rows, labels }
    }

    fn empty(files: &'a [Arc<SheetFile>]) -> Self {
        let row = |file: &'a Arc<SheetFile>| {
            let name = file.sheet.student.clone().unwrap_or_default();
            AnswerTableRow { file, name, wrong: None, answers: HashMap::new() }
        };
        Self::new(files.iter().map(row).collect())
    }

    /// The header, and then each row.
    fn cells(&self, columns: &[KeyAndHeading]) -> Vec<Vec<String>> {
        let has_ids = self.rows.iter().any(|row| row.file.sheet.student_id.is_some());
        let columns = || columns.iter().filter(|(key, _)| has_ids || *key != "id");
        let cell = |row: &AnswerTableRow, (key, heading): KeyAndHeading| match key {
            "student" => Some(row.name.clone()),
            "wrong" => row.wrong.clone(),
            "id" => row.file.sheet.student_id.clone(),
            "sheet" => Some(row.file.stem.clone()),
            "code" => Some(row.file.sheet.code()),
            "" => row.answers.get(heading).cloned(),
            _ => None,
        };
        let row = |row| columns().map(|column| cell(row, *column).unwrap_or_default()).collect();
        [columns().map(|(_, heading)| (*heading).to_owned()).collect()]
            .into_iter()
            .chain(self.rows.iter().map(row))
            .collect()
    }

    /// A question's label wins its heading, so a column whose usual one is taken gets another.
    fn own_column<'h>(&self, key: &'h str, heading: &'h str) -> KeyAndHeading<'h> {
        let is_taken = self.labels.iter().any(|label| comparable(label) == comparable(heading));
        let other = if key == "id" { "student_id" } else { key };
        (key, if is_taken { other } else { heading })
    }

    /// The ids come last, so that the released columns keep their places.
    pub(crate) fn csv(&self) -> String {
        let own = TABLE_COLUMNS.map(|key| (key, key)).into_iter();
        let questions = self.labels.iter().map(|label| ("", *label));
        let columns: Vec<_> = own.chain(questions).chain([self.own_column("id", "id")]).collect();
        // Without the mark, Excel saves a name typed later in an encoding that may not hold it.
        format!("\u{feff}{}", to_csv(&self.cells(&columns)).trim_start_matches('\u{feff}'))
    }

    /// Every cell is text, so that `2,10` or `2-4` stays as it is typed.
    #[cfg(feature = "spreadsheets")]
    pub(crate) fn workbook(&self, lang: Lang) -> Result<Vec<u8>, XlsxError> {
        const MOST_QUESTIONS: usize = 16_000;
        let own = ["student", "id", "sheet", "code", "wrong"]
            .map(|key| self.own_column(key, lang.catalog().word("table", key)));
        let questions = self.labels.iter().take(MOST_QUESTIONS).map(|label| ("", *label));
        let rows = self.cells(&own.into_iter().chain(questions).collect::<Vec<_>>());
        let wrong = rows[0].iter().position(|heading| heading == own[4].1).unwrap_or(0) as u16;

        let mut workbook = Workbook::new();
        // The time of writing would make every rendering differ.
        let made = ExcelDateTime::from_ymd(2000, 1, 1)?;
        workbook.set_properties(&DocProperties::new().set_creation_datetime(&made));
        let tab = workbook.add_worksheet().set_right_to_left(lang.right_to_left());
        tab.set_freeze_panes(1, 1)?;
        let text = Format::new().set_num_format("@");
        let heading = text.clone().set_bold().set_border_bottom(FormatBorder::Thin);
        let unknown = text.clone().set_bold().set_background_color(Color::RGB(0xffe699));
        for column in 0..rows[0].len() as u16 {
            let width = if column == 0 || column == wrong { 26 } else { 12 };
            tab.set_column_format(column, &text)?.set_column_width(column, width)?;
        }
        for (row, number) in rows.iter().zip(0..) {
            for (cell, column) in row.iter().zip(0..) {
                let format = match (number, cell.as_str()) {
                    (0, _) => &heading,
                    (_, "?") => &unknown,
                    _ => &text,
                };
                tab.write_string_with_format(number, column, cell, format)?;
            }
        }
        workbook.save_to_buffer()
    }
}
