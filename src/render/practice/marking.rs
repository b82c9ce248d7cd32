//! Every score and sentence that an answer can earn, for a page that marks itself.

use std::collections::BTreeMap;

use serde::Serialize;

use super::Asked;
use crate::base::words::join;
use crate::render::explain;
use crate::render::student::reason_choices;
use crate::sheet::question::{Answer, Points, Solution, Verdict};
use crate::xiangqi::referee::Step;
use crate::xiangqi::rules::{Point, Reason, Record};

const RESULTS: [(&str, bool); 2] = [("pass", true), ("fail", false)];

/// A choice's code and text, and the answer that has this choice and is otherwise right.
type Offer = (String, String, Verdict);
type HintsByPart = BTreeMap<&'static str, String>;

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub(super) enum Marking {
    /// `scores` is by the chosen codes, with `right` or `wrong` for a point.
    Parts { parts: Vec<AnswerPart>, losing: Vec<String>, scores: BTreeMap<String, f64> },
    /// `scores` is by the number of right points chosen, then of others.
    /// With `single`, the question itself says that the answer is one point.
    Points { right: Points, single: bool, hints: HintsByPart, scores: Vec<Vec<f64>> },
    /// `scores` has a wrong answer's, then the right one's.
    Moves { right: Option<usize>, hints: HintsByPart, scores: [f64; 2] },
    /// Any one of `right` earns the whole mark.
    FirstMove { right: Vec<Step>, hint: String },
}

#[derive(Serialize)]
pub(super) struct AnswerPart {
    name: &'static str,
    title: String,
    hint: Option<String>,
    choices: Vec<ChoiceData>,
}

#[derive(Serialize)]
struct ChoiceData {
    code: String,
    text: String,
    right: bool,
    slips: Vec<String>,
}

/// The controls of a question, with nothing that tells a right answer from a wrong one.
#[derive(Serialize)]
pub(super) struct Controls {
    r#type: &'static str,
    single: bool,
    /// The numbers of moves to choose from.
    numbers: Vec<usize>,
    /// Each one's name and title, and its choices' codes and texts.
    parts: Vec<(&'static str, String, Vec<[String; 2]>)>,
}

impl Marking {
    pub(super) fn form(&self) -> Controls {
        let part = |part: &AnswerPart| {
            let offered = part.choices.iter().filter(|_| part.name != "via");
            (
                part.name,
                part.title.clone(),
                offered.map(|it| [it.code.clone(), it.text.clone()]).collect(),
            )
        };
        let (r#type, single, parts) = match self {
            Self::Parts { parts, .. } => ("parts", false, parts.iter().map(part).collect()),
            Self::Points { single, .. } => ("points", *single, Vec::new()),
            Self::Moves { .. } => ("moves", false, Vec::new()),
            Self::FirstMove { .. } => ("firstMove", false, Vec::new()),
        };
        // Whole rows of six, which reach past the answer.
        let numbers = match self {
            Self::Moves { right, .. } => {
                let right = right.unwrap_or(1);
                (right.min(1)..=(right + 2).next_multiple_of(6).max(12)).collect()
            }
            _ => Vec::new(),
        };
        Controls { r#type, single, numbers, parts }
    }
}

impl Asked<'_> {
    pub(super) fn marking(self, truth: &Solution) -> Marking {
        let hint = |answer| explain::hint(self.page.explainer, &self.mark(answer));
        let score = |answer: Answer| answer.score(truth, self.question.task.shape().parts());
        match truth {
            Solution::Record(record) => self.parts(record),
            Solution::Points(right) => {
                let others: Vec<Point> = Point::all().filter(|it| !right.contains(it)).collect();
                let cell = |hits, extras| {
                    let chosen = right.iter().take(hits).chain(&others[..extras]);
                    score(Answer::Points(chosen.copied().collect()))
                };
                let row = |hits| (0..=others.len()).map(|extras| cell(hits, extras)).collect();
                let scores = (0..=right.len()).map(row).collect();
                let wrong = [("missing", Points::new()), ("extra", Point::all().collect())];
                let hints = wrong.map(|(name, points)| (name, hint(Answer::Points(points)))).into();
                let single = self.question.task.written().is_some();
                Marking::Points { right: right.clone(), single, hints, scores }
            }
            Solution::Route(route) => {
                let right = route.as_ref().map(Vec::len);
                let many = Some(usize::MAX);
                let wrong = [("none", None), ("few", Some(0)), ("many", many)];
                let hints = wrong.map(|(name, moves)| (name, hint(Answer::Moves(moves)))).into();
                let scores = [many, right].map(|moves| score(Answer::Moves(moves)));
                Marking::Moves { right, hints, scores }
            }
            Solution::FirstMoves(right) => {
                let hint = self.question.task.hint(self.page.explainer, &self.exercise.position);
                Marking::FirstMove { right: right.clone(), hint }
            }
            Solution::Unproved => Marking::FirstMove { right: Vec::new(), hint: String::new() },
        }
    }

    /// For each part that is asked: the right choices, a hint, and what to say of each wrong choice.
    fn parts(self, record: &Record) -> Marking {
        let explainer = self.page.explainer;
        let ask = self.asked_parts();
        let right = match self.is_ticked {
            true => Verdict { passes: Some(record.passes()), ..Verdict::default() },
            false => Verdict { passes: ask.result.then(|| record.passes()), ..record.into() },
        };
        let offered = reason_choices(self.page.has_empty_start, self.exercise, record.mv);
        let results = RESULTS.map(|(code, passes)| {
            (
                code.into(),
                explainer.result(passes).into(),
                Verdict { passes: Some(passes), ..right },
            )
        });
        let reasons = Vec::from_iter(offered.iter().map(|&it| {
            (it.code().into(), explainer.reason(it).into(), Verdict { reason: Some(it), ..right })
        }));
        let vias = Vec::from_iter(Point::all().map(Some).chain([None]).map(|point| {
            let code = point.map_or("none".to_owned(), |point| point.to_string());
            (code, explainer.point_or_none(point), Verdict { via: Some(point), ..right })
        }));
        let via_name = record.piece.and_then(|piece| explainer.via_name(piece.kind));
        let via_name = via_name.unwrap_or(explainer.words.word("via", "line"));
        let in_game = self.question.task.knows_check();
        let result_name =
            explainer.words.word("ask", if in_game { "legal" } else { "any-proposal" });
        let parts = [
            ask.result.then(|| self.part("result", result_name, &results)),
            ask.reason.then(|| self.part("reason", explainer.words.word("ask", "why"), &reasons)),
            ask.via.then(|| self.part("via", via_name, &vias)),
        ];
        // Without a result to give, a reason on the wrong side of pass and fail loses the whole mark.
        let first: &[Offer] = if ask.result { &results } else { &reasons };
        let losing = first.iter().filter(|(.., given)| given.has_wrong_result(record));
        let losing = losing.map(|(code, ..)| code.clone()).collect();
        let scores = self.scores(record, &offered);
        Marking::Parts { parts: parts.into_iter().flatten().collect(), losing, scores }
    }

    fn scores(self, record: &Record, reasons: &[Reason]) -> BTreeMap<String, f64> {
        let ask = self.asked_parts();
        let mut scores = BTreeMap::new();
        for (result, passes) in RESULTS {
            for reason in reasons {
                for (via, point) in [("right", record.via()), ("wrong", Some(record.mv.from()))] {
                    let codes = [(ask.result, result), (ask.reason, reason.code()), (ask.via, via)];
                    let codes = codes.iter().filter(|(asked, _)| *asked).map(|(_, code)| code);
                    let given = Verdict {
                        passes: ask.result.then_some(passes),
                        reason: ask.reason.then_some(*reason),
                        via: ask.via.then_some(point),
                    };
                    scores.insert(join(codes, " "), self.mark(Answer::Verdict(given)).score);
                }
            }
        }
        scores
    }

    fn part(self, name: &'static str, title: &str, offers: &[Offer]) -> AnswerPart {
        let explainer = self.page.explainer;
        let mut hint = None;
        let reminder = explain::reminder(explainer, &self.exercise.position, self.question.task);
        let reminder = reminder.filter(|_| name == "result");
        let choice = |(code, text, given)| {
            let mark = self.mark(Answer::Verdict(given));
            let mut slips = explain::slips(explainer, &mark);
            if !mark.is_right() {
                hint.get_or_insert_with(|| explain::hint(explainer, &mark));
                slips.extend(reminder.map(str::to_owned));
            }
            ChoiceData { code, text, right: mark.is_right(), slips }
        };
        let choices = offers.iter().cloned().map(choice).collect();
        AnswerPart { name, title: title.to_owned(), hint, choices }
    }
}
