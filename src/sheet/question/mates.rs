//! `mates`: where can a piece land to give checkmate at once?

use super::Misconception::{AnyCheckIsMate, ForgetsFacing, OnlyGeneralEscapes};
use super::in_game::{
    about_side, about_step, barred, board, landings, record, side_fact, unreached,
};
use super::{Asks, Facts, Form, Judge, Medium, Outlook, Scene, Solution, Task, WayOut};
use crate::sheet::sentences::Explainer;
use crate::sheet::sentences::solution::ending;
use crate::xiangqi::prover::MateName;
use crate::xiangqi::referee::{Board, Step};
use crate::xiangqi::rules::{Point, Position, Record, Side};

/// The side that moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mates(pub(crate) Side);

/// More than these would bury the answer.
const MISSES_SHOWN: usize = 2;

pub(super) const FORM: Form = Form {
    about: "Where can a piece of this side land to give checkmate at once?",
    example: "{by: red}",
    keys: &["by", "expect", "slot"],
    required: &["by"],
    read: |fields| Some(vec![Task::Mates(Mates(fields.side("by")?))]),
    ..Form::POINTS
};

impl Mates {
    /// A sentence with the name of the first mate that has one.
    pub(crate) fn name(self, explainer: Explainer, position: &Position) -> Option<String> {
        let board = board(position, self.0);
        Self::steps(&board).find_map(|step| name_of(explainer, &board.after(step)))
    }

    fn checks(board: &Board) -> impl Iterator<Item = Step> {
        board.legal_steps().filter(|step| board.after(*step).is_in_check(board.turn.other()))
    }

    pub(crate) fn steps(board: &Board) -> impl Iterator<Item = Step> {
        board.legal_steps().filter(|step| board.after(*step).is_checkmate())
    }

    /// They win too, and are no answer.
    pub(crate) fn stalemates(board: &Board) -> impl Iterator<Item = Step> {
        board.legal_steps().filter(|step| {
            let after = board.after(*step);
            !after.is_in_check(after.turn) && after.is_lost()
        })
    }

    /// Each check that is no mate, with a reply. Those with the fewest replies come first.
    fn near_misses(board: &Board) -> Vec<(Step, Step)> {
        let mut checks = Vec::from_iter(Self::checks(board));
        checks.sort_by_cached_key(|step| board.after(*step).legal_steps().count());
        let with_reply = |step: Step| {
            let after = board.after(step);
            // A reply that captures shows best that the check is nothing.
            Some((step, after.legal_steps().min_by_key(|reply| reply.to != step.to)?))
        };
        checks.into_iter().filter_map(with_reply).collect()
    }

    /// Why each way out of a mate fails.
    fn no_way_out(explainer: Explainer, mated: &Board) -> Vec<String> {
        let failing = WayOut::failing(mated);
        let is_generals = |step: &Step| Some(step.from) == mated.general(mated.turn);
        let unless =
            |is_tried: bool, key| (!is_tried).then(|| explainer.words.word("why", key).to_owned());
        let rest = [
            unless(failing.iter().any(is_generals), "mate-hemmed-in"),
            unless(!failing.iter().all(is_generals), "mate-no-help"),
        ];
        let tries = failing.iter().map(|step| {
            let mv = explainer.write(&mated.position, step.as_move());
            match record(mated, *step).danger.threat {
                Some((_, piece)) => {
                    let piece = explainer.piece(Some(piece));
                    explainer.say("why", "mate-still-check", &[("move", &mv), ("piece", &piece)])
                }
                None => explainer.say("why", "mate-would-face", &[("move", &mv)]),
            }
        });
        tries.chain(rest.into_iter().flatten()).collect()
    }
}

impl Asks for Mates {
    fn signature(&self) -> String {
        self.0.code().to_owned()
    }

    fn given(&self) -> Facts {
        side_fact("by", self.0)
    }

    fn turn(&self, _: &Position) -> Option<Side> {
        Some(self.0)
    }

    fn solve_by(&self, position: &Position, judge: Judge) -> Solution {
        self.solve_as(position, judge, Outlook::TRUE)
    }

    fn solve_as(&self, position: &Position, _: Judge, outlook: Outlook) -> Solution {
        let board = board(position, self.0);
        let beliefs = outlook.among(&[ForgetsFacing, OnlyGeneralEscapes]);
        let is_mate = |step: &Step| {
            outlook.holds(AnyCheckIsMate) || Outlook(&beliefs).steps(&board.after(*step)).is_empty()
        };
        landings(Self::checks(&board).filter(is_mate))
    }

    /// Every check.
    fn records(&self, position: &Position) -> Vec<Record> {
        let board = board(position, self.0);
        Self::checks(&board).map(|step| record(&board, step)).collect()
    }

    fn ask(&self, explainer: Explainer, _: &Position) -> String {
        about_side(explainer, "ask", "mates", self.0)
    }

    fn ask_briefly(&self, explainer: Explainer, _: &Position, medium: Medium) -> Option<String> {
        Some(about_side(explainer, "ask", &medium.key("mates"), self.0))
    }

    fn why(&self, explainer: Explainer, position: &Position) -> Vec<String> {
        let board = board(position, self.0);
        let mut lines = Vec::new();
        for (count, step) in Self::steps(&board).enumerate() {
            lines.push(about_step(explainer, "mate", &board, step, None));
            let mated = board.after(step);
            lines.extend(name_of(explainer, &mated));
            if count == 0 {
                lines.extend(Self::no_way_out(explainer, &mated));
            }
        }
        let shown = if lines.is_empty() { MISSES_SHOWN } else { 1 };
        lines.extend(lines.is_empty().then(|| about_side(explainer, "why", "no-mate", self.0)));
        let misses = Self::near_misses(&board).into_iter().take(shown);
        lines.extend(
            misses.map(|(step, reply)| {
                about_step(explainer, "only-check", &board, step, Some(reply))
            }),
        );
        lines
    }

    fn hint(&self, explainer: Explainer, _: &Position) -> String {
        explainer.words.word("hint", "mates").to_owned()
    }

    fn probe(
        &self,
        explainer: Explainer,
        position: &Position,
        point: Point,
    ) -> (String, Option<Record>) {
        let board = board(position, self.0);
        let mates = Self::steps(&board).map(|step| (step, "mate", None));
        let misses = Self::near_misses(&board).into_iter();
        let misses = misses.map(|(step, reply)| (step, "only-check", Some(reply)));
        let quiet = board.legal_steps().map(|step| (step, "no-check", None));
        if let Some((step, key, reply)) =
            mates.chain(misses).chain(quiet).find(|it| it.0.to == point)
        {
            return (about_step(explainer, key, &board, step, reply), Some(record(&board, step)));
        }
        match position.steps(self.0).into_iter().find(|step| step.to == point) {
            Some(step) => (barred(explainer, &board, step), Some(record(&board, step))),
            None => (unreached(explainer, self.0, point), None),
        }
    }

    fn reveal(&self, scene: &mut Scene, _: usize) {
        let board = board(scene.position, self.0);
        scene.play(Self::steps(&board), true);
        if let Some(mate) = Self::steps(&board).next() {
            scene.judge(landings(WayOut::failing(&board.after(mate))).points(), false);
        } else if let Some((check, reply)) = Self::near_misses(&board).first() {
            scene.play([*check], false);
            scene.reply(*reply);
        }
    }
}

fn name_of(explainer: Explainer, mated: &Board) -> Option<String> {
    MateName::of(mated).map(|_| ending(explainer, mated))
}
