//! Marks, the misconceptions that explain them, and a class's statistics. Every score, on paper,
//! in the terminal or on the practice page, comes from here.

mod attempt;
mod diagnosis;
mod evidence;
mod keys;
mod paper;
mod prevalence;
mod problem;
mod score;
mod skill;
mod standing;
mod statistics;
mod term;
mod topic;

pub(crate) use self::problem::GradeProblem;

use std::sync::Arc;

pub(crate) use attempt::{Attempt, TRIES};
pub(crate) use diagnosis::{Diagnosis, Finding};
pub(crate) use keys::{AnswerKey, CopyKey, EntryKey, GameKey, SetAsideKey};
pub use keys::{AssignmentKey, StudentKey};
pub(crate) use paper::{Holder, Paper, PaperQuestion};
pub(crate) use prevalence::Prevalence;
pub(crate) use score::{Gaps, PaperState, Score};
pub(crate) use skill::Skill;
pub(crate) use standing::{Recorded, Standing, Way};
pub(crate) use statistics::Occasion;
pub use statistics::Results;
pub(crate) use term::{Assignment, Diagnosed, Enrolment, SheetCopy, Term};
pub(crate) use topic::{Topic, most_missed_boards};

use self::diagnosis::Beliefs;
use self::evidence::Evidence;
use crate::base::words::Choice;
use crate::sheet::question::{Answer, Ask, Misconception, Response, Solution};
use crate::sheet::worksheet::{Exercise, Question, SheetFile, Student, Worksheet};
use crate::xiangqi::rules::Position;

/// One student's marked sheet.
#[derive(Clone, Debug)]
pub struct StudentResult {
    pub(crate) student: Student,
    pub(crate) file: Arc<SheetFile>,
    /// In the order of the questions, without those in `unmarked`.
    pub(crate) marks: Vec<Mark>,
    /// The labels of the questions whose answers are not known.
    pub(crate) unmarked: Vec<String>,
    /// The sheet asked for reasons or points, and the row gave none.
    pub(crate) results_only: bool,
    /// What every page says of it.
    pub(crate) summary: Score,
    evidence: Arc<Evidence>,
    /// From the class's answers to this sheet, unless a class file has said more.
    pub(crate) diagnosis: Diagnosis,
}

#[derive(Clone, Debug)]
pub(crate) struct Mark {
    pub(crate) question: Question,
    pub(crate) position: Position,
    pub(crate) truth: Solution,
    pub(crate) response: Response,
    pub(crate) parts: Ask,
    pub(crate) score: f64,
}

impl Mark {
    pub(crate) fn new(
        exercise: &Exercise,
        question: &Question,
        response: Response,
        results_only: bool,
    ) -> Self {
        let question = question.clone();
        let position = exercise.position.clone();
        let truth = question.task.solve(&position);
        let asked = question.task.shape().parts();
        // A result alone earns the mark, so a right reason beside it must not earn less.
        let given = response.parts_given(asked).filter(|it| response.score(&truth, *it) == 1.0);
        let parts = if results_only { Ask::RESULT } else { given.unwrap_or(asked) };
        let score = response.score(&truth, parts);
        Self { question, position, truth, response, parts, score }
    }

    /// Its board with this question alone.
    pub(crate) fn alone(&self, id: &str) -> Exercise {
        Exercise::new(id.to_owned(), self.position.clone(), vec![Question::new(self.question.task)])
    }

    pub(crate) fn is_right(&self) -> bool {
        self.score == 1.0
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.response == Response::Unanswered
    }
}

/// Whether these responses to a sheet's first questions are marked on results alone: more was
/// asked, and none of them gives it.
pub(crate) fn is_results_only(sheet: &Worksheet, responses: &[Response]) -> bool {
    let verdicts = || {
        let answered = sheet.questions().zip(responses);
        answered.filter(|(_, response)| matches!(response, Response::Given(Answer::Verdict(_))))
    };
    verdicts().all(|(_, response)| response.is_bare_result())
        && verdicts().any(|((_, question), _)| question.task.shape().parts() != Ask::RESULT)
}

/// The marks for a sheet's questions, and the labels of those whose answers are not known.
/// `responses` are in the order of the questions; any left over are unanswered.
fn marks_for(sheet: &Worksheet, responses: Vec<Response>) -> (Vec<Mark>, Vec<String>) {
    let results_only = is_results_only(sheet, &responses);
    let responses = responses.into_iter().chain(std::iter::repeat(Response::Unanswered));
    let mut marks = Vec::new();
    let mut unmarked = Vec::new();
    for ((exercise, question), response) in sheet.questions().zip(responses) {
        match response {
            Response::Unknown => unmarked.push(question.label.clone()),
            response => marks.push(Mark::new(exercise, question, response, results_only)),
        }
    }
    (marks, unmarked)
}

impl StudentResult {
    pub(crate) fn new(
        student: Student,
        file: &Arc<SheetFile>,
        responses: Vec<Response>,
        gaps: Gaps,
    ) -> Self {
        let results_only = is_results_only(&file.sheet, &responses);
        let (marks, unmarked) = marks_for(&file.sheet, responses);
        let summary = Score::of(&marks, unmarked.len(), gaps);
        let evidence = Arc::new(Evidence::of(&marks));
        let diagnosis = Beliefs::default().after(&evidence, &Prevalence::default());
        let file = Arc::clone(file);
        Self { student, file, marks, unmarked, results_only, summary, evidence, diagnosis }
    }

    /// Diagnoses each again, in the light of the others.
    pub(crate) fn diagnose_together(class: &mut [Self]) {
        let prevalence = Prevalence::among(class.iter());
        for student in class {
            student.diagnosis = Beliefs::default().after(&student.evidence, &prevalence);
        }
    }

    /// The student's name.
    pub fn name(&self) -> &str {
        &self.student.name
    }

    /// The student's id, if the sheet or the answer table has one.
    pub fn id(&self) -> Option<&str> {
        self.student.id.as_deref()
    }

    /// The marks earned. Each question is worth 1.
    pub fn score(&self) -> f64 {
        self.marks.iter().map(|mark| mark.score).sum()
    }

    /// The number of questions marked, which leaves out any whose answer is `?`.
    pub fn out_of(&self) -> usize {
        self.marks.len()
    }

    /// The codes of the misconceptions that are likely, such as `ignores-leg`.
    pub fn misconceptions(&self) -> impl Iterator<Item = &'static str> {
        self.diagnosis.beliefs(true).map(Choice::name)
    }

    /// The codes of those that are only possible, and are worth testing.
    pub fn possible(&self) -> impl Iterator<Item = &'static str> {
        self.diagnosis.beliefs(false).map(Choice::name)
    }

    /// Whether the answers seem to follow no rule, or are all the same.
    pub fn is_guessing(&self) -> bool {
        self.diagnosis.guessing
    }

    /// This sheet's mistakes that a misconception explains.
    pub(crate) fn showing(&self, belief: Misconception) -> impl Iterator<Item = &Mark> {
        let trial = self.evidence.trials.iter().filter(move |it| it.belief == belief);
        trial.flat_map(|it| &it.shown).map(|place| &self.marks[*place])
    }

    /// The mistakes that no likely or possible misconception explains.
    pub(crate) fn unexplained(&self) -> impl Iterator<Item = &Mark> {
        let explained =
            || self.diagnosis.findings.iter().flat_map(|it| self.showing(it.misconception));
        self.lost().filter(move |mark| !explained().any(|it| std::ptr::eq(it, *mark)))
    }

    /// One for each of the sheet's questions.
    pub(crate) fn responses(&self) -> impl Iterator<Item = (&Question, &Response)> {
        let mut marks = self.marks.iter().peekable();
        self.file.sheet.questions().map(move |(_, question)| {
            let mark = marks.next_if(|it| it.question.label == question.label);
            (question, mark.map_or(&Response::Unknown, |it| &it.response))
        })
    }

    pub(crate) fn state(&self) -> PaperState {
        self.summary.state
    }

    /// False for a row that was left empty, as for a student who was away, or that is all `?`.
    pub fn has_answers(&self) -> bool {
        self.state().has_score()
    }

    pub(crate) fn lost(&self) -> impl Iterator<Item = &Mark> {
        self.marks.iter().filter(|mark| !mark.is_right())
    }

    /// The lost marks that the student gave an answer for.
    pub(crate) fn wrong(&self) -> impl Iterator<Item = &Mark> {
        self.lost().filter(|mark| !mark.is_blank())
    }
}

/// A score to two decimals at most.
pub(crate) fn rounded(score: f64) -> String {
    ((score * 100.0).round() / 100.0 + 0.0).to_string()
}

pub(crate) fn percent(share: f64) -> u32 {
    (100.0 * share).round() as u32
}

/// The mean share of the marks, from 0 to 1, of the papers that are complete.
pub(crate) fn average(scores: impl Iterator<Item = Score>) -> Option<f64> {
    let shares = Vec::from_iter(scores.filter(|it| it.state.is_complete()).map(Score::share));
    (!shares.is_empty()).then(|| shares.iter().sum::<f64>() / shares.len() as f64)
}
