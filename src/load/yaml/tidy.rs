//! Mends the YAML punctuation that a word processor or a Chinese keyboard changes: odd spaces,
//! dashes, colons, brackets and quotes. Prose is left alone, and every line keeps its number.

use crate::catalog::Lang;
use crate::words::{Choice, comparable, plain};

/// Whether a key's value is the author's own words.
fn holds_prose(key: &str) -> bool {
    ["title", "intro", "question", "lesson", "explanation", "student", "id"].contains(&key)
        || Lang::ALL.iter().any(|lang| lang.name().eq_ignore_ascii_case(key))
}

/// `wide_space` is how many spaces a full-width one stands for in an indentation.
pub(in crate::load) fn tidy(text: &str, wide_space: usize) -> String {
    let mut tidied = String::with_capacity(text.len());
    let mut block_parent: Option<usize> = None;
    for line in text.lines() {
        let content = line.trim_start_matches(is_space);
        let width = |c: char| if c == '\u{3000}' { wide_space } else { 1 };
        let indent: usize = line[..line.len() - content.len()].chars().map(width).sum();
        let line_start = tidied.len();
        tidied.extend(std::iter::repeat_n(' ', indent));
        if block_parent.is_some_and(|parent| indent > parent || content.is_empty()) {
            tidied += content;
        } else {
            let content = push_dashes(&mut tidied, content, wide_space);
            let column = tidied.len() - line_start;
            push_entries(&mut tidied, content);
            let opens_block =
                [": |", ": >"].iter().any(|sign| tidied.trim_end_matches(['-', '+', ' ']).ends_with(sign));
            block_parent = opens_block.then_some(column);
        }
        tidied.push('\n');
    }
    tidied
}

fn is_space(c: char) -> bool {
    c.is_whitespace() && c != '\t'
}

fn push_dashes<'a>(out: &mut String, mut rest: &'a str, wide_space: usize) -> &'a str {
    while let Some(after) = rest.strip_prefix(|c| plain(c) == '-' || c == '•') {
        let content = after.trim_start_matches(is_space);
        let gap = &after[..after.len() - content.len()];
        if gap.is_empty() && !after.is_empty() {
            break;
        }
        out.push('-');
        out.extend(
            gap.chars().flat_map(|c| {
                std::iter::repeat_n(' ', if c == '\u{3000}' { wide_space - 1 } else { 0 }.max(1))
            }),
        );
        rest = content;
    }
    rest
}

/// A key and its colon at the front of `text`, and what follows them.
fn split_key(text: &str) -> Option<(String, &str)> {
    let (end, colon) = text.char_indices().take(24).find(|(_, c)| matches!(c, ':' | '：'))?;
    let key = comparable(&text[..end]);
    let after = &text[end + colon.len_utf8()..];
    let is_key = !key.is_empty()
        && !text.starts_with(is_space)
        && key.chars().all(|c| c.is_ascii_alphabetic() || "_-".contains(c));
    (is_key && (colon == '：' || after.chars().next().is_none_or(is_space)))
        .then(|| (key, after.trim_start()))
}

fn push_entries(out: &mut String, mut rest: &str) {
    let mut brackets = 0_usize;
    while let Some(c) = rest.chars().next() {
        let mut is_prose = false;
        if let Some((key, value)) = split_key(rest) {
            is_prose = holds_prose(&key);
            *out += &format!("{key}: ");
            rest = value;
        } else if matches!(plain(c), '{' | '[' | '}' | ']' | ',' | ' ') {
            brackets = (brackets + usize::from("{[".contains(plain(c))))
                .saturating_sub("}]".contains(plain(c)).into());
            out.push(plain(c));
            rest = &rest[c.len_utf8()..];
            continue;
        }
        let opens = rest.starts_with(|c| c == '{' || c == '｛' || (!is_prose && plain(c) == '['));
        if !opens {
            rest = push_value(out, rest, brackets > 0, is_prose);
        }
    }
}

fn push_value<'a>(out: &mut String, text: &'a str, in_brackets: bool, is_prose: bool) -> &'a str {
    let quotes = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
    let quoted = quotes[..if is_prose { 2 } else { 4 }]
        .iter()
        .find_map(|(open, close)| Some((*open, text.strip_prefix(*open)?.split_once(*close)?)));
    if let Some((open, (inside, after))) = quoted {
        let mark = if open == '\'' { '\'' } else { '"' };
        *out += &format!("{mark}{inside}{mark}");
        return after;
    }
    let ends = |(at, c): &(usize, char)| match c {
        ',' | '}' | ']' | '｝' | '］' => true,
        '，' => !is_prose || split_key(&text[at + c.len_utf8()..]).is_some(),
        _ => false,
    };
    let end = text.char_indices().find(|it| in_brackets && ends(it)).map_or(text.len(), |(at, _)| at);
    let (value, after) = text.split_at(end);
    out.extend(value.chars().map(|c| if is_prose || c == '，' { c } else { plain(c) }));
    after
}
