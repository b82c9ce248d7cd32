//! One question as a picture with its answer, and words that name no point: a child's paper may
//! have no coordinates.

use minijinja::Value;
use serde::Serialize;

use crate::mark::grade::Mark;
use crate::render::diagram::Look;
use crate::render::explain;
use crate::render::page::Page;
use crate::sheet::question::{Medium, Scene, Solution};

#[derive(Clone, Serialize)]
pub(super) struct BoardView {
    /// On the paper that it comes from.
    label: String,
    svg: Value,
    question: String,
    /// None where the picture alone gives it.
    answer: Option<String>,
}

pub(super) fn plain_board(page: Page, mark: &Mark) -> BoardView {
    let explainer = page.explainer;
    let task = mark.question.task;
    let position = &mark.position;
    let question = match task.puzzle() {
        // Only the grid layout has a child circle a move.
        Some(_) => task.ask(explainer, position),
        None => explain::ask_briefly(explainer, position, task, Medium::Paper),
    };
    let answer = match &mark.truth {
        Solution::Record(record) => Some(
            explainer.pair(explainer.result(record.passes()), explainer.reason(record.reason())),
        ),
        Solution::Points(points) => {
            points.is_empty().then(|| explainer.words.word("answer", "no-points").to_owned())
        }
        route @ Solution::Route(_) => Some(explain::answer_on(explainer, position, route)),
        Solution::FirstMoves(_) | Solution::Unproved => None,
    };
    let look =
        Look { coordinates: false, river_name: false, ..page.plain_look_for(&mark.alone("")) };
    let alt = explainer.words.sentences([question.clone()].into_iter().chain(answer.clone()));
    let svg = look.draw(&Scene::answered(position, &[(task, String::new())]), &alt).svg();
    BoardView {
        label: mark.question.label.clone(),
        svg: Value::from_safe_string(svg),
        question,
        answer,
    }
}
