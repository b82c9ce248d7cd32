//! One board of a page, with its question and its boxes.

use std::fmt;

use super::{Rect, Version};
use crate::sheet::question::{Answer, Shape};
use crate::sheet::window::Window;
use crate::sheet::worksheet::{Exercise, Question, Worksheet};
use crate::xiangqi::rules::{Point, Side};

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
    /// Where the word or the number that names it stands. Of a column of boxes, the top one has it.
    pub(crate) caption: Option<Rect>,
}

pub(crate) struct Cell<'a> {
    pub(crate) version: Version,
    pub(crate) exercise: &'a Exercise,
    /// Never empty.
    pub(crate) questions: &'a [Question],
    pub(crate) area: Rect,
    /// The points that are printed.
    pub(crate) window: Window,
    /// From the top left of those points to the bottom right one.
    pub(crate) board: Rect,
    /// The place of the exercise's number.
    pub(crate) number: Rect,
    /// The place of its question.
    pub(crate) text: Rect,
    /// More room for words, where the question stands above the board.
    pub(crate) aside: Option<Rect>,
    /// Each question's printed boxes. One with none is circled, or has a line to write on.
    pub(crate) boxes: Vec<Vec<TickBox>>,
    /// Where each move's letter stands, if the exercise has several moves.
    pub(crate) letters: Vec<Rect>,
    /// The space to write in, for a question with no boxes.
    pub(crate) line: Rect,
}

/// An exercise, and those of its questions that share a board.
pub(super) type SharedBoard<'a> = (&'a Exercise, &'a [Question]);

/// The strip beside a board that holds its boxes.
#[derive(Clone, Copy)]
pub(super) struct Panel {
    pub(super) place: Rect,
    pub(super) right_to_left: bool,
}

impl Panel {
    /// A part of it, `along` from the side that lines start on and `above` its bottom.
    pub(super) fn part(self, along: f32, above: f32, (w, h): (f32, f32)) -> Rect {
        let along = if self.right_to_left { self.place.w - along - w } else { along };
        Rect { x: self.place.x + along, y: self.place.y + self.place.h - above - h, w, h }
    }

    /// What is left of it for words, from `top` down to the boxes or the line.
    pub(super) fn above(self, top: f32, boxes: &[Vec<TickBox>], line: Rect) -> Rect {
        let tops = boxes.iter().flatten().map(|it| it.caption.map_or(it.place.y, |it| it.y));
        Rect { y: top, h: tops.fold(line.y, f32::min) - 1.0 - top, ..self.place }
    }
}

pub(super) fn parts(exercises: &[Exercise]) -> impl Iterator<Item = SharedBoard<'_>> {
    exercises.iter().flat_map(|exercise| {
        let share = if exercise.proposals().next().is_some() { MOVES_A_BOARD } else { 1 };
        exercise.questions.chunks(share).map(move |questions| (exercise, questions))
    })
}

/// The side whose file numerals a question is written in.
pub(super) fn reader((exercise, questions): SharedBoard) -> Option<Side> {
    Some(exercise.position.at(questions[0].task.written()?.from())?.side)
}

/// What a cell is called: its exercise's id or, where the board is one question's, that label.
pub(super) fn number_of<'a>((exercise, questions): SharedBoard<'a>) -> &'a str {
    if is_circled(questions) { &questions[0].label } else { &exercise.id }
}

fn is_circled(questions: &[Question]) -> bool {
    matches!(questions[0].task.shape(), Shape::Points | Shape::Move)
}

pub(super) fn has_letters(exercise: &Exercise) -> bool {
    exercise.proposals().count() > 1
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

/// What a question's boxes stand for.
pub(super) fn meanings(exercise: &Exercise, question: &Question, most: usize) -> Vec<BoxMeaning> {
    let is_written = || number_in(exercise, question).is_some_and(|it| it == 0 || it > most);
    match question.task.shape() {
        Shape::Verdict(_) => vec![BoxMeaning::Passes(true), BoxMeaning::Passes(false)],
        Shape::Points => vec![BoxMeaning::None],
        Shape::Move | Shape::Unmarked => Vec::new(),
        Shape::Count if is_written() => Vec::new(),
        Shape::Count => (1..=most).map(BoxMeaning::Number).chain([BoxMeaning::None]).collect(),
    }
}

impl<'a> Cell<'a> {
    pub(crate) fn name(&self) -> &'a str {
        number_of((self.exercise, self.questions))
    }

    pub(crate) fn reader(&self) -> Option<Side> {
        reader((self.exercise, self.questions))
    }

    /// The gap between two lines of its board.
    pub(crate) fn pitch(&self) -> f32 {
        self.board.w / (self.window.size().0 - 1) as f32
    }

    /// Where a file and a rank meet, or would if the board went on.
    pub(crate) fn place(&self, (file, rank): (i32, i32)) -> (f32, f32) {
        let [(first_file, _), (_, last_rank)] = self.window.corners();
        let across = (file - first_file) as f32;
        let down = (last_rank - rank) as f32;
        (self.board.x + across * self.pitch(), self.board.y + down * self.pitch())
    }

    pub(crate) fn point(&self, point: Point) -> (f32, f32) {
        self.place((point.file(), point.rank()))
    }

    /// Those that are printed.
    pub(crate) fn points(&self) -> impl Iterator<Item = Point> {
        Point::all().filter(|point| self.window.holds(*point))
    }

    /// Whether the child answers by circling points.
    pub(crate) fn is_circled(&self) -> bool {
        is_circled(self.questions)
    }

    /// All that a child can mark for a question: its boxes, and any points to circle.
    pub(crate) fn choices(&self, index: usize) -> impl Iterator<Item = TickBox> {
        let around = |point| TickBox {
            choice: BoxMeaning::Point(point),
            place: Rect::square(self.point(point), self.pitch()),
            caption: None,
        };
        let points = self.points().filter(|_| self.is_circled()).map(around);
        points.chain(self.boxes[index].iter().copied())
    }
}
