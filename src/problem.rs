//! Errors and notes that name a file, a place, the value and the fix.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use crate::words::ReadError;

/// Everything that is wrong with an input, each with its place and its likely fix.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(pub(crate) Vec<Problem>);

impl Error {
    pub(crate) fn new(file: &str, message: impl Into<String>, help: impl Into<String>) -> Self {
        Problem::new(file, ReadError::new(message, help)).into()
    }

    /// `value`, unless there are problems.
    pub(crate) fn unless<T>(problems: Vec<Problem>, value: T) -> Result<T, Self> {
        if problems.is_empty() { Ok(value) } else { Err(Self(problems)) }
    }
}

impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        Self(vec![problem])
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|problem| writeln!(f, "{}", problem.show("error")))
    }
}

impl std::error::Error for Error {}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Problem {
    /// The file, with `:line:column` where they are known.
    pub(crate) place: String,
    pub(crate) message: String,
    pub(crate) help: String,
    pub(crate) excerpt: Option<Box<Excerpt>>,
}

/// The line that a problem is on, and a caret under the fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Excerpt {
    pub(crate) file: String,
    pub(crate) line: usize,
    text: String,
    caret: String,
}

impl Problem {
    pub(crate) fn new(place: &str, error: ReadError) -> Self {
        Self { place: place.to_owned(), message: error.message, help: error.help, excerpt: None }
    }

    pub(crate) fn show(&self, level: &str) -> String {
        let place = if self.place.is_empty() { String::new() } else { format!("{}: ", self.place) };
        let mut shown = format!("{place}{level}: {}", self.message);
        if let Some(excerpt) = &self.excerpt {
            shown += &format!("\n{:>5} | {}\n{:>5} | {}", excerpt.line, excerpt.text, "", excerpt.caret);
        }
        if !self.help.is_empty() {
            shown += &format!("\n  help: {}", self.help);
        }
        shown
    }
}

/// A file's text, with what it takes to turn an offset into a line and column.
pub(crate) struct Source<'a> {
    pub(crate) name: &'a str,
    pub(crate) text: &'a str,
    line_starts: Vec<usize>,
}

/// An error and the byte offset that it is about.
pub(crate) type Fault = (usize, ReadError);

impl<'a> Source<'a> {
    /// More than this many problems in one file are counted, not shown.
    const MOST_SHOWN: usize = 500;

    pub(crate) fn new(name: &'a str, text: &'a str) -> Self {
        let breaks = text.match_indices('\n').map(|(offset, _)| offset + 1);
        Self { name, text, line_starts: std::iter::once(0).chain(breaks).collect() }
    }

    pub(crate) fn line(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|start| *start <= offset)
    }

    /// The offset of a line and column, both counted from 1.
    pub(crate) fn offset(&self, line: usize, column: usize) -> usize {
        let start = self.line_starts.get(line.saturating_sub(1)).copied().unwrap_or(self.text.len());
        let within = self.text[start..].char_indices().nth(column.saturating_sub(1));
        within.map_or(self.text.trim_end().len(), |(offset, _)| start + offset)
    }

    pub(crate) fn problems(&self, mut faults: Vec<Fault>) -> Vec<Problem> {
        let hidden = faults.len().saturating_sub(Self::MOST_SHOWN);
        faults.sort_by_key(|(offset, _)| *offset);
        faults.truncate(Self::MOST_SHOWN);
        let mut problems: Vec<Problem> = faults.into_iter().map(|fault| self.problem(fault)).collect();
        if hidden > 0 {
            problems
                .push(Problem::new(self.name, ReadError::new(format!("{hidden} more are not shown"), "")));
        }
        problems
    }

    pub(crate) fn problem(&self, (offset, error): Fault) -> Problem {
        const CONTEXT: usize = 70;
        const PART_REACH: usize = 4096;
        let floor =
            |offset: usize| (0..=offset).rev().find(|at| self.text.is_char_boundary(*at)).unwrap_or(0);
        let mut offset = floor(offset.min(self.text.len()));
        let ahead = &self.text[offset..floor((offset + PART_REACH).min(self.text.len()))];
        let part = error.part.as_deref().and_then(|part| Some((ahead.find(part)?, part)));
        offset += part.map_or(0, |(distance, _)| distance);

        let line = self.line(offset);
        let before = &self.text[self.line_starts[line - 1]..offset];
        let column = before.chars().count() + 1;
        let printable = |c: char| if c.is_control() { ' ' } else { c };
        let cut = before.char_indices().rev().nth(CONTEXT).map_or(0, |(at, _)| at);
        let lead: String =
            "…".chars().filter(|_| cut > 0).chain(before[cut..].chars().map(printable)).collect();
        let rest: String =
            self.text[offset..].chars().take(CONTEXT).take_while(|c| *c != '\n').map(printable).collect();
        let width = part.map_or(1, |(_, part)| part.width().min(rest.width()).max(1));
        let caret = " ".repeat(lead.width()) + &"^".repeat(width);
        let text = (lead + &rest).trim_end().to_owned();
        Problem {
            excerpt: Some(Box::new(Excerpt { file: self.name.to_owned(), line, text, caret })),
            ..Problem::new(&format!("{}:{line}:{column}", self.name), error)
        }
    }
}
