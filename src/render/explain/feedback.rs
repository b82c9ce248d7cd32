//! What to tell a student: hints, and why marks were lost.

use super::question::answer;
use crate::base::words::Choice;
use crate::mark::grade::{Mark, StudentResult};
use crate::sheet::question::{
    Answer, Ask, Misconception, Points, Response, Solution, Task, Verdict,
};
use crate::sheet::sentences::{Explainer, solution, travel};
use crate::xiangqi::rules::{Kind, Position, Record};

/// Where to look before a second try. It never holds the answer.
pub(crate) fn hint<'a>(explainer: Explainer<'a>, mark: &Mark) -> String {
    let task = mark.question.task;
    let position = &mark.position;

    let word = |key: &str| explainer.words.word("hint", key).to_owned();
    match (&mark.response, &mark.truth) {
        (Response::Given(Answer::Verdict(given)), Solution::Record(record))
            if !given.has_wrong_result(record) =>
        {
            let missed_via = mark.parts.via && !given.has_right_via(record);
            match task.mover(position).filter(|kind| kind.has_path() && missed_via) {
                Some(kind) => word(&format!("via-{}", travel(kind))),
                None => explainer.words.sentences([word("reason"), task.hint(explainer, position)]),
            }
        }
        (Response::Given(Answer::Points(given)), Solution::Points(points)) => {
            let fault = word(if given.is_subset(points) { "missing" } else { "extra" });
            // A written move has just one end, so nothing is missing or extra.
            let fault = task.written().is_none().then_some(fault);
            explainer.words.sentences(fault.into_iter().chain([task.hint(explainer, position)]))
        }
        (Response::Given(Answer::Moves(given)), Solution::Route(route)) => {
            let fault = word(match (given, route) {
                (_, None) => "no-route",
                (None, _) => "has-route",
                (Some(given), Some(moves)) if *given < moves.len() => "more-moves",
                _ => "fewer-moves",
            });
            let on_stars = (!task.stars().is_empty()).then(|| task.hint(explainer, position));
            explainer.words.sentences([fault].into_iter().chain(on_stars))
        }
        _ => task.hint(explainer, position),
    }
}

/// What was wrong with a response; nothing if it is right.
pub(crate) fn slips<'a>(explainer: Explainer<'a>, mark: &Mark) -> Vec<String> {
    let say =
        |key: &str| explainer.words.say("slip", key, &[("answer", &full_answer(explainer, mark))]);
    match (&mark.response, &mark.truth) {
        _ if mark.is_right() => Vec::new(),
        (Response::Unanswered, _) => vec![say("unanswered")],
        (Response::Given(Answer::Verdict(given)), Solution::Record(record)) => {
            verdict_slips(explainer, *given, record, mark.parts)
        }
        (Response::Given(Answer::Points(given)), Solution::Points(points)) => {
            let slip = |key: &str, wrong: Points| {
                let listed = explainer.words.list(&wrong);
                (!wrong.is_empty())
                    .then(|| explainer.words.say("slip", key, &[("points", &listed)]))
            };
            let slips = [slip("missing", points - given), slip("extra", given - points)];
            slips.into_iter().flatten().collect()
        }
        (Response::Given(Answer::Moves(given)), truth) => {
            let answer = match truth {
                Solution::Route(route) => explainer.words.list(route.as_ref().map(Vec::len)),
                other => answer(explainer, other),
            };
            let given = explainer.words.list(given);
            vec![explainer.words.say("slip", "result", &[("answer", &answer), ("given", &given)])]
        }
        (Response::Given(Answer::Played(step)), _) => {
            let slip = |puzzle| solution::why_wrong(explainer, puzzle, &mark.position, *step);
            Vec::from_iter(mark.question.task.puzzle().map(slip))
        }
        _ => vec![say("marked")],
    }
}

fn verdict_slips<'a>(
    explainer: Explainer<'a>,
    given: Verdict,
    record: &Record,
    parts: Ask,
) -> Vec<String> {
    let say = |key: &str, answer: &str, given: &str, name: &str| {
        explainer.words.say("slip", key, &[("answer", &answer), ("given", &given), ("name", &name)])
    };
    let mut slips = Vec::new();
    if given.has_wrong_result(record) {
        let passes = record.passes();
        slips.push(say("result", explainer.result(passes), explainer.result(!passes), ""));
    } else if parts.reason && !given.has_right_reason(record) {
        let right = explainer.reason(record.reason());
        let key = if given.reason.is_some() { "reason" } else { "not-given" };
        slips.push(say(key, right, given.reason.map_or("", |it| explainer.reason(it)), ""));
    }
    if parts.via && !given.has_right_via(record) {
        let kind = record.piece.map_or(Kind::Chariot, |piece| piece.kind);
        let name = explainer.via_name(kind).unwrap_or(explainer.words.word("via", "line"));
        let right = explainer.point_or_none(record.via());
        let has_leg = kind == Kind::Horse && record.via().is_some();
        let diagonal = record.mv.first_step();
        slips.push(match given.via {
            None => say("not-given", &explainer.pair(name, &right), "", ""),
            Some(point) if has_leg && point == diagonal => say("via-diagonal", &right, "", ""),
            Some(point) => say("via", &right, &explainer.point_or_none(point), name),
        });
    }
    slips
}

/// The answer with every part that was asked for.
pub(crate) fn full_answer<'a>(explainer: Explainer<'a>, mark: &Mark) -> String {
    if let Solution::FirstMoves(steps) = &mark.truth {
        return explainer
            .words
            .series(steps.iter().map(|it| explainer.write(&mark.position, it.as_move())), "or");
    }
    let answer = answer(explainer, &mark.truth);
    let Solution::Record(record) = &mark.truth else { return answer };
    let via_name =
        record.piece.filter(|_| mark.parts.via).and_then(|it| explainer.via_name(it.kind));
    let via = via_name.map(|name| explainer.pair(name, &explainer.point_or_none(record.via())));
    let reason = explainer.reason(record.reason()).to_owned();
    explainer.aside(&answer, &explainer.words.list([reason].into_iter().chain(via)))
}

/// What a child answered. A teacher's mark is no answer.
pub(crate) fn given<'a>(explainer: Explainer<'a>, response: &Response) -> Option<String> {
    let word = |key| explainer.words.word("answer", key).to_owned();
    Some(match response {
        Response::Unknown | Response::Marked(_) => return None,
        Response::Unanswered => explainer.words.word("report", "cell-empty").to_owned(),
        Response::Given(Answer::Verdict(given)) => {
            let result = given.result().map(|passes| explainer.result(passes).to_owned());
            let reason = given.reason.map(|reason| explainer.reason(reason).to_owned());
            let via = given.via.map(|point| explainer.point_or_none(point));
            explainer.words.list([result, reason, via].into_iter().flatten())
        }
        Response::Given(Answer::Points(points)) if points.is_empty() => word("no-points"),
        Response::Given(Answer::Points(points)) => explainer.words.list(points),
        Response::Given(Answer::Moves(moves)) => moves.map_or(word("cannot"), |it| it.to_string()),
        Response::Given(Answer::Played(step)) => explainer.words.isolate(step.to_string()),
    })
}

/// The slips, and then why the answer is what it is.
pub(crate) fn lost_mark<'a>(explainer: Explainer<'a>, mark: &Mark) -> String {
    let why = mark.question.why(explainer, &mark.position);
    explainer.words.sentences(slips(explainer, mark).into_iter().chain(why))
}

/// The rule to remember, for a student who got this move's result wrong.
pub(crate) fn reminder<'a>(
    explainer: Explainer<'a>,
    position: &Position,
    task: Task,
) -> Option<&'a str> {
    Some(explainer.words.word("advice", Misconception::tested_by(position, task)?.name()))
}

/// Names the questions that were left out of a student's score, if any were.
pub(crate) fn unmarked<'a>(explainer: Explainer<'a>, result: &StudentResult) -> Option<String> {
    let labels = explainer.words.list(&result.unmarked);
    let is_untried = result.summary.state.has_score() && result.summary.not_marked == 0;
    let key = if is_untried { "untried" } else { "unmarked" };
    let line = explainer.words.say("report", key, &[("labels", &labels)]);
    (!result.unmarked.is_empty()).then_some(line)
}
