//! `route`: how few moves take this piece to that point?

use super::search::fewest_moves;
use super::{Asks, Facts, Form, Judge, Scene, Shape, Solution, Task, ask_about, move_signature};
use crate::base::words::join;
use crate::sheet::sentences::Explainer;
use crate::xiangqi::notation::Notation;
use crate::xiangqi::rules::{Move, Point, Position, Record};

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
        let from = fields.occupied("from");
        let to = fields.point("to");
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

    fn ask(&self, explainer: Explainer, position: &Position) -> String {
        ask_about(explainer, position, "route", self.from, &self.to.to_string())
    }

    fn why(&self, explainer: Explainer, position: &Position) -> Vec<String> {
        let piece = explainer.piece(position.at(self.from));
        vec![match self.records(position).as_slice() {
            _ if self.from == self.to => explainer.words.word("why", "route-here").to_owned(),
            [] => explainer.say("why", "route-none", &[("piece", &piece), ("to", &self.to)]),
            records => shortest_way(explainer, position, records),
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
pub(super) fn play(position: &Position, moves: Option<Vec<Move>>) -> Vec<Record> {
    let play = |now: &mut Position, mv| Some(std::mem::replace(now, now.after(mv)).check(mv));
    moves.into_iter().flatten().scan(position.clone(), play).collect()
}

pub(super) fn shortest_way(
    explainer: Explainer,
    position: &Position,
    records: &[Record],
) -> String {
    let route = if explainer.on_paper && explainer.notation != Notation::Coordinates {
        let write = |now: &mut Position, it: &Record| {
            Some(explainer.write(&std::mem::replace(now, now.after(it.mv)), it.mv))
        };
        explainer.words.list(records.iter().scan(position.clone(), write))
    } else {
        let start = records.first().map(|it| it.mv.from());
        join(start.into_iter().chain(stops(records)), " → ")
    };
    explainer.words.say("why", "route", &[("route", &route)])
}

pub(super) fn stops(records: &[Record]) -> impl Iterator<Item = Point> {
    records.iter().filter_map(|record| record.mv.to())
}

impl Route {
    /// The other pieces stand still, and only the last move may capture.
    pub(crate) fn shortest(self, position: &Position, judge: Judge) -> Option<Vec<Move>> {
        fewest_moves(self.from, [self.to], |here| {
            let mut board = position.clone();
            let piece = board.set(self.from, None);
            board.set(here, piece);
            let open = Point::all().filter(|next| *next == self.to || board.at(*next).is_none());
            open.filter(|next| judge(&board, Move::new(here, *next)).passes()).collect()
        })
    }
}
