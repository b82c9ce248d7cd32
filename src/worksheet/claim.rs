//! An author's claims, held against the rules. They are never the source of a key.

use std::fmt;

use super::{Exercise, Points, Question, Solution, Task, Worksheet};
use crate::rules::{Point, Position, Reason};
use crate::words::join;

#[derive(Clone, Debug)]
pub(crate) struct Claim {
    pub(crate) line: usize,
    pub(crate) claimed: Claimed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Claimed {
    Passes(bool),
    Reason(Reason),
    Via(Option<Point>),
    Candidates(Points),
    Points(Points),
    Moves(Option<usize>),
}

impl Claimed {
    /// The key that holds the claim in a worksheet file.
    pub(crate) fn key(&self) -> &'static str {
        match self {
            Self::Via(_) => "via",
            Self::Candidates(_) => "candidates",
            _ => "expect",
        }
    }

    /// The true claim of the same sort.
    fn truth(&self, task: Task, position: &Position) -> Self {
        let task = match (self, task) {
            (Self::Candidates(_), _) => Task::Candidates(task.subject()),
            (Self::Points(_), Task::Candidates(from)) => Task::Destinations(from),
            _ => task,
        };
        match (self, task.solve(position)) {
            (Self::Passes(_), Solution::Record(record)) => Self::Passes(record.passes()),
            (Self::Via(_), Solution::Record(record)) => Self::Via(record.via()),
            (Self::Candidates(_), Solution::Points(points)) => Self::Candidates(points),
            (_, solution) => solution.into(),
        }
    }
}

impl From<Solution> for Claimed {
    fn from(solution: Solution) -> Self {
        match solution {
            Solution::Record(record) => Self::Reason(record.reason()),
            Solution::Points(points) => Self::Points(points),
            Solution::Route(route) => Self::Moves(route.map(|moves| moves.len())),
        }
    }
}

/// The claim as a worksheet file writes it.
impl fmt::Display for Claimed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Passes(passes) => f.write_str(if *passes { "pass" } else { "fail" }),
            Self::Reason(reason) => f.write_str(reason.code()),
            Self::Via(Some(point)) => write!(f, "{point}"),
            Self::Moves(Some(count)) => write!(f, "{count}"),
            Self::Via(None) | Self::Moves(None) => f.write_str("none"),
            Self::Candidates(points) | Self::Points(points) => write!(f, "[{}]", join(points, ", ")),
        }
    }
}

/// A question with one or more claims that the rules contradict.
#[derive(Clone, Debug)]
pub struct Mismatch<'a> {
    pub(crate) exercise: &'a Exercise,
    pub(crate) question: &'a Question,
    /// Each wrong claim with the true one, in file order. Never empty.
    pub(crate) wrong: Vec<(&'a Claim, Claimed)>,
}

impl Mismatch<'_> {
    /// The question's label, such as `3B`.
    pub fn label(&self) -> &str {
        &self.question.label
    }

    /// The line of the first wrong claim, from 1.
    pub fn line(&self) -> usize {
        self.wrong[0].0.line
    }
}

/// What was claimed and what is true.
impl fmt::Display for Mismatch<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let each = self.wrong.iter().map(|(claim, truth)| {
            format!("claims `{}: {}`, but the rules give `{truth}`", truth.key(), claim.claimed)
        });
        write!(f, "{} {}", self.label(), join(each, "; it also "))
    }
}

impl Worksheet {
    /// The questions whose claims are wrong.
    pub fn mismatches(&self) -> Vec<Mismatch<'_>> {
        let mut mismatches = Vec::new();
        for exercise in self.example_and_exercises() {
            for question in &exercise.questions {
                let claims = question.claims.iter();
                let mut wrong: Vec<(&Claim, Claimed)> = claims
                    .map(|claim| (claim, claim.claimed.truth(question.task, &exercise.position)))
                    .filter(|(claim, truth)| claim.claimed != *truth)
                    .collect();
                wrong.sort_by_key(|(claim, _)| claim.line);
                if !wrong.is_empty() {
                    mismatches.push(Mismatch { exercise, question, wrong });
                }
            }
        }
        mismatches
    }
}
