//! The key as pictures, in the places that they have on the child's pages.

use minijinja::Value;
use serde::Serialize;

use super::number;
use crate::render::page::Page;
use crate::sheet::grid::{Cell, Setup};
use crate::sheet::question::Solution;
use crate::sheet::worksheet::{Question, Worksheet};

#[derive(Serialize)]
pub(in crate::render) struct KeyCell {
    number: String,
    svg: Value,
    answers: Vec<KeyAnswer>,
    /// An author's own, on the exercise's first cell.
    explanation: Option<Value>,
    /// For a question about check, whose picture cannot say it all.
    why: Vec<String>,
}

#[derive(Serialize)]
struct KeyAnswer {
    mark: String,
    passes: Option<bool>,
    /// `None` where the circles say it.
    answer: Option<String>,
    circles: usize,
    reason: Option<String>,
}

impl Page<'_> {
    /// Each page's cells. The worked example's is `None`.
    pub(in crate::render) fn grid_key(
        self,
        sheet: &Worksheet,
        setup: Setup,
    ) -> Vec<Vec<Option<KeyCell>>> {
        let page = |cells: &Vec<Cell>| cells.iter().map(|it| Some(self.key_cell(it))).collect();
        let mut pages: Vec<Vec<Option<KeyCell>>> = setup.pages(sheet).iter().map(page).collect();
        if let Some(first) = pages.first_mut().filter(|_| setup.has_example) {
            first.insert(0, None);
        }
        pages
    }

    fn key_cell(self, cell: &Cell) -> KeyCell {
        let explainer = self.explainer;
        let exercise = cell.exercise;
        let answer = |question: &Question| {
            let solution = question.task.solve(&exercise.position);
            let record = solution.record();
            let circles = solution.clone().points().len();
            KeyAnswer {
                mark: record.map_or(String::new(), |_| self.mark(exercise, question)),
                passes: record.map(|it| it.passes()),
                answer: match solution {
                    Solution::Points(_) if circles > 0 && question.task.knows_check() => {
                        Some(explainer.answer(&solution))
                    }
                    Solution::Points(_) if circles > 0 => None,
                    Solution::Points(_) => {
                        Some(explainer.words.word("answer", "no-points").to_owned())
                    }
                    Solution::Route(Some(ref moves)) => Some(
                        explainer
                            .pair(explainer.words.word("ask", "moves"), &moves.len().to_string()),
                    ),
                    _ => Some(explainer.answer(&solution)),
                },
                circles,
                reason: record
                    .filter(|it| !it.passes())
                    .map(|it| explainer.reason(it.reason()).to_owned()),
            }
        };
        let why = |question: &Question| {
            let lines = question.task.why(explainer, &exercise.position).into_iter();
            let mark = self.mark(exercise, question);
            lines.map(move |line| if mark.is_empty() { line } else { explainer.pair(&mark, &line) })
        };
        let is_first = cell.questions.first().map(|it| &it.label)
            == exercise.questions.first().map(|it| &it.label);
        KeyCell {
            number: number(cell).to_owned(),
            svg: Value::from_safe_string(self.board(cell, true)),
            // A lesson's own explanations say what the picture and its reason do, and would add a page.
            explanation: self
                .prose_of(exercise, &exercise.explanation)
                .filter(|_| is_first && !exercise.explanation.is_built_in()),
            why: cell.questions.iter().filter(|it| it.task.knows_check()).flat_map(why).collect(),
            answers: cell.questions.iter().map(answer).collect(),
        }
    }
}
