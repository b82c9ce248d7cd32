//! `proposals`: does this move pass, and why?

use super::{Ask, Asks, Form, Judge, Scene, Shape, Solution, Task, ask_about, move_signature};
use crate::rules::{Move, Position};
use crate::voice::Voice;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Proposal {
    pub(crate) mv: Move,
    pub(crate) ask: Ask,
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
    read: |fields| {
        let [result, reason, via] = ["result", "reason", "via"].map(|part| fields.asks(part));
        Some(vec![Task::Proposal(Proposal { mv: fields.mv()?, ask: Ask { result, reason, via } })])
    },
};

impl From<Move> for Task {
    fn from(mv: Move) -> Self {
        Self::Proposal(Proposal { mv, ask: Ask::USUAL })
    }
}

impl Asks for Proposal {
    fn aim(&self) -> Option<Move> {
        Some(self.mv)
    }

    fn signature(&self) -> String {
        let Ask { result, reason, via } = self.ask;
        move_signature(self.mv, u8::from(result) + 2 * u8::from(reason) + 4 * u8::from(via))
    }

    fn asked(&self) -> Vec<&'static str> {
        let parts = FORM.parts.iter().zip([self.ask.result, self.ask.reason, self.ask.via]);
        parts.filter(|(_, is_asked)| *is_asked).map(|(part, _)| *part).collect()
    }

    fn solve_by(&self, position: &Position, judge: Judge) -> Solution {
        Solution::Record(judge(position, self.mv))
    }

    fn ask(&self, voice: Voice, position: &Position) -> String {
        let key = if self.mover(position).is_some() { "proposal" } else { "any-proposal" };
        ask_about(voice, position, key, self.mv.from(), "")
    }

    fn why(&self, voice: Voice, position: &Position) -> Vec<String> {
        vec![voice.why(&position.check(self.mv))]
    }

    fn reveal(&self, scene: &mut Scene, index: usize) {
        let record = scene.position.check(self.mv);
        scene.targets[index].passes = Some(record.passes());
        scene.routes.push(record);
    }
}
