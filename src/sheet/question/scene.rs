//! What a diagram shows. Only `answered` adds anything that a student must not see.

use super::{Points, Shape, Solution, Task};
use crate::xiangqi::rules::{Move, Point, Position, Record};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Showing {
    Questions,
    Answers,
}

pub(crate) struct Scene<'a> {
    pub(crate) position: &'a Position,
    /// The pieces that the questions are about.
    pub(crate) subjects: Vec<Point>,
    pub(crate) targets: Vec<Target>,
    /// Moves to draw along their true way, up to any blocker.
    pub(crate) routes: Vec<Record>,
    /// The lines along which a general would be captured after such a move.
    pub(crate) threats: Vec<Record>,
    /// Points that are in an answer, or that were tried and are not.
    pub(crate) verdicts: Vec<(Point, bool)>,
    /// The stops on a route, in order.
    pub(crate) stops: Vec<Point>,
    pub(crate) stars: Points,
    /// An answer as a child would give it on paper.
    pub(crate) circled: Points,
}

/// A labelled destination.
pub(crate) struct Target {
    pub(crate) mv: Move,
    pub(crate) label: String,
    pub(crate) passes: Option<bool>,
    /// If not, its end is a point to reach in any number of moves.
    pub(crate) is_one_move: bool,
}

impl Target {
    const REPLY: &str = "!";

    pub(crate) fn move_of(mv: Move, label: &str) -> Self {
        Self { mv, label: label.to_owned(), passes: None, is_one_move: true }
    }

    /// The other side's answer to a move.
    pub(super) fn reply(mv: Move) -> Self {
        Self::move_of(mv, Self::REPLY)
    }

    pub(crate) fn is_reply(&self) -> bool {
        self.label == Self::REPLY
    }
}

impl<'a> Scene<'a> {
    pub(crate) fn of(position: &'a Position, tasks: &[(Task, String)], showing: Showing) -> Self {
        match showing {
            Showing::Questions => Self::asking(position, tasks),
            Showing::Answers => Self::answered(position, tasks),
        }
    }

    /// The questions, each with its label, which is empty for an only question.
    pub(crate) fn asking(position: &'a Position, tasks: &[(Task, String)]) -> Self {
        let subjects: Points = tasks.iter().filter_map(|(task, _)| task.subject()).collect();
        let subjects = subjects.into_iter().collect();
        let target = |(task, label): &(Task, String)| {
            Some(Target {
                is_one_move: task.shape() != Shape::Count,
                ..Target::move_of(task.aim()?, label)
            })
        };
        let targets = tasks.iter().filter_map(target).collect();
        let stars = tasks.iter().flat_map(|(task, _)| task.stars()).collect();
        let (routes, threats, verdicts, stops, circled) = Default::default();
        Self { position, subjects, targets, routes, threats, verdicts, stops, stars, circled }
    }

    pub(crate) fn answered(position: &'a Position, tasks: &[(Task, String)]) -> Self {
        let mut scene = Self::asking(position, tasks);
        tasks.iter().enumerate().for_each(|(index, (task, _))| task.reveal(&mut scene, index));
        scene
    }

    pub(crate) fn all_routes(&self) -> impl Iterator<Item = &Record> {
        self.routes.iter().chain(&self.threats)
    }

    pub(super) fn tick(&mut self, answer: Solution) {
        self.verdicts.extend(answer.points().into_iter().map(|point| (point, true)));
    }

    pub(super) fn try_each(&mut self, records: Vec<Record>, marked: fn(&Record) -> Option<Point>) {
        for record in records.into_iter().filter(Record::is_candidate) {
            // Crossing out every empty point behind a blocker would bury the answer.
            let slides = record.piece.is_some_and(|piece| piece.kind.slides());
            if record.passes() || !slides || record.target.is_some() {
                self.verdicts.extend(marked(&record).map(|point| (point, record.passes())));
                self.routes.push(record);
            }
        }
    }
}
