//! What the kinds that know about check have in common.

use super::scene::Target;
use super::{Facts, FormValue, Mates, Points, Scene, Solution, Task};
use crate::base::catalog::Fillers;
use crate::base::diagnostic::Diagnostic;
use crate::sheet::SheetProblem;
use crate::sheet::sentences::Explainer;
use crate::xiangqi::referee::{Board, Step};
use crate::xiangqi::rules::{Point, Position, Record, Side};

/// Why one exercise's questions about check cannot be asked of its position.
pub(crate) fn fault_in_game(position: &Position, tasks: &[Task]) -> Option<Diagnostic> {
    let mut turns = tasks.iter().filter_map(|task| task.turn(position));
    let Some(turn) = turns.next() else {
        // No move has a piece, so it may be either side's turn.
        let fault = |side| board(position, side).impossibility();
        return fault(Side::Red)
            .and(fault(Side::Black))
            .filter(|_| !tasks.is_empty())
            .map(Into::into);
    };
    if turns.any(|other| other != turn) {
        return Some(SheetProblem::MixedSides.into());
    }
    let board = board(position, turn);
    let needs_check = matches!(tasks[0], Task::Escapes(_)) && !board.is_in_check(turn);
    match board.impossibility() {
        Some(problem) => Some(problem.into()),
        None => needs_check.then(|| SheetProblem::NotInCheck { side: turn.into() }.into()),
    }
}

/// What an author may have overlooked.
pub(crate) fn note_in_game(position: &Position, task: Task) -> Option<SheetProblem> {
    let Task::Mates(Mates(side)) = task else { return None };
    let step = Mates::stalemates(&board(position, side)).next()?;
    Some(SheetProblem::OnlyStalemates { text: step.to_string() })
}

pub(super) fn board(position: &Position, turn: Side) -> Board {
    Board::new(position.clone(), turn)
}

pub(super) fn side_fact(key: &'static str, side: Side) -> Facts {
    vec![(key, FormValue::Text(side.code().to_owned()))]
}

pub(super) fn landings(steps: impl IntoIterator<Item = Step>) -> Solution {
    Solution::Points(steps.into_iter().map(|step| step.to).collect())
}

/// A move's record, with what the standard rules hold against it.
pub(super) fn record(board: &Board, step: Step) -> Record {
    Record { danger: board.after(step).danger(), ..board.position.check(step.as_move()) }
}

pub(super) fn about_side(explainer: Explainer, section: &str, key: &str, side: Side) -> String {
    explainer.words.say(section, key, &[("side", &explainer.side(side))])
}

/// A `why` sentence about a move, and about the reply to it if there is one.
pub(super) fn about_step(
    explainer: Explainer,
    key: &str,
    board: &Board,
    step: Step,
    reply: Option<Step>,
) -> String {
    let piece = |point| explainer.piece(board.position.at(point));
    let reply = reply.unwrap_or(step);
    let fillers: &Fillers = &[
        ("piece", &piece(step.from)),
        ("target", &piece(step.to)),
        ("replier", &piece(reply.from)),
        ("from", &reply.from),
        ("to", &reply.to),
        ("reply", &explainer.write_in_reason(&board.after(step).position, reply.as_move())),
    ];
    let sentence = explainer.say("why", key, fillers);
    explainer.pair(&explainer.write_in_reason(&board.position, step.as_move()), &sentence)
}

/// Why a move that passes the local check may not be played.
pub(super) fn barred(explainer: Explainer, board: &Board, step: Step) -> String {
    explainer.verdict(&board.position, &record(board, step))
}

pub(super) fn unreached(explainer: Explainer, side: Side, point: Point) -> String {
    explainer.words.say(
        "practice",
        "point-unreached",
        &[("side", &explainer.side(side)), ("point", &point)],
    )
}

impl Scene<'_> {
    /// Draws moves, each with a tick or a cross where it lands.
    pub(super) fn play(&mut self, steps: impl IntoIterator<Item = Step>, is_right: bool) {
        for step in steps {
            self.routes.push(self.position.check(step.as_move()));
            self.judge([step.to].into(), is_right);
        }
    }

    /// A point keeps its first mark.
    pub(super) fn judge(&mut self, points: Points, is_right: bool) {
        let is_new = |point: &Point| self.verdicts.iter().all(|(other, _)| other != point);
        let new = Vec::from_iter(points.into_iter().filter(is_new));
        self.verdicts.extend(new.into_iter().map(|point| (point, is_right)));
    }

    /// The other side's answer, as a dashed arrow.
    pub(super) fn reply(&mut self, step: Step) {
        self.targets.push(Target::reply(step.as_move()));
    }
}
