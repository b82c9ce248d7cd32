//! Questions grouped by what they are about, whatever their numbers on each child's paper.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Mark, Results, StudentResult};
use crate::sheet::question::Misconception::{self, *};
use crate::sheet::worksheet::Exercise;
use crate::xiangqi::rules::Kind;

/// The piece, and the catalog's section and key.
type Name = (Option<Kind>, &'static str, &'static str);

pub(crate) struct Topic<'a> {
    pub(crate) name: Name,
    /// By the paper's place among those that were given.
    pub(crate) marks: BTreeMap<usize, Vec<&'a Mark>>,
    /// The plainest board, of those that someone missed if anyone did.
    pub(crate) sample: &'a Mark,
}

impl Topic<'_> {
    /// `marks` leaves out the blank ones, which are no mistake to reteach.
    pub(crate) fn covers(&self, mark: &Mark) -> bool {
        mark.topic() == self.name
    }

    /// By how many students.
    pub(crate) fn missed(&self) -> usize {
        self.marks.values().filter(|marks| marks.iter().any(|it| !it.is_right())).count()
    }
}

impl Mark {
    /// The less, the better it serves as a picture of its idea.
    pub(crate) fn clutter(&self) -> (bool, usize) {
        (self.is_right(), self.position.pieces().count())
    }

    fn topic(&self) -> Name {
        let task = self.question.task;
        let position = &self.position;
        let (section, key) = match (Misconception::tested_by(position, task), self.truth.record()) {
            (Some(OwnPieceNeverBlocks), _) => ("idea", "friend-on-leg"),
            (Some(EnemyNeverBlocks), _) => ("idea", "enemy-on-leg"),
            (Some(AnyNeighbourBlocks), _) => ("idea", "other-leg"),
            (Some(DiagonalLeg | NearbyPieceBlocks), _) => ("idea", "diagonal"),
            (Some(HorseMovesLikeElephant), _) => ("idea", "two-and-two"),
            (Some(HorseStopsAtRiver), _) => ("idea", "river"),
            (_, Some(record)) => ("reason", record.reason().code()),
            (_, None) => ("question-kind", task.code()),
        };
        (task.mover(position), section, key)
    }
}

impl Results {
    /// The most missed first.
    pub(crate) fn topics(&self) -> Vec<Topic<'_>> {
        Topic::all_in(self.students.iter())
    }
}

impl<'a> Topic<'a> {
    /// The most missed first. A blank says nothing of what a child knows, and is left out.
    pub(crate) fn all_in(results: impl Iterator<Item = &'a StudentResult>) -> Vec<Self> {
        let mut topics: BTreeMap<Name, Topic> = BTreeMap::new();
        for (place, result) in results.enumerate().filter(|it| it.1.has_answers()) {
            for mark in result.marks.iter().filter(|it| !it.is_blank()) {
                let name = mark.topic();
                let topic = topics.entry(name).or_insert(Topic {
                    name,
                    marks: BTreeMap::new(),
                    sample: mark,
                });
                topic.marks.entry(place).or_default().push(mark);
                topic.sample = std::cmp::min_by_key(topic.sample, mark, |it| it.clutter());
            }
        }
        let mut topics = Vec::from_iter(topics.into_values());
        topics.sort_by_cached_key(|topic| Reverse(topic.missed()));
        topics
    }
}

/// So many of the questions that most children got wrong, each on a board of its own.
pub(crate) fn most_missed_boards<'a>(
    results: impl Iterator<Item = &'a StudentResult>,
    count: usize,
) -> Vec<Exercise> {
    let mut missed: Vec<(&Mark, usize)> = Vec::new();
    for mark in results.filter(|it| it.has_answers()).flat_map(StudentResult::wrong) {
        let is_same = |other: &Mark| {
            other.position == mark.position && other.question.task == mark.question.task
        };
        match missed.iter_mut().find(|(other, _)| is_same(other)) {
            Some((_, children)) => *children += 1,
            None => missed.push((mark, 1)),
        }
    }
    missed.sort_by_key(|(_, children)| Reverse(*children));
    missed.iter().take(count).map(|(mark, _)| mark.alone("")).collect()
}
