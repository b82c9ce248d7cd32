//! `captures`: which pieces can this side capture in one move?

use super::{
    Asks, Facts, Form, FormValue, Judge, Medium, Points, Scene, Solution, Task, points_where,
};
use crate::base::catalog::Fillers;
use crate::sheet::sentences::Explainer;
use crate::xiangqi::rules::{Move, Point, Position, Record, Side};

/// The side that captures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Captures(pub(crate) Side);

/// On a full board, more near misses than this would bury the answer.
const MISSES_SHOWN: usize = 4;

pub(super) const FORM: Form = Form {
    about: "Which pieces can this side capture in one move?",
    example: "{by: red}",
    keys: &["by", "expect", "slot"],
    required: &["by"],
    read: |fields| Some(vec![Task::Captures(Captures(fields.side("by")?))]),
    ..Form::POINTS
};

impl Captures {
    fn moves_to(self, position: &Position, to: Point) -> impl Iterator<Item = Move> {
        let own = position.pieces().filter(move |(_, piece)| piece.side == self.0);
        own.map(move |(from, _)| Move::new(from, to))
    }

    /// Every capture, and then the nearest misses at the pieces that nothing captures.
    fn telling(self, position: &Position) -> Vec<Record> {
        let (captures, mut misses): (Vec<Record>, Vec<Record>) =
            self.records(position).into_iter().partition(Record::passes);
        let mut told: Points = captures.iter().filter_map(|it| it.mv.to()).collect();
        misses.sort_by_key(|miss| miss.between);
        misses.retain(|miss| miss.mv.to().is_some_and(|to| told.insert(to)));
        captures.into_iter().chain(misses.into_iter().take(MISSES_SHOWN)).collect()
    }

    fn say(self, explainer: Explainer, section: &str, key: &str) -> String {
        explainer.words.say(section, key, &[("side", &explainer.side(self.0))])
    }
}

impl Asks for Captures {
    fn signature(&self) -> String {
        self.0.code().to_owned()
    }

    fn given(&self) -> Facts {
        vec![("by", FormValue::Text(self.0.code().to_owned()))]
    }

    fn solve_by(&self, position: &Position, judge: Judge) -> Solution {
        let is_reached = |to| self.moves_to(position, to).any(|mv| judge(position, mv).passes());
        points_where(|to| position.at(to).is_some() && is_reached(to))
    }

    /// The moves onto an enemy that have their piece's shape.
    fn records(&self, position: &Position) -> Vec<Record> {
        let enemies = position.pieces().filter(|(_, piece)| piece.side != self.0);
        let moves = enemies.flat_map(|(to, _)| self.moves_to(position, to));
        moves.map(|mv| position.check(mv)).filter(Record::is_candidate).collect()
    }

    fn ask(&self, explainer: Explainer, _: &Position) -> String {
        self.say(explainer, "ask", "captures")
    }

    fn ask_briefly(&self, explainer: Explainer, _: &Position, medium: Medium) -> Option<String> {
        Some(self.say(explainer, "ask", &medium.key("captures")))
    }

    fn why(&self, explainer: Explainer, position: &Position) -> Vec<String> {
        let records = self.telling(position);
        let none = (!records.iter().any(Record::passes))
            .then(|| self.say(explainer, "why", "no-captures"));
        none.into_iter().chain(records.iter().map(|it| explainer.verdict(position, it))).collect()
    }

    fn hint(&self, explainer: Explainer, _: &Position) -> String {
        explainer.words.word("hint", "captures").to_owned()
    }

    fn probe(
        &self,
        explainer: Explainer,
        position: &Position,
        point: Point,
    ) -> (String, Option<Record>) {
        if position.at(point).is_none_or(|piece| piece.side == self.0) {
            return (explainer.on_point(position, point, "point-own"), None);
        }
        let tries = self.moves_to(position, point).map(|mv| position.check(mv));
        let best = tries.filter(Record::is_candidate).min_by_key(|it| (!it.passes(), it.between));
        let unreached = || {
            let fillers: &Fillers = &[("side", &explainer.side(self.0)), ("point", &point)];
            explainer.words.say("practice", "point-unreached", fillers)
        };
        (best.map_or_else(unreached, |record| explainer.verdict(position, &record)), best)
    }

    fn reveal(&self, scene: &mut Scene, _: usize) {
        scene.try_each(self.telling(scene.position), |record| record.mv.to());
        // Two pieces may capture the same one.
        scene.verdicts.dedup();
    }
}
