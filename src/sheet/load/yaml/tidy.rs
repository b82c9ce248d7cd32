//! Mends the YAML punctuation that a word processor or a Chinese keyboard changes, and the loose
//! layouts that other YAML readers take. No value is altered, and every line keeps its number.

use crate::base::catalog::Lang;
use crate::base::words::{Choice, comparable, plain};

/// `wide_space` is how many spaces a full-width one stands for in an indentation.
pub(in crate::sheet::load) fn tidy(text: &str, wide_space: usize) -> String {
    let out = String::with_capacity(text.len());
    let mut tidier = Tidier { rest: text, out, wide_space, ..Tidier::default() };
    while !tidier.rest.is_empty() {
        tidier.line();
    }
    tidier.out
}

#[derive(Default)]
struct Tidier<'a> {
    rest: &'a str,
    out: String,
    wide_space: usize,
    brackets: usize,
    /// The column of the last key or item outside brackets.
    column: usize,
    /// Whether the value being read is the author's own words.
    is_prose: bool,
    /// Whether lines indented past `column` go on with a text.
    in_text: bool,
    /// Whether they do unless they have a language as their key.
    before_text: bool,
}

fn is_space(c: char) -> bool {
    c.is_whitespace() && c != '\n'
}

pub(in crate::sheet::load) fn holds_prose(key: &str) -> bool {
    const KEYS: &str = "title subtitle author intro question lesson explanation student student_id id slot goal say watch play";
    KEYS.split(' ').any(|known| known == key) || Lang::named(key).is_some()
}

/// A key and its colon at the front of `text`, and what follows them.
fn split_key(text: &str) -> Option<(String, &str)> {
    let mut front = text.char_indices().take(24).take_while(|(_, c)| *c != '\n');
    let (end, colon) = front.find(|(_, c)| matches!(c, ':' | '：'))?;
    let key = comparable(&text[..end]);
    let after = &text[end + colon.len_utf8()..];
    let is_key =
        !key.is_empty() && key.chars().all(|c| c.is_ascii_alphabetic() || "_-<".contains(c));
    let is_set_off = after.chars().next().is_none_or(|c| c.is_whitespace() || "[{".contains(c));
    (is_key && (colon == '：' || is_set_off)).then(|| (key, after.trim_start_matches(is_space)))
}

fn starts_with_language(text: &str) -> bool {
    split_key(text.trim_start()).is_some_and(|(key, _)| Lang::named(&key).is_some())
}

impl Tidier<'_> {
    fn take(&mut self, length: usize) {
        let (taken, rest) = self.rest.split_at(length);
        self.out += taken;
        self.rest = rest;
    }

    fn replace(&mut self, old: char, new: &str) {
        self.out += new;
        self.rest = &self.rest[old.len_utf8()..];
    }

    fn line_length(&self) -> usize {
        self.rest.find('\n').unwrap_or(self.rest.len())
    }

    /// Makes plain the spaces at the front, and returns their width.
    fn spaces(&mut self, wide_space: usize, least: usize) -> usize {
        let content = self.rest.trim_start_matches(|c| is_space(c) && (c != '\t' || least > 0));
        let gap = self.rest[..self.rest.len() - content.len()].chars();
        let width =
            gap.map(|c| if c == '\u{3000}' { wide_space } else { 1 }).sum::<usize>().max(least);
        self.out.extend(std::iter::repeat_n(' ', width));
        self.rest = content;
        width
    }

    fn line(&mut self) {
        let start = self.out.len();
        let indent =
            self.spaces(self.wide_space, if self.brackets > 0 { self.column + 1 } else { 0 });
        let opens_value =
            starts_with_language(self.rest) || self.rest.starts_with(['{', '"', '\'', '#']);
        let goes_on = indent > self.column && (self.in_text || (self.before_text && !opens_value));
        if self.brackets == 0 && goes_on {
            self.in_text = true;
        } else if self.line_length() > 0 {
            if self.brackets == 0 && !self.rest.starts_with('#') {
                let item = self.dashes(start);
                let key = split_key(self.rest).map(|_| self.out.len() - start);
                self.column = key.or(item).unwrap_or(self.column);
                (self.in_text, self.before_text) = (false, false);
            }
            self.entries();
        }
        self.take((self.line_length() + 1).min(self.rest.len()));
    }

    /// Returns the column of the last dash.
    fn dashes(&mut self, line_start: usize) -> Option<usize> {
        let mut column = None;
        while let Some(dash) = self.rest.chars().next().filter(|c| plain(*c) == '-' || *c == '•')
            && self.rest[dash.len_utf8()..].chars().next().is_none_or(char::is_whitespace)
        {
            column = Some(self.out.len() - line_start);
            self.replace(dash, "-");
            self.spaces((self.wide_space - 1).max(1), 1);
        }
        column
    }

    /// Reads to the end of the line.
    fn entries(&mut self) {
        let mut has_key = false;
        while let Some(c) = self.rest.chars().next().filter(|c| *c != '\n') {
            let is_wide_bracket = c == '｛' && starts_with_language(&self.rest[c.len_utf8()..]);
            let sign = if self.is_prose && has_key && !is_wide_bracket { c } else { plain(c) };
            match (sign, split_key(self.rest).filter(|_| !has_key)) {
                ('\t', _) => self.take(1),
                _ if is_space(c) => self.replace(c, " "),
                ('#', _) => {
                    self.replace(c, " #");
                    self.take(self.line_length());
                }
                ('{' | '[', _) => {
                    (self.brackets, has_key) = (self.brackets + 1, false);
                    self.replace(c, &sign.to_string());
                }
                ('}' | ']' | ',', _) if self.brackets > 0 => {
                    (self.brackets, has_key) = (self.brackets - usize::from(sign != ','), false);
                    self.replace(c, &sign.to_string());
                }
                (':', _) if self.out.trim_end().ends_with(['"', '\'']) => self.replace(c, ": "),
                ('&' | '!', _) if c.is_ascii() => {
                    self.take(self.rest.find(char::is_whitespace).unwrap_or(self.rest.len()));
                }
                (_, Some((key, value))) => {
                    (self.is_prose, has_key) = (holds_prose(&key) || key == "sources", true);
                    self.before_text = self.brackets == 0 && holds_prose(&key);
                    self.out += &format!("{key}: ");
                    self.rest = value;
                }
                _ => {
                    self.quoted(c).unwrap_or_else(|| self.unquoted(c));
                    (has_key, self.before_text) = (false, false);
                }
            }
        }
    }

    fn quoted(&mut self, open: char) -> Option<()> {
        let (close, mark) = match open {
            '"' | '\'' => (open, open),
            '“' if !self.is_prose => ('”', '"'),
            '‘' if !self.is_prose => ('’', '"'),
            '＂' if !self.is_prose => (open, '"'),
            _ => return None,
        };
        self.replace(open, &mark.to_string());
        while let Some(c) = self.rest.chars().next() {
            match c {
                '\'' if open == '\'' && self.rest.starts_with("''") => self.take(2),
                '\\' if open == '"' => self.escape(),
                '\n' => {
                    self.take(1);
                    self.spaces(1, self.column + 1);
                }
                _ if c == close => {
                    self.replace(c, &mark.to_string());
                    break;
                }
                _ => self.take(c.len_utf8()),
            }
        }
        Some(())
    }

    /// JSON writes a rare character as two escapes, which the parser takes one at a time.
    fn escape(&mut self) {
        let decode = |pair| serde_json::from_str::<char>(&format!("\"{pair}\"")).ok();
        match self.rest.get(..12).and_then(decode) {
            Some(c) => {
                self.out.push(c);
                self.rest = &self.rest[12..];
            }
            None => self.take(if self.rest[1..].starts_with(['"', '\\']) { 2 } else { 1 }),
        }
    }

    fn unquoted(&mut self, first: char) {
        let rest = self.rest;
        let starts_with_key = |text: &str| split_key(text.trim_start_matches(is_space)).is_some();
        let ends = |(at, c): &(usize, char)| match c {
            '\n' => true,
            '#' => rest[..*at].ends_with([' ', '\t']),
            _ if self.brackets == 0 => false,
            ',' | '}' | ']' | '｝' | '］' => true,
            '，' => !self.is_prose || starts_with_key(&rest[at + c.len_utf8()..]),
            _ => false,
        };
        self.in_text = self.brackets == 0 && (self.is_prose || "|>".contains(first));
        self.take(rest.char_indices().skip(1).find(ends).map_or(rest.len(), |(at, _)| at));
    }
}
