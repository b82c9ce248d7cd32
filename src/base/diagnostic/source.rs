//! Turning an offset in a text into a line, a column and an excerpt.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::{Diagnostic, Spot, keep_first};

/// A file's name and text, with where its lines start.
pub(crate) struct Source<'a> {
    pub(crate) name: &'a str,
    pub(crate) text: &'a str,
    line_starts: Vec<usize>,
}

/// The line that a problem is on, cut short if it is long.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Excerpt {
    pub(super) line: usize,
    pub(super) column: usize,
    text: String,
    fault: Range<usize>,
}

impl Excerpt {
    pub(super) fn show(&self) -> String {
        let fault = AnnotationKind::Primary.span(self.fault.clone());
        let snippet = Snippet::source(&self.text).line_start(self.line).annotation(fault);
        let group = Group::with_level(Level::ERROR).element(snippet);
        let drawn = Renderer::plain().term_width(400).render(&[group]);
        drawn.lines().filter(|line| line.trim() != "|").map(|line| format!("\n  {line}")).collect()
    }
}

impl<'a> Source<'a> {
    pub(crate) fn new(name: &'a str, text: &'a str) -> Self {
        let breaks = text.match_indices('\n').map(|(offset, _)| offset + 1);
        Self { name, text, line_starts: std::iter::once(0).chain(breaks).collect() }
    }

    pub(crate) fn line(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|start| *start <= offset)
    }

    /// Where a line, counted from 1, starts.
    pub(crate) fn line_start(&self, line: usize) -> usize {
        self.line_starts.get(line.saturating_sub(1)).copied().unwrap_or(self.text.len())
    }

    pub(crate) fn locate_all(&self, mut found: Vec<Diagnostic>) -> Vec<Diagnostic> {
        found.sort_by_key(|it| if let Spot::Offset(offset, _) = it.spot { offset } else { 0 });
        let mut rest = found.split_off(found.len().min(500));
        keep_first(0, self.name, &mut rest);
        found.into_iter().map(|it| self.locate(it)).chain(rest).collect()
    }

    pub(crate) fn locate(&self, diagnostic: Diagnostic) -> Diagnostic {
        const CONTEXT: usize = 70;
        const PART_REACH: usize = 4096;
        let Spot::Offset(offset, part) = &diagnostic.spot else { return diagnostic };
        let floor = |offset: usize| self.text.floor_char_boundary(offset);
        let mut offset = floor(*offset);
        let ahead = &self.text[offset..floor(offset + PART_REACH)];
        let part = part.as_deref().and_then(|part| Some((ahead.find(part)?, part)));
        offset += part.map_or(0, |(distance, _)| distance);

        let line = self.line(offset);
        let before = &self.text[self.line_start(line)..offset];
        let printable = |c: char| if c.is_control() { ' ' } else { c };
        let cut = before.char_indices().rev().nth(CONTEXT).map_or(0, |(at, _)| at);
        let mut text = if cut > 0 { "…" } else { "" }.to_owned();
        text.extend(before[cut..].chars().map(printable));
        let start = text.len();
        let rest = self.text[offset..].chars().take(CONTEXT).take_while(|c| *c != '\n');
        text.extend(rest.map(printable));
        let end = text.floor_char_boundary(start + part.map_or(0, |(_, part)| part.len()));
        let excerpt = Excerpt { line, column: before.chars().count() + 1, text, fault: start..end };
        Diagnostic { spot: Spot::Excerpt(Box::new(excerpt)), ..diagnostic.in_file(self.name) }
    }
}
