//! Worksheets, their exercises, and their authors' claims.

mod book;
mod claim;
mod course;
mod placeholder;
mod prose;
mod question;
mod student;
mod style;
mod text;

pub(crate) use book::{Chapter, Logo, Origin};
pub(crate) use claim::Claim;
pub use claim::Mismatch;
pub(crate) use course::{Handout, Lesson, Week};
pub(crate) use placeholder::{Filler, Placeholder};
pub(crate) use prose::{ProsePart, blocks};
pub(crate) use question::Question;
pub use student::Student;
pub(crate) use student::{PublicNames, number_key};
pub(crate) use style::{Bottom, Extent, Layout, MoveStyle, PaperSize, PerPage, PieceSet, Style};
pub(crate) use text::Text;

use std::sync::Arc;

use crate::base::catalog::Lang;
use crate::base::words::{letter, stable_hash};
use crate::sheet::question::Task;
use crate::xiangqi::rules::{Move, Position, Record, Side};

/// In one class file, or one rendering.
pub(crate) const MOST_STUDENTS: usize = 5_000;
/// How the slots of review exercises begin.
pub(crate) const REVIEW_SLOT: &str = "review-";

/// A worksheet that has been read and found well formed. Its claims may still be wrong: see
/// [`Worksheet::mismatches`].
#[derive(Clone, Debug, Default)]
pub struct Worksheet {
    pub(crate) title: Text,
    pub(crate) subtitle: Text,
    pub(crate) author: Text,
    pub(crate) logo: Option<Logo>,
    pub(crate) lang: Option<Lang>,
    pub(crate) student: Option<String>,
    pub(crate) student_id: Option<String>,
    pub(crate) intro: Text,
    pub(crate) sources: Vec<String>,
    pub(crate) style: Style,
    pub(crate) seed: Option<u64>,
    pub(crate) generator: Option<u64>,
    /// Printed with its answer, on the student's copy too.
    pub(crate) example: Option<Exercise>,
    pub(crate) exercises: Vec<Exercise>,
    /// A book is a worksheet whose exercises are divided into chapters. A plain sheet has none.
    pub(crate) chapters: Vec<Chapter>,
}

/// The answer table's own columns. No question can have one of these as its label.
pub(crate) const TABLE_COLUMNS: [&str; 4] = ["student", "sheet", "code", "wrong"];

/// A worksheet and where it came from.
#[derive(Debug, Default)]
pub(crate) struct SheetFile {
    /// For messages.
    pub(crate) path: String,
    /// Names the sheet in an answer table.
    pub(crate) stem: String,
    /// How a generated sheet was made, for the first line of its file.
    pub(crate) origin: Option<String>,
    pub(crate) is_built_in: bool,
    pub(crate) sheet: Worksheet,
}

impl SheetFile {
    /// For a sheet that was read from no file.
    pub(crate) fn of(stem: &str, sheet: Worksheet) -> Self {
        Self {
            path: format!("{stem}.yaml"),
            stem: stem.to_owned(),
            origin: None,
            is_built_in: false,
            sheet,
        }
    }

    pub(crate) fn for_student(&self, student: Option<Student>) -> Self {
        self.with(self.sheet.clone().for_student(student))
    }

    pub(crate) fn with(&self, sheet: Worksheet) -> Self {
        Self {
            path: self.path.clone(),
            stem: self.stem.clone(),
            origin: self.origin.clone(),
            is_built_in: self.is_built_in,
            sheet,
        }
    }

    pub(crate) fn unnamed(sheet: Worksheet) -> Self {
        Self { path: "the worksheet".to_owned(), sheet, ..Self::default() }
    }
}

/// The sheet that speaks for a class: the first in the language that most of them have.
pub(crate) fn lead<'a>(files: impl Iterator<Item = &'a SheetFile> + Clone) -> &'a SheetFile {
    static NONE: std::sync::LazyLock<SheetFile> = std::sync::LazyLock::new(SheetFile::default);
    let lang = |file: &SheetFile| file.sheet.lang.unwrap_or_default();
    let mut counts = std::collections::HashMap::new();
    files.clone().for_each(|file| *counts.entry(lang(file)).or_insert(0) -= 1);
    files.min_by_key(|file| counts[&lang(file)]).unwrap_or(&NONE)
}

/// One position, and the questions of one kind about it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Exercise {
    pub(crate) id: String,
    pub(crate) title: Text,
    pub(crate) wording: Text,
    pub(crate) lesson: Text,
    pub(crate) explanation: Text,
    /// Ruled lines for an answer in the student's own words.
    pub(crate) lines: usize,
    /// Whether the board before the moves in `after` is drawn too.
    pub(crate) shows_start: bool,
    /// Where an exercise of a book was written.
    pub(crate) origin: Option<Arc<Origin>>,
    /// Whose moves those typed in WXF or Chinese are.
    pub(crate) side: Option<Side>,
    pub(crate) any_placement: bool,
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
        let mut exercise =
            Self { id, start: position.clone(), position, questions, ..Self::default() };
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

    /// Whether it was added to one child's copy, about that child's mistakes.
    pub(crate) fn is_review(&self) -> bool {
        self.questions.iter().flat_map(|it| &it.slot).any(|slot| slot.starts_with(REVIEW_SLOT))
    }

    /// Any words may name a point, a colour or a direction, in a language that we cannot read.
    pub(crate) fn has_prose(&self) -> bool {
        self.texts().iter().any(|text| !text.is_empty())
    }

    pub(crate) fn texts(&self) -> [&Text; 4] {
        [&self.title, &self.wording, &self.lesson, &self.explanation]
    }

    /// Whose move it is, where its questions say so or depend on it.
    pub(crate) fn side_to_move(&self) -> Option<Side> {
        self.one_side(|task| task.side_to_move(&self.position))
    }

    /// That side, or else the one whose pieces are asked to move.
    pub(crate) fn mover(&self) -> Option<Side> {
        let of_piece = |task: Task| {
            let subject = task.mover(&self.position).and(task.subject())?;
            self.position.at(subject).map(|piece| piece.side)
        };
        self.side_to_move().or_else(|| self.one_side(of_piece))
    }

    fn one_side(&self, side_of: impl Fn(Task) -> Option<Side>) -> Option<Side> {
        let mut sides = self.questions.iter().filter_map(|it| side_of(it.task));
        sides.next().filter(|first| sides.all(|side| side == *first))
    }

    /// Whether a list of its pieces would answer it.
    pub(crate) fn is_search(&self) -> bool {
        self.questions.iter().any(|it| matches!(it.task, Task::Find(_)))
    }

    /// Whether its questions are about check, and so not about how pieces move alone.
    pub(crate) fn knows_check(&self) -> bool {
        self.questions.first().is_some_and(|first| match first.task {
            Task::Attackers(it) => it.is_about_check(&self.position),
            task => task.knows_check(),
        })
    }

    /// The true record of each move that it proposes.
    pub(crate) fn proposed_records(&self) -> impl Iterator<Item = Record> {
        self.questions.iter().filter_map(|it| Some(it.task.proposal()?.record(&self.position)))
    }

    pub(crate) fn proposals(&self) -> impl Iterator<Item = (&Question, Move)> {
        self.questions.iter().filter_map(|question| Some((question, question.task.proposal()?.mv)))
    }
}

impl Worksheet {
    /// The questions that earn marks. The worked example and studies are not among them.
    pub(crate) fn questions(&self) -> impl Iterator<Item = (&Exercise, &Question)> {
        self.printed_questions().filter(|(_, question)| question.is_marked())
    }

    pub(crate) fn printed_questions(&self) -> impl Iterator<Item = (&Exercise, &Question)> {
        self.exercises
            .iter()
            .flat_map(|exercise| exercise.questions.iter().map(move |it| (exercise, it)))
    }

    pub(crate) fn example_and_exercises(&self) -> impl Iterator<Item = &Exercise> {
        self.examples().chain(&self.exercises)
    }

    /// Its own worked example, and its chapters'.
    pub(crate) fn examples(&self) -> impl Iterator<Item = &Exercise> {
        self.example.iter().chain(self.chapters.iter().flat_map(|it| &it.example))
    }

    /// Whether the author asks something herself, so that a bare Yes could be taken to answer her.
    pub(crate) fn has_own_questions(&self) -> bool {
        let asks = |exercise: &Exercise| !exercise.wording.is_empty() || exercise.title.asks();
        let mut chapters = self.chapters.iter();
        self.title.asks()
            || self.intro.asks()
            || chapters.any(|it| it.title.asks() || it.intro.asks())
            || self.example_and_exercises().any(asks)
    }

    /// Whose copy it is.
    pub(crate) fn owner(&self) -> Option<Student> {
        Some(Student { name: self.student.clone()?, id: self.student_id.clone() })
    }

    pub(crate) fn for_student(self, student: Option<Student>) -> Self {
        let (student, student_id) = student.map(|it| (it.name, it.id)).unzip();
        Self { student, student_id: student_id.flatten(), ..self }
    }

    /// With its exercises numbered from 1.
    pub(crate) fn renumbered(mut self) -> Self {
        for (exercise, number) in self.exercises.iter_mut().zip(1_usize..) {
            exercise.id = number.to_string();
            exercise.label_questions();
        }
        self
    }

    /// Whether any proposal starts from an empty point. Then every proposal offers that reason.
    pub(crate) fn has_empty_start(&self) -> bool {
        self.exercises
            .iter()
            .any(|it| it.proposals().any(|(_, mv)| it.position.at(mv.from()).is_none()))
    }

    /// The short fingerprint of the questions that is printed on each page. Wording, language and
    /// claims do not change it.
    pub fn code(&self) -> String {
        // No vowels or digits: it spells no word, and a spreadsheet cannot take it for a number or date.
        const LETTERS: &[u8; 19] = b"BCDFGHJKMNPQRSTVWXZ";
        let questions: String = self
            .printed_questions()
            .map(|(exercise, Question { label, task, .. })| {
                format!("{label}|{}|{} {}\n", exercise.position, task.code(), task.signature())
            })
            .collect();
        let hash = stable_hash(&questions);
        (0..5).map(|place| char::from(LETTERS[(hash / 19_u64.pow(place) % 19) as usize])).collect()
    }
}
