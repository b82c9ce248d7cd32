//! A plan says what one exercise teaches. Each variant builds it on a board of its own.

use super::Level;
use super::attack::{self, Tries};
use super::compose::compose;
use super::draft::Draft;
use super::find::{self, Sought};
use super::idea::Idea;
use super::piece_limits::PieceLimits;
use super::puzzle::PuzzlePlan;
use super::read::{self, ReadingSkill};
use super::route::{self, RouteTask};
use super::theme::Theme;
use super::tour::{self, Trip};
use crate::base::dice::Dice;
use crate::base::words::Choice;
use crate::sheet::question::{
    Ask, Asks, Block, Destinations, Find, Proposal, QuestionKind, Solve, Task,
};
use crate::xiangqi::prover::Attack;
use crate::xiangqi::rules::{Kind, Move, Point, Position, Record, Side};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct ExercisePlan {
    pub(super) piece: Kind,
    pub(super) piece_limits: PieceLimits,
    pub(super) form: PlannedQuestions,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum PlannedQuestions {
    Proposals(Vec<Idea>),
    Destinations(Vec<Idea>),
    Attackers(Tries),
    Block(Idea),
    Route(RouteTask),
    Find(Sought),
    Captures(Tries),
    Protectors(Tries),
    Read(ReadingSkill, Idea),
    Tour(Trip),
    InGame(Theme),
    Puzzle(PuzzlePlan),
}

/// A position and its questions.
pub(super) type Built = (Position, Vec<Task>);

/// A child can list this many points without losing heart.
const MOST_DESTINATIONS: usize = 9;
/// And can search a board for this many pieces.
const MOST_PIECES: usize = 5;

impl ExercisePlan {
    /// A name for the idea of each question.
    pub(super) fn names(&self) -> Vec<String> {
        let name = |kind: &str, idea: &str| format!("{}-{kind}{idea}", self.piece.code());
        match &self.form {
            PlannedQuestions::Proposals(ideas) => {
                ideas.iter().map(|idea| name("", idea.name)).collect()
            }
            PlannedQuestions::Destinations(ideas) => vec![name("destinations-", ideas[0].name)],
            PlannedQuestions::Attackers(tries) => vec![name("attackers-", tries[0].1.name)],
            PlannedQuestions::Block(idea) => vec![name("block-", idea.name)],
            PlannedQuestions::Route(goal) => vec![name("route-", goal.name())],
            PlannedQuestions::Find(sought) => vec![name("find-", sought.name())],
            PlannedQuestions::Captures(tries) => vec![name("captures-", tries[0].1.name)],
            PlannedQuestions::Protectors(tries) => vec![name("protectors-", tries[0].1.name)],
            PlannedQuestions::Read(reading, _) => vec![name("read-", reading.name())],
            PlannedQuestions::Tour(trip) => vec![name("tour-", trip.name())],
            PlannedQuestions::Puzzle(plan) => vec![format!("solve-{}", plan.name.name())],
            PlannedQuestions::InGame(theme) => {
                let trials = theme.trials().iter().map(<&str>::from);
                let names = trials.chain(Some(theme.name).filter(|it| !it.is_empty()));
                names.map(|name| format!("{}-{name}", theme.kind().name())).collect()
            }
        }
    }

    /// Exercises of equal difficulty have as many questions, so they can swap places and labels.
    pub(super) fn difficulty(&self) -> usize {
        match &self.form {
            PlannedQuestions::Find(_) => 0,
            PlannedQuestions::Proposals(ideas) => ideas.len(),
            PlannedQuestions::Block(idea) => 4 + usize::from(idea.near.is_some()),
            PlannedQuestions::Destinations(ideas) => 6 + ideas.len(),
            // A starter's lone piece has the answer "none", which must not have a place of its own.
            PlannedQuestions::Captures(tries) => 10 + tries.len().max(2),
            PlannedQuestions::Attackers(tries) => 12 + tries.len().max(2),
            PlannedQuestions::Protectors(tries) => 14 + tries.len().max(2),
            PlannedQuestions::Read(reading, _) => {
                18 + usize::from(*reading == ReadingSkill::FrontOrRear)
            }
            PlannedQuestions::Route(goal) => 20 + usize::from(*goal == RouteTask::Detour),
            PlannedQuestions::Tour(trip) => 22 + usize::from(*trip == Trip::Detour),
            PlannedQuestions::InGame(theme) => match theme.kind() {
                QuestionKind::Free => 24,
                QuestionKind::Legal => 24 + theme.trials().len(),
                QuestionKind::Escapes => 28,
                _ => 29,
            },
            PlannedQuestions::Puzzle(plan) => 30 + plan.mate_in,
        }
    }

    /// For an exercise of two moves, whether they have the same result.
    pub(super) fn pair_agrees(&self) -> Option<bool> {
        match &self.form {
            PlannedQuestions::Proposals(ideas) if ideas.len() == 2 => {
                Some(ideas[0].passes() == ideas[1].passes())
            }
            _ => None,
        }
    }

    pub(super) fn knows_check(&self) -> bool {
        matches!(self.form, PlannedQuestions::InGame(_) | PlannedQuestions::Puzzle(_))
    }

    pub(super) fn theme(&self) -> Option<Theme> {
        if let PlannedQuestions::InGame(theme) = self.form { Some(theme) } else { None }
    }

    /// Whether it may have too few boards for each student of a class to get a new one.
    pub(super) fn may_repeat(&self) -> bool {
        self.piece_limits.is_limited()
            || matches!(
                self.form,
                PlannedQuestions::Find(Sought::Home | Sought::Palace) | PlannedQuestions::Puzzle(_)
            )
    }

    /// Whether the ideas can share a board at all.
    pub(super) fn is_possible(&self) -> bool {
        let mut dice = Dice::new(0);
        (0..300).any(|_| self.attempt(0, &mut dice).is_some())
    }

    /// One try at a position and its questions, in the plan's order.
    pub(super) fn attempt(&self, bystanders: usize, dice: &mut Dice) -> Option<Built> {
        let mut draft = Draft::new(self.piece_limits, dice);
        let kind = self.piece;
        let around_mover = |ideas: &[Idea], draft: &mut Draft| {
            let from = draft.put_mover(kind)?;
            ideas.iter().try_for_each(|idea| draft.show_from(*idea, kind, from))?;
            draft.add_bystanders(bystanders, from, &[]);
            Some(from)
        };
        let tasks = match &self.form {
            PlannedQuestions::InGame(theme) => {
                let tasks = compose(&mut draft, *theme, kind, bystanders)?;
                return Some((draft.position, tasks));
            }
            PlannedQuestions::Puzzle(plan) => {
                let puzzle =
                    Solve { by: Side::Red, mate_in: plan.mate_in, attack: Attack::AnyMoves };
                return Some((
                    plan.attempt(self.piece_limits, draft.dice)?,
                    vec![Task::Solve(puzzle)],
                ));
            }
            PlannedQuestions::Proposals(ideas) => {
                around_mover(ideas, &mut draft)?;
                // Choosing a reason takes reading.
                let ask = Ask { reason: self.piece_limits.level != Level::Starter, ..Ask::USUAL };
                draft
                    .shown
                    .iter()
                    .map(|(_, mv)| Task::Proposal(Proposal { mv: *mv, ask, in_game: false }))
                    .collect()
            }
            PlannedQuestions::Destinations(ideas) => {
                let from = around_mover(ideas, &mut draft)?;
                shorten_lines(&mut draft, from)?;
                vec![Task::Destinations(Destinations { from, shape_alone: false })]
            }
            PlannedQuestions::Block(idea) => {
                around_mover(&[*idea], &mut draft)?;
                let task = Task::Block(Block(draft.shown[0].1));
                vec![Some(task).filter(|task| !task.solve(&draft.position).points().is_empty())?]
            }
            PlannedQuestions::Attackers(tries) => {
                vec![attack::attackers(&mut draft, tries, bystanders)?]
            }
            PlannedQuestions::Route(goal) => {
                vec![route::build(&mut draft, kind, *goal, bystanders)?]
            }
            PlannedQuestions::Find(sought) => {
                vec![find::build(&mut draft, kind, *sought, bystanders)?]
            }
            PlannedQuestions::Captures(tries) => {
                vec![attack::captures(&mut draft, tries, bystanders)?]
            }
            PlannedQuestions::Protectors(tries) => {
                vec![attack::protectors(&mut draft, tries, bystanders)?]
            }
            PlannedQuestions::Read(reading, idea) => {
                vec![read::build(&mut draft, kind, (*reading, *idea), bystanders)?]
            }
            PlannedQuestions::Tour(trip) => vec![tour::build(&mut draft, kind, *trip, bystanders)?],
        };
        let seeks_pieces = matches!(
            tasks[0],
            Task::Find(Find::Piece(_)) | Task::Captures(_) | Task::Protectors(_)
        );
        if seeks_pieces && tasks[0].solve(&draft.position).points().len() > MOST_PIECES {
            return None;
        }
        let is_fair = |task: &Task| match draft.position.general(draft.side) {
            Some(point) if kind != Kind::General && draft.position.is_attacked(point) => false,
            Some(_) => spares_general(*task, &draft.position),
            None => true,
        };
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

/// A player would say that a general cannot step where it can be captured. The local check says
/// that it can, so no generated question has such a move.
fn spares_general(task: Task, position: &Position) -> bool {
    let is_exposed = |record: &Record| {
        let general = record.piece.filter(|piece| piece.kind == Kind::General)?;
        let from = position.general(general.side)?;
        let to = record.mv.to()?;
        Some(record.passes() && position.after(Move::new(from, to)).is_attacked(to))
    };
    task.records(position).iter().all(|record| is_exposed(record) != Some(true))
}
