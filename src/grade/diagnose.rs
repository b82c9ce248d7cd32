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
    let believed = belief.solve(mark.question.task, &mark.position);
    let theirs = Answer::from(&believed);
    let result_only = Ask::RESULT;
    let misleads = theirs.score(&mark.truth, result_only) < 1.0;
    let costs_marks = theirs.score(&mark.truth, mark.parts) < 1.0;
    let (has_right_result, agrees) = match (&mark.response, &believed) {
        (Response::Unanswered, _) => return Sign::Silent,
        (Response::Marked(is_right), _) => (*is_right, !is_right),
        (Response::Given(Answer::Verdict(given)), _) if given.result().is_none() => {
            (false, !misleads && Answer::Verdict(*given).score(&believed, mark.parts) == 1.0)
        }
        (Response::Given(given), Solution::Record(_)) if !misleads => {
            (false, given.score(&believed, mark.parts) == 1.0)
        }
        (Response::Given(given), _) => (
            given.score(&mark.truth, result_only) == 1.0,
            given.score(&believed, result_only) == 1.0,
        ),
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
    let is_mistake =
        |place: &usize| !marks[*place].is_right() && marks[*place].response != Response::Unanswered;
    let mut open: BTreeSet<usize> = (0..marks.len()).filter(is_mistake).collect();
    if open.len() < LEAST_EVIDENCE {
        return Vec::new();
    }
    let signs: Vec<(Misconception, Vec<Sign>)> = Misconception::ALL
        .iter()
        .map(|belief| (*belief, marks.iter().map(|mark| sign(*belief, mark)).collect()))
        .collect();
    let mut findings = Vec::new();
    let (mut explained, mut assumptions) = (0, 0);
    loop {
        let fit = |(belief, signs): &(Misconception, Vec<Sign>)| {
            let evidence: Vec<usize> = open
                .iter()
                .copied()
                .filter(|place| matches!(signs[*place], Sign::Shows | Sign::Suggests))
                .collect();
            let against = signs.iter().filter(|sign| **sign == Sign::Contradicts).count();
            let strength = evidence.len()
                + evidence.iter().filter(|place| signs[**place] == Sign::Shows).count();
            (evidence.len() >= LEAST_EVIDENCE.max(against * SHOWN_PER_CONTRADICTION)).then(|| {
                (strength - 2 * against, against, Finding { misconception: *belief, evidence })
            })
        };
        let mut fits: Vec<(usize, usize, Finding)> = signs.iter().filter_map(fit).collect();
        fits.sort_by_key(|(strength, ..)| *strength);
        let Some((strength, against, best)) = fits.pop() else { break };
        open.retain(|place| !best.evidence.contains(place));
        explained += best.evidence.len();
        assumptions += 1 + against;
        // Where the sheet cannot tell two beliefs apart, naming either would be a guess.
        if !fits
            .iter()
            .any(|(other, _, rival)| *other == strength && rival.evidence == best.evidence)
        {
            findings.push(best);
        }
    }
    // Among many wrong results that nothing explains, a few will fit some belief by chance.
    let unexplained = open.iter().filter(|place| marks[**place].score == 0.0).count();
    let allowed =
        LEAST_ASSUMPTIONS.max(marks.iter().map(weight).sum::<usize>() / ANSWERS_PER_ASSUMPTION);
    if unexplained > 1 + explained / 2 || assumptions + unexplained > allowed {
        Vec::new()
    } else {
        findings
    }
}

/// How many answers one counts as: a list of points or a number is harder to guess than yes or no.
fn weight(mark: &Mark) -> usize {
    match mark.response {
        Response::Unanswered => 0,
        Response::Marked(_) | Response::Given(Answer::Verdict(_)) => 1,
        Response::Given(_) => 2,
    }
}
