//! YAML as a tree in which every value knows its offset and keeps the text that was typed.

mod limits;
mod split;
mod tidy;
mod tree;

use std::borrow::Cow;

pub(super) use split::parse_in_parts;
pub(super) use tidy::tidy;

use crate::problem::{Fault, Source};
use crate::words::ReadError;

#[derive(Debug, PartialEq)]
pub(super) struct Node<'a> {
    pub(super) at: usize,
    pub(super) value: Value<'a>,
}

#[derive(Debug, PartialEq)]
pub(super) enum Value<'a> {
    /// Nothing after the key.
    Empty,
    /// `null` or `~`.
    Null,
    Text(Cow<'a, str>),
    List(Vec<Node<'a>>),
    /// In file order, repeated keys included.
    Map(Vec<(Node<'a>, Node<'a>)>),
}

impl Node<'_> {
    pub(super) fn text(&self) -> Option<&str> {
        match &self.value {
            Value::Text(text) => Some(text),
            _ => None,
        }
    }

    /// A list's items; any other value is a list of one.
    pub(super) fn items(&self) -> &[Self] {
        match &self.value {
            Value::List(items) => items,
            _ => std::slice::from_ref(self),
        }
    }
}

pub(super) fn parse<'a>(source: &Source<'a>) -> Result<Node<'a>, Vec<Fault>> {
    let text = source.text;
    if limits::scan(text, 0).map_err(|fault| vec![fault])?.has_aliases {
        limits::measure_aliases(text).map_err(|error| explain(source, &error))?;
    }
    tree::read(text, 0..text.len(), 0).map_err(|error| explain(source, &error))
}

fn explain(source: &Source, error: &serde_yaml::Error) -> Vec<Fault> {
    let at = error.location().map_or(0, |place| match (place.line(), place.column()) {
        // An error in the raw characters has only an index.
        (1, 1) => place.index(),
        (line, column) => source.offset(line, column),
    });
    let said = error.to_string();
    if said.contains(limits::TOO_DEEP) || said.contains("recursion limit") {
        return vec![(at, limits::too_deep())];
    }
    if limits::is_alias_limit(&said) {
        return vec![(at, limits::too_many_aliases())];
    }
    let tabs = tab_indents(source.text);
    if tabs.iter().any(|tab| source.line(*tab) == source.line(at)) {
        let error =
            ReadError::new("this line is indented with a tab", "YAML indents with spaces; replace the tab");
        return tabs.into_iter().map(|tab| (tab, error.clone())).collect();
    }
    let quoting = "put text that has `: ` or ` #` in it, or starts with * ! & @ [ { or `, in double quotes";
    let (cause, help) = if said.contains("more than one document") {
        ("it holds several documents", "keep one worksheet in a file, with no second `---`")
    } else if said.contains(tree::TAGGED) {
        ("a value starts with `!`", quoting)
    } else if said.contains("mapping values") && follows_bare_item(source.text, at) {
        ("the item above has no key of its own", "an item with keys starts with one, as in `- move: e4-f6`")
    } else if said.contains("control characters") {
        ("it has a control character", "delete the invisible character here")
    } else {
        let cause = said.split(" at line ").next().unwrap_or_default();
        let layout = "check this line and the one above: the indentation, a space after each `:` and `-`, and \
                      that every bracket and quote is closed";
        let is_quoting =
            ["mapping values", "alias", "anchor", "cannot start"].iter().any(|it| said.contains(it));
        (cause, if is_quoting { quoting } else { layout })
    };
    vec![(at, ReadError::new(format!("this is not valid YAML: {}", crate::words::one_line(cause)), help))]
}

fn follows_bare_item(text: &str, at: usize) -> bool {
    let above = text.get(..at).and_then(|before| before.rsplit('\n').nth(1));
    above.is_some_and(|line| line.trim_start().starts_with("- ") && !line.contains(':'))
}

fn tab_indents(text: &str) -> Vec<usize> {
    let tab_in = |(start, line): (usize, &str)| {
        let content = line.trim_start_matches([' ', '\t', '-']);
        line[..line.len() - content.len()].find('\t').map(|tab| start + tab)
    };
    lines_with_offsets(text).filter_map(tab_in).collect()
}

fn lines_with_offsets(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.split_inclusive('\n').scan(0, |next, line| Some((std::mem::replace(next, *next + line.len()), line)))
}
