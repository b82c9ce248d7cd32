//! An exercise with its computed answers.

use minijinja::Value;
use serde::Serialize;

use super::page::Page;
use super::student::{ExerciseView, Prompt};
use crate::render::explain;
use crate::sheet::question::{KeyAnswer, Showing, Solution, Task};
use crate::sheet::sentences::CheckRow;
use crate::sheet::worksheet::{Exercise, Layout, Question};

#[derive(Serialize)]
pub(super) struct KeyView {
    #[serde(flatten)]
    exercise: ExerciseView<AnswerView>,
    lesson: Option<String>,
    explanation: Option<Value>,
    missing_generals: String,
}

#[derive(Serialize)]
pub(super) struct AnswerView {
    #[serde(flatten)]
    prompt: Prompt,
    answer: String,
    /// The answer as a sentence, and the reasons that follow it.
    verdict: String,
    details: Vec<String>,
    /// What a child should have ticked or written, where the verdict does not say it in those words.
    expected: Vec<String>,
    /// The rest is for a proposal only.
    passes: Option<bool>,
    reason: Option<String>,
    reason_code: Option<&'static str>,
    /// The leg, eye or first piece between, with its name.
    via: Option<String>,
    checks: Vec<CheckRow>,
    why: Vec<String>,
}

impl Page<'_> {
    pub(super) fn for_key(self, exercise: &Exercise, plain_moves: bool, path: &str) -> KeyView {
        self.for_board(exercise, plain_moves, Showing::Answers).solved_view(exercise, path)
    }

    fn solved_view(self, exercise: &Exercise, path: &str) -> KeyView {
        let answers = exercise.questions.iter().map(|it| self.answer(exercise, it)).collect();
        let lesson = explain::filled(self.explainer, exercise, &exercise.lesson);
        KeyView {
            exercise: self.exercise(exercise, Showing::Answers, path, answers),
            lesson: lesson.map(|text| self.explainer.words.isolate_notation(&text)),
            explanation: self.prose_of(exercise, &exercise.explanation),
            missing_generals: self.explainer.missing_generals(&exercise.position),
        }
    }

    pub(super) fn for_example(self, example: &Exercise, path: &str) -> KeyView {
        Self { asks_once: false, ..self }.for_key(&self.named_example(example), false, path)
    }

    pub(super) fn named_example(self, example: &Exercise) -> Exercise {
        let id = format!("{} ", self.explainer.words.word("page", "example"));
        let mut example = Exercise { id, ..example.clone() };
        example.label_questions();
        example
    }

    fn answer(self, exercise: &Exercise, question: &Question) -> AnswerView {
        let explainer = self.explainer;
        let position = &exercise.position;
        let task = question.task;
        let solution = task.solve(position);
        let record = solution.record();
        let via_name = task.mover(position).and_then(|kind| explainer.via_name(kind));
        let via = record.zip(via_name).filter(|_| task.shape().parts().via);
        let rows = |record| explainer.rows(position, record, task.knows_check());
        let written = task.proposal().map(|it| explainer.write_both(position, it.mv));
        let via =
            via.map(|(record, name)| explainer.pair(name, &explainer.point_or_none(record.via())));
        let reason = record.map(|record| explainer.reason(record.reason()).to_owned());
        let expected = match task {
            _ if self.layout == Layout::Puzzles => Vec::from_iter(via.clone()),
            Task::Proposal(it) => {
                let ticked = reason.as_ref().filter(|_| it.ask.reason);
                let ticked =
                    ticked.map(|it| explainer.pair(explainer.words.word("record", "reason"), it));
                via.iter().cloned().chain(ticked).collect()
            }
            Task::Escapes(_) | Task::Mates(_) => {
                vec![explainer.pair(
                    explainer.words.word("ask", "points"),
                    &explain::answer(explainer, &solution),
                )]
            }
            _ => Vec::new(),
        };
        let KeyAnswer { verdict, mut reasons } = question.key_answer(explainer, position);
        // At the back of a book, the right moves speak for themselves.
        if self.layout == Layout::Puzzles
            && matches!(&solution, Solution::Points(it) if !it.is_empty())
        {
            reasons.clear();
        }
        AnswerView {
            verdict,
            details: reasons,
            expected,
            prompt: self.prompt(exercise, question, written),
            answer: explain::answer(explainer, &solution),
            passes: record.map(|record| record.passes()),
            reason,
            reason_code: record.map(|record| record.reason().code()),
            via,
            checks: record.into_iter().flat_map(rows).collect(),
            why: question.why(explainer, position),
        }
    }
}
