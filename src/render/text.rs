//! Keeping users' text as text, in HTML, Markdown, CSS, URLs and spreadsheets.

use csv::{QuoteStyle, WriterBuilder};

pub(super) fn escape_html(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

pub(super) fn escape_markdown(text: &str) -> String {
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    let mut escaped = String::with_capacity(text.len());
    for (at, c) in text.char_indices() {
        let starts_block =
            (at == 0 && "+-=".contains(c)) || (at == digits && at > 0 && ".)".contains(c));
        match c {
            '<' => escaped += "&lt;",
            '>' => escaped += "&gt;",
            '&' => escaped += "&amp;",
            '\n' => escaped.push(' '),
            _ if starts_block || "\\`*_[]|~#$".contains(c) => escaped.extend(['\\', c]),
            _ => escaped.push(c),
        }
    }
    escaped
}

/// The inside of a CSS string.
pub(super) fn escape_css(text: &str) -> String {
    let escape = |c: char| {
        if c.is_control() || "\"'\\<>&".contains(c) {
            format!("\\{:06x} ", c as u32)
        } else {
            c.into()
        }
    };
    text.chars().map(escape).collect()
}

/// Percent-encodes ASCII punctuation and spaces, but for the characters in `keep`.
pub(super) fn escape_url(text: &str, keep: &str) -> String {
    let is_plain = |c: char| {
        !c.is_ascii() || c.is_ascii_alphanumeric() || "-._/".contains(c) || keep.contains(c)
    };
    let escaped = |c: char| if is_plain(c) { c.to_string() } else { format!("%{:02X}", c as u8) };
    text.chars().map(escaped).collect()
}

/// The address, if it is one that a page may link to.
pub(super) fn link(address: &str) -> Option<String> {
    let lower = address.to_ascii_lowercase();
    let is_web = ["https://", "http://", "mailto:"].iter().any(|scheme| lower.starts_with(scheme));
    is_web.then(|| escape_url(address, ":?#@!$&*+,;=%~"))
}

/// A CSV file in which no cell is a formula. Excel needs the byte-order mark to read UTF-8.
pub(super) fn to_csv(rows: &[Vec<String>]) -> String {
    let as_text = |cell: &String| {
        if crate::base::words::is_formula(cell) { format!("'{cell}") } else { cell.clone() }
    };
    // Unquoted, a spreadsheet that splits at semicolons or tabs could find a formula inside a cell.
    let has_other_separator = rows.iter().flatten().any(|cell| cell.contains([';', '\t']));
    let style = if has_other_separator { QuoteStyle::Always } else { QuoteStyle::Necessary };
    let mut writer = WriterBuilder::new().flexible(true).quote_style(style).from_writer(Vec::new());
    for row in rows {
        // Writing to memory cannot fail.
        drop(writer.write_record(row.iter().map(as_text)));
    }
    let text = String::from_utf8(writer.into_inner().unwrap_or_default()).unwrap_or_default();
    if text.is_ascii() { text } else { format!("\u{feff}{text}") }
}
