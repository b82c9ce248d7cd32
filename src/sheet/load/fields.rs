//! Reading typed values out of the YAML tree, collecting every problem on the way.

use unicode_normalization::UnicodeNormalization;

use super::yaml::{Node, Value, holds_prose};
use crate::base::catalog::Lang;
use crate::base::diagnostic::{Diagnostic, Phrase, Problem, Source, read_choice};
use crate::base::words::{Choice, comparable, one_line};
use crate::sheet::SheetProblem;
use crate::sheet::worksheet::{ProsePart, Text, blocks};
use crate::xiangqi::rules::Point;

const SOME_TEXT: &str = "\"some text\"";
/// Each takes memory, and nobody reads so many.
pub(super) const MOST_PROBLEMS: usize = 10_000;

pub(super) struct Reader<'s> {
    pub(super) source: &'s Source<'s>,
    pub(super) errors: Vec<Diagnostic>,
    pub(super) notes: Vec<Diagnostic>,
    pub(super) is_vietnamese: bool,
    /// Whether some move would read differently if the sheet turns out to be Vietnamese.
    pub(super) has_vietnamese_move: bool,
}

/// A mapping's known keys, each with its own node and its value.
#[derive(Default)]
pub(super) struct KnownKeys<'n>(Vec<(&'static str, &'n (Node, Node))>);

impl<'n> KnownKeys<'n> {
    /// The key itself, if it has nothing after it.
    pub(super) fn bare_key(&self, key: &str) -> Option<&'n Node> {
        let (_, (key, value)) = self.0.iter().find(|(known, _)| *known == key)?;
        matches!(value.value, Value::Empty).then_some(key)
    }

    /// A key with nothing after it is absent.
    pub(super) fn get(&self, key: &str) -> Option<&'n Node> {
        let (_, (_, value)) = self.0.iter().find(|(known, _)| *known == key)?;
        Some(value).filter(|value| !matches!(value.value, Value::Empty))
    }
}

impl<'s> Reader<'s> {
    pub(super) fn fail<T>(&mut self, node: &Node, problem: impl Into<Diagnostic>) -> Option<T> {
        let error = problem.into().at(node.span.start);
        if self.errors.len() < MOST_PROBLEMS {
            self.errors.push(error.underlining(node.text().unwrap_or_default()));
        }
        None
    }

    pub(super) fn note(&mut self, node: &Node, part: &str, problem: SheetProblem) {
        if self.notes.len() < MOST_PROBLEMS {
            self.notes.push(problem.at(node.span.start).underlining(part).into_note());
        }
    }

    pub(super) fn line_of(&self, node: &Node) -> usize {
        self.source.line(node.span.start)
    }

    pub(super) fn wrong_type<T>(&mut self, node: &Node, example: &'static str) -> Option<T> {
        let found = match &node.value {
            Value::Empty | Value::Null => Phrase::Nothing,
            Value::Text(text) => Phrase::Typed { text: text.into() },
            Value::List(_) => Phrase::AList,
            Value::Map(_) => Phrase::AMapping,
        };
        self.fail(node, SheetProblem::WrongType { found, example })
    }

    pub(super) fn mapping<'n>(
        &mut self,
        node: &'n Node,
        keys: impl Iterator<Item = &'static str> + Clone,
        example: &'static str,
    ) -> Option<KnownKeys<'n>> {
        let Some(entries) = node.entries() else { return self.wrong_type(node, example) };
        let mut found = KnownKeys::default();
        for entry @ (key, value) in entries {
            let typed = key.text().unwrap_or_default();
            let known = keys.clone().find(|known| *known == typed).or_else(|| {
                let folded = comparable(typed).replace(['-', ' '], "_");
                keys.clone().find(|known| known.to_lowercase().replace('-', "_") == folded)
            });
            let problem = match (known, found.0.iter().find(|(seen, _)| Some(*seen) == known)) {
                (Some(known), None) => {
                    if value.value == Value::Empty {
                        self.refuse_cut_text(key);
                    }
                    found.0.push((known, entry));
                    continue;
                }
                (_, Some((_, (first, _)))) => {
                    SheetProblem::RepeatedKey { key: typed.into(), line: self.line_of(first) }
                }
                (None, _) => {
                    let is_item = typed.contains([' ', '-']) || typed.parse::<Point>().is_ok();
                    let fix = match value.value {
                        Value::Empty if typed.contains(':') => Phrase::SpaceAfterColon,
                        Value::Empty if is_item => Phrase::ListInBrackets,
                        _ => Phrase::suggest(typed, keys.clone()),
                    };
                    SheetProblem::UnknownKey { key: typed.into(), fix }
                }
            };
            self.fail::<()>(key, problem);
        }
        Some(found)
    }

    /// Reads a single value. `example` shows the right form if it is a list or a mapping.
    pub(super) fn scalar<T>(
        &mut self,
        node: &Node,
        example: &'static str,
        read: impl FnOnce(&str) -> Result<T, Diagnostic>,
    ) -> Option<T> {
        let read = match &node.value {
            Value::Text(text) => read(text),
            Value::Null => read("none"),
            _ => return self.wrong_type(node, example),
        };
        read.map_or_else(|error| self.fail(node, error), Some)
    }

    pub(super) fn choice<T: Choice>(&mut self, node: Option<&Node>) -> Option<T> {
        self.scalar(node?, T::ALL[0].name(), read_choice)
    }

    pub(super) fn flag(&mut self, node: Option<&Node>) -> Option<bool> {
        self.scalar(node?, "true", |text| match comparable(text).as_str() {
            "true" | "yes" => Ok(true),
            "false" | "no" => Ok(false),
            _ => SheetProblem::NotAFlag { text: text.into() }.fail(),
        })
    }

    pub(super) fn number<T: TryFrom<i128>>(
        &mut self,
        node: Option<&Node>,
        least: i64,
        most: u64,
    ) -> Option<T> {
        let wrong = |text: &str| SheetProblem::NotANumber { text: text.into(), least, most }.fail();
        let is_in_range = |number: &i128| (least.into()..=most.into()).contains(number);
        self.scalar(node?, "1", |text| {
            let number = comparable(text).parse().ok().filter(is_in_range);
            number.and_then(|it| it.try_into().ok()).map_or_else(|| wrong(text), Ok)
        })
    }

    /// To YAML, `Lesson #3` is `Lesson` and a comment. A real comment has a space after its sign.
    /// `node` is a value, or a key that has none.
    fn refuse_cut_text(&mut self, node: &Node) {
        let (typed, after) = self.source.text[node.span.start..].split_at(node.span.len());
        let is_key = after.starts_with(':');
        let is_cuttable = if is_key { holds_prose(typed) } else { !typed.starts_with(['"', '\'']) };
        let comment = after.trim_start_matches([':', ' ', '\t']);
        let word = comment.split(char::is_whitespace).next().unwrap_or_default();
        // After a block of text, the next line's comment is no part of it.
        let is_on_same_line = !typed.trim_end_matches(' ').ends_with('\n');
        if is_cuttable && is_on_same_line && word.starts_with('#') && !word.ends_with('#') {
            let cut = SheetProblem::CutByComment { text: word.into() };
            self.fail::<()>(node, Diagnostic::from(cut).underlining(word));
        }
    }

    /// Plain text on one line.
    pub(super) fn line(&mut self, node: Option<&Node>) -> Option<String> {
        self.text(node?, one_line)
    }

    fn text(&mut self, node: &Node, clean: fn(&str) -> String) -> Option<String> {
        (node.value != Value::Null).then(|| self.refuse_cut_text(node))?;
        self.scalar(node, SOME_TEXT, |text| Ok(clean(text))).filter(|text| !text.is_empty())
    }

    /// Plain text, given once or per language.
    pub(super) fn plain(&mut self, node: Option<&Node>) -> Text {
        self.translated(node, one_line)
    }

    /// Markdown, given once or per language.
    pub(super) fn markdown(&mut self, node: Option<&Node>) -> Text {
        let text = self.translated(node, |text| {
            text.trim().nfc().filter(|c| !c.is_control() || c.is_ascii_whitespace()).collect()
        });
        for block in text.versions().flat_map(blocks) {
            if let (ProsePart::Board(Err(error)), Some(node)) = (block, node) {
                self.fail::<()>(node, error.underlining("board"));
            }
        }
        text
    }

    fn translated(&mut self, node: Option<&Node>, clean: fn(&str) -> String) -> Text {
        let Some(node) = node else { return Text::default() };
        if node.entries().is_none() {
            return Text(Vec::from_iter(self.text(node, clean).map(|text| (None, text))));
        }
        if self.source.text[node.span.start..].starts_with("{{") {
            self.fail::<()>(node, SheetProblem::PlaceholderNeedsQuotes);
            return Text::default();
        }
        let given = self.mapping(node, Lang::names(), SOME_TEXT).unwrap_or_default();
        let version = |lang: &Lang| Some((Some(*lang), self.text(given.get(lang.name())?, clean)?));
        Text(Lang::ALL.iter().filter_map(version).collect())
    }
}
