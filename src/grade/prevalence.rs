//! How common each misconception is in a class, learnt from one sheet's answers.
//!
//! Two wrong answers say little of one child. They say more when half the class has just those two.

use super::StudentResult;
use crate::question::Misconception;
use crate::words::Choice;

/// The chance of a misconception in a child of whom, and of whose class, nothing is known.
const USUAL: f64 = 0.025;
/// `USUAL` weighs as much as this many children.
const CHILDREN_ASSUMED: f64 = 4.0;
const ROUNDS: usize = 12;

pub(super) type Chances = [f64; Misconception::ALL.len()];

#[derive(Clone, Copy, Debug)]
pub(crate) struct Prevalence(pub(super) Chances);

impl Default for Prevalence {
    fn default() -> Self {
        Self([USUAL; Misconception::ALL.len()])
    }
}

impl Prevalence {
    /// By expectation and maximisation. None falls below the usual, or a lone child would be missed.
    pub(crate) fn among<'a>(class: impl Iterator<Item = &'a StudentResult>) -> Self {
        let class = Vec::from_iter(class.map(|it| &it.evidence));
        let mut shares = Self::default().0;
        for _ in 0..ROUNDS {
            let mut holders = [CHILDREN_ASSUMED * USUAL; Misconception::ALL.len()];
            let mut tested = [CHILDREN_ASSUMED; Misconception::ALL.len()];
            for evidence in &class {
                let (held, _) = evidence.weighed(&shares);
                for place in evidence.trials.iter().map(|it| it.belief as usize) {
                    holders[place] += held[place];
                    tested[place] += 1.0;
                }
            }
            shares = std::array::from_fn(|place| (holders[place] / tested[place]).max(USUAL));
        }
        Self(shares)
    }
}
