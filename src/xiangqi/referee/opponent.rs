//! Someone to play against.

use std::cmp::Reverse;

use strum::{IntoStaticStr, VariantArray};

use super::search::{Search, WIN, gain, placing};
use super::{Board, Game, Step};
use crate::base::dice::Dice;
use crate::xiangqi::rules::Move;

/// How well an [`Opponent`] plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[non_exhaustive]
pub enum Strength {
    /// Any move that is allowed.
    #[strum(serialize = "random")]
    Random,
    /// For a child's first game. It brings pieces forward, overlooks captures, and never looks at a reply.
    #[strum(serialize = "1")]
    One,
    /// It takes what is free, and sees a capture coming.
    #[strum(serialize = "2")]
    Two,
    /// It looks a few moves ahead.
    #[strum(serialize = "3")]
    Three,
}

/// Chooses moves. The same seed and game give the same move on any machine.
#[derive(Clone, Copy, Debug)]
pub struct Opponent {
    strength: Strength,
    seed: u64,
}

/// How far a strength looks.
struct Effort {
    /// In moves, the first included.
    depth: i32,
    /// In positions.
    budget: i64,
    /// How much worse a move it may choose.
    whim: usize,
}

struct Candidate {
    step: Step,
    after: Board,
    whim: i32,
    /// What it can be worth at best, since it repeats a position.
    ceiling: i32,
}

impl Opponent {
    /// An opponent for either side.
    pub fn new(strength: Strength, seed: u64) -> Self {
        Self { strength, seed }
    }

    /// A move for the side whose turn it is, unless the game is over.
    pub fn choose(&self, game: &Game) -> Option<Move> {
        self.choose_while(game, &|| true)
    }

    /// It stops looking deeper once `has_time` says no, but always sees a reply.
    pub(crate) fn choose_while(&self, game: &Game, has_time: &dyn Fn() -> bool) -> Option<Move> {
        let mut dice = Dice::new(self.seed.wrapping_mul(1009).wrapping_add(game.past.len() as u64));
        let mut steps = Vec::from_iter(game.steps().filter(|_| !game.is_over()));
        dice.shuffle(&mut steps);
        let step = match self.strength {
            Strength::Random => steps.first().copied(),
            Strength::One => {
                steps.into_iter().max_by_key(|step| first_glance(game, *step, &mut dice))
            }
            Strength::Two => best(
                game,
                &steps,
                &Effort { depth: 2, budget: 10_000, whim: 40 },
                has_time,
                &mut dice,
            ),
            Strength::Three => best(
                game,
                &steps,
                &Effort { depth: 8, budget: 60_000, whim: 8 },
                has_time,
                &mut dice,
            ),
        };
        step.map(Step::as_move)
    }
}

fn ceiling(game: &Game, after: &Board) -> i32 {
    let reply_ends_it =
        || after.legal_steps().any(|reply| game.times_of(&after.after(reply)).count() > 1);
    match (game.times_of(after).count(), after.is_in_check(after.turn)) {
        (0, _) => 2 * WIN,
        (_, false) => 0,
        // A check may come a second time only to put off a mate in one.
        (1, true) if !reply_ends_it() => -WIN + 3,
        _ => -2 * WIN,
    }
}

/// What a beginner makes of a move.
fn first_glance(game: &Game, step: Step, dice: &mut Dice) -> i32 {
    let rules = &game.rules;
    let before = &game.board;
    let after = game.board.after(step);
    let wins = rules.reached(step, &after).is_some() || after.is_lost();
    let placed =
        |point| before.position.at(step.from).map_or(0, |it| placing(rules, before, point, it));
    let noticed = if dice.below(2) == 0 { gain(before, step) + 2000 * i32::from(wins) } else { 0 };
    // By the capture rules, it usually gets out of check.
    let danger = if after.is_in_check(before.turn) { 60 } else { 0 };
    let value =
        noticed + (placed(step.to) - placed(step.from)) / 2 - danger + dice.below(100) as i32;
    value.min(ceiling(game, &after))
}

/// It looks deeper and deeper, until the budget is spent.
fn best(
    game: &Game,
    steps: &[Step],
    effort: &Effort,
    has_time: &dyn Fn() -> bool,
    dice: &mut Dice,
) -> Option<Step> {
    let candidate = |step: &Step| {
        let after = game.board.after(*step);
        Candidate {
            step: *step,
            whim: dice.below(effort.whim) as i32,
            ceiling: ceiling(game, &after),
            after,
        }
    };
    let mut candidates = Vec::from_iter(steps.iter().map(candidate));
    candidates.sort_by_key(|it| Reverse(gain(&game.board, it.step)));
    let mut search = Search::new(game.rules, game.past.len(), effort.budget);
    for depth in 2..=effort.depth {
        let mut least = -3 * WIN;
        for place in 0..candidates.len() {
            let Candidate { step, after, whim, ceiling } = &candidates[place];
            let value = search.value_of(*step, after, depth - 1, 0, (least - whim, 3 * WIN));
            if search.budget < 0 && depth > 2 {
                return Some(candidates[0].step);
            }
            // No whim may put off a win, or hurry a loss.
            let value = if value.abs() < WIN / 2 { value + whim } else { value }.min(*ceiling);
            if value > least {
                least = value;
                candidates[..=place].rotate_right(1);
            }
            if depth > 2 && !has_time() {
                return Some(candidates[0].step);
            }
        }
        if least.abs() > WIN / 2 {
            break;
        }
    }
    candidates.first().map(|it| it.step)
}
