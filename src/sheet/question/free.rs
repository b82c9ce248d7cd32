//! `free`: which pieces can this side take for nothing?

use super::Misconception::{ForgetsFacing, OverlooksProtector};
use super::in_game::{about_side, about_step, barred, board, landings, record, side_fact};
use super::{
    Asks, Captures, Facts, Form, Judge, Medium, Outlook, Points, Protectors, Scene, Solution, Task,
};
use crate::sheet::sentences::Explainer;
use crate::xiangqi::referee::{Board, Step};
use crate::xiangqi::rules::{Point, Position, Record, Side};

/// The side that captures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Free(pub(crate) Side);

/// On a full board, more than these would bury the answer.
const MISSES_SHOWN: usize = 3;

pub(super) const FORM: Form = Form {
    about: "Which pieces can this side capture with no capture back?",
    example: "{by: red}",
    keys: &["by", "expect", "slot"],
    required: &["by"],
    read: |fields| Some(vec![Task::Free(Free(fields.side("by")?))]),
    ..Form::POINTS
};

/// What comes of a capture that passes the local check, the best first.
#[derive(Clone, Copy)]
enum Fate {
    Free,
    TakenBack(Step),
    Barred,
}

impl Free {
    pub(crate) fn steps(board: &Board) -> impl Iterator<Item = Step> {
        Self::captures(board).filter(|step| matches!(Self::fate(board, *step), Fate::Free))
    }

    /// The answer that `captures` and `protectors` give, which know nothing of pins or check.
    pub(crate) fn by_local_check(self, position: &Position) -> Points {
        let mut points = Captures(self.0).solve(position).points();
        points.retain(|point| Protectors(*point).solve(position).points().is_empty());
        points
    }

    fn captures(board: &Board) -> impl Iterator<Item = Step> {
        let steps = board.position.steps(board.turn).into_iter();
        steps.filter(|step| board.position.at(step.to).is_some())
    }

    fn fate(board: &Board, step: Step) -> Fate {
        let after = board.after(step);
        if !after.came_legally() {
            return Fate::Barred;
        }
        let replies = after.position.steps(after.turn).into_iter().filter(|it| it.to == step.to);
        let mut replies = replies.filter(|reply| after.after(*reply).came_legally());
        replies.next().map_or(Fate::Free, Fate::TakenBack)
    }

    /// The best capture of each piece, the free ones first.
    fn best(board: &Board) -> Vec<(Step, Fate)> {
        let mut all = Vec::from_iter(Self::captures(board).map(|it| (it, Self::fate(board, it))));
        all.sort_by_key(|(_, fate)| (!matches!(fate, Fate::Free), matches!(fate, Fate::Barred)));
        let mut told = Points::new();
        all.retain(|(step, _)| told.insert(step.to));
        all
    }

    fn telling(board: &Board) -> Vec<(Step, Fate)> {
        let mut all = Self::best(board);
        all.truncate(all.iter().filter(|it| matches!(it.1, Fate::Free)).count() + MISSES_SHOWN);
        all
    }

    fn explain(explainer: Explainer, board: &Board, (step, fate): (Step, Fate)) -> String {
        match fate {
            Fate::TakenBack(reply) => about_step(explainer, "taken-back", board, step, Some(reply)),
            Fate::Barred => barred(explainer, board, step),
            Fate::Free => {
                // A piece that seems to protect it needs a word too.
                let after = board.after(step);
                let seeming =
                    after.position.steps(after.turn).into_iter().find(|it| it.to == step.to);
                let free = about_step(explainer, "free", board, step, None);
                explainer.words.sentences(
                    [free].into_iter().chain(seeming.map(|it| barred(explainer, &after, it))),
                )
            }
        }
    }
}

impl Asks for Free {
    fn signature(&self) -> String {
        self.0.code().to_owned()
    }

    fn given(&self) -> Facts {
        side_fact("by", self.0)
    }

    fn turn(&self, _: &Position) -> Option<Side> {
        Some(self.0)
    }

    fn solve_by(&self, position: &Position, _: Judge) -> Solution {
        landings(Self::steps(&board(position, self.0)))
    }

    fn solve_as(&self, position: &Position, _: Judge, outlook: Outlook) -> Solution {
        let board = board(position, self.0);
        let beliefs = outlook.among(&[ForgetsFacing]);
        let is_taken_back = |step: &Step| {
            let replies = Outlook(&beliefs).steps(&board.after(*step));
            !outlook.holds(OverlooksProtector) && replies.iter().any(|reply| reply.to == step.to)
        };
        let allowed =
            Self::captures(&board).filter(|it| Outlook(&beliefs).danger(&board, *it).is_none());
        landings(allowed.filter(|step| !is_taken_back(step)))
    }

    /// Every capture that passes the local check.
    fn records(&self, position: &Position) -> Vec<Record> {
        let board = board(position, self.0);
        Self::captures(&board).map(|step| record(&board, step)).collect()
    }

    fn ask(&self, explainer: Explainer, _: &Position) -> String {
        about_side(explainer, "ask", "free", self.0)
    }

    fn ask_briefly(&self, explainer: Explainer, _: &Position, medium: Medium) -> Option<String> {
        Some(about_side(explainer, "ask", &medium.key("free"), self.0))
    }

    fn why(&self, explainer: Explainer, position: &Position) -> Vec<String> {
        let board = board(position, self.0);
        let none = Self::steps(&board)
            .next()
            .is_none()
            .then(|| about_side(explainer, "why", "none-free", self.0));
        let lines =
            Self::telling(&board).into_iter().map(|it| Self::explain(explainer, &board, it));
        none.into_iter().chain(lines).collect()
    }

    fn hint(&self, explainer: Explainer, _: &Position) -> String {
        explainer.words.word("hint", "free").to_owned()
    }

    fn probe(
        &self,
        explainer: Explainer,
        position: &Position,
        point: Point,
    ) -> (String, Option<Record>) {
        let board = board(position, self.0);
        match Self::best(&board).into_iter().find(|(step, _)| step.to == point) {
            Some(best) => (Self::explain(explainer, &board, best), Some(record(&board, best.0))),
            None => Captures(self.0).probe(explainer, position, point),
        }
    }

    fn reveal(&self, scene: &mut Scene, _: usize) {
        for (step, fate) in Self::telling(&board(scene.position, self.0)) {
            scene.play([step], matches!(fate, Fate::Free));
            if let Fate::TakenBack(reply) = fate {
                scene.reply(reply);
            }
        }
    }
}
