//! The empty answer table that a teacher fills in.

use std::collections::HashSet;
use std::sync::Arc;

use super::text::to_csv;
use crate::worksheet::{SheetFile, TABLE_COLUMNS};

pub(crate) fn empty_answer_table(files: &[Arc<SheetFile>]) -> String {
    let mut seen = HashSet::new();
    let labels =
        files.iter().flat_map(|file| file.sheet.questions()).map(|(_, question)| &question.label);
    let header: Vec<String> = TABLE_COLUMNS
        .map(String::from)
        .into_iter()
        .chain(labels.filter(|label| seen.insert(*label)).cloned())
        .collect();
    let row = |file: &Arc<SheetFile>| {
        let mut row = vec![
            file.sheet.student.clone().unwrap_or_default(),
            file.stem.clone(),
            file.sheet.code(),
        ];
        row.resize(header.len(), String::new());
        row
    };
    to_csv(&[vec![header.clone()], files.iter().map(row).collect()].concat())
}

/// Whether `old` holds nothing that would be lost if `new` replaced it: no answer, no mark, no
/// added column and no name that `new` lacks.
pub(crate) fn is_untouched(old: &[u8], new: &str) -> bool {
    let rows = |bytes: &[u8]| {
        csv::ReaderBuilder::new()
            .has_headers(false)
            .from_reader(bytes)
            .into_records()
            .collect::<Result<Vec<_>, _>>()
    };
    let (Ok(old), Ok(new)) = (rows(old), rows(new.as_bytes())) else { return false };
    let Some((header, students)) = old.split_first() else { return true };
    let names: HashSet<&str> = new.iter().filter_map(|row| row.get(0)).chain([""]).collect();
    let is_label = |name: &str| {
        name.starts_with(|c: char| c.is_ascii_digit()) || new[0].iter().any(|known| known == name)
    };
    let is_empty =
        |row: &csv::StringRecord| names.contains(&row[0]) && row.iter().skip(3).all(str::is_empty);
    header.iter().take(TABLE_COLUMNS.len()).eq(TABLE_COLUMNS)
        && header.iter().all(is_label)
        && students.iter().all(is_empty)
}
