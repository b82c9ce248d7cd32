//! What a sheet shows to have been taught.

use crate::sheet::grid::cells_for;
use crate::sheet::question::{Find, QuestionKind, Task};
use crate::sheet::worksheet::{Exercise, Worksheet};
use crate::xiangqi::rules::{Kind, Reason};

/// A board with more is a game's position, and no exercise for a child who needs help.
const MOST_PIECES: usize = 10;

pub(super) struct Taught {
    pieces: Vec<Kind>,
    questions: Vec<QuestionKind>,
    reasons: Vec<Reason>,
    has_set_up: bool,
}

fn tasks(exercise: &Exercise) -> impl Iterator<Item = Task> {
    exercise.questions.iter().map(|it| it.task)
}

/// The rules that decide an exercise's moves.
fn reasons(exercise: &Exercise) -> impl Iterator<Item = Reason> {
    tasks(exercise).flat_map(|it| it.records(&exercise.position)).map(|it| it.reason())
}

fn is_set_up(task: Task) -> bool {
    matches!(task, Task::Find(Find::Home(_)))
}

impl Taught {
    pub(super) fn by(sheet: &Worksheet) -> Self {
        let boards = || sheet.example_and_exercises();
        let mut taught = Self {
            pieces: boards().flat_map(|it| it.position.pieces()).map(|it| it.1.kind).collect(),
            questions: boards().flat_map(tasks).map(Task::kind).collect(),
            reasons: boards().flat_map(reasons).collect(),
            has_set_up: boards().flat_map(tasks).any(is_set_up),
        };
        // Whoever has moved a piece can be asked about one move.
        if !taught.reasons.is_empty() {
            taught.questions.push(QuestionKind::Proposals);
            taught.reasons.extend([Reason::Clear, Reason::Capture, Reason::WrongShape]);
        }
        taught
    }

    pub(super) fn allows(&self, exercise: &Exercise) -> bool {
        let pieces = || exercise.position.pieces();
        pieces().count() <= MOST_PIECES
            && cells_for(std::slice::from_ref(exercise)) == 1
            && pieces().all(|(_, piece)| self.pieces.contains(&piece.kind))
            && tasks(exercise).all(|it| self.questions.contains(&it.kind()))
            && (self.has_set_up || !tasks(exercise).any(is_set_up))
            && reasons(exercise).all(|it| self.reasons.contains(&it))
    }
}
