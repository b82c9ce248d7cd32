//! A class's results, and what they add up to.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Finding, PaperState, StudentResult, average};
use crate::sheet::question::Misconception;
use crate::sheet::worksheet::{SheetFile, Student, Worksheet, lead};

/// Every student's marks. It needs neither the answer table nor the class set that it came from.
#[derive(Clone, Debug)]
pub struct Results {
    pub(crate) students: Vec<StudentResult>,
    /// Those who were given a sheet and have no row, each with the reason.
    pub(crate) missing: Vec<(Student, PaperState)>,
    pub(crate) occasion: Option<Occasion>,
}

/// Which assignment of which class some results are.
#[derive(Clone, Debug, serde::Serialize)]
pub(crate) struct Occasion {
    pub(crate) class: String,
    pub(crate) name: String,
    pub(crate) date: String,
}

impl Results {
    pub(crate) fn new(students: Vec<StudentResult>, missing: Vec<Student>) -> Self {
        let missing = missing.into_iter().map(|it| (it, PaperState::NotMarked)).collect();
        Self { students, missing, occasion: None }
    }

    /// Everyone who was given a sheet.
    fn states(&self) -> impl Iterator<Item = (&Student, PaperState)> {
        let rows = self.students.iter().map(|it| (&it.student, it.state()));
        rows.chain(self.missing.iter().map(|(student, state)| (student, *state)))
    }

    pub(crate) fn in_state(&self, wanted: PaperState) -> impl Iterator<Item = &Student> {
        self.states().filter(move |(_, state)| *state == wanted).map(|(student, _)| student)
    }

    pub(crate) fn marked(&self) -> usize {
        self.states().filter(|(_, state)| state.is_marked()).count()
    }

    /// In the order of the answer table.
    pub fn students(&self) -> &[StudentResult] {
        &self.students
    }

    /// The students whom the sheets name and the answers do not.
    pub(crate) fn missing(&self) -> impl Iterator<Item = &Student> {
        self.missing.iter().map(|(student, _)| student)
    }

    /// Those, and the students whose rows are empty.
    pub(crate) fn without_answers(&self) -> impl Iterator<Item = &Student> {
        let empty = self.students.iter().filter(|it| !it.has_answers() && it.unmarked.is_empty());
        empty.map(|it| &it.student).chain(self.missing())
    }

    /// The mean share of the marks, from 0 to 1, among the students who have answers.
    pub fn average(&self) -> Option<f64> {
        average(self.students.iter().map(|it| it.summary))
    }

    pub(crate) fn present(&self) -> impl Iterator<Item = &StudentResult> {
        self.students.iter().filter(|student| student.has_answers())
    }

    pub(crate) fn lead(&self) -> &SheetFile {
        lead(self.students.iter().map(|student| &*student.file))
    }

    pub(crate) fn sheets(&self) -> impl Iterator<Item = &Worksheet> {
        self.students.iter().map(|student| &student.file.sheet)
    }

    /// Each misconception that is likely or possible, and in whom. The commonest are first.
    pub(crate) fn needs(&self) -> Vec<Vec<(&StudentResult, &Finding)>> {
        let mut needs: BTreeMap<Misconception, Vec<_>> = BTreeMap::new();
        for student in &self.students {
            for finding in &student.diagnosis.findings {
                needs.entry(finding.misconception).or_default().push((student, finding));
            }
        }
        let mut needs = Vec::from_iter(needs.into_values());
        needs.sort_by_key(|all| {
            Reverse((all.iter().filter(|it| it.1.is_likely).count(), all.len()))
        });
        needs
    }
}
