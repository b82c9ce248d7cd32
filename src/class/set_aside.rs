//! Taking things back. None of these verbs deletes: the teacher sees what they took, and can restore it.

use super::assignments::free_name;
use super::copies::spare_of;
use super::{Class, ScoreChange};
use crate::base::diagnostic::{Error, Problem};
use crate::class::ClassProblem;
use crate::class::store::{AssignmentHead, Taken, TakenBack};
use crate::mark::grade::{
    Assignment, AssignmentKey, CopyKey, EntryKey, GradeProblem, SetAsideKey, StudentKey,
};

impl Class {
    /// The marks become what they would be had it never come.
    pub(crate) fn undo_upload(
        &self,
        key: AssignmentKey,
        entry: EntryKey,
    ) -> Result<Vec<ScoreChange>, Error> {
        self.change_marks(key, |store, _| store.set_aside(key, Taken::Upload(entry)))
    }

    /// Sets all of a student's answers aside, so that they can hand in again.
    pub(crate) fn undo_hand_in(
        &self,
        key: AssignmentKey,
        student: StudentKey,
    ) -> Result<Vec<ScoreChange>, Error> {
        self.change_marks(key, |store, _| {
            store.end_turn(key, student)?;
            store.set_aside(key, Taken::Paper(student))
        })
    }

    /// Sets aside what was read from a spare that is nobody's.
    pub(crate) fn dismiss_spare(&self, key: AssignmentKey, spare: CopyKey) -> Result<(), Error> {
        self.change_assignment(key, |store, assignment| {
            store.set_aside(key, Taken::Spare(spare_of(assignment, spare)?.key))
        })
    }

    /// The latest first.
    pub(crate) fn taken_back(&self, assignment: &Assignment) -> Result<Vec<TakenBack>, Error> {
        self.read(|store| store.taken_back(assignment))
    }

    /// The answers count again, each in the place in time that it had.
    pub(crate) fn restore_answers(
        &self,
        key: AssignmentKey,
        set: SetAsideKey,
    ) -> Result<Vec<ScoreChange>, Error> {
        self.change_marks(key, |store, assignment| {
            let taken = store.taken_back(assignment)?.into_iter().find(|it| it.key == set);
            for (holder, paper) in taken.ok_or(GradeProblem::NotInClass)?.papers {
                let since = holder.student().and_then(|it| assignment.work_of(it));
                if paper.has_work() && since.is_some_and(|it| it.copy != paper.copy) {
                    return ClassProblem::HasOtherAnswers.fail();
                }
            }
            store.set_restored(set, true)
        })
    }

    pub(crate) fn set_aside_again(
        &self,
        key: AssignmentKey,
        set: SetAsideKey,
    ) -> Result<Vec<ScoreChange>, Error> {
        self.change_marks(key, |store, assignment| {
            store
                .taken_back(assignment)?
                .iter()
                .find(|it| it.key == set)
                .ok_or(GradeProblem::NotInClass)?;
            store.set_restored(set, false)
        })
    }

    /// It leaves every list and figure, with its answers, until it is brought back.
    pub(crate) fn delete(&self, key: AssignmentKey) -> Result<(), Error> {
        self.change(|store| store.set_assignment_aside(key))
    }

    pub(crate) fn deleted(&self) -> Result<Vec<AssignmentHead>, Error> {
        self.read(|store| store.deleted_headings())
    }

    /// If its week has been printed again, and has no answers, that printing is set aside for it. It
    /// gains a number if another has its name. Asking twice does no more than once.
    pub(crate) fn bring_back(&self, key: AssignmentKey) -> Result<(), Error> {
        self.change(|store| {
            let deleted = store.deleted_headings()?.into_iter().find(|it| it.key == key);
            let Some(deleted) = deleted else { return Ok(()) };
            for other in store.headings()? {
                let is_same_week = other.week.is_some() && other.week == deleted.week;
                if is_same_week && !store.is_begun(other.key)? {
                    store.set_assignment_aside(other.key)?;
                }
            }
            store.bring_assignment_back(key, &free_name(store, &deleted.name)?)
        })
    }
}
