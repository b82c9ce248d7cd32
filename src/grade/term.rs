//! A class's students and assignments, and how each student has come along.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::diagnosis::Mind;
use super::{Diagnosis, Results, StudentResult};
use crate::question::Response;
use crate::worksheet::{SheetFile, Student, lead};

/// What a class file calls a student, an assignment or a copy, for as long as it has them.
pub(crate) type Key = i64;

#[derive(Default)]
pub(crate) struct Term {
    pub(crate) pupils: Vec<Pupil>,
    /// By date, and then in the order of their first recording.
    pub(crate) assignments: Vec<Assignment>,
}

#[derive(Clone)]
pub(crate) struct Pupil {
    pub(crate) key: Key,
    pub(crate) student: Student,
    pub(crate) has_left: bool,
}

pub(crate) struct Assignment {
    pub(crate) key: Key,
    pub(crate) name: String,
    pub(crate) date: String,
    pub(crate) copies: Vec<Handout>,
    /// By student.
    pub(crate) papers: BTreeMap<Key, Paper>,
    /// The copy and label of each scanned question that has a picture to look at.
    pub(crate) doubts: Vec<(Key, String)>,
}

/// A worksheet, and whom it was made for.
pub(crate) struct Handout {
    pub(crate) key: Key,
    pub(crate) owner: Option<Key>,
    pub(crate) checksum: i64,
    /// Answers that were scanned while it was nobody's.
    pub(crate) unclaimed: Option<Vec<Response>>,
    pub(crate) file: Arc<SheetFile>,
}

/// One student's answers, as they are stored and as they are marked.
pub(crate) struct Paper {
    pub(crate) copy: Key,
    pub(crate) cells: String,
    pub(crate) result: Arc<StudentResult>,
}

/// One assignment that a student handed in, with the diagnosis after it.
pub(crate) struct Week<'a> {
    pub(crate) assignment: &'a Assignment,
    /// Among the assignments.
    pub(crate) place: usize,
    pub(crate) result: &'a StudentResult,
    pub(crate) diagnosis: Diagnosis,
}

impl Assignment {
    /// The one that they handed in, or else a spare that they were given, or else their own.
    pub(crate) fn copy_of(&self, pupil: Key) -> Option<&Handout> {
        match self.papers.get(&pupil) {
            Some(paper) => self.copies.iter().find(|it| it.key == paper.copy),
            None => self
                .copies
                .iter()
                .filter(|it| it.owner == Some(pupil))
                .max_by_key(|it| it.is_spare()),
        }
    }

    /// The answers on a copy, one for each question, if it has any.
    pub(crate) fn answers_on(&self, copy: &Handout) -> Option<Vec<Response>> {
        let paper = copy.owner.and_then(|it| self.papers.get(&it));
        paper
            .map(|it| it.result.responses().map(|it| it.1.clone()).collect())
            .or(copy.unclaimed.clone())
    }
}

impl Handout {
    pub(crate) fn is_spare(&self) -> bool {
        self.file.sheet.student.is_none()
    }
}

impl Term {
    pub(crate) fn public_names(&self) -> crate::worksheet::PublicNames {
        self.pupils.iter().map(|it| it.student.clone()).collect()
    }

    /// One assignment's results, with what was known of each student by then.
    pub(crate) fn results(&self, assignment: &Assignment) -> Results {
        let result = |pupil: &Pupil| {
            let week = self.weeks(pupil.key).find(|it| it.assignment.key == assignment.key)?;
            Some(StudentResult { diagnosis: week.diagnosis, ..week.result.clone() })
        };
        let (mut students, mut missing) = (Vec::new(), Vec::new());
        for pupil in &self.pupils {
            match result(pupil) {
                Some(result) => students.push(result),
                None if pupil.has_left || assignment.copy_of(pupil.key).is_none() => {}
                None => missing.push(pupil.student.clone()),
            }
        }
        Results { students, missing }
    }
    pub(crate) fn enrolled(&self) -> impl Iterator<Item = &Pupil> {
        self.pupils.iter().filter(|pupil| !pupil.has_left)
    }

    /// The sheet that speaks for the latest assignment.
    pub(crate) fn lead(&self) -> &SheetFile {
        lead(self.assignments.last().into_iter().flat_map(|it| &it.copies).map(|it| &*it.file))
    }

    pub(crate) fn weeks(&self, pupil: Key) -> impl Iterator<Item = Week<'_>> {
        let mut mind = Mind::default();
        self.assignments.iter().enumerate().filter_map(move |(place, assignment)| {
            let result = &*assignment.papers.get(&pupil)?.result;
            let diagnosis = result.has_answers().then(|| mind.after(&result.evidence))?;
            Some(Week { assignment, place, result, diagnosis })
        })
    }

    pub(crate) fn diagnosis(&self, pupil: Key) -> Diagnosis {
        self.weeks(pupil).last().map(|week| week.diagnosis).unwrap_or_default()
    }

    /// Results that have been recorded for these students, diagnosed from the whole term.
    pub(crate) fn rediagnosed(&self, mut results: Results, pupils: &[Key]) -> Results {
        for (result, pupil) in results.students.iter_mut().zip(pupils) {
            result.diagnosis =
                Diagnosis { guessing: result.is_guessing(), ..self.diagnosis(*pupil) };
        }
        results
    }
}
