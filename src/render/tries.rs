//! What happens to every move that a child could try on a screen's board. `tries.js` looks it up.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::render::explain::brief::brief_key;
use crate::sheet::question::{Shape, Solve, Task};
use crate::sheet::worksheet::{Exercise, Question};
use crate::xiangqi::prover::Analysis;
use crate::xiangqi::referee::{Board, Step};
use crate::xiangqi::rules::{Kind, Move, Point, Position, Reason, Record};

/// By the point that they start from.
pub(super) type Movers = BTreeMap<Point, Mover>;

/// The moves from one point.
#[derive(Clone, Serialize)]
pub(super) struct Mover {
    /// Any destination that is left out has the wrong shape for this kind.
    kind: &'static str,
    to: BTreeMap<Point, TriedMove>,
}

#[derive(Clone, Default, Serialize)]
pub(super) struct TriedMove {
    goes: bool,
    /// A key of the catalog's `screen` section.
    said: &'static str,
    way: Vec<Point>,
    /// What stops it, or answers it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    lit: Vec<Point>,
    /// The point of the question's answer that it shows.
    #[serde(skip_serializing_if = "Option::is_none")]
    finds: Option<Point>,
    /// The way of the other side's answer, which the screen plays.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    reply: Vec<Point>,
    /// For a winning move off the main line, the move that the screen then shows.
    #[serde(skip_serializing_if = "Option::is_none")]
    instead: Option<Step>,
    /// What can be tried on the board that it leads to.
    #[serde(skip_serializing_if = "Option::is_none")]
    then: Option<Movers>,
}

/// Empty for a question that is answered by pointing.
pub(super) fn movers(exercise: &Exercise, question: &Question) -> Movers {
    let position = &exercise.position;
    let task = question.task;
    if let Some(puzzle) = task.puzzle() {
        let line = puzzle.main_line(position, question.own_line());
        return puzzle_step(&puzzle.board(position), &line, &mut Analysis::new(puzzle.attack));
    } else if matches!(task, Task::Find(_) | Task::Protectors(_) | Task::Block(_)) {
        return Movers::new();
    } else if task.shape() == Shape::Count {
        return walks(position, task).unwrap_or_default();
    }
    let turn = task.turn(position);
    let answer = task.solve(position).points();
    let judged = |record: Record| {
        let takes_general = record
            .mv
            .to()
            .and_then(|to| position.at(to))
            .is_some_and(|it| it.kind == Kind::General);
        let tried = match record.piece.zip(Step::of(record.mv)) {
            Some((piece, step)) if record.passes() && exercise.knows_check() && !takes_general => {
                in_game(&Board::new(position.clone(), piece.side), step, task)
            }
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
        let is_check = finds.is_some() && takes_general && exercise.knows_check();
        TriedMove { finds, said: if is_check { "gives-check" } else { tried.said }, ..tried }
    };
    let may_move = position.pieces().filter(|(_, piece)| turn.is_none_or(|it| it == piece.side));
    may_move.filter_map(|(from, _)| Some((from, Mover::on(position, from, judged)?))).collect()
}

/// A puzzle's first moves, for a page that must not hold its answer: it is told only which may be played.
pub(super) fn unsolved(puzzle: Solve, position: &Position) -> Movers {
    let board = puzzle.board(position);
    let analysis = Analysis::new(puzzle.attack);
    legal_movers(
        &board,
        |step, tried| if analysis.may_play(&board, step) { tried } else { tried.not_a_check() },
    )
}

pub(super) fn tried(movers: &Movers, step: Step) -> Option<&TriedMove> {
    movers.get(&step.from)?.to.get(&step.to)
}

/// The solver's moves where `line` is what is left of the main line.
fn puzzle_step(board: &Board, line: &[Step], analysis: &mut Analysis) -> Movers {
    let way = |board: &Board, step: Step| board.position.check(step.as_move()).way();
    legal_movers(board, |step, tried| {
        let after = board.after(step);
        if !analysis.may_play(board, step) {
            return tried.not_a_check();
        }
        match (line, analysis.refutation(board, step, line.len().div_ceil(2).max(1))) {
            (_, Some(reply)) => TriedMove { said: "refuted", reply: way(&after, reply), ..tried },
            _ if after.is_lost() => {
                let said = if after.is_checkmate() { "mate" } else { "stalemate" };
                TriedMove { said, then: Some(ways_out(&after)), ..tried }
            }
            ([main, reply, rest @ ..], _) if step == *main => {
                let then = Some(puzzle_step(&after.after(*reply), rest, analysis));
                TriedMove { said: "go-on", reply: way(&after, *reply), then, ..tried }
            }
            _ => TriedMove { said: "wins-too", instead: line.first().copied(), ..tried },
        }
    })
}

/// The moves of the side to move by the standard rules. `judged` says more of each legal one.
fn legal_movers(board: &Board, mut judged: impl FnMut(Step, TriedMove) -> TriedMove) -> Movers {
    let mut by_rules = |record: Record| match Step::of(record.mv).filter(|_| record.passes()) {
        Some(step) => match TriedMove::in_game(board, step) {
            refused if !refused.goes => refused,
            legal => judged(step, legal),
        },
        None => TriedMove::of(&record),
    };
    let own = board.position.pieces().filter(|(_, piece)| piece.side == board.turn);
    own.filter_map(|(from, _)| Some((from, Mover::on(&board.position, from, &mut by_rules)?)))
        .collect()
}

/// Each reply to a check, with why it fails if it does.
fn ways_out(board: &Board) -> Movers {
    legal_movers(board, |_, tried| TriedMove { said: "escaped", ..tried })
}

/// The moves of the piece that is asked about, from each point that it could come to stand on.
fn walks(position: &Position, task: Task) -> Option<Movers> {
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

/// A move that passes the local check, and what it does for a question about check.
fn in_game(board: &Board, step: Step, task: Task) -> TriedMove {
    let tried = TriedMove::in_game(board, step);
    let after = board.after(step);
    let reply_to = |point: Option<Point>| {
        let reply = after.legal_steps().find(|it| point.is_none_or(|point| it.to == point));
        Vec::from_iter(reply.map(|it| it.from))
    };
    let is_check = after.is_in_check(after.turn);
    let (said, lit) = match task {
        _ if !tried.goes => return tried,
        Task::Escapes(_) => ("escaped", Vec::new()),
        Task::Free(_) if board.position.at(step.to).is_some() => {
            let taker = reply_to(Some(step.to));
            (if taker.is_empty() { "free" } else { "taken-back" }, taker)
        }
        Task::Free(_) => return tried,
        _ if after.is_checkmate() => ("mate", Vec::new()),
        Task::Mates(_) if is_check => ("only-check", reply_to(None)),
        Task::Mates(_) => ("no-check", Vec::new()),
        _ => return tried,
    };
    let then = (is_check && matches!(task, Task::Mates(_))).then(|| ways_out(&after));
    TriedMove { said, lit, then, ..tried }
}

impl TriedMove {
    fn of(record: &Record) -> Self {
        let lit = Vec::from_iter(record.obstacle());
        Self {
            goes: record.passes(),
            said: brief_key(record),
            way: record.way(),
            lit,
            ..Self::default()
        }
    }

    /// The step must pass the local check.
    fn in_game(board: &Board, step: Step) -> Self {
        let after = board.after(step);
        let record = Record { danger: after.danger(), ..board.position.check(step.as_move()) };
        let lit = match record.reason() {
            Reason::GeneralsFacing => Vec::from_iter(after.general(after.turn)),
            _ => after.checkers(board.turn),
        };
        Self { lit, ..Self::of(&record) }
    }

    fn not_a_check(self) -> Self {
        Self { goes: false, said: "must-check", ..self }
    }
}

impl Mover {
    fn on(
        position: &Position,
        from: Point,
        mut judged: impl FnMut(Record) -> TriedMove,
    ) -> Option<Self> {
        let records = Point::all().map(|to| (to, position.check(Move::new(from, to))));
        let shaped = records.filter(|(_, record)| record.reason() != Reason::WrongShape);
        let to = shaped.map(|(to, record)| (to, judged(record))).collect();
        Some(Self { kind: position.at(from)?.kind.code(), to })
    }
}
