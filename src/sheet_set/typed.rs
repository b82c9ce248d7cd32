//! Exercises from a typed position, and moves or points.

use crate::base::diagnostic::{Error, Problem};
use crate::base::job::Job;
use crate::base::words::items;
use crate::sheet::SheetProblem;
use crate::sheet::load::placement_notes;
use crate::sheet::question::{Ask, Destinations, Proposal, Task, fault_in_game};
use crate::sheet::worksheet::{Exercise, Question};
use crate::xiangqi::notation::Written;
use crate::xiangqi::rules::{Move, Point, Position, Side};

pub(crate) struct Typed<'a> {
    pub(crate) position: &'a str,
    /// Moves, and points whose pieces' destinations are wanted.
    pub(crate) words: &'a [String],
    pub(crate) side: Option<Side>,
    /// Whether the reader writes moves in Vietnamese, where `P5.4` is a cannon's.
    pub(crate) is_vietnamese: bool,
    /// Whether the standard rules judge the moves, after the local check.
    pub(crate) in_game: bool,
}

/// One exercise of all the moves, and then one for each point. It is never empty.
pub(crate) fn typed_exercises(typed: &Typed, job: &Job) -> Result<Vec<Exercise>, Error> {
    let position = typed.position.parse::<Position>().map_err(|it| it.in_file("--position"))?;
    placement_notes(&position).for_each(|(_, note)| job.note(note.in_file("--position")));
    let texts = whole_moves(typed.words);
    let is_vietnamese =
        typed.is_vietnamese || texts.iter().any(|it| Written::can_only_be_vietnamese(it));
    let read = |text: &str| {
        let usual = || position.read_move(text, typed.side);
        let vietnamese = || position.read_vietnamese_move(text, typed.side);
        if is_vietnamese { vietnamese().or_else(|error| usual().or(Err(error))) } else { usual() }
    };
    let in_game = typed.in_game;
    let proposed = |mv| Question::new(Task::Proposal(Proposal { mv, ask: Ask::USUAL, in_game }));
    let mut moves = Vec::new();
    let mut points = Vec::new();
    let mut problems = Vec::new();
    for (text, number) in texts.iter().zip(1..) {
        match text.parse::<Point>() {
            Ok(from) if position.at(from).is_some() => {
                let task = Task::Destinations(Destinations { from, shape_alone: false });
                let ends = task.solve(&position).points().into_iter().filter(|_| typed.in_game);
                let each = Vec::from_iter(ends.map(|to| proposed(Move::new(from, to))));
                points.push(if each.is_empty() { vec![Question::new(task)] } else { each });
            }
            Ok(empty) => {
                let pieces = position.to_string().into();
                problems.push(
                    SheetProblem::EmptyPoint { point: empty.to_string(), pieces }.in_file(text),
                );
            }
            Err(_) => match read(text) {
                Ok(mv) => moves.push(proposed(mv)),
                Err(error) => problems.push(error.in_file(&format!("move {number}"))),
            },
        }
    }
    let moves = Some(moves).filter(|moves| !moves.is_empty() || points.is_empty());
    for questions in moves.iter().chain(&points).filter(|_| in_game) {
        let tasks = Vec::from_iter(questions.iter().map(|it| it.task));
        problems.extend(fault_in_game(&position, &tasks).map(|it| it.in_file("--position")));
        problems.dedup();
    }
    let numbered = moves.into_iter().chain(points).zip(1_usize..);
    let exercise =
        |(questions, id): (_, usize)| Exercise::new(id.to_string(), position.clone(), questions);
    Error::unless(problems, numbered.map(exercise).collect())
}

/// `e4 f6` and `e4 to f6` arrive as several arguments when they are not in quotes. A comma parts
/// two points that are no move.
fn whole_moves(words: &[String]) -> Vec<String> {
    let mut texts: Vec<String> = Vec::new();
    let mut may_go_on = false;
    for argument in words {
        for word in items(argument) {
            let joined = texts.last().filter(|_| may_go_on).map(|last| format!("{last} {word}"));
            let joined = joined.filter(|it| word == "to" || Written::read(it).is_ok());
            texts.truncate(texts.len() - usize::from(joined.is_some()));
            texts.push(joined.unwrap_or_else(|| word.to_owned()));
            may_go_on = false;
        }
        let last = texts.last().map_or("", |last| last.trim_end_matches(" to"));
        may_go_on = last.parse::<Point>().is_ok() && !argument.ends_with(',');
    }
    texts
}
