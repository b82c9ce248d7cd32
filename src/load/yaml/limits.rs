//! Bounds on nesting and aliases, checked before a tree is built.

use std::cell::Cell;
use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::lines_with_offsets;
use crate::problem::Fault;
use crate::words::ReadError;

pub(super) const MAX_DEPTH: usize = 32;
pub(super) const TOO_DEEP: &str = "the file is over the nesting limit of 32 levels";
const TOO_MANY_ALIASES: &str = "the file is over the alias limit";

pub(super) fn too_deep() -> ReadError {
    ReadError::new(TOO_DEEP, "a worksheet needs about six; look for brackets that are never closed")
}

pub(super) fn too_many_aliases() -> ReadError {
    let message = format!("{TOO_MANY_ALIASES}: its aliases expand it past both 1 MiB and ten times its size");
    ReadError::new(message, "write the repeated parts out, or split the file")
}

/// Follows just enough of YAML to count its nesting. The parser takes quadratic time on deep `[[[`,
/// and reads the whole file into memory, before any visitor can stop it.
#[derive(Default)]
pub(super) struct Scanner {
    pub(super) has_aliases: bool,
    brackets: usize,
    open_quote: Option<u8>,
    /// The open indented collections: each one's column, and whether it is a list.
    blocks: Vec<(usize, bool)>,
    /// How deep the scanned text itself stands.
    depth: usize,
    /// Whether lines indented past the innermost block go on with a text.
    in_text: bool,
}

pub(super) fn scan(text: &str, depth: usize) -> Result<Scanner, Fault> {
    let mut scanner = Scanner { depth, ..Scanner::default() };
    for (start, line) in lines_with_offsets(text) {
        // The parser also ends a line at these, so a comment or a text must end here too.
        let most = if line.is_ascii() { 1 } else { usize::MAX };
        for part in line.splitn(most, ['\u{85}', '\u{2028}', '\u{2029}']) {
            scanner.line(part.as_bytes()).map_err(|column| (start + column, too_deep()))?;
        }
    }
    Ok(scanner)
}

impl Scanner {
    /// Notes a key or a dash. A list may stand in the same column as its key.
    fn enter(&mut self, column: usize, is_list: bool) {
        while self.blocks.pop_if(|open| *open > (column, is_list)).is_some() {}
        if self.blocks.last() != Some(&(column, is_list)) {
            self.blocks.push((column, is_list));
        }
    }

    /// Fails with the column at which the nesting becomes too deep.
    fn line(&mut self, line: &[u8]) -> Result<(), usize> {
        let indent = line.iter().position(|byte| !byte.is_ascii_whitespace());
        let Some(mut at) = indent
            .filter(|indent| !self.in_text || *indent <= self.blocks.last().map_or(0, |(column, _)| *column))
        else {
            return Ok(());
        };
        self.in_text = false;
        let blank = |at: usize| line.get(at).is_none_or(u8::is_ascii_whitespace);
        let mut word_start = None;
        let mut item_start = at;
        while let Some(&byte) = line.get(at) {
            if word_start.is_some() && byte.is_ascii_alphanumeric() {
                at += 1;
                continue;
            }
            let in_flow = self.brackets > 0;
            match (self.open_quote, byte) {
                (Some(b'"'), b'\\') => at += 1,
                (Some(quote), _) => self.open_quote = Some(quote).filter(|quote| *quote != byte),
                (None, b' ' | b'\t' | b'\n') => {}
                (None, b'#') if at == 0 || blank(at - 1) => break,
                (None, b':') if blank(at + 1) || (in_flow && word_start.is_none()) => {
                    if !in_flow {
                        self.enter(item_start, false);
                    }
                    word_start = None;
                }
                (None, b'[' | b'{') if in_flow || word_start.is_none() => {
                    (self.brackets, word_start) = (self.brackets + 1, None)
                }
                (None, b']' | b'}') if in_flow => (self.brackets, word_start) = (self.brackets - 1, None),
                (None, b',') if in_flow => word_start = None,
                _ if word_start.is_some() => {}
                (None, b'-' | b'?') if blank(at + 1) => {
                    if !in_flow {
                        self.enter(at, true);
                    }
                    item_start = (at + 1..line.len()).find(|next| !blank(*next)).unwrap_or(at);
                }
                (None, b'-') if at == 0 && line.starts_with(b"---") && blank(3) => at += 2,
                (None, b'"' | b'\'') => self.open_quote = Some(byte),
                (None, b'&' | b'!' | b'*') => {
                    self.has_aliases |= byte == b'*';
                    while !blank(at + 1) && !b",[]{}".contains(&line[at + 1]) {
                        at += 1;
                    }
                }
                _ => word_start = Some(at),
            }
            if self.depth + self.blocks.len() + self.brackets > MAX_DEPTH {
                return Err(at);
            }
            at += 1;
        }
        self.in_text = word_start.is_some() && self.brackets == 0;
        Ok(())
    }
}

/// Whether a parser's error is this limit, or serde_yaml's own of the same kind.
pub(super) fn is_alias_limit(error: &str) -> bool {
    error.contains(TOO_MANY_ALIASES) || error.contains("repetition limit")
}

/// Walks the document with its aliases expanded, keeping nothing, until it has seen too much.
pub(super) fn measure_aliases(text: &str) -> Result<(), serde_yaml::Error> {
    const OPENING: usize = 4 << 20;
    let measure = |part: &str| {
        let budget = Cell::new((text.len() * 10).max(1 << 20));
        Meter(&budget).deserialize(serde_yaml::Deserializer::from_str(part))
    };
    // A large file may be over the limit within its opening, which takes far less memory to parse.
    let opening = (OPENING..text.len()).find_map(|end| text.get(..end));
    match opening.map(measure) {
        Some(Err(error)) if is_alias_limit(&error.to_string()) => Err(error),
        _ => measure(text),
    }
}

#[derive(Clone, Copy)]
struct Meter<'a>(&'a Cell<usize>);

impl Meter<'_> {
    /// Charges for a value and the two characters that would separate it from the next.
    fn spend<E: de::Error>(self, length: usize) -> Result<(), E> {
        self.0.set(self.0.get().checked_sub(length + 2).ok_or_else(|| E::custom(TOO_MANY_ALIASES))?);
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for Meter<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Meter<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("text, a list or a mapping")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<(), E> {
        self.spend(text.len())
    }

    fn visit_bool<E: de::Error>(self, _: bool) -> Result<(), E> {
        self.spend(4)
    }

    fn visit_i64<E: de::Error>(self, _: i64) -> Result<(), E> {
        self.spend(2)
    }

    fn visit_u64<E: de::Error>(self, _: u64) -> Result<(), E> {
        self.spend(1)
    }

    fn visit_f64<E: de::Error>(self, _: f64) -> Result<(), E> {
        self.spend(3)
    }

    fn visit_unit<E: de::Error>(self) -> Result<(), E> {
        self.spend(0)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut access: A) -> Result<(), A::Error> {
        while access.next_element_seed(self)?.is_some() {}
        self.spend(0)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Result<(), A::Error> {
        while access.next_entry_seed(self, self)?.is_some() {}
        self.spend(0)
    }
}
