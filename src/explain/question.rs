//! Questions, worded from their data. Nothing here knows an answer.

use super::Voice;
use crate::worksheet::{Exercise, Task};

impl Voice<'_> {
    /// One question on its own.
    pub(crate) fn ask(self, exercise: &Exercise, task: Task) -> String {
        let position = &exercise.position;
        let piece = position.at(task.subject());
        let (mv, to) = match task {
            Task::Block(mv) => (self.write_both(position, mv), String::new()),
            Task::Route(_, to) => (String::new(), to.to_string()),
            _ => Default::default(),
        };
        let key = if piece.is_none() { "any-proposal" } else { task.code() };
        let fillers: &crate::catalog::Fillers =
            &[("piece", &self.piece(piece)), ("from", &task.subject()), ("move", &mv), ("to", &to)];
        self.words.say("ask", key, fillers)
    }

    /// The question that heads an exercise; `None` where each part has a question of its own.
    pub(crate) fn ask_exercise(self, exercise: &Exercise) -> Option<String> {
        let first = exercise.questions.first()?.task;
        let piece = exercise.position.at(first.subject());
        let one_mover = exercise.proposals().all(|(_, mv)| mv.from() == first.subject());
        match (first, exercise.questions.len()) {
            (_, 1) => Some(self.ask(exercise, first)),
            (Task::Proposal(..), _) if one_mover && piece.is_some() => {
                Some(self.words.say("ask", "proposals", &[("piece", &self.piece(piece))]))
            }
            (Task::Proposal(..), _) => Some(self.words.word("ask", "any-proposals").to_owned()),
            _ => None,
        }
    }

    /// The question in a few words, for young children.
    pub(crate) fn ask_briefly(self, task: Task) -> String {
        let key = if matches!(task, Task::Proposal(..)) { "proposals" } else { task.code() };
        self.words.word("ask", &format!("short-{key}")).to_owned()
    }

    /// The moves of `after`, each written in the position that it was played in.
    pub(crate) fn played(self, exercise: &Exercise) -> Option<String> {
        let moves = exercise.after.iter().scan(exercise.start.clone(), |position, mv| {
            let written = self.write(position, *mv);
            *position = position.after(*mv);
            Some(written)
        });
        (!exercise.after.is_empty()).then(|| self.words.list(moves))
    }

    pub(crate) fn after(self, exercise: &Exercise) -> Option<String> {
        self.played(exercise).map(|moves| self.words.say("ask", "after", &[("moves", &moves)]))
    }
}
