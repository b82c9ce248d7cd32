//! Marks and progress, for the terminal.

use crate::grade::{Enrolment, Finding, StudentResult, Term, rounded};
use crate::question::Misconception;
use crate::voice::Voice;
use crate::words::Choice;
use crate::worksheet::Student;

impl Voice<'_> {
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
        if !result.has_answers() {
            let why = self.unmarked(result).unwrap_or(words.word("report", "no-answers").into());
            return self.pair(&result.student.to_string(), &why) + "\n\n";
        }
        let mut lines = vec![self.pair(&result.student.to_string(), &result.fraction())];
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
            let (label, lost) = (&mark.question.label, rounded(mark.score - 1.0));
            lines.push(format!("{label:<4} {lost:>5}  {}", self.lost_mark(mark)));
        }
        lines.join("\n  ") + "\n\n"
    }

    pub(crate) fn missing_text(self, missing: &[Student]) -> String {
        let line =
            self.pair(self.words.word("report", "state-not-marked"), &self.words.list(missing));
        if missing.is_empty() { String::new() } else { line + "\n\n" }
    }

    pub(crate) fn progress_text(self, term: &Term) -> String {
        let student = |enrolment: &Enrolment| {
            let mut lines = vec![enrolment.student.to_string()];
            for week in term.scores(enrolment.key) {
                let score = self.pair(&week.assignment.name, &week.result.fraction());
                let guess = week
                    .diagnosis
                    .guessing
                    .then(|| self.aside(&score, self.words.word("report", "guessing")));
                let mut score = guess.unwrap_or(score);
                if !week.result.state().is_complete() {
                    score = self.aside(&score, self.words.word("report", "state-unfinished"));
                }
                lines.push(format!("{}  {score}", week.assignment.date));
            }
            let (now, overcome) =
                (term.diagnosis(enrolment.key), self.words.word("progress", "overcome"));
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
