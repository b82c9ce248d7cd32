//! Which points are circled. Every point of the board must be plainly circled or plainly empty.

use image::GrayImage;

use super::cells::pictured;
use super::filters::{darkness, paper, resampled, smoothed};
use super::network::{self, GAP, Guess, MARGIN, pixels_for};
use super::patch::SCALE;
use crate::sheet::grid::Cell;
use crate::sheet::question::Points;
use crate::xiangqi::rules::Point;

// The network learnt from boards far messier than a class's, so its chances lean toward doubt.
const EMPTY: f32 = 0.5;
const CIRCLED: f32 = 0.5;
/// What shows through from the back of the paper can look much like a circle.
const SURELY_NOT_EMPTY: f32 = 0.1;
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
    let marked: Vec<(Point, Guess)> = others.filter(|it| it.1.empty < EMPTY).collect();
    let has_only_subject = marked.is_empty() && subject.is_some_and(|it| guess(it).empty < 0.3);
    let heaviest = marked.iter().map(|it| it.1.weight).fold(0.0, f32::max);
    let is_plain = |it: &Guess| {
        it.circled > CIRCLED && it.empty < SURELY_NOT_EMPTY && it.weight > PALE * heaviest
    };
    let is_clear = !has_only_subject && marked.iter().all(|it| is_plain(&it.1));
    is_clear.then(|| marked.iter().map(|it| it.0).collect())
}
