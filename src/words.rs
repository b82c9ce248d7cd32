//! Reading what people type: folding look-alike characters, and choosing among fixed codes.

use std::borrow::Cow;
use std::fmt;

use unicode_normalization::UnicodeNormalization;

/// Text that could not be read, with the likely fix.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    pub(crate) message: String,
    pub(crate) help: String,
    /// The part of a longer text that is at fault, so that a caret can point at it.
    pub(crate) part: Option<String>,
}

impl ReadError {
    pub(crate) fn new(message: impl Into<String>, help: impl Into<String>) -> Self {
        Self { message: message.into(), help: help.into(), part: None }
    }

    pub(crate) fn at(self, part: &str) -> Self {
        Self { part: Some(part.to_owned()), ..self }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}; {}", self.message, self.help)
    }
}

impl std::error::Error for ReadError {}

/// One of a fixed list of values, each with a code that files and flags use.
pub(crate) trait Choice: Copy + 'static {
    /// What a value is called in an error, with its article.
    const WHAT: &'static str;
    const ALL: &'static [Self];

    fn name(self) -> &'static str;

    fn named(text: &str) -> Option<Self> {
        let find = |text: &str| Self::ALL.iter().copied().find(|it| it.name().eq_ignore_ascii_case(text));
        find(text).or_else(|| find(&fold(text).trim().replace([' ', '_'], "-")))
    }

    fn read(text: &str) -> Result<Self, ReadError> {
        Self::named(text).ok_or_else(|| {
            let names: Vec<&str> = Self::ALL.iter().map(|it| it.name()).collect();
            ReadError::new(format!("{} is not {}", quote(text), Self::WHAT), suggest(text, &names))
        })
    }
}

/// Turns full-width forms, odd spaces and typographic dashes into plain ones, and drops quotation
/// marks and invisible characters. It is for values that the program reads, never for prose.
pub(crate) fn fold(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return Cow::Borrowed(text);
    }
    let plain = |c: char| match c {
        '‐'..='―' | '−' => Some('-'),
        '、' | '،' => Some(','),
        '؛' => Some(';'),
        '。' => Some('.'),
        '٠'..='٩' => char::from_digit(c as u32 - '٠' as u32, 10),
        '“' | '”' | '‘' | '’' => None,
        _ if is_invisible(c) => None,
        _ => Some(c),
    };
    Cow::Owned(text.nfkc().filter_map(plain).collect())
}

/// One character as `fold` would write it; one that `fold` drops stays as it is.
pub(crate) fn plain(c: char) -> char {
    if c.is_ascii() { c } else { fold(c.encode_utf8(&mut [0; 4])).chars().next().unwrap_or(c) }
}

fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
        || matches!(c, '\u{fe0e}' | '\u{fe0f}' | '\u{feff}')
}

/// A form of `text` under which two spellings of one name, key or label are equal.
pub(crate) fn comparable(text: &str) -> String {
    fold(text).to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Puts text on one line, with no control character that could drive a terminal.
pub(crate) fn one_line(text: &str) -> String {
    let gap = |c: char| c.is_control() || (c.is_whitespace() && c != '\u{3000}') || c == '\u{feff}';
    let words: Vec<&str> = text.trim().split(gap).filter(|word| !word.is_empty()).collect();
    words.join(" ").nfc().collect()
}

/// The items of a list with commas, semicolons or line breaks between them.
pub(crate) fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', ';', '\n', '，', '；', '、', '،']).map(str::trim).filter(|item| !item.is_empty())
}

/// A user's value for an error message, cut short if it is long.
pub(crate) fn quote(text: &str) -> String {
    const LONGEST: usize = 60;
    let mut start = text.trim().chars();
    let shown: String = start.by_ref().take(LONGEST).collect();
    format!("`{}{}`", one_line(&shown), if start.next().is_some() { "…" } else { "" })
}

/// The fix for a word that is not among `known`: the nearest one, and the list.
pub(crate) fn suggest(text: &str, known: &[&str]) -> String {
    let typed: String = comparable(text).chars().take(40).collect();
    let nearest = known
        .iter()
        .map(|word| (strsim::damerau_levenshtein(&typed, &word.to_lowercase()), *word))
        .filter(|(distance, word)| *distance <= word.len() / 3 || (typed.len() > 2 && word.contains(&typed)))
        .min_by_key(|(distance, _)| *distance);
    match nearest {
        Some((_, word)) => format!("did you mean `{word}`? The choices are {}", known.join(", ")),
        None => format!("use one of {}", known.join(", ")),
    }
}

/// Joins anything printable.
pub(crate) fn join<T: ToString>(items: impl IntoIterator<Item = T>, between: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(between)
}

/// FNV-1a: a hash that is the same on every platform and in every release.
pub(crate) fn stable_hash(text: &str) -> u64 {
    text.bytes()
        .fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

/// Whether a spreadsheet would run this text as a formula.
pub(crate) fn is_formula(text: &str) -> bool {
    text.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}
