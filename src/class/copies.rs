//! Who has which copy, when it is not the one that they were given.

use super::Class;
use crate::diagnostic::{Error, Problem};
use crate::grade::{Assignment, AssignmentKey, CopyKey, SheetCopy, StudentKey, Way};
use crate::worksheet::SheetFile;

impl Class {
    /// Says who used a spare, or that nobody did. Any answers on it go with it.
    pub(crate) fn give_spare(
        &self,
        assignment: AssignmentKey,
        spare: CopyKey,
        to: Option<StudentKey>,
    ) -> Result<(), Error> {
        self.change_assignment(assignment, |store, assignment| {
            let spare = assignment.spare(spare)?;
            if let Some(student) = to {
                assignment.student(student)?;
                if assignment.paper_of(student).is_some_and(|paper| paper.copy != spare.key) {
                    return Problem::HasOtherAnswers.fail();
                }
            }
            store.give_copy(spare, to)
        })
    }

    /// Forgets what was read from a spare that is nobody's.
    pub(crate) fn dismiss_spare(
        &self,
        assignment: AssignmentKey,
        spare: CopyKey,
    ) -> Result<(), Error> {
        self.change_assignment(assignment, |store, assignment| {
            store.delete_unclaimed(assignment.spare(spare)?.key)
        })
    }

    /// Makes a named copy for a student who joined late. One who has a copy keeps it.
    pub(crate) fn add_copy(&self, key: AssignmentKey, student: StudentKey) -> Result<(), Error> {
        self.change_assignment(key, |store, assignment| {
            if assignment.copy_of(student).is_some() {
                return Ok(());
            }
            // A spare has no review of another child's mistakes in it.
            let model = assignment.copies.iter().max_by_key(|copy| copy.is_spare());
            let model = model.ok_or(Problem::NotInClass)?;
            let numbers =
                assignment.copies.iter().filter_map(|it| it.file.stem.parse::<u32>().ok());
            let stem = format!("{:02}", u64::from(numbers.max().unwrap_or(0)) + 1);
            let name = assignment.student(student)?.student.clone();
            let file = SheetFile { stem, ..model.file.for_student(Some(name)) };
            store.add_copy(key, Some(student), &file).map(drop)
        })
    }

    /// Says that a student wrote on a classmate's copy. The two exchange their named copies, and
    /// any answers on those go with them.
    pub(crate) fn exchange_copies(
        &self,
        key: AssignmentKey,
        student: StudentKey,
        used: CopyKey,
    ) -> Result<(), Error> {
        self.change_assignment(key, |store, assignment| {
            let used = assignment.copy(used).filter(|it| !it.is_spare());
            let used = used.ok_or(Problem::NotInClass)?;
            let classmate = used.owner.ok_or(Problem::NotInClass)?;
            if classmate == student {
                return Ok(());
            }
            let own = assignment.named_copy_of(student);
            let moves = [(Some(used), student), (own, classmate)];
            for (copy, to) in moves.iter().filter_map(|(copy, to)| Some(((*copy)?, *to))) {
                assignment.check_move(copy, to)?;
            }
            store.give_copy(used, Some(student))?;
            own.map_or(Ok(()), |own| store.give_copy(own, Some(classmate)))
        })
    }
}

impl Assignment {
    fn spare(&self, key: CopyKey) -> Result<&SheetCopy, Error> {
        Ok(self.copy(key).filter(|it| it.is_spare()).ok_or(Problem::NotInClass)?)
    }

    pub(crate) fn named_copy_of(&self, student: StudentKey) -> Option<&SheetCopy> {
        self.copies.iter().rfind(|copy| copy.owner == Some(student) && !copy.is_spare())
    }

    /// What a child tapped on a device is theirs, and nobody can have answers on two copies.
    fn check_move(&self, copy: &SheetCopy, to: StudentKey) -> Result<(), Error> {
        let paper = copy.owner.and_then(|owner| self.paper_of(owner));
        let Some(paper) = paper.filter(|paper| paper.copy == copy.key) else { return Ok(()) };
        let is_from_device = paper.histories.iter().flatten().any(|it| it.way == Way::Device);
        let own = self.named_copy_of(to).map(|own| own.key);
        let keeps_other = self.paper_of(to).is_some_and(|paper| Some(paper.copy) != own);
        if is_from_device || keeps_other { Problem::CannotExchange.fail() } else { Ok(()) }
    }
}
