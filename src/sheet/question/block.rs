//! `block`: where would one more piece stop this passing move?

use super::{
    Asks, Facts, Form, Judge, Scene, Solution, Task, ask_about, move_signature, points_where,
};
use crate::base::words::Choice;
use crate::sheet::SheetProblem;
use crate::sheet::sentences::{Explainer, travel};
use crate::xiangqi::rules::{Kind, Move, Piece, Point, Position, Record, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Block(pub(crate) Move);

pub(super) const FORM: Form = Form {
    about: "Where would one more piece stop this move?",
    example: "{move: e4-f6}",
    keys: &["move", "from", "to", "by", "expect", "slot"],
    read: |fields| {
        let mv = fields.mv()?;
        match fields.position()?.check(mv).reason() {
            reason if reason.passes() => Some(vec![Task::Block(Block(mv))]),
            reason => {
                fields.fail("move", SheetProblem::NothingToBlock { reason: reason.code() }.into())
            }
        }
    },
    ..Form::POINTS
};

impl Block {
    fn is_free(self, position: &Position, point: Point) -> bool {
        position.at(point).is_none() && Some(point) != self.0.to()
    }

    /// A piece of either side may be added; under the true rules both stop the same moves.
    fn is_stopped_by(self, position: &Position, point: Point, judge: Judge) -> bool {
        let stops = |side: &Side| {
            let mut filled = position.clone();
            filled.set(point, Some(Piece::new(*side, Kind::Chariot)));
            !judge(&filled, self.0).passes()
        };
        self.is_free(position, point) && Side::ALL.iter().any(stops)
    }
}

impl Asks for Block {
    fn aim(&self) -> Option<Move> {
        Some(self.0)
    }

    fn signature(&self) -> String {
        move_signature(self.0, 0)
    }

    fn facts(&self, _: &Position) -> Facts {
        let ends = [("from", Some(self.0.from())), ("to", self.0.to())];
        ends.into_iter().filter_map(|(key, point)| Some((key, point?.into()))).collect()
    }

    fn solve_by(&self, position: &Position, judge: Judge) -> Solution {
        points_where(|point| self.is_stopped_by(position, point, judge))
    }

    fn ask(&self, explainer: Explainer, position: &Position) -> String {
        ask_about(
            explainer,
            position,
            "block",
            self.0.from(),
            &explainer.write_both(position, self.0),
        )
    }

    fn why(&self, explainer: Explainer, position: &Position) -> Vec<String> {
        let record = position.check(self.0);
        let way = match self.mover(position).unwrap_or(Kind::Soldier) {
            kind if self.0.path(kind).all(|point| position.at(point).is_some()) => "none",
            Kind::Cannon if record.target.is_some() => "screen",
            kind => travel(kind),
        };
        vec![explainer.about(&record, "why", &format!("block-{way}"))]
    }

    fn hint(&self, explainer: Explainer, position: &Position) -> String {
        let key = match self.mover(position) {
            Some(Kind::Horse) => "via-horse",
            Some(Kind::Elephant) => "via-elephant",
            other => other.map_or("no-piece", Kind::code),
        };
        explainer.words.word("hint", key).to_owned()
    }

    fn probe(
        &self,
        explainer: Explainer,
        position: &Position,
        point: Point,
    ) -> (String, Option<Record>) {
        let key = match self.is_free(position, point) {
            false => "point-taken",
            true if self.is_stopped_by(position, point, &Position::check) => "point-blocks",
            true => "point-harmless",
        };
        (explainer.words.say("practice", key, &[("point", &point)]), Some(position.check(self.0)))
    }

    fn reveal(&self, scene: &mut Scene, _: usize) {
        scene.tick(self.solve(scene.position));
        scene.routes.extend(self.records(scene.position));
    }
}
