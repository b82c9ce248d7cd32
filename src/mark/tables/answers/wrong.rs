//! What a teacher writes under `wrong`.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::columns::bare_label;
use crate::base::diagnostic::Diagnostic;
use crate::base::words::{comparable, items};
use crate::mark::tables::TableProblem;
use crate::mark::tables::cell::is_none;
use crate::mark::tables::table::{is_phrase, phrases};
use crate::sheet::worksheet::Worksheet;

/// How a range's dash, or the gap between two labels, may be written.
const SIGNS: [(&str, &[&str]); 2] = [
    ("-", &[" to ", "~", "〜", "至", "到", "đến", "إلى", " -", "- "]),
    (" ", &[" and ", "&", "和", " và ", " و"]),
];

/// As `comparable`, which alone would make 12 of `①②`.
fn spaced(text: &str) -> String {
    let apart = |c: char| if ('①'..='⒛').contains(&c) { format!(" {c} ") } else { c.into() };
    comparable(&text.chars().map(apart).collect::<String>())
}

/// A sheet's questions, by their places.
pub(super) struct Labels {
    /// Each question's label and its exercise's id, as `comparable` writes them.
    all: Vec<(String, String)>,
    places: std::collections::HashMap<String, usize>,
}

impl Labels {
    pub(super) fn of(sheet: &Worksheet) -> Self {
        let both = sheet
            .questions()
            .map(|(exercise, it)| (comparable(&it.label), comparable(&exercise.id)));
        let all: Vec<_> = both.collect();
        Self { places: all.iter().map(|(label, _)| label.clone()).zip(0..).collect(), all }
    }

    pub(super) fn place(&self, label: &str) -> Option<usize> {
        self.places.get(label).copied()
    }

    /// The places of the questions that a cell lists; `None` for a student who was away.
    pub(super) fn listed(&self, cell: &str) -> Result<Option<BTreeSet<usize>>, Diagnostic> {
        let text = if self.places.contains_key(&comparable(cell)) {
            comparable(cell)
        } else {
            spaced(cell)
        };
        match () {
            () if self.places.contains_key(&text) => {}
            () if is_phrase("absent", &text) => return Ok(None),
            () if is_none(&text) || is_phrase("all-right", &text) => {
                return Ok(Some(BTreeSet::new()));
            }
            () if is_phrase("all-wrong", &text) => return Ok(Some((0..self.all.len()).collect())),
            () => {}
        }
        // A slip in one label is quoted as it was typed, and anything else whole.
        let unknown = |word: &str| {
            let mut typed = items(cell).flat_map(str::split_whitespace);
            let typed = typed.find(|it| comparable(it) == word && it.contains(char::is_numeric));
            Diagnostic::from(TableProblem::UnknownLabel { text: typed.unwrap_or(cell).into() })
        };
        let mut places = BTreeSet::new();
        for word in self.words(&text) {
            places.extend(self.word(&word).ok_or_else(|| unknown(&word))?);
        }
        if places.is_empty() { Err(unknown("")) } else { Ok(Some(places)) }
    }

    /// Each label or range as one word: `câu 7 a, b` is `7a` and `7b`.
    fn words(&self, text: &str) -> Vec<String> {
        let mut words: Vec<String> = Vec::new();
        for item in items(text) {
            // A label may have a space in it.
            if self.span(item).is_some() {
                words.push(item.to_owned());
                continue;
            }
            let signs = SIGNS.iter().flat_map(|(plain, all)| all.iter().map(move |it| (it, plain)));
            let item = signs.fold(item.to_owned(), |item, (sign, plain)| item.replace(sign, plain));
            // Between numbers, a slash is a score's or a date's.
            let is_gap = |c: char| c == ' ' || (c == '/' && item.ends_with(char::is_alphabetic));
            for word in item.split(is_gap).filter(|word| !word.is_empty()) {
                let is_new = self.word(word).is_some() || !word.starts_with(char::is_alphabetic);
                match words.last_mut().filter(|_| !is_new) {
                    _ if !is_new && phrases("question").any(|it| it == word) => {}
                    None if word == "#" => {}
                    None => words.push(word.to_owned()),
                    Some(last) if last.ends_with(char::is_numeric) => *last += word,
                    Some(last) => {
                        let label = last.rsplit('-').find(|it| it.contains(char::is_numeric));
                        let id = label.unwrap_or_default().trim_end_matches(char::is_alphabetic);
                        let word = format!("{id}{word}");
                        words.push(word);
                    }
                }
            }
        }
        words
    }

    /// One question, or all of an exercise's.
    fn span(&self, word: &str) -> Option<RangeInclusive<usize>> {
        let of_exercise = || {
            Some(
                self.all.iter().position(|it| it.1 == word)?
                    ..=self.all.iter().rposition(|it| it.1 == word)?,
            )
        };
        self.place(word).map(|place| place..=place).or_else(of_exercise)
    }

    /// `7a`, `7`, `q7`, `7ab`, `2-4` or `7a-c`.
    fn word(&self, word: &str) -> Option<Vec<usize>> {
        let span = |word: &str| self.span(word).or_else(|| self.span(&bare_label(word)));
        let id = word.trim_end_matches(|c: char| c.is_ascii_alphabetic());
        let letters = || {
            word[id.len()..]
                .chars()
                .map(|letter| self.place(&format!("{id}{letter}")))
                .collect::<Option<Vec<_>>>()
        };
        let range = |(dash, _): (usize, &str)| {
            let first = *span(&word[..dash])?.start();
            let last = &word[dash + 1..];
            let last = span(last).or_else(|| {
                self.span(&format!("{}{last}", self.all[first].1))
                    .filter(|_| last.starts_with(char::is_alphabetic))
            })?;
            (first <= *last.start()).then(|| (first..=*last.end()).collect())
        };
        span(word)
            .map(Iterator::collect)
            .or_else(|| letters().filter(|places| !id.is_empty() && places.len() > 1))
            .or_else(|| word.match_indices('-').take(8).find_map(range))
    }

    /// Whether `2,1` may be what a spreadsheet with a decimal comma made of `2,10`.
    pub(super) fn may_have_lost_a_zero(&self, text: &str) -> bool {
        let numbers = text.split_once(',').and_then(|(first, last)| {
            Some((first.parse::<u32>().ok()?, last.parse::<u32>().ok()?))
        });
        numbers
            .is_some_and(|(first, last)| last <= first && self.span(&format!("{last}0")).is_some())
    }
}
