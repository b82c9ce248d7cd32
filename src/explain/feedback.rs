//! What to tell a student: hints, and why marks were lost.

use crate::grade::{Mark, StudentResult, rounded};
use crate::question::{Answer, Ask, Misconception, Response, Solution, Task, Verdict};
use crate::rules::{Kind, Position, Record};
use crate::voice::{Voice, travel};
use crate::words::Choice;

impl<'a> Voice<'a> {
    /// Where to look before a second try. It never holds the answer.
    pub(crate) fn hint(self, mark: &Mark) -> String {
        let (task, position) = (mark.question.task, &mark.position);
        let kind = task.mover(position);
        let word = |key: &str| self.words.word("hint", key).to_owned();
        match (&mark.response, &mark.truth) {
            (Response::Given(Answer::Verdict(given)), Solution::Record(record))
                if !given.has_wrong_result(record) =>
            {
                match kind.filter(|kind| {
                    kind.has_path() && mark.parts.via && !given.has_right_via(record)
                }) {
                    Some(kind) => word(&format!("via-{}", travel(kind))),
                    None => self.words.sentences([word("reason"), task.hint(self, position)]),
                }
            }
            (Response::Given(Answer::Points(given)), Solution::Points(points)) => {
                let fault = word(if given.is_subset(points) { "missing" } else { "extra" });
                self.words.sentences([fault, task.hint(self, position)])
            }
            (Response::Given(Answer::Moves(given)), Solution::Route(route)) => {
                word(match (given, route) {
                    (_, None) => "no-route",
                    (None, _) => "has-route",
                    (Some(given), Some(moves)) if *given < moves.len() => "more-moves",
                    _ => "fewer-moves",
                })
            }
            _ => task.hint(self, position),
        }
    }

    /// What was wrong with a response; nothing if it is right.
    pub(crate) fn slips(self, mark: &Mark) -> Vec<String> {
        let say = |key: &str| self.words.say("slip", key, &[("answer", &self.full_answer(mark))]);
        match (&mark.response, &mark.truth) {
            _ if mark.is_right() => Vec::new(),
            (Response::Unanswered, _) => vec![say("unanswered")],
            (Response::Given(Answer::Verdict(given)), Solution::Record(record)) => {
                self.verdict_slips(*given, record, mark.parts)
            }
            (Response::Given(Answer::Points(given)), Solution::Points(points)) => {
                [("missing", points - given), ("extra", given - points)]
                    .into_iter()
                    .filter(|(_, points)| !points.is_empty())
                    .map(|(key, points)| {
                        self.words.say("slip", key, &[("points", &self.words.list(points))])
                    })
                    .collect()
            }
            (Response::Given(Answer::Moves(given)), truth) => {
                let answer = match truth {
                    Solution::Route(route) => self.words.list(route.as_ref().map(Vec::len)),
                    other => self.answer(other),
                };
                vec![self.words.say(
                    "slip",
                    "result",
                    &[("answer", &answer), ("given", &self.words.list(given))],
                )]
            }
            _ => vec![say("marked")],
        }
    }

    fn verdict_slips(self, given: Verdict, record: &Record, parts: Ask) -> Vec<String> {
        let say = |key: &str, answer: &str, given: &str, name: &str| {
            self.words.say("slip", key, &[("answer", &answer), ("given", &given), ("name", &name)])
        };
        let mut slips = Vec::new();
        if given.has_wrong_result(record) {
            slips.push(say(
                "result",
                self.yes_or_no(record.passes()),
                self.yes_or_no(!record.passes()),
                "",
            ));
        } else if parts.reason && !given.has_right_reason(record) {
            let right = self.reason(record.reason());
            slips.push(given.reason.map_or_else(
                || say("not-given", right, "", ""),
                |it| say("reason", right, self.reason(it), ""),
            ));
        }
        if parts.via && !given.has_right_via(record) {
            let kind = record.piece.map_or(Kind::Chariot, |piece| piece.kind);
            let (name, right) = (
                self.via_name(kind).unwrap_or(self.words.word("via", "line")),
                self.point_or_none(record.via()),
            );
            slips.push(match given.via {
                None => say("not-given", &self.pair(name, &right), "", ""),
                Some(point)
                    if kind == Kind::Horse
                        && record.via().is_some()
                        && point == record.mv.first_step() =>
                {
                    say("via-diagonal", &right, "", "")
                }
                Some(point) => say("via", &right, &self.point_or_none(point), name),
            });
        }
        slips
    }

    /// The answer with every part that was asked for.
    pub(crate) fn full_answer(self, mark: &Mark) -> String {
        let answer = self.answer(&mark.truth);
        let Solution::Record(record) = &mark.truth else { return answer };
        let via_name =
            record.piece.and_then(|piece| self.via_name(piece.kind)).filter(|_| mark.parts.via);
        let via = via_name.map(|name| self.pair(name, &self.point_or_none(record.via())));
        self.aside(
            &answer,
            &self.words.list([self.reason(record.reason()).to_owned()].into_iter().chain(via)),
        )
    }

    /// The slips, and then why the answer is what it is.
    pub(crate) fn lost_mark(self, mark: &Mark) -> String {
        let why = mark.question.task.why(self, &mark.position);
        self.words.sentences(self.slips(mark).into_iter().chain(why))
    }

    /// The rule to remember, for a student who got this move's result wrong.
    pub(crate) fn reminder(self, position: &Position, task: Task) -> Option<&'a str> {
        Misconception::tested_by(position, task)
            .map(|belief| self.words.word("advice", belief.name()))
    }

    /// One student's score, misconceptions and lost marks, for the terminal.
    pub(crate) fn result_text(self, result: &StudentResult) -> String {
        let words = self.words;
        if !result.has_answers() {
            return self.pair(result.name(), words.word("report", "no-answers")) + "\n\n";
        }
        let mut lines = vec![
            self.pair(result.name(), &format!("{}/{}", rounded(result.score()), result.out_of())),
        ];
        lines.extend(
            result.results_only.then(|| format!("  {}", words.word("report", "results-only"))),
        );
        for finding in &result.findings {
            let code = finding.misconception.name();
            let labels = words
                .list(finding.evidence.iter().map(|place| &result.marks[*place].question.label));
            let seen = words.say("report", "seen-in", &[("labels", &labels)]);
            lines.push(format!("  ! {} · {seen}", self.aside(words.word("belief", code), code)));
        }
        lines.extend(result.lost().map(|mark| {
            format!(
                "  {:<4} {:>5}  {}",
                mark.question.label,
                rounded(mark.score - 1.0),
                self.lost_mark(mark)
            )
        }));
        lines.join("\n") + "\n\n"
    }
}
