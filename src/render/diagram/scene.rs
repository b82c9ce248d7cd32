//! What a diagram shows. Only `answered` adds anything that a student must not see.

use crate::rules::{Move, Point, Position, Record};
use crate::worksheet::{Solution, Task};

pub(crate) struct Scene<'a> {
    pub(super) position: &'a Position,
    /// The pieces that the questions are about.
    pub(super) subjects: Vec<Point>,
    pub(super) targets: Vec<Target>,
    /// Moves to draw along their true way, up to any blocker.
    pub(super) routes: Vec<Record>,
    /// Points that are in an answer, or that were tried and are not.
    pub(super) verdicts: Vec<(Point, bool)>,
    /// The stops on a route, in order.
    pub(super) stops: Vec<Point>,
}

/// A labelled destination.
pub(super) struct Target {
    pub(super) mv: Move,
    pub(super) label: String,
    pub(super) passes: Option<bool>,
}

impl<'a> Scene<'a> {
    /// The questions, each with its label; an empty label shows as a question mark.
    pub(crate) fn asking(position: &'a Position, tasks: &[(Task, String)]) -> Self {
        let mut subjects: Vec<Point> = tasks.iter().map(|(task, _)| task.subject()).collect();
        subjects.sort();
        subjects.dedup();
        let target = |(task, label): &(Task, String)| {
            let (mv, label) = match task {
                Task::Proposal(mv, _) => (*mv, label.clone()),
                Task::Block(mv) => (*mv, String::new()),
                Task::Route(from, to) => (Move::new(*from, *to), String::new()),
                _ => return None,
            };
            Some(Target { mv, label, passes: None })
        };
        let targets = tasks.iter().filter_map(target).collect();
        Self { position, subjects, targets, routes: Vec::new(), verdicts: Vec::new(), stops: Vec::new() }
    }

    pub(crate) fn answered(position: &'a Position, tasks: &[(Task, String)]) -> Self {
        let mut scene = Self::asking(position, tasks);
        let has_destinations = tasks.iter().any(|(task, _)| matches!(task, Task::Destinations(_)));
        for (index, (task, _)) in tasks.iter().enumerate() {
            let records = task.records(position);
            match (task, task.solve(position)) {
                (_, Solution::Record(record)) => {
                    scene.targets[index].passes = Some(record.passes());
                    scene.routes.push(record);
                }
                (Task::Destinations(_), _) => scene.try_each(records, |record| record.mv.to()),
                (Task::Attackers(_), _) => scene.try_each(records, |record| Some(record.mv.from())),
                (Task::Candidates(_), _) if has_destinations => {}
                (_, Solution::Points(points)) => {
                    scene.verdicts.extend(points.into_iter().map(|point| (point, true)));
                    scene.routes.extend(records.into_iter().filter(|_| matches!(task, Task::Block(_))));
                }
                (_, Solution::Route(None)) => scene.targets[index].passes = Some(false),
                (_, Solution::Route(Some(moves))) => {
                    scene.stops = moves.iter().filter_map(|mv| mv.to()).collect();
                    scene.targets[index].label = moves.len().to_string();
                    scene.stops.pop();
                    scene.routes = records;
                }
            }
        }
        scene
    }

    pub(super) fn lands_on_piece(&self, target: &Target) -> bool {
        target.mv.to().is_some_and(|to| self.position.at(to).is_some())
    }

    fn try_each(&mut self, records: Vec<Record>, marked: fn(&Record) -> Option<Point>) {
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
