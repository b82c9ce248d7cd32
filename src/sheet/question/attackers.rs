//! `attackers`: which pieces can capture the one on this point?

use super::{
    Asks, Facts, Form, Judge, Medium, Scene, Solution, Task, ask_about, move_signature,
    points_where, try_move,
};
use crate::sheet::sentences::Explainer;
use crate::xiangqi::rules::{Kind, Move, Point, Position, Record};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Attackers(pub(crate) Point);

pub(super) const FORM: Form = Form {
    about: "Which pieces can capture the one on this point?",
    example: "{of: d4}",
    keys: &["of", "expect", "slot"],
    required: &["of"],
    read: |fields| Some(vec![Task::Attackers(Attackers(fields.occupied("of")?))]),
    ..Form::POINTS
};

impl Attackers {
    pub(crate) fn is_about_check(self, position: &Position) -> bool {
        position.at(self.0).is_some_and(|piece| piece.kind == Kind::General)
    }
}

impl Asks for Attackers {
    fn subject(&self) -> Option<Point> {
        Some(self.0)
    }

    fn signature(&self) -> String {
        move_signature(Move::by(self.0, 0, 0), 0)
    }

    fn given(&self) -> Facts {
        vec![("of", self.0.into())]
    }

    fn solve_by(&self, position: &Position, judge: Judge) -> Solution {
        points_where(|from| judge(position, Move::new(from, self.0)).passes())
    }

    fn records(&self, position: &Position) -> Vec<Record> {
        let side = position.at(self.0).map(|piece| piece.side);
        let enemies = position.pieces().filter(|(_, piece)| Some(piece.side) != side);
        enemies.map(|(from, _)| position.check(Move::new(from, self.0))).collect()
    }

    fn mover(&self, _: &Position) -> Option<Kind> {
        None
    }

    fn ask(&self, explainer: Explainer, position: &Position) -> String {
        let key = if self.is_about_check(position) { "check" } else { "attackers" };
        ask_about(explainer, position, key, self.0, "")
    }

    fn ask_briefly(
        &self,
        explainer: Explainer,
        position: &Position,
        medium: Medium,
    ) -> Option<String> {
        self.is_about_check(position)
            .then(|| explainer.words.word("ask", &medium.key("check")).to_owned())
    }

    fn why(&self, explainer: Explainer, position: &Position) -> Vec<String> {
        let mut records = self.records(position);
        if records.is_empty() {
            return vec![explainer.words.word("why", "no-enemies").to_owned()];
        }
        records.sort_by_key(|record| (!record.passes(), !record.is_candidate()));
        // On a full board, only the pieces that come close are worth a line. A general that is far
        // away is only there because a game needs it.
        let few = records.len() <= 4;
        let is_general = |record: &Record| record.piece.is_some_and(|it| it.kind == Kind::General);
        let is_told = |record: &&Record| {
            record.is_candidate() || !records[0].is_candidate() || (few && !is_general(record))
        };
        let shown = records.iter().filter(is_told).take(8);
        shown.map(|record| explainer.verdict(position, record)).collect()
    }

    fn hint(&self, _: Explainer, _: &Position) -> String {
        String::new()
    }

    fn probe(
        &self,
        explainer: Explainer,
        position: &Position,
        point: Point,
    ) -> (String, Option<Record>) {
        try_move(explainer, position, Move::new(point, self.0))
    }

    fn reveal(&self, scene: &mut Scene, _: usize) {
        scene.try_each(self.records(scene.position), |record| Some(record.mv.from()));
    }
}
