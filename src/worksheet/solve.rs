//! The answer to each kind of question.

use std::collections::{BTreeSet, VecDeque};

use super::Task;
use crate::rules::{Kind, Move, Piece, Point, Position, Record, Side};

pub(crate) type Points = BTreeSet<Point>;

/// A way of checking one move: the true rules, or a student's faulty ones.
pub(crate) type Judge<'a> = &'a dyn Fn(&Position, Move) -> Record;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Solution {
    Record(Record),
    Points(Points),
    /// The moves of one shortest route, or `None` where there is no route.
    Route(Option<Vec<Move>>),
}

impl Task {
    pub(crate) fn solve(self, position: &Position) -> Solution {
        self.solve_by(position, &Position::check)
    }

    pub(crate) fn solve_by(self, position: &Position, judge: Judge) -> Solution {
        let points =
            |keep: &dyn Fn(Point) -> bool| Solution::Points(Point::all().filter(|it| keep(*it)).collect());
        match self {
            Self::Proposal(mv, _) => Solution::Record(judge(position, mv)),
            Self::Candidates(from) => points(&|to| judge(position, Move::new(from, to)).is_candidate()),
            Self::Destinations(from) => points(&|to| judge(position, Move::new(from, to)).passes()),
            Self::Attackers(of) => points(&|from| judge(position, Move::new(from, of)).passes()),
            Self::Block(mv) => points(&|point| {
                // A piece of either side may be added; under the true rules both stop the same moves.
                let stops = |side| {
                    let mut filled = position.clone();
                    filled.set(point, Some(Piece::new(side, Kind::Chariot)));
                    !judge(&filled, mv).passes()
                };
                position.at(point).is_none()
                    && Some(point) != mv.to()
                    && (stops(Side::Red) || stops(Side::Black))
            }),
            Self::Route(from, to) => Solution::Route(shortest_route(position, from, to, judge)),
        }
    }

    /// The true records of the moves that explain the answer: a piece's candidates, or each
    /// enemy's try at a capture.
    pub(crate) fn records(self, position: &Position) -> Vec<Record> {
        let check = |from, to| position.check(Move::new(from, to));
        match self {
            Self::Proposal(mv, _) | Self::Block(mv) => vec![position.check(mv)],
            Self::Candidates(from) | Self::Destinations(from) => {
                Point::all().map(|to| check(from, to)).filter(Record::is_candidate).collect()
            }
            Self::Attackers(of) => {
                let side = position.at(of).map(|piece| piece.side);
                let enemies = position.pieces().filter(|(_, piece)| Some(piece.side) != side);
                enemies.map(|(from, _)| check(from, of)).collect()
            }
            Self::Route(from, to) => {
                let mut now = position.clone();
                let play = |mv: Move| {
                    let record = now.check(mv);
                    now = now.after(mv);
                    record
                };
                shortest_route(position, from, to, &Position::check).into_iter().flatten().map(play).collect()
            }
        }
    }
}

/// Breadth-first search. The other pieces stand still, and only the last move may capture.
pub(crate) fn shortest_route(position: &Position, from: Point, to: Point, judge: Judge) -> Option<Vec<Move>> {
    let mut board = position.clone();
    let piece = board.set(from, None);
    let mut arrived_by: [Option<Move>; 90] = [None; 90];
    let mut queue = VecDeque::from([from]);
    while let Some(here) = queue.pop_front() {
        if here == to {
            let back = std::iter::successors(arrived_by[to.index()], |mv| arrived_by[mv.from().index()]);
            let mut route: Vec<Move> = back.collect();
            route.reverse();
            return Some(route);
        }
        board.set(here, piece);
        for next in Point::all().filter(|next| *next != from && (*next == to || board.at(*next).is_none())) {
            let mv = Move::new(here, next);
            if arrived_by[next.index()].is_none() && judge(&board, mv).passes() {
                arrived_by[next.index()] = Some(mv);
                queue.push_back(next);
            }
        }
        board.set(here, None);
    }
    None
}
