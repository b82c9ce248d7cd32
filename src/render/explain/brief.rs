//! Verdicts in one short sentence that names no point, for a big screen and a young child.

use crate::sheet::question::Solution;
use crate::sheet::sentences::Explainer;
use crate::xiangqi::rules::{Kind, Reason, Record};

/// The key, in the catalog's `screen` section, of what is said of a move by the local rules.
pub(crate) fn brief_key(record: &Record) -> &'static str {
    let is_cannon = record.piece.is_some_and(|it| it.kind == Kind::Cannon);
    match record.reason() {
        Reason::PathBlocked if is_cannon => "path-blocked-cannon",
        reason => reason.code(),
    }
}

impl<'a> Explainer<'a> {
    pub(crate) fn briefly_why(self, record: &Record) -> &'a str {
        match record.piece.filter(|_| record.reason() == Reason::WrongShape) {
            Some(piece) => self.words.word("shape", piece.kind.code()),
            None => self.words.word("screen", brief_key(record)),
        }
    }

    /// What stands beside a board that shows the answer.
    pub(crate) fn brief_answer(self, solution: &Solution) -> String {
        match solution {
            Solution::Record(record) => {
                self.pair(self.result(record.passes()), self.briefly_why(record))
            }
            Solution::Points(points) if points.is_empty() => {
                self.words.word("answer", "no-points").to_owned()
            }
            Solution::Points(points) => {
                self.words.say("screen", "ticked", &[("count", &points.len())])
            }
            Solution::Route(None) => self.answer(solution),
            Solution::Route(_) => {
                self.pair(self.words.word("ask", "moves"), &self.answer(solution))
            }
        }
    }
}
