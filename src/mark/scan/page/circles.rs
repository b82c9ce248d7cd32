//! Which points are circled. Every point of the board must be plainly circled or plainly empty.

use image::GrayImage;

use super::cells::pictured;
use super::filters::{darkness, paper, resampled, smoothed};
use super::network::{self, GAP, Guess, MARGIN, pixels_for};
use super::patch::SCALE;
use super::printed::lands_on_piece;
use crate::sheet::grid::{Cell, Version};
use crate::sheet::question::{Escapes, Mates, Points, Solution, Task};
use crate::xiangqi::rules::Point;

// The network learnt from boards far messier than a class's, so its chances lean toward doubt.
const EMPTY: f32 = 0.5;
const CIRCLED: f32 = 0.6;
const MAYBE_CIRCLED: f32 = 0.25;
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
    /// It looks a little like a stroke of a pen, and never like a ring.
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
    let darkness = view(picture, cell);
    let guesses = network::guesses(&darkness, pixels_for(files));
    let guess = |point: Point| {
        guesses[((last_rank - point.rank()) * files + point.file() - first_file) as usize]
    };
    let (movers, others): (Vec<_>, Vec<_>) =
        cell.points().map(|it| (it, guess(it))).partition(|it| is_mover(cell, it.0));
    let is_marked = |(point, guess): &(Point, Guess)| match printed_near(cell, *point) {
        Printed::Arrow => guess.empty < SURELY_NOT_EMPTY || guess.circled > MAYBE_CIRCLED,
        Printed::Square => guess.empty < SURELY_NOT_EMPTY,
        Printed::Nothing => guess.empty < EMPTY || guess.circled > MAYBE_CIRCLED,
    };
    let marked: Vec<(Point, Guess)> = others.into_iter().filter(is_marked).collect();
    let has_only_movers = marked.is_empty() && movers.iter().any(|it| it.1.empty < 0.3);
    let heaviest = marked.iter().map(|it| it.1.weight).fold(0.0, f32::max);
    let is_plain = |it: &Guess| {
        it.circled > CIRCLED && it.empty < SURELY_NOT_EMPTY && it.weight > PALE * heaviest
    };
    let is_clear = !has_only_movers
        && marked.iter().all(|it| is_plain(&it.1) && !is_crossed_out(&darkness, cell, it.0));
    is_clear.then(|| marked.iter().map(|it| it.0).collect())
}

/// A child may ring the piece that moves, too. It is never among the answers.
fn is_mover(cell: &Cell, point: Point) -> bool {
    match cell.questions[0].task {
        Task::Mates(Mates(side)) | Task::Escapes(Escapes(side)) => {
            cell.exercise.position.at(point).is_some_and(|it| it.side == side)
        }
        task => task.subject() == Some(point),
    }
}

/// Whether a neat X lies over a ring. The network cannot tell that from a palace's own lines.
fn is_crossed_out(darkness: &[f32], cell: &Cell, point: Point) -> bool {
    // In gaps from the point: where an arm is clear of the printed lines, or of a piece.
    let (near, far) =
        if cell.exercise.position.at(point).is_some() { (0.47, 0.72) } else { (0.22, 0.47) };
    let width = pixels_for(cell.window.size().0) as usize;
    let [(first_file, _), (_, last_rank)] = cell.window.corners();
    let pixel = |gaps: f32| (MARGIN as f32 + gaps * GAP as f32) as usize;
    let (x, y) = ((point.file() - first_file) as f32, (last_rank - point.rank()) as f32);
    let inks_along = |angle: f32| {
        [0.0, 0.2, 0.4, 0.6, 0.8, 1.0].map(|share| {
            let out = near + share * (far - near);
            darkness[pixel(y - out * angle.sin()) * width + pixel(x + out * angle.cos())]
        })
    };
    // An arm runs all along one way. A broad ring may too, but is then as dark on either side.
    let has_ink_along = |angle: f32| {
        let [own, left, right] = [0.0, -0.33, 0.33].map(|turn| inks_along(angle + turn));
        let sum = |inks: [f32; 6]| inks.iter().sum::<f32>();
        own.iter().all(|ink| *ink > 0.1) && sum(own) > 1.4 * sum(left).max(sum(right))
    };
    let is_printed = |(right, up): (i32, i32)| {
        let is_middle = |file: i32, rank: i32| file == 4 && matches!(rank, 1 | 8);
        is_middle(point.file(), point.rank()) || is_middle(point.file() + right, point.rank() + up)
    };
    let has_arm = |(right, up): (i32, i32)| {
        let slant = (up as f32).atan2(right as f32);
        (-3..=3).any(|turn| has_ink_along(slant + 0.09 * turn as f32))
    };
    let ways = [(1, 1), (1, -1), (-1, 1), (-1, -1)].into_iter();
    ways.filter(|way| !is_printed(*way) && has_arm(*way)).count() >= 3
}

/// Version 1's pieces are wide enough to hide a ring whole. That is worth asking about where
/// such rings would make the answer right.
pub(super) fn may_hide_a_ring(cell: &Cell, seen: &Points) -> bool {
    if cell.version != Version::One {
        return false;
    }
    let position = &cell.exercise.position;
    let Solution::Points(right) = cell.questions[0].task.solve(position) else { return false };
    let has_piece = |point: &Point| position.at(*point).is_some();
    *seen != right && seen.is_subset(&right) && right.difference(seen).all(has_piece)
}
