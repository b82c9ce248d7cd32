//! `escapes`: where can a piece land to get out of check?

use super::Misconception::IgnoresCheck;
use super::in_game::{
    about_side, about_step, barred, board, landings, record, side_fact, unreached,
};
use super::{Asks, Facts, Form, Judge, Medium, Outlook, Scene, Solution, Task};
use crate::sheet::sentences::Explainer;
use crate::xiangqi::referee::{Board, Step};
use crate::xiangqi::rules::{Kind, Move, Point, Position, Record, Side};

/// The side that is in check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Escapes(pub(crate) Side);

/// How a move tries to answer a check.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case", prefix = "escape-")]
pub(crate) enum WayOut {
    Step,
    Capture,
    Block,
    /// Taking a cannon's screen away.
    Screen,
}

pub(super) const FORM: Form = Form {
    about: "This side is in check. Where can a piece land to get out of it?",
    example: "{side: red}",
    keys: &["side", "expect", "slot"],
    required: &["side"],
    read: |fields| Some(vec![Task::Escapes(Escapes(fields.side("side")?))]),
    ..Form::POINTS
};

impl WayOut {
    /// `None` for a move that has nothing to do with the check.
    pub(crate) fn of(board: &Board, step: Step) -> Option<Self> {
        let general = board.general(board.turn)?;
        let checkers = board.checkers(board.turn);
        let is_in_the_way = |point: Point| {
            checkers.iter().any(|from| {
                let kind = board.position.at(*from).map_or(Kind::Soldier, |piece| piece.kind);
                Move::new(*from, general).path(kind).any(|it| it == point)
            })
        };
        if checkers.contains(&step.to) {
            Some(Self::Capture)
        } else if step.from == general {
            Some(Self::Step)
        } else if is_in_the_way(step.from) {
            (!is_in_the_way(step.to)).then_some(Self::Screen)
        } else {
            is_in_the_way(step.to).then_some(Self::Block)
        }
    }

    /// The moves that look like ways out of a check, and are not. The general's come first.
    pub(super) fn failing(board: &Board) -> Vec<Step> {
        let mut steps = board.position.steps(board.turn);
        steps.retain(|step| !board.after(*step).came_legally() && Self::of(board, *step).is_some());
        steps.sort_by_key(|step| Some(step.from) != board.general(board.turn));
        // A screen has many ways to go, and they all fail alike.
        steps.dedup_by(|a, b| a.from == b.from && Self::of(board, *a) == Some(Self::Screen));
        steps
    }
}

impl Escapes {
    fn explain(explainer: Explainer, board: &Board, step: Step) -> String {
        match WayOut::of(board, step).filter(|_| board.after(step).came_legally()) {
            Some(way) => about_step(explainer, way.into(), board, step, None),
            None => barred(explainer, board, step),
        }
    }

    fn tried(board: &Board) -> impl Iterator<Item = Step> {
        board.legal_steps().chain(WayOut::failing(board))
    }
}

impl Asks for Escapes {
    fn signature(&self) -> String {
        self.0.code().to_owned()
    }

    fn given(&self) -> Facts {
        side_fact("side", self.0)
    }

    fn turn(&self, _: &Position) -> Option<Side> {
        Some(self.0)
    }

    fn solve_by(&self, position: &Position, judge: Judge) -> Solution {
        self.solve_as(position, judge, Outlook::TRUE)
    }

    fn solve_as(&self, position: &Position, _: Judge, outlook: Outlook) -> Solution {
        let board = board(position, self.0);
        // Told that it is check, such a student still steps anywhere.
        let is_answer = |step: &Step| {
            !outlook.holds(IgnoresCheck)
                || Some(step.from) == board.general(self.0)
                || board.after(*step).came_legally()
        };
        landings(outlook.steps(&board).into_iter().filter(is_answer))
    }

    fn records(&self, position: &Position) -> Vec<Record> {
        let board = board(position, self.0);
        Self::tried(&board).map(|step| record(&board, step)).collect()
    }

    fn ask(&self, explainer: Explainer, _: &Position) -> String {
        about_side(explainer, "ask", "escapes", self.0)
    }

    fn ask_briefly(&self, explainer: Explainer, _: &Position, medium: Medium) -> Option<String> {
        Some(about_side(explainer, "ask", &medium.key("escapes"), self.0))
    }

    fn why(&self, explainer: Explainer, position: &Position) -> Vec<String> {
        let board = board(position, self.0);
        let mut opening = explainer.checks(&board);
        opening.extend(
            board.is_checkmate().then(|| explainer.words.word("why", "no-escape").to_owned()),
        );
        let tries = Self::tried(&board).map(|step| Self::explain(explainer, &board, step));
        [explainer.words.sentences(opening)].into_iter().chain(tries).collect()
    }

    fn hint(&self, explainer: Explainer, _: &Position) -> String {
        explainer.words.word("hint", "escapes").to_owned()
    }

    fn probe(
        &self,
        explainer: Explainer,
        position: &Position,
        point: Point,
    ) -> (String, Option<Record>) {
        let board = board(position, self.0);
        match Self::tried(&board).chain(position.steps(self.0)).find(|step| step.to == point) {
            Some(step) => (Self::explain(explainer, &board, step), Some(record(&board, step))),
            None => (unreached(explainer, self.0, point), None),
        }
    }

    fn reveal(&self, scene: &mut Scene, _: usize) {
        let board = board(scene.position, self.0);
        scene.play(board.legal_steps(), true);
        scene.judge(landings(WayOut::failing(&board)).points(), false);
    }
}
