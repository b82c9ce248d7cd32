//! The grid layout: a child's pages on fixed geometry, their key, and the list of their boxes.

mod boxes;
mod fit;
mod ink;
mod key;
mod pages;

pub(crate) use self::boxes::boxes;
pub(crate) use self::key::grid_key;
pub(crate) use self::pages::{grid_pages, require_room_in_grid, too_small_in_grid};
pub(super) use key::KeyCell;
pub(super) use pages::PagesView;

use super::diagram::scannable;
use super::page::{Page, names_a_point};
use super::renderer::Renderer;
use crate::base::words::is_han;
use crate::render::explain;
use crate::sheet::grid::{Cell, Setup};
use crate::sheet::question::{Scene, Shape, Showing};
use crate::sheet::worksheet::{Layout, Worksheet};
use crate::xiangqi::rules::Side;

pub(crate) fn asks_for_grid(renderer: &Renderer, sheet: &Worksheet) -> bool {
    renderer.style.or(sheet.style).layout == Some(Layout::Grid)
}

/// How a sheet's pages are set up, if they are ones that scan.
pub(crate) fn setup(renderer: &Renderer, sheet: &Worksheet) -> Option<Setup> {
    let paper = renderer.style.or(sheet.style).paper.unwrap_or_default();
    asks_for_grid(renderer, sheet)
        .then(|| Setup::new(sheet, paper, renderer.lang_of(sheet).right_to_left()))
}

/// A cell's board on a child's page.
fn board(mut page: Page, cell: &Cell, showing: Showing) -> String {
    let exercise = cell.exercise;
    // No move is written on these pages, unless the question is to read one.
    let question = explain::filled(page.explainer, exercise, &exercise.wording);
    let has_prose = question.as_deref().is_some_and(may_name_a_place);
    // There is one row under the board: for letters if a point is named, else for numerals.
    let needs_numerals = has_prose && !question.as_deref().is_some_and(names_a_point);
    page.look =
        if needs_numerals { page.look_for(exercise) } else { page.plain_look_for(exercise) };
    page.look.unnumbered = cell.reader().map(Side::other);
    // The key to a question about check names points.
    let is_explained = showing == Showing::Answers && cell.questions[0].task.knows_check();
    (page.look.coordinates, page.look.snug) = (has_prose || is_explained, true);
    // The scanner takes all ink between the lines for the child's.
    page.look.river_name = !cell.is_circled();
    let scene = scene(page, cell, showing);
    scannable::svg(&scene, page.look, &page.describe(exercise, cell.questions, showing))
}

/// In an answer, points are circled as a child would circle them, unless the question is about check.
fn scene<'a>(page: Page, cell: &Cell<'a>, showing: Showing) -> Scene<'a> {
    let position = &cell.exercise.position;
    let mark = |it| if cell.is_circled() { String::new() } else { page.mark(cell.exercise, it) };
    let tasks = Vec::from_iter(cell.questions.iter().map(|it| (it.task, mark(it))));
    let first = tasks[0].0;
    if showing == Showing::Answers && first.shape() == Shape::Points && !first.knows_check() {
        return Scene {
            circled: first.solve(position).points(),
            ..Scene::asking(position, &tasks)
        };
    }
    Scene::of(position, &tasks, showing)
}

/// What a cell is called: its exercise's id or, where the board is one question's, that label.
fn number<'a>(cell: &Cell<'a>) -> &'a str {
    if cell.is_circled() { &cell.questions[0].label } else { &cell.exercise.id }
}

/// Whether an author's question needs the board's labels, which a young child is better without.
fn may_name_a_place(prose: &str) -> bool {
    let is_file = |word: &str| matches!(word.as_bytes(), [b'b'..=b'h']) || word == "file";
    prose.contains(|c: char| c.is_numeric() || "进進退平路线線".contains(c))
        || prose.split(|c: char| !c.is_alphabetic() || is_han(c)).any(is_file)
}
