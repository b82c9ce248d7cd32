//! `protectors`: which of its own side's pieces could capture on this piece's point?

use super::{Asks, Facts, Form, Judge, Scene, Solution, Task, ask_about, points_where, try_move};
use crate::base::catalog::Fillers;
use crate::sheet::sentences::Explainer;
use crate::xiangqi::rules::{Kind, Move, Piece, Point, Position, Record};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Protectors(pub(crate) Point);

pub(super) const FORM: Form = Form {
    about: "Who protects the piece on this point?",
    example: "{of: e4}",
    keys: &["of", "expect", "slot"],
    required: &["of"],
    read: |fields| Some(vec![Task::Protectors(Protectors(fields.occupied("of")?))]),
    ..Form::POINTS
};

impl Protectors {
    /// The position with an enemy in the protected piece's place.
    fn taken(self, position: &Position) -> Position {
        let mut taken = position.clone();
        taken.set(self.0, position.at(self.0).map(|it| Piece::new(it.side.other(), it.kind)));
        taken
    }

    fn is_friend(self, position: &Position, point: Point) -> bool {
        let pair = position.at(point).zip(position.at(self.0));
        point != self.0 && pair.is_some_and(|(one, other)| one.side == other.side)
    }

    /// A passing record's own sentence would name an enemy that is not on the board.
    fn protects(self, explainer: Explainer, record: &Record) -> String {
        let piece = explainer.piece(record.piece);
        let from = record.mv.from();
        let fillers: &Fillers = &[("piece", &piece), ("from", &from), ("to", &self.0)];
        explainer.words.say("why", "protects", fillers)
    }
}

impl Asks for Protectors {
    fn subject(&self) -> Option<Point> {
        Some(self.0)
    }

    fn signature(&self) -> String {
        self.0.to_string()
    }

    fn given(&self) -> Facts {
        vec![("of", self.0.into())]
    }

    fn solve_by(&self, position: &Position, judge: Judge) -> Solution {
        let taken = self.taken(position);
        let captures = |from| judge(&taken, Move::new(from, self.0)).passes();
        points_where(|from| self.is_friend(position, from) && captures(from))
    }

    /// Each friend's move, checked as if the piece were an enemy.
    fn records(&self, position: &Position) -> Vec<Record> {
        let taken = self.taken(position);
        let friends = Point::all().filter(|from| self.is_friend(position, *from));
        friends.map(|from| taken.check(Move::new(from, self.0))).collect()
    }

    fn mover(&self, _: &Position) -> Option<Kind> {
        None
    }

    fn ask(&self, explainer: Explainer, position: &Position) -> String {
        ask_about(explainer, position, "protectors", self.0, "")
    }

    fn why(&self, explainer: Explainer, position: &Position) -> Vec<String> {
        let records = self.records(position);
        if records.is_empty() {
            return vec![explainer.words.word("why", "no-friends").to_owned()];
        }
        let (protectors, others): (Vec<&Record>, Vec<_>) =
            records.iter().partition(|it| it.passes());
        let mut lines = Vec::from_iter(protectors.iter().map(|it| self.protects(explainer, it)));
        if lines.is_empty() {
            lines.push(explainer.words.say("why", "no-protectors", &[("to", &self.0)]));
        }
        // On a full board, only the pieces that come close are worth a line.
        let shown = others.into_iter().filter(|it| records.len() <= 4 || it.is_candidate());
        lines.extend(shown.take(4).map(|record| explainer.verdict(position, record)));
        lines
    }

    fn hint(&self, explainer: Explainer, _: &Position) -> String {
        explainer.words.word("hint", "protectors").to_owned()
    }

    fn probe(
        &self,
        explainer: Explainer,
        position: &Position,
        point: Point,
    ) -> (String, Option<Record>) {
        if !self.is_friend(position, point) {
            let key = if point == self.0 { "point-holds" } else { "point-other-side" };
            return (explainer.on_point(position, point, key), None);
        }
        match try_move(explainer, &self.taken(position), Move::new(point, self.0)) {
            (_, Some(record)) if record.passes() => {
                (self.protects(explainer, &record), Some(record))
            }
            failed => failed,
        }
    }

    fn reveal(&self, scene: &mut Scene, _: usize) {
        scene.try_each(self.records(scene.position), |record| Some(record.mv.from()));
    }
}
