//! YAML as a tree in which every value knows its place and keeps the text that was typed.

mod ahead;
mod events;
mod outline;
mod tidy;

use std::ops::Range;
use std::rc::Rc;

pub(super) use events::parse;
pub(super) use outline::top_level_keys;
pub(super) use tidy::{holds_prose, tidy};

/// Cheap to clone, so that an alias costs no memory.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Node {
    pub(super) span: Range<usize>,
    pub(super) value: Value,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Value {
    /// Nothing after the key.
    Empty,
    /// `null` or `~`.
    Null,
    Text(Rc<str>),
    List(Rc<[Node]>),
    /// In file order, repeated keys included.
    Map(Rc<[(Node, Node)]>),
}

impl Node {
    pub(super) fn text(&self) -> Option<&str> {
        if let Value::Text(text) = &self.value { Some(text) } else { None }
    }

    pub(super) fn entries(&self) -> Option<&[(Self, Self)]> {
        if let Value::Map(entries) = &self.value { Some(entries) } else { None }
    }

    /// A list's items; any other value is a list of one.
    pub(super) fn items(&self) -> &[Self] {
        if let Value::List(items) = &self.value { items } else { std::slice::from_ref(self) }
    }
}
