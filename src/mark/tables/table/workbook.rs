//! The tabs of an xlsx, xls or ods workbook.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};

use calamine::{
    Data, DataRef, Dimensions, Reader, Sheet, SheetType, SheetVisible, Sheets, Xls, XlsError,
    XlsOptions, Xlsx,
};

use super::unseen::{Hidden, area_of_ods};
use super::{A_DATE, MOST_CELLS, NO_VALUE, Row, Table, Unseen, ZIP};
use crate::base::diagnostic::{Diagnostic, FileProblem, Phrase, Problem};
use crate::base::files::MAX_FILE_BYTES;
use crate::mark::tables::TableProblem;

/// By row and column.
type Cells = BTreeMap<(usize, usize), String>;
type Bytes<'a> = Cursor<&'a [u8]>;

fn broken(error: impl ToString) -> Diagnostic {
    TableProblem::BrokenWorkbook { cause: error.to_string() }.into()
}

/// The visible tabs.
pub(super) fn tabs(bytes: &[u8]) -> Result<Vec<Table>, Diagnostic> {
    let mut workbook = if bytes.starts_with(ZIP) {
        refuse_large_archive(bytes)?;
        if area_of_ods(bytes) > MOST_CELLS {
            return TableProblem::FarCells.fail();
        }
        calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(broken)?
    } else {
        open_xls(bytes)?
    };
    let mut tabs = Vec::new();
    let mut room = MAX_FILE_BYTES;
    let unseen = match workbook {
        Sheets::Ods(_) => Unseen::in_ods(bytes),
        Sheets::Xlsx(_) => Unseen::default(),
        _ => Unseen::in_xls(bytes),
    };
    if unseen.hidden_cells {
        return TableProblem::HiddenInOds.fail();
    }
    let is_shown =
        |it: &Sheet| (it.typ, it.visible) == (SheetType::WorkSheet, SheetVisible::Visible);
    for Sheet { name, .. } in workbook.sheets_metadata().to_vec().into_iter().filter(is_shown) {
        let mut cells = Cells::new();
        // One long text can be shared by any number of cells.
        let mut keep = |place, text: String| {
            room = room.checked_sub(text.len()).ok_or(FileProblem::TooLarge)?;
            cells.extend((!text.is_empty()).then_some((place, text)));
            Ok(())
        };
        let has_bare_numbers = match &mut workbook {
            Sheets::Xlsx(xlsx) => read_xlsx(xlsx, &name, &mut keep).map(|()| false)?,
            other => read_other(other, &name, &mut keep)?,
        };
        let hidden = Hidden::in_xlsx(bytes, &name);
        let is_hidden = |column| hidden.columns.iter().any(|it| it.contains(&(column + 1)));
        let (covered, shown) = cells.into_iter().partition(|((_, column), _)| is_hidden(*column));
        let [hidden_columns, mut rows] = [covered, shown].map(rows_of);
        let merged = match &mut workbook {
            Sheets::Xlsx(xlsx) => xlsx.merge_cells_by_sheet_name(&name).map_err(broken)?,
            Sheets::Xls(xls) => xls.merge_cells_by_sheet_name(&name).map_err(broken)?,
            _ => Vec::new(),
        };
        merged.iter().try_for_each(|area| spread(area, &mut rows, &mut room))?;
        let count = rows.extract_if(.., |row| hidden.rows.contains(&row.number)).count();
        let left_out = Vec::from_iter((count > 0).then_some(Phrase::HiddenRows { count }));
        let unseen = Unseen { leading_zeros: unseen.leading_zeros && has_bare_numbers, ..unseen };
        tabs.push(Table { name, rows, hidden_columns, left_out, unseen, ..Table::default() });
    }
    Ok(tabs)
}

fn rows_of(cells: Vec<((usize, usize), String)>) -> Vec<Row> {
    let rows = cells.chunk_by(|a, b| a.0.0 == b.0.0);
    let cell = |((_, column), text): &((usize, usize), String)| (*column, text.clone());
    rows.filter_map(|cells| Row::new(cells[0].0.0 + 1, cells.iter().map(cell))).collect()
}

fn open_xls(bytes: &[u8]) -> Result<Sheets<Bytes<'_>>, Diagnostic> {
    let mut options = XlsOptions::default();
    options.max_cells = MOST_CELLS;
    match Xls::new_with_options(Cursor::new(bytes), options) {
        Ok(workbook) => Ok(Sheets::Xls(workbook)),
        Err(XlsError::CellLimitExceeded { .. }) => TableProblem::FarCells.fail(),
        Err(error) => Err(broken(error)),
    }
}

/// Tells the rows that a merged cell covers of it. Only its first cell holds the text.
fn spread(area: &Dimensions, rows: &mut [Row], room: &mut usize) -> Result<(), Diagnostic> {
    let [top, left, bottom, right] =
        [area.start.0, area.start.1, area.end.0, area.end.1].map(|it| it as usize);
    let Ok(index) = rows.binary_search_by_key(&(top + 1), |row| row.number) else { return Ok(()) };
    let Some(text) = rows[index].get(left).map(str::to_owned) else { return Ok(()) };
    rows[index].spans.push(left..=right);
    for row in rows[index + 1..].iter_mut().take_while(|row| row.number <= bottom + 1) {
        *room = room.checked_sub(text.len() + size_of::<String>()).ok_or(FileProblem::TooLarge)?;
        row.from_above.push((left, text.clone()));
    }
    Ok(())
}

fn refuse_large_archive(bytes: &[u8]) -> Result<(), Diagnostic> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(broken)?;
    let mut room = MAX_FILE_BYTES as u64;
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(broken)?;
        let size = io::copy(&mut entry.take(room + 1), &mut io::sink()).map_err(broken)?;
        room = room.checked_sub(size).ok_or(FileProblem::TooLarge)?;
    }
    Ok(())
}

type Keep<'a> = &'a mut dyn FnMut((usize, usize), String) -> Result<(), Diagnostic>;

/// Cells are streamed: one in a far corner must not allocate the whole grid.
fn read_xlsx(workbook: &mut Xlsx<Bytes>, tab: &str, keep: Keep) -> Result<(), Diagnostic> {
    let place = |(row, column): (u32, u32)| (row as usize, column as usize);
    let mut reader = workbook.worksheet_cells_reader(tab).map_err(broken)?;
    while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(broken)? {
        let format = reader.styles().get(style).and_then(|style| style.number_format.as_ref());
        let format = format.map_or("", |format| &format.format_code);
        keep(place(cell.get_position()), shown(&cell.get_value().clone().into(), format))?;
    }
    drop(reader);
    let mut reader = workbook.worksheet_cells_reader(tab).map_err(broken)?;
    while let Some(cell) = reader.next_cell_with_formula_metadata().map_err(broken)? {
        if cell.formula.is_some() && cell.value == DataRef::Empty {
            keep(place(cell.pos), NO_VALUE.to_owned())?;
        }
    }
    Ok(())
}

/// Returns whether the tab has numbers, whose formats cannot be had.
fn read_other(workbook: &mut Sheets<Bytes>, tab: &str, keep: Keep) -> Result<bool, Diagnostic> {
    let range = workbook.worksheet_range(tab).map_err(broken)?;
    let (top, left) = range.start().unwrap_or_default();
    for (row, column, value) in range.used_cells() {
        keep((top as usize + row, left as usize + column), shown(value, ""))?;
    }
    Ok(range.used_cells().any(|(.., value)| matches!(value, Data::Int(_) | Data::Float(_))))
}

/// A cell as it is shown. Of number formats, only those that pad with zeros change what it means.
fn shown(value: &Data, format: &str) -> String {
    let plain = value.to_string();
    let pattern = format.split(';').next().unwrap_or_default().replace(['"', '\\'], "");
    let (prefix, zeros) = pattern.split_at(pattern.trim_end_matches('0').len());
    let is_padded = zeros.len() > 1 && prefix.chars().all(|c| c.is_alphabetic() || c == '-');
    match value {
        Data::DateTime(_) | Data::DateTimeIso(_) | Data::DurationIso(_) => A_DATE.to_owned(),
        // A spreadsheet keeps 15 digits, and shows a longer number like this.
        Data::Float(number) if *number >= 1e15 => format!("{number:.5E}").replace('E', "E+"),
        Data::Int(number) if *number >= 10_i64.pow(15) => shown(&Data::Float(*number as f64), ""),
        Data::Int(_) | Data::Float(_) if is_padded && plain.parse::<u64>().is_ok() => {
            format!("{prefix}{plain:0>width$}", width = zeros.len().min(30))
        }
        _ => plain,
    }
}
