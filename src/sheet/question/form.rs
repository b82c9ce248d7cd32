//! How a kind of question is written in a worksheet file.

use std::fmt;

use serde::Serialize;

use super::{Shape, Task};
use crate::base::diagnostic::Diagnostic;
use crate::base::words::join;
use crate::sheet::SheetProblem;
use crate::xiangqi::notation::write_coordinates;
use crate::xiangqi::rules::{Move, Point, Position, Side};

pub(crate) const MOVE_KEYS: &[&str] = &["move", "from", "to", "by"];

pub(crate) struct Form {
    /// For an editor's help.
    pub(crate) about: &'static str,
    pub(crate) example: &'static str,
    pub(crate) keys: &'static [&'static str],
    pub(crate) required: &'static [&'static str],
    /// Keys of which it has exactly one.
    pub(crate) one_of: &'static [&'static str],
    /// What `expect` holds.
    pub(crate) shape: Shape,
    /// Whether the exercise lists several, each of which may be just a move.
    pub(crate) is_list: bool,
    /// What the exercise's `ask` may list, and what it is taken to list when it is absent.
    pub(crate) parts: &'static [&'static str],
    pub(crate) usual_parts: &'static [&'static str],
    /// The one or two questions that a mapping asks. `None` follows a fault that has been recorded.
    pub(crate) read: fn(&mut dyn Fields) -> Option<Vec<Task>>,
}

impl Form {
    /// What most kinds have in common.
    pub(super) const POINTS: Self = Self {
        about: "",
        example: "",
        keys: &[],
        required: &[],
        one_of: &[],
        shape: Shape::Points,
        is_list: false,
        parts: &["answer"],
        usual_parts: &["answer"],
        read: |_| None,
    };
}

/// One mapping of a file, as its loader offers it. Each method records its own faults.
pub(crate) trait Fields {
    /// `None` after a fault in the position, so that one mistake is not reported many times.
    fn position(&self) -> Option<&Position>;
    fn asks(&self, part: &str) -> bool;
    fn has(&self, key: &str) -> bool;
    fn text(&mut self, key: &'static str, example: &'static str) -> Option<String>;
    fn side(&mut self, key: &'static str) -> Option<Side>;
    /// By the FEN or the last move played, and else Red.
    fn side_to_move(&self) -> Side;
    /// An absent one is false.
    fn flag(&mut self, key: &'static str) -> bool;
    /// From 1.
    fn count(&mut self, key: &'static str, most: usize) -> Option<usize>;
    fn point(&mut self, key: &'static str) -> Option<Point>;
    /// As they are listed, with any repeats.
    fn points(&mut self, key: &'static str) -> Option<Vec<Point>>;
    /// From the keys in `MOVE_KEYS`.
    fn mv(&mut self) -> Option<Move>;
    fn fail(&mut self, key: &str, problem: Diagnostic) -> Option<Vec<Task>>;

    fn occupied(&mut self, key: &'static str) -> Option<Point> {
        let point = self.point(key)?;
        if let Some(position) = self.position().filter(|position| position.at(point).is_none()) {
            let pieces = position.to_string().into();
            self.fail(key, SheetProblem::EmptyPoint { point: point.to_string(), pieces }.into())?;
        }
        Some(point)
    }
}

/// A value in a worksheet file or in JSON.
#[derive(Serialize)]
#[serde(untagged)]
pub(crate) enum FormValue {
    Text(String),
    List(Vec<String>),
}

pub(crate) type Facts = Vec<(&'static str, FormValue)>;

impl From<Point> for FormValue {
    fn from(point: Point) -> Self {
        Self::Text(point.to_string())
    }
}

impl<T: ToString> FromIterator<T> for FormValue {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self::List(items.into_iter().map(|item| item.to_string()).collect())
    }
}

impl fmt::Display for FormValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => f.write_str(text),
            Self::List(items) => write!(f, "[{}]", join(items, ", ")),
        }
    }
}

pub(crate) fn move_facts(mv: Move) -> Facts {
    let (files, ranks) = mv.displacement();
    match write_coordinates(mv) {
        Some(text) => vec![("move", FormValue::Text(text))],
        None => vec![("from", mv.from().into()), ("by", FormValue::from_iter([files, ranks]))],
    }
}
