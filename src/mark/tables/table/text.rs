//! A table in a text file, with any usual separator.

use super::{MOST_CELLS, MOST_ROWS, Row, Table, Unseen};
use crate::base::diagnostic::{Diagnostic, Problem, Source};
use crate::base::files::decode;
use crate::base::job::{Decoding, Job};
use crate::mark::tables::TableProblem;

/// `strength` says how good a header some rows have.
pub(super) fn tab(
    name: &str,
    bytes: &[u8],
    strength: &dyn Fn(&[Row]) -> usize,
    decoding: Decoding,
    job: &Job,
) -> Result<Table, Diagnostic> {
    let not_a_table = |format| Err(TableProblem::NotASpreadsheet { format }.in_file(name));
    for (mark, format) in [
        (&b"%PDF"[..], "a PDF"),
        (b"{\\rtf", "a rich text document"),
        (b"\x89PNG", "a picture"),
        (b"\xff\xd8\xff", "a picture"),
    ] {
        if bytes.starts_with(mark) {
            return not_a_table(format);
        }
    }
    let (text, guess) = decode(name, bytes, decoding)?;
    let unseen = Unseen { encoding: guess.is_some(), ..Unseen::default() };
    guess.into_iter().for_each(|note| job.note(note));
    let opening = text[..text.floor_char_boundary(2000)].trim_start().to_lowercase();
    let has_tag =
        ["<html", "<table", "<!doctype", "<?xml", "<meta"].iter().any(|tag| opening.contains(tag));
    if (has_tag && opening.starts_with('<')) || opening.starts_with("mime-version:") {
        return not_a_table("a web page");
    }
    // A Chinese or Arabic keyboard's separators, unless a plain one is in use.
    let is_plain = text.contains([',', ';', '\t']);
    let text = text.replace(|c| !is_plain && "，；،؛".contains(c), ",");
    let source = Source::new(name, &text);
    let mut best: Option<(Vec<Row>, bool)> = None;
    // The right separator gives the best header; with no header, any split is a warning sign.
    let fit = |(rows, is_usual): &(Vec<Row>, bool)| {
        let width = rows.iter().map(|row| row.cells.len()).max();
        (strength(rows), *is_usual, width.filter(|_| strength(rows) == 0))
    };
    for separator in b"|\t;,:".iter().filter(|it| **it == b',' || text.as_bytes().contains(it)) {
        let rows = split(&source, *separator).map_err(|it| it.in_file(name))?;
        // A colon also ends a label, as in `Name: Mei`, so it takes two headings to make it the separator.
        if *separator != b':' || strength(&rows) > 1 {
            best = best.into_iter().chain([(rows, !b"|:".contains(separator))]).max_by_key(fit);
        }
    }
    let (mut rows, _) = best.unwrap_or_default();
    // Excel's own mark of the separator.
    rows.retain(|row| row.number > 1 || !opening.starts_with("sep="));
    Ok(Table { rows, unseen, ..Table::default() })
}

fn split(source: &Source, separator: u8) -> Result<Vec<Row>, Diagnostic> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true);
    // A space after the separator keeps the reader from seeing the quotes.
    let unquoted = |text: &str| {
        let padded =
            text.strip_prefix(' ').and_then(|it| it.trim().strip_prefix('"')?.strip_suffix('"'));
        // `="0071"` is how exports keep leading zeros.
        padded
            .or_else(|| text.strip_prefix("=\"")?.strip_suffix('"').filter(|it| !it.contains('"')))
            .unwrap_or(text)
            .to_owned()
    };
    let row = |record: csv::StringRecord| {
        // A record's position is before any blank lines that lead up to it.
        let start = record.position().map_or(0, |position| position.byte() as usize);
        let blank =
            source.text.as_bytes()[start..].iter().take_while(|byte| **byte == b'\n').count();
        let row = Row::new(source.line(start + blank), record.iter().map(unquoted).enumerate())?;
        Some(Row { width: record.len(), ..row })
    };
    let mut rows = Vec::new();
    let mut room = MOST_CELLS;
    // Text that is already decoded, read with rows of any length, gives no errors.
    for record in builder.from_reader(source.text.as_bytes()).into_records().flatten() {
        let filled = record.iter().filter(|cell| !cell.is_empty()).count();
        room = room.checked_sub(filled).ok_or(TableProblem::TooManyCells)?;
        rows.extend(row(record));
        if rows.len() > MOST_ROWS {
            return TableProblem::ClassTooLarge.fail();
        }
    }
    Ok(rows)
}
