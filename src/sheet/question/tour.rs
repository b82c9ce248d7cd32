//! `tour`: how few moves land on every star, in any order?

use super::route::{play, shortest_way, stops};
use super::search::fewest_moves;
use super::{
    Asks, Facts, Fields, Form, FormValue, Judge, Points, Scene, Shape, Solution, Task, ask_about,
    try_move,
};
use crate::sheet::SheetProblem;
use crate::sheet::sentences::Explainer;
use crate::xiangqi::rules::{Move, Point, Position, Record};

const MOST_STARS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tour {
    pub(crate) from: Point,
    /// In order, and then `None`s.
    stars: [Option<Point>; MOST_STARS],
}

pub(super) const FORM: Form = Form {
    about: "How few moves land on every star, in any order?",
    example: "{from: a0, stars: [b2, c4]}",
    keys: &["from", "stars", "expect", "slot"],
    required: &["from", "stars"],
    shape: Shape::Count,
    read,
    ..Form::POINTS
};

fn read(fields: &mut dyn Fields) -> Option<Vec<Task>> {
    let from = fields.occupied("from");
    let listed = fields.points("stars")?;
    let mut stars = Points::new();
    for star in listed {
        let point = star.to_string();
        if !stars.insert(star) {
            return fields.fail("stars", SheetProblem::RepeatedStar { point }.into());
        }
        if let Some(piece) = fields.position().and_then(|position| position.at(star)) {
            return fields
                .fail("stars", SheetProblem::StarOnPiece { point, piece: piece.into() }.into());
        }
    }
    match Tour::new(from?, &stars) {
        Some(tour) => Some(vec![Task::Tour(tour)]),
        None => fields
            .fail("stars", SheetProblem::StarCount { count: stars.len(), most: MOST_STARS }.into()),
    }
}

impl Tour {
    /// `None` unless there are one to six stars. They belong on empty points.
    pub(crate) fn new(from: Point, stars: &Points) -> Option<Self> {
        let mut each = stars.iter().copied();
        let tour = Self { from, stars: std::array::from_fn(|_| each.next()) };
        (1..=MOST_STARS).contains(&stars.len()).then_some(tour)
    }

    pub(crate) fn shortest(self, position: &Position, judge: Judge) -> Option<Vec<Move>> {
        fewest_moves(self.from, self.stars.into_iter().flatten(), |here| {
            self.steps(position, here, judge)
        })
    }

    /// The empty points that the piece can reach once it stands on `here`.
    fn steps(self, position: &Position, here: Point, judge: Judge) -> Vec<Point> {
        let board = position.after(Move::new(self.from, here));
        let slides = board.at(here).is_some_and(|piece| piece.kind.slides());
        let open = reach(here, slides).filter(|next| board.at(*next).is_none());
        open.filter(|next| judge(&board, Move::new(here, *next)).passes()).collect()
    }
}

/// The points worth judging: under no misconception does a piece go anywhere else.
pub(super) fn reach(here: Point, slides: bool) -> impl Iterator<Item = Point> {
    let step = move |n: i32| match n {
        _ if !slides => here.offset(n / 5 - 2, n % 5 - 2),
        ..9 => Point::new(n, here.rank()),
        _ => Point::new(here.file(), n - 9),
    };
    (0..25).filter_map(step)
}

impl Asks for Tour {
    fn subject(&self) -> Option<Point> {
        Some(self.from)
    }

    fn stars(&self) -> Points {
        self.stars.into_iter().flatten().collect()
    }

    fn signature(&self) -> String {
        format!("{} {}", self.from, FormValue::from_iter(self.stars()))
    }

    fn given(&self) -> Facts {
        vec![("from", self.from.into()), ("stars", FormValue::from_iter(self.stars()))]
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
        ask_about(explainer, position, "tour", self.from, "")
    }

    fn why(&self, explainer: Explainer, position: &Position) -> Vec<String> {
        let piece = explainer.piece(position.at(self.from));
        vec![match self.records(position).as_slice() {
            [] => explainer.words.say("why", "tour-none", &[("piece", &piece)]),
            records => shortest_way(explainer, position, records),
        }]
    }

    fn hint(&self, explainer: Explainer, _: &Position) -> String {
        explainer.words.word("hint", "tour").to_owned()
    }

    fn probe(
        &self,
        explainer: Explainer,
        position: &Position,
        point: Point,
    ) -> (String, Option<Record>) {
        match position.at(point) {
            // The check would allow a capture, which a tour does not.
            Some(_) => (explainer.on_point(position, point, "point-holds"), None),
            None => try_move(explainer, position, Move::new(self.from, point)),
        }
    }

    fn reveal(&self, scene: &mut Scene, _: usize) {
        scene.routes = self.records(scene.position);
        scene.stops = stops(&scene.routes).collect();
        for star in self.stars().into_iter().filter(|_| scene.routes.is_empty()) {
            let alone = Self::new(self.from, &[star].into());
            if alone.and_then(|it| it.shortest(scene.position, &Position::check)).is_none() {
                scene.verdicts.push((star, false));
            }
        }
    }
}
