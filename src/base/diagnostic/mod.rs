//! Errors and notes as data: a kind with its values, a severity and a place. They are worded last.

mod file_problem;
mod problem;
mod source;
mod wording;

pub(crate) use self::file_problem::FileProblem;

use std::fmt;

pub(crate) use problem::{Code, Phrase, Problem, Quote, read_choice};
pub(crate) use source::Source;
#[cfg(test)]
pub(crate) use wording::WORDING;

use self::problem::AnyProblem;
use self::source::Excerpt;

/// One thing that is wrong with an input, or is worth a note.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    problem: AnyProblem,
    is_error: bool,
    /// A file, a flag or nothing.
    file: String,
    spot: Spot,
}

/// Text that could not be read, with the likely fix.
pub type ReadError = Diagnostic;

#[derive(Clone, Debug, PartialEq, Eq)]
enum Spot {
    /// Not yet located: a byte offset in some text, and the part after it that is at fault.
    Offset(usize, Option<String>),
    Line(usize),
    Excerpt(Box<Excerpt>),
    /// A table's row from 1, its column from 0, and that column's heading.
    Cell(usize, usize, Option<Quote>),
}

impl<P: Problem> From<P> for Diagnostic {
    fn from(problem: P) -> Self {
        let spot = Spot::Offset(0, None);
        Self { problem: AnyProblem::new(problem), is_error: true, file: String::new(), spot }
    }
}

impl Diagnostic {
    /// Its problem, if that is one of this part's.
    pub(crate) fn problem<P: Problem>(&self) -> Option<&P> {
        self.problem.get()
    }

    pub(crate) fn in_file(self, file: &str) -> Self {
        Self { file: file.to_owned(), ..self }
    }

    pub(crate) fn at(mut self, offset: usize) -> Self {
        if let Spot::Offset(own, _) = &mut self.spot {
            *own = offset;
        }
        self
    }

    /// Names the text for the caret to point at, unless a part of it has been named already.
    pub(crate) fn underlining(mut self, text: &str) -> Self {
        if let Spot::Offset(_, part @ None) = &mut self.spot {
            *part = Some(text.to_owned());
        }
        self
    }

    pub(crate) fn on_line(self, line: usize) -> Self {
        Self { spot: Spot::Line(line), ..self }
    }

    pub(crate) fn in_cell(self, row: usize, column: usize, heading: Option<&str>) -> Self {
        Self { spot: Spot::Cell(row, column, heading.map(Quote::from)), ..self }
    }

    pub(crate) fn into_note(self) -> Self {
        Self { is_error: false, ..self }
    }

    /// What sort of problem it is, such as `rank-ten`. Later releases may add and rename kinds.
    pub fn kind(&self) -> &'static str {
        self.problem.kind()
    }

    /// False for a note, which stops nothing.
    pub fn is_error(&self) -> bool {
        self.is_error
    }

    /// The file or flag that it is about; empty if there is none.
    pub fn file(&self) -> &str {
        &self.file
    }

    /// The line or a table's row, from 1.
    pub fn line(&self) -> Option<usize> {
        match &self.spot {
            Spot::Offset(..) => None,
            Spot::Line(line) | Spot::Cell(line, ..) => Some(*line),
            Spot::Excerpt(excerpt) => Some(excerpt.line),
        }
    }

    /// The file, with `:line:column` where they are known.
    pub(crate) fn place(&self) -> String {
        let file = &self.file;
        match &self.spot {
            Spot::Offset(..) => file.clone(),
            Spot::Line(line) => format!("{file}:{line}"),
            Spot::Excerpt(excerpt) => format!("{file}:{}:{}", excerpt.line, excerpt.column),
            Spot::Cell(row, column, _) => format!("{file}:{row}:{}", column + 1),
        }
    }

    /// The place, the message, the line with a caret, and the fix, as a terminal shows them.
    pub(crate) fn show(&self) -> String {
        let place = if self.file.is_empty() { String::new() } else { self.place() + ": " };
        let severity = if self.is_error { "error" } else { "note" };
        let mut shown = format!("{place}{severity}: {}", self.message());
        if let Spot::Excerpt(excerpt) = &self.spot {
            shown += &excerpt.show();
        }
        match self.help().as_str() {
            "" => shown,
            help => format!("{shown}\n  help: {help}"),
        }
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}; {}", self.message(), self.help())
    }
}

impl std::error::Error for Diagnostic {}

/// Everything that is wrong with an input, each with its place and its likely fix.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(pub(crate) Vec<Diagnostic>);

impl Error {
    /// Each problem, in the order of the input.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.0
    }

    /// `value`, unless there are problems.
    pub(crate) fn unless<T>(problems: Vec<Diagnostic>, value: T) -> Result<T, Self> {
        if problems.is_empty() { Ok(value) } else { Err(Self(problems)) }
    }

    /// Names the file in each problem that names none.
    pub(crate) fn or_in_file(mut self, file: &str) -> Self {
        for diagnostic in self.0.iter_mut().filter(|it| it.file.is_empty()) {
            diagnostic.file = file.to_owned();
        }
        self
    }

    pub(crate) fn has<P: Problem>(&self, test: fn(&P) -> bool) -> bool {
        self.0.iter().filter_map(Diagnostic::problem).any(test)
    }
}

impl From<Diagnostic> for Error {
    fn from(diagnostic: Diagnostic) -> Self {
        Self(vec![diagnostic])
    }
}

impl<P: Problem> From<P> for Error {
    fn from(problem: P) -> Self {
        Diagnostic::from(problem).into()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|diagnostic| writeln!(f, "{}", diagnostic.show()))
    }
}

impl std::error::Error for Error {}

/// Keeps the first few of a file's diagnostics, and counts the rest.
pub(crate) fn keep_first(most: usize, file: &str, diagnostics: &mut Vec<Diagnostic>) {
    if let Some(is_error) = diagnostics.get(most).map(|first_hidden| first_hidden.is_error) {
        let count = diagnostics.drain(most..).count();
        diagnostics
            .push(Diagnostic { is_error, ..FileProblem::MoreNotShown { count }.in_file(file) });
    }
}
