//! What a child's answers over a term have shown that they can do.

use std::collections::BTreeMap;

use super::{Mark, StudentKey, Term};
use crate::sheet::question::{Shape, Task};
use crate::xiangqi::rules::Kind;

/// Only the latest answers count, since a child learns.
const LATEST: usize = 12;
const LEAST_SHARE_RIGHT: f64 = 0.8;
/// How often guessing may do as well.
const MOST_LUCK: f64 = 0.02;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Skill {
    Board,
    Moves(Kind),
    Captures,
    Protecting,
    Reading,
    Legal,
    Escapes,
    Mates,
}

impl Skill {
    /// Its key in the catalog.
    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::Moves(kind) => kind.code(),
            _ => self.into(),
        }
    }

    /// A question that was not done shows neither a skill nor the lack of one.
    pub(crate) fn tested_by(mark: &Mark) -> Option<Self> {
        if mark.is_blank() {
            return None;
        }
        let task = mark.question.task;
        Some(match task {
            Task::Find(_) => Self::Board,
            Task::Captures(_) | Task::Attackers(_) => Self::Captures,
            Task::Protectors(_) | Task::Free(_) => Self::Protecting,
            Task::Read(_) => Self::Reading,
            Task::Escapes(_) => Self::Escapes,
            Task::Mates(_) | Task::Solve(_) => Self::Mates,
            _ if task.knows_check() => Self::Legal,
            _ => Self::Moves(task.mover(&mark.position)?),
        })
    }
}

impl Term {
    pub(crate) fn skills_shown(&self, student: StudentKey) -> Vec<Skill> {
        let mut tested: BTreeMap<Skill, Vec<&Mark>> = BTreeMap::new();
        for mark in self.scores(student).flat_map(|scored| &scored.result.marks) {
            if let Some(skill) = Skill::tested_by(mark) {
                tested.entry(skill).or_default().push(mark);
            }
        }
        let diagnosis = self.diagnosis(student);
        let is_misunderstood = |mark: &&Mark| {
            diagnosis.beliefs(true).any(|it| it.misleads(mark.question.task, &mark.position))
        };
        tested.retain(|_, marks| {
            let latest = &marks[marks.len().saturating_sub(LATEST)..];
            let right = latest.iter().filter(|it| it.is_right()).count();
            right as f64 >= LEAST_SHARE_RIGHT * latest.len() as f64
                && luck(latest, right) <= MOST_LUCK
                && !latest.iter().any(is_misunderstood)
        });
        tested.into_keys().collect()
    }
}

/// The chance that guessing gets at least so many right.
fn luck(marks: &[&Mark], right: usize) -> f64 {
    let mut by_count = vec![1.0];
    for mark in marks {
        let chance =
            if matches!(mark.question.task.shape(), Shape::Verdict(_)) { 0.5 } else { 0.2 };
        let missed = by_count.iter().map(|it| it * (1.0 - chance)).chain([0.0]);
        let hit = [0.0].into_iter().chain(by_count.iter().map(|it| it * chance));
        by_count = missed.zip(hit).map(|(missed, hit)| missed + hit).collect();
    }
    by_count[right..].iter().sum()
}
