//! Seeded exercises. A position is built around the idea that it teaches, and the checker
//! confirms it.

mod aim;
mod attack;
mod collected;
mod compose;
mod cycle;
mod draft;
mod exercise_plan;
mod find;
mod follow_up;
mod idea;
mod mine;
mod piece_ideas;
mod piece_limits;
mod plan;
mod problem;
mod puzzle;
mod read;
mod remix;
mod request;
mod route;
mod taught;
mod telling;
#[cfg(test)]
mod tests;
mod theme;
mod tour;
mod trial;

pub(crate) use self::problem::GenerateProblem;

use std::collections::{HashMap, HashSet};

pub(crate) use collected::{Collected, collected};
#[cfg(feature = "site")]
pub(crate) use follow_up::more_like;
pub(crate) use follow_up::{follow_up, review};
pub(crate) use mine::Moment;
pub(crate) use plan::lost_reasons;
pub(crate) use puzzle::LONGEST_COMPOSED;
pub(crate) use remix::Remixer;
pub use request::Request;
pub(crate) use request::{Level, distinct, shell_word, title_flag};
pub(crate) use telling::most_telling;

use self::exercise_plan::{Built, ExercisePlan, PlannedQuestions};
use self::request::flag;
use crate::base::catalog::{Catalog, Lang};
use crate::base::diagnostic::{Diagnostic, Problem};
use crate::base::dice::Dice;
use crate::base::words::Choice;
use crate::sheet::question::{Claimed, Points, QuestionKind, Solve, Task};
use crate::sheet::worksheet::{Claim, Exercise, Layout, Question, Style, Text, Worksheet};
use crate::xiangqi::referee::Step;
use crate::xiangqi::rules::Position;

/// Raise this with any change that makes a seed give another sheet.
const VERSION: u64 = 4;
pub(crate) const MOST_EXERCISES: usize = 100_000;
pub(crate) const MOST_VARIANTS: usize = 1_000;

/// Every pair of one of `firsts` and one of `seconds`, in the order of `firsts`.
fn pairs<A: Copy, B: Copy>(firsts: &[A], seconds: &[B]) -> Vec<(A, B)> {
    firsts.iter().flat_map(|a| seconds.iter().map(|b| (*a, *b))).collect()
}

/// Makes the variants of one sheet, with no position twice unless too few pieces are allowed for that.
pub(crate) struct Generator {
    request: Request,
    exercise_plans: Vec<ExercisePlan>,
    /// For each plan, the slot of each question.
    slots: Vec<Vec<String>>,
    dice: Dice,
    used: HashSet<Position>,
    /// Which proposals pass on the last variant, in order.
    last_results: Vec<bool>,
    /// The answer to each exercise of the last variant.
    last_answers: Vec<Claimed>,
    /// How many exercises have a position that was used before.
    pub(crate) reused: usize,
}

/// What a variant holds so far.
#[derive(Default)]
struct VariantSoFar {
    questions: HashSet<(Position, String)>,
    answers: Vec<Claimed>,
}

/// A plan's index, and the order of its questions.
type Dealt = (usize, Vec<usize>);

impl Generator {
    pub(crate) fn new(request: Request) -> Result<Self, Diagnostic> {
        plan::plan(&request)
            .map(|exercise_plans| Self::with_exercise_plans(request, exercise_plans))
    }

    fn with_exercise_plans(request: Request, exercise_plans: Vec<ExercisePlan>) -> Self {
        let mut uses: HashMap<String, usize> = HashMap::new();
        let mut slot = |name: String| {
            let count = uses.entry(name.clone()).and_modify(|count| *count += 1).or_insert(1);
            format!("{name}-{count}")
        };
        let slots_of = |exercise_plan: &ExercisePlan| {
            exercise_plan.names().into_iter().map(&mut slot).collect()
        };
        let slots = exercise_plans.iter().map(slots_of).collect();
        let dice = Dice::new(request.seed);
        let (used, last_results, last_answers, reused) = Default::default();
        Self { request, exercise_plans, slots, dice, used, last_results, last_answers, reused }
    }

    /// The next variant. `progress` is called after each exercise.
    pub(crate) fn variant(&mut self, progress: &mut dyn FnMut()) -> Result<Worksheet, Diagnostic> {
        let mut exercises = Vec::with_capacity(self.exercise_plans.len());
        let mut written = VariantSoFar::default();
        for (place, (exercise_plan, order)) in self.deal().into_iter().enumerate() {
            let (position, tasks) = self.build(exercise_plan, &written)?;
            written.answers.push(tasks[0].solve(&position).into());
            if self.exercise_plans[exercise_plan].may_repeat() {
                written.questions.insert((position.clone(), tasks[0].signature()));
            }
            let question =
                |at: usize| claimed(tasks[at], &position, &self.slots[exercise_plan][at]);
            let questions = order.into_iter().map(question).collect();
            exercises.push(Exercise::new((place + 1).to_string(), position, questions));
            progress();
        }
        self.last_answers = written.answers;
        let title = self.request.title.as_deref().map(Text::from);
        let lang = self.request.lang;
        let piece = self.exercise_plans[0].piece;
        let has_one_piece = self.exercise_plans.iter().all(|it| it.piece == piece);
        let kinds = Vec::from_iter(exercises.iter().map(|it| it.questions[0].task.kind()));
        let (own_title, intro) = match kinds.iter().any(|kind| kind.knows_check()) {
            true => heading_for(&kinds, lang),
            false if has_one_piece => {
                ["title", "rule"].map(|it| translated(lang, it, piece.code())).into()
            }
            false => (untitled(lang), Text::default()),
        };
        Ok(Worksheet {
            title: title.unwrap_or(own_title),
            intro,
            lang: Some(lang),
            seed: Some(self.request.seed),
            generator: Some(VERSION),
            style: style_for(&kinds),
            exercises,
            ..Worksheet::default()
        })
    }

    /// Shuffles proposals, and exercises of equal difficulty, until copying the results of the
    /// variant before would do little better than guessing.
    fn deal(&mut self) -> Vec<Dealt> {
        let Self { exercise_plans, slots, dice, last_results, .. } = self;
        let in_order = |index: usize| (index, (0..slots[index].len()).collect());
        let mut dealt: Vec<Dealt> = (0..slots.len()).map(in_order).collect();
        let difficulty = |(exercise_plan, _): &Dealt| exercise_plans[*exercise_plan].difficulty();
        let mut results: Vec<bool> = Vec::new();
        for _ in 0..30 {
            dealt.iter_mut().for_each(|(_, order)| dice.shuffle(order));
            let runs = dealt.chunk_by_mut(|a, b| difficulty(a) == difficulty(b));
            runs.for_each(|equals| dice.shuffle(equals));
            let passes = |(exercise_plan, order): &Dealt| match &exercise_plans[*exercise_plan].form
            {
                PlannedQuestions::Proposals(ideas) => {
                    order.iter().map(|at| ideas[*at].passes()).collect()
                }
                _ => Vec::new(),
            };
            results = dealt.iter().flat_map(passes).collect();
            let copied = results.iter().zip(&*last_results).filter(|(new, old)| new == old).count();
            if copied * 10 <= results.len() * 6 {
                break;
            }
        }
        *last_results = results;
        dealt
    }

    fn build(&mut self, exercise_plan: usize, written: &VariantSoFar) -> Result<Built, Diagnostic> {
        const ATTEMPTS: usize = 20_000;
        const REPEATS: usize = 60;
        const FEW_PIECES: usize = 6;
        const CANDIDATES: usize = 5;
        let place = written.answers.len();
        let share = |most: usize| most * place / self.exercise_plans.len();
        let exercise_plan = &self.exercise_plans[exercise_plan];
        let level = self.request.level;
        let (usual, spare) = match level {
            Level::Starter => (0, 2),
            Level::Easy => (0, 1),
            // A board about check has enough on it.
            Level::Medium if exercise_plan.theme().is_some() => (1 + share(2), 2),
            Level::Medium => (1 + share(3), 2),
            Level::Hard => (8 + share(6), 0),
        };
        // How often an answer could be copied from a neighbour, or from a little higher up the page.
        let staleness = |answer: Claimed| {
            let recent = if matches!(answer, Claimed::Moves(_)) { 1 } else { 12 };
            let near =
                written.answers.iter().rev().take(recent).chain(self.last_answers.get(place));
            near.filter(|other| **other == answer && !matches!(answer, Claimed::Reason(_))).count()
        };
        let mut repeats = 0;
        let mut fresh = Vec::new();
        let mut seen_elsewhere = None;
        for attempt in 0..ATTEMPTS {
            // Once the barest positions are used up, one more piece makes many new ones.
            let bystanders = usual + (repeats / 3).min(spare);
            // A crowd may use up the few pieces that tight limits allow.
            let thinning =
                if exercise_plan.piece_limits.is_limited() { (attempt - repeats) / 20 } else { 0 };
            let bystanders = bystanders - thinning.min(usual);
            // Some ideas cannot be shown together with so few.
            let few = FEW_PIECES + bystanders + attempt / 300;
            let most =
                if level == Level::Easy && !exercise_plan.knows_check() { few } else { usize::MAX };
            let built = exercise_plan.attempt(bystanders, &mut self.dice);
            let Some((position, tasks)) = built.filter(|it| it.0.pieces().count() <= most) else {
                continue;
            };
            if !self.used.contains(&position) {
                let staleness = staleness(tasks[0].solve(&position).into());
                fresh.push((staleness, (position, tasks)));
                if staleness == 0 || fresh.len() == CANDIDATES {
                    break;
                }
                continue;
            }
            if exercise_plan.may_repeat()
                && !written.questions.contains(&(position.clone(), tasks[0].signature()))
            {
                seen_elsewhere = Some((position, tasks));
            }
            repeats += 1;
            if repeats == REPEATS {
                break;
            }
        }
        let freshest = fresh.into_iter().min_by_key(|(staleness, _)| *staleness);
        if let Some(built) = freshest.map(|(_, built)| built).or(seen_elsewhere) {
            self.reused += usize::from(!self.used.insert(built.0.clone()));
            return Ok(built);
        }
        let made = if exercise_plan.may_repeat() { place } else { self.used.len() };
        let piece = exercise_plan.piece.into();
        GenerateProblem::OutOfPositions { level: level.name(), piece, made, most: made * 9 / 10 }
            .fail()
    }
}

/// A question with every claim filled in.
pub(crate) fn claimed(task: Task, position: &Position, slot: &str) -> Question {
    if let Some(puzzle) = task.puzzle() {
        return Question { slot: Some(slot.to_owned()), ..proved(puzzle, position, &[]) };
    }
    let others = [Claimed::Via(None), Claimed::Candidates(Points::new())];
    let more = others.iter().filter(|like| task.kind().form().keys.contains(&like.key()));
    let more = more.map(|like| task.truth(position, like)).filter(|it| *it != Claimed::Via(None));
    let claims = [task.solve(position).into()].into_iter().chain(more);
    let claims = claims.map(|claimed| Claim { line: 0, claimed }).collect();
    Question { slot: Some(slot.to_owned()), claims, ..Question::new(task) }
}

/// A puzzle with its best line, which follows `guide` wherever that is as good, and every first move.
pub(crate) fn proved(puzzle: Solve, position: &Position, guide: &[Step]) -> Question {
    let mut question = Question::new(Task::Solve(puzzle));
    let line = Claimed::Line(puzzle.main_line(position, guide).into());
    let claims = [line, Claimed::FirstMoves(puzzle.first_moves(position))];
    question.claims.extend(claims.map(|claimed| Claim { line: 0, claimed }));
    question
}

/// A sheet of nothing but puzzles is printed as a book's are.
pub(crate) fn style_for(kinds: &[QuestionKind]) -> Style {
    let are_puzzles = kinds.iter().all(|kind| *kind == QuestionKind::Solve);
    Style { layout: are_puzzles.then_some(Layout::Puzzles), ..Style::default() }
}

/// The title and rule of a sheet that has questions about check.
pub(crate) fn heading_for(kinds: &[QuestionKind], lang: Lang) -> (Text, Text) {
    match kinds.first().filter(|first| kinds.iter().all(|kind| kind == *first)) {
        Some(only) => {
            ["title", "rule"].map(|section| translated(lang, section, only.name())).into()
        }
        None => (translated(lang, "title", "in-game"), Text::default()),
    }
}

pub(crate) fn untitled(lang: Lang) -> Text {
    translated(lang, "page", "untitled")
}

pub(crate) fn translated(first: Lang, section: &str, key: &str) -> Text {
    in_each(first, |words| words.word(section, key).to_owned())
}

/// A text in every language, `first` first, so that `render --lang` needs no new sheet.
pub(crate) fn in_each(first: Lang, say: impl Fn(&Catalog) -> String) -> Text {
    let langs = [first].into_iter().chain(Lang::ALL.iter().copied().filter(|lang| *lang != first));
    Text(langs.map(|lang| (Some(lang), say(lang.catalog()))).collect())
}

/// Whether a sheet opens with no words but those that the generator gave it.
pub(crate) fn is_generated_rule(intro: &Text) -> bool {
    intro.0.iter().all(|(lang, text)| {
        lang.is_some_and(|lang| lang.catalog().sections["rule"].values().any(|rule| rule == text))
    })
}
