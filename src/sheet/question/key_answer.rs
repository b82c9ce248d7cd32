//! A question's answer as a key gives it: first the verdict, in a sentence that a teacher could read
//! out, and then the reasons.

use super::in_game::{about_step, board};
use super::{Mates, Points, Solution, Task};
use crate::base::catalog::{Coordinates, Fillers};
use crate::sheet::sentences::Explainer;
use crate::xiangqi::referee::Step;
use crate::xiangqi::rules::{Move, Position};

pub(crate) struct KeyAnswer {
    pub(crate) verdict: String,
    pub(crate) reasons: Vec<String>,
}

impl Task {
    pub(crate) fn key_answer(
        self,
        explainer: Explainer,
        position: &Position,
        mut reasons: Vec<String>,
    ) -> KeyAnswer {
        if let Self::Mates(Mates(side)) = self {
            // The verdict names each mate.
            let board = board(position, side);
            let mate = |step| about_step(explainer, "mate", &board, step, None);
            let said = Vec::from_iter(Mates::steps(&board).map(mate));
            reasons.retain(|reason| !said.contains(reason));
        }
        let verdict = match self.solve(position) {
            Solution::Record(record) => Some(explainer.say(
                "key",
                if record.passes() { "can-go" } else { "cannot-go" },
                &[],
            )),
            Solution::Route(Some(moves)) => {
                Some(explainer.say("key", "count", &[("count", &moves.len())]))
            }
            Solution::Route(None) | Solution::FirstMoves(_) | Solution::Unproved => None,
            Solution::Points(points) => self.verdict_of(&points, explainer, position),
        };
        // Otherwise the first reason is the verdict: "There is no red horse on this board."
        let verdict = verdict.or_else(|| (!reasons.is_empty()).then(|| reasons.remove(0)));
        KeyAnswer { verdict: verdict.unwrap_or_default(), reasons }
    }

    fn verdict_of(
        self,
        points: &Points,
        explainer: Explainer,
        position: &Position,
    ) -> Option<String> {
        let words = explainer.words;
        let moves = |moves: Vec<Move>, last| {
            words.series(moves.iter().map(|mv| explainer.write(position, *mv)), last)
        };
        let one_of = |steps: Vec<Step>| moves(steps.into_iter().map(Step::as_move).collect(), "or");
        let piece_on = |point| {
            let piece = explainer.piece(position.at(point));
            explainer.say("key", "piece-on", &[("piece", &piece), ("point", &point)])
        };
        let pieces = || words.series(points.iter().copied().map(piece_on), "and");
        let (key, answer) = match self {
            Self::Attackers(it) => match (it.is_about_check(position), points.is_empty()) {
                (true, true) => ("no-check", String::new()),
                (true, false) => ("check", pieces()),
                (false, true) => ("no-attackers", String::new()),
                (false, false) => ("attackers", pieces()),
            },
            Self::Destinations(_) if points.is_empty() => ("no-destinations", String::new()),
            Self::Destinations(it) if explainer.coordinates == Coordinates::Hidden => {
                ("moves", moves(points.iter().map(|to| Move::new(it.from, *to)).collect(), "and"))
            }
            _ if points.is_empty() => return None,
            Self::Destinations(_) => (self.code(), words.series(points, "and")),
            Self::Block(_) => ("block", words.series(points, "or")),
            Self::Captures(_) | Self::Protectors(_) | Self::Free(_) => (self.code(), pieces()),
            Self::Escapes(it) => ("escapes", one_of(board(position, it.0).legal_steps().collect())),
            Self::Mates(it) => ("mates", one_of(Mates::steps(&board(position, it.0)).collect())),
            _ => return None,
        };
        let piece = explainer.piece(self.subject().and_then(|point| position.at(point)));
        let side = self.side_to_move(position).map_or("", |side| explainer.side(side));
        let fillers: &Fillers = &[("answer", &answer), ("piece", &piece), ("side", &side)];
        Some(explainer.say("key", key, fillers))
    }
}
