//! Who has which copy, when it is not the one that they were given.

use super::{Class, ScoreChange};
use crate::base::diagnostic::{Error, Problem};
use crate::class::ClassProblem;
use crate::class::store::Store;
use crate::mark::grade::{
    Assignment, AssignmentKey, CopyKey, GradeProblem, SheetCopy, StudentKey, Way,
};
use crate::sheet::worksheet::{SheetFile, Worksheet};

impl Class {
    /// Says who used a spare, or that nobody did. Any answers on it go with it.
    pub(crate) fn give_spare(
        &self,
        assignment: AssignmentKey,
        spare: CopyKey,
        to: Option<StudentKey>,
    ) -> Result<Vec<ScoreChange>, Error> {
        self.change_marks(assignment, |store, assignment| {
            let spare = spare_of(assignment, spare)?;
            if let Some(student) = to {
                assignment.student(student)?;
                if assignment.work_of(student).is_some_and(|paper| paper.copy != spare.key) {
                    return ClassProblem::HasOtherAnswers.fail();
                }
            }
            store.give_copy(spare, to)
        })
    }

    /// Makes a named copy for a student who joined late. One who has a copy keeps it.
    pub(crate) fn add_copy(&self, key: AssignmentKey, student: StudentKey) -> Result<(), Error> {
        let assignment = self.assignment(key)?;
        let is_there = |earlier: &AssignmentKey| self.assignment(*earlier).is_ok();
        let sheet = match assignment.follows.filter(is_there) {
            Some(earlier) => self.follow_up_for(earlier, student)?,
            None => assignment.common_sheet()?,
        };
        self.change_assignment(key, |store, now| add_copies(store, now, &[student], &sheet))
    }

    /// The same for all who have joined since it was made.
    pub(super) fn add_missing_copies(&self, key: AssignmentKey) -> Result<(), Error> {
        self.change_assignment(key, |store, assignment| {
            let enrolled = assignment.students.iter().filter(|it| !it.has_left);
            let students = Vec::from_iter(enrolled.map(|it| it.key));
            add_copies(store, assignment, &students, &assignment.common_sheet()?)
        })
    }

    /// Says that a student wrote on a classmate's copy. The two exchange their named copies, and
    /// any answers on those go with them.
    pub(crate) fn exchange_copies(
        &self,
        key: AssignmentKey,
        student: StudentKey,
        used: CopyKey,
    ) -> Result<Vec<ScoreChange>, Error> {
        self.change_marks(key, |store, assignment| {
            let used = assignment.copy(used).filter(|it| !it.is_spare());
            let used = used.ok_or(GradeProblem::NotInClass)?;
            let classmate = used.owner.ok_or(GradeProblem::NotInClass)?;
            if classmate == student {
                return Ok(());
            }
            let own = named_copy_of(assignment, student);
            let moves = [(Some(used), student), (own, classmate)];
            for (copy, to) in moves.iter().filter_map(|(copy, to)| Some(((*copy)?, *to))) {
                check_move(assignment, copy, to)?;
            }
            store.give_copy(used, Some(student))?;
            own.map_or(Ok(()), |own| store.give_copy(own, Some(classmate)))
        })
    }
}

/// For those of `students` who have none.
fn add_copies(
    store: &Store,
    assignment: &Assignment,
    students: &[StudentKey],
    sheet: &Worksheet,
) -> Result<(), Error> {
    let numbers = assignment.copies.iter().filter_map(|it| it.file.stem.parse::<u32>().ok());
    let first_number = u64::from(numbers.max().unwrap_or(0)) + 1;
    let without = students.iter().filter(|it| assignment.copy_of(**it).is_none());
    for (student, number) in without.zip(first_number..) {
        let name = assignment.student(*student)?.student.clone();
        let file = SheetFile::of(&format!("{number:02}"), sheet.clone().for_student(Some(name)));
        store.add_copy(assignment.key, Some(*student), &file)?;
    }
    Ok(())
}

pub(super) fn spare_of(assignment: &Assignment, key: CopyKey) -> Result<&SheetCopy, Error> {
    Ok(assignment.copy(key).filter(|it| it.is_spare()).ok_or(GradeProblem::NotInClass)?)
}

pub(crate) fn named_copy_of(assignment: &Assignment, student: StudentKey) -> Option<&SheetCopy> {
    assignment.copies.iter().rfind(|copy| copy.owner == Some(student) && !copy.is_spare())
}

/// What a child tapped on a device is theirs, and nobody can have answers on two copies.
fn check_move(assignment: &Assignment, copy: &SheetCopy, to: StudentKey) -> Result<(), Error> {
    let paper = copy.owner.and_then(|owner| assignment.work_of(owner));
    let Some(paper) = paper.filter(|paper| paper.copy == copy.key) else { return Ok(()) };
    let is_from_device = paper.has_answer_from(Way::Device);
    let own = named_copy_of(assignment, to).map(|own| own.key);
    let keeps_other = assignment.work_of(to).is_some_and(|paper| Some(paper.copy) != own);
    if is_from_device || keeps_other { ClassProblem::CannotExchange.fail() } else { Ok(()) }
}
