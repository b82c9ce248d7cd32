//! Builds the tree from the parser's events, within the limits on nesting and aliases.

use std::collections::{HashMap, HashSet};

use saphyr_parser::{Event, Marker, Parser, ScalarStyle, ScanError, Span};

use super::ahead::{Events, with_events};
use super::{Node, Value};
use crate::base::diagnostic::{Diagnostic, Problem, Source};
use crate::sheet::SheetProblem;

const MAX_DEPTH: usize = 32;
const MAX_VALUES_HELD: usize = 1_000_000;
const MAX_BRACKETED_BYTES: usize = 4 << 20;

type PlacedEvent<'a> = (Event<'a>, Span);
/// It fails to stop the reading.
type Sink<'a> = &'a mut dyn FnMut(&Node) -> Result<(), Diagnostic>;

/// Reads the document. The items under `exercises` go to `exercise` one at a time and are not kept,
/// so a long file is never all in memory as a tree.
pub(in crate::sheet::load) fn parse(source: &Source, exercise: Sink) -> Result<Node, Diagnostic> {
    if is_too_long_in_brackets(source.text) {
        return Err(SheetProblem::TooLongInBrackets.at(0));
    }
    with_events(source.text, |events| build(source, events, exercise))
}

fn build<'a, 'text>(
    source: &'a Source<'text>,
    events: Events<'a, 'text>,
    exercise: Sink<'a>,
) -> Result<Node, Diagnostic> {
    let mut builder = Builder {
        events,
        source,
        is_ascii: source.text.is_ascii(),
        cursor: (0, 0, 0),
        anchors: HashMap::new(),
        size: 0,
        values_held: 0,
        exercise,
        held: Vec::new(),
    };
    let mut root = None;
    loop {
        match builder.next()? {
            (Event::StreamEnd, _) => break,
            (Event::StreamStart | Event::DocumentStart(_) | Event::DocumentEnd, _) => {}
            (_, span) if root.is_some() => {
                return Err(SheetProblem::SeveralDocuments.at(builder.offset(span.start)));
            }
            first => root = Some(builder.node(first, 0, false)?),
        }
    }
    builder.held.iter().try_for_each(builder.exercise)?;
    Ok(root.unwrap_or(Node { span: 0..0, value: Value::Empty }))
}

struct Builder<'a, 'text> {
    events: Events<'a, 'text>,
    source: &'a Source<'text>,
    is_ascii: bool,
    /// The line, column and offset of the last place asked for. The parser counts in characters.
    cursor: (usize, usize, usize),
    /// Each with its size.
    anchors: HashMap<usize, (Node, usize)>,
    /// About how long the document would be so far, with its aliases written out.
    size: usize,
    /// How many nodes are in memory.
    values_held: usize,
    exercise: Sink<'a>,
    /// Exercises that wait until the aliases are known to be within the limit.
    held: Vec<Node>,
}

impl<'text> Builder<'_, 'text> {
    fn next(&mut self) -> Result<PlacedEvent<'text>, Diagnostic> {
        let next = self.events.next().unwrap_or(Ok((Event::StreamEnd, Span::default())));
        next.map_err(|error| self.explain(&error))
    }

    fn offset(&mut self, place: Marker) -> usize {
        let text = self.source.text;
        let (line, column, at) = self.cursor;
        let start_of_line = || (0, self.source.line_start(place.line()));
        let (column, at) = if line == place.line() { (column, at) } else { start_of_line() };
        let bytes = |total: usize, c: char| total + c.len_utf8();
        let offset = match place.col().checked_sub(column) {
            _ if self.is_ascii => return (at + place.col()).min(text.len()),
            Some(ahead) => at + text[at..].chars().take(ahead).fold(0, bytes),
            None => at - text[..at].chars().rev().take(column - place.col()).fold(0, bytes),
        };
        self.cursor = (place.line(), place.col(), offset);
        offset
    }

    fn node(
        &mut self,
        next: PlacedEvent,
        depth: usize,
        is_exercises: bool,
    ) -> Result<Node, Diagnostic> {
        let (event, span) = next;
        let size_before = self.size;
        let span = self.offset(span.start)..self.offset(span.end);
        self.size += 2;
        self.values_held += 1;
        if self.values_held > MAX_VALUES_HELD {
            return Err(SheetProblem::TooManyValues.at(span.start));
        }
        let (before, rest) = self.source.text.split_at(span.start);
        if matches!(event, Event::SequenceStart(..) | Event::MappingStart(..))
            && !rest.starts_with(['[', '{'])
            && let Some(indent) = before.trim_end_matches([' ', '-']).strip_suffix('\t')
        {
            // The parser takes a tab for one space, which is seldom what its author saw.
            return Err(SheetProblem::TabIndent.at(indent.len()));
        }
        let (value, anchor, tag) = match event {
            Event::Alias(anchor) => return self.alias(anchor, span.start),
            Event::SequenceStart(..) | Event::MappingStart(..) if depth == MAX_DEPTH => {
                return Err(SheetProblem::TooDeep.at(span.start));
            }
            Event::SequenceStart(anchor, tag) => {
                (self.list(depth + 1, is_exercises && anchor == 0)?, anchor, tag)
            }
            Event::MappingStart(anchor, tag) => (self.map(depth + 1)?, anchor, tag),
            Event::Scalar(text, style, anchor, tag) => {
                self.size += text.len();
                let is_plain = style == ScalarStyle::Plain && tag.is_none();
                let value = match &*text {
                    "" if is_plain => Value::Empty,
                    "~" | "null" | "Null" | "NULL" if is_plain => Value::Null,
                    text => Value::Text(text.into()),
                };
                (value, anchor, tag)
            }
            _ => (Value::Empty, 0, None),
        };
        if tag.is_some_and(|it| !it.is_yaml_core_schema() && !matches!(&*it.suffix, "" | "!")) {
            let sign = self.source.text[..span.start].rfind('!');
            return Err(SheetProblem::Tagged.at(sign.unwrap_or(span.start)));
        }
        let node = Node { span, value };
        if anchor > 0 {
            self.anchors.insert(anchor, (node.clone(), self.size - size_before));
        }
        Ok(node)
    }

    fn alias(&mut self, anchor: usize, at: usize) -> Result<Node, Diagnostic> {
        // An alias inside its own anchor would nest for ever.
        let (node, size) = self.anchors.get(&anchor).ok_or_else(|| SheetProblem::TooDeep.at(at))?;
        self.size += size;
        if self.size > (self.source.text.len() * 10).max(1 << 20) {
            return Err(SheetProblem::TooManyAliases.at(at));
        }
        Ok(node.clone())
    }

    fn list(&mut self, depth: usize, is_exercises: bool) -> Result<Value, Diagnostic> {
        let mut items = Vec::new();
        loop {
            let values_before = self.values_held;
            let anchors_before = self.anchors.len();
            let item = match self.next()? {
                (Event::SequenceEnd | Event::StreamEnd, _) => return Ok(Value::List(items.into())),
                event => self.node(event, depth, false)?,
            };
            match is_exercises {
                true if self.size <= 2 * self.source.text.len() => {
                    (self.exercise)(&item)?;
                    if self.anchors.len() == anchors_before {
                        self.values_held = values_before;
                    }
                }
                true => self.held.push(item),
                false => items.push(item),
            }
        }
    }

    fn map(&mut self, depth: usize) -> Result<Value, Diagnostic> {
        let mut entries = Vec::new();
        let mut merged = Vec::new();
        loop {
            let key = match self.next()? {
                (Event::MappingEnd | Event::StreamEnd, _) => break,
                event => self.node(event, depth, false)?,
            };
            let event = self.next()?;
            let value = self.node(event, depth, depth == 1 && key.text() == Some("exercises"))?;

            let is_merge = key.text() == Some("<<");
            let bases = || value.items().iter().map(Node::entries).collect::<Option<Vec<_>>>();
            match is_merge.then(bases).flatten() {
                Some(bases) => merged.extend(bases.concat()),
                None => entries.push((key, value)),
            }
        }
        if !merged.is_empty() {
            // A mapping's own keys win over those merged in, and earlier ones over later.
            let name = |(key, _): &(Node, Node)| key.text().map(str::to_owned);
            let mut taken: HashSet<_> = entries.iter().map(name).collect();
            entries.extend(merged.into_iter().filter(|entry| taken.insert(name(entry))));
        }
        Ok(Value::Map(entries.into()))
    }

    /// Chooses the advice by what stands at the place.
    fn explain(&mut self, error: &ScanError) -> Diagnostic {
        let source = self.source;
        let at = self.offset(*error.marker());
        let start = source.line_start(source.line(at));
        let cause = error.info().to_owned();
        let line = source.text[start..].lines().next().unwrap_or_default();
        let indent = &line[..line.len() - line.trim_start_matches([' ', '\t', '-']).len()];
        let above = source.text[..start].lines().next_back().unwrap_or_default();
        let follows_bare_item = above.trim_start().starts_with("- ") && !above.contains(':');
        match (indent.find('\t'), source.text[at..].chars().next()) {
            (Some(tab), _) => SheetProblem::TabIndent.at(start + tab),
            (_, Some('[' | '{')) if is_too_deep(&source.text[..at]) => SheetProblem::TooDeep.at(at),
            _ if line.contains(": {{") => SheetProblem::PlaceholderNeedsQuotes.at(at),
            (_, Some(':')) if follows_bare_item => SheetProblem::BareItem.at(at),
            (_, Some(':' | '*' | '&' | '@' | '`' | '%')) => {
                SheetProblem::NeedsQuotes { cause }.at(at)
            }
            _ => SheetProblem::BadLayout { cause }.at(at.min(source.text.trim_end().len())),
        }
    }
}

/// The parser looks ahead, and meets its own limit on brackets before it gives us their events.
fn is_too_deep(text: &str) -> bool {
    let mut depth = 0_usize;
    Parser::new_from_str(text).map_while(Result::ok).any(|(event, _)| {
        match event {
            Event::SequenceStart(..) | Event::MappingStart(..) => depth += 1,
            Event::SequenceEnd | Event::MappingEnd => depth -= 1,
            _ => {}
        }
        depth > MAX_DEPTH
    })
}

/// The parser holds all of a document in brackets, as JSON is, before it gives the first value.
pub(super) fn is_too_long_in_brackets(text: &str) -> bool {
    let mut lines = text.lines().map(|line| line.trim_start_matches(['-', ' ']));
    let first = lines.find(|line| !line.is_empty() && !line.starts_with(['#', '%']));
    text.len() > MAX_BRACKETED_BYTES && first.is_some_and(|line| line.starts_with(['{', '[']))
}
