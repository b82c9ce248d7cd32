//! A question as it stands on a sheet: its label, what it asks, and its author's claims.

use super::Claim;
use crate::sheet::question::{Claimed, KeyAnswer, QuestionKind, Shape, Task};
use crate::sheet::sentences::{Explainer, solution};
use crate::xiangqi::referee::{Board, Step};
use crate::xiangqi::rules::Position;

/// One thing that a student answers. It is worth one mark, unless it is a study.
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
        // A puzzle's length is both what it asks and a claim.
        let length = task.puzzle().map(|it| Claimed::MateIn(Some(it.mate_in)));
        let claims = Vec::from_iter(length.map(|claimed| Claim { line: 0, claimed }));
        Self { label: String::new(), task, slot: None, claims, line: 0 }
    }

    pub(crate) fn is_marked(&self) -> bool {
        self.task.shape() != Shape::Unmarked
    }

    /// Whether the author has said what its answer is. A `via` is only a part of one, and a study has none.
    pub(crate) fn is_claimed(&self) -> bool {
        let key = if self.task.code() == "candidates" { "candidates" } else { "expect" };
        self.task.kind() == QuestionKind::Solve
            || self.claims.iter().any(|claim| claim.claimed.key() == key)
    }

    /// The moves of the author's `line`, if it has one.
    pub(crate) fn own_line(&self) -> &[Step] {
        let steps = self.claims.iter().find_map(|claim| match &claim.claimed {
            Claimed::Line(line) => Some(line.steps.as_slice()),
            _ => None,
        });
        steps.unwrap_or_default()
    }

    /// Why the answer is what it is. A solution follows the author's own line.
    pub(crate) fn why(&self, explainer: Explainer, position: &Position) -> Vec<String> {
        match self.task {
            Task::Solve(it) => solution::of_puzzle(explainer, it, position, self.own_line()),
            Task::Study(it) => {
                solution::of_study(explainer, &Board::new(position.clone(), it.0), self.own_line())
            }
            task => task.why(explainer, position),
        }
    }

    pub(crate) fn key_answer(&self, explainer: Explainer, position: &Position) -> KeyAnswer {
        self.task.key_answer(explainer, position, self.why(explainer, position))
    }
}
