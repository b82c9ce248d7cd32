//! An author's claims, held against the rules.

use std::fmt;

use super::{Exercise, Question, Worksheet};
use crate::base::catalog::Lang;
use crate::base::diagnostic::{Diagnostic, Phrase};
use crate::base::words::join;
use crate::sheet::SheetProblem;
use crate::sheet::question::{Claimed, Task};
use crate::sheet::sentences::{Explainer, solution};
use crate::xiangqi::prover::Proof;
use crate::xiangqi::referee::Board;

#[derive(Clone, Debug)]
pub(crate) struct Claim {
    pub(crate) line: usize,
    pub(crate) claimed: Claimed,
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

    /// Whether the search gave up, so that its claims are neither right nor wrong.
    pub(crate) fn is_unsettled(&self) -> bool {
        self.lengths_ruled_out().is_some()
    }

    fn lengths_ruled_out(&self) -> Option<usize> {
        match self.question.task.puzzle()?.proof(&self.exercise.position) {
            Proof::OverBudget { ruled_out } => Some(ruled_out),
            _ => None,
        }
    }

    /// The problem, with why the first wrong claim is wrong.
    pub(crate) fn explained(&self) -> Diagnostic {
        let explainer = Explainer::of(Lang::English.catalog());
        let position = &self.exercise.position;
        let why = match (self.question.task, &self.wrong[0].0.claimed) {
            (Task::Solve(it), claimed) => {
                solution::why_false(explainer, it, position, claimed, self.question.own_line())
            }
            (Task::Study(it), Claimed::Line(line)) => {
                let board = Board::new(position.clone(), it.0);
                solution::why_unplayable(explainer, &board, line).unwrap_or_default()
            }
            (task, _) => task.why(explainer, position).join(" "),
        };
        self.diagnostic(why)
    }

    fn diagnostic(&self, why: String) -> Diagnostic {
        let phrase = |(claim, truth): &(&Claim, Claimed)| match &claim.claimed {
            Claimed::Line(line) => Phrase::ClaimsLine { claimed: line.to_string() },
            claimed => Phrase::Claims {
                key: truth.key(),
                claimed: claimed.to_string(),
                actual: truth.to_string(),
            },
        };
        let label = self.exercise.label_in_file(self.question);
        if let Some(ruled_out) = self.lengths_ruled_out() {
            return Diagnostic::from(SheetProblem::OverBudget { label, ruled_out })
                .on_line(self.line());
        }
        let claims = self.wrong.iter().map(phrase).collect();
        Diagnostic::from(SheetProblem::WrongClaim { label, claims, why }).on_line(self.line())
    }
}

/// What was claimed and what is true.
impl fmt::Display for Mismatch<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.diagnostic(String::new()).message().trim_end_matches('.'))
    }
}

impl Worksheet {
    /// The questions whose claims are wrong.
    pub fn mismatches(&self) -> Vec<Mismatch<'_>> {
        self.all_boards().flat_map(Exercise::mismatches).collect()
    }
}

impl Exercise {
    /// A question's label where it was written, which a book's numbers do not change.
    pub(crate) fn label_in_file(&self, question: &Question) -> String {
        let id = self.origin.as_ref().map_or(&self.id, |origin| &origin.id);
        format!("{id}{}", self.letter(question))
    }

    /// Whether its answer takes a search, which is worth a core of its own.
    pub(crate) fn needs_proof(&self) -> bool {
        self.questions.iter().any(|it| it.task.puzzle().is_some())
    }

    /// A note on the first moves that win and that its author has not named.
    pub(crate) fn other_solutions(&self) -> Option<Diagnostic> {
        let question = self.questions.first()?;
        let own = question.own_line().first()?;
        let mut others = question.task.puzzle()?.first_moves(&self.position);
        others.retain(|step| step != own);
        let lists_all =
            question.claims.iter().any(|it| matches!(it.claimed, Claimed::FirstMoves(_)));
        let note = SheetProblem::OtherSolutions {
            label: self.label_in_file(question),
            moves: join(&others, ", "),
        };
        (!lists_all && !others.is_empty())
            .then(|| Diagnostic::from(note).on_line(question.line).into_note())
    }

    pub(crate) fn mismatches(&self) -> impl Iterator<Item = Mismatch<'_>> {
        self.questions.iter().filter_map(|question| {
            let claims = question.claims.iter();
            let mut wrong: Vec<(&Claim, Claimed)> = claims
                .map(|claim| (claim, question.task.truth(&self.position, &claim.claimed)))
                .filter(|(claim, truth)| claim.claimed != *truth)
                .collect();
            wrong.sort_by_key(|(claim, _)| claim.line);
            (!wrong.is_empty()).then_some(Mismatch { exercise: self, question, wrong })
        })
    }
}
