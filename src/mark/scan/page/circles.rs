//! Which points are circled. Every point of the board must be plainly circled or plainly empty.

use image::GrayImage;

use super::cells::pictured;
use super::filters::{darkness, paper, resampled, smoothed};
use super::network::{self, GAP, Guess, MARGIN, pixels_for};
use super::patch::SCALE;
use super::printed::lands_on_piece;
use crate::sheet::grid::{Cell, Version};
use crate::sheet::question::{Points, Solution};
use crate::xiangqi::rules::{Point, Side};

// The network learnt from boards far messier than a class's, so its chances lean toward doubt.
const EMPTY: f32 = 0.5;
const CIRCLED: f32 = 0.5;
const MAYBE_CIRCLED: f32 = 0.15;
/// What shows through from the back of the paper can look much like a circle.
const SURELY_NOT_EMPTY: f32 = 0.03;
/// A circle that is lighter than this share of the heaviest may have been rubbed out.
const PALE: f32 = 0.38;

/// The board's darkness. `view` in `tools/training/examples.py` takes the same steps.
fn view(picture: &GrayImage, cell: &Cell) -> Vec<f32> {
    let area = pictured(cell);
    let (files, ranks) = cell.window.size();
    let step = cell.pitch() / GAP as f32;
    let source = |start: f32, pixel: f32| (start + (pixel - MARGIN as f32) * step) * SCALE;
    let board = resampled(&smoothed(picture), (pixels_for(files), pixels_for(ranks)), |(x, y)| {
        (source(cell.board.x - area.x, x), source(cell.board.y - area.y, y))
    });
    darkness(&board, &paper(&smoothed(&smoothed(&smoothed(&board))), 18))
}

/// Print that the network may take for a child's mark.
enum Printed {
    /// It looks like a stroke of a pen, and never like a ring.
    Arrow,
    /// Version 1 has one round the piece where a move ends.
    Square,
    Nothing,
}

fn printed_near(cell: &Cell, point: Point) -> Printed {
    let Some(mv) = cell.questions[0].task.aim() else { return Printed::Nothing };
    let is_between =
        |it: i32, one: i32, other: i32| (one.min(other)..=one.max(other)).contains(&it);
    let is_on_the_way = is_between(point.file(), mv.from().file(), mv.end().0)
        && is_between(point.rank(), mv.from().rank(), mv.end().1);
    match cell.version {
        Version::One if mv.to() == Some(point) && lands_on_piece(cell, mv) => Printed::Square,
        Version::Two if is_on_the_way => Printed::Arrow,
        _ => Printed::Nothing,
    }
}

/// `None` if it is doubtful. `picture` is the straightened cell.
pub(super) fn circled(picture: &GrayImage, cell: &Cell) -> Option<Points> {
    let files = cell.window.size().0;
    let [(first_file, _), (_, last_rank)] = cell.window.corners();
    let guesses = network::guesses(&view(picture, cell), pixels_for(files));
    let guess = |point: Point| {
        guesses[((last_rank - point.rank()) * files + point.file() - first_file) as usize]
    };
    // A child may ring the piece that is asked about, too. It is never among the answers.
    let subject = cell.questions[0].task.subject();
    let others = cell.points().filter(|it| Some(*it) != subject).map(|it| (it, guess(it)));
    let is_marked = |(point, guess): &(Point, Guess)| match printed_near(cell, *point) {
        Printed::Arrow => guess.circled > MAYBE_CIRCLED,
        Printed::Square => guess.empty < SURELY_NOT_EMPTY,
        Printed::Nothing => guess.empty < EMPTY,
    };
    let marked: Vec<(Point, Guess)> = others.filter(is_marked).collect();
    let has_only_subject = marked.is_empty() && subject.is_some_and(|it| guess(it).empty < 0.3);
    let heaviest = marked.iter().map(|it| it.1.weight).fold(0.0, f32::max);
    let is_plain = |it: &Guess| {
        it.circled > CIRCLED && it.empty < SURELY_NOT_EMPTY && it.weight > PALE * heaviest
    };
    let points: Points = marked.iter().map(|it| it.0).collect();
    let is_clear = !has_only_subject && marked.iter().all(|it| is_plain(&it.1));
    (is_clear && !may_hide_a_ring(cell, &points)).then_some(points)
}

/// Version 1's black pieces are wide enough to hide a ring whole. That is worth asking about where
/// such rings would make the answer right.
fn may_hide_a_ring(cell: &Cell, seen: &Points) -> bool {
    if cell.version != Version::One || seen.is_empty() {
        return false;
    }
    let position = &cell.exercise.position;
    let Solution::Points(right) = cell.questions[0].task.solve(position) else { return false };
    let is_black = |point: &Point| position.at(*point).is_some_and(|it| it.side == Side::Black);
    *seen != right && seen.is_subset(&right) && right.difference(seen).all(is_black)
}
