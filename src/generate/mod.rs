//! Seeded exercises. A position is built around the idea that it teaches, and the checker
//! confirms it.

mod deck;
mod dice;
mod draft;
mod follow_up;
mod idea;
mod plan;
mod recipe;
mod route;
#[cfg(test)]
mod tests;

use std::collections::{HashMap, HashSet};

pub(crate) use follow_up::follow_up;

use self::dice::Dice;
use self::recipe::{Built, Form, Recipe};
use crate::catalog::Lang;
use crate::diagnostic::{Diagnostic, Problem};
use crate::question::{Claimed, Points, QuestionKind, Task};
use crate::rules::{Kind, Position, Reason};
use crate::words::{Choice, join};
use crate::worksheet::{Claim, Exercise, Question, Text, Worksheet};

/// Raise this with any change that makes a seed give another sheet.
const VERSION: u64 = 2;
pub(crate) const MOST_EXERCISES: usize = 100_000;
pub(crate) const MOST_VARIANTS: usize = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Level {
    Easy,
    Medium,
    Hard,
}

/// What to generate.
#[derive(Clone, Debug)]
pub struct Request {
    pub(crate) pieces: Vec<Kind>,
    pub(crate) kinds: Vec<QuestionKind>,
    /// None means all of them.
    pub(crate) reasons: Vec<Reason>,
    pub(crate) level: Level,
    pub(crate) count: usize,
    pub(crate) seed: u64,
    pub(crate) lang: Lang,
    /// How many different sheets there are; by default, one for each student.
    pub(crate) variants: Option<usize>,
}

impl Request {
    /// Twelve medium exercises, in English, on whether these pieces' moves pass. With no piece, they
    /// are about the horse. The same seed gives the same sheets.
    pub fn new(pieces: &[Kind], seed: u64) -> Self {
        Self {
            pieces: if pieces.is_empty() { vec![Kind::Horse] } else { distinct(pieces) },
            kinds: vec![QuestionKind::Proposals],
            reasons: Vec::new(),
            level: Level::Medium,
            count: 12,
            seed,
            lang: Lang::English,
            variants: None,
        }
    }

    /// The command that makes the same sheet again.
    pub(crate) fn command_line(&self) -> String {
        fn flag<T: Choice>(name: &str, values: &[T]) -> String {
            let names = join(values.iter().map(|it| it.name()), ",");
            if values.is_empty() { names } else { format!(" --{name} {names}") }
        }
        let pieces = flag("piece", &self.pieces);
        let lists = pieces + &flag("kind", &self.kinds) + &flag("reason", &self.reasons);
        let (level, lang, Self { count, seed, .. }) = (self.level.name(), self.lang.name(), self);
        let options = format!("--level {level} --count {count} --seed {seed} --lang {lang}");
        format!("xqsheet generate{lists} {options}")
    }
}

/// Each chosen value once, in a fixed order, so that the order of flags does not change a sheet.
pub(crate) fn distinct<T: Choice + PartialEq>(chosen: &[T]) -> Vec<T> {
    T::ALL.iter().copied().filter(|it| chosen.contains(it)).collect()
}

/// Every pair of one of `firsts` and one of `seconds`, in the order of `firsts`.
fn pairs<A: Copy, B: Copy>(firsts: &[A], seconds: &[B]) -> Vec<(A, B)> {
    firsts.iter().flat_map(|a| seconds.iter().map(|b| (*a, *b))).collect()
}

/// Makes the variants of one sheet, with no position twice.
pub(crate) struct Generator {
    request: Request,
    recipes: Vec<Recipe>,
    /// For each recipe, the slot of each question.
    slots: Vec<Vec<String>>,
    dice: Dice,
    used: HashSet<Position>,
    /// Which proposals pass on the last variant, in order.
    last_results: Vec<bool>,
}

/// A recipe's index, and the order of its questions.
type Dealt = (usize, Vec<usize>);

impl Generator {
    pub(crate) fn new(request: Request) -> Result<Self, Diagnostic> {
        plan::plan(&request).map(|recipes| Self::with_recipes(request, recipes))
    }

    fn with_recipes(request: Request, recipes: Vec<Recipe>) -> Self {
        let mut uses: HashMap<String, usize> = HashMap::new();
        let mut slot = |name: String| {
            let count = uses.entry(name.clone()).and_modify(|count| *count += 1).or_insert(1);
            format!("{name}-{count}")
        };
        let slots_of = |recipe: &Recipe| recipe.names().into_iter().map(&mut slot).collect();
        let (slots, dice) = (recipes.iter().map(slots_of).collect(), Dice::new(request.seed));
        Self { request, recipes, slots, dice, used: HashSet::new(), last_results: Vec::new() }
    }

    /// The next variant. `progress` is called after each exercise.
    pub(crate) fn variant(&mut self, progress: &mut dyn FnMut()) -> Result<Worksheet, Diagnostic> {
        let mut exercises = Vec::with_capacity(self.recipes.len());
        for (place, (recipe, order)) in self.deal().into_iter().enumerate() {
            let (position, tasks) = self.build(recipe, place)?;
            let question = |at: usize| claimed(tasks[at], &position, &self.slots[recipe][at]);
            let questions = order.into_iter().map(question).collect();
            exercises.push(Exercise::new((place + 1).to_string(), position, questions));
            progress();
        }
        let (lang, piece) = (self.request.lang, self.recipes[0].piece);
        let has_one_piece = self.recipes.iter().all(|it| it.piece == piece);
        let about = |section| has_one_piece.then(|| translated(lang, section, piece.code()));
        Ok(Worksheet {
            title: about("title").unwrap_or_else(|| translated(lang, "page", "untitled")),
            intro: about("rule").unwrap_or_default(),
            lang: Some(lang),
            seed: Some(self.request.seed),
            generator: Some(VERSION),
            exercises,
            ..Worksheet::default()
        })
    }

    /// Shuffles proposals, and exercises of equal difficulty, until copying the results of the
    /// variant before would do little better than guessing.
    fn deal(&mut self) -> Vec<Dealt> {
        let Self { recipes, slots, dice, last_results, .. } = self;
        let in_order = |index: usize| (index, (0..slots[index].len()).collect());
        let mut dealt: Vec<Dealt> = (0..slots.len()).map(in_order).collect();
        let difficulty = |(recipe, _): &Dealt| recipes[*recipe].difficulty();
        let mut results: Vec<bool> = Vec::new();
        for _ in 0..30 {
            dealt.iter_mut().for_each(|(_, order)| dice.shuffle(order));
            let runs = dealt.chunk_by_mut(|a, b| difficulty(a) == difficulty(b));
            runs.for_each(|equals| dice.shuffle(equals));
            let passes = |(recipe, order): &Dealt| match &recipes[*recipe].form {
                Form::Proposals(ideas) => order.iter().map(|at| ideas[*at].passes()).collect(),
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

    fn build(&mut self, recipe: usize, place: usize) -> Result<Built, Diagnostic> {
        const ATTEMPTS: usize = 20_000;
        const REPEATS: usize = 60;
        const FEW_PIECES: usize = 6;
        let share = |most: usize| most * place / self.recipes.len();
        let (recipe, level) = (&self.recipes[recipe], self.request.level);
        let (usual, spare) = match level {
            Level::Easy => (0, 1),
            Level::Medium => (1 + share(3), 2),
            Level::Hard => (8 + share(6), 0),
        };
        let mut repeats = 0;
        for attempt in 0..ATTEMPTS {
            // Once the barest positions are used up, one more piece makes many new ones.
            let bystanders = usual + (repeats / 3).min(spare);
            // Some ideas cannot be shown together with so few.
            let few = FEW_PIECES + bystanders + attempt / 300;
            let most = if level == Level::Easy { few } else { usize::MAX };
            let built = recipe.attempt(bystanders, &mut self.dice);
            let Some((position, tasks)) = built.filter(|it| it.0.pieces().count() <= most) else {
                continue;
            };
            if self.used.insert(position.clone()) {
                return Ok((position, tasks));
            }
            repeats += 1;
            if repeats == REPEATS {
                break;
            }
        }
        let (made, piece) = (self.used.len(), recipe.piece.into());
        Problem::OutOfPositions { level: level.name(), piece, made, most: made * 9 / 10 }.fail()
    }
}

/// A question with every claim filled in.
fn claimed(task: Task, position: &Position, slot: &str) -> Question {
    let others = [Claimed::Via(None), Claimed::Candidates(Points::new())];
    let more = others.iter().filter(|like| task.kind().form().keys.contains(&like.key()));
    let more = more.map(|like| task.truth(position, like)).filter(|it| *it != Claimed::Via(None));
    let claims = [task.solve(position).into()].into_iter().chain(more);
    let claims = claims.map(|claimed| Claim { line: 0, claimed }).collect();
    Question { slot: Some(slot.to_owned()), claims, ..Question::new(task) }
}

/// A catalog's text in every language, `first` first, so that `render --lang` needs no new sheet.
fn translated(first: Lang, section: &str, key: &str) -> Text {
    let langs = [first].into_iter().chain(Lang::ALL.iter().copied().filter(|lang| *lang != first));
    Text(langs.map(|lang| (Some(lang), lang.catalog().word(section, key).to_owned())).collect())
}
