//! What a student probably believes, followed from one sheet to the next.

use std::sync::Arc;

use super::evidence::{Evidence, GUESSING, odds};
use super::{Mark, Prevalence};
use crate::base::words::Choice;
use crate::sheet::question::Misconception;

/// The chance that a misconception is there on a sheet that tests it, if it was before. Between
/// sheets that do not test it, nothing is assumed to change.
const STAYS: f64 = 0.85;
/// At nine chances in ten, over 2% of a small class would be given a rule that they do not hold.
const LIKELY: f64 = 0.93;
const POSSIBLE: f64 = 0.1;
const GONE: f64 = 0.02;
/// A single answer is not a diagnosis, however telling.
const LEAST_SHOWN: usize = 2;

#[derive(Clone, Debug, Default)]
pub(crate) struct Diagnosis {
    /// The likely misconceptions and then the possible, the likeliest first.
    pub(crate) findings: Vec<Finding>,
    pub(crate) overcome: Vec<Misconception>,
    /// What the last sheet said of each that is or was likely.
    pub(crate) changes: Vec<(Misconception, Change)>,
    /// Whether the last sheet's answers are more probably guesses than not, and some are false.
    pub(crate) guessing: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Finding {
    pub(crate) misconception: Misconception,
    pub(crate) is_likely: bool,
    /// The first mistake that it explains, on the last sheet that showed it.
    pub(crate) board: Arc<Mark>,
}

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Change {
    New,
    Persisting,
    Overcome,
}

impl Diagnosis {
    pub(crate) fn beliefs(&self, are_likely: bool) -> impl Iterator<Item = Misconception> {
        self.findings.iter().filter(move |it| it.is_likely == are_likely).map(|it| it.misconception)
    }
}

#[derive(Clone, Default)]
struct Track {
    chance: f64,
    /// How many answers have shown it since it was last gone.
    shown: usize,
    board: Option<Arc<Mark>>,
    /// It has been likely, and is not yet overcome.
    is_open: bool,
    is_overcome: bool,
}

impl Track {
    fn is_likely(&self) -> bool {
        self.chance >= LIKELY && self.shown >= LEAST_SHOWN
    }

    fn is_possible(&self) -> bool {
        self.chance >= if self.is_open { GONE } else { POSSIBLE }
    }
}

/// One student's chance of holding each misconception.
#[derive(Default)]
pub(super) struct Beliefs([Track; Misconception::ALL.len()]);

impl Beliefs {
    /// The diagnosis after one more sheet, in a class that did that sheet as `class` says.
    pub(super) fn after(&mut self, evidence: &Evidence, class: &Prevalence) -> Diagnosis {
        let before = std::array::from_fn(|place| {
            let chance = self.0[place].chance;
            chance * STAYS + (1.0 - chance) * class.beliefs[place]
        });
        let weighed = evidence.weighed(&odds(&before), &class.manners);
        let guessed = weighed.manners[GUESSING];
        let mut changes = Vec::new();
        for trial in &evidence.trials {
            let place = trial.belief as usize;
            let track = &mut self.0[place];
            // Guesses say nothing of what a child believes.
            track.chance = weighed.followed[place] + guessed * before[place];
            track.shown = if track.chance < GONE { 0 } else { track.shown + trial.shown.len() };
            track.board = trial.board.clone().or(track.board.take());
            // One that gave way to a rival, with the same mistakes, has not been overcome.
            let is_gone = track.chance < GONE && trial.contradicted > trial.shown.len();
            let change = match (track.is_likely(), track.is_open) {
                (true, false) => Change::New,
                (true, true) => Change::Persisting,
                (false, true) if is_gone => Change::Overcome,
                _ => continue,
            };
            (track.is_open, track.is_overcome) = (!is_gone, is_gone);
            changes.push((trial.belief, change));
        }
        let mut tracks = Vec::from_iter(Misconception::ALL.iter().copied().zip(&self.0));
        let overcome = tracks.iter().filter(|(_, it)| it.is_overcome && !it.is_possible());
        let overcome = overcome.map(|(belief, _)| *belief).collect();
        tracks.retain(|(_, it)| it.is_possible());
        // Near-certainties keep one order, so that lists do not shuffle from child to child.
        let rank = |it: &Track| if it.is_likely() { 2.0 } else { it.chance };
        tracks.sort_by(|a, b| rank(b.1).total_cmp(&rank(a.1)));
        let finding = |(misconception, track): (Misconception, &Track)| {
            Some(Finding {
                misconception,
                is_likely: track.is_likely(),
                board: track.board.clone()?,
            })
        };
        let findings = tracks.into_iter().filter_map(finding).collect();
        Diagnosis {
            findings,
            overcome,
            changes,
            guessing: guessed > 0.5 && evidence.may_be_guesses,
        }
    }
}
