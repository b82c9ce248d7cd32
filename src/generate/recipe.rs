//! A recipe says what one exercise teaches. Each variant builds it on a board of its own.

use super::dice::Dice;
use super::draft::Draft;
use super::idea::Idea;
use super::route::{self, Goal};
use crate::question::{Asks, Attackers, Block, Destinations, Task};
use crate::rules::{Holds, Kind, Move, Point, Position, Record};
use crate::words::Choice;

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

/// A position and its questions.
pub(super) type Built = (Position, Vec<Task>);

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

    /// For an exercise of two moves, whether they have the same result.
    pub(super) fn pair_agrees(&self) -> Option<bool> {
        match &self.form {
            Form::Proposals(ideas) if ideas.len() == 2 => {
                Some(ideas[0].passes() == ideas[1].passes())
            }
            _ => None,
        }
    }

    /// Whether the ideas can share a board at all.
    pub(super) fn is_possible(&self) -> bool {
        let mut dice = Dice::new(0);
        (0..300).any(|_| self.attempt(0, &mut dice).is_some())
    }

    /// One try at a position and its questions, in the recipe's order.
    pub(super) fn attempt(&self, bystanders: usize, dice: &mut Dice) -> Option<Built> {
        let mut draft = Draft::new(dice);
        let kind = self.piece;
        let around_mover = |ideas: &[Idea], draft: &mut Draft| {
            let from = draft.put_mover(kind)?;
            ideas.iter().try_for_each(|idea| draft.show_from(*idea, kind, from))?;
            draft.add_bystanders(bystanders, from, None);
            Some(from)
        };
        let tasks = match &self.form {
            Form::Proposals(ideas) => {
                around_mover(ideas, &mut draft)?;
                draft.shown.iter().map(|(_, mv)| Task::from(*mv)).collect()
            }
            Form::Destinations(ideas) => {
                let from = around_mover(ideas, &mut draft)?;
                shorten_lines(&mut draft, from)?;
                vec![Task::Destinations(Destinations { from, shape_alone: false })]
            }
            Form::Block(idea) => {
                around_mover(&[*idea], &mut draft)?;
                let task = Task::Block(Block(draft.shown[0].1));
                vec![Some(task).filter(|task| !task.solve(&draft.position).points().is_empty())?]
            }
            Form::Attackers(tries) => vec![attackers(&mut draft, tries, bystanders)?],
            Form::Route(goal) => vec![route::build(&mut draft, kind, *goal, bystanders)?],
        };
        let has_general = draft.position.general(draft.side).is_some();
        let is_fair = |task: &Task| !has_general || spares_general(*task, &draft.position);
        tasks.iter().all(is_fair).then_some((draft.position, tasks))
    }
}

/// Closes a chariot's or cannon's open lines until its destinations are few enough to list.
fn shorten_lines(draft: &mut Draft, from: Point) -> Option<()> {
    for _ in 0..6 {
        let points = Destinations { from, shape_alone: false }.solve(&draft.position).points();
        if points.len() <= MOST_DESTINATIONS {
            return Some(());
        }
        let distance =
            |to: &Point| to.file().abs_diff(from.file()) + to.rank().abs_diff(from.rank());
        let close = points.iter().filter(|to| (2..=3).contains(&distance(to)));
        let point = *draft.dice.pick(close)?;
        draft.add_extra(point);
    }
    None
}

fn attackers(draft: &mut Draft, tries: &[(Kind, Idea)], bystanders: usize) -> Option<Task> {
    let ((kind, idea), others) = tries.split_first()?;
    let from = draft.put_mover(*kind)?;
    draft.show_from(idea.onto(Holds::Enemy), *kind, from)?;
    let target = draft.shown[0].1.to()?;
    for (kind, idea) in others {
        draft.show_toward(idea.onto(Holds::Enemy), *kind, target)?;
    }
    draft.add_bystanders(bystanders, target, None);
    Some(Task::Attackers(Attackers(target)))
}

/// A player would say that a general cannot step where it can be captured. The local check says
/// that it can, so no generated question has such a move.
fn spares_general(task: Task, position: &Position) -> bool {
    let is_exposed = |record: &Record| {
        let general = record.piece.filter(|piece| piece.kind == Kind::General)?;
        let (from, to) = (position.general(general.side)?, record.mv.to()?);
        Some(record.passes() && position.after(Move::new(from, to)).is_attacked(to))
    };
    task.records(position).iter().all(|record| is_exposed(record) != Some(true))
}
