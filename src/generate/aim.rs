//! Exercises aimed at one student's misconceptions and mistakes.

use std::collections::HashSet;

use super::Level;
use super::cycle::{Cycle, TaughtPiece};
use super::exercise_plan::{ExercisePlan, PlannedQuestions};
use super::idea::Idea;
use super::piece_limits::PieceLimits;
use crate::base::dice::Dice;
use crate::base::words::Choice;
use crate::mark::grade::{Finding, Mark};
use crate::sheet::question::{Find, Misconception, QuestionKind, Task};
use crate::xiangqi::rules::{Kind, Reason};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Aim {
    /// Moves that a student with this misconception gets wrong.
    Belief(Kind, Misconception),
    /// Moves with the same result that they get right, so that they do not look like a student who
    /// ticks one answer throughout.
    Control(Kind, Misconception),
    /// Moves that they get right, and a student with a rival misconception gets wrong.
    Rival(Kind, Misconception),
    Topic(Kind, QuestionKind, Option<Reason>),
    /// Questions of one kind that a student with this misconception about check gets wrong.
    AboutCheck(QuestionKind, Misconception),
}

/// The kinds of piece that a question tests, the likeliest to have been misjudged first.
fn tested(mark: &Mark) -> impl Iterator<Item = Kind> {
    let task = mark.question.task;
    let position = &mark.position;
    let named = match task {
        Task::Find(Find::Piece(named) | Find::Home(named)) => Some(named.kind),
        Task::Find(Find::Palace(_)) => Some(Kind::General),
        Task::Find(Find::Crossed(_)) => Some(Kind::Soldier),
        _ if task.knows_check() => Some(Kind::General),
        _ => task.mover(position),
    };
    let mut records = task.records(position);
    records.sort_by_key(|record| (!record.is_candidate(), record.passes()));
    let movers = records.into_iter().filter_map(|record| record.piece);
    let standing = position.pieces().map(|(_, piece)| piece);
    named.into_iter().chain(movers.chain(standing).map(|piece| piece.kind))
}

pub(super) fn piece_of(mark: &Mark) -> Kind {
    tested(mark).next().unwrap_or(Kind::Horse)
}

/// The piece with which a student showed a misconception.
pub(super) fn piece_showing(finding: &Finding) -> Kind {
    let mover = finding.board.question.task.mover(&finding.board.position);
    let mut kinds =
        mover.into_iter().chain(tested(&finding.board)).chain(Kind::ALL.iter().copied());
    kinds.find(|it| finding.misconception.concerns(*it)).unwrap_or(Kind::Horse)
}

impl Aim {
    fn cycle(self, piece_limits: PieceLimits) -> Cycle {
        let (piece, belief) = match self {
            Self::Belief(piece, belief)
            | Self::Control(piece, belief)
            | Self::Rival(piece, belief) => (piece, belief),
            Self::Topic(piece, kind, reason) => {
                let reason =
                    reason.filter(|it| !kind.knows_check() || Reason::OF_GAMES.contains(it));
                let mut cycle = TaughtPiece { piece, piece_limits }.cycle(kind, reason.as_slice());
                cycle.retain(|it| it.names().len() <= piece_limits.most_moves);
                return cycle;
            }
            Self::AboutCheck(kind, belief) => {
                let mut cycle = Self::Topic(Kind::General, kind, None).cycle(piece_limits);
                cycle.retain(|exercise_plan| always_misleads(exercise_plan, belief));
                return cycle;
            }
        };
        let topic = TaughtPiece { piece, piece_limits };
        let ideas = topic.ideas();
        let (aimed, mut others): (Vec<Idea>, Vec<Idea>) =
            ideas.iter().partition(|idea| exposes(piece, **idea, belief));

        let is_close = |rival| aimed.first().is_some_and(|it| exposes(piece, *it, rival));
        match self {
            Self::Control(..) => {
                others.retain(|other| aimed.first().is_some_and(|it| it.passes() == other.passes()))
            }
            Self::Rival(..) => {
                let rivals = Misconception::ALL
                    .iter()
                    .filter(|it| it.is_about_leg() && belief.is_about_leg());
                others.retain(|other| {
                    rivals.clone().any(|rival| is_close(*rival) && exposes(piece, *other, *rival))
                });
            }
            _ => others.clone_from(&aimed),
        }
        topic.aimed_at(&others, &ideas, &[])
    }

    /// A cycle for each of the first few different aims. Where `piece_limits` cannot show one, it gains
    /// near misses, and then any piece.
    pub(super) fn cycles(
        aims: impl Iterator<Item = Self>,
        most: usize,
        piece_limits: PieceLimits,
    ) -> Vec<Cycle> {
        let mut seen = HashSet::new();
        let distinct = aims.filter(|aim| seen.insert(*aim));
        let [mut richer, mut free] =
            [piece_limits, PieceLimits::any(piece_limits.level.max(Level::Medium))];
        (richer.level, free.most_moves) = (free.level, piece_limits.most_moves);
        let first = |aim: Self| {
            [piece_limits, richer, free]
                .into_iter()
                .map(|it| aim.cycle(it))
                .find(|it| !it.is_empty())
        };
        distinct.filter_map(first).take(most).collect()
    }
}

/// Whether a student with this belief always gets the idea wrong.
fn exposes(piece: Kind, idea: Idea, belief: Misconception) -> bool {
    let piece_limits = PieceLimits::any(Level::Medium);
    let form = PlannedQuestions::Proposals(vec![idea]);
    let exercise_plan = ExercisePlan { piece, piece_limits, form };
    let mut dice = Dice::new(0);
    let mut samples = (0..500).filter_map(|_| exercise_plan.attempt(0, &mut dice)).take(20);
    samples.all(|(board, tasks)| tasks[0].aim().is_some_and(|mv| belief.misjudges(&board, mv)))
}

fn always_misleads(exercise_plan: &ExercisePlan, belief: Misconception) -> bool {
    const SAMPLES: usize = 5;
    let mut dice = Dice::new(0);
    let mut samples = (0..500).filter_map(|_| exercise_plan.attempt(0, &mut dice)).take(SAMPLES);
    samples.all(|(board, tasks)| tasks.iter().any(|task| belief.misleads(*task, &board)))
}
