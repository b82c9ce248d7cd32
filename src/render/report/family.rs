//! For a family: what a child can do lately, and one thing to try at home.

use serde::Serialize;

use super::board::BoardView;
use crate::grade::{Mark, StudentResult, Topic};
use crate::render::page::Page;

/// How many of the latest papers are looked at.
pub(super) const PAPERS: usize = 4;
const MOST_STRENGTHS: usize = 3;
/// Fewer right answers in a row could be luck.
const LEAST_RIGHT: usize = 3;

#[derive(Serialize)]
pub(super) struct SkillView {
    name: String,
    /// How many of such questions were right.
    count: String,
    board: BoardView,
    advice: Option<String>,
}

fn marks<'a>(topic: &Topic<'a>) -> impl Iterator<Item = &'a Mark> {
    topic.marks.values().flatten().copied()
}

fn right(topic: &Topic) -> usize {
    marks(topic).filter(|mark| mark.is_right()).count()
}

impl Page<'_> {
    /// The kinds of question that were nearly always right. Guesses show nothing.
    pub(super) fn strengths(self, papers: &[&StudentResult]) -> Vec<SkillView> {
        let mut topics = Topic::all_in(papers.iter().copied().filter(|it| !it.is_guessing()));
        topics.retain(|it| right(it) >= LEAST_RIGHT && right(it) * 4 >= marks(it).count() * 3);
        topics.sort_by_key(|it| std::cmp::Reverse(right(it)));
        let shown = topics.iter().take(MOST_STRENGTHS);
        shown.map(|topic| self.skill(topic, true)).collect()
    }

    /// For a child with no strength to show yet.
    pub(super) fn best_so_far(self, papers: &[&StudentResult]) -> Option<SkillView> {
        let topics = Topic::all_in(papers.iter().copied());
        let best = topics.iter().max_by_key(|it| right(it) * 100 / (marks(it).count() + 1));
        best.filter(|it| right(it) > 0).map(|topic| self.skill(topic, true))
    }

    pub(super) fn most_missed(self, papers: &[&StudentResult]) -> Option<SkillView> {
        let topics = Topic::all_in(papers.iter().copied());
        let missed = |topic: &Topic| marks(topic).count() - right(topic);
        let worst = topics.iter().max_by_key(|it| missed(it));
        worst.filter(|it| missed(it) > 0).map(|topic| self.skill(topic, false))
    }

    fn skill(self, topic: &Topic, is_right: bool) -> SkillView {
        let fitting = marks(topic).filter(|mark| mark.is_right() == is_right);
        let mark = fitting.min_by_key(|mark| mark.clutter()).unwrap_or(topic.sample);
        let counts = [("right", &right(topic) as _), ("count", &marks(topic).count() as _)];
        SkillView {
            name: self.topic_name(topic, true),
            count: self.voice.words.say("progress", "right-of", &counts),
            board: self.plain_board(mark),
            advice: self.voice.reminder(&mark.position, mark.question.task).map(Into::into),
        }
    }
}
