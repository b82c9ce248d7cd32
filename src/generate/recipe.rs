//! A recipe says what one exercise teaches. Each variant builds it on a board of its own.

use super::dice::Dice;
use super::draft::Draft;
use super::idea::{Idea, neighbours};
use super::route::{self, Goal};
use crate::question::{Asks, Attackers, Block, Destinations, Task};
use crate::rules::{Holds, Kind, Move, Piece, Point, Position};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Recipe {
    pub(super) piece: Kind,
    pub(super) form: Form,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Form {
    Proposals(Vec<Idea>),
    Destinations(Vec<Idea>),
    Attackers(Vec<(Kind, Idea)>),
    Block(Idea),
    Route(Goal),
}

/// A child can list this many points without losing heart.
const MOST_DESTINATIONS: usize = 9;

impl Recipe {
    /// A name for the idea of each question.
    pub(super) fn names(&self) -> Vec<String> {
        let name = |kind: &str, idea: &str| format!("{}-{kind}{idea}", self.piece.code());
        match &self.form {
            Form::Proposals(ideas) => ideas.iter().map(|idea| name("", idea.name)).collect(),
            Form::Destinations(ideas) => vec![name("destinations-", ideas[0].name)],
            Form::Attackers(tries) => vec![name("attackers-", tries[0].1.name)],
            Form::Block(idea) => vec![name("block-", idea.name)],
            Form::Route(goal) => vec![name("route-", goal.name())],
        }
    }

    /// Exercises of equal difficulty have as many questions, so they can swap places and labels.
    pub(super) fn difficulty(&self) -> usize {
        match &self.form {
            Form::Proposals(ideas) => ideas.len(),
            Form::Block(idea) => 4 + usize::from(idea.near.is_some()),
            Form::Destinations(ideas) => 6 + ideas.len(),
            Form::Attackers(tries) => 10 + tries.len(),
            Form::Route(goal) => 15 + usize::from(*goal == Goal::Detour),
        }
    }

    /// Whether the ideas can share a board at all.
    pub(super) fn is_possible(&self) -> bool {
        let mut dice = Dice::new(0);
        (0..300).any(|_| self.attempt(0, &mut dice).is_some())
    }

    /// One try at a position and its questions, in the recipe's order.
    pub(super) fn attempt(
        &self,
        bystanders: usize,
        dice: &mut Dice,
    ) -> Option<(Position, Vec<Task>)> {
        let mut draft = Draft::new(dice);
        let kind = self.piece;
        let mut around_mover = |ideas: &[Idea], draft: &mut Draft| {
            let from = draft.put_mover(kind, dice)?;
            ideas.iter().try_for_each(|idea| draft.show_from(*idea, kind, from, dice))?;
            draft.add_bystanders(bystanders, from, None, dice);
            Some(from)
        };
        let tasks = match &self.form {
            Form::Proposals(ideas) => {
                around_mover(ideas, &mut draft)?;
                draft.shown.iter().map(|(_, mv)| Task::from(*mv)).collect()
            }
            Form::Destinations(ideas) => {
                let from = around_mover(ideas, &mut draft)?;
                shorten_lines(&mut draft, from, dice)?;
                vec![Task::Destinations(Destinations { from, shape_alone: false })]
            }
            Form::Block(idea) => {
                around_mover(&[*idea], &mut draft)?;
                let task = Task::Block(Block(draft.shown[0].1));
                vec![Some(task).filter(|task| !task.solve(&draft.position).points().is_empty())?]
            }
            Form::Attackers(tries) => vec![attackers(&mut draft, tries, bystanders, dice)?],
            Form::Route(goal) => vec![route::build(&mut draft, kind, *goal, bystanders, dice)?],
        };
        let has_general = draft.position.general(draft.side).is_some();
        (!has_general || tasks.iter().all(|task| spares_general(*task, &draft.position)))
            .then_some((draft.position, tasks))
    }
}

/// Closes a chariot's or cannon's open lines until its destinations are few enough to list.
fn shorten_lines(draft: &mut Draft, from: Point, dice: &mut Dice) -> Option<()> {
    for _ in 0..6 {
        let points = Destinations { from, shape_alone: false }.solve(&draft.position).points();
        if points.len() <= MOST_DESTINATIONS {
            return Some(());
        }
        let close = points
            .iter()
            .filter(|to| (to.file() - from.file()).abs() + (to.rank() - from.rank()).abs() <= 3);
        let point =
            *dice.pick_from(close.filter(|to| neighbours(from).all(|next| next != **to)))?;
        draft.add_extra(point, dice);
    }
    None
}

fn attackers(
    draft: &mut Draft,
    tries: &[(Kind, Idea)],
    bystanders: usize,
    dice: &mut Dice,
) -> Option<Task> {
    let ((kind, idea), others) = tries.split_first()?;
    let from = draft.put_mover(*kind, dice)?;
    draft.show_from(idea.onto(Holds::Enemy), *kind, from, dice)?;
    let target = draft.shown[0].1.to()?;
    others.iter().try_for_each(|(kind, idea)| {
        draft.show_toward(idea.onto(Holds::Enemy), *kind, target, dice)
    })?;
    draft.add_bystanders(bystanders, target, None, dice);
    Some(Task::Attackers(Attackers(target)))
}

/// A player would say that a general cannot step where it can be captured. The local check says
/// that it can, so no generated question has such a move.
fn spares_general(task: Task, position: &Position) -> bool {
    let passing = task.records(position).into_iter().filter(|record| record.passes());
    passing.filter_map(|record| Some((record.piece?, record.mv.to()?))).all(
        |(piece, to): (Piece, Point)| {
            let Some(from) = position.general(piece.side).filter(|_| piece.kind == Kind::General)
            else {
                return true;
            };
            !position.after(Move::new(from, to)).is_attacked(to)
        },
    )
}
