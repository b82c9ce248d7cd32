//! Reading what people type: folding look-alike characters, and choosing among fixed codes.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

/// One of a fixed list of values, each with a code that files and flags use.
pub(crate) trait Choice: Copy + 'static {
    const ALL: &'static [Self];

    fn name(self) -> &'static str;

    fn names() -> impl Iterator<Item = &'static str> + Clone {
        Self::ALL.iter().map(|it| it.name())
    }

    fn named(text: &str) -> Option<Self> {
        let find = |text: &str| Self::ALL.iter().find(|it| it.name().eq_ignore_ascii_case(text));
        find(text).or_else(|| find(&fold(text).trim().replace([' ', '_'], "-"))).copied()
    }
}

impl<T: Copy + strum::VariantArray + Into<&'static str>> Choice for T {
    const ALL: &'static [Self] = T::VARIANTS;

    fn name(self) -> &'static str {
        self.into()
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
    let items = text.split([',', ';', '\n', '，', '；', '、', '،']);
    items.map(str::trim).filter(|item| !item.is_empty())
}

pub(crate) fn is_han(c: char) -> bool {
    matches!(c, '\u{3400}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{323af}')
}

/// A, B, C, and AA after Z.
pub(crate) fn letter(index: usize) -> String {
    let mut letters = if index < 26 { String::new() } else { letter(index / 26 - 1) };
    letters.push(char::from(b'A' + (index % 26) as u8));
    letters
}

/// Joins anything printable.
pub(crate) fn join<T: ToString>(items: impl IntoIterator<Item = T>, between: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(between)
}

/// FNV-1a: a hash that is the same on every platform and in every release.
pub(crate) fn stable_hash(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

/// Whether a spreadsheet would run this text as a formula.
pub(crate) fn is_formula(text: &str) -> bool {
    text.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}
