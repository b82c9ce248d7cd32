//! The shapes of answer: the true one, a student's, and what the student's is worth.

use super::Points;
use crate::xiangqi::referee::Step;
use crate::xiangqi::rules::{Move, Point, Reason, Record};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Verdict(Ask),
    Points,
    /// A number of moves, or none.
    Count,
    /// The first move of a solution.
    Move,
    /// A line to write on, for a study.
    Unmarked,
}

/// The parts that a student gives for a proposal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ask {
    pub(crate) result: bool,
    pub(crate) reason: bool,
    pub(crate) via: bool,
}

impl Ask {
    pub(crate) const USUAL: Self = Self { result: true, reason: true, via: false };
    pub(crate) const RESULT: Self = Self { result: true, reason: false, via: false };
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Solution {
    Record(Record),
    Points(Points),
    /// The moves of one shortest route, or `None` where there is no route.
    Route(Option<Vec<Move>>),
    /// Sorted. Any one of them is right.
    FirstMoves(Vec<Step>),
    Unproved,
}

impl Solution {
    /// None, for an answer of another shape.
    pub(crate) fn points(self) -> Points {
        if let Self::Points(points) = self { points } else { Points::new() }
    }

    pub(crate) fn record(&self) -> Option<&Record> {
        if let Self::Record(record) = self { Some(record) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Answer {
    Verdict(Verdict),
    Points(Points),
    Moves(Option<usize>),
    Played(Step),
}

/// The parts of a proposal's answer that were given.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Verdict {
    pub(crate) passes: Option<bool>,
    pub(crate) reason: Option<Reason>,
    /// `Some(None)` is the answer "none".
    pub(crate) via: Option<Option<Point>>,
}

/// What an answer table says about one question.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Response {
    Unanswered,
    /// `?`: nobody knows what the student answered, so the question is not marked.
    Unknown,
    /// The teacher marked it right or wrong.
    Marked(bool),
    Given(Answer),
}

impl Verdict {
    /// A reason says whether the move passes, too.
    pub(crate) fn result(self) -> Option<bool> {
        self.passes.or(self.reason.map(Reason::passes))
    }

    pub(crate) fn has_wrong_result(self, record: &Record) -> bool {
        self.result().is_some_and(|passes| passes != record.passes())
    }

    pub(crate) fn has_right_reason(self, record: &Record) -> bool {
        self.reason.is_some_and(|reason| record.right_reasons().contains(&reason))
    }

    /// Where there is no such point, leaving it out is right.
    pub(crate) fn has_right_via(self, record: &Record) -> bool {
        self.via.flatten() == record.via()
    }
}

impl Shape {
    /// The parts that count, unless a row is marked on results alone.
    pub(crate) fn parts(self) -> Ask {
        if let Self::Verdict(ask) = self { ask } else { Ask::RESULT }
    }
}

impl Response {
    /// From 0 to 1.
    pub(crate) fn score(&self, truth: &Solution, parts: Ask) -> f64 {
        match self {
            Self::Unanswered | Self::Unknown => 0.0,
            Self::Marked(is_right) => f64::from(*is_right),
            Self::Given(answer) => answer.score(truth, parts),
        }
    }

    /// Those of the asked parts that a move's answer has, if it says whether the move passes.
    pub(crate) fn parts_given(&self, asked: Ask) -> Option<Ask> {
        let Self::Given(Answer::Verdict(given)) = self else { return None };
        let reason = asked.reason && given.reason.is_some();
        let via = asked.via && given.via.is_some();
        given.result().map(|_| Ask { result: asked.result || !(reason || via), reason, via })
    }

    /// A ticked result agrees with the same result and its reason.
    pub(crate) fn agrees_with(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Given(Answer::Verdict(own)), Self::Given(Answer::Verdict(theirs)))
                if self.is_bare_result() || other.is_bare_result() =>
            {
                own.result() == theirs.result()
            }
            _ => self == other,
        }
    }

    pub(crate) fn is_bare_result(&self) -> bool {
        matches!(self, Self::Given(Answer::Verdict(given)) if given.reason.is_none() && given.via.is_none())
    }
}

impl Answer {
    /// From 0 to 1.
    pub(crate) fn score(&self, truth: &Solution, parts: Ask) -> f64 {
        let share = |part, whole| if whole == 0 { 1.0 } else { part as f64 / whole as f64 };
        match (self, truth) {
            (Self::Verdict(given), Solution::Record(record)) if !given.has_wrong_result(record) => {
                let asked = [
                    parts.result.then_some(given.result().is_some()),
                    parts.reason.then(|| given.has_right_reason(record)),
                    parts.via.then(|| given.has_right_via(record)),
                ];
                let asked = asked.iter().flatten();
                share(asked.clone().filter(|is_right| **is_right).count(), asked.count())
            }
            (Self::Points(given), Solution::Points(points)) => {
                share(given.intersection(points).count(), given.union(points).count())
            }
            (Self::Moves(given), Solution::Route(route)) => {
                f64::from(*given == route.as_ref().map(Vec::len))
            }
            (Self::Played(step), Solution::FirstMoves(steps)) => f64::from(steps.contains(step)),
            _ => 0.0,
        }
    }
}

impl From<&Record> for Verdict {
    fn from(record: &Record) -> Self {
        let reason = record.reason();
        Self { passes: Some(reason.passes()), reason: Some(reason), via: Some(record.via()) }
    }
}

/// The full answer of someone who reached this solution.
impl From<&Solution> for Answer {
    fn from(solution: &Solution) -> Self {
        match solution {
            Solution::Record(record) => Self::Verdict(record.into()),
            Solution::Points(points) => Self::Points(points.clone()),
            Solution::Route(route) => Self::Moves(route.as_ref().map(Vec::len)),
            Solution::FirstMoves(steps) if !steps.is_empty() => Self::Played(steps[0]),
            Solution::FirstMoves(_) | Solution::Unproved => Self::Points(Points::new()),
        }
    }
}
