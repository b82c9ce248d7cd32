//! Verdicts in one short sentence that names no point, for a big screen and a young child.

use super::question::answer_on;
use crate::base::catalog::Coordinates;
use crate::sheet::question::{Solution, Task};
use crate::sheet::sentences::Explainer;
use crate::sheet::worksheet::Question;
use crate::xiangqi::rules::{Kind, Position, Reason, Record};

/// The key, in the catalog's `screen` section, of what is said of a move by the local rules.
pub(crate) fn brief_key(record: &Record) -> &'static str {
    let is_cannon = record.piece.is_some_and(|it| it.kind == Kind::Cannon);
    match record.reason() {
        Reason::PathBlocked if is_cannon => "path-blocked-cannon",
        reason => reason.code(),
    }
}

pub(crate) fn briefly_why<'a>(explainer: Explainer<'a>, record: &Record) -> &'a str {
    match record.piece.filter(|_| record.reason() == Reason::WrongShape) {
        Some(piece) => explainer.words.word("shape", piece.kind.code()),
        None => explainer.words.word("screen", brief_key(record)),
    }
}

/// Whether its brief answer names moves, so that its board needs labels.
pub(crate) fn names_moves(task: Task) -> bool {
    matches!(task, Task::Mates(_) | Task::Escapes(_) | Task::Solve(_) | Task::Study(_))
}

/// What stands beside a board that shows the answer.
pub(crate) fn brief_answer(
    explainer: Explainer,
    position: &Position,
    question: &Question,
) -> String {
    let solution = &question.task.solve(position);
    let verdict = |explainer| question.key_answer(explainer, position).verdict;
    match question.task {
        Task::Mates(mates) => {
            let said = [verdict(explainer)].into_iter().chain(mates.name(explainer, position));
            return explainer.words.sentences(said);
        }
        Task::Attackers(_) | Task::Captures(_) | Task::Protectors(_) | Task::Free(_) if matches!(solution, Solution::Points(points) if !points.is_empty()) =>
        {
            return verdict(Explainer { coordinates: Coordinates::Hidden, ..explainer });
        }
        _ => {}
    }
    match solution {
        Solution::FirstMoves(_) | Solution::Unproved => verdict(explainer),
        Solution::Points(_) if names_moves(question.task) => verdict(explainer),
        Solution::Record(record) => {
            explainer.pair(explainer.result(record.passes()), briefly_why(explainer, record))
        }
        Solution::Points(points) if points.is_empty() => {
            explainer.words.word("answer", "no-points").to_owned()
        }
        Solution::Points(points) => {
            explainer.words.say("screen", "ticked", &[("count", &points.len())])
        }
        Solution::Route(_) => answer_on(explainer, position, solution),
    }
}
