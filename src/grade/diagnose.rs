//! Runs each faulty rule on the student's sheet, and names those whose answers the student gave.

use std::collections::BTreeSet;

use super::Mark;
use crate::question::{Answer, Ask, Misconception, Response, Solution};
use crate::words::Choice;

/// A single slip is not a diagnosis.
const LEAST_EVIDENCE: usize = 2;
/// A belief may be contradicted once for every three answers that show it.
const SHOWN_PER_CONTRADICTION: usize = 3;
/// With enough beliefs and slips, any guesses can be explained. Each needs this many answers.
const ANSWERS_PER_ASSUMPTION: usize = 5;
/// But one belief and one slip, or two beliefs, may always be assumed.
const LEAST_ASSUMPTIONS: usize = 2;

#[derive(Clone, Debug)]
pub(crate) struct Finding {
    pub(crate) misconception: Misconception,
    /// The places of the answers that it explains.
    pub(crate) evidence: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Sign {
    /// The student gave the belief's wrong result.
    Shows,
    /// The result is right, and the reason or the leg is the belief's wrong one.
    Suggests,
    Contradicts,
    Silent,
}

fn sign(belief: Misconception, mark: &Mark) -> Sign {
    // Searching again for a tour or a route is slow, and another piece's rule changes nothing.
    if mark.question.task.mover(&mark.position).is_some_and(|kind| !belief.concerns(kind)) {
        return Sign::Silent;
    }
    let believed = belief.solve(mark.question.task, &mark.position);
    let theirs = Answer::from(&believed);
    let same_result = |answer: &Answer, solution| answer.score(solution, Ask::RESULT) == 1.0;
    let misleads = !same_result(&theirs, &mark.truth);
    let costs_marks = theirs.score(&mark.truth, mark.parts) < 1.0;
    let same_details = |given: &Answer| !misleads && given.score(&believed, mark.parts) == 1.0;
    let (has_right_result, agrees) = match (&mark.response, &believed) {
        (Response::Unanswered | Response::Unknown, _) => return Sign::Silent,
        (Response::Marked(is_right), _) => (*is_right, !is_right),
        (Response::Given(given @ Answer::Verdict(verdict)), _) if verdict.result().is_none() => {
            (false, same_details(given))
        }
        (Response::Given(given), Solution::Record(_)) if !misleads => (false, same_details(given)),
        (Response::Given(given), _) => {
            (same_result(given, &mark.truth), same_result(given, &believed))
        }
    };
    match (misleads, agrees) {
        (true, true) => Sign::Shows,
        (true, false) if has_right_result => Sign::Contradicts,
        (false, true) if costs_marks && !mark.is_right() => Sign::Suggests,
        _ => Sign::Silent,
    }
}

/// Takes the belief that fits best, sets aside what it explains, and repeats.
pub(super) fn diagnose(marks: &[Mark]) -> Vec<Finding> {
    let is_mistake = |mark: &Mark| !mark.is_right() && mark.response != Response::Unanswered;
    let mut open: BTreeSet<usize> = (0..marks.len()).filter(|at| is_mistake(&marks[*at])).collect();
    if open.len() < LEAST_EVIDENCE {
        return Vec::new();
    }
    let signs_of = |belief| marks.iter().map(|mark| sign(belief, mark)).collect();
    let signs: Vec<(Misconception, Vec<Sign>)> =
        Misconception::ALL.iter().map(|belief| (*belief, signs_of(*belief))).collect();
    let mut findings = Vec::new();
    let (mut explained, mut assumptions) = (0, 0);
    loop {
        let fit = |(belief, signs): &(Misconception, Vec<Sign>)| {
            let supports = |place: &usize| matches!(signs[*place], Sign::Shows | Sign::Suggests);
            let evidence: Vec<usize> = open.iter().copied().filter(supports).collect();
            let against = signs.iter().filter(|sign| **sign == Sign::Contradicts).count();
            let shown = evidence.iter().filter(|place| signs[**place] == Sign::Shows).count();
            let (count, finding) = (evidence.len(), Finding { misconception: *belief, evidence });
            let is_enough = count >= LEAST_EVIDENCE.max(against * SHOWN_PER_CONTRADICTION);
            is_enough.then(|| (count + shown - 2 * against, against, finding))
        };
        let mut fits: Vec<(usize, usize, Finding)> = signs.iter().filter_map(fit).collect();
        fits.sort_by_key(|(strength, ..)| *strength);
        let Some((strength, against, best)) = fits.pop() else { break };
        open.retain(|place| !best.evidence.contains(place));
        explained += best.evidence.len();
        assumptions += 1 + against;
        // Where the sheet cannot tell two beliefs apart, naming either would be a guess.
        let mut rivals = fits.iter().filter(|(other, ..)| *other == strength);
        if rivals.all(|(.., rival)| rival.evidence != best.evidence) {
            findings.push(best);
        }
    }
    // Among many wrong results that nothing explains, a few will fit some belief by chance.
    let unexplained = open.iter().filter(|place| marks[**place].score == 0.0).count();
    let answers: usize = marks.iter().map(weight).sum();
    let allowed = LEAST_ASSUMPTIONS.max(answers / ANSWERS_PER_ASSUMPTION);
    let is_chance = unexplained > 1 + explained / 2 || assumptions + unexplained > allowed;
    if is_chance { Vec::new() } else { findings }
}

/// How many answers one counts as: a list of points or a number is harder to guess than yes or no.
fn weight(mark: &Mark) -> usize {
    match mark.response {
        Response::Unanswered | Response::Unknown => 0,
        Response::Marked(_) | Response::Given(Answer::Verdict(_)) => 1,
        Response::Given(_) => 2,
    }
}
