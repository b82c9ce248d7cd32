//! One filled-in copy: all that was recorded of it, and how far along it is.

use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use super::{
    AnswerKey, Attempt, CopyKey, Gaps, Mark, PaperState, Recorded, Score, Standing, StudentKey,
    StudentResult, Way, marks_for,
};
use crate::sheet::question::Response;
use crate::sheet::worksheet::{Exercise, Question, SheetFile, Student};

/// Whose a paper is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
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
    pub(crate) student: Student,
    pub(crate) file: Arc<SheetFile>,
    pub(crate) score: Score,
    /// Worked out when it is first needed, since a list of scores needs no diagnosis.
    result: OnceLock<StudentResult>,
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
        let (responses, gaps) = what_counts(file, &histories);
        let (marks, unmarked) = marks_for(&file.sheet, responses);
        Self {
            copy,
            histories,
            student,
            file: Arc::clone(file),
            score: Score::of(&marks, unmarked.len(), gaps),
            result: OnceLock::new(),
            fingerprint,
        }
    }

    /// The marks for the answers that count.
    pub(crate) fn result(&self) -> &StudentResult {
        self.result.get_or_init(|| {
            let (responses, gaps) = what_counts(&self.file, &self.histories);
            StudentResult::new(self.student.clone(), &self.file, responses, gaps)
        })
    }

    pub(crate) fn questions(&self) -> impl Iterator<Item = PaperQuestion<'_>> {
        PaperQuestion::all_of(&self.file, &self.histories)
    }

    /// Whether any answer counts, or waits for the teacher's eye. An absence is not work.
    pub(crate) fn has_work(&self) -> bool {
        self.questions().any(|it| !it.standing().is_empty())
    }

    pub(crate) fn has_answer_from(&self, way: Way) -> bool {
        self.histories.iter().flatten().any(|it| it.way == way)
    }

    pub(crate) fn doubts(&self) -> impl Iterator<Item = PaperQuestion<'_>> {
        self.questions().filter(|it| it.standing().doubt.is_some())
    }
}

fn what_counts(file: &SheetFile, histories: &[Vec<Recorded>]) -> (Vec<Response>, Gaps) {
    let standings = Vec::from_iter(PaperQuestion::all_of(file, histories).map(|it| it.standing()));
    let recorded = || histories.iter().flatten();
    let unseen = standings.iter().filter(|it| it.is_empty()).count();
    let is_absent = unseen == standings.len() && recorded().any(|it| it.is_absence);
    let gaps = Gaps {
        untried: if recorded().any(|it| it.way == Way::Device) { unseen } else { 0 },
        if_empty: is_absent.then_some(PaperState::Absent),
    };
    (standings.into_iter().map(Standing::response).collect(), gaps)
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

    /// Whether two responses earn different marks, or are different answers of the child's.
    pub(crate) fn tells_apart(self, one: &Response, other: &Response) -> bool {
        let score = |response: &Response| self.mark(response.clone(), false).score;
        match (one, other) {
            _ if one == other => false,
            (Response::Given(_), Response::Given(_)) if !one.agrees_with(other) => true,
            (Response::Unknown, _) | (_, Response::Unknown) => true,
            _ => score(one) != score(other),
        }
    }

    /// Whether the teacher would be asked about a new photo that shows this.
    pub(crate) fn would_doubt(self, seen: &Response) -> bool {
        let photo = Recorded {
            key: AnswerKey(i64::MAX),
            way: Way::Photo,
            at: None,
            response: seen.clone(),
            has_picture: false,
            settles: None,
            is_absence: false,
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
