//! A cell of version 1: a whole board, and after it a panel with the number, the question and the boxes.

use super::cell::{Panel, SharedBoard, has_letters, meanings, reader};
use super::{BoxMeaning, Cell, Rect, Setup, TickBox, Version};
use crate::sheet::question::Shape;
use crate::sheet::window::Window;
use crate::sheet::worksheet::PaperSize;

const BOX: (f32, f32) = (6.0, 6.0);
const PANEL: f32 = 23.0;

pub(super) fn cell(setup: Setup, area: Rect, shared: SharedBoard<'_>, most: usize) -> Cell<'_> {
    let (exercise, questions) = shared;
    let right_to_left = setup.right_to_left;
    let (panel_x, rest_x) = match right_to_left {
        true => (area.x, area.x + PANEL),
        false => (area.x + area.w - PANEL, area.x),
    };
    let place = Rect { x: panel_x, y: area.y + 3.0, w: PANEL, h: area.h - 8.0 };
    let panel = Panel { place, right_to_left };
    let row_above = |index: usize| 11.0 * (questions.len() - 1 - index) as f32;
    let tick_box = |index: usize, choice| {
        let (place, caption) = match choice {
            BoxMeaning::Passes(passes) => {
                let start = if has_letters(exercise) { 6.0 } else { 3.0 };
                let along = if passes { start } else { start + 11.0 };
                let caption = panel.part(along - 2.5, row_above(index) + 7.0, (11.0, 8.0));
                (panel.part(along, row_above(index), BOX), (index == 0).then_some(caption))
            }
            BoxMeaning::Number(number) => {
                let step = if most > 6 { 8.0 } else { 9.5 };
                let above = 10.5 + step * ((most - number) / 2) as f32;
                let along = if number % 2 == 1 { 4.5 } else { 17.0 };
                (panel.part(along, above, BOX), Some(panel.part(along - 4.5, above, (4.5, 6.0))))
            }
            BoxMeaning::None | BoxMeaning::Point(_) => {
                let along = if questions[0].task.shape() == Shape::Points { 1.5 } else { 0.0 };
                (panel.part(along, 0.0, BOX), Some(panel.part(along + 7.5, -2.5, (15.5, 11.0))))
            }
        };
        TickBox { choice, place, caption }
    };
    let row = |index: usize| {
        let choices = meanings(exercise, &questions[index], most).into_iter();
        choices.map(|choice| tick_box(index, choice)).collect()
    };
    let boxes = Vec::from_iter((0..questions.len()).map(row));
    let line = panel.part(1.0, 0.0, (PANEL - 2.0, 12.0));
    let lettered = (0..questions.len()).filter(|_| has_letters(exercise));
    Cell {
        version: Version::One,
        exercise,
        questions,
        area,
        window: Window::WHOLE,
        board: board(setup, Rect { x: rest_x, w: area.w - PANEL, ..area }, shared),
        number: Rect { h: 7.0, ..panel.place },
        text: panel.above(area.y + 11.0, &boxes, line),
        aside: None,
        boxes,
        letters: lettered.map(|index| panel.part(0.0, row_above(index), (5.0, 6.0))).collect(),
        line,
    }
}

/// The board steps aside to make room for a label past its edge.
fn board(setup: Setup, room: Rect, shared @ (_, questions): SharedBoard) -> Rect {
    let pitch = match setup.paper {
        PaperSize::A4 => 7.5,
        PaperSize::Letter => 6.9,
    };
    let ends = || questions.iter().filter_map(|it| it.task.aim()).map(|mv| mv.end());
    let aside = |before: bool, after: bool| 0.39 * pitch * (f32::from(before) - f32::from(after));
    let right = aside(ends().any(|end| end.0 < 0), ends().any(|end| end.0 > 8));
    let down = aside(ends().any(|end| end.1 > 9), ends().any(|end| end.1 < 0))
        + reader(shared).map_or(0.0, |side| -0.2 * pitch * side.forward() as f32);
    let w = 8.0 * pitch;
    let h = 9.0 * pitch;
    Rect { x: room.x + (room.w - w) / 2.0 + right, y: room.y + (room.h - h) / 2.0 + down, w, h }
}
