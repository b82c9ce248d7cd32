//! The key as pictures, in the places that they have on the child's pages.

use minijinja::Value;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::scene;
use crate::render::diagram::{Look, Subjects, Surface};
use crate::render::explain;
use crate::render::page::Page;
use crate::sheet::grid::{Cell, Setup};
use crate::sheet::question::{Showing, Solution};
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
    /// In sentences, where the key of one page has room for them beside the board.
    because: Vec<String>,
}

/// How many columns of text fit beside a board. A Chinese character takes two.
const ROOM_BESIDE_A_BOARD: usize = 260;

#[derive(Clone, Copy, PartialEq)]
enum Size {
    /// One page of the child's to a page of the key.
    Full,
    Reduced,
}

/// Each page's cells.
pub(crate) fn grid_key(page: Page, sheet: &Worksheet, setup: Setup) -> Vec<Vec<KeyCell>> {
    let pages = setup.pages(sheet);
    let size = if pages.len() == 1 { Size::Full } else { Size::Reduced };
    pages.iter().map(|cells| cells.iter().map(|it| key_cell(page, it, size)).collect()).collect()
}

/// As many whole sentences as fit, and at least the first.
fn fitting(sentences: Vec<String>, room: usize) -> impl Iterator<Item = String> {
    let mut used = 0;
    sentences.into_iter().take_while(move |sentence| {
        let is_first = used == 0;
        used += sentence.width() + 1;
        is_first || used <= room
    })
}

fn key_cell(page: Page, cell: &Cell, size: Size) -> KeyCell {
    let exercise = cell.exercise;
    let is_explained = size == Size::Full || cell.questions[0].task.knows_check();
    let has_own_words = !exercise.explanation.is_empty() && !exercise.explanation.is_built_in();
    // Only a board that words are about needs labels.
    let page = page.sparing_labels(exercise);
    let labelled = match is_explained || has_own_words {
        true => Look { snug: true, ..page.look },
        false => page.look.snug(),
    };
    let look = Look {
        window: cell.window,
        surface: Surface::BesideBoxes,
        subjects: Subjects::Named,
        ..labelled
    };
    let explainer = page.explainer;
    let alt = page.describe(exercise, cell.questions, Showing::Answers);
    let answer = |question: &Question| {
        let solution = question.task.solve(&exercise.position);
        let record = solution.record();
        let circles = solution.clone().points().len();
        KeyAnswer {
            mark: record.map_or(String::new(), |_| page.mark(exercise, question)),
            passes: record.map(|it| it.passes()),
            answer: match solution {
                Solution::Points(_) if circles > 0 => None,
                Solution::Points(_) => Some(explainer.words.word("answer", "no-points").to_owned()),
                _ => Some(explain::answer_on(explainer, &exercise.position, &solution)),
            },
            circles,
            reason: record
                .filter(|it| !it.passes())
                .map(|it| explainer.reason(it.reason()).to_owned()),
            because: match size {
                Size::Full => {
                    let reasons = question.key_answer(explainer, &exercise.position).reasons;
                    fitting(reasons, ROOM_BESIDE_A_BOARD / cell.questions.len()).collect()
                }
                Size::Reduced => Vec::new(),
            },
        }
    };
    let why = |question: &Question| {
        let answer = question.key_answer(explainer, &exercise.position);
        let said = explainer.words.sentences([answer.verdict].into_iter().chain(answer.reasons));
        let mark = page.mark(exercise, question);
        if mark.is_empty() { said } else { explainer.pair(&mark, &said) }
    };
    let is_first = cell.questions.first().map(|it| &it.label)
        == exercise.questions.first().map(|it| &it.label);
    KeyCell {
        number: cell.name().to_owned(),
        svg: Value::from_safe_string(
            look.draw(&scene(page, exercise, cell.questions, Showing::Answers), &alt).svg(),
        ),
        // A lesson's own explanations say what the picture and its reason do, and would add a page.
        explanation: page
            .prose_of(exercise, &exercise.explanation)
            .filter(|_| is_first && has_own_words),
        why: cell
            .questions
            .iter()
            .filter(|it| it.task.knows_check() && size == Size::Reduced)
            .map(why)
            .collect(),
        answers: cell.questions.iter().map(answer).collect(),
    }
}
