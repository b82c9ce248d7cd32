//! One board of a page, and the panel beside it that holds its question and its boxes.

use std::fmt;

use super::{Rect, Setup};
use crate::sheet::question::{Answer, Shape};
use crate::sheet::worksheet::{Exercise, Question, Worksheet};
use crate::xiangqi::rules::{Point, Side};

const BOX: f32 = 6.0;
const PANEL: f32 = 23.0;
/// The room for an exercise's number, at the top of the panel.
const BADGE: f32 = 11.0;
const MOVES_A_BOARD: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BoxMeaning {
    Passes(bool),
    Number(usize),
    Point(Point),
    None,
}

impl fmt::Display for BoxMeaning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Passes(passes) => f.write_str(if *passes { "yes" } else { "no" }),
            Self::Number(number) => number.fmt(f),
            Self::Point(point) => point.fmt(f),
            Self::None => f.write_str("none"),
        }
    }
}

impl BoxMeaning {
    /// What a child who has this answer marks.
    pub(crate) fn all_for(answer: &Answer) -> Vec<Self> {
        match answer {
            Answer::Verdict(verdict) => Vec::from_iter(verdict.result().map(Self::Passes)),
            Answer::Points(points) if points.is_empty() => vec![Self::None],
            Answer::Points(points) => points.iter().copied().map(Self::Point).collect(),
            Answer::Moves(count) => vec![count.map_or(Self::None, Self::Number)],
            Answer::Played(step) => vec![Self::Point(step.from), Self::Point(step.to)],
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct TickBox {
    pub(crate) choice: BoxMeaning,
    pub(crate) place: Rect,
}

pub(crate) struct Cell<'a> {
    pub(crate) exercise: &'a Exercise,
    /// Never empty.
    pub(crate) questions: &'a [Question],
    /// Each question's printed boxes. One with none is circled, or has a line to write on.
    pub(crate) boxes: Vec<Vec<TickBox>>,
    pub(crate) area: Rect,
    pub(crate) panel: Rect,
    /// From the board's top left point to its bottom right one.
    pub(crate) board: Rect,
    right_to_left: bool,
}

/// An exercise, and those of its questions that share a board.
type SharedBoard<'a> = (&'a Exercise, &'a [Question]);

pub(super) fn parts(exercises: &[Exercise]) -> impl Iterator<Item = SharedBoard<'_>> {
    exercises.iter().flat_map(|exercise| {
        let share = if exercise.proposals().next().is_some() { MOVES_A_BOARD } else { 1 };
        exercise.questions.chunks(share).map(move |questions| (exercise, questions))
    })
}

/// The side whose file numerals a question is written in.
fn reader(exercise: &Exercise, questions: &[Question]) -> Option<Side> {
    Some(exercise.position.at(questions[0].task.written()?.from())?.side)
}

fn number_in(exercise: &Exercise, question: &Question) -> Option<usize> {
    let task = Some(question.task).filter(|task| task.shape() == Shape::Count)?;
    match Answer::from(&task.solve(&exercise.position)) {
        Answer::Moves(count) => count,
        _ => None,
    }
}

/// Every question of a sheet offers the same numbers, so that they give nothing away.
pub(super) fn highest_number(sheet: &Worksheet) -> usize {
    let mut numbers = sheet.questions().filter_map(|(on, question)| number_in(on, question));
    if numbers.any(|number| (7..=10).contains(&number)) { 10 } else { 6 }
}

impl<'a> Cell<'a> {
    pub(super) fn new(
        setup: Setup,
        place: usize,
        (exercise, questions): SharedBoard<'a>,
        most: usize,
    ) -> Self {
        let area = setup.area(place);
        let pitch = setup.pitch();
        let right_to_left = setup.right_to_left;
        let (panel_x, rest_x) = match right_to_left {
            true => (area.x, area.x + PANEL),
            false => (area.x + area.w - PANEL, area.x),
        };
        // The board steps aside to make room for a label past its edge.
        let ends = || questions.iter().filter_map(|it| it.task.aim()).map(|mv| mv.end());
        let aside =
            |before: bool, after: bool| 0.39 * pitch * (f32::from(before) - f32::from(after));
        let right = aside(ends().any(|end| end.0 < 0), ends().any(|end| end.0 > 8));
        let down = aside(ends().any(|end| end.1 > 9), ends().any(|end| end.1 < 0));
        let down = down
            + reader(exercise, questions).map_or(0.0, |side| -0.2 * pitch * side.forward() as f32);
        let w = 8.0 * pitch;
        let h = 9.0 * pitch;
        let x = rest_x + (area.w - PANEL - w) / 2.0 + right;
        let y = area.y + (area.h - h) / 2.0 + down;
        let panel = Rect { x: panel_x, y: area.y + 3.0, w: PANEL, h: area.h - 8.0 };
        let board = Rect { x, y, w, h };
        let cell =
            Self { exercise, questions, boxes: Vec::new(), area, panel, board, right_to_left };
        Self { boxes: (0..questions.len()).map(|at| cell.boxes_of(at, most)).collect(), ..cell }
    }

    /// A part of the panel, `along` from the side that lines start on and `above` its bottom.
    fn in_panel(&self, along: f32, above: f32, w: f32, h: f32) -> Rect {
        let along = if self.right_to_left { PANEL - along - w } else { along };
        Rect { x: self.panel.x + along, y: self.panel.y + self.panel.h - above - h, w, h }
    }

    /// Boxes stand well apart, since a child's tick spills over.
    fn boxes_of(&self, index: usize, most: usize) -> Vec<TickBox> {
        let question = &self.questions[index];
        let at =
            |choice, along, above| TickBox { choice, place: self.in_panel(along, above, BOX, BOX) };
        match question.task.shape() {
            Shape::Verdict(_) => {
                let above = 11.0 * (self.questions.len() - 1 - index) as f32;
                let start = if self.has_letters() { 6.0 } else { 3.0 };
                vec![
                    at(BoxMeaning::Passes(true), start, above),
                    at(BoxMeaning::Passes(false), start + 11.0, above),
                ]
            }
            Shape::Points => vec![at(BoxMeaning::None, 1.5, 0.0)],
            Shape::Move | Shape::Unmarked => Vec::new(),
            Shape::Count
                if number_in(self.exercise, question).is_some_and(|it| it == 0 || it > most) =>
            {
                Vec::new()
            }
            Shape::Count => {
                let step = if most > 6 { 8.0 } else { 9.5 };
                let number = |number: usize| {
                    let above = 10.5 + step * ((most - number) / 2) as f32;
                    at(BoxMeaning::Number(number), if number % 2 == 1 { 4.5 } else { 17.0 }, above)
                };
                (1..=most).map(number).chain([at(BoxMeaning::None, 0.0, 0.0)]).collect()
            }
        }
    }

    pub(crate) fn reader(&self) -> Option<Side> {
        reader(self.exercise, self.questions)
    }

    pub(crate) fn pitch(&self) -> f32 {
        self.board.w / 8.0
    }

    pub(crate) fn point(&self, point: Point) -> (f32, f32) {
        let across = point.file() as f32;
        let down = (9 - point.rank()) as f32;
        (self.board.x + across * self.pitch(), self.board.y + down * self.pitch())
    }

    /// Whether the child answers by circling points.
    pub(crate) fn is_circled(&self) -> bool {
        matches!(self.questions[0].task.shape(), Shape::Points | Shape::Move)
    }

    /// All that a child can mark for a question: its boxes, and any points to circle.
    pub(crate) fn choices(&self, index: usize) -> impl Iterator<Item = TickBox> {
        let around = |point| TickBox {
            choice: BoxMeaning::Point(point),
            place: Rect::square(self.point(point), self.pitch()),
        };
        let points = Point::all().filter(|_| self.is_circled()).map(around);
        points.chain(self.boxes[index].iter().copied())
    }

    /// Where the word or the number that names a box stands.
    pub(crate) fn caption(&self, TickBox { choice, place }: TickBox) -> Rect {
        let beside = |w: f32, gap: f32, is_after: bool| match is_after == self.right_to_left {
            true => Rect { x: place.x - gap - w, w, ..place },
            false => Rect { x: place.x + BOX + gap, w, ..place },
        };
        match choice {
            BoxMeaning::Passes(_) => Rect { x: place.x - 2.5, y: place.y - 9.0, w: 11.0, h: 8.0 },
            BoxMeaning::Number(_) => beside(4.5, 0.0, false),
            BoxMeaning::Point(_) => place,
            BoxMeaning::None => Rect { y: place.y - 2.5, h: 11.0, ..beside(15.5, 1.5, true) },
        }
    }

    pub(crate) fn has_letters(&self) -> bool {
        self.exercise.proposals().count() > 1
    }

    /// Where a move's letter stands, on the row of its boxes.
    pub(crate) fn letter(&self, row: TickBox) -> Rect {
        Rect { y: row.place.y, ..self.in_panel(0.0, 0.0, 5.0, BOX) }
    }

    /// The space to write in, for a question with no boxes.
    pub(crate) fn line(&self) -> Rect {
        self.in_panel(1.0, 0.0, PANEL - 2.0, 12.0)
    }

    /// What is left of the panel for the question.
    pub(crate) fn text(&self) -> Rect {
        let tops = self.boxes.iter().flatten().map(|it| self.caption(*it).y);
        let top = self.area.y + BADGE;
        let bottom = tops.fold(self.line().y, f32::min) - 1.0;
        Rect { y: top, h: bottom - top, ..self.panel }
    }
}
