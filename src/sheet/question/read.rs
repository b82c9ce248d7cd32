//! `read`: where does this written move end? Nothing but the writing may show the move.

use super::{
    Asks, Facts, Form, FormValue, Judge, Medium, Scene, Solution, Task, move_facts, move_signature,
    points_where,
};
use crate::base::catalog::Fillers;
use crate::sheet::SheetProblem;
use crate::sheet::sentences::Explainer;
use crate::xiangqi::notation::{Notation, write_coordinates};
use crate::xiangqi::rules::{Kind, Move, Point, Position, Record};

/// A move that passes and has a form in WXF.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Read(pub(crate) Move);

pub(super) const FORM: Form = Form {
    about: "Where does this written move end?",
    example: "{move: H2+3}",
    keys: &["move", "from", "to", "by", "expect", "slot"],
    read: |fields| {
        let mv = fields.mv()?;
        let position = fields.position()?;
        let problem = match (position.check(mv).reason(), position.write_move(mv, Notation::Wxf)) {
            (reason, _) if !reason.passes() => {
                SheetProblem::ReadMoveFails { reason: reason.code() }
            }
            (_, None) => SheetProblem::NoWrittenForm { written: write_coordinates(mv)? },
            _ => return Some(vec![Task::Read(Read(mv))]),
        };
        fields.fail("move", problem.into())
    },
    ..Form::POINTS
};

impl Read {
    fn say(self, explainer: Explainer, position: &Position, section: &str, key: &str) -> String {
        let from = self.0.from();
        let piece = position.at(self.0.from());
        let fillers: &Fillers = &[
            ("side", &piece.map_or("", |piece| explainer.side(piece.side))),
            ("move", &explainer.write_to_read(position, self.0)),
            ("piece", &explainer.piece(piece)),
            ("from", &from),
            ("to", &explainer.point_or_none(self.0.to())),
        ];
        explainer.words.say(section, key, fillers)
    }
}

impl Asks for Read {
    fn written(&self) -> Option<Move> {
        Some(self.0)
    }

    fn signature(&self) -> String {
        move_signature(self.0, 0)
    }

    fn given(&self) -> Facts {
        move_facts(self.0)
    }

    fn facts(&self, position: &Position) -> Facts {
        let written = position.write_move(self.0, Notation::Wxf).unwrap_or_default();
        vec![("move", FormValue::Text(written)), ("from", self.0.from().into())]
    }

    /// No belief about how pieces move changes what is written.
    fn solve_by(&self, _: &Position, _: Judge) -> Solution {
        points_where(|point| Some(point) == self.0.to())
    }

    fn records(&self, position: &Position) -> Vec<Record> {
        vec![position.check(self.0)]
    }

    fn mover(&self, position: &Position) -> Option<Kind> {
        position.at(self.0.from()).map(|piece| piece.kind)
    }

    fn ask(&self, explainer: Explainer, position: &Position) -> String {
        self.say(explainer, position, "ask", "read")
    }

    fn ask_briefly(
        &self,
        explainer: Explainer,
        position: &Position,
        medium: Medium,
    ) -> Option<String> {
        Some(self.say(explainer, position, "ask", &medium.key("read")))
    }

    fn why(&self, explainer: Explainer, position: &Position) -> Vec<String> {
        vec![self.say(explainer, position, "why", "read")]
    }

    fn hint(&self, explainer: Explainer, _: &Position) -> String {
        explainer.words.word("hint", "read").to_owned()
    }

    fn probe(
        &self,
        explainer: Explainer,
        position: &Position,
        point: Point,
    ) -> (String, Option<Record>) {
        if point == self.0.from() || Some(point) == self.0.to() {
            return (self.say(explainer, position, "why", "read"), Some(position.check(self.0)));
        }
        (explainer.words.say("practice", "point-not-read", &[("point", &point)]), None)
    }

    fn reveal(&self, scene: &mut Scene, _: usize) {
        scene.subjects.push(self.0.from());
        scene.tick(self.solve(scene.position));
        scene.routes.extend(self.records(scene.position));
    }
}
