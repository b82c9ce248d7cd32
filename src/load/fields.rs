//! Reading typed values out of the YAML tree, collecting every problem on the way.

use unicode_normalization::UnicodeNormalization;

use super::yaml::{Node, Value};
use crate::catalog::Lang;
use crate::diagnostic::{Diagnostic, Phrase, Problem, Source, read_choice};
use crate::rules::Point;
use crate::words::{Choice, comparable, one_line};
use crate::worksheet::Text;

const SOME_TEXT: &str = "\"some text\"";

pub(super) struct Reader<'s> {
    pub(super) source: &'s Source<'s>,
    pub(super) errors: Vec<Diagnostic>,
    pub(super) notes: Vec<Diagnostic>,
    pub(super) is_vietnamese: bool,
    /// Notes on moves that mean something else in Vietnamese notation, in case the sheet is Vietnamese.
    pub(super) doubts: Vec<Diagnostic>,
}

/// A mapping's known keys, each with its own node and its value.
#[derive(Default)]
pub(super) struct Mapping<'n>(Vec<(&'static str, &'n (Node, Node))>);

impl<'n> Mapping<'n> {
    /// A key with nothing after it is absent.
    pub(super) fn get(&self, key: &str) -> Option<&'n Node> {
        let (_, (_, value)) = self.0.iter().find(|(known, _)| *known == key)?;
        Some(value).filter(|value| !matches!(value.value, Value::Empty))
    }
}

impl<'s> Reader<'s> {
    pub(super) fn fail<T>(&mut self, node: &Node, problem: impl Into<Diagnostic>) -> Option<T> {
        let error = problem.into().at(node.span.start);
        self.errors.push(error.underlining(node.text().unwrap_or_default()));
        None
    }

    pub(super) fn note(&mut self, node: &Node, part: &str, problem: Problem) {
        self.notes.push(problem.at(node.span.start).underlining(part).into_note());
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
        self.fail(node, Problem::WrongType { found, example })
    }

    pub(super) fn mapping<'n>(
        &mut self,
        node: &'n Node,
        keys: impl Iterator<Item = &'static str> + Clone,
        example: &'static str,
    ) -> Option<Mapping<'n>> {
        let Some(entries) = node.entries() else { return self.wrong_type(node, example) };
        let mut found = Mapping::default();
        for entry @ (key, value) in entries {
            let typed = key.text().unwrap_or_default();
            let known = keys.clone().find(|known| *known == typed).or_else(|| {
                let folded = comparable(typed).replace(['-', ' '], "_");
                keys.clone().find(|known| known.to_lowercase().replace('-', "_") == folded)
            });
            let problem = match (known, found.0.iter().find(|(seen, _)| Some(*seen) == known)) {
                (Some(known), None) => {
                    found.0.push((known, entry));
                    continue;
                }
                (_, Some((_, (first, _)))) => {
                    Problem::RepeatedKey { key: typed.into(), line: self.line_of(first) }
                }
                (None, _) => {
                    let is_item = typed.contains([' ', '-']) || typed.parse::<Point>().is_ok();
                    let fix = match value.value {
                        Value::Empty if typed.contains(':') => Phrase::SpaceAfterColon,
                        Value::Empty if is_item => Phrase::ListInBrackets,
                        _ => Phrase::suggest(typed, keys.clone()),
                    };
                    Problem::UnknownKey { key: typed.into(), fix }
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
            _ => Problem::NotAFlag { text: text.into() }.fail(),
        })
    }

    /// `least` and `most` are those of `T`, for the message.
    pub(super) fn number<T: std::str::FromStr>(
        &mut self,
        node: Option<&Node>,
        least: i64,
        most: u64,
    ) -> Option<T> {
        let wrong = |text: &str| Problem::NotANumber { text: text.into(), least, most }.fail();
        self.scalar(node?, "1", |text| comparable(text).parse().or_else(|_| wrong(text)))
    }

    /// To YAML, `Lesson #3` is `Lesson` and a comment. A real comment has a space after its sign.
    fn note_cut_text(&mut self, node: &Node) {
        let (typed, after) = self.source.text[node.span.start..].split_at(node.span.len());
        let is_cut = after.starts_with(" #") && !typed.starts_with(['"', '\'']);
        if is_cut && let Some(word) = after.split_whitespace().next().filter(|it| *it != "#") {
            self.note(node, word, Problem::CutByComment { text: word.into() });
        }
    }

    /// Plain text on one line.
    pub(super) fn line(&mut self, node: Option<&Node>) -> Option<String> {
        self.text(node?, one_line)
    }

    fn text(&mut self, node: &Node, clean: fn(&str) -> String) -> Option<String> {
        (node.value != Value::Null).then(|| self.note_cut_text(node))?;
        self.scalar(node, SOME_TEXT, |text| Ok(clean(text))).filter(|text| !text.is_empty())
    }

    /// Plain text, given once or per language.
    pub(super) fn plain(&mut self, node: Option<&Node>) -> Text {
        self.translated(node, one_line)
    }

    /// Markdown, given once or per language.
    pub(super) fn markdown(&mut self, node: Option<&Node>) -> Text {
        self.translated(node, |text| {
            text.trim().nfc().filter(|c| !c.is_control() || c.is_ascii_whitespace()).collect()
        })
    }

    fn translated(&mut self, node: Option<&Node>, clean: fn(&str) -> String) -> Text {
        let Some(node) = node else { return Text::default() };
        if node.entries().is_none() {
            return Text(Vec::from_iter(self.text(node, clean).map(|text| (None, text))));
        }
        let given = self.mapping(node, Lang::names(), SOME_TEXT).unwrap_or_default();
        let version = |lang: &Lang| Some((Some(*lang), self.text(given.get(lang.name())?, clean)?));
        Text(Lang::ALL.iter().filter_map(version).collect())
    }
}
