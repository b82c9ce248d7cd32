//! Worksheets, their questions, and the answers computed for them.

mod answer;
mod claim;
mod misconception;
mod question;
mod solve;
mod style;
mod text;

pub(crate) use answer::{Answer, Entry, Response, Verdict};
pub use claim::Mismatch;
pub(crate) use claim::{Claim, Claimed};
pub(crate) use misconception::Misconception;
pub(crate) use question::{Ask, Question, QuestionKind, Task, letter};
pub(crate) use solve::{Points, Solution, shortest_route};
pub(crate) use style::{Layout, Paper, PieceSet, Style};
pub(crate) use text::Text;

use crate::catalog::Lang;
use crate::rules::{Move, Position};
use crate::words::stable_hash;

/// A worksheet that has been read and found well formed. Its claims may still be wrong: see
/// [`Worksheet::mismatches`].
#[derive(Clone, Debug, Default)]
pub struct Worksheet {
    pub(crate) title: Text,
    pub(crate) lang: Option<Lang>,
    pub(crate) student: Option<String>,
    pub(crate) intro: Text,
    pub(crate) sources: Vec<String>,
    pub(crate) style: Style,
    pub(crate) seed: Option<u64>,
    pub(crate) generator: Option<u64>,
    /// Printed with its answer, on the student's copy too.
    pub(crate) example: Option<Exercise>,
    pub(crate) exercises: Vec<Exercise>,
    /// Whether any proposal starts from an empty point. Then every proposal offers that reason.
    pub(crate) has_empty_start: bool,
}

/// The answer table's own columns. No question can have one of these as its label.
pub(crate) const TABLE_COLUMNS: [&str; 4] = ["student", "sheet", "code", "wrong"];

/// A worksheet and where it came from.
pub(crate) struct SheetFile {
    /// For messages.
    pub(crate) path: String,
    /// Names the sheet in an answer table.
    pub(crate) stem: String,
    pub(crate) sheet: Worksheet,
}

impl SheetFile {
    pub(crate) fn unnamed(sheet: Worksheet) -> Self {
        Self { path: "the worksheet".to_owned(), stem: String::new(), sheet }
    }
}

/// One position, and the questions of one kind about it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Exercise {
    pub(crate) id: String,
    pub(crate) title: Text,
    pub(crate) wording: Text,
    pub(crate) lesson: Text,
    pub(crate) explanation: Text,
    /// The position before the moves in `after`.
    pub(crate) start: Position,
    pub(crate) after: Vec<Move>,
    /// The position that the questions are about.
    pub(crate) position: Position,
    /// Never empty, but in a blank form.
    pub(crate) questions: Vec<Question>,
}

impl Exercise {
    pub(crate) fn new(id: String, position: Position, questions: Vec<Question>) -> Self {
        let mut exercise = Self { id, start: position.clone(), position, questions, ..Self::default() };
        exercise.label_questions();
        exercise
    }

    /// Labels each question with the id, and with a letter where there are several.
    pub(crate) fn label_questions(&mut self) {
        let several = self.questions.len() > 1;
        for (index, question) in self.questions.iter_mut().enumerate() {
            question.label =
                if several { [self.id.as_str(), &letter(index)].concat() } else { self.id.clone() };
        }
    }

    /// The letter in a question's label, or nothing.
    pub(crate) fn letter<'a>(&self, question: &'a Question) -> &'a str {
        question.label.get(self.id.len()..).unwrap_or_default()
    }

    pub(crate) fn proposals(&self) -> impl Iterator<Item = (&Question, Move)> {
        self.questions.iter().filter_map(|question| match question.task {
            Task::Proposal(mv, _) => Some((question, mv)),
            _ => None,
        })
    }
}

impl Worksheet {
    /// The questions that a student answers; the worked example is not among them.
    pub(crate) fn questions(&self) -> impl Iterator<Item = (&Exercise, &Question)> {
        self.exercises.iter().flat_map(|exercise| exercise.questions.iter().map(move |it| (exercise, it)))
    }

    pub(crate) fn example_and_exercises(&self) -> impl Iterator<Item = &Exercise> {
        self.example.iter().chain(&self.exercises)
    }

    /// The short fingerprint of the questions that is printed on each page. Wording, language and
    /// claims do not change it.
    pub fn code(&self) -> String {
        // No vowels or digits: it spells no word, and a spreadsheet cannot take it for a number or date.
        const LETTERS: &[u8; 19] = b"BCDFGHJKMNPQRSTVWXZ";
        let questions: String = self
            .questions()
            .map(|(exercise, it)| format!("{}|{}|{}\n", it.label, exercise.position, it.task.signature()))
            .collect();
        let hash = stable_hash(&questions);
        (0..5).map(|place| char::from(LETTERS[(hash / 19_u64.pow(place) % 19) as usize])).collect()
    }
}
