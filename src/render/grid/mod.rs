//! The grid layout: a child's pages on fixed geometry, their key, and the list of their boxes.

mod boxes;
mod fit;
mod ink;
mod key;
mod pages;
mod rule;
mod texts;

pub(crate) use self::boxes::boxes;
pub(crate) use self::key::grid_key;
pub(crate) use self::pages::{grid_pages, require_room_in_grid, too_small_in_grid};
pub(super) use key::KeyCell;
pub(super) use pages::PagesView;

use super::diagram::{Drawing, Look, Subjects, Surface};
use super::page::{Page, names_a_point};
use super::renderer::Renderer;
use crate::base::words::is_han;
use crate::render::explain;
use crate::sheet::grid::{Captions, Cell, Setup};
use crate::sheet::question::{Scene, Shape, Showing};
use crate::sheet::worksheet::{Exercise, Layout, Question, Worksheet};
use crate::xiangqi::rules::Side;

pub(crate) fn asks_for_grid(renderer: &Renderer, sheet: &Worksheet) -> bool {
    renderer.style.or(sheet.style).layout == Some(Layout::Grid)
}

/// How a sheet's pages are set up, if they are ones that scan.
pub(crate) fn setup(renderer: &Renderer, sheet: &Worksheet) -> Option<Setup> {
    asks_for_grid(renderer, sheet).then(|| {
        let paper = renderer.style.or(sheet.style).paper.unwrap_or_default();
        let is_short =
            !renderer.has_pinyin(sheet) && texts::has_short_captions(renderer.explainer(sheet));
        let captions = if is_short { Captions::OneLine } else { Captions::TwoLines };
        Setup::new(paper, renderer.lang_of(sheet).right_to_left(), captions)
    })
}

/// A cell's board on a child's page.
fn board(page: Page, cell: &Cell) -> Drawing {
    let exercise = cell.exercise;
    // No move is written on these pages, unless the question is to read one.
    let question = page.own_question(exercise);
    let question = question.and_then(|it| explain::filled(page.explainer, exercise, it));
    let has_prose = question.as_deref().is_some_and(may_name_a_place);
    // There is one row under the board: for letters if a point is named, else for numerals.
    let needs_numerals = has_prose && !question.as_deref().is_some_and(names_a_point);
    let labelled =
        if needs_numerals { page.look_for(exercise) } else { page.plain_look_for(exercise) };
    let look = Look {
        unnumbered: cell.reader().map(Side::other),
        coordinates: has_prose,
        snug: true,
        subjects: Subjects::Named,
        window: cell.window,
        surface: if cell.is_circled() { Surface::ToCircle } else { Surface::BesideBoxes },
        river_name: !cell.is_circled(),
        ..labelled
    };
    let alt = page.describe(exercise, cell.questions, Showing::Questions);
    look.draw(&scene(page, exercise, cell.questions, Showing::Questions), &alt)
}

/// In an answer, points are circled as a child would circle them, unless the question is about check.
fn scene<'a>(
    page: Page,
    exercise: &'a Exercise,
    questions: &[Question],
    showing: Showing,
) -> Scene<'a> {
    let position = &exercise.position;
    let first = questions[0].task;
    let has_letters = first.proposal().is_some();
    let mark = |it| if has_letters { page.mark(exercise, it) } else { String::new() };
    let tasks = Vec::from_iter(questions.iter().map(|it| (it.task, mark(it))));
    if showing == Showing::Answers && first.shape() == Shape::Points && !first.knows_check() {
        return Scene {
            circled: first.solve(position).points(),
            ..Scene::asking(position, &tasks)
        };
    }
    Scene::of(position, &tasks, showing)
}

/// Whether an author's question needs the board's labels, which a young child is better without.
fn may_name_a_place(prose: &str) -> bool {
    let is_file = |word: &str| matches!(word.as_bytes(), [b'b'..=b'h']) || word == "file";
    prose.contains(|c: char| c.is_numeric() || "进進退平路线線".contains(c))
        || prose.split(|c: char| !c.is_alphabetic() || is_han(c)).any(is_file)
}
