//! An author's claims, held against the rules.

use std::fmt;

use super::{Exercise, Question, Worksheet};
use crate::base::diagnostic::{Diagnostic, Phrase};
use crate::sheet::SheetProblem;
use crate::sheet::question::Claimed;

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

    pub(crate) fn diagnostic(&self, why: String) -> Diagnostic {
        let phrase = |(claim, truth): &(&Claim, Claimed)| Phrase::Claims {
            key: truth.key(),
            claimed: claim.claimed.to_string(),
            actual: truth.to_string(),
        };
        let label = self.exercise.label_in_file(self.question);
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

impl Question {
    /// Whether the author has said what its answer is. A `via` is only a part of one.
    pub(crate) fn is_claimed(&self) -> bool {
        let key = if self.task.code() == "candidates" { "candidates" } else { "expect" };
        self.claims.iter().any(|claim| claim.claimed.key() == key)
    }
}

impl Exercise {
    /// A question's label where it was written, which a book's numbers do not change.
    pub(crate) fn label_in_file(&self, question: &Question) -> String {
        let id = self.origin.as_ref().map_or(&self.id, |origin| &origin.id);
        format!("{id}{}", self.letter(question))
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
