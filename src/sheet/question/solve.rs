//! `solve`: move and win in so many. With no `mate_in` it is a study, which nothing marks.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex};

use super::in_game::{about_side, board, record, side_fact};
use super::{
    Asks, Claimed, Facts, Fields, Form, FormValue, Judge, Medium, Points, Scene, Shape, Solution,
    Task,
};
use crate::base::job::locked;
use crate::sheet::sentences::{Explainer, solution};
use crate::xiangqi::game_files::WrittenLine;
use crate::xiangqi::prover::{Analysis, Attack, FULL_BUDGET, Proof, prove};
use crate::xiangqi::referee::{Board, Step};
use crate::xiangqi::rules::{Point, Position, Record, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Solve {
    pub(crate) by: Side,
    pub(crate) mate_in: usize,
    pub(crate) attack: Attack,
}

/// The side that moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Study(pub(crate) Side);

pub(super) const FORM: Form = Form {
    about: "Move and win in so many, against every defence. With no `mate_in`, a study that earns no marks.",
    example: "{mate_in: 2}",
    keys: &["by", "mate_in", "checks_only", "line", "expect", "slot"],
    shape: Shape::Move,
    read,
    ..Form::POINTS
};

fn read(fields: &mut dyn Fields) -> Option<Vec<Task>> {
    let by = if fields.has("by") { fields.side("by")? } else { fields.side_to_move() };
    let attack = if fields.flag("checks_only") { Attack::ChecksOnly } else { Attack::AnyMoves };
    if !fields.has("mate_in") && !fields.has("expect") && attack == Attack::AnyMoves {
        return Some(vec![Task::Study(Study(by))]);
    }
    let mate_in = fields.count("mate_in", attack.most_moves())?;
    Some(vec![Task::Solve(Solve { by, mate_in, attack })])
}

impl Solve {
    pub(crate) fn board(self, position: &Position) -> Board {
        board(position, self.by)
    }

    /// The move that two circled points stand for: it starts on the one that has the solver's piece.
    pub(crate) fn step_between(self, position: &Position, points: &Points) -> Option<Step> {
        let is_own = |point: &&Point| position.at(**point).is_some_and(|it| it.side == self.by);
        let (own, others): (Vec<&Point>, Vec<&Point>) = points.iter().partition(is_own);
        let ([from], [to]) = (own.as_slice(), others.as_slice()) else { return None };
        Some(Step { from: **from, to: **to })
    }

    /// A page asks for one answer many times, and a class shares its boards, so proofs are kept.
    pub(crate) fn proof(self, position: &Position) -> Proof {
        const MOST_KEPT: usize = 20_000;
        static PROOFS: LazyLock<Mutex<HashMap<(Solve, Position), Proof>>> =
            LazyLock::new(Mutex::default);
        let key = (self, position.clone());
        if let Some(proof) = locked(&PROOFS).get(&key) {
            return proof.clone();
        }
        let proof = prove(&self.board(position), self.attack, self.mate_in, FULL_BUDGET);
        let mut proofs = locked(&PROOFS);
        if proofs.len() == MOST_KEPT {
            proofs.clear();
        }
        proofs.insert(key, proof.clone());
        proof
    }

    pub(crate) fn first_moves(self, position: &Position) -> Vec<Step> {
        match self.proof(position) {
            Proof::Win { first_moves, .. } => first_moves,
            _ => Vec::new(),
        }
    }

    /// Best play, which follows `guide` wherever that is as good. It is empty if nothing wins.
    pub(crate) fn main_line(self, position: &Position, guide: &[Step]) -> Vec<Step> {
        let Proof::Win { moves, .. } = self.proof(position) else { return Vec::new() };
        Analysis::new(self.attack).main_line(&self.board(position), moves, guide)
    }

    /// `key` is that of the sentence for any moves; the one for checks alone ends in `-checks`.
    pub(crate) fn say(self, explainer: Explainer, section: &str, key: &str) -> String {
        let ending = if self.attack == Attack::ChecksOnly { "-checks" } else { "" };
        let length = solution::length(explainer, self.mate_in);
        let side = explainer.side(self.by);
        explainer.say(section, &format!("{key}{ending}"), &[("side", &side), ("length", &length)])
    }
}

impl Asks for Solve {
    fn signature(&self) -> String {
        let attack = if self.attack == Attack::ChecksOnly { "checks" } else { "any" };
        format!("{} {} {attack}", self.by.code(), self.mate_in)
    }

    fn given(&self) -> Facts {
        let checks_only = ("checks_only", FormValue::Text("true".to_owned()));
        let checks_only = (self.attack == Attack::ChecksOnly).then_some(checks_only);
        side_fact("by", self.by).into_iter().chain(checks_only).collect()
    }

    fn turn(&self, _: &Position) -> Option<Side> {
        Some(self.by)
    }

    fn solve_by(&self, position: &Position, _: Judge) -> Solution {
        Solution::FirstMoves(self.first_moves(position))
    }

    fn truth(&self, position: &Position, like: &Claimed) -> Claimed {
        match (like, self.proof(position)) {
            (Claimed::MateIn(_), Proof::Win { moves, .. }) => Claimed::MateIn(Some(moves)),
            (Claimed::MateIn(_), _) => Claimed::MateIn(None),
            (Claimed::Line(line), Proof::Win { .. }) => {
                let fault = || {
                    Analysis::new(self.attack).fault_in(
                        &self.board(position),
                        self.mate_in,
                        &line.steps,
                    )
                };
                let is_true = line.unplayed.is_empty() && fault().is_none();
                if is_true {
                    like.clone()
                } else {
                    Claimed::Line(self.main_line(position, &line.steps).into())
                }
            }
            (_, Proof::Win { first_moves, .. }) => Claimed::FirstMoves(first_moves),
            // With no win, `mate_in` is the claim to correct.
            _ => like.clone(),
        }
    }

    fn records(&self, position: &Position) -> Vec<Record> {
        let board = self.board(position);
        self.first_moves(position).into_iter().map(|step| record(&board, step)).collect()
    }

    fn ask(&self, explainer: Explainer, _: &Position) -> String {
        self.say(explainer, "ask", "solve")
    }

    fn ask_briefly(&self, explainer: Explainer, _: &Position, medium: Medium) -> Option<String> {
        Some(self.say(explainer, "ask", &medium.key("solve")))
    }

    fn why(&self, explainer: Explainer, position: &Position) -> Vec<String> {
        solution::of_puzzle(explainer, *self, position, &[])
    }

    fn hint(&self, explainer: Explainer, _: &Position) -> String {
        explainer.words.word("hint", "solve").to_owned()
    }

    fn reveal(&self, scene: &mut Scene, _: usize) {
        scene.play(self.first_moves(scene.position), true);
    }
}

impl Asks for Study {
    fn signature(&self) -> String {
        self.0.code().to_owned()
    }

    fn given(&self) -> Facts {
        side_fact("by", self.0)
    }

    fn turn(&self, _: &Position) -> Option<Side> {
        Some(self.0)
    }

    fn solve_by(&self, _: &Position, _: Judge) -> Solution {
        Solution::Unproved
    }

    /// Its line is true as far as it is legal.
    fn truth(&self, _: &Position, like: &Claimed) -> Claimed {
        match like {
            Claimed::Line(line) => Claimed::Line(WrittenLine::from(line.steps.clone())),
            _ => like.clone(),
        }
    }

    fn ask(&self, explainer: Explainer, _: &Position) -> String {
        about_side(explainer, "ask", "study", self.0)
    }

    fn ask_briefly(&self, explainer: Explainer, position: &Position, _: Medium) -> Option<String> {
        Some(self.ask(explainer, position))
    }

    fn why(&self, explainer: Explainer, position: &Position) -> Vec<String> {
        solution::of_study(explainer, &board(position, self.0), &[])
    }

    fn reveal(&self, _: &mut Scene, _: usize) {}
}
