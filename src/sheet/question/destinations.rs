//! `destinations`: where can this piece go?

use super::{
    Asks, Claimed, Facts, Form, FormValue, Judge, Scene, Solution, Task, ask_about, move_signature,
    points_where,
};
use crate::sheet::sentences::Explainer;
use crate::xiangqi::rules::{Move, Point, Position, Reason, Record};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Destinations {
    pub(crate) from: Point,
    /// Asks for the candidates: the points that pass `board` and `shape`.
    pub(crate) shape_alone: bool,
}

pub(super) const FORM: Form = Form {
    about: "Where can this piece go?",
    example: "{from: e4}",
    keys: &["from", "candidates", "expect", "slot"],
    required: &["from"],
    parts: &["candidates", "answer"],
    read: |fields| {
        let from = fields.occupied("from")?;
        let task = |shape_alone| Task::Destinations(Destinations { from, shape_alone });
        let parts = [("candidates", task(true)), ("answer", task(false))].into_iter();
        Some(parts.filter(|(part, _)| fields.asks(part)).map(|(_, task)| task).collect())
    },
    ..Form::POINTS
};

/// On paper, the shortest of many moves stands for the rest, which the picture shows.
fn named(explainer: Explainer, position: &Position, moves: &[Move]) -> String {
    const MOST_WRITTEN: usize = 3;
    if !explainer.on_paper {
        return explainer.words.list(moves.iter().filter_map(|mv| mv.to()));
    }
    let write = |mv: &Move| explainer.write(position, *mv);
    match moves.iter().min_by_key(|mv| mv.size()).filter(|_| moves.len() > MOST_WRITTEN) {
        Some(shortest) => {
            let others = moves.len() - 1;
            explainer.say("key", "and-others", &[("move", &write(shortest)), ("count", &others)])
        }
        None => explainer.words.list(moves.iter().map(write)),
    }
}

impl Asks for Destinations {
    fn subject(&self) -> Option<Point> {
        Some(self.from)
    }

    fn signature(&self) -> String {
        move_signature(Move::by(self.from, 0, 0), 0)
    }

    fn given(&self) -> Facts {
        vec![("from", self.from.into())]
    }

    fn asked(&self) -> Vec<&'static str> {
        vec![if self.shape_alone { "candidates" } else { "answer" }]
    }

    fn facts(&self, position: &Position) -> Facts {
        let candidates = Self { shape_alone: true, ..*self }.solve(position).points();
        vec![("from", self.from.into()), ("candidates", FormValue::from_iter(candidates))]
    }

    fn solve_by(&self, position: &Position, judge: Judge) -> Solution {
        let keep = if self.shape_alone { Record::is_candidate } else { Record::passes };
        points_where(|to| keep(&judge(position, Move::new(self.from, to))))
    }

    fn truth(&self, position: &Position, like: &Claimed) -> Claimed {
        let shape_alone = matches!(like, Claimed::Candidates(_));
        like.by(Self { shape_alone, ..*self }.solve(position))
    }

    fn records(&self, position: &Position) -> Vec<Record> {
        let records = Point::all().map(|to| position.check(Move::new(self.from, to)));
        records.filter(Record::is_candidate).collect()
    }

    fn ask(&self, explainer: Explainer, position: &Position) -> String {
        ask_about(explainer, position, Task::Destinations(*self).code(), self.from, "")
    }

    /// The captures and the candidates that fail; those with the same explanation share a line.
    fn why(&self, explainer: Explainer, position: &Position) -> Vec<String> {
        if self.shape_alone {
            let rest = explainer.words.word("why", "candidates").to_owned();
            return vec![explainer.words.sentences([self.hint(explainer, position), rest])];
        }
        let mut lines: Vec<(Vec<Move>, String)> = Vec::new();
        for record in self.records(position).iter().filter(|it| it.reason() != Reason::Clear) {
            let why = explainer.why(record);
            match lines.iter_mut().find(|(_, known)| *known == why) {
                Some((moves, _)) => moves.push(record.mv),
                None => lines.push((vec![record.mv], why)),
            }
        }
        let line = |(moves, why): (Vec<Move>, String)| {
            explainer.pair(&named(explainer, position, &moves), &why)
        };
        lines.into_iter().map(line).collect()
    }

    fn hint(&self, explainer: Explainer, position: &Position) -> String {
        let section = if self.shape_alone { "shape" } else { "hint" };
        self.mover(position)
            .map_or("", |kind| explainer.words.word(section, kind.code()))
            .to_owned()
    }

    fn probe(
        &self,
        explainer: Explainer,
        position: &Position,
        point: Point,
    ) -> (String, Option<Record>) {
        let mv = Move::new(self.from, point);
        if !self.shape_alone || !position.check(mv).is_candidate() {
            return super::try_move(explainer, position, mv);
        }
        (explainer.pair(explainer.yes_or_no(true), &self.hint(explainer, position)), None)
    }

    fn reveal(&self, scene: &mut Scene, _: usize) {
        if self.shape_alone {
            return scene.tick(self.solve(scene.position));
        }
        // Every candidate gets its own tick or cross.
        scene.verdicts.clear();
        scene.try_each(self.records(scene.position), |record| record.mv.to());
    }
}
