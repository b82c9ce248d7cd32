use super::Claim;
use crate::rules::{Kind, Move, Point, Position};
use crate::words::Choice;

/// One thing that a student answers, worth one mark.
#[derive(Clone, Debug)]
pub(crate) struct Question {
    pub(crate) label: String,
    pub(crate) task: Task,
    /// Names the same idea in every variant of a generated sheet.
    pub(crate) slot: Option<String>,
    pub(crate) claims: Vec<Claim>,
    /// Where the question stands in its file; 0 if it came from none.
    pub(crate) line: usize,
}

impl Question {
    pub(crate) fn new(task: Task) -> Self {
        Self { label: String::new(), task, slot: None, claims: Vec::new(), line: 0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    Proposal(Move, Ask),
    /// The points that pass `board` and `shape`.
    Candidates(Point),
    Destinations(Point),
    Attackers(Point),
    Block(Move),
    Route(Point, Point),
}

impl Task {
    pub(crate) fn kind(self) -> QuestionKind {
        match self {
            Self::Proposal(..) => QuestionKind::Proposals,
            Self::Candidates(_) | Self::Destinations(_) => QuestionKind::Destinations,
            Self::Attackers(_) => QuestionKind::Attackers,
            Self::Block(_) => QuestionKind::Block,
            Self::Route(..) => QuestionKind::Route,
        }
    }

    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::Proposal(..) => "proposal",
            Self::Candidates(_) => "candidates",
            _ => self.kind().name(),
        }
    }

    /// The point of the piece that the question is about.
    pub(crate) fn subject(self) -> Point {
        match self {
            Self::Proposal(mv, _) | Self::Block(mv) => mv.from(),
            Self::Candidates(point) | Self::Destinations(point) | Self::Attackers(point) => point,
            Self::Route(from, _) => from,
        }
    }

    pub(crate) fn subject_kind(self, position: &Position) -> Option<Kind> {
        position.at(self.subject()).map(|piece| piece.kind)
    }

    /// What a sheet's code is made from. Saved answer tables depend on this staying as it is.
    pub(super) fn signature(self) -> String {
        let (files, ranks) = match self {
            Self::Proposal(mv, _) | Self::Block(mv) => mv.displacement(),
            Self::Route(from, to) => Move::new(from, to).displacement(),
            _ => (0, 0),
        };
        let asked = match self {
            Self::Proposal(_, ask) => u8::from(ask.result) + 2 * u8::from(ask.reason) + 4 * u8::from(ask.via),
            _ => 0,
        };
        format!("{} {} {files} {ranks} {asked}", self.code(), self.subject())
    }
}

/// The parts that a student gives for a proposal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ask {
    pub(crate) result: bool,
    pub(crate) reason: bool,
    pub(crate) via: bool,
}

impl Default for Ask {
    fn default() -> Self {
        Self { result: true, reason: true, via: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum QuestionKind {
    Proposals,
    Destinations,
    Attackers,
    Block,
    Route,
}

impl Choice for QuestionKind {
    const WHAT: &'static str = "a question kind";
    const ALL: &'static [Self] =
        &[Self::Proposals, Self::Destinations, Self::Attackers, Self::Block, Self::Route];

    fn name(self) -> &'static str {
        ["proposals", "destinations", "attackers", "block", "route"][self as usize]
    }
}

/// A, B, C, and AA after Z.
pub(crate) fn letter(index: usize) -> String {
    let mut letters = if index < 26 { String::new() } else { letter(index / 26 - 1) };
    letters.push(char::from(b'A' + (index % 26) as u8));
    letters
}
