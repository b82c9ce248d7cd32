//! The grid layout: a child's pages on fixed geometry, their key, and the list of their boxes.

mod boxes;
mod fit;
mod ink;
mod key;
mod pages;

pub(super) use key::KeyCell;
pub(super) use pages::PagesView;

use super::page::Page;
use super::renderer::Renderer;
use crate::base::words::is_han;
use crate::sheet::grid::{Cell, Setup};
use crate::sheet::question::{Scene, Shape, Task};
use crate::sheet::worksheet::{Layout, Worksheet};
use crate::xiangqi::rules::Side;

impl Renderer {
    pub(crate) fn asks_for_grid(&self, sheet: &Worksheet) -> bool {
        self.style.or(sheet.style).layout == Some(Layout::Grid)
    }

    /// How a sheet's pages are set up, if they are ones that scan.
    pub(crate) fn setup(&self, sheet: &Worksheet) -> Option<Setup> {
        let paper = self.style.or(sheet.style).paper.unwrap_or_default();
        self.asks_for_grid(sheet)
            .then(|| Setup::new(sheet, paper, self.lang_of(sheet).right_to_left()))
    }
}

impl Page<'_> {
    /// A cell's board. With its answer, points are circled as a child would circle them.
    fn board(mut self, cell: &Cell, answered: bool) -> String {
        let exercise = cell.exercise;
        let position = &cell.exercise.position;
        // No move is written on these pages, unless the question is to read one.
        let question = self.explainer.filled(exercise, &exercise.wording);
        let has_prose = question.as_deref().is_some_and(may_name_a_place);
        // There is one row under the board: for letters if a point is named, else for numerals.
        let needs_numerals = has_prose && !question.as_deref().is_some_and(names_a_point);
        self.look = self.look_for(exercise, !needs_numerals);
        self.look.unnumbered = cell.reader().map(Side::other);
        // The key to a question about check names points.
        let is_explained = answered && cell.questions[0].task.knows_check();
        (self.look.coordinates, self.look.snug) = (has_prose || is_explained, true);
        // The scanner takes all ink between the lines for the child's.
        self.look.river_name = !cell.is_circled();
        let mark = |it| if cell.is_circled() { String::new() } else { self.mark(exercise, it) };
        let tasks: Vec<(Task, String)> =
            cell.questions.iter().map(|it| (it.task, mark(it))).collect();
        let scene = match (answered, tasks[0].0.shape()) {
            (false, _) => Scene::asking(position, &tasks),
            (true, Shape::Points) if !is_explained => Scene {
                circled: tasks[0].0.solve(position).points(),
                ..Scene::asking(position, &tasks)
            },
            (true, _) => Scene::answered(position, &tasks),
        };
        scene.svg(self.look, &self.describe(exercise, cell.questions, answered))
    }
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

fn names_a_point(prose: &str) -> bool {
    prose
        .split(|c: char| !c.is_ascii_alphanumeric())
        .any(|word| matches!(word.as_bytes(), [b'a'..=b'i', b'0'..=b'9']))
}
