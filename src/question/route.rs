//! `route`: how few moves take this piece to that point?

use std::collections::VecDeque;
use std::iter::successors;

use super::{Asks, Facts, Form, Judge, Scene, Shape, Solution, Task, ask_about, move_signature};
use crate::rules::{Move, Point, Position, Record};
use crate::voice::Voice;
use crate::words::join;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Route {
    pub(crate) from: Point,
    pub(crate) to: Point,
}

pub(super) const FORM: Form = Form {
    about: "How few moves take this piece to that point?",
    example: "{from: a0, to: c4}",
    keys: &["from", "to", "expect", "slot"],
    required: &["from", "to"],
    shape: Shape::Count,
    read: |fields| {
        let (from, to) = (fields.occupied("from"), fields.point("to"));
        Some(vec![Task::Route(Route { from: from?, to: to? })])
    },
    ..Form::POINTS
};

impl Asks for Route {
    fn aim(&self) -> Option<Move> {
        Some(Move::new(self.from, self.to))
    }

    fn signature(&self) -> String {
        move_signature(Move::new(self.from, self.to), 0)
    }

    fn given(&self) -> Facts {
        vec![("from", self.from.into()), ("to", self.to.into())]
    }

    fn facts(&self, position: &Position) -> Facts {
        let stops = ("stops", stops(&self.records(position)).collect());
        self.given().into_iter().chain([stops]).collect()
    }

    fn solve_by(&self, position: &Position, judge: Judge) -> Solution {
        Solution::Route(self.shortest(position, judge))
    }

    fn records(&self, position: &Position) -> Vec<Record> {
        play(position, self.shortest(position, &Position::check))
    }

    fn ask(&self, voice: Voice, position: &Position) -> String {
        ask_about(voice, position, "route", self.from, &self.to.to_string())
    }

    fn why(&self, voice: Voice, position: &Position) -> Vec<String> {
        let piece = voice.piece(position.at(self.from));
        vec![match self.records(position).as_slice() {
            _ if self.from == self.to => voice.words.word("why", "route-here").to_owned(),
            [] => voice.words.say("why", "route-none", &[("piece", &piece), ("to", &self.to)]),
            records => shortest_way(voice, self.from, records),
        }]
    }

    fn reveal(&self, scene: &mut Scene, index: usize) {
        scene.routes = self.records(scene.position);
        scene.stops = stops(&scene.routes).collect();
        if scene.stops.pop().is_some() || self.from == self.to {
            scene.targets[index].label = scene.routes.len().to_string();
        } else {
            scene.targets[index].passes = Some(false);
        }
    }
}

/// Each move's record, in the position that it is played in.
pub(crate) fn play(position: &Position, moves: Option<Vec<Move>>) -> Vec<Record> {
    let play = |now: &mut Position, mv| Some(std::mem::replace(now, now.after(mv)).check(mv));
    moves.into_iter().flatten().scan(position.clone(), play).collect()
}

pub(super) fn shortest_way(voice: Voice, from: Point, records: &[Record]) -> String {
    let route = join([from].into_iter().chain(stops(records)), " → ");
    voice.words.say("why", "route", &[("route", &route)])
}

pub(super) fn stops(records: &[Record]) -> impl Iterator<Item = Point> {
    records.iter().filter_map(|record| record.mv.to())
}

impl Route {
    /// Breadth-first search. The other pieces stand still, and only the last move may capture.
    pub(crate) fn shortest(self, position: &Position, judge: Judge) -> Option<Vec<Move>> {
        let Self { from, to } = self;
        let mut board = position.clone();
        let piece = board.set(from, None);
        let mut arrived_by: [Option<Move>; 90] = [None; 90];
        let mut queue = VecDeque::from([from]);
        while let Some(here) = queue.pop_front() {
            if here == to {
                let previous = |mv: &Move| arrived_by[mv.from().index()];
                let mut route: Vec<Move> = successors(arrived_by[to.index()], previous).collect();
                route.reverse();
                return Some(route);
            }
            board.set(here, piece);
            let is_open = |next: &Point| *next == to || board.at(*next).is_none();
            for next in Point::all().filter(|next| *next != from && is_open(next)) {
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
}
