//! `proposals`: does this move pass, and why? And `legal`: may it be played in a game?

use super::{
    Ask, Asks, Fields, Form, Judge, Outlook, Scene, Shape, Solution, Task, ask_about,
    move_signature, tried,
};
use crate::sheet::sentences::Explainer;
use crate::xiangqi::referee::{Board, Step};
use crate::xiangqi::rules::{Move, Point, Position, Record, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Proposal {
    pub(crate) mv: Move,
    pub(crate) ask: Ask,
    /// Whether the standard rules judge it, after the local check.
    pub(crate) in_game: bool,
}

pub(super) const FORM: Form = Form {
    about: "Does each move pass, and why?",
    example: "{move: e4-f6, expect: clear}",
    keys: &["move", "from", "to", "by", "expect", "via", "slot"],
    required: &[],
    one_of: &[],
    shape: Shape::Verdict(Ask::USUAL),
    is_list: true,
    parts: &["result", "reason", "via"],
    usual_parts: &["result", "reason"],
    read: |fields| read(fields, false),
};

pub(super) const LEGAL: Form = Form {
    about: "May each move be played in a game, by the standard rules?",
    example: "{move: e0-d0, expect: general-exposed}",
    read: |fields| read(fields, true),
    ..FORM
};

fn read(fields: &mut dyn Fields, in_game: bool) -> Option<Vec<Task>> {
    let [result, reason, via] = ["result", "reason", "via"].map(|part| fields.asks(part));
    let ask = Ask { result, reason, via };
    Some(vec![Task::Proposal(Proposal { mv: fields.mv()?, ask, in_game })])
}

impl From<Move> for Task {
    fn from(mv: Move) -> Self {
        Self::Proposal(Proposal { mv, ask: Ask::USUAL, in_game: false })
    }
}

impl Proposal {
    /// Its true record.
    pub(crate) fn record(self, position: &Position) -> Record {
        self.judged(position, position.check(self.mv), Outlook::TRUE)
    }

    fn judged(self, position: &Position, local: Record, outlook: Outlook) -> Record {
        match self.turn(position).zip(Step::of(self.mv)) {
            Some((turn, step)) if local.passes() => Record {
                danger: outlook.danger(&Board::new(position.clone(), turn), step),
                ..local
            },
            _ => local,
        }
    }
}

impl Asks for Proposal {
    fn aim(&self) -> Option<Move> {
        Some(self.mv)
    }

    fn signature(&self) -> String {
        let Ask { result, reason, via } = self.ask;
        let parts = u8::from(result) + 2 * u8::from(reason) + 4 * u8::from(via);
        move_signature(self.mv, parts + 8 * u8::from(self.in_game))
    }

    fn asked(&self) -> Vec<&'static str> {
        let parts = FORM.parts.iter().zip([self.ask.result, self.ask.reason, self.ask.via]);
        parts.filter(|(_, is_asked)| *is_asked).map(|(part, _)| *part).collect()
    }

    fn solve_by(&self, position: &Position, judge: Judge) -> Solution {
        self.solve_as(position, judge, Outlook::TRUE)
    }

    fn solve_as(&self, position: &Position, judge: Judge, outlook: Outlook) -> Solution {
        Solution::Record(self.judged(position, judge(position, self.mv), outlook))
    }

    fn turn(&self, position: &Position) -> Option<Side> {
        position.at(self.mv.from()).filter(|_| self.in_game).map(|piece| piece.side)
    }

    fn records(&self, position: &Position) -> Vec<Record> {
        vec![self.record(position)]
    }

    fn ask(&self, explainer: Explainer, position: &Position) -> String {
        let key = match self.mover(position) {
            _ if self.in_game => "legal",
            Some(_) => "proposal",
            None => "any-proposal",
        };
        ask_about(explainer, position, key, self.mv.from(), "")
    }

    fn why(&self, explainer: Explainer, position: &Position) -> Vec<String> {
        let record = self.record(position);
        let is_safe = self.in_game && record.passes();
        let safety = is_safe.then(|| explainer.words.word("why", "no-danger").to_owned());
        vec![explainer.words.sentences([explainer.why(&record)].into_iter().chain(safety))]
    }

    fn hint(&self, explainer: Explainer, position: &Position) -> String {
        let key = self.mover(position).map_or("no-piece", |kind| kind.code());
        explainer.words.word("hint", if self.in_game { "legal" } else { key }).to_owned()
    }

    fn probe(
        &self,
        explainer: Explainer,
        position: &Position,
        point: Point,
    ) -> (String, Option<Record>) {
        let other = Self { mv: Move::new(self.mv.from(), point), ..*self };
        tried(explainer, other.record(position))
    }

    fn reveal(&self, scene: &mut Scene, index: usize) {
        let record = self.record(scene.position);
        scene.targets[index].passes = Some(record.passes());
        scene.routes.push(record);
        scene.threats.extend(threat(scene.position, &record));
    }
}

/// The line along which a move's own general would be captured, or would face the other.
fn threat(position: &Position, record: &Record) -> Option<Record> {
    let side = record.piece?.side;
    let after = position.after(record.mv);
    let facing = after.general(side.other()).filter(|_| record.danger.generals_face);
    let from = facing.or(record.danger.threat.map(|(from, _)| from))?;
    Some(after.check(Move::new(from, after.general(side)?)))
}
