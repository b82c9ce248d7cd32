//! One filled-in copy: all that was recorded of it, and how far along it is.

use std::sync::Arc;

use serde::Serialize;

use super::{
    AnswerKey, Attempt, CopyKey, Mark, Recorded, Standing, StudentKey, StudentResult, Way,
};
use crate::question::Response;
use crate::worksheet::{Exercise, Question, SheetFile, Student};

/// How far along a student's paper is. Every page takes its word for it from here.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, strum::IntoStaticStr, strum::VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum PaperState {
    /// The student has no copy, as in a week before they joined.
    NotGiven,
    NotMarked,
    /// Some answers are known, and some are not.
    Unfinished,
    /// Every question was seen, and none has an answer.
    Blank,
    Complete,
}

impl PaperState {
    /// Whether its marks are shown, and its mistakes diagnosed.
    pub(crate) fn has_score(self) -> bool {
        matches!(self, Self::Unfinished | Self::Complete)
    }

    /// Whether it goes into an average, and can show that no help is needed.
    pub(crate) fn is_complete(self) -> bool {
        self == Self::Complete
    }
}

/// Whose a paper is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Holder {
    Student(StudentKey),
    /// A spare was photographed, and the teacher has not said who used it.
    Nobody(CopyKey),
}

impl Holder {
    pub(crate) fn new(student: Option<StudentKey>, copy: CopyKey) -> Self {
        student.map_or(Self::Nobody(copy), Self::Student)
    }

    pub(crate) fn student(self) -> Option<StudentKey> {
        match self {
            Self::Student(key) => Some(key),
            Self::Nobody(_) => None,
        }
    }
}

pub(crate) struct Paper {
    pub(crate) copy: CopyKey,
    /// For each question, oldest first.
    pub(crate) histories: Vec<Vec<Recorded>>,
    /// The marks for the answers that count.
    pub(crate) result: StudentResult,
    /// Of its rows, so that a paper which has not changed is not marked again.
    pub(crate) fingerprint: u64,
}

/// One question of a paper.
#[derive(Clone, Copy)]
pub(crate) struct PaperQuestion<'a> {
    pub(crate) exercise: &'a Exercise,
    pub(crate) question: &'a Question,
    pub(crate) history: &'a [Recorded],
}

impl Paper {
    pub(crate) fn new(
        student: Student,
        copy: CopyKey,
        file: &Arc<SheetFile>,
        histories: Vec<Vec<Recorded>>,
        fingerprint: u64,
    ) -> Self {
        let questions = PaperQuestion::all_of(file, &histories);
        let responses = questions.map(|it| it.standing().response()).collect();
        Self { copy, result: StudentResult::new(student, file, responses), histories, fingerprint }
    }

    pub(crate) fn questions(&self) -> impl Iterator<Item = PaperQuestion<'_>> {
        PaperQuestion::all_of(&self.result.file, &self.histories)
    }

    pub(crate) fn doubts(&self) -> impl Iterator<Item = PaperQuestion<'_>> {
        self.questions().filter(|it| it.standing().doubt.is_some())
    }
}

impl<'a> PaperQuestion<'a> {
    /// With no `histories`, nothing has been recorded yet.
    pub(crate) fn all_of(
        file: &'a SheetFile,
        histories: &'a [Vec<Recorded>],
    ) -> impl Iterator<Item = Self> {
        file.sheet.questions().enumerate().map(|(place, (exercise, question))| Self {
            exercise,
            question,
            history: histories.get(place).map_or(&[], Vec::as_slice),
        })
    }

    pub(crate) fn mark(self, response: Response, results_only: bool) -> Mark {
        Mark::new(self.exercise, self.question, response, results_only)
    }

    pub(crate) fn standing(self) -> Standing<'a> {
        Standing::after(self.history, |response| self.mark(response.clone(), true).is_right())
    }

    /// Whether the teacher would be asked about a new photo that shows this.
    pub(crate) fn would_doubt(self, seen: &Response) -> bool {
        let photo = Recorded {
            key: AnswerKey(i64::MAX),
            way: Way::Photo,
            at: None,
            response: seen.clone(),
            has_picture: false,
        };
        let history = [self.history, &[photo]].concat();
        let doubt = PaperQuestion { history: &history, ..self }.standing().doubt;
        doubt.is_some_and(|doubt| doubt.key == AnswerKey(i64::MAX))
    }

    /// The answer that counts is the first try, by whatever way it came.
    pub(crate) fn attempt(self) -> Attempt {
        let counted = self.standing().counted;
        let is_later_try = |it: &&Recorded| {
            it.way == Way::Device && counted.is_some_and(|counted| it.key > counted.key)
        };
        let tries = counted.into_iter().chain(self.history.iter().filter(is_later_try));
        let tries = tries.filter(|it| it.response != Response::Unanswered);
        tries.map(|it| self.mark(it.response.clone(), false)).collect()
    }
}
