//! Builds the tree through serde_yaml, which has no spans. Most text comes borrowed from the
//! source, so its address gives its offset; any other value is the next token after the last one.

use std::borrow::Cow;
use std::cell::Cell;
use std::fmt;
use std::ops::Range;

use serde::de::{self, DeserializeSeed, Deserializer, EnumAccess, MapAccess, SeqAccess, Visitor};

use super::limits::{MAX_DEPTH, TOO_DEEP};
use super::{Node, Value};

pub(super) const TAGGED: &str = "tagged value";

/// Reads part of `text` as a document that stands `depth` levels down.
pub(super) fn read(text: &str, part: Range<usize>, depth: usize) -> Result<Node<'_>, serde_yaml::Error> {
    let cursor = Cell::new(part.start);
    Builder { text, cursor: &cursor, depth, is_key: false }
        .deserialize(serde_yaml::Deserializer::from_str(&text[part]))
}

#[derive(Clone, Copy)]
struct Builder<'a, 'c> {
    text: &'a str,
    /// The end of the last value that was located.
    cursor: &'c Cell<usize>,
    depth: usize,
    is_key: bool,
}

impl<'a> Builder<'a, '_> {
    /// Where the next value starts: past punctuation, comments and anchors.
    fn next_token(self) -> usize {
        let bytes = self.text.as_bytes();
        let mut at = self.cursor.get();
        let skip = |at: usize, ends: fn(&u8) -> bool| {
            bytes[at..].iter().position(ends).map_or(bytes.len(), |n| at + n)
        };
        while let Some(byte) = bytes.get(at) {
            at = match byte {
                b' ' | b'\t' | b'\n' | b':' | b',' | b'[' | b']' | b'{' | b'}' => at + 1,
                b'-' | b'?' if bytes.get(at + 1).is_none_or(u8::is_ascii_whitespace) => at + 1,
                b'#' => skip(at, |byte| *byte == b'\n'),
                b'&' | b'!' => skip(at, u8::is_ascii_whitespace),
                _ => break,
            };
        }
        at
    }

    fn word(self) -> (usize, &'a str) {
        let at = self.next_token();
        let rest = self.text.get(at..).unwrap_or_default();
        (at, rest.split([' ', '\t', '\n', ',', ']', '}']).next().unwrap_or_default())
    }

    /// A number or boolean as it was typed, so that `id: 1.10` stays `1.10`.
    fn as_typed(self, value: impl ToString) -> Node<'a> {
        let (at, word) = self.word();
        let plain = value.to_string();
        let meaning = |text: &str| serde_yaml::from_str::<serde_yaml::Value>(text).ok();
        // Behind an alias, the next token is the alias and not the value.
        if word == plain || meaning(word).is_some_and(|typed| Some(typed) == meaning(&plain)) {
            self.cursor.set(at + word.len());
            return Node { at, value: Value::Text(Cow::Borrowed(word)) };
        }
        Node { at, value: Value::Text(Cow::Owned(plain)) }
    }

    fn inner<E: de::Error>(self) -> Result<Self, E> {
        if self.depth >= MAX_DEPTH {
            Err(E::custom(TOO_DEEP))
        } else {
            Ok(Self { depth: self.depth + 1, ..self })
        }
    }
}

impl<'a> DeserializeSeed<'a> for Builder<'a, '_> {
    type Value = Node<'a>;

    fn deserialize<D: Deserializer<'a>>(self, deserializer: D) -> Result<Node<'a>, D::Error> {
        if self.is_key { deserializer.deserialize_str(self) } else { deserializer.deserialize_any(self) }
    }
}

impl<'a> Visitor<'a> for Builder<'a, '_> {
    type Value = Node<'a>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a plain word as a key")
    }

    fn visit_borrowed_str<E: de::Error>(self, text: &'a str) -> Result<Node<'a>, E> {
        let at = text.as_ptr().addr().wrapping_sub(self.text.as_ptr().addr());
        if at > self.text.len() {
            return self.visit_str(text);
        }
        let is_quoted = matches!(self.text.as_bytes().get(at + text.len()), Some(b'"' | b'\''));
        self.cursor.set(at + text.len() + usize::from(is_quoted));
        Ok(Node { at, value: Value::Text(Cow::Borrowed(text)) })
    }

    fn visit_str<E>(self, text: &str) -> Result<Node<'a>, E> {
        Ok(Node { at: self.next_token(), value: Value::Text(Cow::Owned(text.to_owned())) })
    }

    fn visit_bool<E>(self, value: bool) -> Result<Node<'a>, E> {
        Ok(self.as_typed(value))
    }

    fn visit_i64<E>(self, value: i64) -> Result<Node<'a>, E> {
        Ok(self.as_typed(value))
    }

    fn visit_u64<E>(self, value: u64) -> Result<Node<'a>, E> {
        Ok(self.as_typed(value))
    }

    fn visit_i128<E>(self, value: i128) -> Result<Node<'a>, E> {
        Ok(self.as_typed(value))
    }

    fn visit_u128<E>(self, value: u128) -> Result<Node<'a>, E> {
        Ok(self.as_typed(value))
    }

    fn visit_f64<E>(self, value: f64) -> Result<Node<'a>, E> {
        Ok(self.as_typed(serde_yaml::Number::from(value)))
    }

    fn visit_unit<E>(self) -> Result<Node<'a>, E> {
        let (at, word) = self.word();
        if !matches!(word, "~" | "null" | "Null" | "NULL") {
            return Ok(Node { at: self.cursor.get(), value: Value::Empty });
        }
        self.cursor.set(at + word.len());
        Ok(Node { at, value: Value::Null })
    }

    fn visit_none<E>(self) -> Result<Node<'a>, E> {
        Ok(Node { at: 0, value: Value::Empty })
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut access: A) -> Result<Node<'a>, A::Error> {
        let (inner, start) = (self.inner()?, self.cursor.get());
        let mut items = Vec::new();
        while let Some(item) = access.next_element_seed(inner)? {
            items.push(item);
        }
        Ok(Node { at: items.first().map_or(start, |first| first.at), value: Value::List(items) })
    }

    fn visit_map<A: MapAccess<'a>>(self, mut access: A) -> Result<Node<'a>, A::Error> {
        let (inner, start) = (self.inner()?, self.cursor.get());
        let mut entries = Vec::new();
        while let Some(entry) = access.next_entry_seed(Self { is_key: true, ..inner }, inner)? {
            entries.push(entry);
        }
        entries.shrink_to_fit();
        Ok(Node { at: entries.first().map_or(start, |(key, _)| key.at), value: Value::Map(entries) })
    }

    fn visit_enum<A: EnumAccess<'a>>(self, _: A) -> Result<Node<'a>, A::Error> {
        Err(de::Error::custom(TAGGED))
    }
}
