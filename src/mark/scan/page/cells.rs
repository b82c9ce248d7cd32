//! The answers on a page that has been found.

use image::GrayImage;
use rayon::prelude::*;

use super::habits::{self, PenMark};
use super::mapping::Mapping;
use super::patch::Patch;
use super::photo::Photo;
use super::window::Window;
use super::{CellSighting, Reading, Xy, boxes, circles, distance, quantile, strays};
use crate::sheet::grid::{BoxMeaning, Cell, Rect, Setup};
use crate::sheet::question::{Answer, Points, Shape, Task, Verdict};
use crate::xiangqi::rules::Side;

/// What a cell's picture shows: marks spill over its edges.
pub(in crate::mark::scan) fn pictured(cell: &Cell) -> Rect {
    let Rect { x, y, w, h } = cell.area;
    Rect { x: x - 2.0, y: y - 2.0, w: w + 4.0, h: h + 4.0 }
}

pub(super) fn read(
    photo: &Photo,
    step: f32,
    mapping: &Mapping,
    setup: Setup,
    cells: &[Cell],
) -> Vec<CellSighting> {
    let (grey, pixel) = photo.grey_for(step);
    let open = |cell: &Cell| {
        let window = Window { photo, grey, pixel, mesh: mapping.over(pictured(cell)) };
        let straight = window.straightened();
        (Patch::new(&straight, pictured(cell), cell), window, straight)
    };
    let opened: Vec<_> = cells.par_iter().map(open).collect();
    let inks = Vec::from_iter(cells.iter().zip(&opened).flat_map(|(cell, it)| it.0.marks(cell)));
    // With no mark to go by, it may be a hard pencil.
    let pen = if inks.is_empty() { 0.25 } else { quantile(inks, 0.45) };
    let ghost = quantile(opened.iter().map(|it| it.0.show_through()), 0.45);
    let read_cell =
        |(place, (cell, (mut patch, window, picture))): (usize, (&Cell, (Patch, _, _)))| {
            patch.set_pen(pen, ghost);
            let answers = answers(cell, &picture, &mut patch);
            let marks = marks(place, cell, &answers, &patch, &window, setup);
            let labels = cell.questions.iter().map(|it| it.label.clone());
            (CellSighting { readings: labels.zip(answers).collect(), picture }, marks)
        };
    let (mut seen, marks): (Vec<_>, Vec<_>) =
        cells.par_iter().zip(opened).enumerate().map(read_cell).unzip();
    for (cell, question) in habits::odd_ones(&Vec::from_iter(marks.into_iter().flatten())) {
        seen[cell].readings[question].1 = Reading::Doubtful;
    }
    seen
}

fn answers(cell: &Cell, picture: &GrayImage, patch: &mut Patch) -> Vec<Reading> {
    let ticked = boxes::ticked(patch, cell);
    let circled = if cell.is_circled() {
        let is_none_ticked = matches!(ticked[..], [Some(Some(_))]);
        let seen = patch.shows_board_sharply(cell).then(|| circles::circled(picture, cell));
        seen.flatten().filter(|seen| is_none_ticked || !circles::may_hide_a_ring(cell, seen))
    } else {
        Some(Points::new())
    };
    let reading = |task: Task, ticked: Option<Option<BoxMeaning>>| {
        let circled = circled.clone()?;
        if let Some(puzzle) = task.puzzle() {
            let step = puzzle.step_between(&cell.exercise.position, &circled);
            let given = step.map(|step| Reading::Given(Answer::Played(step)));
            return given.or(circled.is_empty().then_some(Reading::Blank));
        }
        Some(Reading::Given(match (ticked?, circled.is_empty(), task.shape()) {
            (None, true, _) => return Some(Reading::Blank),
            (None, false, _) | (Some(_), true, Shape::Points) => Answer::Points(circled),
            (Some(_), false, _) => return None,
            (Some(BoxMeaning::Passes(passes)), ..) => {
                Answer::Verdict(Verdict { passes: Some(passes), ..Verdict::default() })
            }
            (Some(BoxMeaning::Number(count)), ..) => Answer::Moves(Some(count)),
            (Some(_), ..) => Answer::Moves(None),
        }))
    };
    let readings = cell.questions.iter().zip(&ticked).map(|(it, ticked)| reading(it.task, *ticked));
    let mut readings = Vec::from_iter(readings.map(|it| it.unwrap_or(Reading::Doubtful)));
    let has_stray_ink = |patch: &mut Patch| {
        let answers = boxes::strokes_of(patch, cell, &ticked);
        strays::has_ink_elsewhere(patch, cell, &answers)
    };
    if readings.contains(&Reading::Blank) && has_stray_ink(patch) {
        readings
            .iter_mut()
            .filter(|it| **it == Reading::Blank)
            .for_each(|it| *it = Reading::Doubtful);
    }
    readings
}

fn marks(
    place: usize,
    cell: &Cell,
    answers: &[Reading],
    patch: &Patch,
    window: &Window,
    setup: Setup,
) -> Vec<PenMark> {
    const PUNCH_REACH: f32 = 20.0;
    // A JPEG smears a red piece's colour over what is beside it.
    let red_pieces = cell.exercise.position.pieces().filter(|it| it.1.side == Side::Red);
    let red_pieces = Vec::from_iter(red_pieces.map(|it| cell.point(it.0)));
    let is_clear = |spot: Xy| red_pieces.iter().all(|it| distance(*it, spot) > 0.8 * cell.pitch());
    let mut marks = Vec::new();
    for (index, answer) in answers.iter().enumerate() {
        let Reading::Given(answer) = answer else { continue };
        let chosen = BoxMeaning::all_for(answer);
        for it in cell.choices(index).filter(|it| chosen.contains(&it.choice)) {
            let is_box = !matches!(it.choice, BoxMeaning::Point(_));
            let is_own = |(at, spot): &(usize, Xy)| patch.is_ink(*at) && is_clear(*spot);
            let inked = Vec::from_iter(patch.pixels(it.place.grown(0.8)).filter(is_own));
            let x = it.place.centre().0;
            marks.push(PenMark {
                question: (place, index),
                choice: it.choice,
                hue: window.hue(patch, &inked),
                is_solid: is_box && habits::is_solid(patch, it.place),
                is_cross: is_box && habits::is_cross(patch, it.place),
                is_near_edge: x.min(setup.size().0 - x) < PUNCH_REACH,
            });
        }
    }
    marks
}
