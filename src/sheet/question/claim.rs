//! What an author can claim about a question. A claim is never the source of a key.

use std::fmt;

use super::{FormValue, Points, Solution};
use crate::xiangqi::game_files::WrittenLine;
use crate::xiangqi::referee::Step;
use crate::xiangqi::rules::{Point, Reason};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Claimed {
    Passes(bool),
    Reason(Reason),
    Via(Option<Point>),
    Candidates(Points),
    Points(Points),
    Moves(Option<usize>),
    MateIn(Option<usize>),
    /// Sorted.
    FirstMoves(Vec<Step>),
    Line(WrittenLine),
}

impl Claimed {
    /// The key that holds the claim in a worksheet file.
    pub(crate) fn key(&self) -> &'static str {
        match self {
            Self::Via(_) => "via",
            Self::Candidates(_) => "candidates",
            Self::MateIn(_) => "mate_in",
            Self::Line(_) => "line",
            _ => "expect",
        }
    }

    /// The claim of this sort that a solution makes.
    pub(super) fn by(&self, solution: Solution) -> Self {
        match (self, solution) {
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
            Solution::FirstMoves(steps) => Self::FirstMoves(steps),
            Solution::Unproved => Self::MateIn(None),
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
            Self::Moves(Some(count)) | Self::MateIn(Some(count)) => write!(f, "{count}"),
            Self::Via(None) | Self::Moves(None) | Self::MateIn(None) => f.write_str("none"),
            Self::FirstMoves(steps) => FormValue::from_iter(steps).fmt(f),
            Self::Line(line) => line.fmt(f),
            Self::Candidates(points) | Self::Points(points) => FormValue::from_iter(points).fmt(f),
        }
    }
}
