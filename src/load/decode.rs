//! Finding a text file's encoding.

use encoding_rs::{BIG5, Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::problem::{Error, Problem};
use crate::words::ReadError;

pub(crate) const MAX_FILE_BYTES: usize = 64 << 20;
const SAVE_AS_UTF8: &str = "save it as UTF-8 text (in a spreadsheet, as \"CSV UTF-8\")";

/// Everyday characters, those of common names, and the game's own, in both scripts.
const COMMON: &str = include_str!("common-characters.txt");

pub(crate) fn too_large(name: &str) -> Error {
    Error::new(name, "the file is over the size limit of 64 MiB", "split it into smaller files")
}

/// Decodes UTF-8, UTF-16, GBK, Big5 or Windows-1252, and gives every line a plain `\n`.
/// A doubtful guess adds a note.
pub(crate) fn decode(name: &str, bytes: &[u8], notes: &mut Vec<Problem>) -> Result<String, Error> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(too_large(name));
    }
    let marked = Encoding::for_bom(bytes).or_else(|| unmarked_utf16(bytes).map(|encoding| (encoding, 0)));
    let (encoding, start) = marked.unwrap_or((UTF_8, 0));
    let text = match strictly(encoding, &bytes[start..]) {
        Some(text) => text,
        None if marked.is_some() => return Err(unknown_encoding(name, bytes)),
        None => legacy(name, bytes, notes)?,
    };
    if text.contains('\0') {
        return Err(Error::new(name, "this is not a text file", SAVE_AS_UTF8));
    }
    let text = if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text };
    // Text copied from a chat or a web page may still be in its code fence.
    let fenced =
        text.strip_prefix("```").and_then(|rest| rest[rest.find('\n')?..].trim_end().strip_suffix("```"));
    let text = fenced.map(str::to_owned).unwrap_or(text);
    // Joined files keep their byte-order marks, and old DOS files end in Ctrl-Z.
    let is_stray = |c: char| matches!(c, '\u{feff}' | '\u{1a}');
    Ok(if text.contains('\u{feff}') || text.contains('\u{1a}') { text.replace(is_stray, "") } else { text })
}

fn strictly(encoding: &'static Encoding, bytes: &[u8]) -> Option<String> {
    encoding.decode_without_bom_handling_and_without_replacement(bytes).map(Into::into)
}

/// Digits, spaces and line breaks leave a zero in every other byte of UTF-16.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let zeros = |parity| bytes.iter().take(4096).skip(parity).step_by(2).filter(|byte| **byte == 0).count();
    let (even, odd, enough) = (zeros(0), zeros(1), bytes.len().min(4096) / 16);
    (even.max(odd) > enough).then_some(if odd > even { UTF_16LE } else { UTF_16BE })
}

/// GBK can decode cleanly as Big5 and the other way round, so take the one with common characters.
fn legacy(name: &str, bytes: &[u8], notes: &mut Vec<Problem>) -> Result<String, Error> {
    // Mostly UTF-8 with a damaged byte would otherwise come out as rare Chinese characters.
    let wide_in_utf8: usize =
        bytes.utf8_chunks().map(|chunk| chunk.valid().bytes().filter(|byte| !byte.is_ascii()).count()).sum();
    let wide = bytes.iter().filter(|byte| !byte.is_ascii()).count();
    let mut readings: Vec<(i64, String)> = [GB18030, BIG5]
        .into_iter()
        .filter_map(|encoding| strictly(encoding, bytes).map(|text| (familiarity(&text, encoding), text)))
        .filter(|(score, _)| *score > 0)
        .collect();
    readings.sort_by_key(|(score, _)| *score);
    match (readings.pop(), readings.pop()) {
        (Some((best, one)), Some((next, other))) if best == next && one != other => Err(Error::new(
            name,
            "the encoding could be GBK or Big5, and the text does not say which",
            SAVE_AS_UTF8,
        )),
        (Some((_, text)), _) => Ok(text),
        (None, _) if wide_in_utf8 * 2 < wide && looks_western(bytes) => {
            let message = "the file is not UTF-8, and was read as Windows-1252 (Western European)";
            notes.push(Problem::new(
                name,
                ReadError::new(message, format!("if accents look wrong, {SAVE_AS_UTF8}")),
            ));
            Ok(WINDOWS_1252.decode_without_bom_handling(bytes).0.into())
        }
        (None, _) => Err(unknown_encoding(name, bytes)),
    }
}

/// Above zero for text whose characters are mostly in everyday use.
fn familiarity(text: &str, encoding: &'static Encoding) -> i64 {
    const SAMPLE: usize = 4000;
    let score = |c: char| {
        let mut buffer = [0; 4];
        let bytes = encoding.encode(c.encode_utf8(&mut buffer)).0.into_owned();
        let first_level = match bytes[..] {
            [lead, trail] if encoding == BIG5 => {
                (0xa4..=0xc5).contains(&lead) || (lead == 0xc6 && trail < 0x7f)
            }
            [lead, trail] => (0xb0..=0xd7).contains(&lead) && trail >= 0xa1,
            _ => false,
        };
        match c {
            _ if COMMON.contains(c) => 4,
            '\u{3000}'..='\u{3011}'
            | '\u{ff01}'..='\u{ff5e}'
            | '“'
            | '”'
            | '—'
            | '–'
            | '…'
            | '·'
            | '→'
            | '√'
            | '×' => 3,
            _ if first_level => 1,
            _ => -2,
        }
    };
    text.chars().filter(|c| !c.is_ascii()).take(SAMPLE).map(score).sum()
}

/// Western accents and dashes stand among plain letters; other scripts come in runs.
fn looks_western(bytes: &[u8]) -> bool {
    let is_accent = |byte: &u8| !byte.is_ascii() && *byte != 0xa0;
    let runs = bytes.split(|byte| !is_accent(byte));
    // These are rare Icelandic letters in Windows-1252, and everyday ones in Vietnamese Windows-1258.
    let vietnamese = |byte: &u8| matches!(byte, 0xd0 | 0xdd | 0xde | 0xf0 | 0xfd);
    runs.map(<[u8]>::len).all(|length| length < 3) && !bytes.iter().any(vietnamese)
}

fn unknown_encoding(name: &str, bytes: &[u8]) -> Error {
    let valid = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    let place = format!("{name}:{}", valid.matches('\n').count() + 1);
    Error::new(&place, "the encoding is not UTF-8, UTF-16, GBK or Big5, or the file is damaged", SAVE_AS_UTF8)
}
