//! Reading typed values out of the YAML tree, collecting every fault on the way.

use unicode_normalization::UnicodeNormalization;

use super::yaml::{Node, Value};
use crate::catalog::Lang;
use crate::problem::{Fault, Source};
use crate::rules::Point;
use crate::words::{Choice, ReadError, comparable, one_line, quote, suggest};
use crate::worksheet::Text;

pub(super) struct Reader<'s> {
    pub(super) source: &'s Source<'s>,
    pub(super) faults: Vec<Fault>,
    pub(super) notes: Vec<Fault>,
}

impl<'s> Reader<'s> {
    pub(super) fn new(source: &'s Source<'s>) -> Self {
        Self { source, faults: Vec::new(), notes: Vec::new() }
    }

    pub(super) fn fail<T>(
        &mut self,
        node: &Node,
        message: impl Into<String>,
        help: impl Into<String>,
    ) -> Option<T> {
        self.accept(node, Err(ReadError::new(message, help)))
    }

    /// The value, or `None` with its error recorded at `node`.
    pub(super) fn accept<T>(&mut self, node: &Node, result: Result<T, ReadError>) -> Option<T> {
        let underline = |error: ReadError| match (&error.part, node.text()) {
            (None, Some(text)) => error.at(text),
            _ => error,
        };
        result.map_err(|error| self.faults.push((node.at, underline(error)))).ok()
    }

    pub(super) fn wrong_type<T>(&mut self, node: &Node, wanted: &str, example: &str) -> Option<T> {
        let found = match &node.value {
            Value::Empty | Value::Null => "nothing".to_owned(),
            Value::Text(text) => quote(text),
            Value::List(_) => "a list".to_owned(),
            Value::Map(_) => "keys and values".to_owned(),
        };
        self.fail(node, format!("expected {wanted}, but found {found}"), format!("write it like `{example}`"))
    }

    /// The values of a mapping, in the order of `keys`. A key with nothing after it is absent.
    pub(super) fn fields<'n, 'a, const N: usize>(
        &mut self,
        node: &'n Node<'a>,
        keys: &[&str; N],
        (wanted, example): (&str, &str),
    ) -> Option<[Option<&'n Node<'a>>; N]> {
        let Value::Map(entries) = &node.value else { return self.wrong_type(node, wanted, example) };
        let mut found: [Option<&(Node, Node)>; N] = [None; N];
        for entry @ (key, _) in entries {
            let typed = key.text().unwrap_or_default();
            let index = keys.iter().position(|known| *known == typed).or_else(|| {
                let folded = comparable(typed).replace(['-', ' '], "_");
                keys.iter().position(|known| known.to_lowercase().replace('-', "_") == folded)
            });
            match index.map(|index| (index, found[index])) {
                Some((index, None)) => found[index] = Some(entry),
                Some((_, Some((first, _)))) => {
                    let message = format!("the key {} is repeated", quote(typed));
                    let help = format!(
                        "it is also on line {}; keep one, or start a new item with `- `",
                        self.source.line(first.at)
                    );
                    self.fail::<()>(key, message, help);
                }
                None => {
                    let help = match entry.1.value {
                        Value::Empty if typed.contains(':') => "put a space after the colon".to_owned(),
                        Value::Empty if typed.contains([' ', '-']) || typed.parse::<Point>().is_ok() => {
                            "inside { }, put a list in [ ], and text that has commas in quotes".to_owned()
                        }
                        _ => suggest(typed, keys),
                    };
                    self.fail::<()>(key, format!("unknown key {} in {wanted}", quote(typed)), help);
                }
            }
        }
        Some(found.map(|entry| entry.map(|(_, value)| value).filter(|value| value.value != Value::Empty)))
    }

    /// Reads a single value. `example` shows the right form if it is a list or a mapping.
    pub(super) fn scalar<T>(
        &mut self,
        node: &Node,
        example: &str,
        read: impl FnOnce(&str) -> Result<T, ReadError>,
    ) -> Option<T> {
        match &node.value {
            Value::Text(text) => self.accept(node, read(text)),
            Value::Null => self.accept(node, read("none")),
            _ => self.wrong_type(node, "a single value", example),
        }
    }

    pub(super) fn choice<T: Choice>(&mut self, node: Option<&Node>) -> Option<T> {
        self.scalar(node?, T::ALL[0].name(), T::read)
    }

    pub(super) fn flag(&mut self, node: Option<&Node>) -> Option<bool> {
        self.scalar(node?, "true", |text| match comparable(text).as_str() {
            "true" | "yes" => Ok(true),
            "false" | "no" => Ok(false),
            _ => Err(ReadError::new(
                format!("{} is not true or false", quote(text)),
                "write `true` or `false`",
            )),
        })
    }

    pub(super) fn number<T: std::str::FromStr>(&mut self, node: Option<&Node>, help: &str) -> Option<T> {
        self.scalar(node?, "1", |text| {
            comparable(text)
                .parse()
                .map_err(|_| ReadError::new(format!("{} is not a number that fits here", quote(text)), help))
        })
    }

    /// A value with no quotes as the file has it, with its line breaks, and the text after it.
    pub(super) fn as_typed(&self, node: &Node) -> Option<(&'s str, &'s str)> {
        let from_start = self.source.text.get(node.at..)?;
        let rest = node
            .text()?
            .split_whitespace()
            .try_fold(from_start, |rest, word| rest.trim_start().strip_prefix(word))?;
        Some(from_start.split_at(from_start.len() - rest.len()))
    }

    /// To YAML, `Lesson #3` is `Lesson` and a comment. A real comment has a space after its sign.
    fn note_cut_text(&mut self, node: &Node) {
        let comment = self.as_typed(node).and_then(|(_, rest)| rest.strip_prefix(" #"));
        if let Some(word) =
            comment.and_then(|it| it.split(char::is_whitespace).next()).filter(|it| !it.is_empty())
        {
            let cut = format!("#{word}");
            let message = format!("{} starts a comment, so the text ends before it", quote(&cut));
            self.notes.push((
                node.at,
                ReadError::new(message, "to keep it, put the whole text in double quotes").at(&cut),
            ));
        }
    }

    /// Plain text on one line.
    pub(super) fn line(&mut self, node: Option<&Node>) -> Option<String> {
        let node = node.filter(|node| node.value != Value::Null)?;
        self.note_cut_text(node);
        self.scalar(node, "\"some text\"", |text| Ok(one_line(text))).filter(|text| !text.is_empty())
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
        const EXAMPLE: &str = "\"some text\"";
        let versions: Vec<(Option<Lang>, &Node)> = match node {
            Some(node @ Node { value: Value::Map(_), .. }) => {
                let names: [&str; Lang::ALL.len()] = std::array::from_fn(|index| Lang::ALL[index].name());
                let given = self.fields(node, &names, ("a text per language", EXAMPLE)).unwrap_or_default();
                Lang::ALL.iter().zip(given).filter_map(|(lang, node)| Some((Some(*lang), node?))).collect()
            }
            _ => node.map(|node| (None, node)).into_iter().collect(),
        };
        let read = |(lang, node): (Option<Lang>, &Node)| {
            self.note_cut_text(node);
            Some((lang, self.scalar(node, EXAMPLE, |text| Ok(clean(text)))?))
        };
        let given = versions.into_iter().filter(|(_, node)| node.value != Value::Null);
        Text(given.filter_map(read).filter(|(_, text)| !text.is_empty()).collect())
    }
}
