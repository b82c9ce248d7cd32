//! How common each misconception is in a class, and how often its children slip or guess, learnt
//! from one sheet's answers.
//!
//! Two wrong answers say little of one child. They say more when half the class has just those two,
//! and less when the class gets many wrong anywhere. If only the first were learnt, chance mistakes
//! would make a rule seem common, and it would then explain more of them.

use super::StudentResult;
use super::evidence::{Evidence, Manners, USUAL_MANNERS, odds};
use crate::base::words::Choice;
use crate::sheet::question::Misconception;

/// The chance of a misconception in a child of whom, and of whose class, nothing is known.
const USUAL: f64 = 0.025;
/// `USUAL` weighs as much as this many children.
const CHILDREN_ASSUMED: f64 = 4.0;
/// The same for the usual manners, of which every answer says something.
const MANNERS_ASSUMED: f64 = 2.0;
const MOST_ROUNDS: usize = 7;
/// A round that moves no share by this much is the last.
const SETTLED: f64 = 0.002;

pub(super) type Chances = [f64; Misconception::ALL.len()];

#[derive(Clone, Copy, Debug)]
pub(crate) struct Prevalence {
    pub(super) beliefs: Chances,
    pub(super) manners: Manners,
}

impl Default for Prevalence {
    fn default() -> Self {
        Self { beliefs: [USUAL; Misconception::ALL.len()], manners: USUAL_MANNERS }
    }
}

impl Prevalence {
    /// By expectation and maximisation.
    pub(crate) fn among<'a>(class: impl Iterator<Item = &'a StudentResult>) -> Self {
        let answered = class.filter(|it| it.has_answers());
        let class = Vec::from_iter(answered.map(|it| &*it.evidence));
        let mut learnt = Self::default();
        for _ in 0..MOST_ROUNDS {
            let before = learnt;
            learnt = before.improved(&class);
            if learnt.shares().zip(before.shares()).all(|(a, b)| (a - b).abs() < SETTLED) {
                break;
            }
        }
        learnt
    }

    fn shares(&self) -> impl Iterator<Item = &f64> {
        self.beliefs.iter().chain(&self.manners)
    }

    /// No misconception falls below the usual, or a lone child would be missed.
    fn improved(&self, class: &[&Evidence]) -> Self {
        let odds = odds(&self.beliefs);
        let mut holders = [CHILDREN_ASSUMED * USUAL; Misconception::ALL.len()];
        let mut tested = [CHILDREN_ASSUMED; Misconception::ALL.len()];
        let mut manners = USUAL_MANNERS.map(|share| share * MANNERS_ASSUMED);
        for evidence in class {
            let weighed = evidence.weighed(&odds, &self.manners);
            for place in evidence.trials.iter().map(|it| it.belief as usize) {
                holders[place] += weighed.followed[place];
                tested[place] += 1.0;
            }
            manners.iter_mut().zip(weighed.manners).for_each(|(sum, chance)| *sum += chance);
        }
        Self {
            beliefs: std::array::from_fn(|place| (holders[place] / tested[place]).max(USUAL)),
            manners: manners.map(|sum| sum / (MANNERS_ASSUMED + class.len() as f64)),
        }
    }
}
