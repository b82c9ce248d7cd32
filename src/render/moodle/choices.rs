//! What a Moodle question offers to tick, and what each choice is worth.

use crate::grade::Mark;
use crate::question::{Answer, Ask, Points, Shape, Solution, Verdict};
use crate::render::student::reason_choices;
use crate::rules::Point;
use crate::voice::Voice;
use crate::words::stable_hash;
use crate::worksheet::Exercise;

/// The number of choices goes up in such steps, so that it says little of the answer.
const STEP: usize = 6;

pub(super) struct Choices {
    pub(super) is_single: bool,
    /// Each one's text, and its score up to 1. Among tick boxes, a wrong one's is below 0.
    pub(super) all: Vec<(String, f64)>,
}

/// The right points, and wrong ones that the question involves or that lie near them.
fn offered(key: &Mark, right: &Points) -> Points {
    let (position, task) = (&key.position, key.question.task);
    let anchors = Vec::from_iter(right.iter().copied().chain(task.subject()));
    let gap = |a: Point, b: &Point| (a.file() - b.file()).abs().max((a.rank() - b.rank()).abs());
    let mut nearest = Vec::from_iter(Point::all().filter(|it| Some(*it) != task.subject()));
    nearest.sort_by_cached_key(|it| {
        (
            anchors.iter().map(|anchor| gap(*it, anchor)).min(),
            stable_hash(&format!("{it}{position}")),
        )
    });
    let tried = task
        .records(position)
        .into_iter()
        .flat_map(|it| it.mv.to().into_iter().chain([it.mv.from()]));
    let tried = tried.filter(|it| nearest.contains(it) && task.written().is_none());
    let pieces = nearest.iter().copied().filter(|it| position.at(*it).is_some()).take(STEP / 2);
    let (mut points, count) =
        (right.clone(), (right.len() + STEP).next_multiple_of(STEP).max(2 * STEP));
    for point in tried.chain(pieces).chain(nearest.iter().copied()) {
        if points.len() < count {
            points.insert(point);
        }
    }
    points
}

impl Choices {
    pub(super) fn new(
        voice: Voice,
        exercise: &Exercise,
        key: &Mark,
        has_empty_start: bool,
    ) -> Self {
        let (task, word) = (key.question.task, |key| voice.words.word("answer", key).to_owned());
        // One list cannot ask for the leg or eye as well.
        let parts = if matches!(task.shape(), Shape::Verdict(Ask { reason: true, .. })) {
            Ask::USUAL
        } else {
            Ask::RESULT
        };
        let scored = |(text, answer): (String, Answer)| (text, answer.score(&key.truth, parts));
        let verdict =
            |passes, reason| Answer::Verdict(Verdict { passes: Some(passes), reason, via: None });
        let all = match &key.truth {
            Solution::Record(record) if parts.reason => {
                let reasons = reason_choices(has_empty_start, exercise, record.mv).into_iter();
                let text =
                    |it: crate::Reason| voice.pair(voice.result(it.passes()), voice.reason(it));
                reasons.map(|it| scored((text(it), verdict(it.passes(), Some(it))))).collect()
            }
            Solution::Record(_) => {
                [true, false].map(|it| scored((voice.result(it).into(), verdict(it, None)))).into()
            }
            Solution::Route(route) => {
                let right = route.as_ref().map_or(1, Vec::len);
                let numbers = (right.min(1)..=right.max(1).next_multiple_of(2 * STEP))
                    .map(|it| (it.to_string(), Some(it)));
                numbers
                    .chain([(word("cannot"), None)])
                    .map(|(text, it)| scored((text, Answer::Moves(it))))
                    .collect()
            }
            Solution::Points(right) => {
                // A wrong tick beside all the right ones costs just what it does in `grade`.
                let is_single = task.written().is_some();
                let cost = if is_single { 0.0 } else { -1.0 / (right.len() + 1) as f64 };
                let worth = |point| if right.contains(&point) { 1.0 } else { cost };
                let points = offered(key, right).into_iter().map(|it| (it.to_string(), worth(it)));
                let none = (word("no-points"), if right.is_empty() { 1.0 } else { -1.0 });
                points.chain((!is_single).then_some(none)).collect()
            }
        };
        Self { is_single: task.shape() != Shape::Points || task.written().is_some(), all }
    }
}
