//! Marks and progress, for the terminal.

use super::feedback::{lost_mark, unmarked};
use super::question::footer_of_all;
use crate::base::words::Choice;
use crate::mark::grade::{Enrolment, Finding, PaperState, Results, StudentResult, Term, rounded};
use crate::sheet::question::Misconception;
use crate::sheet::sentences::Explainer;

fn belief(explainer: Explainer, belief: Misconception) -> String {
    explainer.aside(explainer.words.word("belief", belief.name()), belief.name())
}

fn finding_text(explainer: Explainer, finding: &Finding) -> String {
    let belief = belief(explainer, finding.misconception);
    match finding.is_likely {
        true => format!("! {belief}"),
        false => {
            format!("? {}", explainer.pair(explainer.words.word("report", "possible"), &belief))
        }
    }
}

/// One student's score, misconceptions and lost marks.
pub(crate) fn result_text(explainer: Explainer, result: &StudentResult) -> String {
    let words = explainer.words;
    if result.state() == PaperState::Absent {
        return explainer.pair(&result.student.to_string(), &result.summary.text(words)) + "\n\n";
    } else if !result.has_answers() {
        let why = unmarked(explainer, result).unwrap_or(words.word("report", "no-answers").into());
        return explainer.pair(&result.student.to_string(), &why) + "\n\n";
    }
    let mut lines = vec![explainer.pair(&result.student.to_string(), &result.summary.text(words))];
    lines.extend(result.results_only.then(|| words.word("report", "results-only").to_owned()));
    lines.extend(unmarked(explainer, result));
    lines.extend(result.is_guessing().then(|| format!("? {}", words.word("report", "guessing"))));
    for finding in &result.diagnosis.findings {
        let labels =
            Vec::from_iter(result.showing(finding.misconception).map(|it| &it.question.label));
        let seen = match labels.is_empty() {
            true => words.word("report", "seen-earlier").to_owned(),
            false => words.say("report", "seen-in", &[("labels", &words.list(labels))]),
        };
        lines.push(format!("{} · {seen}", finding_text(explainer, finding)));
    }
    for mark in result.lost() {
        let label = &mark.question.label;
        let lost = rounded(mark.score - 1.0);
        lines.push(format!("{label:<4} {lost:>5}  {}", lost_mark(explainer, mark)));
    }
    lines.join("\n  ") + "\n\n"
}

pub(crate) fn missing_text(explainer: Explainer, results: &Results) -> String {
    let missing = Vec::from_iter(results.missing());
    let line = explainer
        .pair(explainer.words.word("report", "state-not-marked"), &explainer.words.list(&missing));
    if missing.is_empty() { String::new() } else { line + "\n\n" }
}

pub(crate) fn progress_text(explainer: Explainer, term: &Term) -> String {
    let student = |enrolment: &Enrolment| {
        let mut lines = vec![enrolment.student.to_string()];
        let guessed = Vec::from_iter(term.scores(enrolment.key).filter(|it| it.diagnosis.guessing));
        for (place, assignment) in term.assignments.iter().enumerate() {
            let Some(paper) = assignment.paper_of(enrolment.key) else { continue };
            let mut score = explainer.pair(&assignment.name, &paper.score.text(explainer.words));
            if guessed.iter().any(|it| it.place == place) {
                score = explainer.aside(&score, explainer.words.word("report", "guessing"));
            }
            lines.push(format!("{}  {score}", assignment.date));
        }
        let now = term.diagnosis(enrolment.key);
        let overcome = explainer.words.word("progress", "overcome");
        lines.extend(now.findings.iter().map(|it| finding_text(explainer, it)));
        lines.extend(
            now.overcome
                .iter()
                .map(|it| format!("+ {}", explainer.pair(overcome, &belief(explainer, *it)))),
        );
        lines.join("\n  ") + "\n\n"
    };
    term.students
        .iter()
        .map(student)
        .chain([format!("{}\n", footer_of_all(explainer, term.sheets()))])
        .collect()
}
