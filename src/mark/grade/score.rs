//! The one value that describes a result. Every page, slip and gradebook prints its text.

use serde::{Deserialize, Serialize};

use super::{Mark, rounded};
use crate::base::catalog::Catalog;
use crate::base::words::Choice;

/// How far along a student's paper is.
#[derive(
    Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::IntoStaticStr, strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum PaperState {
    /// The student has no copy, as in a week before they joined.
    NotGiven,
    NotMarked,
    Absent,
    /// Some answers are known, and some are not.
    Unfinished,
    /// Every question was seen, and none has an answer.
    Blank,
    Complete,
}

impl PaperState {
    /// Whether its marks are shown, and its mistakes diagnosed.
    pub(crate) fn has_score(self) -> bool {
        matches!(self, Self::Unfinished | Self::Complete)
    }

    /// Whether it goes into an average, and can show that no help is needed.
    pub(crate) fn is_complete(self) -> bool {
        self == Self::Complete
    }

    /// Whether it counts wherever the marked papers are counted.
    pub(crate) fn is_marked(self) -> bool {
        matches!(self, Self::Complete | Self::Blank)
    }
}

/// What is known of a paper beyond its marks.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Gaps {
    /// How many of the unknown answers are to questions that the child has yet to try on a device.
    pub(crate) untried: usize,
    /// What a paper with no answer on it is, if it is not a blank one that was handed in.
    pub(crate) if_empty: Option<PaperState>,
}

/// Each of a paper's questions is in exactly one of the counts.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Score {
    pub(crate) state: PaperState,
    /// In hundredths of a mark, so that two scores which print alike are equal.
    earned: u32,
    pub(crate) right: usize,
    partly_right: usize,
    wrong: usize,
    pub(crate) not_done: usize,
    /// Nobody knows yet what the child answered.
    pub(crate) not_marked: usize,
}

impl Score {
    /// For a student with no paper.
    pub(crate) fn none(state: PaperState) -> Self {
        Self { state, earned: 0, right: 0, partly_right: 0, wrong: 0, not_done: 0, not_marked: 0 }
    }

    /// `unknown` is the number of questions that have no mark.
    pub(super) fn of(marks: &[Mark], unknown: usize, gaps: Gaps) -> Self {
        let blanks = marks.iter().filter(|it| it.is_blank()).count();
        let right = marks.iter().filter(|it| it.is_right()).count();
        let partly_right = marks.iter().filter(|it| it.score > 0.0 && !it.is_right()).count();
        let is_empty = blanks == marks.len();
        // An answer that nobody could read is still something on the paper.
        let has_nothing = is_empty && (unknown == 0 || marks.is_empty());
        let state = if let Some(state) = gaps.if_empty.filter(|_| has_nothing) {
            return Self::none(state);
        } else if marks.is_empty() {
            return Self::none(PaperState::NotMarked);
        } else if unknown > 0 {
            PaperState::Unfinished
        } else if is_empty {
            PaperState::Blank
        } else {
            PaperState::Complete
        };
        Self {
            state,
            earned: (100.0 * marks.iter().map(|it| it.score).sum::<f64>()).round() as u32,
            right,
            partly_right,
            wrong: marks.len() - right - partly_right - blanks,
            not_done: blanks + gaps.untried,
            not_marked: unknown - gaps.untried,
        }
    }

    /// To two decimals at most.
    pub(crate) fn earned(self) -> String {
        rounded(f64::from(self.earned) / 100.0)
    }

    pub(crate) fn questions(self) -> usize {
        self.right + self.partly_right + self.wrong + self.not_done + self.not_marked
    }

    /// Of all the sheet's marks, from 0 to 1.
    pub(crate) fn share(self) -> f64 {
        f64::from(self.earned) / (100 * self.questions().max(1)) as f64
    }

    /// `7/10`, `3/10 (7 not done)`, `3 right, 7 not done` or `Absent`. Only a complete paper has a
    /// fraction, since any other's would be out of a number that is not the sheet's.
    pub(crate) fn text(self, words: &Catalog) -> String {
        let counted = |key: &str, count: usize| words.say("score", key, &[("count", &count)]);
        let fraction = format!("{}/{}", self.earned(), self.questions());
        match self.state {
            PaperState::Complete if self.not_done == 0 => fraction,
            PaperState::Complete => {
                let not_done = counted("not-done", self.not_done);
                words.say("join", "aside", &[("text", &fraction), ("aside", &not_done)])
            }
            PaperState::Unfinished => {
                let counts = [
                    ("right", self.right),
                    ("partly-right", self.partly_right),
                    ("wrong", self.wrong),
                    ("not-done", self.not_done),
                    ("not-marked", self.not_marked),
                ];
                let present = counts.into_iter().filter(|(_, count)| *count > 0);
                let parts = Vec::from_iter(present.map(|(key, count)| counted(key, count)));
                parts.join(words.word("join", "list"))
            }
            state => words.word("report", &format!("state-{}", state.name())).to_owned(),
        }
    }
}
