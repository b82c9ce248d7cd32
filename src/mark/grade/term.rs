//! A class's students and assignments, and how each student has come along.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use super::diagnosis::Beliefs;
use super::{
    AssignmentKey, CopyKey, Diagnosis, Holder, Paper, PaperQuestion, PaperState, Prevalence,
    Results, Score, StudentKey, StudentResult,
};
use crate::base::diagnostic::Error;
use crate::mark::grade::GradeProblem;
use crate::sheet::worksheet::{Exercise, PublicNames, SheetFile, Student, Worksheet, lead};

/// What was read of a class: every student, and the assignments that were asked for.
#[derive(Default)]
pub(crate) struct Term {
    pub(crate) students: Arc<[Enrolment]>,
    /// By date, and then in the order in which they were made.
    pub(crate) assignments: Vec<Arc<Assignment>>,
}

/// A student's place in a class.
#[derive(Clone)]
pub(crate) struct Enrolment {
    pub(crate) key: StudentKey,
    pub(crate) student: Student,
    /// Pages and tables that were made under these still find the student.
    pub(crate) former_names: Vec<Student>,
    pub(crate) has_left: bool,
}

pub(crate) struct Assignment {
    pub(crate) key: AssignmentKey,
    pub(crate) name: String,
    pub(crate) date: String,
    /// The assignment that it is the follow-up of.
    pub(crate) follows: Option<AssignmentKey>,
    /// The whole class, whether or not they have a copy.
    pub(crate) students: Arc<[Enrolment]>,
    pub(crate) copies: Vec<SheetCopy>,
    pub(crate) papers: BTreeMap<Holder, Arc<Paper>>,
    /// Worked out when a diagnosis first needs it.
    pub(crate) prevalence: OnceLock<Prevalence>,
}

/// A worksheet, under the name that it was made with, and whose it is today.
pub(crate) struct SheetCopy {
    pub(crate) key: CopyKey,
    pub(crate) owner: Option<StudentKey>,
    pub(crate) checksum: i64,
    pub(crate) file: Arc<SheetFile>,
}

/// One of a student's scores, with the diagnosis after it.
pub(crate) struct Diagnosed<'a> {
    pub(crate) assignment: &'a Assignment,
    /// Among the assignments.
    pub(crate) place: usize,
    pub(crate) result: &'a StudentResult,
    pub(crate) diagnosis: Diagnosis,
}

impl Enrolment {
    /// The present one first.
    pub(crate) fn names(&self) -> impl Iterator<Item = &Student> {
        [&self.student].into_iter().chain(&self.former_names)
    }
}

impl SheetCopy {
    pub(crate) fn is_spare(&self) -> bool {
        self.file.sheet.student.is_none()
    }

    /// Among its questions.
    pub(crate) fn place_of(&self, label: &str) -> Result<usize, Error> {
        let place = self.file.sheet.questions().position(|(_, question)| question.label == label);
        place.ok_or_else(|| GradeProblem::NoSuchLabel { text: label.into() }.into())
    }
}

impl Assignment {
    pub(crate) fn student(&self, key: StudentKey) -> Result<&Enrolment, Error> {
        self.students.iter().find(|it| it.key == key).ok_or_else(|| GradeProblem::NotInClass.into())
    }

    /// As `copy_of`, for a student who must have one.
    pub(crate) fn own_copy(&self, student: StudentKey) -> Result<&SheetCopy, Error> {
        self.copy_of(student).ok_or_else(|| GradeProblem::NotInClass.into())
    }

    pub(crate) fn paper_of(&self, student: StudentKey) -> Option<&Paper> {
        self.papers.get(&Holder::Student(student)).map(Arc::as_ref)
    }

    /// Their paper, unless it says only that they were absent.
    pub(crate) fn work_of(&self, student: StudentKey) -> Option<&Paper> {
        self.paper_of(student).filter(|paper| paper.has_work())
    }

    pub(crate) fn copy(&self, key: CopyKey) -> Option<&SheetCopy> {
        self.copies.iter().find(|copy| copy.key == key)
    }

    /// The one that they handed in, or else a spare that they were given, or else their own.
    pub(crate) fn copy_of(&self, student: StudentKey) -> Option<&SheetCopy> {
        let own = self.copies.iter().filter(|copy| copy.owner == Some(student));
        match self.work_of(student) {
            Some(paper) => self.copy(paper.copy),
            None => own.max_by_key(|copy| copy.is_spare()),
        }
    }

    /// The questions on a holder's copy, with whatever has been recorded of them.
    pub(crate) fn questions<'a>(
        &'a self,
        holder: Holder,
        copy: &'a SheetCopy,
    ) -> Vec<PaperQuestion<'a>> {
        let paper = self.papers.get(&holder).filter(|paper| paper.copy == copy.key);
        PaperQuestion::all_of(&copy.file, paper.map_or(&[], |paper| &paper.histories)).collect()
    }

    pub(crate) fn score_of(&self, student: StudentKey) -> Score {
        match self.paper_of(student) {
            Some(paper) => paper.score,
            None if self.copy_of(student).is_some() => Score::none(PaperState::NotMarked),
            None => Score::none(PaperState::NotGiven),
        }
    }

    /// Those of students, and not of spares that are nobody's.
    fn claimed_papers(&self) -> impl Iterator<Item = &Paper> {
        let claimed = self.papers.iter().filter(|(holder, _)| holder.student().is_some());
        claimed.map(|(_, paper)| &**paper)
    }

    pub(crate) fn results(&self) -> impl Iterator<Item = &StudentResult> {
        self.claimed_papers().map(Paper::result)
    }

    pub(crate) fn scores(&self) -> impl Iterator<Item = Score> {
        self.claimed_papers().map(|paper| paper.score)
    }

    pub(crate) fn marked(&self) -> usize {
        self.scores().filter(|it| it.state.is_marked()).count()
    }

    pub(crate) fn public_names(&self) -> PublicNames {
        self.students.iter().map(|it| it.student.clone()).collect()
    }

    /// The students who were there, and have a question that is yet to be seen.
    pub(crate) fn awaited(&self) -> impl Iterator<Item = &Enrolment> {
        let is_awaited = move |student| match self.paper_of(student) {
            Some(paper) if paper.score.state == PaperState::Absent => false,
            Some(paper) => paper.questions().any(|it| it.standing().is_empty()),
            None => self.copy_of(student).is_some(),
        };
        self.students.iter().filter(move |it| !it.has_left && is_awaited(it.key))
    }

    /// A sheet that suits any child: it has no name, and no review of anyone's mistakes.
    pub(crate) fn common_sheet(&self) -> Result<Worksheet, Error> {
        let has_review =
            |copy: &SheetCopy| copy.file.sheet.exercises.iter().any(Exercise::is_review);
        let copy = self.copies.iter().min_by_key(|it| (!it.is_spare(), has_review(it)));
        let copy = copy.ok_or(GradeProblem::NotInClass)?;
        let mut sheet = copy.file.sheet.clone().for_student(None);
        if has_review(copy) && !sheet.exercises.iter().all(Exercise::is_review) {
            sheet.exercises.retain(|it| !it.is_review());
        }
        Ok(sheet)
    }

    pub(crate) fn doubt_count(&self) -> usize {
        self.papers.values().map(|paper| paper.doubts().count()).sum()
    }
}

impl Term {
    pub(crate) fn public_names(&self) -> PublicNames {
        self.students.iter().map(|it| it.student.clone()).collect()
    }

    pub(crate) fn enrolled(&self) -> impl Iterator<Item = &Enrolment> {
        self.students.iter().filter(|it| !it.has_left)
    }

    pub(crate) fn sheets(&self) -> impl Iterator<Item = &Worksheet> {
        self.assignments.iter().flat_map(|it| &it.copies).map(|copy| &copy.file.sheet)
    }

    /// The sheet that speaks for the latest assignment.
    pub(crate) fn lead(&self) -> &SheetFile {
        lead(self.assignments.last().into_iter().flat_map(|it| &it.copies).map(|it| &*it.file))
    }

    /// One assignment's results, with what was known of each student by then, and whose each is.
    pub(crate) fn results(&self, assignment: &Assignment) -> (Results, Vec<StudentKey>) {
        let mut results = Results::new(Vec::new(), Vec::new());
        let mut keys = Vec::new();
        for enrolment in self.students.iter() {
            let mut scores = self.scores(enrolment.key);
            if let Some(scored) = scores.find(|it| it.assignment.key == assignment.key) {
                let diagnosis = scored.diagnosis;
                results.students.push(StudentResult { diagnosis, ..scored.result.clone() });
                keys.push(enrolment.key);
            } else if !enrolment.has_left && assignment.copy_of(enrolment.key).is_some() {
                let state = assignment.score_of(enrolment.key).state;
                results.missing.push((enrolment.student.clone(), state));
            }
        }
        (results, keys)
    }

    pub(crate) fn scores(&self, student: StudentKey) -> impl Iterator<Item = Diagnosed<'_>> {
        let mut beliefs = Beliefs::default();
        self.assignments.iter().enumerate().filter_map(move |(place, assignment)| {
            let result = assignment.paper_of(student)?.result();
            let class =
                assignment.prevalence.get_or_init(|| Prevalence::among(assignment.results()));
            let diagnosis =
                result.state().has_score().then(|| beliefs.after(&result.evidence, class))?;
            Some(Diagnosed { assignment, place, result, diagnosis })
        })
    }

    pub(crate) fn diagnosis(&self, student: StudentKey) -> Diagnosis {
        self.scores(student).last().map(|scored| scored.diagnosis).unwrap_or_default()
    }

    /// Results that have been recorded for these students, diagnosed from the whole term.
    pub(crate) fn rediagnosed(&self, mut results: Results, students: &[StudentKey]) -> Results {
        for (result, student) in results.students.iter_mut().zip(students) {
            result.diagnosis =
                Diagnosis { guessing: result.is_guessing(), ..self.diagnosis(*student) };
        }
        results
    }
}
