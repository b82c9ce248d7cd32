//! Marks and progress, for the terminal.

use crate::base::words::Choice;
use crate::mark::grade::{Enrolment, Finding, PaperState, Results, StudentResult, Term, rounded};
use crate::sheet::question::Misconception;
use crate::sheet::sentences::Explainer;

impl Explainer<'_> {
    fn belief(self, belief: Misconception) -> String {
        self.aside(self.words.word("belief", belief.name()), belief.name())
    }

    fn finding(self, finding: &Finding) -> String {
        let belief = self.belief(finding.misconception);
        match finding.is_likely {
            true => format!("! {belief}"),
            false => format!("? {}", self.pair(self.words.word("report", "possible"), &belief)),
        }
    }

    /// One student's score, misconceptions and lost marks.
    pub(crate) fn result_text(self, result: &StudentResult) -> String {
        let words = self.words;
        if result.state() == PaperState::Absent {
            return self.pair(&result.student.to_string(), &result.summary.text(words)) + "\n\n";
        } else if !result.has_answers() {
            let why = self.unmarked(result).unwrap_or(words.word("report", "no-answers").into());
            return self.pair(&result.student.to_string(), &why) + "\n\n";
        }
        let mut lines = vec![self.pair(&result.student.to_string(), &result.summary.text(words))];
        lines.extend(result.results_only.then(|| words.word("report", "results-only").to_owned()));
        lines.extend(self.unmarked(result));
        lines.extend(
            result.is_guessing().then(|| format!("? {}", words.word("report", "guessing"))),
        );
        for finding in &result.diagnosis.findings {
            let labels =
                Vec::from_iter(result.showing(finding.misconception).map(|it| &it.question.label));
            let seen = match labels.is_empty() {
                true => words.word("report", "seen-earlier").to_owned(),
                false => words.say("report", "seen-in", &[("labels", &words.list(labels))]),
            };
            lines.push(format!("{} · {seen}", self.finding(finding)));
        }
        for mark in result.lost() {
            let label = &mark.question.label;
            let lost = rounded(mark.score - 1.0);
            lines.push(format!("{label:<4} {lost:>5}  {}", self.lost_mark(mark)));
        }
        lines.join("\n  ") + "\n\n"
    }

    pub(crate) fn missing_text(self, results: &Results) -> String {
        let missing = Vec::from_iter(results.missing());
        let line =
            self.pair(self.words.word("report", "state-not-marked"), &self.words.list(&missing));
        if missing.is_empty() { String::new() } else { line + "\n\n" }
    }

    pub(crate) fn progress_text(self, term: &Term) -> String {
        let student = |enrolment: &Enrolment| {
            let mut lines = vec![enrolment.student.to_string()];
            let guessed =
                Vec::from_iter(term.scores(enrolment.key).filter(|it| it.diagnosis.guessing));
            for (place, assignment) in term.assignments.iter().enumerate() {
                let Some(paper) = assignment.paper_of(enrolment.key) else { continue };
                let mut score = self.pair(&assignment.name, &paper.score.text(self.words));
                if guessed.iter().any(|it| it.place == place) {
                    score = self.aside(&score, self.words.word("report", "guessing"));
                }
                lines.push(format!("{}  {score}", assignment.date));
            }
            let now = term.diagnosis(enrolment.key);
            let overcome = self.words.word("progress", "overcome");
            lines.extend(now.findings.iter().map(|it| self.finding(it)));
            lines.extend(
                now.overcome
                    .iter()
                    .map(|it| format!("+ {}", self.pair(overcome, &self.belief(*it)))),
            );
            lines.join("\n  ") + "\n\n"
        };
        term.students
            .iter()
            .map(student)
            .chain([format!("{}\n", self.footer_of_all(term.sheets()))])
            .collect()
    }
}
