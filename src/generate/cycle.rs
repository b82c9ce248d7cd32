//! Which ideas each kind of question goes through, for one piece.

use super::exercise_plan::{ExercisePlan, PlannedQuestions};
use super::find::Sought;
use super::idea::{Idea, MoveShape};
use super::piece_ideas::PieceIdeas;
use super::piece_limits::PieceLimits;
use super::puzzle::PuzzlePlan;
use super::read::ReadingSkill;
use super::route::RouteTask;
use super::theme::Theme;
use super::tour::Trip;
use super::trial::CheckIdea;
use super::{Level, attack};
use crate::base::words::Choice;
use crate::sheet::question::QuestionKind;
use crate::xiangqi::prover::MateName;
use crate::xiangqi::rules::{Kind, Reason};

/// The plans that a sheet about one piece goes through, again and again.
pub(super) type Cycle = Vec<ExercisePlan>;

/// A piece to teach, and what may stand beside it.
#[derive(Clone, Copy)]
pub(super) struct TaughtPiece {
    pub(super) piece: Kind,
    pub(super) piece_limits: PieceLimits,
}

pub(super) fn makes_sense(piece: Kind, kind: QuestionKind) -> bool {
    kind != QuestionKind::Block || piece.has_path()
}

impl TaughtPiece {
    pub(super) fn exercise_plan(self, form: PlannedQuestions) -> ExercisePlan {
        ExercisePlan { piece: self.piece, piece_limits: self.piece_limits, form }
    }

    /// Whether the limits allow the pieces for a form that a free one is known to have.
    pub(super) fn allows(self, form: PlannedQuestions) -> bool {
        !self.piece_limits.is_limited() || self.exercise_plan(form).is_possible()
    }

    pub(super) fn ideas(self) -> Vec<Idea> {
        let piece_ideas = PieceIdeas::of(self.piece);
        let level = self.piece_limits.level;
        let mut ideas = piece_ideas.ideas();
        ideas.retain(|idea| level > Level::Easy || idea.near.is_none());
        ideas.extend((level == Level::Hard).then_some(piece_ideas.two_faults));
        ideas.retain(|idea| self.allows(PlannedQuestions::Proposals(vec![*idea])));
        ideas
    }

    /// The general stands for any piece.
    pub(super) fn puzzles(self, names: &[MateName], mate_in: usize) -> Cycle {
        let taught = Some(self.piece).filter(|piece| *piece != Kind::General);
        let plans = names.iter().map(|name| PuzzlePlan { name: *name, mate_in });
        let suited = plans.filter(|plan| plan.suits(self.piece_limits, taught));
        suited.map(|plan| self.exercise_plan(PlannedQuestions::Puzzle(plan))).collect()
    }

    pub(super) fn cycle(self, kind: QuestionKind, reasons: &[Reason]) -> Cycle {
        if kind == QuestionKind::Solve {
            let mate_in = self.piece_limits.level.usual_mate_in();
            return if reasons.is_empty() {
                self.puzzles(MateName::ALL, mate_in)
            } else {
                Vec::new()
            };
        } else if kind.knows_check() {
            return self.themes(kind, reasons);
        }
        let piece = self.piece;
        let level = self.piece_limits.level;
        let mut ideas = self.ideas();
        let (passing, failing): (Vec<Idea>, Vec<Idea>) = ideas.iter().partition(|it| it.passes());
        let mut aimed = if reasons.is_empty() { failing } else { by_turns(&ideas, reasons) };
        match kind {
            _ if !makes_sense(piece, kind) => Vec::new(),
            QuestionKind::Proposals if reasons.is_empty() => {
                self.of_rows(self.standard_proposals(&ideas))
            }
            QuestionKind::Proposals => self.aimed_at(&aimed, &ideas, reasons),
            QuestionKind::Destinations => {
                // A move of the wrong shape leaves nothing on the board to notice.
                let is_visible = |idea: &Idea| !matches!(idea.shape, MoveShape::Like(_));
                aimed.retain(is_visible);
                ideas.retain(is_visible);
                self.first_possible(&aimed, |idea, turn| {
                    let others = contrasts(idea, &ideas, reasons, turn);
                    let with = |count| others.windows(count).map(|more| [&[idea], more].concat());
                    let count = if level > Level::Easy { 1 + turn % 2 } else { 1 };
                    with(count)
                        .chain(with(1))
                        .chain([vec![idea]])
                        .map(PlannedQuestions::Destinations)
                        .collect()
                })
            }
            QuestionKind::Attackers => self.attacks(aimed, reasons, PlannedQuestions::Attackers),
            QuestionKind::Block => {
                let blocked = piece.blocked();
                let crowded = Reason::TooManyScreens;
                let stopped_by = |it: &Idea| if it.between.is_empty() { blocked } else { crowded };
                let is_chosen = |reason| reasons.is_empty() || reasons.contains(&reason);
                let is_aimed = |idea: &Idea| is_chosen(idea.reason) || is_chosen(stopped_by(idea));
                self.possible(passing.into_iter().filter(is_aimed).map(PlannedQuestions::Block))
            }
            QuestionKind::Route => {
                self.possible(goals(piece, level, reasons).map(PlannedQuestions::Route))
            }
            QuestionKind::Find if !reasons.is_empty() => Vec::new(),
            QuestionKind::Find => {
                self.possible(Sought::cycle(piece, level).map(PlannedQuestions::Find))
            }
            QuestionKind::Captures => self.attacks(aimed, reasons, PlannedQuestions::Captures),
            QuestionKind::Protectors => self.attacks(aimed, reasons, PlannedQuestions::Protectors),
            QuestionKind::Read => {
                let is_plain = |it: &&Idea| it.near.is_none() && it.shape == MoveShape::Own;
                let is_chosen = |it: &&Idea| reasons.is_empty() || reasons.contains(&it.reason);
                let ideas = passing.iter().filter(is_plain).filter(is_chosen);
                let readings = |idea: &Idea| {
                    Vec::from_iter(
                        ReadingSkill::cycle(piece, level)
                            .map(|it| PlannedQuestions::Read(it, *idea)),
                    )
                };
                self.possible(ideas.take(2).flat_map(readings))
            }
            _ => {
                let is_about_blocking = piece.has_path() && reasons.contains(&piece.blocked());
                let trips = Trip::cycle(piece, is_about_blocking).map(PlannedQuestions::Tour);
                self.possible(trips.filter(|_| is_about_blocking || reasons.is_empty()))
            }
        }
    }

    /// Every board about check has the general, so with him as the topic no theme is left out.
    fn themes(self, kind: QuestionKind, reasons: &[Reason]) -> Cycle {
        let is_any = self.piece == Kind::General;
        let mut piece_limits = self.piece_limits;
        piece_limits.most_pieces = None;
        let mut themes = Theme::all(kind, piece_limits.level);
        themes.retain(|theme| is_any || theme.part_for(self.piece).is_some());
        let is_chosen = |trial: &CheckIdea| trial.fault().is_some_and(|it| reasons.contains(&it));
        if !reasons.is_empty() {
            if !themes.iter().flat_map(|theme| theme.trials()).any(is_chosen) {
                return Vec::new();
            }
            let is_kept = |trial: &CheckIdea| is_chosen(trial) || trial.fault().is_none();
            themes.retain(|theme| theme.trials().iter().all(is_kept));
        }
        let exercise_plans = themes
            .into_iter()
            .map(|it| Self { piece_limits, ..self }.exercise_plan(PlannedQuestions::InGame(it)));
        let cycle = Vec::from_iter(
            exercise_plans.filter(|it| (is_any && !piece_limits.is_limited()) || it.is_possible()),
        );
        let has_answers =
            cycle.iter().filter_map(ExercisePlan::theme).any(|it| !it.answer_is_none());
        if has_answers { cycle } else { Vec::new() }
    }

    /// Proposals that each have one of the `aimed` ideas, beside some of `ideas` with the other
    /// result. Where an exercise has one move, those come in exercises of their own.
    pub(super) fn aimed_at(self, aimed: &[Idea], ideas: &[Idea], reasons: &[Reason]) -> Cycle {
        if self.piece_limits.most_moves == 1 {
            let turns = aimed.iter().cycle().take(12).enumerate().flat_map(|(turn, idea)| {
                [*idea].into_iter().chain(contrasts(*idea, ideas, reasons, turn).first().copied())
            });
            return self.possible(turns.map(|idea| PlannedQuestions::Proposals(vec![idea])));
        }
        self.first_possible(aimed, |idea, turn| {
            let contrasts = contrasts(idea, ideas, reasons, turn);
            let mixes = mixes(idea, &contrasts, turn);
            mixes
                .filter(|it| it.len() <= self.piece_limits.most_moves)
                .map(PlannedQuestions::Proposals)
                .collect()
        })
    }

    fn attacks(
        self,
        mut aimed: Vec<Idea>,
        reasons: &[Reason],
        form: fn(attack::Tries) -> PlannedQuestions,
    ) -> Cycle {
        aimed.retain(|idea| attack::can_aim(self.piece, idea));
        self.first_possible(&aimed, |idea, turn| {
            attack::tries(self, idea, turn, reasons.is_empty()).into_iter().map(form).collect()
        })
    }

    fn possible(self, forms: impl Iterator<Item = PlannedQuestions>) -> Cycle {
        forms.map(|form| self.exercise_plan(form)).filter(ExercisePlan::is_possible).collect()
    }

    /// Goes round the ideas, and takes for each turn the first of its forms that can be built.
    fn first_possible(
        self,
        ideas: &[Idea],
        forms: impl Fn(Idea, usize) -> Vec<PlannedQuestions>,
    ) -> Cycle {
        let turns = ideas.iter().cycle().take(12).enumerate().map(|(turn, it)| forms(*it, turn));
        let mut tried: Vec<(ExercisePlan, bool)> = Vec::new();
        let mut possible = |form| {
            let exercise_plan = self.exercise_plan(form);
            let known = tried.iter().find(|it| it.0 == exercise_plan).map(|it| it.1);
            let is_possible = known.unwrap_or_else(|| exercise_plan.is_possible());
            tried.push((exercise_plan.clone(), is_possible));
            is_possible.then_some(exercise_plan)
        };
        turns.filter_map(|forms| forms.into_iter().find_map(&mut possible)).collect()
    }

    fn standard_proposals(self, ideas: &[Idea]) -> Vec<Vec<Idea>> {
        let piece_ideas = PieceIdeas::of(self.piece);
        let level = self.piece_limits.level;
        let (passing, failing): (Vec<Idea>, Vec<Idea>) = ideas.iter().partition(|it| it.passes());
        if level <= Level::Easy {
            let turns = passing.iter().cycle().zip(failing.iter().cycle());
            let turns = turns.take(failing.len().max(6));
            return turns.flat_map(|(pass, fail)| [vec![*pass], vec![*fail]]).collect();
        }
        let mut rows = Vec::new();
        for (singles, pair) in piece_ideas.singles.chunks(2).zip(piece_ideas.pairs) {
            rows.extend([vec![singles[0]], vec![singles[1]], pair.to_vec()]);
        }
        rows.extend(piece_ideas.pairs[2..].iter().map(Vec::from));
        if level == Level::Hard {
            rows[..2].iter_mut().for_each(|row| row.push(piece_ideas.two_faults));
        }
        rows
    }

    /// For a sheet that is one side of paper, which has to tell as much with fewer boards.
    pub(super) fn one_side(self) -> Cycle {
        let rows = PieceIdeas::of(self.piece).one_side.into_iter();
        self.possible(
            self.within_piece_limits(rows.collect()).into_iter().map(PlannedQuestions::Proposals),
        )
    }

    fn of_rows(self, rows: Vec<Vec<Idea>>) -> Cycle {
        let forms = self.within_piece_limits(rows).into_iter().map(PlannedQuestions::Proposals);
        forms.filter(|it| self.allows(it.clone())).map(|it| self.exercise_plan(it)).collect()
    }

    /// An idea whose pieces the limits forbid gives way to another with its result.
    fn within_piece_limits(self, mut rows: Vec<Vec<Idea>>) -> Vec<Vec<Idea>> {
        let (passing, failing): (Vec<Idea>, Vec<Idea>) =
            self.ideas().into_iter().partition(|it| it.passes());
        let is_lost = |idea: &&mut Idea| !self.allows(PlannedQuestions::Proposals(vec![**idea]));
        for (turn, idea) in rows.iter_mut().flatten().filter(is_lost).enumerate() {
            let others = if idea.passes() { &passing } else { &failing };
            *idea = *others.iter().cycle().nth(turn).unwrap_or(idea);
        }
        rows
    }
}

/// The ideas with the other result, from a different one each turn. Chosen reasons come alone.
fn contrasts(idea: Idea, ideas: &[Idea], reasons: &[Reason], turn: usize) -> Vec<Idea> {
    let mut others = ideas.to_vec();
    others.retain(|other| other.passes() != idea.passes());
    if others.iter().any(|other| reasons.contains(&other.reason)) {
        others.retain(|other| reasons.contains(&other.reason));
    }
    let start = turn % others.len().max(1);
    others.rotate_left(start);
    others
}

fn goals(piece: Kind, level: Level, reasons: &[Reason]) -> impl Iterator<Item = RouteTask> {
    use RouteTask::*;
    let goals: &[RouteTask] = match level {
        _ if piece.has_path() && reasons.contains(&piece.blocked()) => &[Around, Detour],
        _ if !reasons.is_empty() => &[],
        // On an open board a chariot's or cannon's answer is always 2.
        _ if piece.slides() => &[Around, Hunt, Detour],
        Level::Starter | Level::Easy => &[Count, Hunt, Unreachable, Around],
        _ => &[Count, Detour, Hunt, Unreachable, Around, Detour],
    };
    goals.iter().copied().filter(move |goal| piece.has_zone() || *goal != Unreachable)
}

/// The ideas in an order that takes the reasons in turn, however many ideas each has.
fn by_turns(ideas: &[Idea], reasons: &[Reason]) -> Vec<Idea> {
    let of = |reason: Reason, turn: usize| {
        ideas.iter().filter(|idea| idea.reason == reason).cycle().nth(turn).copied()
    };
    (0..12).flat_map(|turn| reasons.iter().filter_map(move |reason| of(*reason, turn))).collect()
}

/// Ways to set an aimed idea beside its contrasts, best first. The mix varies, so that a student
/// cannot count on one yes and one no.
fn mixes(idea: Idea, contrasts: &[Idea], turn: usize) -> impl Iterator<Item = Vec<Idea>> {
    let special: Vec<Vec<Idea>> = match turn % 4 {
        1 => vec![vec![idea, idea]],
        3 => contrasts.iter().map(|other| vec![idea, *other, contrasts[0]]).collect(),
        _ => Vec::new(),
    };
    let plain = contrasts.iter().map(move |other| vec![idea, *other]);
    special.into_iter().chain(plain).chain([vec![idea]])
}
