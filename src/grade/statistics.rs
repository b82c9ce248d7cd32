//! A class's results, and what they add up to.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use super::{Finding, Mark, PaperState, StudentResult, average};
use crate::question::Misconception;
use crate::words::Choice;
use crate::worksheet::{Exercise, SheetFile, Student, Worksheet, lead};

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

/// One idea's marks. Variants are shuffled, so an idea is known by its slot.
pub(crate) struct Idea<'a> {
    /// By the student's place in the class.
    pub(crate) marks: BTreeMap<usize, &'a Mark>,
    /// A question that someone missed, if anyone did.
    pub(crate) sample: (&'a Exercise, &'a Mark),
}

impl Idea<'_> {
    pub(crate) fn missed(&self) -> usize {
        self.marks.values().filter(|mark| !mark.is_right()).count()
    }

    /// The places of the ideas that anyone missed, the most missed first, with each kind of
    /// generated question once.
    pub(crate) fn most_missed(ideas: &[Self]) -> Vec<usize> {
        let mut places = Vec::from_iter((0..ideas.len()).filter(|at| ideas[*at].missed() > 0));
        places.sort_by_key(|place| Reverse(ideas[*place].missed()));
        let mut shown = HashSet::new();
        places.retain(|place| {
            let Mark { question, position, truth, .. } = ideas[*place].sample.1;
            let (task, reason) = (question.task, truth.record().map(|record| record.reason()));
            let tests = Misconception::tested_by(position, task).map(Choice::name);
            let sort = (task.code(), task.mover(position), reason, tests);
            question.slot.is_none() || shown.insert(sort)
        });
        places
    }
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

    pub(crate) fn ideas(&self) -> Vec<Idea<'_>> {
        let mut ideas: Vec<Idea> = Vec::new();
        let mut places: HashMap<(&str, &str, usize), usize> = HashMap::new();
        for (student, result) in self.students.iter().enumerate().filter(|(_, it)| it.has_answers())
        {
            let mut repeats: HashMap<&str, usize> = HashMap::new();
            let mut marks = result.marks.iter().peekable();
            for (exercise, question) in result.file.sheet.questions() {
                let slot = question.slot.as_ref().unwrap_or(&question.label);
                let sheet = if question.slot.is_some() { "" } else { &result.file.stem };
                let repeat = *repeats.entry(slot).and_modify(|count| *count += 1).or_default();
                let Some(mark) = marks.next_if(|it| it.question.label == question.label) else {
                    continue;
                };
                let place = *places.entry((sheet, slot, repeat)).or_insert_with(|| {
                    ideas.push(Idea { marks: BTreeMap::new(), sample: (exercise, mark) });
                    ideas.len() - 1
                });
                ideas[place].marks.insert(student, mark);
                if ideas[place].sample.1.is_right() && !mark.is_right() {
                    ideas[place].sample = (exercise, mark);
                }
            }
        }
        // Repeats of a generated idea then stand side by side.
        ideas.sort_by_key(|idea| &idea.sample.1.question.slot);
        ideas
    }
}
