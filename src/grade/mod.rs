//! Marks, and the misconceptions that explain a student's answers.

mod diagnose;
mod scores;

pub(crate) use diagnose::Finding;

use crate::worksheet::{Answer, Ask, Entry, Exercise, Question, Response, SheetFile, Solution, Task};

/// One student's marked sheet.
pub(crate) struct Marked<'a> {
    pub(crate) student: String,
    pub(crate) file: &'a SheetFile,
    pub(crate) marks: Vec<Mark<'a>>,
    /// The sheet asked for reasons or points, and the row gave none.
    pub(crate) results_only: bool,
    pub(crate) findings: Vec<Finding>,
}

pub(crate) struct Mark<'a> {
    pub(crate) exercise: &'a Exercise,
    pub(crate) question: &'a Question,
    pub(crate) truth: Solution,
    pub(crate) response: Response,
    pub(crate) parts: Ask,
    pub(crate) score: f64,
}

impl<'a> Mark<'a> {
    pub(crate) fn new(
        exercise: &'a Exercise,
        question: &'a Question,
        response: Response,
        results_only: bool,
    ) -> Self {
        let (truth, parts) =
            (question.task.solve(&exercise.position), question.task.marked_parts(results_only));
        let score = match &response {
            Response::Unanswered => 0.0,
            Response::Marked(is_right) => f64::from(*is_right),
            Response::Given(answer) => answer.score(&truth, parts),
        };
        Self { exercise, question, truth, response, parts, score }
    }

    pub(crate) fn is_right(&self) -> bool {
        self.score == 1.0
    }
}

impl<'a> Marked<'a> {
    pub(crate) fn new(entry: Entry, files: &'a [SheetFile]) -> Self {
        let file = &files[entry.sheet];
        let answered = || file.sheet.questions().zip(&entry.responses);
        let verdicts: Vec<(Ask, bool)> = answered()
            .filter_map(|((_, question), response)| match (question.task, response) {
                (Task::Proposal(_, ask), Response::Given(Answer::Verdict(given))) => {
                    Some((ask, given.is_bare_result()))
                }
                _ => None,
            })
            .collect();
        let results_only = verdicts.iter().all(|(_, is_bare)| *is_bare)
            && verdicts.iter().any(|(ask, _)| ask.reason || ask.via);
        let marks: Vec<Mark> = answered()
            .map(|((exercise, question), response)| {
                Mark::new(exercise, question, response.clone(), results_only)
            })
            .collect();
        Self { student: entry.student, file, findings: diagnose::diagnose(&marks), marks, results_only }
    }

    pub(crate) fn score(&self) -> f64 {
        self.marks.iter().map(|mark| mark.score).sum()
    }

    /// False for a row that was left empty, as for a student who was away.
    pub(crate) fn has_answers(&self) -> bool {
        self.marks.iter().any(|mark| mark.response != Response::Unanswered)
    }

    pub(crate) fn labels(&self, finding: &Finding) -> Vec<&'a str> {
        finding.evidence.iter().map(|place| self.marks[*place].question.label.as_str()).collect()
    }
}

/// A score to two decimals at most.
pub(crate) fn rounded(score: f64) -> String {
    ((score * 100.0).round() / 100.0 + 0.0).to_string()
}
