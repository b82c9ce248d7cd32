//! An exercise from a typed position and moves.

use crate::diagnostic::Error;
use crate::job::Job;
use crate::load::placement_notes;
use crate::notation::Written;
use crate::rules::{Point, Position, Side};
use crate::words::items;
use crate::worksheet::{Exercise, Question};

pub(crate) fn typed_exercise(
    position: &str,
    moves: &[String],
    side: Option<Side>,
    job: &Job,
) -> Result<Exercise, Error> {
    let position = position.parse::<Position>().map_err(|it| it.in_file("--position"))?;
    placement_notes(&position).for_each(|(_, note)| job.note(note.in_file("--position")));
    // `e4 f6` and `e4 to f6` arrive as several arguments when they are not in quotes.
    let is_start = |text: &str| text.trim_end_matches(" to").parse::<Point>().is_ok();
    let mut texts: Vec<String> = Vec::new();
    for word in moves.iter().flat_map(|text| items(text)) {
        match texts.last_mut() {
            Some(last) if is_start(last) => *last += &format!(" {word}"),
            _ => texts.push(word.to_owned()),
        }
    }
    let (mut questions, mut problems) = (Vec::new(), Vec::new());
    let is_vietnamese = texts.iter().any(|text| Written::can_only_be_vietnamese(text));
    let read = if is_vietnamese { Position::read_vietnamese_move } else { Position::read_move };
    for (text, number) in texts.iter().zip(1..) {
        match read(&position, text, side) {
            Ok(mv) => questions.push(Question::new(mv.into())),
            Err(error) => problems.push(error.in_file(&format!("move {number}"))),
        }
    }
    Error::unless(problems, Exercise::new("1".to_owned(), position, questions))
}
