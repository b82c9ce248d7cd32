//! `{{via}}` and its like: places in an author's prose for what the rules compute.

use std::ops::Range;

use strum::{IntoStaticStr, VariantArray};

use super::{Exercise, Question};
use crate::base::words::{Choice, fold};
use crate::sheet::question::Solution;
use crate::xiangqi::rules::{Piece, Point, Reason};

#[derive(Clone, Copy, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum Field {
    From,
    To,
    Via,
    Piece,
    Reason,
    Answer,
}

pub(crate) struct Placeholder {
    /// Where it stands in the text, with its braces.
    pub(crate) span: Range<usize>,
    /// The `B` of `{{B.via}}`.
    letter: Option<String>,
    field: Field,
}

/// What a placeholder stands for, in no language yet.
#[derive(PartialEq)]
pub(crate) enum Filler {
    Point(Point),
    Piece(Piece),
    Reason(Reason),
    Answer(Solution),
}

impl Placeholder {
    /// Any other text in braces is only text.
    pub(crate) fn all_in(text: &str) -> impl Iterator<Item = Self> {
        const LONGEST: usize = 40;
        text.match_indices("{{").filter_map(|(start, _)| {
            let ahead = &text[start + 2..text.floor_char_boundary(start + LONGEST)];
            let (inside, _) = ahead.split_once("}}")?;
            let folded = fold(inside);
            let (letter, name) = match folded.split_once('.') {
                Some((letter, name)) => (Some(letter.trim().to_ascii_uppercase()), name),
                None => (None, &*folded),
            };
            let is_letter = |it: &String| matches!(it.as_bytes(), [b'A'..=b'Z'] | [b'A'..=b'Z', _]);
            let field = Field::named(name).filter(|_| letter.iter().all(is_letter))?;
            Some(Self { span: start..start + inside.len() + 4, letter, field })
        })
    }

    /// Whether a student who reads it has been told some of the answer.
    pub(crate) fn tells_answer(&self, exercise: &Exercise) -> bool {
        let is_read = exercise.questions.iter().any(|it| it.task.written().is_some());
        match self.field {
            Field::Via | Field::Reason | Field::Answer => true,
            Field::From | Field::To => is_read,
            Field::Piece => false,
        }
    }

    /// With no letter, it has a value only where every question gives the same one.
    pub(crate) fn filler(&self, exercise: &Exercise) -> Option<Filler> {
        let is_meant = |question: &&Question| match (&self.letter, exercise.letter(question)) {
            (None, _) => true,
            (Some(wanted), "") => wanted == "A",
            (Some(wanted), own) => wanted == own,
        };
        let meant = exercise.questions.iter().filter(is_meant);
        let mut fillers = meant.map(|question| self.field.of(exercise, question));
        let first = fillers.next()??;
        fillers.all(|other| other.as_ref() == Some(&first)).then_some(first)
    }
}

impl Field {
    fn of(self, exercise: &Exercise, question: &Question) -> Option<Filler> {
        let task = question.task;
        let position = &exercise.position;
        let mv = task.aim().or(task.written());
        let from = task.subject().or(mv.map(|mv| mv.from()));
        let is_one_move = task.shape() != crate::sheet::question::Shape::Count;
        let local = || mv.filter(|_| is_one_move).map(|mv| position.check(mv));
        let record = task.proposal().map(|it| it.record(position)).or_else(local);
        Some(match self {
            Self::From => Filler::Point(from?),
            Self::To => Filler::Point(mv?.to()?),
            Self::Via => Filler::Point(record?.via()?),
            Self::Piece => Filler::Piece(position.at(from?)?),
            Self::Reason => Filler::Reason(record?.reason()),
            Self::Answer => Filler::Answer(task.solve(position)),
        })
    }
}
