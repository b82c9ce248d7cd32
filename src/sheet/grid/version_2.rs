//! A cell of version 2. A part of the board stands under its question, with the boxes after it. A
//! whole board needs all of the cell's height, so its question and boxes stand before it.

use super::cell::{Panel, SharedBoard, has_letters, meanings, number_of};
use super::{BoxMeaning, Captions, Cell, Rect, Setup, TickBox, Version};
use crate::sheet::question::Shape;
use crate::sheet::window::Window;
use crate::sheet::worksheet::PaperSize;

const BOX: (f32, f32) = (6.5, 6.5);
const PANEL: f32 = 28.0;
/// The height of the number and the question, above a part of the board.
const STRIP: f32 = 10.5;
/// Rows of boxes stand well apart, since a child's tick spills over.
const ROW: f32 = 11.0;
/// In files and ranks. Most parts have the first size, so that a page looks even.
const PARTS: [(i32, i32); 2] = [(7, 6), (7, 7)];

/// The first and last file, and the first and last rank, of the room that a board takes. A move that
/// leaves the board takes one more.
type Extent = [(i32, i32); 2];

pub(super) fn cell(setup: Setup, area: Rect, shared: SharedBoard<'_>, most: usize) -> Cell<'_> {
    let (exercise, questions) = shared;
    let right_to_left = setup.right_to_left;
    let whole_cell = Panel { place: area, right_to_left };
    let rest = area.w - PANEL;
    let part = part_for(shared);
    let (panel_along, room, pitch) = match (part, setup.paper) {
        (Some(_), paper) => {
            let pitch = if paper == PaperSize::A4 { 9.0 } else { 8.5 };
            (rest, whole_cell.part(0.0, 0.5, (rest, area.h - STRIP - 0.5)), pitch)
        }
        (None, paper) => {
            let pitch = if paper == PaperSize::A4 { 7.0 } else { 6.6 };
            (0.0, whole_cell.part(PANEL, 0.0, (rest, area.h)), pitch)
        }
    };
    let extent = part.unwrap_or_else(|| with_moves_off_the_board(Window::WHOLE, shared));
    let (window, board) = board_in(room, extent, pitch);
    // The last box stands level with the bottom of most boards.
    let above = if part.is_some() && most <= 6 { 9.0 } else { 5.0 };
    let place = whole_cell.part(panel_along, above, (PANEL, area.h - above));
    let panel = Panel { place, right_to_left };
    let boxes = boxes(panel, setup.captions, shared, most);
    let line = panel.part(1.0, 0.0, (PANEL - 2.0, 7.0));
    let number_width = 4.6 + 2.4 * number_of(shared).chars().count().clamp(1, 9) as f32;
    let beside_boxes = panel.above(area.y + STRIP, &boxes, line);
    let strip = whole_cell.part(
        number_width + 2.0,
        area.h - STRIP,
        (area.w - number_width - 2.0, STRIP - 0.8),
    );
    let lettered = (0..questions.len()).filter(|_| has_letters(exercise));
    let letter = |index| panel.part(0.0, row_above(shared, index), (5.0, BOX.1));
    Cell {
        version: Version::Two,
        exercise,
        questions,
        area,
        window,
        board,
        number: whole_cell.part(0.0, area.h - 9.0, (number_width, 7.0)),
        text: if part.is_some() { strip } else { beside_boxes },
        aside: part.map(|_| beside_boxes),
        boxes,
        letters: lettered.map(letter).collect(),
        line,
    }
}

fn with_moves_off_the_board(window: Window, (_, questions): SharedBoard) -> Extent {
    let [first, last] = window.corners();
    let ends = questions.iter().filter_map(|it| it.task.aim()).map(|mv| mv.end());
    ends.fold([(first.0, last.0), (first.1, last.1)], |[files, ranks], (file, rank)| {
        let with = |(first, last): (i32, i32), at: i32| (first.min(at), last.max(at));
        [with(files, file.clamp(-1, 9)), with(ranks, rank.clamp(-1, 10))]
    })
}

/// With what the questions need in its middle. `None` if that takes the whole board.
fn part_for(shared @ (exercise, questions): SharedBoard) -> Option<Extent> {
    let needed = Window::needed_for(&exercise.position, questions);
    let [files, ranks] = with_moves_off_the_board(needed, shared);
    let widened = |(first, last): (i32, i32), size: i32, edge: i32| {
        let spare = Some(size - (last - first + 1)).filter(|spare| *spare >= 0)?;
        let start = (first - spare / 2).clamp(first.min(0), last.max(edge) + 1 - size);
        Some((start, start + size - 1))
    };
    PARTS.iter().find_map(|size| Some([widened(files, size.0, 8)?, widened(ranks, size.1, 9)?]))
}

fn board_in(room: Rect, [files, ranks]: Extent, pitch: f32) -> (Window, Rect) {
    let window = Window::round([(files.0, ranks.0), (files.1, ranks.1)]);
    let [first, last] = window.corners();
    let (x, y) = room.centre();
    let board = Rect {
        x: x + (first.0 as f32 - (files.0 + files.1) as f32 / 2.0) * pitch,
        y: y - (last.1 as f32 - (ranks.0 + ranks.1) as f32 / 2.0) * pitch,
        w: (last.0 - first.0) as f32 * pitch,
        h: (last.1 - first.1) as f32 * pitch,
    };
    (window, board)
}

fn row_above((_, questions): SharedBoard, index: usize) -> f32 {
    ROW * (questions.len() - 1 - index) as f32
}

fn boxes(panel: Panel, captions: Captions, shared: SharedBoard, most: usize) -> Vec<Vec<TickBox>> {
    let (exercise, questions) = shared;
    let is_count = questions[0].task.shape() == Shape::Count;
    let words = if captions == Captions::OneLine && !is_count { 4.6 } else { 8.0 };
    let tick_box = |index: usize, choice| {
        let (along, above, caption) = match choice {
            BoxMeaning::Passes(passes) => {
                let start = if has_letters(exercise) { 5.5 } else { 3.5 };
                let along = if passes { start } else { start + 13.0 };
                let above = row_above(shared, index);
                let caption = panel.part(along - 3.0, above + BOX.1 + 1.0, (12.5, words));
                (along, above, (index == 0).then_some(caption))
            }
            BoxMeaning::Number(number) => {
                let step = if most > 6 { 8.2 } else { 9.5 };
                let above = step * (1 + (most - number) / 2) as f32;
                let along = if number % 2 == 1 { 1.0 } else { 15.5 };
                let width = if number < 10 { 3.0 } else { 5.0 };
                (along, above, Some(panel.part(along + BOX.0 + 1.0, above + 1.0, (width, 4.5))))
            }
            BoxMeaning::None | BoxMeaning::Point(_) => {
                let caption = panel.part(BOX.0 + 2.2, (BOX.1 - words) / 2.0, (19.3, words));
                (1.0, 0.0, Some(caption))
            }
        };
        TickBox { choice, place: panel.part(along, above, BOX), caption }
    };
    let row = |index: usize| {
        let choices = meanings(exercise, &questions[index], most).into_iter();
        choices.map(|choice| tick_box(index, choice)).collect()
    };
    (0..questions.len()).map(row).collect()
}
