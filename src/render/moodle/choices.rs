//! What a Moodle question offers to choose from, and what each choice is worth.

use crate::base::words::{Choice, join, stable_hash};
use crate::mark::grade::Mark;
use crate::render::student::reason_choices;
use crate::sheet::question::{Answer, Ask, Misconception, Points, Shape, Solution, Verdict};
use crate::sheet::sentences::Explainer;
use crate::sheet::worksheet::Exercise;
use crate::xiangqi::referee::Step;
use crate::xiangqi::rules::Point;

/// Points or numbers are offered so many at a time, so that their count says little of the answer.
const OFFERED: usize = 12;
/// Lists of points are made of this many groups, in every combination.
const GROUPS: usize = 4;

pub(super) struct Choices {
    /// Whether they are lists of points, which may be worth any share of the mark.
    pub(super) are_lists: bool,
    /// Each one's text, and its score from 0 to 1.
    pub(super) all: Vec<(String, f64)>,
}

/// Every wrong point, the most tempting first: those that a misconception gives, those that the
/// question involves, and then those near the answer.
fn wrong_points(key: &Mark, right: &Points) -> Vec<Point> {
    let position = &key.position;
    let task = key.question.task;
    let beliefs = Misconception::ALL.iter().filter(|it| it.bears_on(task, task.mover(position)));
    let believed = beliefs.flat_map(|it| Misconception::solve(&[*it], task, position).points());
    let believed = Points::from_iter(believed);
    let records = task.records(position).into_iter().filter(|_| task.written().is_none());
    let tried = records.flat_map(|it| it.mv.to().into_iter().chain([it.mv.from()]));
    let tried = Points::from_iter(tried);
    let anchors = Vec::from_iter(right.iter().copied().chain(task.subject()));
    let gap = |a: Point, b: &Point| (a.file() - b.file()).abs().max((a.rank() - b.rank()).abs());
    // Where the answer is pieces, an empty point tempts nobody, and the other way round.
    let wants_pieces = right.iter().all(|it| position.at(*it).is_some());
    let mut wrong = Vec::from_iter(Point::all().filter(|it| !anchors.contains(it)));
    wrong.sort_by_cached_key(|it| {
        (
            !believed.contains(it),
            !tried.contains(it),
            position.at(*it).is_some() != wants_pieces,
            anchors.iter().map(|anchor| gap(*it, anchor)).min(),
            stable_hash(&format!("{it}{position}")),
        )
    });
    wrong
}

/// Every list that some groups of right points and some of wrong ones make, the shortest first.
/// Each point is in half of the lists, so that comparing them does not show which is right.
fn lists(right: &Points, wrong: &[Point]) -> Vec<Points> {
    let right = Vec::from_iter(right.iter().copied());
    let size = right.len().div_ceil(GROUPS - 1).max(1);
    let mut lists = vec![Points::new()];
    for group in right.chunks(size).chain(wrong.chunks(size)).take(GROUPS) {
        let with_group = |list: &Points| list.iter().chain(group).copied().collect();
        lists.extend(Vec::from_iter(lists.iter().map(with_group)));
    }
    lists.sort_by_cached_key(|list| (list.len(), list.clone()));
    lists
}

/// The right moves among the most tempting others, which are checks and captures.
fn offered_moves(key: &Mark, right: &[Step]) -> Vec<Step> {
    let Some(puzzle) = key.question.task.puzzle() else { return Vec::new() };
    let board = puzzle.board(&key.position);
    let mut steps = Vec::from_iter(board.legal_steps());
    steps.sort_by_cached_key(|step| {
        (
            !right.contains(step),
            !board.after(*step).is_in_check(board.turn.other()),
            board.position.at(step.to).is_none(),
            stable_hash(&format!("{step}{}", board.position)),
        )
    });
    steps.truncate(OFFERED.max(right.len()));
    steps.sort();
    steps
}

impl Choices {
    pub(super) fn new(
        explainer: Explainer,
        exercise: &Exercise,
        key: &Mark,
        has_empty_start: bool,
    ) -> Self {
        let task = key.question.task;
        let word = |key| explainer.words.word("answer", key).to_owned();
        // One list cannot ask for the leg or eye as well.
        let parts = if matches!(task.shape(), Shape::Verdict(Ask { reason: true, .. })) {
            Ask::USUAL
        } else {
            Ask::RESULT
        };
        let scored = |(text, answer): (String, Answer)| (text, answer.score(&key.truth, parts));
        let verdict =
            |passes, reason| Answer::Verdict(Verdict { passes: Some(passes), reason, via: None });
        let are_lists = task.shape() == Shape::Points && task.written().is_none();
        let all = match &key.truth {
            Solution::Record(record) if parts.reason => {
                let reasons = reason_choices(has_empty_start, exercise, record.mv).into_iter();
                let text = |it: crate::xiangqi::rules::Reason| {
                    explainer.pair(explainer.result(it.passes()), explainer.reason(it))
                };
                reasons.map(|it| scored((text(it), verdict(it.passes(), Some(it))))).collect()
            }
            Solution::Record(_) => [true, false]
                .map(|it| scored((explainer.result(it).into(), verdict(it, None))))
                .into(),
            Solution::Route(route) => {
                let right = route.as_ref().map_or(1, Vec::len);
                let numbers = (right.min(1)..=right.max(1).next_multiple_of(OFFERED))
                    .map(|it| (it.to_string(), Some(it)));
                numbers
                    .chain([(word("cannot"), None)])
                    .map(|(text, it)| scored((text, Answer::Moves(it))))
                    .collect()
            }
            Solution::FirstMoves(right) => {
                let text = |step: Step| explainer.write(&key.position, step.as_move());
                offered_moves(key, right)
                    .into_iter()
                    .map(|it| scored((text(it), Answer::Played(it))))
                    .collect()
            }
            Solution::Unproved => Vec::new(),
            Solution::Points(right) => {
                let wrong = wrong_points(key, right);
                let offered = if are_lists {
                    lists(right, &wrong)
                } else {
                    let points =
                        Points::from_iter(right.iter().copied().chain(wrong).take(OFFERED));
                    points.into_iter().map(|it| Points::from([it])).collect()
                };
                let text = |list: &Points| match list.is_empty() {
                    true => word("no-points"),
                    false => join(list, ", "),
                };
                offered.into_iter().map(|it| scored((text(&it), Answer::Points(it)))).collect()
            }
        };
        Self { are_lists, all }
    }
}
