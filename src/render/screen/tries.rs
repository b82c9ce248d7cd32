//! What happens to every move that a child could try on a board.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::render::explain::brief::brief_key;
use crate::sheet::question::{Shape, Task};
use crate::sheet::worksheet::Exercise;
use crate::xiangqi::referee::{Board, Step};
use crate::xiangqi::rules::{Move, Point, Position, Reason, Record};

/// The moves from one point.
#[derive(Serialize)]
pub(super) struct Mover {
    /// Any destination that is left out has the wrong shape for this kind.
    kind: &'static str,
    to: BTreeMap<Point, TriedMove>,
}

#[derive(Serialize)]
struct TriedMove {
    goes: bool,
    /// A key of the catalog's `screen` section.
    said: &'static str,
    way: Vec<Point>,
    /// What stops it, or answers it.
    lit: Vec<Point>,
    /// The point of the question's answer that it shows.
    finds: Option<Point>,
}

/// Empty for a question that is answered by pointing.
pub(super) fn movers(exercise: &Exercise, task: Task) -> BTreeMap<Point, Mover> {
    let position = &exercise.position;
    if matches!(task, Task::Find(_) | Task::Protectors(_) | Task::Block(_)) {
        return BTreeMap::new();
    } else if task.shape() == Shape::Count {
        return walks(position, task).unwrap_or_default();
    }
    let board = task.turn(position).map(|turn| Board::new(position.clone(), turn));
    let answer = task.solve(position).points();
    let judged = |record: Record| {
        let tried = match board.as_ref().zip(Step::of(record.mv)) {
            Some((board, step)) if record.passes() => in_game(board, step, task),
            _ => TriedMove::of(&record),
        };
        let from = record.mv.from();
        let to = record.mv.to();
        let found = match task {
            Task::Attackers(_) => Some(from).filter(|_| to == task.subject()),
            Task::Mates(_) => to.filter(|_| tried.said == "mate"),
            Task::Free(_) => to.filter(|_| tried.said == "free"),
            Task::Captures(it) => to.filter(|_| record.piece.is_some_and(|own| own.side == it.0)),
            Task::Read(it) => to.filter(|_| record.mv == it.0),
            _ => to.filter(|_| task.subject().is_none_or(|subject| subject == from)),
        };
        let finds = found.filter(|it| tried.goes && answer.contains(it));
        let is_check = finds.is_some() && board.is_none() && exercise.knows_check();
        TriedMove { finds, said: if is_check { "gives-check" } else { tried.said }, ..tried }
    };
    let may_move = position.pieces().filter(|it| board.iter().all(|board| board.turn == it.1.side));
    may_move.filter_map(|(from, _)| Some((from, Mover::on(position, from, judged)?))).collect()
}

/// The moves of the piece that is asked about, from each point that it could come to stand on.
fn walks(position: &Position, task: Task) -> Option<BTreeMap<Point, Mover>> {
    let mut others = position.clone();
    let piece = others.set(task.subject()?, None);
    let goal = task.aim().and_then(|mv| mv.to());
    let judged = |record: Record| match record.reason() {
        Reason::Capture if record.mv.to() != goal => TriedMove {
            goes: false,
            said: "stands-still",
            lit: Vec::from_iter(record.mv.to()),
            ..TriedMove::of(&record)
        },
        _ => TriedMove::of(&record),
    };
    let mover = |from: Point| {
        let mut position = others.clone();
        position.set(from, piece).is_none().then_some(())?;
        Some((from, Mover::on(&position, from, judged)?))
    };
    Some(Point::all().filter_map(mover).collect())
}

/// A move that passes the local check, by the standard rules.
fn in_game(board: &Board, step: Step, task: Task) -> TriedMove {
    let after = board.after(step);
    let record = Record { danger: after.danger(), ..board.position.check(step.as_move()) };
    let reply_to = |point: Option<Point>| {
        let reply = after.legal_steps().find(|it| point.is_none_or(|point| it.to == point));
        Vec::from_iter(reply.map(|it| it.from))
    };
    let (said, lit) = match (record.reason(), task) {
        (Reason::GeneralsFacing, _) => {
            (brief_key(&record), Vec::from_iter(after.general(after.turn)))
        }
        (Reason::GeneralExposed, _) => (brief_key(&record), after.checkers(board.turn)),
        (_, Task::Escapes(_)) => ("escaped", Vec::new()),
        _ if after.is_checkmate() && !matches!(task, Task::Free(_)) => ("mate", Vec::new()),
        (_, Task::Mates(_)) if after.is_in_check(after.turn) => ("only-check", reply_to(None)),
        (_, Task::Mates(_)) => ("no-check", Vec::new()),
        (Reason::Capture, Task::Free(_)) => {
            let taker = reply_to(Some(step.to));
            (if taker.is_empty() { "free" } else { "taken-back" }, taker)
        }
        _ => (brief_key(&record), Vec::new()),
    };
    TriedMove { said, lit, ..TriedMove::of(&record) }
}

impl TriedMove {
    fn of(record: &Record) -> Self {
        let lit = Vec::from_iter(record.obstacle());
        Self { goes: record.passes(), said: brief_key(record), way: record.way(), lit, finds: None }
    }
}

impl Mover {
    fn on(position: &Position, from: Point, judged: impl Fn(Record) -> TriedMove) -> Option<Self> {
        let records = Point::all().map(|to| (to, position.check(Move::new(from, to))));
        let shaped = records.filter(|(_, record)| record.reason() != Reason::WrongShape);
        let to = shaped.map(|(to, record)| (to, judged(record))).collect();
        Some(Self { kind: position.at(from)?.kind.code(), to })
    }
}
