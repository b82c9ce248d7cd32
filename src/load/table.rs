//! Tables as spreadsheets save them: CSV with any usual separator and encoding, or xlsx.

use std::io::{self, Cursor, Read};

use calamine::{Data, Reader, Sheet, SheetType, SheetVisible, Xlsx};

use crate::diagnostic::{Diagnostic, Problem, Source};
use crate::files::MAX_FILE_BYTES;
use crate::job::{Decoding, Job};
use crate::words::one_line;

/// Stands for any date in a workbook, whose serial number would pass for an answer.
pub(super) const A_DATE: &str = "(a date)";

pub(super) struct Table {
    pub(super) name: String,
    /// The rows above the header.
    pub(super) title: Vec<Row>,
    /// The first row that `is_header` accepts.
    pub(super) header: Option<Row>,
    /// Without the empty ones.
    pub(super) rows: Vec<Row>,
}

pub(super) struct Row {
    pub(super) number: usize,
    /// The cells that hold something, each with its column from 0.
    pub(super) cells: Vec<(usize, String)>,
}

impl Row {
    pub(super) fn get(&self, column: usize) -> Option<&str> {
        self.cells
            .binary_search_by_key(&column, |(column, _)| *column)
            .ok()
            .map(|index| self.cells[index].1.as_str())
    }

    fn width(&self) -> usize {
        self.cells.last().map_or(0, |(column, _)| column + 1)
    }
}

impl Table {
    pub(super) fn read(
        name: &str,
        bytes: &[u8],
        is_header: &dyn Fn(&Row) -> bool,
        decoding: Decoding,
        job: &Job,
    ) -> Result<Self, Diagnostic> {
        let table = |mut rows: Vec<Row>| {
            let end = rows.iter().position(is_header).map_or(0, |index| index + 1);
            let mut title: Vec<Row> = rows.drain(..end).collect();
            Self { name: name.to_owned(), header: title.pop(), title, rows }
        };
        let mut readings: Vec<Self> = if bytes.starts_with(b"PK\x03\x04") {
            worksheets(name, bytes)?.into_iter().map(table).collect()
        } else if bytes.starts_with(b"\xd0\xcf\x11\xe0") {
            return Err(Problem::OldWorkbook.in_file(name));
        } else {
            let text = job.text_of(name, bytes, decoding)?;
            // A Chinese keyboard's separators, unless a plain one is in use.
            let text = if text.contains([',', ';', '\t']) {
                text
            } else {
                text.replace(['，', '；'], ",")
            };
            let source = Source::new(name, &text);
            let used = b",;\t"
                .iter()
                .filter(|separator| **separator == b',' || text.as_bytes().contains(separator));
            let best =
                used.rev().map(|separator| table(split(&source, *separator))).max_by_key(Self::fit);
            best.into_iter().collect()
        };
        if readings.iter().filter(|table| table.header.is_some() && !table.rows.is_empty()).count()
            > 1
        {
            return Err(Problem::SeveralTabs.in_file(name));
        }
        readings.reverse();
        let best = readings
            .into_iter()
            .max_by_key(|table| (table.header.is_some(), !table.rows.is_empty()));
        Ok(best.unwrap_or_else(|| table(Vec::new())))
    }

    /// The right separator gives the widest header; with no header, any split is a warning sign.
    fn fit(&self) -> (bool, usize) {
        (
            self.header.is_some(),
            self.header
                .as_ref()
                .map_or(self.rows.iter().map(Row::width).max().unwrap_or(0), Row::width),
        )
    }

    /// A problem at a cell, named as a spreadsheet names it.
    pub(super) fn problem(
        &self,
        row: &Row,
        column: usize,
        error: impl Into<Diagnostic>,
    ) -> Diagnostic {
        let heading = self
            .header
            .as_ref()
            .filter(|header| header.number != row.number)
            .and_then(|header| header.get(column));
        error.into().in_file(&self.name).in_cell(row.number, column, heading)
    }

    /// A student's name from a cell.
    pub(super) fn name_in(&self, row: &Row, column: usize) -> Result<Option<String>, Diagnostic> {
        let Some(cell) = row.get(column) else { return Ok(None) };
        if cell.contains('\n') {
            return Err(self.problem(row, column, Problem::MultilineName));
        }
        // The apostrophe that keeps a name such as =1+1 from being a formula is not part of it.
        let bare = cell.strip_prefix('\'').filter(|rest| crate::words::is_formula(rest));
        Ok(Some(one_line(bare.unwrap_or(cell))))
    }
}

fn cell(column: usize, text: &str) -> Option<(usize, String)> {
    let text = text.trim();
    (!crate::words::fold(text).trim().is_empty()).then(|| (column, text.to_owned()))
}

fn split(source: &Source, separator: u8) -> Vec<Row> {
    let reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(source.text.as_bytes());
    let row = |record: csv::StringRecord| {
        // A record's position is before any blank lines that lead up to it.
        let start = record.position().map_or(0, |position| position.byte() as usize);
        let blank =
            source.text.as_bytes()[start..].iter().take_while(|byte| **byte == b'\n').count();
        // A space after the separator keeps the reader from seeing the quotes.
        let unquoted = |text: &'_ str| -> String {
            let padded = text
                .strip_prefix(' ')
                .and_then(|text| text.trim().strip_prefix('"')?.strip_suffix('"'));
            padded.unwrap_or(text).to_owned()
        };
        let cells = record
            .iter()
            .enumerate()
            .filter_map(|(column, text)| cell(column, &unquoted(text)))
            .collect();
        Row { number: source.line(start + blank), cells }
    };
    // Text that is already decoded, read with rows of any length, gives no errors.
    reader.into_records().flatten().map(row).filter(|row| !row.cells.is_empty()).collect()
}

/// The rows of each tab. Cells are streamed: one in a far corner must not allocate the whole grid.
fn worksheets(name: &str, bytes: &[u8]) -> Result<Vec<Vec<Row>>, Diagnostic> {
    let broken = |error: &dyn std::fmt::Display| {
        Problem::BrokenWorkbook { cause: error.to_string() }.in_file(name)
    };
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(|error| broken(&error))?;
    let mut room = MAX_FILE_BYTES as u64;
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(|error| broken(&error))?;
        let size =
            io::copy(&mut entry.take(room + 1), &mut io::sink()).map_err(|error| broken(&error))?;
        room = room.checked_sub(size).ok_or_else(|| Problem::TooLarge.in_file(name))?;
    }
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(|error| broken(&error))?;
    let is_table = |sheet: &&Sheet| {
        (sheet.typ, sheet.visible) == (SheetType::WorkSheet, SheetVisible::Visible)
    };
    let names: Vec<String> = workbook
        .sheets_metadata()
        .iter()
        .filter(is_table)
        .map(|sheet| sheet.name.clone())
        .collect();
    let mut room = MAX_FILE_BYTES;
    let mut tabs = Vec::new();
    for tab in names {
        let mut reader = workbook.worksheet_cells_reader(&tab).map_err(|error| broken(&error))?;
        let mut cells = Vec::new();
        while let Some(found) = reader.next_cell().map_err(|error| broken(&error))? {
            let (row, column) = found.get_position();
            let text = match Data::from(found.get_value().clone()) {
                Data::DateTime(_) => A_DATE.to_owned(),
                value => value.to_string(),
            };
            room = room.checked_sub(text.len()).ok_or_else(|| Problem::TooLarge.in_file(name))?;
            cells.extend(cell(column as usize, &text).map(|cell| (row as usize + 1, cell)));
        }
        cells.sort();
        let row = |cells: &[(usize, (usize, String))]| Row {
            number: cells[0].0,
            cells: cells.iter().map(|(_, cell)| cell.clone()).collect(),
        };
        tabs.push(cells.chunk_by(|a, b| a.0 == b.0).map(row).collect());
    }
    Ok(tabs)
}
